#pragma once

#include "app/cli/console.h"
#include "core/study/results.h"

namespace attune::cli {

Json studyJson(const StudyResults& results);
Json comparisonsJson(std::span<const Comparison> comparisons);

}  // namespace attune::cli
