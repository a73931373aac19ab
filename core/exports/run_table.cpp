#include "core/exports/run_table.h"

#include <array>
#include <cmath>

#include "core/io/csv_line.h"
#include "core/predict/metrics.h"

namespace attune {
namespace {

constexpr std::array scoreNames{"valid", "test", "network", "baseline"};

}  // namespace

std::string_view shownState(const RunEntry& run) {
  if (run.problem) return "damaged";
  if (run.inUse) return stateName(RunState::Running);
  return run.crashed() ? "crashed" : stateName(run.summary.state);
}

std::string runsAsCsv(std::span<const RunEntry> runs) {
  std::vector<Settings> settings;
  for (const auto& run : runs) {
    if (!run.problem) settings.push_back(run.finalSettings());
  }
  auto keys = differingSettings(settings);
  std::erase(keys, "model");
  keys.insert(keys.begin(), "model");

  CsvLine header;
  for (const char* name : {"name", "notes", "folder", "created", "state", "data", "steps",
                           "best_epoch", "train_seconds"}) {
    header.text(name);
  }
  for (const std::string name : scoreNames)
    header.text(name + "_accuracy").text(name + "_macro_f1");
  for (const auto& key : keys) header.text(key);
  header.text("changes")
      .text("best_step")
      .text("test_rows")
      .text("test_accuracy_low")
      .text("test_accuracy_high")
      .text("test_majority");

  auto text = std::string(csvByteOrderMark) + header.line();
  for (const auto& run : runs) {
    const auto& train = run.record.data.train;
    CsvLine line;
    line.text(run.name()).text(run.notes.text).text(run.folder.string()).text(run.record.created);
    line.text(shownState(run)).text(train.empty() ? "" : train.front().string());
    line.integer(run.summary.steps).integer(run.summary.bestEpoch).number(run.summary.trainSeconds);
    for (const char* name : scoreNames) {
      const auto score = run.summary.scores.find(name);
      if (score == run.summary.scores.end()) {
        line.blank().blank();
      } else {
        line.number(score->second.accuracy).number(score->second.macroF1);
      }
    }
    const auto final = run.finalSettings();
    for (const auto& key : keys) line.text(run.problem ? "" : formatSetting(final.value(key)));
    line.text(run.changes()).integer(run.summary.bestStep);
    if (const auto test = run.summary.scores.find("test"); test != run.summary.scores.end()) {
      const auto& score = test->second;
      const auto [low, high] = intervalOfShare(score.accuracy, score.independentRows());
      line.integer(score.rows).number(low).number(high).number(score.majority.value_or(NAN));
    } else {
      line.blank().blank().blank().blank();
    }
    text += line.line();
  }
  return text;
}

}  // namespace attune
