#pragma once

#include <QWidget>
#include <vector>

#include "core/predict/predictor.h"
#include "ui/heatmap/heat_scale.h"

namespace attune::ui {

// A column for each token and a row for each of the model's attentions, wrapped like text.
class Heatmap : public QWidget {
  Q_OBJECT

 public:
  struct Row {
    QString name;
    std::vector<float> weights;
    HeatScale scale;
  };

  explicit Heatmap(QWidget* parent = nullptr);

  void setPrediction(const Prediction& prediction);
  void setCompact(bool compact);

  const QStringList& tokens() const { return tokens_; }
  const std::vector<Row>& rows() const { return rows_; }
  QString rangeText(std::size_t row) const;  // "0.12–0.93", "0.49–0.51 flat"
  QRect cellRect(int token, int row) const;  // row -1 is the token itself
  QString tipAt(QPoint position) const;      // rich text

  int unwrappedWidth() const;
  bool hasHeightForWidth() const override { return true; }
  int heightForWidth(int width) const override;
  QSize sizeHint() const override;
  QSize minimumSizeHint() const override;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  void measure();
  std::vector<QRect> layOut(int width) const;  // each token's box, above its cells
  int rowHeight() const;
  int bandHeight() const;
  void paintRowNames(QPainter& painter, int top) const;
  void paintColumn(QPainter& painter, int token) const;

  QStringList tokens_;
  std::vector<bool> unknown_;
  std::vector<Row> rows_;
  bool compact_ = false;
  std::vector<int> widths_;
  int nameWidth_ = 0;
  int gutter_ = 0;
  std::vector<QRect> boxes_;
};

// The colour scale, and the look of flat rows and unknown tokens.
class HeatLegend : public QWidget {
  Q_OBJECT

 public:
  HeatLegend();
  QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;
};

}  // namespace attune::ui
