#include "ui/label/project_dialog.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLineEdit>
#include <QPushButton>

#include "core/data/interpretation/formats.h"
#include "core/data/interpretation/table.h"
#include "core/encoder/catalogue.h"
#include "core/encoder/hub.h"
#include "core/io/error.h"
#include "core/label/messages.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/data/data_tables.h"
#include "ui/data/reading_form.h"
#include "ui/train/download_dialog.h"

namespace attune::ui {

ProjectDialog::ProjectDialog(std::filesystem::path file, ReadOptions options,
                             std::optional<ReadOptions> earlier, QWidget* parent)
    : QDialog(parent),
      file_(std::move(file)),
      options_(std::move(options)),
      earlier_(std::move(earlier)),
      form_(new ReadingForm(ReadingForm::Use::Project)),
      preview_(new LazyTable("projectPreview", tr("File preview"))),
      notice_(new Notice(false)),
      folder_(new QLineEdit),
      several_(new Switch(tr("A text may have several labels"))),
      useEncoder_(new Switch) {
  setWindowTitle(earlier_ ? tr("Add %1").arg(qs(file_.filename()))
                          : tr("Label %1").arg(qs(file_.filename())));
  const auto name = qs(file_.parent_path() / unpackedName(file_).stem()) + "-labels";
  auto free = name;
  for (int number = 2; QFileInfo::exists(free); ++number)
    free = QString("%1-%2").arg(name).arg(number);
  folder_->setText(free);
  folder_->setObjectName("projectFolder");
  folder_->setAccessibleName(tr("Folder of the project"));
  several_->setObjectName("severalLabels");
  useEncoder_->setObjectName("useEncoder");
  useEncoder_->setChecked(true);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  start_ = buttons->addButton(earlier_ ? tr("Add its rows") : tr("Start labelling"),
                              QDialogButtonBox::AcceptRole);
  start_->setDefault(true);
  connect(buttons, &QDialogButtonBox::accepted, this, &ProjectDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(form_, &ReadingForm::changed, this, [this](const ReadOptions& changed) {
    options_ = changed;
    preview();
  });
  connect(&job_, &Job::failed, this, [this](const QString& reason) {
    notice_->post(Notice::Kind::Error, withoutFolders(reason, file_));
  });

  auto* top = new QHBoxLayout;
  form_->setFixedWidth(lines(19));
  top->addWidget(form_, 0, Qt::AlignTop);
  top->addWidget(preview_, 1);
  auto* choices = new QWidget;
  auto* column = new QVBoxLayout(choices);
  column->setContentsMargins({});
  column->addWidget(several_);
  column->addWidget(useEncoder_);
  column->addWidget(makeLabel(
      tr("Your labels are kept in this folder. The file itself is never changed."), "muted"));
  column->addWidget(folder_);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(top, 1);
  layout->addWidget(notice_);
  layout->addWidget(choices);
  layout->addWidget(buttons);
  choices->setVisible(!earlier_);
  resize(lines(60), lines(33));
  preview();
}

void ProjectDialog::preview() {
  struct Read {
    Preview preview;
    ReadOptions settled;
    std::optional<Message> problem;
    const CatalogueEntry* encoder = nullptr;
    bool downloaded = false;
  };
  start_->setEnabled(false);
  notice_->hide();
  job_.start(
      [file = file_, options = options_, earlier = earlier_](const Progress& progress) {
        Read read{.settled = options};
        try {
          std::vector<Message> notes;
          read.settled = settleColumns(file, options, earlier, notes);
        } catch (const InputError& error) {
          read.problem = error.message();
        }
        read.preview = readPreview({file, read.settled, Purpose::Preview}, progress);
        std::vector<std::string> texts;
        texts.reserve(read.preview.rows.size());
        for (const auto& row : read.preview.rows)
          texts.push_back(row.cells.at(read.preview.layout.textColumns.front()));
        read.encoder = &encoderFor(languageOfTexts(texts));
        read.downloaded = findEncoder(read.encoder->name).has_value();
        return read;
      },
      [this](Read read) {
        settled_ = read.settled;
        encoder_ = read.encoder->name;
        useEncoder_->setText(
            read.downloaded
                ? tr("Use a language model, for far better suggestions")
                : tr("Use a language model, for far better suggestions (a download of %1 MB)")
                      .arg(read.encoder->megabytes()));
        form_->setState(options_, read.preview.layout);
        preview_->showPreview(std::make_shared<Preview>(std::move(read.preview)), true);
        start_->setEnabled(!read.problem);
        if (!read.problem) return;
        notice_->post(Notice::Kind::Error, withoutFolders(qs(*read.problem), file_));
        form_->offerAnswers(*read.problem, notice_);
      });
}

NewProject ProjectDialog::wanted() const {
  NewProject project{{file_}, settled_, useEncoder_->isChecked() ? encoder_ : ""};
  if (several_->isChecked()) project.options.target = kMultiple;
  return project;
}

std::filesystem::path ProjectDialog::folder() const {
  return file_.parent_path() / toPath(folder_->text().trimmed());
}

void ProjectDialog::accept() {
  if (!earlier_ && QFileInfo::exists(qs(folder()))) {
    notice_->post(Notice::Kind::Error, qs(Message(messages::projectFolderTaken, folder())));
    return;
  }
  if (!earlier_ && useEncoder_->isChecked()) {
    const auto encoder = obtainEncoder(encoder_, this);
    if (!encoder) return;
    encoder_ = *encoder;
  }
  QDialog::accept();
}

}  // namespace attune::ui
