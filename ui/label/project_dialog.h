#pragma once

#include <QDialog>

#include "core/label/intake.h"
#include "ui/label/label_session.h"

class QLineEdit;

namespace attune::ui {

class LazyTable;
class Notice;
class ReadingForm;
class Switch;

// Shows how a file will be read, and for a project that is open, what it will do to that.
class ProjectDialog : public QDialog {
  Q_OBJECT

 public:
  enum class Use { Start, Add, Import };

  // `project` is a draft of the one that is open, and null to start one.
  ProjectDialog(Use use, std::filesystem::path file, ReadOptions options,
                std::shared_ptr<const LabelProject> project, QWidget* parent);

  NewProject wanted() const;
  std::filesystem::path folder() const;
  LabelSession::SlowChange change() const;  // does what the dialog has said
  void accept() override;

 private:
  struct Plan {
    LabelProject draft;
    Intake intake;
  };

  void preview();

  Use use_;
  std::filesystem::path file_;
  ReadOptions options_;
  ReadOptions settled_;
  std::shared_ptr<const LabelProject> project_;
  std::shared_ptr<Plan> plan_;
  std::string encoder_;
  ReadingForm* form_;
  LazyTable* preview_;
  Notice* notice_;
  QLineEdit* folder_;
  QLineEdit* coder_;
  Switch* multiLabel_;
  Switch* useEncoder_;
  QPushButton* start_;
  Job job_;
};

}  // namespace attune::ui
