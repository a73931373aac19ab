#pragma once

#include <QWidget>

namespace attune::ui {

// The scales that a heatmap's rows use.
struct HeatScales {
  bool attention = true;
  QString towards;  // the class that signed rows speak for; empty without such rows
  bool flat = true;
  bool unknown = true;

  bool operator==(const HeatScales&) const = default;
};

// The colour scales, and the look of flat rows and unknown tokens.
class HeatLegend : public QWidget {
  Q_OBJECT

 public:
  HeatLegend();
  void setScales(const HeatScales& scales);
  QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  HeatScales scales_;
};

// The same legend on paper, within a width. Both return its size.
QSize paintLegend(QPainter& painter, const QFont& font, QPoint origin, const HeatScales& scales,
                  int width = INT_MAX);
QSize legendSize(const QFont& font, const HeatScales& scales, int width = INT_MAX);

}  // namespace attune::ui
