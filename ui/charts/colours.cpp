#include "ui/charts/colours.h"

#include <QPainter>
#include <algorithm>
#include <array>
#include <cmath>

#include "ui/common/theme.h"

namespace attune::ui {
namespace {

constexpr int space = 5;

using Stops = std::array<QColor, 5>;
const Stops onLight{0xb35806, 0xfdb863, 0xf3f3f5, 0xb2abd2, 0x542788};
const Stops onDark{0xffb454, 0x8f5a1e, 0x2a2e37, 0x6250a8, 0xcdbcff};

}  // namespace

QColor signedColour(double share) {
  if (inGrey()) return theme().heatColour(std::abs(share));
  return colourAlong(theme().surface.lightness() < 128 ? onDark : onLight, (1 + share) / 2);
}

QColor inkOn(const QColor& background) {
  return qGray(background.rgb()) > 135 ? Qt::black : Qt::white;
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

LegendLine::LegendLine(QPainter& painter, const QFont& font, QPoint origin, int width)
    : painter_(painter), origin_(origin), next_(origin), width_(width) {
  painter.setFont(font);
  painter.setPen(theme().muted);
}

void LegendLine::write(const QString& text) {
  const int width = painter_.fontMetrics().horizontalAdvance(text);
  painter_.drawText(QRect(next_, QSize(width, lines(1.2))), Qt::AlignVCenter | Qt::TextDontClip,
                    text);
  next_.rx() += width + space;
}

QRect LegendLine::swatch(int width) {
  const QRect box(next_.x(), next_.y() + lines(0.3), width, lines(0.6) + 1);
  next_.rx() += width + space;
  return box;
}

void LegendLine::scale(const std::function<QColor(double)>& colourOf, double widthInLines) {
  const auto bar = swatch(lines(widthInLines));
  QLinearGradient gradient(bar.topLeft(), bar.topRight());
  constexpr int steps = 12;
  for (int i = 0; i <= steps; ++i) {
    const double share = static_cast<double>(i) / steps;
    gradient.setColorAt(share, colourOf(share));
  }
  painter_.fillRect(bar, gradient);
}

void LegendLine::beginEntry(const QStringList& texts, double swatchLines) {
  if (next_.x() == origin_.x()) return;
  next_.rx() += 2 * space;
  int length = lines(swatchLines);
  for (const auto& text : texts) length += painter_.fontMetrics().horizontalAdvance(text) + space;
  if (next_.x() - origin_.x() + length > width_) next_ = {origin_.x(), next_.y() + lines(1.2)};
}

QSize LegendLine::size() const {
  return {next_.x() - origin_.x(), next_.y() - origin_.y() + lines(1.2)};
}

}  // namespace attune::ui
