#pragma once

#include <stop_token>

#include "core/store/outcome.h"
#include "core/study/study.h"

// A topic study's cell keeps no model, so its folder is no run. It holds a run's record under
// another name, a summary, the topics, the texts' vectors, and an outcome for each probe.
namespace attune {

struct RunObserver;

inline constexpr const char* kTopicRecordFile = "fit.toml";
inline constexpr const char* kTopicVectorsFile = "vectors.csv";

struct FittedTopics {
  std::vector<topics::Topic> topics;
  Measure measure = Measure::Accuracy;  // the setting `score`, whose default depends on the data
  std::size_t trainRows = 0;

  double coherence() const;  // the topics' mean
};

// Returns the first probe's outcome, whose writing ends the cell. The summary has that probe's
// "valid" and any "test", and "majority" for always naming the commonest training class.
Outcome fitTopicCell(const std::filesystem::path& folder, const Study& study, const Cell& cell,
                     const RunObserver& observer, const std::stop_token& stop);

// Throws InputError when they, or the outcome of a probe, are damaged.
FittedTopics readTopics(const std::filesystem::path& folder);

std::filesystem::path folderOfProbe(const std::filesystem::path& folder, std::size_t probe);

}  // namespace attune
