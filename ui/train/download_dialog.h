#pragma once

#include <QDialog>
#include <optional>

#include "ui/common/job.h"
#include "ui/common/widgets.h"

namespace attune::ui {

// Asks whether to download an encoder, and does.
class DownloadDialog : public QDialog {
  Q_OBJECT

 public:
  DownloadDialog(const std::string& name, QWidget* parent);

  const std::string& encoder() const { return name_; }  // or the folder that was chosen instead

 private:
  void download();
  void setBusy(bool busy);

  std::string name_;
  QLineEdit* mirror_;
  QProgressBar* bar_ = makeProgressBar(tr("Progress of the download"));
  Notice* notice_ = withName("downloadNotice", new Notice(false));
  QList<QWidget*> idleOnly_;
  Job job_;
};

// The encoder, once it is on this computer; or a folder in its place. Empty if the user declines.
std::optional<std::string> obtainEncoder(const std::string& name, QWidget* parent);

}  // namespace attune::ui
