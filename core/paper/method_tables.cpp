// How a study's models were trained: their settings in words, their sizes, and their times.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/models/catalog.h"
#include "core/paper/parts.h"
#include "core/study/variants.h"

namespace attune::paper {
namespace {

using Words = std::vector<std::string>;

// What readers look for. Any other setting is listed only where the study gives it.
constexpr std::array<std::string_view, 25> kUsualSettings{
    "encoder",      "tuned_layers",      "tuned_share", "embedding_dim",
    "hidden_dim",   "upper_layers",      "topics",      "epochs",
    "patience",     "batch_size",        "optimizer",   "score",
    "perturbation", "epsilon",           "lambda",      "dropout",
    "word_dropout", "embedding_dropout", "tokenizer",   "max_tokens",
    "blend",        "precision",         "clip_norm",   "epsilon_ramp",
    "epsilon_scale"};

void addOnce(Words& words, const std::string& word) {
  if (!word.empty() && std::ranges::count(words, word) == 0) words.push_back(word);
}

// The commonest value alone, and each other one with the models that have it.
std::string valuesByModel(const std::vector<std::pair<std::string, std::string>>& modelsAndValues) {
  std::vector<std::pair<std::string, Words>> groups;
  for (const auto& [model, value] : modelsAndValues) {
    const auto group = std::ranges::find(groups, value, &std::pair<std::string, Words>::first);
    (group != groups.end() ? *group : groups.emplace_back(value, Words())).second.push_back(model);
  }
  std::ranges::stable_sort(groups, std::greater(),
                           [](const auto& group) { return group.second.size(); });
  auto text = groups.front().first;
  for (const auto& [value, models] : std::span(groups).subspan(1))
    text = say(phrase("Paper", "{0}; {1} for {2}"), text, value, listed(models));
  return text;
}

struct TrainedRow {
  std::string title;
  Settings given;
  std::vector<Settings> runs;  // as they took effect
};

using StoredSettings = std::map<std::size_t, Settings>;  // by cell

std::vector<TrainedRow> trainedRows(const StudyResults& results, Rows rows,
                                    const StoredSettings& stored) {
  const auto titles = variantTitles(results.study);
  std::vector<TrainedRow> trained;
  for (const auto& row : rows) {
    const auto cells = trainedCells(results, {&row, 1});
    if (cells.empty()) continue;
    auto& one = trained.emplace_back(
        TrainedRow{titles[row.variant], results.cells[cells.front()].cell.settings});
    for (const auto cell : cells) {
      const auto& settings = stored.at(cell);
      const auto& variant = results.study.variants[row.variant];
      auto& effective = one.runs.emplace_back(effectiveSettings(settings, {}, variant));
      if (!variant.topicModel && modelInfo(settings.text("model")).uses("encoder"))
        effective.set("encoder", settings.value("encoder"));
    }
  }
  return trained;
}

void addSetting(PaperTable& table, const std::string& key, const std::vector<TrainedRow>& trained) {
  const bool usual = key.starts_with("lr.") || std::ranges::count(kUsualSettings, key) > 0;
  const bool given =
      std::ranges::any_of(trained, [&](const auto& row) { return row.given.has(key); });
  if (!(usual || given) || key == "model" || key == "seed" || key == "fold" || key == "edition")
    return;
  std::vector<std::pair<std::string, std::string>> values;
  for (const auto& row : trained) {
    Words own;
    for (const auto& run : row.runs) {
      if (run.has(key)) addOnce(own, valueInWords(key, run.value(key)));
    }
    if (!own.empty()) values.emplace_back(row.title, listed(own));
  }
  if (!values.empty()) table.body.push_back({{settingTitle(key)}, {valuesByModel(values)}});
}

void addCircumstances(PaperTable& table, const StudyResults& results,
                      const StoredSettings& stored) {
  Words seeds;
  Words versions;
  Words computers;
  for (const auto& [index, settings] : stored) {
    const auto& [cell, status] = results.cells[index];
    addOnce(seeds, std::to_string(cell.seed));
    if (status.summary.version.empty()) continue;
    addOnce(versions, "Attune " + status.summary.version);
    addOnce(computers, say(phrase("Paper", "{0}, threads: {1}"), status.summary.computer,
                           settings.integer("threads")) +
                           (settings.text("device") == "cuda" ? ", CUDA" : ""));
  }
  const auto add = [&](const Phrase& title, const Words& values) {
    table.body.push_back(
        {{say(title)}, {values.empty() ? say(phrase("Paper", "not recorded")) : listed(values)}});
  };
  add(phrase("Paper", "Random seeds"), seeds);
  add(phrase("Paper", "Software"), versions);
  add(phrase("Paper", "Hardware"), computers);
}

// Over the runs that tell it. Counts are whole, and other values have a decimal.
template <typename Field>
PaperCell meanOf(const StudyResults& results, const ResultRow& row, Field RunSummary::* field) {
  std::vector<double> values;
  for (const auto cell : row.cells) {
    const auto value = static_cast<double>(results.cells[cell].status.summary.*field);
    if (value > 0) values.push_back(value);
  }
  if (values.empty()) return {kNoValue};
  const double mean = spreadOf(values).mean;
  return {std::integral<Field> ? withThousands(std::llround(mean)) : fmt::format("{:.1f}", mean)};
}

}  // namespace

std::optional<PaperTable> settingsTable(const StudyResults& results, Rows rows) {
  StoredSettings stored;
  for (const auto cell : trainedCells(results, rows))
    stored[cell] = readCellRecord(results.runOf(cell)).value_or(RunRecord()).settings;
  const auto trained = trainedRows(results, rows, stored);
  if (trained.empty()) return {};
  PaperTable table{
      .id = "settings",
      .caption =
          say(phrase("Paper", "Settings on {0}"), results.study.data[rows.front().data].name),
      .header = {{{say(phrase("Paper", "Setting"))}, {say(phrase("Paper", "Value"))}}},
      .notes = {say(phrase(
          "Paper",
          "A setting counts for the models that use it. The others have the program's defaults."))},
      .textColumns = 2,
      .endsInProse = true};
  for (const auto& spec : attune::settingsTable()) addSetting(table, spec.key, trained);
  addCircumstances(table, results, stored);
  return table;
}

std::optional<PaperTable> costTable(const StudyResults& results, Rows rows) {
  const auto titles = variantTitles(results.study);
  PaperTable table{
      .id = "cost",
      .caption = say(phrase("Paper", "Size and time of a run on {0}"),
                     results.study.data[rows.front().data].name),
      .header = {{{say(kModel)},
                  {say(phrase("Paper", "Learned parameters"))},
                  {say(phrase("Paper", "Frozen parameters"))},
                  {say(phrase("Paper", "Epochs"))},
                  {say(phrase("Paper", "Training (s)"))},
                  {say(phrase("Paper", "Whole run (s)"))}}},
      .notes = {
          say(phrase("Paper",
                     "Means over the runs. The whole run includes reading, validation and testing, "
                     "and computing an encoder's states unless an earlier run has cached them."))}};
  for (const auto& row : rows) {
    if (trainedCells(results, {&row, 1}).empty()) continue;
    table.body.push_back({{titles[row.variant]},
                          meanOf(results, row, &RunSummary::parameters),
                          meanOf(results, row, &RunSummary::frozenParameters),
                          meanOf(results, row, &RunSummary::epoch),
                          meanOf(results, row, &RunSummary::trainSeconds),
                          meanOf(results, row, &RunSummary::wallSeconds)});
  }
  if (table.body.empty()) return {};
  return table;
}

}  // namespace attune::paper
