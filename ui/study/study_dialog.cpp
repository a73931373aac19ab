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

#include "core/study/names.h"
#include "core/study/recipes.h"
#include "core/study/variants.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/settings/setting_editor.h"
#include "ui/study/variant_line.h"

namespace attune::ui {
namespace {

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

template <typename Value>
QString listText(const std::vector<Value>& values) {
  QStringList items;
  for (const auto& value : values) items << qs(formatSetting(value));
  return items.join(", ");
}

std::set<std::string> runsAmong(std::span<const Cell> cells) {
  std::set<std::string> runs;
  for (const auto& cell : cells) {
    if (cell.predictions.empty()) runs.insert(cell.name);
  }
  return runs;
}

[[noreturn]] void refuse(const QString& reason) {
  throw std::runtime_error(reason.toStdString());
}

}  // namespace

StudyDialog::StudyDialog(Study start, bool hasRuns, QWidget* parent)
    : QDialog(parent),
      start_(std::move(start)),
      hasRuns_(hasRuns),
      earlierRuns_(hasRuns ? runsAmong(cellsOf(start_)) : std::set<std::string>()),
      dataList_(new QVBoxLayout),
      variantList_(new QVBoxLayout),
      searchList_(new QVBoxLayout),
      shared_(new SettingsField),
      seeds_(new QSpinBox),
      folds_(new QSpinBox),
      trials_(new QSpinBox),
      resplit_(new Switch(tr("A new split for each seed"))),
      pool_(new Switch(tr("Pool the given files, and split them again"))),
      verdict_(new Notice(false)) {
  setWindowTitle(hasRuns ? tr("Edit the study") : tr("New study"));
  verdict_->setObjectName("studyVerdict");
  auto* content = new QWidget;
  auto* cards = new QVBoxLayout(content);
  cards->setContentsMargins({});
  cards->setSpacing(gap);
  using Adder = std::pair<QString, std::function<void()>>;
  const auto addCard = [&](const QString& title, const QString& advice, QVBoxLayout* list,
                           const std::vector<Adder>& adders) {
    auto* card = new Card(title);
    auto* note = new ElidedLabel("muted");
    note->setText(advice);
    card->header()->addWidget(note, 1);
    for (const auto& [verb, add] : adders) {
      auto* action = makeAction(card, "add", verb);
      connect(action, &QAction::triggered, this, add);
      card->header()->addWidget(makeButton(action, "flat"));
    }
    list->setSpacing(4);
    card->body()->addLayout(list);
    cards->addWidget(card);
  };
  const auto askForData = [this] {
    const auto train = toPath(askOpenPath(this, tr("Choose the training file")));
    if (train.empty()) return;
    const auto test = askOpenPath(this, tr("Choose its test file, or cancel to set rows aside"));
    addData({nameOfData(train), {.train = {train}, .test = toPath(test)}});
  };
  addCard(tr("Data sets"), {}, dataList_, {{tr("Add a data set…"), askForData}});
  makeField("sharedSettings", tr("Settings for all"), tr("The defaults. Click to change them."),
            shared_);
  shared_->beneath = [this] {
    return Settings{
        {"model",
         (variants_.empty() ? Settings() : variants_.front().editor->ofModel()).value("model")}};
  };
  auto* forAll = new QHBoxLayout;
  forAll->addWidget(makeLabel(shared_->accessibleName()));
  forAll->addWidget(shared_, 1);
  variantList_->addLayout(forAll);
  variantList_->addSpacing(4);
  const bool ofTopics = start_.isOfTopics();
  std::vector<Adder> adders{{tr("Add outside predictions…"), [this] { addPredictions(); }},
                            {tr("Add a model"), [this] { addModel(); }}};
  if (ofTopics) adders.erase(adders.begin());
  addCard(tr("Models"), tr("The others are compared with the first."), variantList_, adders);
  addCard(tr("Search"), tr("Optional. The best values are chosen on validation."), searchList_,
          {{tr("Add a setting"), [this, ofTopics] {
              addSearch(ofTopics ? "topics" : "epsilon", ofTopics ? "5, 10, 20" : "0.25, 0.5, 1");
            }}});
  cards->addWidget(buildRepeats());
  cards->addStretch();

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
  auto* run = buttons->addButton(tr("Run the study"), QDialogButtonBox::AcceptRole);
  auto* save = buttons->addButton(tr("Save as TOML…"), QDialogButtonBox::ResetRole);
  run->setObjectName("runStudy");
  needValid_ = {run, save};
  connect(save, &QPushButton::clicked, this, &StudyDialog::saveFile);
  connect(buttons, &QDialogButtonBox::accepted, this, &StudyDialog::runRequested);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  auto* layout = new QVBoxLayout(this);
  layout->setSpacing(gap);
  layout->addWidget(makeScrollArea(content, windowTitle()), 1);
  layout->addWidget(verdict_);
  layout->addWidget(buttons);
  resize(lines(58), lines(38));

  name_->setReadOnly(hasRuns);
  showStart();
}

void StudyDialog::showStart() {
  auto shared = start_.settings;
  shared.erase("pool");
  shared_->setSettings(shared);
  pool_->setChecked(start_.settings.flag("pool"));
  resplit_->setChecked(start_.resplit);
  name_->setText(start_.name.empty() ? tr("study") : qs(start_.name));
  sizes_->setText(listText(start_.sizes));
  seeds_->setValue(static_cast<int>(start_.seeds.size()));
  folds_->setValue(static_cast<int>(start_.folds));
  trials_->setValue(static_cast<int>(start_.search.trials));
  for (const auto& data : start_.data) addData(data);
  for (const auto& variant : start_.variants) addVariant(variant);
  for (const auto& [key, values] : start_.search.grid) addSearch(key, listText(values));
  for (const auto& [key, source] : start_.search.random) {
    const auto* range = std::get_if<SearchRange>(&source);
    addSearch(key, range != nullptr ? listText(std::vector{range->low, range->high})
                                    : listText(std::get<0>(source)));
    searches_.back().mode->setCurrentIndex(static_cast<int>(range == nullptr ? Mode::Pick
                                                            : range->log     ? Mode::LogRange
                                                                             : Mode::Range));
  }
  check();
}

QWidget* StudyDialog::buildRepeats() {
  name_ = makeField("studyName", tr("Name"), {});
  sizes_ = makeField("sizes", tr("Training sizes"), tr("All rows. Or such as 500, 2000, 0 (all)"));
  seeds_->setObjectName("seeds");
  seeds_->setRange(1, 1000);
  folds_->setRange(1, static_cast<int>(settingSpec("folds").maximum));
  folds_->setSpecialValueText(tr("none"));
  trials_->setRange(1, 100000);

  auto* card = new Card(tr("Runs"));
  auto* grid = new QGridLayout;
  grid->setVerticalSpacing(4);
  grid->setHorizontalSpacing(2 * gap);
  int row = 0;
  for (const auto& [field, title, box] : {std::tuple(name_, tr("Seeds"), seeds_),
                                          {sizes_, tr("Folds"), folds_},
                                          {nullptr, tr("Random trials"), trials_}}) {
    box->setAccessibleName(title);
    box->setMinimumWidth(lines(5.5));
    connect(box, &QSpinBox::valueChanged, this, &StudyDialog::check);
    if (field != nullptr) {
      grid->addWidget(makeLabel(field->accessibleName()), row, 0);
      grid->addWidget(field, row, 1);
    }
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
  grid->addLayout(switches, row - 1, 0, 1, 2);
  card->body()->addLayout(grid);
  return card;
}

QLineEdit* StudyDialog::makeField(const char* name, const QString& title, const QString& example,
                                  QLineEdit* field) {
  if (field == nullptr) field = new QLineEdit;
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

void StudyDialog::addData(const StudyData& data) {
  auto* name = makeField("dataName", tr("Name of the data set"), {});
  name->setText(qs(data.name));
  auto* where = new ElidedLabel("muted");
  const auto train = pathText(start_.dataFolder / data.files.train.front());
  where->setText(data.files.test.empty()
                     ? train
                     : tr("%1, tested on %2").arg(train, qs(data.files.test.filename())));
  data_.push_back({addLine(dataList_, {{name, 3}, {where, 8}}), name, data});
  check();
}

void StudyDialog::addVariant(const Variant& variant) {
  auto* editor = new VariantLine(variant, distinguishingSettings(start_, variant), *shared_);
  connect(editor, &VariantLine::edited, this, &StudyDialog::check);
  variants_.push_back({addLine(variantList_, {{editor, 1}}), editor});
  check();
}

// It starts as the first model did, so that what is typed is all that differs.
void StudyDialog::addModel() {
  const auto first = std::ranges::find_if_not(start_.variants, &Variant::isOutside);
  auto variant = first != start_.variants.end()
                     ? *first
                     : Variant{.settings = {{"model", Settings().value("model")}}};
  const auto peculiar = distinguishingSettings(start_, variant);
  for (const auto& [key, value] : peculiar.given()) variant.settings.erase(key);
  variant.name.clear();
  addVariant(variant);
}

void StudyDialog::addPredictions() {
  Variant outside;
  for (const auto& file : askOpenPaths(
           this,
           tr("Choose a table with the columns text and predicted_label, or one for each seed")))
    outside.predictions[""].push_back(toPath(file));
  if (outside.isOutside()) addVariant(outside);
}

void StudyDialog::addSearch(const std::string& key, const QString& values) {
  auto* keys = makeComboBox(tr("Setting to search"));
  for (const auto& spec : settingsTable()) {
    if (!isSearchable(spec.key)) continue;
    keys->addItem(qs(settingTitle(spec.key)), qs(spec.key));
    keys->setItemData(keys->count() - 1, plainTip(fullTitle(spec) + '\n' + qs(spec.help)),
                      Qt::ToolTipRole);
  }
  keys->setObjectName("searchKey");
  keys->setCurrentIndex(keys->findData(qs(key)));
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
  const auto key = row.key->currentData().toString().toStdString();
  if (search.grid.contains(key) || search.random.contains(key)) {
    refuse(tr("%1 is searched twice. Remove one of its lines.").arg(row.key->currentText()));
  }
  std::vector<SettingValue> values;
  for (const auto& item : itemsOf(row.values)) values.push_back(parseSetting(key, item));
  if (values.empty()) refuse(tr("Give the values of %1 to try.").arg(row.key->currentText()));
  const auto mode = static_cast<Mode>(row.mode->currentIndex());
  if (mode == Mode::Grid) {
    search.grid[key] = values;
  } else if (mode == Mode::Pick) {
    search.random[key] = values;
  } else {
    const auto type = settingSpec(key).type();
    if (values.size() != 2 || (type != SettingType::Integer && type != SettingType::Real)) {
      refuse(tr("A range of %1 needs two numbers: the lowest and the highest.")
                 .arg(row.key->currentText()));
    }
    const auto number = [&](int i) { return qs(formatSetting(values[i])).toDouble(); };
    search.random[key] = SearchRange{number(0), number(1), mode == Mode::LogRange};
  }
}

// Those that the study has, and then the lowest that it lacks.
std::vector<std::int64_t> StudyDialog::seeds() const {
  auto all = start_.seeds;
  for (std::int64_t seed = 1; std::ssize(all) < seeds_->value(); ++seed) {
    if (std::ranges::count(all, seed) == 0) all.push_back(seed);
  }
  all.resize(seeds_->value());
  return all;
}

Study StudyDialog::study() const {
  if (data_.empty()) refuse(tr("Add a data set."));
  if (variants_.empty()) refuse(tr("Add a model."));
  Study study{.name = hasRuns_ ? start_.name : name_->text().trimmed().toStdString(),
              .dataFolder = start_.dataFolder,
              .settings = shared_->settings(),
              .seeds = seeds(),
              .folds = folds_->value() > 1 ? folds_->value() : 0,
              .resplit = resplit_->isChecked(),
              .probing = start_.probing};
  if (study.dataFolder.empty())
    study.dataFolder = data_.front().data.files.train.front().parent_path();
  for (const auto& row : data_)
    study.data.emplace_back(row.data).name = row.name->text().trimmed().toStdString();
  for (const auto& row : variants_) study.variants.push_back(row.editor->variant());
  nameVariants(study);
  for (const auto& row : searches_) readSearch(row, study.search);
  if (!study.search.random.empty()) {
    study.search.trials = trials_->value();
    study.search.seed = start_.search.seed;
  }
  for (const auto& item : itemsOf(sizes_)) {
    study.sizes.push_back(std::get<std::int64_t>(parseSetting("train_rows", item)));
  }
  if (pool_->isChecked() || start_.settings.has("pool"))
    study.settings.set("pool", pool_->isChecked());
  return study;
}

void StudyDialog::check() {
  bool valid = true;
  try {
    // The runs of a study keep the settings that they have, until those for all are edited.
    if (!hasRuns_ || shared_->isModified()) {
      for (const auto& row : variants_) row.editor->yieldTo(shared_->settings());
    }
    const auto composed = study();
    trials_->setEnabled(!composed.search.random.empty());
    const auto cells = cellsOf(composed);
    checkVariantsDiffer(composed, cells);
    auto runs = runsAmong(cells);
    const auto count = countText(std::ssize(runs));
    for (const auto& run : earlierRuns_) runs.erase(run);
    verdict_->post(Notice::Kind::Info,
                   hasRuns_
                       ? tr("Runs in this study: %1, of which %2 are new. The others are kept.")
                             .arg(count, countText(std::ssize(runs)))
                       : tr("Runs in this study: %1. It can be stopped at any time, and goes on "
                            "where it stopped.")
                             .arg(count));
  } catch (const std::exception& error) {
    valid = false;
    verdict_->post(Notice::Kind::Warning, errorText(error));
  }
  for (auto* button : needValid_) button->setEnabled(valid);
}

void StudyDialog::showProblem(const QString& reason) {
  verdict_->post(Notice::Kind::Error, reason);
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
    showProblem(errorText(error));
  }
}

}  // namespace attune::ui
