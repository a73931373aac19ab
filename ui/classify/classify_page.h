#pragma once

#include <QPlainTextEdit>
#include <array>
#include <memory>

#include "core/explain/robustness.h"
#include "ui/charts/chart.h"
#include "ui/classify/answer_card.h"
#include "ui/classify/serve_action.h"
#include "ui/common/job.h"
#include "ui/common/widgets.h"
#include "ui/inspect/explanation.h"

namespace attune::ui {

// Classifies text as it is typed, with a saved model or with the one from the Train page.
class ClassifyPage : public QWidget {
  Q_OBJECT

 public:
  ClassifyPage();

  void openModel(const std::filesystem::path& path);  // a model file or a run folder
  void setRunModel(std::shared_ptr<const Predictor> model, bool training);  // null: none now
  void useRunModel() { choose(Run); }
  void showText(std::shared_ptr<const Predictor> model, const QString& name, const QString& text);

  std::shared_ptr<const Predictor> model() const { return choices_.at(source_).model; }  // or null
  bool hasModelOrIsOpening() const { return model() || loader_.isBusy(); }
  QAction* openAction() const { return open_; }
  QAction* saveAction() const { return save_; }
  QAction* fileAction() const { return classifyFile_; }

 signals:
  void openRequested();
  void saveRequested();
  void trainRequested();
  void modelOpened(const std::filesystem::path& path);
  void answered(const attune::Prediction& prediction);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  enum Source : std::uint8_t { Run, File };
  struct Choice {
    std::shared_ptr<const Predictor> model;
    QString name;
  };

  QWidget* buildWorkArea();
  void choose(Source source);
  void predict();
  void drawAttack(const SentenceAttack& attack);

  std::array<Choice, 2> choices_;
  Source source_ = Run;
  bool training_ = false;

  QAction* open_ = makeAction(this, "openModel", tr("Open &model…"), "open", tr("Ctrl+Shift+O"));
  QAction* save_ = makeAction(this, "saveModel", tr("&Save model…"), "save", QKeySequence::Save);
  QAction* classifyFile_ = makeAction(this, "classifyFile", tr("Classify a &file…"), "data");
  QComboBox* sources_ = withName("modelSource", makeComboBox(tr("Model to classify with")));
  ElidedLabel* about_ = new ElidedLabel("muted");
  Notice* notice_ = withName("classifyNotice", new Notice);
  Notice* serving_ = withName("serveNotice", new Notice);
  ServeAction* serve_ = new ServeAction(this, serving_);
  QStackedWidget* stack_ = new QStackedWidget;
  EmptyState* empty_ =
      new EmptyState("classify", tr("No model yet"),
                     tr("Open a saved model, or drop one on this window. Or start a run: "
                        "you can classify with its model while it learns."));
  QPlainTextEdit* input_ = withName("classifyInput", new QPlainTextEdit);
  AnswerCard* answer_ = new AnswerCard;
  Chart* attack_ = withName("sentenceAttack", new Chart);
  ElidedLabel* card_ = withName("modelCard", new ElidedLabel("muted"));
  Explanation* explanation_ = new Explanation(Explanation::Form::Full);
  Job loader_;
};

}  // namespace attune::ui
