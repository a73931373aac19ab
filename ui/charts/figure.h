#pragma once

#include <QWidget>

#include "ui/charts/drawing.h"
#include "ui/common/theme.h"

class QMenu;
class QToolButton;

namespace attune::ui {

// A chart, heatmap or matrix. Its corner button, its context menu and Ctrl+E open the export
// dialog.
class Figure : public QWidget {
  Q_OBJECT

 public:
  virtual QString title() const { return accessibleName(); }
  virtual Drawing drawing() const = 0;  // what it shows now
  static int buttonSize();

 protected:
  explicit Figure(QWidget* parent = nullptr);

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

void reportNotSaved(QWidget* parent, const QString& reason);

// The font of ticks, legends and marks. On paper all text has one size.
QFont smallFont(const QWidget* widget);
QFont rangeFont(QFont font);  // of the numbers in and beside a heatmap's cells

}  // namespace attune::ui
