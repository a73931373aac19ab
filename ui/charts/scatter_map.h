#pragma once

#include <QPixmap>
#include <QStringList>
#include <optional>
#include <vector>

#include "ui/charts/figure.h"
#include "ui/common/wording.h"

namespace attune::ui {

// Texts as points in a plane, with a colour and a shape for each class. The wheel zooms, a drag
// pans, and a click or an arrow key chooses a text.
class ScatterMap : public Figure {
  Q_OBJECT

 public:
  struct Point {
    QPointF place;
    int group = 0;  // an index into `groups`
    QString text;
  };
  struct Content {
    QString title;
    Wording xName;
    Wording yName;
    QList<Wording> groups;
    std::vector<Point> points;
  };

  ScatterMap();

  void setContent(Content content);
  const Content& content() const { return content_; }
  void select(std::optional<int> point);  // emits nothing
  QPoint pixelOf(int point) const;

  Drawing drawing() const override;
  QSize sizeHint() const override { return {lines(24), lines(18)}; }
  QSize minimumSizeHint() const override { return {lines(12), lines(9)}; }

 signals:
  void pointChosen(int point);

 protected:
  bool isBlank() const override { return content_.points.empty(); }
  void addOwnActions(QMenu& menu) override;

  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  std::vector<QRect> layOutLegend(int width, int mostLines) const;  // those that find room
  QRect plotArea(QSize size, int legendLines) const;
  QTransform toPixels(const QRect& area) const;
  void paintAll(QPainter& painter, QSize size) const;
  void paintPoints(QPainter& painter, const QRect& area) const;
  std::optional<int> pointNear(QPointF pixel) const;
  std::optional<int> neighbour(QPointF direction) const;
  void choose(std::optional<int> point);
  void setView(const QRectF& view);
  void zoom(double factor, QPointF centre);

  Content content_;
  QRectF whole_;
  QRectF view_;
  std::optional<int> selected_;
  std::optional<QPointF> dragFrom_;
  bool dragged_ = false;
  QPixmap picture_;  // all but the selection; null when outdated
};

}  // namespace attune::ui
