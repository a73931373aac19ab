#pragma once

#include <QWidget>

#include "ui/inspect/subject.h"
#include "ui/inspect/task.h"

class QComboBox;
class QLabel;
class QPushButton;
class QSplitter;
class QStackedWidget;

namespace attune::ui {

class Card;
class EmptyState;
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
  void setContent(QWidget* content);
  void showContent();
  void showAbsence(const QString& title, const QString& advice, Remedy remedy = Remedy::None);
  void openRow(std::size_t row);  // on the Classify page
  void restart();
  void offerCaseStudy(RowList* list);  // of the rows that are selected in it

  // As Job::start. The content is shown before `done` is called.
  template <typename Work, typename Done>
  void analyse(const QString& activity, Work work, Done done) {
    showWaiting(activity);
    task_->start(std::move(work), [this, done = std::move(done)](auto&& result) {
      showContent();
      done(std::forward<decltype(result)>(result));
    });
  }

  void showEvent(QShowEvent* event) override;

 private:
  void showWaiting(const QString& activity);

  Needs needs_;
  Subjects subjects_;
  bool outdated_ = false;
  Remedy remedy_ = Remedy::None;
  QStackedWidget* stack_;
  EmptyState* absence_;
  QPushButton* remedyButton_;
  QLabel* activity_;
  Task* task_;
};

// Parts that the tabs are made of.
QSplitter* makeSplitter(const char* name, Qt::Orientation orientation,
                        const QList<QWidget*>& widgets, const QList<int>& shares);
QWidget* makeColumn(const QList<QWidget*>& widgets);  // the last takes the room that is left
QComboBox* makeChoice(const char* name, const QString& accessibleName, const QStringList& choices);
Card* makeCard(QWidget* content, const QString& title = {});

}  // namespace attune::ui
