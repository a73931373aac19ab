#include "ui/data/reading_form.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QInputDialog>
#include <QListWidget>
#include <QRegularExpression>
#include <ranges>
#include <set>

#include "core/batch/messages.h"
#include "core/data/interpretation/formats.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/io/reading_messages.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

constexpr int mostTextColumns = 6;

// Classes for the ranges between the numbers that were typed.
std::map<std::string, std::string> rangesCutAt(const QString& typed) {
  std::set<double> cuts;
  for (const auto& word : typed.split(QRegularExpression("[\\s,;，；]+"))) {
    if (const auto cut = labelNumber(word.toStdString())) cuts.insert(*cut);
  }
  std::map<std::string, std::string> ranges;
  std::string low;
  for (const double cut : cuts) {
    const auto high = QString::number(cut).toStdString();
    ranges[std::string(low).append("..").append(high)] =
        std::to_string(ranges.size() + 1).append(": ≤ ").append(high);
    low = high;
  }
  if (!cuts.empty())
    ranges[low + ".."] = std::to_string(cuts.size() + 1).append(": > ").append(low);
  return ranges;
}

}  // namespace

ReadingForm::ReadingForm(Use use)
    : use_(use), withLabel_(use != Use::Texts), form_(new QFormLayout(this)) {
  form_->setContentsMargins({});
  form_->setVerticalSpacing(5);
  format_ = addBox("format", tr("Format"), [this](ReadOptions& options, int index) {
    options.format = fileFormats()[index].id;
    options.separator =
        fileFormats()[index].format != Format::Separated
            ? ""
            : QInputDialog::getText(this, tr("Separator"),
                                    tr("The text between the cells, or nothing to have it found"))
                  .toStdString();
    options.header.reset();
    options = options.withoutColumns();
  });
  for (const auto& info : fileFormats()) format_->addItem(qs(info.title));
  encoding_ = addBox("encoding", tr("Encoding"), [this](ReadOptions& options, int index) {
    options.encoding = index == 0 ? "" : encoding_->itemData(index).toString().toStdString();
    options = options.withoutColumns();
  });
  sheet_ = addBox("sheet", tr("Sheet"), [this](ReadOptions& options, int index) {
    options.sheet = layout_->sheets.at(index);
    options.header.reset();
    options = options.withoutColumns();
  });
  header_ = addBox("header", tr("First row"), [](ReadOptions& options, int index) {
    options.header = index == 0;
    options = options.withoutColumns();
  });
  header_->addItems({tr("Names the columns"), tr("Is data")});
  label_ = addBox("labelColumn", tr("Label"), [this](ReadOptions& options, int index) {
    const bool none = index == label_->count() - 1;
    const bool many = !none && index == std::ssize(layout_->columns);
    const auto chosen = many ? askLabelColumns() : std::vector<std::size_t>(none ? 0 : 1, index);
    if (many && chosen.empty()) return fillColumns();
    options.labelColumn = none ? kNoColumn : layout_->referenceTo(chosen);
    options.flagColumns.clear();
    options.target.clear();
    options.classMap.clear();
    for (const auto column : chosen) std::erase(options.textColumns, reference(column));
  });
  target_ = addBox("target", tr("A text has"), [](ReadOptions& options, int index) {
    options.target = index == 0 ? kSingle : kMultiple;
    options.blankIsNone = options.blankIsNone && index == 1;
    options.classMap.clear();
  });
  target_->addItems({tr("One label"), tr("Any number of labels")});
  blank_ = addBox("blankLabel", tr("A blank means"),
                  [](ReadOptions& options, int index) { options.blankIsNone = index == 1; });
  blank_->addItems({tr("Not labelled yet"), tr("No label applies")});
  cutoff_ = addBox("labelCutoff", tr("Cut-off"), [](ReadOptions& options, int index) {
    options.labelCutoff = (index + 1) / 20.0;
  });
  for (int step = 1; step <= 20; ++step) cutoff_->addItem(QString::number(step / 20.0));
  for (int box = 0; box < mostTextColumns; ++box) {
    texts_.push_back(addBox(box == 0 ? "textColumn" : "joinedColumn",
                            box == 0 ? tr("Text") : tr("Joined with"),
                            [this, box](ReadOptions& options, int index) {
                              chooseText(options, box, box == 0 ? index : index - 1);
                            }));
  }
  group_ = addBox("groupColumn", tr("Group"), [this](ReadOptions& options, int index) {
    options.groupColumn = index == 0 ? "" : reference(index - 1);
  });
  group_->setToolTip(
      plainTip(tr("Rows with the same value here, such as one author's, stay on one "
                  "side of the split.")));
  setState({}, std::nullopt);
}

