#pragma once

#include <QWidget>
#include <vector>

#include "core/predict/predictor.h"

namespace attune::ui {

// A bar for each class. A few classes keep their places, so that the eye can follow a bar while
// the text changes; many are sorted, the likeliest first.
class ProbabilityBars : public QWidget {
  Q_OBJECT

 public:
  ProbabilityBars();
  void setPrediction(const std::vector<std::string>& classes, const Prediction& prediction);
  QSize sizeHint() const override;
  QSize minimumSizeHint() const override { return sizeHint(); }

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  struct Bar {
    QString name;
    double probability = 0;
    bool chosen = false;
    QString tip;
  };
  std::vector<Bar> bars_;
};

}  // namespace attune::ui
