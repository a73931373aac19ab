#include "core/data/interpretation/label_columns.h"

#include <map>

#include "core/data/column_names.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// In an export of a labelling project, the column that says who gave the label. Where the file had
// such columns already, each pair has a suffix of its own.
std::optional<std::size_t> sourceColumnOf(const FileLayout& layout) {
  using Words = std::vector<std::string>;
  const auto find = [&](const Words& name) -> std::optional<std::size_t> {
    const auto found = std::ranges::find(layout.columns, name, wordsOfName);
    if (found == layout.columns.end()) return std::nullopt;
    return found - layout.columns.begin();
  };
  auto name = layout.labelColumn ? wordsOfName(layout.columns[*layout.labelColumn]) : Words();
  if (name.size() < 2 || name[0] != "final" || name[1] != "label")  // it may have been renamed
    return find({"final", "label"}) ? std::nullopt : find({"label", "source"});
  name[0] = "label";
  name[1] = "source";
  return find(name);
}

// Prodigy's "answer", the status of Argilla's responses, or that column of Attune's own.
std::optional<std::size_t> findStatus(std::span<const Record> rows, const FileLayout& layout) {
  const auto isAnswer = [](auto cell) {
    return cell == "accept" || cell == "reject" || cell == "ignore";
  };
  for (std::size_t column = 0; layout.labelColumn && column < layout.columns.size(); ++column) {
    const auto& name = layout.columns[column];
    if (name == layout.columns[*layout.labelColumn] + ".status" ||
        (name == "answer" && column != layout.labelColumn &&
         std::ranges::all_of(cellsOf(rows, column), isAnswer)))
      return column;
  }
  return sourceColumnOf(layout);
}

// The names, less what they all have around them, as in "label_price" or "Theme (choice=price)".
std::vector<std::string> labelsInNames(std::vector<std::string> names) {
  const auto first = names.front();
  for (auto end = first.size(); end > 0 && names.size() > 1; --end) {
    const auto start = first.substr(0, end);
    const auto shares = [&](auto& name) { return name.starts_with(start) && name.size() > end; };
    constexpr std::string_view kMarks[] = {".", "_",  ":",  "=",  "[", "(",
                                           "?", " -", "：", "（", "？"};
    if (std::ranges::none_of(kMarks, [&](auto mark) { return start.ends_with(mark); }) ||
        !std::ranges::all_of(names, shares))
      continue;
    for (auto& name : names) {
      for (const auto& [open, close] :
           {std::pair<std::string_view, std::string_view>("(", ")"), {"[", "]"}, {"（", "）"}}) {
        if (start.find(open) != start.npos && start.find(close) == start.npos &&
            name.ends_with(close) && name.size() > end + close.size())
          name.resize(name.size() - close.size());
      }
      name = std::string(trim(name.substr(end)));
    }
    break;
  }
  return names;
}

bool holdsFlags(std::span<const std::string_view> cells) {
  return !cells.empty() &&
         std::ranges::all_of(cells, [](auto cell) { return flagValue(cell).has_value(); });
}

bool dismisses(std::string_view verdict) {
  constexpr std::string_view kWords[] = {"reject", "ignore", "discarded", "draft"};
  return std::ranges::any_of(kWords, [&](auto word) { return verdict.find(word) != verdict.npos; });
}

}  // namespace

ReadOptions asInTraining(ReadOptions options, const std::optional<ReadOptions>& trained) {
  if (!trained) return options;
  if (!trained->knownLabels.empty()) options.knownLabels = trained->knownLabels;
  if (options.target.empty()) options.target = trained->target;
  if (options.labelSeparator.empty()) options.labelSeparator = trained->labelSeparator;
  if (!options.labelCutoff) options.labelCutoff = trained->labelCutoff;
  options.blankIsNone = options.blankIsNone || trained->blankIsNone;
  return options;
}

std::string seriesOf(std::string name) {
  name.erase(name.find_last_not_of("0123456789()") + 1);
  return name.erase(name.find_last_not_of(" ._-#") + 1);
}

