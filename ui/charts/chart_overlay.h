#pragma once

#include <qcustomplot.h>

#include <optional>

#include "ui/charts/chart_content.h"

namespace attune::ui {

// All that a chart draws besides its axes and curves: the title, a legend that wraps, the level,
// the marks and the line under the pointer.
class ChartOverlay : public QCPLayerable {
 public:
  ChartOverlay(QCustomPlot* plot, const ChartContent& content);

  int headerHeight() const;  // of the title and the legend, at the plot's present width
  void setPointer(std::optional<int> x) { pointer_ = x; }
  void putOnPaper();

 protected:
  void applyDefaultAntialiasingHint(QCPPainter* painter) const override;
  void draw(QCPPainter* painter) override;

 private:
  struct LegendEntry {
    const Curve* curve;  // null for the level
    QString text;
    QRect box;
  };
  std::vector<LegendEntry> layOutLegend() const;
  QFont titleFont() const;
  void drawHeader(QCPPainter* painter) const;
  void drawMarks(QPainter* painter) const;

  const ChartContent& content_;
  std::optional<int> pointer_;
};

// On paper each curve has a marker of its own, and in grey its own dashes too.
QPen linePen(const ChartContent& content, const Curve& curve);
QCPScatterStyle markerOf(const ChartContent& content, const Curve& curve);
QPen barPen(const Curve& curve, double width);

}  // namespace attune::ui
