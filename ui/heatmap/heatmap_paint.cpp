#include "ui/heatmap/heatmap.h"

#include <QPaintEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/charts/colours.h"
#include "ui/common/theme.h"

namespace attune::ui {
namespace {

constexpr float leastWrittenShare = 0.2F;

}  // namespace

void Heatmap::paintRowNames(QPainter& painter, const QRect& box) const {
  for (int row = 0; row < std::ssize(rows_); ++row) {
    const int flags = Qt::AlignVCenter | Qt::TextDontClip;
    const int top = cellUnder(box, row).top();
    painter.setFont(font());
    painter.setPen(theme().text);
    painter.drawText(QRect(0, top, nameWidth_, rowHeight()), flags, rows_[row].name);
    if (onPaper()) continue;
    painter.setFont(rangeFont(font()));
    painter.setPen(theme().muted);
    painter.drawText(QRect(nameWidth_, top, gutter_, rowHeight()), flags, rows_[row].meaning);
    painter.setPen(rows_[row].scale.flat ? theme().warning : theme().muted);
    painter.drawText(QRect(nameWidth_ + meaningWidth_, top, gutter_, rowHeight()), flags,
                     rangeText(row));
  }
}

void Heatmap::paintColumn(QPainter& painter, int token, const QRect& box) const {
  auto tokenFont = font();
  tokenFont.setUnderline(unknown_[token]);
  tokenFont.setStrikeOut(removed_[token]);
  painter.setFont(tokenFont);
  painter.setPen(removed_[token]   ? theme().danger
                 : unknown_[token] ? theme().warning
                                   : theme().text);
  painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip,
                   fontMetrics().elidedText(tokens_[token], Qt::ElideRight, box.width()));
  if (removed_[token]) return;
  painter.setFont(rangeFont(font()));
  const QFontMetrics small(rangeFont(font()));
  for (int index = 0; index < std::ssize(rows_); ++index) {
    const auto& row = rows_[index];
    const float share = row.scale.shares.empty() ? NAN : row.scale.shares[token];
    const auto cell = cellUnder(box, index).adjusted(0, 0, -1, -1);
    const auto colour = paintCell(painter, cell, share, row.scale.flat, row.isSigned);
    // The sign is written too, so that it survives a black and white print.
    if (!row.isSigned || row.scale.flat || !(std::abs(share) >= leastWrittenShare)) continue;
    const float weight = std::abs(row.weights[token]);
    const QString sign = share > 0 ? "+" : "−";
    const auto figure = sign + QString::number(weight, 'f', weight < 1 ? 2 : 1);
    painter.setPen(inkOn(colour));
    painter.drawText(cell, Qt::AlignCenter | Qt::TextDontClip,
                     small.horizontalAdvance(figure) < cell.width() ? figure : sign);
  }
}

void Heatmap::paintBands(QPainter& painter, const std::vector<QRect>& boxes,
                         const QRect& wanted) const {
  for (int token = 0; token < tokens_.size(); ++token) {
    const auto& box = boxes[token];
    if (box.top() > wanted.bottom() || box.top() + bandHeight() < wanted.top()) continue;
    if (box.left() == gutter_) paintRowNames(painter, box);
    paintColumn(painter, token, box);
  }
}

void Heatmap::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  paintBands(painter, boxes_, event->rect());
  const bool keyed = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
  for (const int token : {hovered_, keyed && !tokens_.isEmpty() ? cursor_ : -1}) {
    if (token < 0) continue;
    painter.setPen(token == hovered_ ? theme().muted : theme().accent);
    painter.drawRect(columnRect(token).adjusted(0, 0, -1, -1));
  }
}

void Heatmap::paintAt(QPainter& painter, int width) const {
  paintBands(painter, layOut(width), {0, 0, width, heightForWidth(width)});
}

HeatScales Heatmap::scales() const {
  if (std::ranges::none_of(rows_, &Row::isSigned)) return {};
  return {!std::ranges::all_of(rows_, &Row::isSigned),
          towards_.isEmpty() ? tr("the answer") : towards_};
}

Drawing Heatmap::drawing() const {
  return heatDrawing(title(), {shown_}, towards_);
}

}  // namespace attune::ui
