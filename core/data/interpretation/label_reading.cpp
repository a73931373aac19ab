#include "core/data/interpretation/label_reading.h"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/data/readers/records.h"
#include "core/io/error.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

using Form = LabelCell::Form;
using Marks = std::vector<std::string_view>;
using Pieces = std::vector<std::string_view>;  // of one cell, and views into it

constexpr std::string_view kJoiningMarks[] = {"|",  "┋",  "｜", ",",  ";",  "#", "/", "，",
                                              "、", "；", "／", "\n", "\t", "+", "&"};

// Hardly any class has such a mark in its name.
bool isBar(std::string_view mark) {
  return mark == "|" || mark == "┋" || mark == "｜";
}

bool meansNoLabel(std::string_view label) {
  constexpr std::string_view kWords[] = {kNoLabel, "none", "noneofthese", "noneoftheabove",
                                         "-",      "无",   "無",          "以上都不是"};
  return std::ranges::count(kWords, labelKey(label)) > 0;
}

// Marks within brackets belong to the label: "Other (bus, taxi)".
Pieces cutAt(std::string_view cell, const Marks& marks) {
  Pieces pieces;
  std::size_t start = 0;
  for (std::size_t at = 0; at <= cell.size(); ++at) {
    const auto rest = cell.substr(at);
    if (rest.starts_with('(') || rest.starts_with("（")) {
      const auto close = std::min(rest.find(')'), rest.find("）"));
      at += close == std::string::npos ? 0 : close;
      continue;
    }
    const auto mark = std::ranges::find_if(marks, [&](auto one) { return rest.starts_with(one); });
    if (mark == marks.end() && !rest.empty()) continue;
    if (const auto piece = trim(cell.substr(start, at - start)); !piece.empty())
      pieces.push_back(piece);
    if (mark != marks.end()) at += mark->size() - 1;
    start = at + 1;
  }
  return pieces;
}

// Cuts the cells at some marks, except within a known label, and between pieces that only ever
// stand together, as in "Food, drink".
class CellCutter {
 public:
  CellCutter(std::span<const WrittenLabels> written, Marks marks, const ReadOptions& options)
      : marks_(std::move(marks)), keepsPairs_(options.labelSeparator.empty()) {
    for (const auto& label : options.knownLabels) known_.insert(labelKey(label));
    for (const auto& [cell, first, rows] : written) {
      if (cell.form != Form::Plain) {
        for (const auto& label : cell.labels) known_.insert(labelKey(label));
        continue;
      }
      std::string before;
      for (const auto piece : cutAt(cell.labels.front(), marks_)) {
        auto key = labelKey(piece);
        rowsOf_[key] += rows;
        if (!before.empty()) rowsOf_[before + '\0' + key] += rows;
        before = std::move(key);
      }
    }
  }

  bool knows(const std::string& key) const { return known_.contains(key); }

  Pieces operator()(std::string_view cell) const {
    constexpr std::size_t kMostPiecesOfALabel = 6;
    const auto pieces = cutAt(cell, marks_);
    Pieces labels;
    for (std::size_t first = 0, last = 0; first < pieces.size(); first = ++last) {
      const auto upTo = [&](std::size_t end) {
        return std::string_view(pieces[first].begin(), pieces[end].end());
      };
      for (auto end = first + 1; end < std::min(pieces.size(), first + kMostPiecesOfALabel);
           ++end) {
        if (knows(labelKey(upTo(end))) ||
            (last + 1 == end && neverPart(labelKey(pieces[last]), labelKey(pieces[end])))) {
          last = end;
        }
      }
      labels.push_back(upTo(last));
    }
    return labels;
  }

 private:
  bool neverPart(const std::string& first, const std::string& second) const {
    const auto together = rowsOf_.at(first + '\0' + second);
    return keepsPairs_ && together > 1 && together == rowsOf_.at(first) &&
           together == rowsOf_.at(second) && !knows(first) && !knows(second);
  }

  Marks marks_;
  bool keepsPairs_;
  std::set<std::string> known_;
  std::unordered_map<std::string, std::size_t> rowsOf_;  // a piece, or two neighbours
};

// How far the cells that have a mark look like joined labels, in rows.
struct MarkEvidence {
  std::size_t marked = 0;
  std::size_t cells = 0;     // different ones among the likely rows
  std::size_t possible = 0;  // one of the pieces is a label by itself elsewhere
  std::size_t likely = 0;    // and all of them occur in other cells
  std::size_t plain = 0;     // all of them are labels by themselves
  std::size_t free = 0;      // all of them stand alone, or in any place
  const WrittenLabels* example = nullptr;

