#include "ui/study/settings_field.h"

#include <QDialogButtonBox>
#include <QKeyEvent>

#include "core/study/names.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/settings/settings_panel.h"

namespace attune::ui {

SettingsField::SettingsField() {
  setReadOnly(true);
  setCursor(Qt::PointingHandCursor);
  connect(addAction(icon("expand", &Theme::muted), TrailingPosition), &QAction::triggered, this,
          &SettingsField::openForm);
}

void SettingsField::setSettings(const Settings& settings, const Settings& first) {
  settings_ = settings;
  QStringList front;
  QStringList rest;
  for (const auto& [key, value] : settings.given())
    (first.has(key) ? front : rest) << tr("%1: %2").arg(qs(settingTitle(key)), settingText(value));
  setText((front + rest).join(tr("; ")));
  setToolTip(plainTip((front + rest).join('\n')));
  setCursorPosition(0);
}

void SettingsField::mouseReleaseEvent(QMouseEvent* event) {
  if (event->button() == Qt::LeftButton) openForm();
}

void SettingsField::keyPressEvent(QKeyEvent* event) {
  event->key() == Qt::Key_Space ? openForm() : QLineEdit::keyPressEvent(event);
}

void SettingsField::openForm() {
  const auto others = beneath();
  auto all = others;
  all.overlay(settings_);
  auto* form = new SettingsPanel;
  form->fixModel();
  form->setGiven(all);
  auto* notice = new Notice;
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  auto* dialog = withName("settingsForm", new QDialog(window()));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setWindowTitle(accessibleName());
  addTo(new QVBoxLayout(dialog), {grow(form), notice, buttons});
  dialog->resize(lines(50), lines(36));
  connect(form, &SettingsPanel::refused, notice, &Notice::postError);
  connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, this, [this, form, dialog, others] {
    if (!form->commit()) return;
    Settings own;
    for (const auto& [key, value] : form->typed().given()) {
      const bool inherited = (others.has(key) || key == "encoder") && others.value(key) == value;
      const bool untouched = settings_.has(key) && settings_.value(key) == value;
      if (key != "model" && (untouched || !inherited)) own.set(key, value);
    }
    dialog->accept();
    if (own == settings_) return;
    setSettings(own);
    setModified(true);
    emit textEdited(text());
  });
  dialog->open();
}

}  // namespace attune::ui
