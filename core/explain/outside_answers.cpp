#include "core/explain/outside_answers.h"

#include <algorithm>
#include <deque>
#include <numeric>
#include <set>
#include <unordered_map>

#include "core/data/interpretation/table.h"
#include "core/explain/messages.h"
#include "core/io/csv_line.h"
#include "core/io/error.h"
#include "core/output/output_file.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// A CSV export of Attune puts an apostrophe before what a spreadsheet would take for a formula.
std::string_view withoutGuard(std::string_view cell) {
  return cell.starts_with('\'') && looksLikeFormula(cell.substr(1)) ? cell.substr(1) : cell;
}

// Scripts and spreadsheets change line ends and trim spaces.
std::string matchingKey(std::string_view text) {
  std::string key(withoutGuard(text));
  std::erase_if(key, [](char byte) { return static_cast<unsigned char>(byte) <= ' '; });
  return std::string(trim(key));
}

Dataset readPredictionRows(const std::filesystem::path& file, const Examples& rows,
                           std::span<const std::string> classes) {
  ReadOptions options{.textColumns = {"text"},
                      .labelColumn = "predicted_label",
                      .header = true,
                      .target = rows.target.name(),
                      .knownLabels = {classes.begin(), classes.end()}};
  Dataset data;
  try {
    const auto columns = Table(file, {.header = true}, Purpose::Preview).layout().columns;
    if (!findNameOrNumber(columns, options.labelColumn) && findNameOrNumber(columns, "predicted"))
      options.labelColumn = "predicted";  // as Attune's own export names it
    data = readDataset({&file, 1}, options);
  } catch (const InputError& error) {
    throw InputError(messages::outsideUnreadable, error.message());
  }
  for (auto& name : data.classes) {
    if (std::ranges::count(classes, name) == 0) name = std::string(withoutGuard(name));
  }
  for (auto& text : data.unlabelled) {  // among several labels, a blank says that none applies
    if (!rows.target.isMultiLabel())
      throw InputError(messages::outsideLabelBlank, file, excerpt(text));
    data.rows.texts.push_back(std::move(text));
    data.rows.sets.emplace_back();
    data.rows.origins.emplace_back();
  }
  return data;
}

std::string namedRows(const Examples& rows, std::span<const std::size_t> indexes) {
  constexpr std::size_t kMostNamed = 5;
  std::string text;
  for (const auto row : indexes.first(std::min(indexes.size(), kMostNamed))) {
    text += "\n  " + Message(messages::outsideRow, rows.fileOf(row).filename(), rows.lineOf(row),
                             excerpt(rows.texts[row]))
                         .text();
  }
  return indexes.size() > kMostNamed ? text + "\n  …" : text;
}

void refuseUnmatched(const std::filesystem::path& file, const Examples& rows,
                     std::span<const std::size_t> missing, const Examples& given,
                     std::span<const std::size_t> surplus) {
  const Message lacks(messages::outsideRowsMissing, file, missing.size(), rows.size(),
                      namedRows(rows, missing));
  const Message exceeds(messages::outsideRowsSurplus, file, surplus.size(),
                        namedRows(given, surplus));
  if (!missing.empty() && !surplus.empty())
    throw InputError(messages::outsideRowsBoth, lacks, exceeds);
  if (!missing.empty()) throw InputError(lacks);
  if (!surplus.empty()) throw InputError(exceeds);
}

}  // namespace

bool isPredictionsFile(const std::filesystem::path& file) {
  static const std::set<std::string> endings{".csv",  ".tsv", ".txt", ".json", ".jsonl",
                                             ".xlsx", ".xls", ".ods", ".gz"};
  return endings.contains(endingOf(file)) && !std::filesystem::is_directory(file);
}

std::vector<LabelSet> readOutsideAnswers(const std::filesystem::path& file, const Examples& rows,
                                         std::span<const std::string> classes) {
  std::vector<std::string> names(classes.begin(), classes.end());
  const auto given = relabel(readPredictionRows(file, rows, classes), names);

  std::vector<std::size_t> order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t row) { return rows.origins[row]; });
  std::unordered_map<std::string, std::deque<std::size_t>> waiting;
  for (const auto row : order) waiting[matchingKey(rows.texts[row])].push_back(row);

  std::vector<LabelSet> answers(rows.size());
  std::vector<bool> answered(rows.size());
  std::vector<std::size_t> surplus;
  for (std::size_t row = 0; row < given.size(); ++row) {
    const auto labels = given.labelsOf(row);
    if (!labels.empty() && labels.back() >= std::ssize(classes)) {
      throw InputError(messages::outsideLabelUnknown, file, given.lineOf(row), names[labels.back()],
                       quotedList({classes.begin(), classes.end()}));
    }
    auto& places = waiting[matchingKey(given.texts[row])];
    if (places.empty()) {
      surplus.push_back(row);
      continue;
    }
    answers[places.front()] = labels;
    answered[places.front()] = true;
    places.pop_front();
  }
  std::erase_if(order, [&](std::size_t row) { return answered[row]; });
  refuseUnmatched(file, rows, order, given, surplus);
  return answers;
}

std::size_t countAnswered(const std::filesystem::path& file, const Examples& rows) {
  std::set<std::string> keys;
  try {
    Table table(file, {.textColumns = {"text"}, .header = true}, Purpose::Texts);
    for (Record row; table.next(row);) keys.insert(matchingKey(table.textOf(row)));
  } catch (const InputError& error) {
    throw InputError(messages::outsideUnreadable, error.message());
  }
  return std::ranges::count_if(rows.texts,
                               [&](const auto& text) { return keys.contains(matchingKey(text)); });
}

}  // namespace attune