  bool joins() const { return likely > 0 && 2 * likely >= marked; }
};

// 2,5 may be a half star, and N/A is one word.
bool mayJoin(std::string_view cell) {
  const auto key = labelKey(cell);
  return !labelNumber(key) && key != "n/a" && !(key.size() == 3 && key.ends_with(",5"));
}

// The pieces of "Sports/Tennis" occur in no other cell, and those of "price#good" keep their
// places.
MarkEvidence weighMark(std::span<const WrittenLabels> written, std::string_view mark,
                       const ReadOptions& options) {
  struct Use {
    std::size_t cells = 0;
    bool alone = false;
    bool leads = false;
    bool follows = false;
  };
  const CellCutter cut(written, {mark}, options);
  std::unordered_map<std::string, Use> uses;
  std::vector<std::pair<const WrittenLabels*, std::vector<std::string>>> marked;
  for (const auto& one : written) {
    if (one.cell.form != Form::Plain) continue;
    std::vector<std::string> keys;
    const auto pieces = cut(one.cell.labels.front());
    for (const auto piece : pieces) {
      auto& use = uses[keys.emplace_back(labelKey(piece))];
      ++use.cells;
      use.alone = use.alone || pieces.size() == 1 || cut.knows(keys.back());
      (keys.size() == 1 ? use.leads : use.follows) = true;
    }
    if (keys.size() > 1 && mayJoin(one.cell.labels.front())) marked.emplace_back(&one, keys);
  }
  const auto isAlone = [&](const std::string& key) { return uses[key].alone; };
  const auto isFree = [&](const std::string& key) {
    return isAlone(key) || (uses[key].leads && uses[key].follows && !labelNumber(key));
  };
  const auto recurs = [&](const std::string& key) { return isAlone(key) || uses[key].cells > 1; };
  MarkEvidence evidence;
  for (const auto& [one, keys] : marked) {
    evidence.marked += one->rows;
    if (std::ranges::none_of(keys, isFree)) continue;
    evidence.possible += one->rows;
    if (!isBar(mark) && !std::ranges::all_of(keys, recurs)) continue;
    evidence.likely += one->rows;
    ++evidence.cells;
    if (std::ranges::all_of(keys, isAlone)) evidence.plain += one->rows;
    if (std::ranges::all_of(keys, isFree)) evidence.free += one->rows;
    if (evidence.example == nullptr) evidence.example = one;
  }
  return evidence;
}

// Among lists without quotes, [anger] is a list too.
std::vector<WrittenLabels> withListsOfOne(std::vector<WrittenLabels> cells) {
  const bool listed = std::ranges::any_of(
      cells, [](auto& one) { return one.cell.form == Form::List && one.cell.labels.size() > 1; });
  for (auto& [cell, first, rows] : cells) {
    if (!listed || cell.form != Form::Plain) continue;
    const std::string_view text = cell.labels.front();
    if ((text.starts_with('[') && text.ends_with(']')) ||
        (text.starts_with('{') && text.ends_with('}')))
      cell = {Form::List, {std::string(trim(text.substr(1, text.size() - 2)))}};
  }
  return cells;
}

// Cells such as [0, 1, 0] or 0,1,0 are 0/1 columns in one, whose labels are their places. Without
// brackets they may be classes, and 1,0 a number.
std::vector<WrittenLabels> withVectorsAsFlags(std::span<const WrittenLabels> written,
                                              const ReadOptions& options) {
  std::vector cells(written.begin(), written.end());
  const auto& known = options.knownLabels;
  std::set<std::size_t> lengths;
  for (auto& [cell, first, rows] : cells) {
    if (cell.form == Form::Blank || cell.form == Form::Flags) continue;
    const auto flags = flagsIn(cell);
    const bool mayBeAClass =
        cell.form == Form::Plain && (std::ranges::count(known, cell.labels[0]) > 0 ||
                                     (options.target == kSingle && known.empty()) ||
                                     (flags.size() < 3 && options.target != kMultiple));
    lengths.insert(flags.size());
    if (flags.size() < 2 || lengths.size() > 1 || mayBeAClass)
      return {written.begin(), written.end()};
    cell = {Form::Flags};
    for (std::size_t place = 0; place < flags.size(); ++place) {
      if (flags[place]) cell.labels.push_back(std::to_string(place + 1));
    }
  }
  return cells;
}

