#include "ui/common/dialogs.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

#include "core/data/labels.h"
#include "ui/common/preferences.h"
#include "ui/common/text.h"

namespace attune::ui {
namespace {

QString runFileDialog(QFileDialog& dialog) {
  const QString key = "files/lastFolder";
  dialog.setDirectory(preferences().value(key, QDir::homePath()).toString());
  if (dialog.exec() != QDialog::Accepted) return {};
  const auto path = dialog.selectedFiles().value(0);
  preferences().setValue(key, QFileInfo(path).absolutePath());
  return path;
}

}  // namespace

QString askSavePath(QWidget* parent, const QString& title, const QString& name,
                    const QString& filters) {
  QFileDialog dialog(parent, title, {}, filters);
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  const auto follow = [&dialog](const QString& filter) {
    dialog.setDefaultSuffix(filter.section("*.", 1, 1).section(')', 0, 0).trimmed());
  };
  follow(filters);
  QObject::connect(&dialog, &QFileDialog::filterSelected, follow);
  dialog.selectFile(QString(name).replace('/', '-'));
  auto path = runFileDialog(dialog);
  const auto ending = "*." + QFileInfo(path).suffix().toLower();
  if (path.isEmpty() || filters.contains(ending + ')') || filters.contains(ending + ' '))
    return path;
  // Qt takes whatever follows a dot for an ending, and a file is known again by its ending.
  path += '.' + dialog.defaultSuffix();
  const bool allowed =
      !QFileInfo::exists(path) ||
      confirm(parent, QFileDialog::tr("Replace %1?").arg(QFileInfo(path).fileName()),
              QFileDialog::tr("A file of that name is there already."), QFileDialog::tr("Replace"));
  return allowed ? path : QString();
}

QString askOpenPath(QWidget* parent, const QString& title, const QString& filters) {
  QFileDialog dialog(parent, title, {}, filters);
  dialog.setFileMode(QFileDialog::ExistingFile);
  return runFileDialog(dialog);
}

QStringList askOpenPaths(QWidget* parent, const QString& title) {
  QFileDialog dialog(parent, title);
  dialog.setFileMode(QFileDialog::ExistingFiles);
  auto files = runFileDialog(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
  std::ranges::sort(files, labelBefore, &QString::toStdString);  // seed2 before seed10
  return files;
}

QString askFolder(QWidget* parent, const QString& title) {
  QFileDialog dialog(parent, title);
  dialog.setFileMode(QFileDialog::Directory);
  return runFileDialog(dialog);
}

bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& verb) {
  QMessageBox box(parent);
  box.setTextFormat(Qt::PlainText);
  box.setText(question + "\n\n" + detail);
  auto* yes = box.addButton(verb, QMessageBox::AcceptRole);
  box.addButton(QMessageBox::Cancel);
  box.setDefaultButton(yes);
  box.exec();
  return box.clickedButton() == yes;
}

}  // namespace attune::ui
