#include "ui/heatmap/heat_legend.h"

#include <utility>

#include "ui/charts/colours.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/heatmap/heat_cell.h"

namespace attune::ui {

int paintLegend(QPainter& painter, const QFont& font, QPoint origin, const HeatScales& scales) {
  const auto& towards = scales.towards;
  LegendLine legend(painter, rangeFont(font), origin);
  if (scales.attention) {
    legend.write(HeatLegend::tr("row's lowest"));
    legend.scale([](double share) { return theme().heatColour(share); }, towards.isEmpty() ? 4 : 3);
    legend.write(HeatLegend::tr("highest"));
    legend.skip();
  }
  if (!towards.isEmpty()) {
    legend.write(HeatLegend::tr("against"));
    legend.scale([](double share) { return signedColour(2 * share - 1); });
    legend.write(HeatLegend::tr("for %1").arg(
        painter.fontMetrics().elidedText(towards, Qt::ElideMiddle, lines(7))));
    legend.skip();
  }
  paintCell(painter, legend.swatch(lines(1.2)), 0.4F, true, false);
  legend.write(HeatLegend::tr("flat"));
  legend.skip();
  auto underlined = painter.font();
  underlined.setUnderline(true);
  painter.setFont(underlined);
  painter.setPen(theme().warning);
  legend.write(HeatLegend::tr("unknown"));
  return legend.right();
}

int legendWidth(const QFont& font, const HeatScales& scales) {
  QImage nothing(1, 1, QImage::Format_RGB32);
  QPainter painter(&nothing);
  return paintLegend(painter, font, {}, scales);
}

HeatLegend::HeatLegend() {
  setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
  setAccessibleName(tr("Heatmap legend"));
  setToolTip(plainTip(
      tr("Each row is scaled from its own lowest weight to its highest; the numbers beside it "
         "give that range. A hatched row is flat: its weights hardly differ, so its colours say "
         "little. Underlined tokens are not in the vocabulary.")));
}

void HeatLegend::setScales(const HeatScales& scales) {
  if (std::exchange(scales_, scales) == scales) return;
  updateGeometry();
  update();
}

QSize HeatLegend::sizeHint() const {
  return {legendWidth(font(), scales_), lines(1.2)};
}

void HeatLegend::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  paintLegend(painter, font(), {}, scales_);
}

}  // namespace attune::ui
