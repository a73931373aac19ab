#include "core/store/outcome.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/io/atomic_file.h"
#include "core/io/error.h"
#include "core/store/messages.h"
#include "core/store/run_files.h"

namespace attune {
namespace {

constexpr std::int64_t outcomeFormat = 1;

bool isClassIndex(int index) {
  return index >= 0 && index < 1'000'000;
}

}  // namespace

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
  } catch (const nlohmann::json::exception&) {
    throw InputError(messages::runFileDamaged, file);
  }
  if (outcome.trainRows < 1 || outcome.labels.size() != outcome.predicted.size() ||
      !std::ranges::all_of(outcome.labels, isClassIndex) ||
      !std::ranges::all_of(outcome.predicted, isClassIndex)) {
    throw InputError(messages::runFileDamaged, file);
  }
  return outcome;
}

void writeOutcome(const std::filesystem::path& run, const Outcome& outcome) {
  const nlohmann::json json{{"format", outcomeFormat},
                            {"test_checksum", outcome.testChecksum},
                            {"train_rows", outcome.trainRows},
                            {"labels", outcome.labels},
                            {"predicted", outcome.predicted}};
  writeFileAtomically(outcomeFileOf(run), json.dump() + '\n');
}

}  // namespace attune
