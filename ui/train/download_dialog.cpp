#include "ui/train/download_dialog.h"

#include <QDialogButtonBox>
#include <QFileDialog>

#include "core/encoder/catalogue.h"
#include "core/encoder/hub.h"
#include "ui/common/preferences.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace attune::ui {
namespace {

const auto* const mirrorKey = "encoders/mirror";

}  // namespace

DownloadDialog::DownloadDialog(const std::string& name, QWidget* parent)
    : QDialog(parent),
      name_(name),
      mirror_(withName("mirror", makeField(qs(defaultHubEndpoint()), tr("Mirror")))) {
  setWindowTitle(tr("Download an encoder"));
  const auto* entry = catalogueEntry(name);
  const auto what = entry == nullptr ? qs(name)
                                     : tr("%1 (%2, %3 MB, %4 licence)")
                                           .arg(qs(name), qs(titleOf(entry->language)),
                                                countText(entry->megabytes()), qs(entry->licence));
  mirror_->setText(preferences().value(mirrorKey).toString());

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  auto* start = buttons->addButton(tr("Download"), QDialogButtonBox::AcceptRole);
  auto* folder = buttons->addButton(tr("Use a folder…"), QDialogButtonBox::ResetRole);
  idleOnly_ = {start, folder, mirror_};
  connect(buttons, &QDialogButtonBox::accepted, this, &DownloadDialog::download);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(this, &QDialog::rejected, &job_, &Job::cancel);
  connect(folder, &QPushButton::clicked, this, [this] {
    const auto chosen = QFileDialog::getExistingDirectory(this, tr("Choose an encoder's folder"));
    if (chosen.isEmpty()) return;
    name_ = toPath(chosen);
    accept();
  });
  connect(&job_, &Job::progressed, this, [this](double share) {
    bar_->setValue(qRound(100 * share));
    notice_->post(Notice::Kind::Info, tr("Downloading: %1%").arg(bar_->value()));
  });
  connect(&job_, &Job::failed, this, [this](const QString& reason) {
    setBusy(false);
    notice_->postError(reason);
  });

  auto* layout = new QVBoxLayout(this);
  layout->setSpacing(gap);
  layout->setSizeConstraint(QLayout::SetFixedSize);
  layout->addStrut(lines(32));
  auto* about = makeParagraph(
      tr("The encoder %1 is not on this computer yet. It is downloaded once. Your texts stay here, "
         "and a saved model needs no network.")
          .arg(what));
  auto* advice = makeParagraph(
      tr("Leave this empty unless Hugging Face is out of reach, as it is in mainland China. Then "
         "give the address of a mirror. What arrives is verified."),
      "muted");
  auto* address = hbox({makeLabel(tr("Mirror")), grow(mirror_)});
  addTo(layout, {about, address, advice, notice_, bar_, buttons});
  start->setDefault(true);  // only once it has its dialog
  setBusy(false);
}

void DownloadDialog::setBusy(bool busy) {
  for (auto* widget : idleOnly_) widget->setEnabled(!busy);
  bar_->setVisible(busy);
}

void DownloadDialog::download() {
  const auto mirror = mirror_->text().normalized(QString::NormalizationForm_KC).trimmed();
  preferences().setValue(mirrorKey, mirror);
  setBusy(true);
  notice_->post(Notice::Kind::Info, tr("Connecting"));
  job_.start(
      [name = name_, endpoint = mirror.isEmpty() ? defaultHubEndpoint() : mirror.toStdString()](
          const Progress& progress) { return fetchEncoder(name, progress, endpoint); },
      [this](const std::filesystem::path&) { accept(); });
}

std::optional<std::string> obtainEncoder(const std::string& name, QWidget* parent) {
  if (name.empty() || isEncoderChoice(name) || findEncoder(name)) return name;
  DownloadDialog dialog(name, parent);
  if (dialog.exec() != QDialog::Accepted) return {};
  return dialog.encoder();
}

}  // namespace attune::ui
