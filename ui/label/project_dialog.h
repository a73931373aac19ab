#pragma once

#include <QDialog>

#include "core/label/project.h"
#include "ui/common/job.h"

class QLineEdit;

namespace attune::ui {

class LazyTable;
class Notice;
class ReadingForm;
class Switch;

// Shows how a file will be read, for a new project or for one that is open.
class ProjectDialog : public QDialog {
  Q_OBJECT

 public:
  // `earlier` are the options of the open project's first file.
  ProjectDialog(std::filesystem::path file, ReadOptions options, std::optional<ReadOptions> earlier,
                QWidget* parent);

  NewProject wanted() const;
  std::filesystem::path folder() const;
  void accept() override;

 private:
  void preview();

  std::filesystem::path file_;
  ReadOptions options_;
  ReadOptions settled_;
  std::optional<ReadOptions> earlier_;
  std::string encoder_;
  ReadingForm* form_;
  LazyTable* preview_;
  Notice* notice_;
  QLineEdit* folder_;
  Switch* several_;
  Switch* useEncoder_;
  QPushButton* start_;
  Job job_;
};

}  // namespace attune::ui
