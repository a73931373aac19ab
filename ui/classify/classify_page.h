#pragma once

#include <QWidget>
#include <array>
#include <memory>

#include "core/explain/robustness.h"
#include "ui/common/job.h"

class QAction;
class QComboBox;
class QPlainTextEdit;
class QStackedWidget;

namespace attune::ui {

class AnswerCard;
class Chart;
class ElidedLabel;
class EmptyState;
class Explanation;
class Notice;

// Classifies text as it is typed, with a saved model or with the one from the Train page.
class ClassifyPage : public QWidget {
  Q_OBJECT

 public:
  explicit ClassifyPage(QWidget* parent = nullptr);

  void openModel(const std::filesystem::path& path);  // a model file or a run folder
  void setRunModel(std::shared_ptr<const Predictor> model, bool training);  // null: none now
  void useRunModel();
  void showText(std::shared_ptr<const Predictor> model, const QString& name, const QString& text);

  std::shared_ptr<const Predictor> model() const;  // null when there is none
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

  QAction* open_;
  QAction* save_;
  QAction* classifyFile_;
  QComboBox* sources_;
  ElidedLabel* about_;
  Notice* notice_;
  QStackedWidget* stack_;
  EmptyState* empty_;
  QPlainTextEdit* input_;
  AnswerCard* answer_;
  Chart* attack_;
  ElidedLabel* card_;
  Explanation* explanation_;
  Job loader_;
};

}  // namespace attune::ui
