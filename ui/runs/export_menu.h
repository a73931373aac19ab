#pragma once

#include <QMenu>
#include <vector>

#include "core/exports/run_export.h"
#include "core/store/workspace.h"
#include "ui/common/job.h"

namespace attune::ui {

class Notice;

// Writes CSV files of the selected runs, and reports in a notice.
class ExportMenu : public QMenu {
  Q_OBJECT

 public:
  using Selection = std::function<std::vector<const RunEntry*>()>;
  ExportMenu(Selection selection, Notice* notice, QWidget* parent);

 private:
  void addKind(ExportKind kind, const char* name, const QString& title);
  void exportTable();
  QString askFile(const QString& name);
  void write(const QString& file, std::function<void(const Progress&)> work);

  Selection selection_;
  Notice* notice_;
  QList<QAction*> ofOneRun_;
  QString writing_;
  Job job_;
};

}  // namespace attune::ui
