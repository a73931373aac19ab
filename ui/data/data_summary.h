#pragma once

#include <QTableWidget>
#include <map>
#include <memory>

#include "core/data/report.h"
#include "ui/charts/figure.h"

namespace attune::ui {

// The labels of the training files with their counts. Each can be dropped, renamed, or merged
// with another by taking its name.
class ClassTable : public QTableWidget {
  Q_OBJECT

 public:
  using ClassMap = std::map<std::string, std::string>;

  ClassTable();
  void setLabels(
      const std::vector<LabelCount>& labels, const ClassMap& map,
      std::size_t texts = 0);  // where a text has several labels, the shares are of these

 signals:
  void mapChanged(const ClassMap& map);

 private:
  void readEdit(int row);

  std::vector<LabelCount> labels_;
  ClassMap map_;
  std::size_t texts_ = 0;
  bool filling_ = false;
};

// How many texts have each length, with those past max_tokens set off.
class LengthHistogram : public Figure {
  Q_OBJECT

 public:
  LengthHistogram();
  void setLengths(const std::shared_ptr<const TokenReport>& report, std::size_t maxTokens);
  QString title() const override;
  Drawing drawing() const override;

 protected:
  bool isBlank() const override { return bins_.empty(); }

  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  QRectF plot() const;
  void paintPaper(const Sheet& paper) const;
  void paintBins(QPainter& painter, const QRectF& area) const;

  std::vector<std::size_t> bins_;  // the last also takes all that are longer
  std::size_t binWidth_ = 1;
  std::size_t maxTokens_ = 0;
  bool openEnded_ = false;
};

}  // namespace attune::ui
