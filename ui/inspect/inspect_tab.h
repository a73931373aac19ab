#pragma once

#include "ui/common/widgets.h"
#include "ui/inspect/subject.h"
#include "ui/inspect/task.h"

namespace attune::ui {

class RowList;

// One tab of the Inspect page. It does no work until it is shown, and stands in for its content
// while it waits, or when it has nothing to show.
class InspectTab : public QWidget {
  Q_OBJECT

 public:
  void setSubjects(const Subjects& subjects);

 signals:
  void rowsRequested();
  void modelRequested();
  void saveRequested(const std::shared_ptr<const attune::Predictor>& model);
  void sentenceOpened(const QString& text);

 protected:
  // A tab that shows a score gets only the rows that no model on the page was trained on.
  enum class Needs { Model, Rows, UnseenRows, UnseenRowsAndAllModels };
  enum class Remedy { None, Rows, Model, Again };

  explicit InspectTab(Needs needs);

  virtual void refresh() = 0;  // called only when what it needs is there

  const Subjects& subjects() const { return subjects_; }
  const std::shared_ptr<const Inspection>& inspection() const {
    return needs_ == Needs::Rows ? subjects_.front().inspection : subjects_.front().scored;
  }
  void setContent(QWidget* content) { stack_->addWidget(content); }
  void showContent() { stack_->setCurrentIndex(Content); }
  void showAbsence(const QString& title, const QString& advice, Remedy remedy = Remedy::None);
  void openRow(std::size_t row);  // on the Classify page
  void restart();
  void adopt(RowList* list);  // opens its rows, and offers a case study of the selected ones

  // As Job::start. The content is shown before `done` is called.
  template <typename Work, typename Done>
  void analyse(const QString& activity, Work work, Done done) {
    activity_->setText(activity);
    stack_->setCurrentIndex(Waiting);
    task_->start(std::move(work), [this, done = std::move(done)](auto&& result) {
      showContent();
      done(std::forward<decltype(result)>(result));
    });
  }

  void showEvent(QShowEvent* event) override;

 private:
  enum View { Absence, Waiting, Content };

  Needs needs_;
  Subjects subjects_;
  bool outdated_ = false;
  Remedy remedy_ = Remedy::None;
  QStackedWidget* stack_ = new QStackedWidget;
  EmptyState* absence_ = new EmptyState("inspect", {}, {});
  QPushButton* remedyButton_;
  QLabel* activity_ = makeLabel({}, "muted");
  Task* task_ = new Task;
};

}  // namespace attune::ui
