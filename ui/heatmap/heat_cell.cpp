#include "ui/heatmap/heat_cell.h"

#include <algorithm>
#include <cmath>

#include "ui/charts/colours.h"
#include "ui/common/paper.h"
#include "ui/common/theme.h"

namespace attune::ui {

QFont rangeFont(QFont font) {
  if (!onPaper()) font.setPointSizeF(font.pointSizeF() * 0.85);
  return font;
}

QColor paintCell(QPainter& painter, const QRect& cell, float share, bool flat, bool isSigned) {
  const double strength = share * (flat ? 0.25 : 1);
  const auto colour = std::isnan(share) ? theme().hover
                      : isSigned        ? signedColour(strength)
                                        : theme().heatColour(strength);
  painter.fillRect(cell, colour);
  if (!flat) return colour;
  // Strokes, because a pattern brush does not survive in SVG and PDF.
  painter.save();
  painter.setPen(theme().outline);
  for (int start = -cell.height(); start < cell.width(); start += 7) {
    const int from = std::max(0, -start);
    const int to = std::min(cell.height(), cell.width() - start) - 1;
    if (from >= to) continue;
    painter.drawLine(cell.left() + start + from, cell.bottom() - from, cell.left() + start + to,
                     cell.bottom() - to);
  }
  painter.restore();
  return colour;
}

}  // namespace attune::ui