void ReadingForm::showTarget(Target target) {
  target_->setCurrentIndex(target.isMultiLabel() ? 1 : 0);
  form_->setRowVisible(blank_, target.isMultiLabel());
}

bool ReadingForm::offerAnswers(const Message& refusal, Notice* notice) {
  const auto offer = [&](const std::string& answer, const auto& apply) {
    notice->addButton(qs(answer).left(30).replace('&', "&&"), [this, answer, apply] {
      auto options = options_;
      apply(options, answer);
      emit changed(options);
    });
  };
  if (refusal.is(messages::invalidByte)) {
    for (const QString name : {"GB18030", "Windows-1252"}) {
      offer(tr("Try %1").arg(name).toStdString(), [name](ReadOptions& options, auto&) {
        options.encoding = name.toLower().toStdString();
      });
    }
    return true;
  }
  if (refusal.is(messages::severalSheets) && layout_) {
    constexpr std::size_t mostOffered = 4;
    for (const auto& sheet : layout_->filledSheets | std::views::take(mostOffered)) {
      offer(sheet, [](ReadOptions& options, const std::string& name) { options.sheet = name; });
    }
    return true;
  }
  const bool spaces = refusal.is(messages::spacesMayJoin);
  const bool either = spaces || refusal.is(messages::oneLabelOrSeveral) ||
                      refusal.is(messages::rowForEachLabel) ||
                      refusal.is(messages::verdictOrSentiment);
  if (either || refusal.is(messages::multiLabel)) {
    if (either)
      offer(tr("It is one class").toStdString(),
            [](ReadOptions& options, auto&) { options.target = kSingle; });
    offer(tr("They are several labels").toStdString(), [spaces](ReadOptions& options, auto&) {
      options.target = kMultiple;
      if (spaces) options.labelSeparator = " ";
    });
    return true;
  }
  if (refusal.is(messages::scoreIsContinuous)) {
    offer(tr("Cut into ranges…").toStdString(),
          [this, middle = qs(refusal.arguments().back())](ReadOptions& options, auto&) {
            options.classMap = rangesCutAt(QInputDialog::getText(
                this, tr("Cut into ranges"), tr("The scores to cut at, such as: -1, 1"),
                QLineEdit::Normal, middle));
          });
    return true;
  }
  const bool ofText = refusal.is(messages::textColumnGuessed);
  if (!ofText && !refusal.is(messages::labelColumnGuessed)) return false;
  for (const auto& column : refusal.arguments() | std::views::drop(3) | std::views::take(3)) {
    if (column.empty()) break;
    offer(column, [ofText](ReadOptions& options, const std::string& name) {
      if (ofText) {
        options.textColumns = {name};
      } else {
        options.labelColumn = name;
      }
    });
  }
  return true;
}

QComboBox* ReadingForm::addBox(const char* name, const QString& title,
                               const std::function<void(ReadOptions&, int)>& apply) {
  auto* box = makeComboBox(title);
  box->setObjectName(name);
  form_->addRow(makeLabel(title, "muted"), box);
  connect(box, &QComboBox::activated, this, [this, apply](int index) {
    auto options = options_;
    apply(options, index);
    if (options != options_) emit changed(options);
  });
  return box;
}

std::vector<std::size_t> ReadingForm::askLabelColumns() {
  QDialog dialog(this);
  dialog.setWindowTitle(tr("Columns of ticks, or of the names of labels"));
  auto* list = new QListWidget;
  list->setAccessibleName(dialog.windowTitle());
  list->setSelectionMode(QAbstractItemView::MultiSelection);
  for (int column = 0; column < std::ssize(layout_->columns); ++column) {
    list->addItem(label_->itemText(column));
    list->item(column)->setSelected(std::ranges::count(layout_->flagColumns, column) > 0);
  }
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
  auto* layout = new QVBoxLayout(&dialog);
  layout->addWidget(makeLabel(dialog.windowTitle()));
  layout->addWidget(list);
  layout->addWidget(buttons);
  std::vector<std::size_t> chosen;
  if (dialog.exec() != QDialog::Accepted) return chosen;
  for (const auto* item : list->selectedItems()) chosen.push_back(list->row(item));
  std::ranges::sort(chosen);
  return chosen;
}

void ReadingForm::chooseText(ReadOptions& options, int box, int column) const {
  options.textColumns.clear();
  const auto add = [&](std::size_t chosen) {
    const auto name = reference(chosen);
    if (std::ranges::count(options.textColumns, name) == 0) options.textColumns.push_back(name);
    if (options.labelColumn == name) options.labelColumn.clear();
  };
  const auto& current = layout_->textColumns;
  for (int i = 0; i <= std::ssize(current); ++i) {
    if (i == box && column >= 0) add(column);
    if (i != box && i < std::ssize(current)) add(current[i]);
  }
}

