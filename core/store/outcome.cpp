#include "core/store/outcome.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/data/splitting/split.h"
#include "core/io/atomic_file.h"
#include "core/io/checksum.h"
#include "core/io/error.h"
#include "core/store/messages.h"
#include "core/store/run_files.h"

namespace attune {
namespace {

constexpr std::int64_t outcomeFormat = 2;

bool areIndexes(std::span<const int> indexes, std::size_t count) {
  return std::ranges::all_of(indexes, [&](std::size_t index) { return index < count; });
}

}  // namespace

// Classes are numbered among all that the run saw, which differ with the training size; so the
// checksum takes their names.
Outcome outcomeOf(const Split& split, std::span<const LabelSet> answers) {
  const auto& test = split.test;
  Outcome outcome{.trainRows = static_cast<std::int64_t>(split.train.size() + split.valid.size()),
                  .classes = split.classes};
  std::string rows;
  LabelSetNumbers numberOf;
  for (std::size_t i = 0; i < test.size(); ++i) {
    auto names = namesOf(test.labelsOf(i), split.classes);
    std::ranges::sort(names);
    for (const auto& name : names) rows += checksumOfBytes(name + '\0' + test.texts[i]);
    if (names.empty()) rows += checksumOfBytes(test.texts[i]);
    outcome.labels.push_back(test.target.isMultiLabel() ? numberOf(test.sets[i]) : test.labels[i]);
    outcome.predicted.push_back(test.target.isMultiLabel() ? numberOf(answers[i])
                                                           : answers[i].front());
  }
  outcome.testChecksum = checksumOfBytes(rows);
  outcome.sets = numberOf.sets();
  return outcome;
}

std::filesystem::path outcomeFileOf(const std::filesystem::path& run) {
  return run / runfiles::outcome;
}

Outcome readOutcome(const std::filesystem::path& run) {
  const auto file = outcomeFileOf(run);
  Outcome outcome;
  try {
    const auto json = nlohmann::json::parse(readSmallFile(file, 256U << 20U));
    const auto format = json.at("format").get<std::int64_t>();
    if (format > outcomeFormat)
      throw InputError(messages::formatTooNew, file, format, outcomeFormat);
    json.at("test_checksum").get_to(outcome.testChecksum);
    json.at("train_rows").get_to(outcome.trainRows);
    json.at("labels").get_to(outcome.labels);
    json.at("predicted").get_to(outcome.predicted);
    if (format > 1) {
      json.at("sets").get_to(outcome.sets);
      json.at("classes").get_to(outcome.classes);
    }
  } catch (const nlohmann::json::exception&) {
    throw InputError(messages::runFileDamaged, file);
  }
  const auto classes = outcome.classes.empty() ? 1'000'000 : outcome.classes.size();
  const auto answers = outcome.sets.empty() ? classes : outcome.sets.size();
  if (outcome.trainRows < 1 || outcome.labels.size() != outcome.predicted.size() ||
      !areIndexes(outcome.labels, answers) || !areIndexes(outcome.predicted, answers) ||
      !std::ranges::all_of(outcome.sets, [&](auto& set) { return areIndexes(set, classes); })) {
    throw InputError(messages::runFileDamaged, file);
  }
  return outcome;
}

void writeOutcome(const std::filesystem::path& run, const Outcome& outcome) {
  const nlohmann::json json{
      {"format", outcomeFormat},         {"test_checksum", outcome.testChecksum},
      {"train_rows", outcome.trainRows}, {"labels", outcome.labels},
      {"predicted", outcome.predicted},  {"sets", outcome.sets},
      {"classes", outcome.classes}};
  writeFileAtomically(outcomeFileOf(run), json.dump() + '\n');
}

}  // namespace attune
