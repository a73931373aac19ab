#include "ui/heatmap/heatmap.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <numeric>

#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace attune::ui {
namespace {

constexpr int bandGap = 8;
constexpr int padding = 10;

QFont rangeFont(QFont font) {
  font.setPointSizeF(font.pointSizeF() * 0.85);
  return font;
}

QFont unknownFont(QFont font) {
  font.setUnderline(true);
  return font;
}

// A flat row keeps its pattern, washed out and hatched so that nobody takes it for signal.
void paintCell(QPainter& painter, const QRect& cell, std::optional<double> share, bool flat) {
  painter.fillRect(cell, share ? theme().heatColour(*share * (flat ? 0.25 : 1)) : theme().hover);
  if (flat) painter.fillRect(cell, QBrush(theme().outline, Qt::BDiagPattern));
}

}  // namespace

Heatmap::Heatmap(QWidget* parent) : QWidget(parent) {
  QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  policy.setHeightForWidth(true);
  setSizePolicy(policy);
  setMouseTracking(true);
  setAccessibleName(tr("Attention heatmap"));
}

void Heatmap::setPrediction(const Prediction& prediction) {
  tokens_.clear();
  for (const auto& token : prediction.tokens) tokens_ << qs(token);
  unknown_ = prediction.unknown;
  unknown_.resize(tokens_.size());
  rows_.clear();
  QStringList spoken;
  for (const auto& [name, weights] : prediction.attention) {
    if (weights.empty() || std::ssize(weights) != tokens_.size()) continue;
    rows_.push_back({qs(name), weights, scaleRow(weights)});
    const auto top = std::ranges::max_element(weights) - weights.begin();
    spoken << (rows_.back().scale.flat ? tr("%1 is flat.").arg(qs(name))
                                       : tr("%1 is highest on %2.").arg(qs(name), tokens_[top]));
  }
  setAccessibleDescription(spoken.join(' '));
  measure();
}

void Heatmap::setCompact(bool compact) {
  compact_ = compact;
  measure();
}

QString Heatmap::rangeText(std::size_t row) const {
  const auto& scale = rows_.at(row).scale;
  const auto number = [&scale](float weight) {
    const float largest = std::max(std::abs(scale.low), std::abs(scale.high));
    return QString::number(weight, 'f', largest >= 0.1F ? 2 : largest >= 0.01F ? 3 : 4);
  };
  auto range = number(scale.low);
  if (!scale.shares.empty()) range += "–" + number(scale.high);
  return scale.flat ? tr("%1 flat").arg(range) : range;
}

void Heatmap::measure() {
  const auto metrics = fontMetrics();
  widths_.clear();
  for (const auto& token : tokens_) {
    widths_.push_back(
        std::clamp(metrics.horizontalAdvance(token) + padding, rowHeight() + 6, lines(16)));
  }
  nameWidth_ = 0;
  for (const auto& row : rows_) {
    nameWidth_ = std::max(nameWidth_, metrics.horizontalAdvance(row.name) + padding);
  }
  // Room for the longest range, so that columns stay put while the weights change.
  const QFontMetrics small(rangeFont(font()));
  int rangeWidth = std::max(small.horizontalAdvance(tr("%1 flat").arg("0.00–0.00")),
                            small.horizontalAdvance("0.0000–0.0000"));
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    rangeWidth = std::max(rangeWidth, small.horizontalAdvance(rangeText(row)));
  }
  gutter_ = rows_.empty() ? 0 : nameWidth_ + rangeWidth + padding;
  boxes_ = layOut(width());
  updateGeometry();
  update();
}

int Heatmap::rowHeight() const {
  return qRound(fontMetrics().height() * (compact_ ? 0.95 : 1.45));
}

int Heatmap::bandHeight() const {
  return fontMetrics().height() + 4 + static_cast<int>(rows_.size()) * rowHeight();
}

std::vector<QRect> Heatmap::layOut(int width) const {
  std::vector<QRect> boxes;
  QPoint next(gutter_, 0);
  for (int length : widths_) {
    length = std::min(length, std::max(width - gutter_, lines(2)));
    if (next.x() > gutter_ && next.x() + length > width) {
      next = {gutter_, next.y() + bandHeight() + bandGap};
    }
    boxes.emplace_back(next, QSize(length, fontMetrics().height() + 4));
    next.rx() += length;
  }
  return boxes;
}

int Heatmap::heightForWidth(int width) const {
  return tokens_.isEmpty() ? 0 : layOut(width).back().top() + bandHeight();
}

int Heatmap::unwrappedWidth() const {
  return std::accumulate(widths_.begin(), widths_.end(), gutter_);
}

QSize Heatmap::sizeHint() const {
  return {lines(20), tokens_.isEmpty() ? 0 : bandHeight()};
}

QSize Heatmap::minimumSizeHint() const {
  return {gutter_ + lines(4), sizeHint().height()};
}