void ReadingForm::setState(const ReadOptions& options, const std::optional<FileLayout>& layout) {
  options_ = options;
  layout_ = layout;
  const auto formats = fileFormats();
  const auto chosen = std::ranges::find_if(formats, [&](const FormatInfo& info) {
    return layout ? info.format == layout->format : options.format == info.id;
  });
  format_->setCurrentIndex(chosen == formats.end() ? -1
                                                   : static_cast<int>(chosen - formats.begin()));
  fillEncodings();
  sheet_->clear();
  if (layout) {
    for (const auto& name : layout->sheets) sheet_->addItem(qs(name));
    sheet_->setCurrentText(qs(layout->sheet));
    header_->setCurrentIndex(layout->header ? 0 : 1);
  }
  const bool workbook = layout && layout->isWorkbook();
  form_->setRowVisible(encoding_, !workbook);
  form_->setRowVisible(sheet_, workbook);
  form_->setRowVisible(header_, layout && layout->mayHaveHeader());
  fillColumns();
}

void ReadingForm::fillEncodings() {
  const std::pair<const char*, QString> encodings[] = {
      {"utf-8", "UTF-8"},
      {"gb18030", tr("GB18030, GBK (Chinese)")},
      {"big5", tr("Big5 (traditional Chinese)")},
      {"windows-1252", tr("Windows-1252 (Western)")},
      {"windows-1250", tr("Windows-1250 (Central European)")},
      {"windows-1251", tr("Windows-1251 (Cyrillic)")},
      {"macintosh", tr("Mac Roman")},
      {"shift_jis", tr("Shift JIS (Japanese)")},
      {"euc-kr", tr("EUC-KR (Korean)")},
      {"utf-16le", "UTF-16 LE"},
      {"utf-16be", "UTF-16 BE"}};
  encoding_->clear();
  for (const auto& [name, title] : encodings) encoding_->addItem(title, name);
  const auto current = qs(layout_ ? layout_->encoding : options_.encoding).toLower();
  if (!current.isEmpty() && encoding_->findData(current) < 0) encoding_->addItem(current, current);
  encoding_->setCurrentIndex(std::max(0, encoding_->findData(current)));
}

void ReadingForm::fillColumns() {
  QStringList names;
  for (const auto& name : layout_ ? layout_->columns : std::vector<std::string>()) {
    names << (labelNumber(name) ? tr("Column %1").arg(qs(name)) : qs(name));
  }
  const auto choosable = names.size() > 1;
  label_->clear();
  label_->addItems(names);
  const int flags = layout_ ? static_cast<int>(layout_->flagColumns.size()) : 0;
  if (names.size() > 2)
    label_->addItem(flags > 0 ? tr("%1 columns…").arg(flags) : tr("Several columns…"));
  label_->addItem(tr("None yet"));
  label_->setCurrentIndex(flags > 0 ? label_->count() - 2
                          : layout_ && layout_->labelColumn
                              ? static_cast<int>(*layout_->labelColumn)
                              : label_->count() - 1);
  target_->setCurrentIndex(options_.target.empty() ? -1 : options_.target == kMultiple ? 1 : 0);
  form_->setRowVisible(target_, choosable && use_ == Use::Training);
  blank_->setCurrentIndex(options_.blankIsNone ? 1 : 0);
  form_->setRowVisible(
      blank_, withLabel_ && (flags > 0 || options_.blankIsNone || options_.target == kMultiple));
  cutoff_->setCurrentIndex(qRound(20 * options_.labelCutoff.value_or(kUsualCutoff)) - 1);
  form_->setRowVisible(cutoff_, withLabel_ && layout_ && layout_->hasShares);
  form_->setRowVisible(label_, choosable && withLabel_);
  group_->clear();
  group_->addItem(tr("None"));
  group_->addItems(names);
  if (layout_ && layout_->groupColumn) {
    group_->setCurrentIndex(static_cast<int>(*layout_->groupColumn) + 1);
  }
  form_->setRowVisible(group_, use_ == Use::Training && names.size() > 2);
  const auto chosen = layout_ ? std::ssize(layout_->textColumns) : 0;
  const bool spare = names.size() > chosen + (withLabel_ ? 1 : 0);
  for (int i = 0; i < mostTextColumns; ++i) {
    auto* box = texts_[i];
    box->clear();
    const bool shown = choosable && (i < chosen || (i == chosen && spare));
    form_->setRowVisible(box, shown);
    if (!shown) continue;
    if (i > 0) box->addItem(tr("Nothing"));
    box->addItems(names);
    if (i < chosen)
      box->setCurrentIndex(static_cast<int>(layout_->textColumns[i]) + (i > 0 ? 1 : 0));
  }
}

}  // namespace attune::ui
