#include "core/exports/run_table.h"

#include <array>

#include "core/io/csv_line.h"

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
    if (!run.problem) settings.push_back(run.record.settings);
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

  auto text = std::string(csvByteOrderMark) + header.line();
  for (const auto& run : runs) {
    const auto& train = run.record.data.train;
    CsvLine line;
    line.text(run.name()).text(run.label.notes).text(run.folder.string()).text(run.record.created);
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
    for (const auto& key : keys) {
      line.text(run.problem ? "" : formatSetting(run.record.settings.value(key)));
    }
    text += line.line();
  }
  return text;
}

}  // namespace attune