class LabelReader {
 public:
  LabelReader(std::span<const WrittenLabels> written, const ReadOptions& options,
              std::span<const FileLayout> files)
      : written_(withListsOfOne(withVectorsAsFlags(written, options))),
        options_(options),
        files_(files) {}

  LabelReading read() const {
    const bool listed = std::ranges::any_of(written_, [](const WrittenLabels& one) {
      return one.cell.labels.size() > 1 ||
             (one.cell.form == Form::Flags && one.cell.labels.empty());
    });
    if (options_.target == kSingle && options_.blankIsNone)
      throw InputError(messages::blankNeedsSeveral);
    if (options_.target == kSingle) return asSingle();
    if (!options_.labelSeparator.empty()) return asSeveral({options_.labelSeparator});
    const bool sure = listed || options_.target == kMultiple || options_.blankIsNone;
    auto marks = chooseMarks(sure);
    return sure || !marks.empty() ? asSeveral(std::move(marks)) : asSingle();
  }

 private:
  Marks chooseMarks(bool surelySeveral) const {
    Marks joining;
    Marks possible;
    std::size_t joined = 0;
    std::size_t doubtful = 0;
    bool mayBeAName = true;  // as "Food & Drink" is, beside "Food" and "Drink"
    std::pair<const WrittenLabels*, std::string_view> example;
    for (const auto mark : kJoiningMarks) {
      const auto has = [&](const WrittenLabels& one) {
        return one.cell.form == Form::Plain && one.cell.labels[0].find(mark) != std::string::npos;
      };
      if (std::ranges::none_of(written_, has)) continue;
      const auto evidence = weighMark(written_, mark, options_);
      if (evidence.joins()) joining.push_back(mark);
      if (evidence.joins() && (evidence.cells > 1 || mark.find_first_of("&/+") != 0))
        mayBeAName = false;
      if (evidence.possible > 0 || mark == ";") possible.push_back(mark);  // Attune's own mark
      (evidence.joins() ? joined : doubtful) += evidence.joins() ? evidence.likely : evidence.plain;
      if (example.first == nullptr && joined + doubtful > 0) example = {evidence.example, mark};
    }
    // Many a class has a space in its name, as "very good" has beside "good".
    if (example.first == nullptr && joining.empty()) {
      const auto spaces = weighMark(written_, " ", options_);
      if (options_.target == kMultiple && 2 * spaces.free > spaces.marked) return {" "};
      if (spaces.cells > 1 && 2 * spaces.plain > spaces.marked) {
        example = {spaces.example, " "};
        doubtful = spaces.plain;
        if (surelySeveral) return {" "};
      }
    }
    if (surelySeveral) return joining.empty() && options_.target == kMultiple ? possible : joining;
    if (example.first == nullptr || (!areFew(joined) && !mayBeAName)) return joining;
    const auto& [cell, first, rows] = *example.first;
    throw InputError(messages::oneLabelOrSeveral, files_[first.file].file, first.line,
                     excerpt(cell.labels.front()), joined + doubtful);
  }

  bool areFew(std::size_t joined) const {
    std::size_t rows = 0;
    for (const auto& one : written_) rows += one.cell.form == Form::Blank ? 0 : one.rows;
    return joined < 3 || (joined < 50 && 20 * joined < rows);
  }

  LabelReading asSingle() const {
    LabelReading reading;
    for (const auto& [cell, first, rows] : written_) {
      if (cell.labels.size() > 1) {
        throw InputError(messages::multiLabel, files_[first.file].file, first.line,
                         quotedList(cell.labels));
      }
      reading.labels.push_back(cell.labels.empty() ? std::nullopt : std::optional(cell.labels));
    }
    return reading;
  }

  LabelReading asSeveral(Marks marks) const {
    const CellCutter cut(written_, std::move(marks), options_);
    LabelReading reading{Target(true)};
    for (const auto& [cell, first, rows] : written_) {
      auto& labels = reading.labels.emplace_back();
      if (cell.form == Form::Blank) continue;
      labels = cell.labels;
      if (cell.form == Form::Plain) {
        const auto pieces = cut(cell.labels.front());
        labels->assign(pieces.begin(), pieces.end());
      }
      std::erase_if(*labels, meansNoLabel);
    }
    return reading;
  }

  std::vector<WrittenLabels> written_;
  const ReadOptions& options_;
  std::span<const FileLayout> files_;
};

}  // namespace

LabelReading readLabels(std::span<const WrittenLabels> written, const ReadOptions& options,
                        std::span<const FileLayout> files) {
  return LabelReader(written, options, files).read();
}

}  // namespace attune