LabelColumns::LabelColumns(std::span<const Record> sample, FileLayout& layout,
                           const ReadOptions& options)
    : cutoff_(options.labelCutoff.value_or(kUsualCutoff)),
      blankIsNone_(options.blankIsNone),
      nameColumn_(layout.labelColumn),
      statusColumn_(findStatus(sample, layout)) {
  for (auto column = layout.columns.size(); column-- > 0;) {
    if (isCoderName(layout.columns[column]) && !layout.holdsLabels(column) &&
        !cellsOf(sample, column).empty())
      coderColumn_ = column;
  }
  if (!layout.flagColumns.empty()) surveyColumns(sample, layout, options);
  if (layout.labelColumn && !statusColumn_) findVerdicts(sample, layout, options);
}

// The cells are ticks, or else the names of labels. Numbers are names only in columns that are
// numbered themselves, as label1 and label2 are.
void LabelColumns::surveyColumns(std::span<const Record> sample, FileLayout& layout,
                                 const ReadOptions& options) {
  const auto names = layout.namesOf(layout.flagColumns);
  const bool series = std::ranges::count(names, seriesOf(names[0]), seriesOf) == std::ssize(names);
  std::vector<std::string_view> words;
  std::size_t ticks = 0;
  std::size_t mostZeros = 0;
  for (const auto& row : sample) {
    std::size_t zeros = 0;
    for (const auto column : layout.flagColumns) {
      const auto cell = valueOf(row, column, layout);
      const auto share = shareIn(cell);
      layout.hasShares = layout.hasShares || (share > 0 && share < 1);
      zeros += share == 0 ? 1 : 0;
      ticks += share > 0 ? 1 : 0;
      if (!cell.empty() && !share && (series || !isNumber(cell))) words.push_back(cell);
    }
    mostZeros = std::max(mostZeros, zeros);
  }
  zeroIsAName_ = mostZeros < 2 && std::ranges::all_of(words, isNumber);
  // Beside a column of shares, "$0.5" is a fault to name, and no label.
  if (2 * words.size() > ticks && countDistinct(words) > 1 && (series || !layout.hasShares)) return;
  const auto isKnown = [&](auto& name) {
    return std::ranges::count(options.knownLabels, name) > 0;
  };
  tickLabels_ = std::ranges::any_of(names, isKnown) ? names : labelsInNames(names);
}

// With a row for each text and label, one column names the label and another says if it applies.
// Either may have been taken for the label column. Rows that repeat a text then differ in the
// first.
void LabelColumns::findVerdicts(std::span<const Record> sample, const FileLayout& layout,
                                const ReadOptions& options) {
  const auto label = layout.labelColumn.value();
  const bool labelIsVerdict = holdsFlags(cellsOf(sample, label));
  const bool asked = options.target == kMultiple;
  const auto& known = options.knownLabels;
  if (labelIsVerdict &&
      (known.empty() ? options.target == kSingle : flagValue(known[0]).has_value()))
    return;
  for (std::size_t other = 0; other < layout.columns.size(); ++other) {
    const auto [names, verdicts] =
        labelIsVerdict ? std::pair(other, label) : std::pair(label, other);
    const auto& name = layout.columns[other];
    if (layout.holdsText(other) || isToolsOwnName(name) ||
        holdsFlags(cellsOf(sample, other)) == labelIsVerdict ||
        !looksLikeLabels(cellsOf(sample, names)))
      continue;
    std::map<std::string_view, const Record*> firstRows;
    std::size_t otherNames = 0;
    bool varies = false;
    for (const auto& row : sample) {
      const auto& first =
          *firstRows.try_emplace(cellOf(row, layout.textColumns.back()), &row).first->second;
      otherNames += cellOf(row, names) != cellOf(first, names) ? 1 : 0;
      varies = varies || cellOf(row, verdicts) != cellOf(first, verdicts);
    }
    const bool repeats = varies && 4 * otherNames >= sample.size();
    const bool complete = 10 * (otherNames + firstRows.size()) >=
                          8 * firstRows.size() * countDistinct(cellsOf(sample, names));
    const bool named = labelIsVerdict
                           ? labelName(name) || hasWord(name, {"aspect", "theme", "code", "主题"})
                           : hasWord(name, {"applies", "value", "answer", "present", "relevant",
                                            "verdict", "label", "适用"});
    const bool ofSleuth =
        name == "category_name" && findNameOrNumber(layout.columns, "workspace_id");
    const bool inWords =
        !isNumber(cellsOf(sample, verdicts).front());  // 0 and 1 may be a sentiment
    // A cell that joins several labels is all that its text has, whatever stands beside it.
    const bool joins = !repeats && std::ranges::any_of(cellsOf(sample, names), [](auto cell) {
      return cell.find_first_of(",;|[") != cell.npos;
    });
    if (ofSleuth || (asked && named && !joins) ||
        (repeats && (named ? complete || inWords : complete && (asked || !labelIsVerdict)))) {
      nameColumn_ = names;
      verdictColumn_ = verdicts;
      if (options.target.empty() && !inWords && hasWord(layout.columns[names], {"aspect", "方面"}))
        doubt_ = Message(messages::verdictOrSentiment, layout.file, layout.columns[verdicts]);
      return;
    }
  }
}

