#include "ui/study/study_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QSpinBox>
#include <QToolButton>
#include <numeric>

#include "core/models/catalog.h"
#include "core/study/variants.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/settings/setting_editor.h"

namespace attune::ui {
namespace {

constexpr int presetRole = Qt::UserRole + 1;

// Commas, semicolons and spaces all separate, in their Chinese forms too.
std::vector<std::string> itemsOf(const QLineEdit* field) {
  static const QRegularExpression aroundEquals(R"(\s*=\s*)");
  static const QRegularExpression separators(R"([\s,;、]+)");
  auto text = field->text().normalized(QString::NormalizationForm_KC).replace(aroundEquals, "=");
  std::vector<std::string> items;
  for (const auto& item : text.split(separators, Qt::SkipEmptyParts)) {
    items.push_back(item.toStdString());
  }
  return items;
}

Settings settingsOf(const QLineEdit* field) {
  Settings settings;
  for (const auto& item : itemsOf(field)) settings.assign(item);
  return settings;
}

QString assignments(const Settings& settings) {
  QStringList items;
  for (const auto& [key, value] : settings.given()) items << qs(key + '=' + formatSetting(value));
  return items.join(", ");
}

[[noreturn]] void refuse(const QString& reason) {
  throw std::runtime_error(reason.toStdString());
}

}  // namespace

StudyDialog::StudyDialog(const DataSpec& data, const Settings& settings, QWidget* parent)
    : QDialog(parent),
      dataList_(new QVBoxLayout),
      variantList_(new QVBoxLayout),
      searchList_(new QVBoxLayout),
      seeds_(new QSpinBox),
      folds_(new QSpinBox),
      trials_(new QSpinBox),
      resplit_(new Switch(tr("A new split for each seed"))),
      pool_(new Switch(tr("Pool the given files, and split them again"))),
      verdict_(new Notice(false)) {
  setWindowTitle(tr("New study"));
  verdict_->setObjectName("studyVerdict");
  auto* content = new QWidget;
  auto* cards = new QVBoxLayout(content);
  cards->setContentsMargins({});
  cards->setSpacing(gap);
  const auto addCard = [&](const QString& title, const QString& advice, QVBoxLayout* list,
                           const QString& verb, const std::function<void()>& add) {
    auto* card = new Card(title);
    auto* note = new ElidedLabel("muted");
    note->setText(advice);
    auto* action = makeAction(card, "add", verb);
    connect(action, &QAction::triggered, this, add);
    card->header()->addWidget(note, 1);
    card->header()->addWidget(makeButton(action, "flat"));
    list->setSpacing(4);
    card->body()->addLayout(list);
    cards->addWidget(card);
  };
  addCard(tr("Data sets"), {}, dataList_, tr("Add a data set…"), [this] {
    const auto train = askOpenPath(this, tr("Choose the training file"));
    if (train.isEmpty()) return;
    const auto test = askOpenPath(this, tr("Choose its test file, or cancel to set rows aside"));
    addData({.train = {toPath(train)}, .test = toPath(test)});
  });
  const auto& model = settings.text("model");
  addCard(tr("Models"), tr("The others are compared with the first."), variantList_,
          tr("Add a model"), [this, model] { addVariant(model, {}); });
  addCard(tr("Search"), tr("Optional. The best values are chosen on validation."), searchList_,
          tr("Add a setting"), [this] { addSearch("epsilon", "0.25, 0.5, 1"); });
  cards->addWidget(buildRepeats());
  cards->addStretch();

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  auto* run = buttons->addButton(tr("Run the study"), QDialogButtonBox::AcceptRole);
  auto* save = buttons->addButton(tr("Save as TOML…"), QDialogButtonBox::ResetRole);
  run->setObjectName("runStudy");
  needValid_ = {run, save};
  connect(save, &QPushButton::clicked, this, &StudyDialog::saveFile);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  auto* layout = new QVBoxLayout(this);
  layout->setSpacing(gap);
  layout->addWidget(makeScrollArea(content, tr("New study")), 1);
  layout->addWidget(verdict_);
  layout->addWidget(buttons);
  resize(lines(54), lines(40));

  auto shared = settings;
  for (const auto* key : {"model", "seed", "until_stopped", "pool", "folds", "fold", "train_rows",
                          "epsilon_on", "lambda_on", "attack_epsilon", "edition"}) {
    shared.erase(key);
  }
  const bool perturbed = modelInfo(model).uses("perturbation");
  if (perturbed) shared.erase("perturbation");
  shared.set("blend", false);  // methods are compared without the linear model's help
  shared_->setText(assignments(shared));
  pool_->setChecked(settings.flag("pool"));
  name_->setText(data.train.empty() ? tr("study") : dataName(data));
  if (!data.train.empty()) addData(data);
  if (!perturbed) {
    addVariant(model, {});
    return;
  }
  const auto kind = withDefaults(settings, {}).text("perturbation");
  addVariant(model, "perturbation=none");
  addVariant(model, "perturbation=" + qs(kind == "none" ? std::string("adversarial") : kind));
}

QWidget* StudyDialog::buildRepeats() {
  name_ = makeField("studyName", tr("Name"), {});
  shared_ = makeField("sharedSettings", tr("Settings for all"), "epochs=10, hidden_dim=128");
  sizes_ = makeField("sizes", tr("Training sizes"), tr("All rows. Or such as 500, 2000, 0 (all)"));
  seeds_->setObjectName("seeds");
  seeds_->setRange(1, 1000);
  seeds_->setValue(3);
  folds_->setRange(1, static_cast<int>(settingSpec("folds").maximum));
  folds_->setSpecialValueText(tr("none"));
  trials_->setRange(1, 10000);
  trials_->setValue(10);

  auto* card = new Card(tr("Runs"));
  auto* grid = new QGridLayout;
  grid->setVerticalSpacing(4);
  grid->setHorizontalSpacing(2 * gap);
  int row = 0;
  for (const auto& [field, title, box] : {std::tuple(name_, tr("Seeds"), seeds_),
                                          {shared_, tr("Folds"), folds_},
                                          {sizes_, tr("Random trials"), trials_}}) {
    box->setAccessibleName(title);
    box->setMinimumWidth(lines(5.5));
    connect(box, &QSpinBox::valueChanged, this, &StudyDialog::check);
    grid->addWidget(makeLabel(field->accessibleName()), row, 0);
    grid->addWidget(field, row, 1);
    grid->addWidget(makeLabel(title), row, 2);
    grid->addWidget(box, row++, 3);
  }
  grid->setColumnStretch(1, 1);
  auto* switches = new QHBoxLayout;
  switches->setSpacing(3 * gap);
  for (auto* each : {resplit_, pool_}) {
    connect(each, &Switch::clicked, this, &StudyDialog::check);
    switches->addWidget(each);
  }
  switches->addStretch();
  card->body()->addLayout(grid);
  card->body()->addLayout(switches);
  return card;
}

QLineEdit* StudyDialog::makeField(const char* name, const QString& title, const QString& example) {
  auto* field = new QLineEdit;
  field->setObjectName(name);
  field->setAccessibleName(title);
  field->setPlaceholderText(example);
  connect(field, &QLineEdit::textEdited, this, &StudyDialog::check);
  return field;
}

QWidget* StudyDialog::addLine(QVBoxLayout* list,
                              const std::vector<std::pair<QWidget*, int>>& stretched) {
  auto* line = new QWidget;
  auto* layout = new QHBoxLayout(line);
  layout->setContentsMargins({});
  for (const auto& [widget, stretch] : stretched) {
    widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    layout->addWidget(widget, stretch);
    if (auto* box = qobject_cast<QComboBox*>(widget)) {
      connect(box, &QComboBox::currentIndexChanged, this, &StudyDialog::check);
    }
  }
  auto* remove = makeIconButton("close", tr("Remove this line"));
  layout->addWidget(remove);
  connect(remove, &QToolButton::clicked, this, [this, line] {
    const auto isIt = [line](const auto& row) { return row.line == line; };
    std::erase_if(data_, isIt);
    std::erase_if(variants_, isIt);
    std::erase_if(searches_, isIt);
    line->deleteLater();
    check();
  });
  list->addWidget(line);
  return line;
}

void StudyDialog::addData(const DataSpec& files) {
  auto* name = makeField("dataName", tr("Name of the data set"), {});
  name->setText(dataName(files));
  auto* where = new ElidedLabel("muted");
  const auto train = pathText(files.train.front());
  where->setText(files.test.empty() ? train
                                    : tr("%1, tested on %2").arg(train, qs(files.test.filename())));
  data_.push_back({addLine(dataList_, {{name, 3}, {where, 8}}), name, files});
  check();
}

void StudyDialog::addVariant(const std::string& model, const QString& settings) {
  auto* models = makeComboBox(tr("Model"));
  for (const auto& info : modelCatalog()) models->addItem(qs(info.title), qs(info.id));
  for (const auto& preset : presets()) {
    models->addItem(tr("Preset %1").arg(qs(preset.name)), qs(preset.name));
    models->setItemData(models->count() - 1, true, presetRole);
  }
  models->setCurrentIndex(models->findData(qs(model)));
  auto* own = makeField("variantSettings", tr("Its own settings"),
                        tr("Its own settings, such as epsilon=1"));
  own->setText(settings);
  auto* name = makeField("variantName", tr("Name in the results"), tr("Name in the results"));
  variants_.push_back(
      {addLine(variantList_, {{models, 3}, {own, 5}, {name, 3}}), models, own, name});
  check();
}

void StudyDialog::addSearch(const std::string& key, const QString& values) {
  auto* keys = makeComboBox(tr("Setting to search"));
  for (const auto& spec : settingsTable()) {
    if (!isSearchable(spec.key)) continue;
    keys->addItem(qs(spec.key));
    keys->setItemData(keys->count() - 1, plainTip(fullTitle(spec) + '\n' + qs(spec.help)),
                      Qt::ToolTipRole);
  }
  keys->setCurrentText(qs(key));
  auto* mode = makeComboBox(tr("How to search"));
  mode->addItems({tr("grid: each of"), tr("random: one of"), tr("random: between"),
                  tr("random: between, on a log scale")});
  auto* field = makeField("searchValues", tr("Values"), tr("Values, with commas between them"));
  field->setText(values);
  searches_.push_back(
      {addLine(searchList_, {{keys, 3}, {mode, 4}, {field, 4}}), keys, mode, field});
  check();
}

void StudyDialog::readSearch(const SearchRow& row, Search& search) const {
  const auto key = row.key->currentText().toStdString();
  if (search.grid.contains(key) || search.random.contains(key)) {
    refuse(tr("%1 is searched twice. Remove one of its lines.").arg(qs(key)));
  }
  std::vector<SettingValue> values;
  for (const auto& item : itemsOf(row.values)) values.push_back(parseSetting(key, item));
  if (values.empty()) refuse(tr("Give the values of %1 to try.").arg(qs(key)));
  const auto mode = static_cast<Mode>(row.mode->currentIndex());
  if (mode == Mode::Grid) {
    search.grid[key] = values;
  } else if (mode == Mode::Pick) {
    search.random[key] = values;
  } else {
    const auto type = settingSpec(key).type();
    if (values.size() != 2 || (type != SettingType::Integer && type != SettingType::Real)) {
      refuse(tr("A range of %1 needs two numbers: the lowest and the highest.").arg(qs(key)));
    }
    const auto number = [&](int i) { return qs(formatSetting(values[i])).toDouble(); };
    search.random[key] = SearchRange{number(0), number(1), mode == Mode::LogRange};
  }
}

Study StudyDialog::study() const {
  if (data_.empty()) refuse(tr("Add a data set."));
  if (variants_.empty()) refuse(tr("Add a model."));
  Study study{.name = name_->text().trimmed().toStdString(), .settings = settingsOf(shared_)};
  study.dataFolder = data_.front().files.train.front().parent_path();
  for (const auto& row : data_) {
    study.data.push_back({row.name->text().trimmed().toStdString(), row.files});
  }
  for (const auto& row : variants_) {
    Variant variant{.settings = settingsOf(row.settings)};
    const auto id = row.model->currentData().toString();
    auto name = row.name->text().trimmed();
    if (name.isEmpty()) name = (id + ' ' + assignments(variant.settings)).trimmed();
    variant.name = name.toStdString();
    if (row.model->currentData(presetRole).toBool()) {
      variant.preset = id.toStdString();
    } else {
      variant.settings.set("model", id.toStdString());
    }
    study.variants.push_back(variant);
  }
  for (const auto& row : searches_) readSearch(row, study.search);
  if (!study.search.random.empty()) study.search.trials = trials_->value();
  for (const auto& item : itemsOf(sizes_)) {
    study.sizes.push_back(std::get<std::int64_t>(parseSetting("train_rows", item)));
  }
  study.seeds.resize(seeds_->value());
  std::iota(study.seeds.begin(), study.seeds.end(), 1);
  study.folds = folds_->value() > 1 ? folds_->value() : 0;
  study.resplit = resplit_->isChecked();
  if (pool_->isChecked()) study.settings.set("pool", true);
  return study;
}

void StudyDialog::check() {
  bool valid = true;
  try {
    const auto composed = study();
    trials_->setEnabled(!composed.search.random.empty());
    const auto cells = cellsOf(composed);
    checkVariantsDiffer(composed, cells);
    verdict_->post(Notice::Kind::Info, tr("Runs in this study: %1. It can be stopped at any time, "
                                          "and goes on where it stopped.")
                                           .arg(countText(cells.size())));
  } catch (const std::exception& error) {
    valid = false;
    verdict_->post(Notice::Kind::Warning, errorText(error));
  }
  for (auto* button : needValid_) button->setEnabled(valid);
}

void StudyDialog::saveFile() {
  const auto file =
      askSavePath(this, tr("Save the study"), name_->text() + ".toml", tr("Study (*.toml)"));
  if (file.isEmpty()) return;
  try {
    writeStudyFile(toPath(file), study());
    verdict_->post(Notice::Kind::Success,
                   tr("Saved %1. `attune-cli study` runs it, on a Slurm cluster too.").arg(file));
  } catch (const std::exception& error) {
    verdict_->post(Notice::Kind::Error, errorText(error));
  }
}

}  // namespace attune::ui
