#include "ui/settings/settings_panel.h"

#include <QGridLayout>
#include <algorithm>
#include <map>

#include "core/encoder/catalogue.h"
#include "core/settings/steering.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/zoom.h"
#include "ui/settings/encoder_list.h"
#include "ui/settings/setting_editor.h"

namespace attune::ui {
namespace {

constexpr double helpLines = 4.1;

bool isSwitch(const SettingSpec& spec) {
  return std::ranges::count(settingsTable(), spec.key, &SettingSpec::switchKey) > 0;
}

QGridLayout* makeGrid(QWidget* owner) {
  auto* grid = new QGridLayout(owner);
  grid->setContentsMargins({});
  grid->setHorizontalSpacing(gap);
  grid->setVerticalSpacing(4);
  return grid;
}

}  // namespace

SettingsPanel::SettingsPanel() {
  reset_->setToolTip(tr("Go back to the defaults for this model and data"));
  connect(reset_, &QAction::triggered, this, [this] { setGiven(chosenKind()); });
  help_->setAlignment(Qt::AlignTop);
  onZoom(help_, [this](double) { help_->setFixedHeight(lines(helpLines)); });
  help_->setFixedHeight(lines(helpLines));

  duration_->setToolTip(tr("How long a first run with these settings takes on this computer"));
  auto* card = makeCard(tr("Settings"), {spring(), duration_, makeButton(reset_, "flat")},
                        {grow(makeScrollArea(buildForm(), tr("Settings"))), makeRule(), help_});
  card->body()->setContentsMargins(12, 6, 4, 6);
  setLayout(vbox({grow(card), buildSliders()}, gap));

  refresh();
  showHelp(nullptr);
}

QLabel* SettingsPanel::makeTitle(const SettingSpec& spec) {
  auto* label = new ElidedLabel;
  label->setText(qs(spec.title));
  label->setToolTip(plainTip(qs(spec.help)));
  return label;
}

SettingEditor* SettingsPanel::addEditor(const SettingSpec& spec, QLabel* label, QWidget* group) {
  auto* editor = new SettingEditor(spec);
  connect(editor, &SettingEditor::edited, this,
          [this, &spec](const SettingValue& value) { edit(spec.key, value); });
  connect(editor, &SettingEditor::refused, this, &SettingsPanel::refused);
  for (auto* part : editor->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
    part->installEventFilter(this);
  }
  if (label != nullptr) label->installEventFilter(this);
  rows_.push_back({label, editor, group});
  return editor;
}

QGridLayout* SettingsPanel::addSection(QVBoxLayout* form, const QString& title, QWidget*& group) {
  auto* heading = withName("sectionHeading", new QToolButton);
  heading->setProperty("role", "section");
  heading->setText(title);
  heading->setAccessibleName(title);
  heading->setIcon(icon("expand", &Theme::muted));
  heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
  heading->setFocusPolicy(Qt::TabFocus);
  auto* body = new QWidget;
  connect(heading, &QToolButton::clicked, body, [heading, body] {
    body->setVisible(body->isHidden());
    heading->setIcon(icon(body->isHidden() ? "expand" : "collapse", &Theme::muted));
  });
  group = makePanel(vbox({heading, body}, 2));
  body->hide();
  form->addWidget(group);
  return makeGrid(body);
}

QWidget* SettingsPanel::buildForm() {
  auto* form = vbox({}, 4);
  auto* content = makePanel(form);
  form->setContentsMargins(0, 0, gap, 0);

  auto* top = new QWidget;
  auto* topGrid = makeGrid(top);
  const auto& model = settingSpec("model");
  auto* modelTitle = makeTitle(model);
  const auto& encoder = settingSpec("encoder");
  topGrid->addWidget(addEditor(encoder, nullptr, top), 0, 0, 1, 2);
  topGrid->addWidget(modelTitle, 1, 0);
  topGrid->addWidget(addEditor(model, modelTitle, top), 1, 1);
  topGrid->addWidget(withName("onlyOnTrain", makeLabel(tr("Preset"))), 2, 0);
  topGrid->addWidget(presets_, 2, 1);
  topGrid->setColumnStretch(1, 1);
  form->addWidget(top);
  presets_->setToolTip(tr("Take a model and its settings from a paper"));
  presets_->addItem(tr("None"));
  for (const auto& preset : presets()) {
    presets_->addItem(qs(preset.name));
    presets_->setItemData(presets_->count() - 1, plainTip(qs(preset.description)), Qt::ToolTipRole);
  }
  connect(presets_, &QComboBox::activated, this, &SettingsPanel::choosePreset);

  std::map<QString, std::pair<QWidget*, QGridLayout*>> sections;
  auto* common = new QWidget;
  sections[{}] = {common, makeGrid(common)};
  form->addWidget(common);
  for (const auto& spec : settingsTable()) {
    if (&spec == &model || &spec == &encoder || spec.key == "control" || spec.sliderHigh > 0 ||
        isSwitch(spec))
      continue;
    const auto title = spec.common ? QString() : qs(spec.section);
    auto& [group, grid] = sections[title];
    if (grid == nullptr) grid = addSection(form, title, group);
    auto* label = makeTitle(spec);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* editor = addEditor(spec, label, group);
    const int row = grid->rowCount();
    if (spec.type() == SettingType::Flag) {  // a switch leaves its title most of the line
      grid->addLayout(hbox({grow(label), editor}), row, 0, 1, 2);
      continue;
    }
    editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    if (!spec.choices.empty()) {  // words need more room than numbers
      grid->addLayout(hbox({grow(label, 2), grow(editor, 3)}), row, 0, 1, 2);
      continue;
    }

    grid->addWidget(label, row, 0);
    grid->addWidget(editor, row, 1);
    grid->setColumnStretch(0, 5);
    grid->setColumnStretch(1, 4);
  }
  form->addStretch();
  return content;
}

QWidget* SettingsPanel::buildSliders() {
  auto* body = new QWidget;
  auto* card = makeCard(
      tr("Live controls"),
      {spring(), withName("onlyOnTrain", makeLabel(tr("act from the next step"), "muted"))},
      {body});
  auto* grid = makeGrid(body);
  grid->setVerticalSpacing(3);
  grid->setColumnStretch(2, 1);

  QString section;
  for (const auto& spec : settingsTable()) {
    if (spec.sliderHigh <= 0) continue;
    // Sliders that share a section, such as the rates, are named by it.
    const auto title = qs(spec.section);
    const auto together = std::ranges::count_if(settingsTable(), [&](const SettingSpec& other) {
      return other.sliderHigh > 0 && qs(other.section) == title;
    });
    if (std::exchange(section, title) != title && together > 1) {
      grid->addWidget(makeLabel(title, "muted"), grid->rowCount(), 0, 1, 3);
    }
    const int row = grid->rowCount();
    auto* label = makeTitle(spec);
    label->setMinimumWidth(spec.switchKey.empty() ? lines(5.4) : 0);
    grid->addWidget(label, row, 0, 1, spec.switchKey.empty() ? 2 : 1);
    if (!spec.switchKey.empty()) {
      grid->addWidget(addEditor(settingSpec(spec.switchKey), nullptr, card), row, 1);
    }
    grid->addWidget(addEditor(spec, label, card), row, 2);
  }
  return card;
}

Settings SettingsPanel::given() const {
  const auto complete = withDefaults(given_, profile_);
  Settings result;
  for (const auto& [key, value] : given_.given()) {
    if (affects(complete, key)) result.set(key, value);
  }
  if (result.text("encoder") == kBestEncoder && affects(complete, "tuned_layers"))
    result.set("tuned_layers", complete.value("tuned_layers"));
  result.set("encoder", resolvedEncoder(result.text("encoder"), profile_.recommendedEncoder));
  if (!usesEncoder(result)) result.erase("encoder");
  return result;
}

Settings SettingsPanel::chosenKind() const {
  return {{"model", shown_.value("model")}, {"encoder", shown_.value("encoder")}};
}

void SettingsPanel::setGiven(const Settings& settings) {
  given_ = settings;
  presets_->setCurrentIndex(0);
  refresh();
  showHelp(nullptr);
}

void SettingsPanel::fixModel() {
  modelIsFixed_ = true;
  static_cast<QBoxLayout*>(layout())->setDirection(QBoxLayout::LeftToRight);
  layout()->itemAt(1)->setAlignment(Qt::AlignTop);
  layout()->itemAt(1)->widget()->setMinimumWidth(lines(21));
  layout()->itemAt(1)->widget()->findChild<QLabel*>()->setText(tr("Strengths and rates"));
  presets_->hide();
  for (auto* label : findChildren<QLabel*>("onlyOnTrain")) label->hide();
  refresh();
}

void SettingsPanel::setProfile(const DataProfile& profile) {
  profile_ = profile;
  setTimesOfEncoders({});
  refresh();
}

void SettingsPanel::setTimesOfEncoders(const QStringList& times) {
  findChild<EncoderList*>()->describeChoices(profile_.recommendedEncoder, times);
}

void SettingsPanel::choosePreset() {
  const int index = presets_->currentIndex();
  setGiven(index == 0 ? chosenKind() : presets()[index - 1].settings);
  presets_->setCurrentIndex(index);
  if (index > 0) help_->setText(qs(presets()[index - 1].description));
}

void SettingsPanel::edit(const std::string& key, const SettingValue& value) {
  given_.set(key, value);
  if (run_) {
    steer(*run_, key, value);
    emit liveEdited(key, value);
  }
  refresh();
  if (key == "model") showHelp(nullptr);
}

bool SettingsPanel::commit() {
  bool accepted = true;
  for (const auto& row : rows_) accepted &= row.editor->commit();
  return accepted;
}

void SettingsPanel::showRun(std::optional<Settings> settings) {
  run_ = std::move(settings);
  scheduled_.clear();
  refresh();
  showHelp(nullptr);
}

void SettingsPanel::showRunChange(const std::string& key, const SettingValue& value) {
  if (!run_) return;
  steer(*run_, key, value);
  refresh();
}

void SettingsPanel::takeBack(const Settings& settings) {
  for (const auto& [key, value] : settings.given()) {
    if (!settingSpec(key).live || !given_.has(key) || given_.value(key) == value) continue;
    given_.erase(key);
    if (withDefaults(given_, profile_).value(key) != value) given_.set(key, value);
  }
  showRun(settings);
}

// A step that was under way when the user took a slider back does not move it again.
void SettingsPanel::showBalanced(const std::map<std::string, double>& stepValues) {
  if (!run_) return;
  for (const auto& row : rows_) {
    const auto found = stepValues.find(row.editor->spec().key);
    if (found == stepValues.end()) continue;
    if (isScheduled(*run_, found->first))
      row.editor->follow(scheduled_[found->first] = found->second);
    if (!isBalanced(*run_, found->first)) continue;
    for (auto* settings : {&*run_, &shown_}) settings->set(found->first, found->second);
    row.editor->follow(found->second);
  }
}

void SettingsPanel::refresh() {
  shown_ = run_ ? *run_ : withDefaults(given_, profile_);
  const auto defaults = withDefaults(chosenKind(), profile_);
  std::map<QWidget*, bool> groups;
  std::map<QWidget*, int> changes;
  for (const auto& [label, editor, group] : rows_) {
    const auto& spec = editor->spec();
    const bool applies = affects(shown_, spec.key) &&
                         !(modelIsFixed_ && (spec.key == "model" || spec.key == "seed"));
    const bool switchedOn = spec.switchKey.empty() || shown_.flag(spec.switchKey);
    groups[group] |= applies;
    const bool scheduled = isScheduled(shown_, spec.key);
    editor->setValue(scheduled && scheduled_.contains(spec.key) ? scheduled_[spec.key]
                                                                : shown_.value(spec.key));
    editor->setVisible(applies);
    const bool idle = spec.key == "epsilon" && shown_.text("perturbation") == "none";
    editor->setEnabled((!run_ || spec.live) && switchedOn && !idle);
    if (label == nullptr) continue;
    label->setVisible(applies);
    label->setText((isBalanced(shown_, spec.key) ? "↻ " : scheduled ? "↘ " : "") + qs(spec.title));
    const bool changed = given_.has(spec.key) && shown_.value(spec.key) != defaults.value(spec.key);
    setStyleProperty(label, "changed", changed);
    changes[group] += changed && applies ? 1 : 0;
  }
  for (const auto& [group, used] : groups) {
    group->setVisible(used);
    auto* heading = group->findChild<QToolButton*>("sectionHeading", Qt::FindDirectChildrenOnly);
    if (heading == nullptr) continue;
    const auto title = heading->accessibleName();
    heading->setText(changes[group] > 0 ? tr("%1 (%2 changed)").arg(title).arg(changes[group])
                                        : title);
    setStyleProperty(heading, "changed", changes[group] > 0);
  }
  presets_->setEnabled(!run_);
  duration_->setVisible(!run_);
  reset_->setEnabled(!run_ && std::ranges::any_of(given_.given(), [](const auto& entry) {
    return entry.first != "model" && entry.first != "encoder";
  }));
  emit changed();
}

void SettingsPanel::showHelp(const SettingSpec* spec) {
  const bool general = spec == nullptr || spec->key == "model";
  auto model = qs(modelInfo(shown_.text("model")).description);
  if (affects(shown_, "keep_lstm") && !shown_.flag("keep_lstm") &&
      shown_.text("model") != "textcnn")
    model = tr("%1 The encoder takes the BiLSTM's place.").arg(model);
  help_->setText(general ? model : tr("%1. %2").arg(qs(spec->title), qs(spec->help)));
  help_->setToolTip(plainTip(help_->text()));
}

bool SettingsPanel::eventFilter(QObject* watched, QEvent* event) {
  if (event->type() != QEvent::Enter && event->type() != QEvent::FocusIn) return false;
  for (const auto& row : rows_) {
    if (watched == row.label || watched->parent() == row.editor) showHelp(&row.editor->spec());
  }
  return false;
}

}  // namespace attune::ui