LabelCell LabelColumns::read(Record& row, const FileLayout& layout) {
  using Form = LabelCell::Form;
  auto cell = !row.severalLabels.empty() ? LabelCell{Form::List, row.severalLabels}
              : nameColumn_              ? parseLabelCell(valueOf(row, *nameColumn_, layout))
                                         : readColumns(row, layout);
  const auto status = statusColumn_ ? comparisonKey(cellOf(row, *statusColumn_)) : "";
  if (cell.form == Form::Plain && (verdictColumn_ || status == "accept" || status == "reject")) {
    const auto applies =
        verdictColumn_ ? flagValue(cellOf(row, *verdictColumn_)) : status == "accept";
    return applies ? LabelCell{*applies ? Form::Accepted : Form::Rejected, cell.labels}
                   : LabelCell();
  }
  if (status == "model" || dismisses(status)) {
    (status == "model" ? guessed_ : dismissed_).add(row.line);
    return {};
  }
  const bool unseen = row.dismissed || (coderColumn_ && cellOf(row, *coderColumn_).empty());
  if (blankIsNone_ && cell.form == Form::Blank && !unseen && layout.hasLabels())
    cell.form = Form::Flags;
  return cell;
}

LabelCell LabelColumns::readColumns(Record& row, const FileLayout& layout) const {
  LabelCell all;
  for (std::size_t i = 0; i < layout.flagColumns.size(); ++i) {
    const auto column = layout.flagColumns[i];
    const auto cell = valueOf(row, column, layout);
    if (cell.empty()) continue;
    all.form = LabelCell::Form::Flags;
    if (tickLabels_.empty()) {
      if (flagValue(cell) != false || zeroIsAName_) all.labels.emplace_back(cell);
      continue;
    }
    auto share = shareIn(cell);
    if (!share && labelKey(cell) == labelKey(tickLabels_[i])) share = 1;
    if (!share && !row.problem)
      row.problem = Message(messages::rowHasOddFlag, layout.columns[column], excerpt(cell));
    if (share >= cutoff_) all.labels.push_back(tickLabels_[i]);
  }
  return all;
}

void LabelColumns::report(std::vector<Message>& notes, const FileLayout& layout) const {
  if (layout.hasShares) notes.emplace_back(messages::sharesCut, layout.file, cutoff_);
  if (!statusColumn_) return;
  const auto& name = layout.columns[*statusColumn_];
  dismissed_.report(notes, messages::answersDismissed, layout.file, name);
  if (guessed_.rows > 0)
    notes.emplace_back(messages::guessesAreNoLabels, layout.file, name, guessed_.rows);
}

}  // namespace attune
