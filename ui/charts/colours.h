#pragma once

#include <QColor>
#include <QFont>
#include <QRect>
#include <functional>

class QPainter;

namespace attune::ui {

// From -1 to 1: orange, through the background, to purple. The two ends differ along the blue and
// yellow axis, which red-green colour blindness leaves intact.
QColor signedColour(double share);

QColor inkOn(const QColor& background);  // black or white

// Paints the pieces of a legend from left to right.
class LegendLine {
 public:
  LegendLine(QPainter& painter, const QFont& font, QPoint origin);

  void write(const QString& text);  // in the painter's pen and font, at first muted and `font`
  void scale(const std::function<QColor(double)>& colourOf, double widthInLines = 4);  // 0 to 1
  QRect swatch(int width);  // for the caller to fill
  void skip();              // parts one entry from the next
  int right() const { return next_.x(); }

 private:
  QPainter& painter_;
  QPoint next_;
};

}  // namespace attune::ui
