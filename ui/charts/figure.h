#pragma once

#include <QWidget>
#include <functional>
#include <string>

#include "ui/common/job.h"

class QMenu;
class QToolButton;

namespace attune::ui {

// A chart, heatmap or matrix. Its corner button, its context menu and Ctrl+E save it as a picture
// for a paper, or its numbers as CSV.
class Figure : public QWidget {
  Q_OBJECT

 public:
  // PNG, SVG, PDF or CSV, by the suffix. Drawn at once, and written on another thread.
  void save(const QString& file);

  virtual QString title() const = 0;
  static int buttonSize();

 signals:
  void saved(const QString& file);

 protected:
  using Bytes = std::function<std::string()>;  // runs on another thread, so captures only values

  explicit Figure(QWidget* parent);

  virtual bool isBlank() const = 0;
  virtual QSize paperSize() const = 0;  // in the screen's pixels, less the margin
  virtual void paintPaper(QPaintDevice& paper) const = 0;  // with a painter given to startSheet
  virtual Bytes numbers() const = 0;                       // the lines of a CSV file
  virtual void addOwnActions(QMenu& /*menu*/) {}
  virtual QPoint buttonPlace() const;  // the top right corner

  void startSheet(QPainter& painter) const;  // whitens it, and moves past the margin
  void paintTitle(QPainter& painter, const QRect& box) const;
  void paintFocus(QPainter& painter) const;
  void placeButton();  // after a change of content

  bool event(QEvent* event) override;

 private:
  QSize sheetSize() const;
  QImage image() const;
  Bytes contents(const QString& suffix) const;
  void showMenu(QPoint place);
  void askAndSave(const QString& filter);

  QToolButton* button_;
  Job writer_;
};

// How every export ends.
void reportSaved(QWidget* button, const QString& file);
void reportNotSaved(QWidget* parent, const QString& reason);

// The font of ticks, legends and marks.
QFont smallFont(const QWidget* widget);

}  // namespace attune::ui
