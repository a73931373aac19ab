#pragma once

#include <vector>

#include "core/predict/predictor.h"
#include "ui/charts/figure.h"

namespace attune::ui {

// A bar for each class. A few classes keep their places, so that the eye can follow a bar while
// the text changes; many are sorted, the likeliest first.
class ProbabilityBars : public Figure {
  Q_OBJECT

 public:
  ProbabilityBars();
  // A threshold above 0 is marked on its bar.
  void setPrediction(const std::vector<std::string>& classes, const Prediction& prediction,
                     std::span<const double> thresholds = {});
  Drawing drawing() const override;
  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;

 protected:
  bool isBlank() const override { return bars_.empty(); }

  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  struct Bar {
    QString name;
    double probability = 0;
    bool chosen = false;
    double threshold = 0;
    QString tip;
  };
  int rowHeight() const;
  void paintBars(QPainter& painter, int width) const;

  std::vector<Bar> bars_;
};

}  // namespace attune::ui
