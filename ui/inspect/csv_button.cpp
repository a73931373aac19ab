#include "ui/inspect/csv_button.h"

#include <QToolTip>

#include "ui/charts/figure.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"

namespace attune::ui {

CsvButton::CsvButton(const char* name, const QString& fileName, std::function<Writer()> prepare) {
  button_->setObjectName(name);
  connect(button_, &QToolButton::clicked, this,
          [this, fileName, prepare = std::move(prepare)] { write(fileName, prepare()); });
  connect(task_, &Task::failed, this,
          [this](const QString& reason) { reportNotSaved(this, reason); });
  setLayout(hbox({task_, button_}));
}

void CsvButton::write(const QString& fileName, Writer writer) {
  if (task_->isBusy()) return;  // a second export would cancel the first
  auto file = askSavePath(this, tr("Export as CSV"), fileName + ".csv", tr("CSV (*.csv)"));
  if (file.isEmpty()) return;
  task_->start(
      [file, writer = std::move(writer)](const Progress& progress) {
        writer(toPath(file), progress);
        return file;
      },
      [this](const QString& written) {
        QToolTip::showText(button_->mapToGlobal(QPoint()),
                           plainTip(tr("Saved %1.").arg(pathText(toPath(written)))));
      });
}

}  // namespace attune::ui
