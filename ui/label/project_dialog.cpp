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

ProjectDialog::ProjectDialog(Use use, std::filesystem::path file, ReadOptions options,
                             std::shared_ptr<const LabelProject> project, QWidget* parent)
    : QDialog(parent),
      use_(use),
      file_(std::move(file)),
      options_(std::move(options)),
      project_(std::move(project)),
      form_(new ReadingForm(ReadingForm::Use::Project)),
      preview_(new LazyTable("projectPreview", tr("File preview"))),
      notice_(new Notice(false)),
      folder_(new QLineEdit),
      coder_(new QLineEdit),
      multiLabel_(new Switch(tr("A text may have several labels"))),
      useEncoder_(new Switch) {
  setWindowTitle((use == Use::Start ? tr("Label %1")
                  : use == Use::Add ? tr("Add %1")
                                    : tr("Take in the labels of %1"))
                     .arg(qs(file_.filename())));
  const auto name = qs(file_.parent_path() / unpackedName(file_).stem()) + "-labels";
  auto free = name;
  for (int number = 2; QFileInfo::exists(free); ++number)
    free = QString("%1-%2").arg(name).arg(number);
  folder_->setText(free);
  folder_->setObjectName("projectFolder");
  folder_->setAccessibleName(tr("Folder of the project"));
  notice_->setObjectName("intakeNotice");
  coder_->setObjectName("coderName");
  coder_->setAccessibleName(tr("Who gave these labels?"));
  coder_->setPlaceholderText(tr("The coder's name"));
  connect(coder_, &QLineEdit::textEdited, this, &ProjectDialog::preview);
  multiLabel_->setObjectName("severalLabels");
  useEncoder_->setObjectName("useEncoder");
  useEncoder_->setChecked(true);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  start_ = buttons->addButton(use == Use::Start ? tr("Start labelling")
                              : use == Use::Add ? tr("Add its rows")
                                                : tr("Take them in"),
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
  column->addWidget(multiLabel_);
  column->addWidget(useEncoder_);
  column->addWidget(makeLabel(
      tr("Your labels are kept in this folder. The file itself is never changed."), "muted"));
  column->addWidget(folder_);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(top, 1);
  if (use == Use::Import) {
    auto* line = new QHBoxLayout;
    line->addWidget(makeLabel(coder_->accessibleName()));
    line->addWidget(coder_, 1);
    layout->addLayout(line);
    coder_->setFocus();
  } else {
    column->addWidget(coder_);
    coder_->hide();
  }
  layout->addWidget(notice_);
  layout->addWidget(choices);
  layout->addWidget(buttons);
  choices->setVisible(use == Use::Start);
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
    std::shared_ptr<Plan> plan;
  };
  start_->setEnabled(false);
  job_.start(
      [file = file_, options = options_, use = use_, project = project_,
       coder = coder_->text().trimmed().toStdString()](const Progress& progress) {
        Read read{.settled = options};
        try {
          std::vector<Message> notes;
          read.settled =
              use == Use::Import
                  ? settleImport(*project, file, options, notes)
                  : settleColumns(file, options,
                                  project ? std::optional(project->book().files().front().options)
                                          : std::nullopt,
                                  notes);
          if (project) {
            auto& [draft, intake] = *(read.plan = std::make_shared<Plan>(Plan{*project}));
            intake =
                (use == Use::Add ? addFile : importLabels)(draft, file, options, coder, progress);
          }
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
        plan_ = std::move(read.plan);
        if (!read.problem) {
          return plan_ ? notice_->post(Notice::Kind::Info, paragraphOf(plan_->intake.summary))
                       : notice_->hide();
        }
        notice_->post(Notice::Kind::Error, withoutFolders(qs(*read.problem), file_));
        form_->offerAnswers(*read.problem, notice_);
      });
}

NewProject ProjectDialog::wanted() const {
  NewProject project{{file_}, settled_, useEncoder_->isChecked() ? encoder_ : ""};
  if (multiLabel_->isChecked()) project.options.target = kMultiple;
  return project;
}

std::filesystem::path ProjectDialog::folder() const {
  return file_.parent_path() / toPath(folder_->text().trimmed());
}

LabelSession::SlowChange ProjectDialog::change() const {
  return [plan = plan_](LabelProject& project, const Progress&) {
    project.commit(std::move(plan->draft));
    return plan->intake.summary;
  };
}

void ProjectDialog::accept() {
  if (use_ == Use::Start && QFileInfo::exists(qs(folder()))) {
    notice_->post(Notice::Kind::Error, qs(Message(messages::projectFolderTaken, folder())));
    return;
  }
  if (use_ == Use::Start && useEncoder_->isChecked()) {
    const auto encoder = obtainEncoder(encoder_, this);
    if (!encoder) return;
    encoder_ = *encoder;
  }
  QDialog::accept();
}

}  // namespace attune::ui
