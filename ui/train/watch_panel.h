#pragma once

#include <QGridLayout>
#include <memory>
#include <vector>

#include "core/data/examples.h"
#include "core/predict/predictor.h"
#include "ui/common/job.h"
#include "ui/common/widgets.h"
#include "ui/heatmap/heat_legend.h"

namespace attune::ui {

class Heatmap;

// A few validation sentences, and those that the user pins, as the model reads them now.
class WatchPanel : public Card {
  Q_OBJECT

 public:
  WatchPanel();

  void setSamples(const Examples& samples, const std::vector<std::string>& classes);
  void setModel(std::shared_ptr<const Predictor> model);
  void pin(const QString& text);
  QStringList pins() const;

 signals:
  void pinned(const QString& text);

 protected:
  void showEvent(QShowEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  struct Sentence {
    QString text;
    QString truth;  // empty for a pinned sentence
    QWidget* box = nullptr;
    ElidedLabel* verdict = nullptr;
    Heatmap* heatmap = nullptr;

    bool pinned() const { return truth.isEmpty(); }
  };

  void add(Sentence sentence, std::size_t position);
  void unpin(const QString& text);
  void savePins() const;
  void arrange();
  void predict();
  void display(const Sentence& sentence, const Prediction& prediction, const Predictor& model);

  std::shared_ptr<const Predictor> model_;
  std::vector<Sentence> sentences_;  // the pinned ones first
  bool outdated_ = false;
  QLineEdit* input_ = withName(
      "pinInput",
      makeField(tr("Pin your own sentence: type it and press Enter"), tr("Sentence to pin")));
  QLabel* hint_ =
      makeParagraph(tr("A few validation sentences appear here when a run starts, and their "
                       "heatmaps change as the model learns."),
                    "muted");
  QGridLayout* grid_ = new QGridLayout;
  HeatLegend* legend_ = new HeatLegend;
  QScrollArea* scroll_;
  Job job_;
};

}  // namespace attune::ui
