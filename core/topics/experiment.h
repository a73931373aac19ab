#pragma once

#include "core/data/data_spec.h"
#include "core/settings/settings.h"

namespace attune::topics {

inline constexpr std::int64_t kMostSeeds = 100;

// Every model is fitted on every input with every seed, and each fit is scored by every probe.
struct Experiment {
  DataSpec data;
  std::vector<std::string> models{"lda", "prodlda", "avbc-head"};
  std::vector<std::string> inputs{"counts"};
  std::vector<std::string> probes{"svm", "knn", "tree"};
  std::vector<std::int64_t> seeds{1};
  std::string scoreOn = "test";  // or "valid", which also serves when there are no test rows
  std::size_t topWords = 10;     // to list; coherence always takes 10

  Settings settings;                              // only the given ones
  std::map<std::string, Settings> modelSettings;  // by model, over those

  // Lays these over the settings of every model.
  void assign(const Settings& assigned);
};

std::vector<std::int64_t> firstSeeds(std::int64_t count);  // from 1

// A run's settings or a preset's, without the keys that an experiment's lists decide.
Settings withoutListedKeys(Settings settings);

// Whether a setting changes any of the experiment's results.
bool hasEffect(const Experiment& experiment, std::string_view key);

// Throws InputError for what cannot be run. It reads no data.
void check(const Experiment& experiment);

// Its data's paths start from `dataFolder`, or without one from the file's own folder. Throws
// InputError, which names the line.
Experiment readExperimentFile(const std::filesystem::path& file,
                              const std::filesystem::path& dataFolder = {});

}  // namespace attune::topics
