#include "ui/classify/probability_bars.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>

#include "core/io/csv_line.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

constexpr std::size_t fewClasses = 5;

constexpr double roomyRow = 1.6;  // lines
constexpr double tightRow = 1.05;

}  // namespace

ProbabilityBars::ProbabilityBars() {
  setAccessibleName(tr("Class probabilities"));
}

void ProbabilityBars::setPrediction(const std::vector<std::string>& classes,
                                    const Prediction& prediction,
                                    std::span<const double> thresholds) {
  bars_.clear();
  QStringList spoken;
  for (std::size_t i = 0; i < prediction.probabilities.size(); ++i) {
    Bar bar{qs(classes.at(i)), prediction.probabilities[i],
            holds(prediction.labels, static_cast<int>(i)), thresholds.empty() ? 0 : thresholds[i]};
    bar.tip = tr("%1: %2").arg(bar.name, percentText(bar.probability));
    if (bar.threshold > 0)
      bar.tip = tr("%1, given from %2").arg(bar.tip, percentText(bar.threshold));
    spoken << bar.tip;
    if (!prediction.network.empty() && !prediction.linear.empty()) {
      bar.tip +=
          '\n' + tr("Network alone %1, linear model alone %2")
                     .arg(percentText(prediction.network[i]), percentText(prediction.linear[i]));
    }
    bars_.push_back(bar);
  }
  if (bars_.size() > fewClasses) std::ranges::stable_sort(bars_, std::greater(), &Bar::probability);
  setAccessibleDescription(spoken.join(", "));
  placeButton();
  updateGeometry();
  update();
}

QSize ProbabilityBars::sizeHint() const {
  return {lines(14), static_cast<int>(bars_.size()) * lines(roomyRow)};
}

QSize ProbabilityBars::minimumSizeHint() const {
  return {lines(10), static_cast<int>(bars_.size()) * lines(tightRow)};
}

// The rows move closer before any of them has to be scrolled to.
int ProbabilityBars::rowHeight() const {
  return std::clamp(height() / std::max(static_cast<int>(bars_.size()), 1), lines(tightRow),
                    lines(roomyRow));
}

bool ProbabilityBars::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip) return Figure::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const auto row = static_cast<std::size_t>(help->y() / rowHeight());
  QToolTip::showText(help->globalPos(), row < bars_.size() ? plainTip(bars_[row].tip) : "", this);
  return true;
}

void ProbabilityBars::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  paintFocus(painter);
  paintBars(painter, width() - buttonSize());
}

Drawing ProbabilityBars::drawing() const {
  const auto paint = [bars = bars_](const Sheet& sheet) {
    ProbabilityBars copy;
    copy.setFont(sheet.font());
    copy.bars_ = bars;
    copy.resize(sheet.width(), static_cast<int>(bars.size()) * lines(1.3));
    QPainter painter;
    sheet.begin(painter, copy.height());
    copy.paintBars(painter, sheet.width());
  };
  const auto numbers = [bars = bars_] {
    auto text = CsvLine().text("class").text("probability").line();
    for (const auto& bar : bars) {
      text +=
          CsvLine().text(bar.name.toStdString()).number(static_cast<float>(bar.probability)).line();
    }
    return text;
  };
  return {title(), paint, numbers};
}

void ProbabilityBars::paintBars(QPainter& painter, int width) const {
  painter.setFont(font());
  painter.setRenderHint(QPainter::Antialiasing);
  const auto metrics = fontMetrics();
  int nameWidth = 0;
  for (const auto& bar : bars_)
    nameWidth = std::max(nameWidth, metrics.horizontalAdvance(bar.name));
  nameWidth = std::min(nameWidth + 2, width * 2 / 5);
  const int figureWidth = metrics.horizontalAdvance("100.0%");

  QRect row(0, 0, width - 4, rowHeight());
  for (const auto& bar : bars_) {
    painter.setPen(bar.chosen ? theme().text : theme().muted);
    painter.drawText(row, Qt::AlignVCenter,
                     metrics.elidedText(bar.name, Qt::ElideRight, nameWidth));
    painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, percentText(bar.probability));
    QRectF track(nameWidth + gap, row.center().y() - 3,
                 row.width() - nameWidth - figureWidth - 2 * gap, 8);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().hover);
    painter.drawRoundedRect(track, 4, 4);
    const QRectF mark(track.left() + track.width() * bar.threshold - 1, track.top() - 3, 2, 14);
    track.setWidth(track.width() * bar.probability);
    painter.setBrush(bar.chosen ? theme().accent : theme().faint);
    painter.drawRoundedRect(track, 4, 4);
    if (bar.threshold > 0) painter.fillRect(mark, theme().text);
    row.translate(0, rowHeight());
  }
}

}  // namespace attune::ui
