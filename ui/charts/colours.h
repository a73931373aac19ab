#pragma once

#include <QColor>
#include <QFont>
#include <QRect>
#include <QStringList>
#include <climits>
#include <functional>

class QPainter;

namespace attune::ui {

// From -1 to 1: orange, through the background, to purple. The two ends differ along the blue and
// yellow axis, which red-green colour blindness leaves intact. In grey, only the magnitude shows.
QColor signedColour(double share);

QColor inkOn(const QColor& background);  // black or white

// A heatmap's cell. A flat row keeps its pattern, washed out and hatched so that nobody takes it
// for signal. Returns the cell's colour.
QColor paintCell(QPainter& painter, const QRect& cell, float share, bool flat, bool isSigned);

// Paints the pieces of a legend from left to right, in as many lines as the width calls for.
class LegendLine {
 public:
  LegendLine(QPainter& painter, const QFont& font, QPoint origin, int width = INT_MAX);

  void write(const QString& text);  // in the painter's pen and font, at first muted and `font`
  void scale(const std::function<QColor(double)>& colourOf, double widthInLines = 4);  // 0 to 1
  QRect swatch(int width);                                        // for the caller to fill
  void beginEntry(const QStringList& texts, double swatchLines);  // which then stay on one line
  QSize size() const;

 private:
  QPainter& painter_;
  QPoint origin_;
  QPoint next_;
  int width_;
};

}  // namespace attune::ui
