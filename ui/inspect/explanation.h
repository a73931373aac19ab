#pragma once

#include <QTimer>
#include <memory>
#include <optional>
#include <set>

#include "core/explain/robustness.h"
#include "ui/common/widgets.h"
#include "ui/heatmap/heat_legend.h"
#include "ui/heatmap/heatmap.h"
#include "ui/inspect/task.h"

namespace attune::ui {

// Why a model gives one text its answer: the attention at once, then the signed rows and the attack
// that flips it. A click on a token takes it out of the text, and another puts it back.
class Explanation : public Card {
  Q_OBJECT

 public:
  enum class Form {
    Full,     // under something else that gives the answer
    Compact,  // beside a list: it gives the answer itself, in less room
  };
  explicit Explanation(Form form);

  // `label` is the true class, if known. A blank text or no model shows the hint.
  void explain(std::shared_ptr<const Predictor> model, const QString& text,
               const QString& label = {});
  void explainRow(const Inspection& inspection, std::size_t row);
  void explainLabel(std::optional<int> label);  // among several; else the most probable one
  void clear() { explain(nullptr, {}); }
  void setHint(const QString& hint);
  void setModelName(const QString& name);
  void offerEditing();  // adds a button that emits editRequested
  bool isBusy() const { return answerer_->isBusy() || detailer_->isBusy(); }
  const std::shared_ptr<const Predictor>& model() const { return model_; }

 signals:
  void answered(const attune::Prediction& prediction);  // without the removed tokens
  void attacked(const attune::SentenceAttack& attack);
  void editRequested(const QString& text);

 private:
  struct Answers {
    Prediction whole;
    Prediction kept;
    std::set<int> removed;
  };
  struct Details {
    Prediction prediction;
    std::optional<SentenceAttack> attack;
  };

  void predict();
  void showAnswers(Answers answers);
  void showDetails(Details details);
  void showAttentionAlone();
  void showHeatmap(const Prediction& prediction);
  std::vector<int> placesShown() const;
  void listLabels();
  std::optional<int> chosenLabel() const;
  void toggle(int first, int count);
  QString className(int index) const;
  QString describeRemoval() const;
  QString describeAttack(const SentenceAttack& attack) const;

  Form form_;
  std::shared_ptr<const Predictor> model_;
  QString text_;
  QString label_;
  QString hint_;
  std::set<int> removed_;  // places among all the text's tokens
  Answers shown_;
  std::optional<int> wantedLabel_;

  ElidedLabel* name_ = new ElidedLabel("heading");
  ElidedLabel* verdict_ = withName("explainedVerdict", new ElidedLabel("heading"));
  ElidedLabel* parts_ = withName("explainedParts", new ElidedLabel("muted"));
  QComboBox* towards_ =
      withName("explainedLabel", makeComboBox(tr("The label that the signed rows explain")));
  Notice* overruled_ = withName("overruled", new Notice(false));
  QLabel* removal_ = withName("removal", makeParagraph());
  QToolButton* restore_;
  QToolButton* edit_ = nullptr;
  Heatmap* heatmap_ = new Heatmap;
  HeatLegend* legend_ = new HeatLegend;
  QLabel* attack_ = withName("attackNote", makeParagraph({}, "muted"));
  QLabel* notes_ = withName("tokenNotes", makeParagraph({}, "muted"));
  Task* answerer_ = new Task;
  Task* detailer_ = new Task;
  QTimer patience_;
};

}  // namespace attune::ui
