#pragma once

#include <optional>

#include "core/store/workspace.h"
#include "core/study/study.h"

// Studies that follow from a model and its settings. Only what concerns the rows or the computer is
// set for the whole study, so a variant of another model gets that model's defaults.
namespace attune {

// The model without and with a perturbation, if it can have one. `data` may name no file.
Study firstStudy(const DataSpec& data, const Settings& given);

// The run as it ended, and then without each part that it has. Empty when it has none to take out.
std::optional<Study> ablationOf(const RunEntry& run);

// The run at several values of `epsilon` or `lambda`, around its own. Empty when its model lacks
// it.
std::optional<Study> sweepOf(const RunEntry& run, const std::string& key);

// mr for mr/train.tsv, and reviews for reviews.csv.gz.
std::string nameOfData(const std::filesystem::path& file);

}  // namespace attune