QRect Heatmap::cellRect(int token, int row) const {
  const auto& box = boxes_.at(token);
  if (row < 0) return box;
  return {box.left(), box.bottom() + 1 + row * rowHeight(), box.width(), rowHeight()};
}

QString Heatmap::tipAt(QPoint position) const {
  for (int token = 0; token < tokens_.size(); ++token) {
    auto column = boxes_[token];
    column.setHeight(bandHeight());
    if (!column.contains(position)) continue;
    auto tip = "<b>" + tokens_[token].left(200).toHtmlEscaped() + "</b>";
    if (unknown_[token]) tip += ' ' + tr("is not in the vocabulary");
    tip += "<table style='white-space:pre'>";
    for (const auto& row : rows_) {
      tip += QString("<tr><td>%1 </td><td>%2</td><td style='color:%3'> %4</td></tr>")
                 .arg(row.name.toHtmlEscaped(), QString::number(row.weights[token], 'g', 4),
                      theme().muted.name(), row.scale.flat ? tr("flat row") : QString());
    }
    return tip + "</table>";
  }
  return {};
}

bool Heatmap::event(QEvent* event) {
  if (event->type() == QEvent::MouseMove) {
    const auto* move = static_cast<QMouseEvent*>(event);
    QToolTip::showText(move->globalPosition().toPoint(), tipAt(move->position().toPoint()), this);
  } else if (event->type() == QEvent::Resize) {
    boxes_ = layOut(width());
  } else if (event->type() == QEvent::FontChange) {
    measure();
  }
  return QWidget::event(event);
}

void Heatmap::paintRowNames(QPainter& painter, int top) const {
  for (std::size_t row = 0; row < rows_.size(); ++row, top += rowHeight()) {
    const int flags = Qt::AlignVCenter | Qt::TextDontClip;
    painter.setFont(font());
    painter.setPen(theme().text);
    painter.drawText(QRect(0, top, nameWidth_, rowHeight()), flags, rows_[row].name);
    painter.setFont(rangeFont(font()));
    painter.setPen(rows_[row].scale.flat ? theme().warning : theme().muted);
    painter.drawText(QRect(nameWidth_, top, gutter_, rowHeight()), flags, rangeText(row));
  }
}

void Heatmap::paintColumn(QPainter& painter, int token) const {
  const auto& box = boxes_[token];
  painter.setFont(unknown_[token] ? unknownFont(font()) : font());
  painter.setPen(unknown_[token] ? theme().warning : theme().text);
  painter.drawText(box, Qt::AlignCenter,
                   fontMetrics().elidedText(tokens_[token], Qt::ElideRight, box.width()));
  for (int row = 0; row < std::ssize(rows_); ++row) {
    const auto& scale = rows_[row].scale;
    const auto share =
        scale.shares.empty() ? std::nullopt : std::optional<double>(scale.shares[token]);
    paintCell(painter, cellRect(token, row).adjusted(0, 0, -1, -1), share, scale.flat);
  }
}

void Heatmap::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  for (int token = 0; token < tokens_.size(); ++token) {
    const auto& box = boxes_[token];
    if (!event->rect().intersects({0, box.top(), width(), bandHeight()})) continue;
    if (box.left() == gutter_) paintRowNames(painter, box.bottom() + 1);
    paintColumn(painter, token);
  }
}

HeatLegend::HeatLegend() {
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  setAccessibleName(tr("Heatmap legend"));
  setToolTip(plainTip(
      tr("Each row is scaled from its own lowest weight to its highest; the numbers beside it "
         "give that range. A hatched row is flat: its weights hardly differ, so its colours say "
         "little. Underlined tokens are not in the vocabulary.")));
}

QSize HeatLegend::sizeHint() const {
  const QFontMetrics metrics(rangeFont(font()));
  const auto words = tr("row's lowest") + tr("highest") + tr("flat") + tr("unknown");
  return {metrics.horizontalAdvance(words) + lines(4) + lines(1.2) + 48, lines(1.2)};
}

void HeatLegend::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setFont(rangeFont(font()));
  painter.setPen(theme().muted);
  int x = 0;
  const auto write = [&](const QString& text, int after) {
    painter.drawText(rect().adjusted(x, 0, 0, 0), Qt::AlignVCenter, text);
    x += painter.fontMetrics().horizontalAdvance(text) + after;
  };
  const auto swatch = [&](int width) {
    const QRect box(x, height() / 4, width, height() / 2 + 1);
    x += width + 5;
    return box;
  };
  write(tr("row's lowest"), 5);
  const auto bar = swatch(lines(4));
  for (int i = 0; i < bar.width(); ++i) {
    painter.fillRect(bar.x() + i, bar.y(), 1, bar.height(),
                     theme().heatColour(i / (bar.width() - 1.0)));
  }
  write(tr("highest"), 14);
  paintCell(painter, swatch(lines(1.2)), 0.4, true);
  write(tr("flat"), 14);
  painter.setFont(unknownFont(painter.font()));
  painter.setPen(theme().warning);
  write(tr("unknown"), 0);
}

}  // namespace attune::ui
