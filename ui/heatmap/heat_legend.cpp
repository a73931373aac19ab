#include "ui/heatmap/heat_legend.h"

#include <QPainter>
#include <utility>

#include "ui/charts/colours.h"
#include "ui/charts/figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace attune::ui {

QSize paintLegend(QPainter& painter, const QFont& font, QPoint origin, const HeatScales& scales,
                  int width) {
  LegendLine legend(painter, rangeFont(font), origin, width);
  const auto addScale = [&](const QString& low, const QString& high, double length,
                            const auto& colourOf) {
    legend.beginEntry({low, high}, length);
    legend.write(low);
    legend.scale(colourOf, length);
    legend.write(high);
  };
  if (scales.attention) {
    addScale(HeatLegend::tr("row's lowest"), HeatLegend::tr("highest"),
             scales.towards.isEmpty() ? 4 : 3,
             [](double share) { return theme().heatColour(share); });
  }
  if (!scales.towards.isEmpty()) {
    const auto name = painter.fontMetrics().elidedText(scales.towards, Qt::ElideMiddle, lines(7));
    addScale((inGrey() ? "− " : "") + HeatLegend::tr("against"),
             (inGrey() ? "+ " : "") + HeatLegend::tr("for %1").arg(name), 4,
             [](double share) { return signedColour(2 * share - 1); });
  }
  if (scales.flat) {
    legend.beginEntry({HeatLegend::tr("flat")}, 1.2);
    paintCell(painter, legend.swatch(lines(1.2)), 0.4F, true, false);
    legend.write(HeatLegend::tr("flat"));
  }
  if (scales.unknown) {
    legend.beginEntry({HeatLegend::tr("unknown")}, 0);
    auto underlined = painter.font();
    underlined.setUnderline(true);
    painter.setFont(underlined);
    painter.setPen(theme().warning);
    legend.write(HeatLegend::tr("unknown"));
  }
  return legend.size();
}

QSize legendSize(const QFont& font, const HeatScales& scales, int width) {
  QImage nothing(1, 1, QImage::Format_RGB32);
  QPainter painter(&nothing);
  return paintLegend(painter, font, {}, scales, width);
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
  return legendSize(font(), scales_);
}

void HeatLegend::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  paintLegend(painter, font(), {}, scales_);
}

}  // namespace attune::ui
