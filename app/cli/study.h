#pragma once

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/study/results.h"

// What the commands `study`, `topics` and `tables` share.
namespace attune::cli {

// The options, followed by --jobs, Slurm's, and --json.
std::vector<Option> withRunningFlags(std::vector<Option> options);

// Runs the study as those flags say, and prints its results. Throws when a run did not finish.
void runAndReport(const Study& study, const std::filesystem::path& out, const Arguments& arguments);

Json studyJson(const StudyResults& results);  // a topic study has keys of its own
Json comparisonsJson(const Study& study, std::span<const Comparison> comparisons);

}  // namespace attune::cli
