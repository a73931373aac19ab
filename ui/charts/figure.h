#pragma once

#include <QWidget>

#include "ui/charts/drawing.h"

class QMenu;
class QToolButton;

namespace attune::ui {

// A chart, heatmap or matrix. Its corner button, its context menu and Ctrl+E open the export
// dialog.
class Figure : public QWidget {
  Q_OBJECT

 public:
  virtual QString title() const = 0;
  virtual Drawing drawing() const = 0;  // what it shows now
  static int buttonSize();

 protected:
  explicit Figure(QWidget* parent);

  virtual bool isBlank() const = 0;
  virtual void addOwnActions(QMenu& /*menu*/) {}
  virtual QPoint buttonPlace() const;  // the top right corner

  void paintFocus(QPainter& painter) const;
  void placeButton();  // after a change of content

  bool event(QEvent* event) override;

 private:
  void openExport();

  QToolButton* button_;
};

// How every export ends.
void reportSaved(QWidget* button, const QString& file);
void reportNotSaved(QWidget* parent, const QString& reason);

// The font of ticks, legends and marks. On paper all text has one size.
QFont smallFont(const QWidget* widget);

}  // namespace attune::ui
