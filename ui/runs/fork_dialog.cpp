#include "ui/runs/fork_dialog.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <algorithm>
#include <cmath>

#include "core/models/catalog.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/settings/setting_editor.h"

namespace attune::ui {

ForkDialog::ForkDialog(const RunEntry& run, const Settings& current, QWidget* parent,
                       std::optional<std::int64_t> step)
    : QDialog(parent), run_(run), current_(current), step_(step) {
  setWindowTitle(tr("Fork a run"));
  auto offered = current;
  auto advice = tr("A new run goes on from the last checkpoint of %1, with the settings below. The "
                   "original stays as it is.")
                    .arg(qs(run.name()));
  if (step) {
    advice = tr("A new run repeats %1 up to step %2, and goes on with the settings below. The "
                "original stays as it is.")
                 .arg(qs(run.name()), countText(*step));
  } else if (run.summary.state == RunState::Finished) {
    constexpr double moreEpochs = 5;
    offered.set("epochs",
                std::min(std::ceil(run.summary.epoch) + moreEpochs, settingSpec("epochs").maximum));
    offered.set("patience", std::int64_t{0});
    advice +=
        ' ' + tr("It had finished, so the epochs and the patience are set for %1 more epochs.")
                  .arg(moreEpochs);
  }

  auto* notice = new Notice;
  auto* form = new QFormLayout;
  form->setVerticalSpacing(4);
  for (const auto& key : modelInfo(current.text("model")).settings) {
    const auto& spec = settingSpec(key);
    if (!spec.live || key == "control" || !affects(current, key)) continue;
    auto* editor = editors_.emplace_back(new SettingEditor(spec));
    editor->setValue(offered.value(key));
    connect(editor, &SettingEditor::refused, this, [this, notice](const QString& reason) {
      refusal_ = true;
      notice->postError(reason);
    });
    form->addRow(makeLabel(spec.sliderHigh > 0 ? fullTitle(spec) : qs(spec.title)), editor);
  }

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  buttons->addButton(tr("Start the fork"), QDialogButtonBox::AcceptRole);
  connect(buttons, &QDialogButtonBox::accepted, this, &ForkDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  auto* layout = new QVBoxLayout(this);
  layout->setSpacing(gap);
  addTo(layout,
        {makeParagraph(advice, "muted"),
         grow(makeCard({makeScrollArea(makePanel(form), windowTitle())})), notice, buttons});
  setMinimumWidth(lines(32));
  resize(lines(34), lines(36));
}

RunRequest ForkDialog::request(const std::filesystem::path& workspace) const {
  RunRequest request{.kind = RunRequest::Kind::Fork, .source = run_.folder, .atStep = step_};
  for (const auto* editor : editors_) {
    const auto& key = editor->spec().key;
    if (editor->value() != current_.value(key)) request.settings.set(key, editor->value());
  }
  request.reserveFolder(workspace, dataName(run_.record.data).toStdString() + "-fork");
  return request;
}

void ForkDialog::accept() {
  for (auto* editor : editors_) editor->commit();
  if (!std::exchange(refusal_, false)) QDialog::accept();
}

}  // namespace attune::ui
