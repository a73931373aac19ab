#pragma once

#include <optional>

#include "core/store/steered.h"
#include "core/store/workspace.h"
#include "core/study/study.h"

// Studies that follow from a model and its settings. Only what concerns the rows or the computer is
// set for the whole study, so a variant of another model gets that model's defaults.
namespace attune {

// The model without and with a perturbation, if it can have one. `data` may name no file.
Study firstStudy(const DataSpec& data, const Settings& given);

// The run as it ended, and then without each part that it has. Empty when it has none to take out.
std::optional<Study> ablationOf(const RunEntry& run);

// The run without and with the changes that are on trial, which then act from the first step.
Study trialOf(const RunEntry& run, const Steering& steering);

// The run at several values of `epsilon` or `lambda`, around its own. Empty when its model lacks
// it.
std::optional<Study> sweepOf(const RunEntry& run, const std::string& key);

// A topic study as lists, which is how `attune-cli topics` and its files give one.
struct TopicExperiment {
  DataSpec data;  // may name no file
  std::vector<std::string> models{"lda", "prodlda", "avbc-head"};
  std::vector<std::string> inputs{"counts"};
  std::vector<std::int64_t> seeds{1};
  topics::Probing probing;
  Settings settings;
  std::map<std::string, Settings> modelSettings;  // by model, over those

  void assign(const Settings& assigned);  // over the settings of every model
  Study study() const;                    // a variant for each model and input
};

// Its data's paths start from `dataFolder`, or without one from the file's own folder. Throws
// InputError.
TopicExperiment readTopicExperiment(const std::filesystem::path& file,
                                    const std::filesystem::path& dataFolder = {});

// The usual topic models, with those of a run's settings that they can take.
Study firstTopicStudy(const DataSpec& data, const Settings& given);

// mr for mr/train.tsv, and reviews for reviews.csv.gz.
std::string nameOfData(const std::filesystem::path& file);

}  // namespace attune
