#pragma once

#include "ui/heatmap/heat_drawing.h"
#include "ui/inspect/subject.h"

namespace attune::ui {

inline constexpr std::size_t mostCases = 12;

// For each of the scored rows, its true label, and then each subject's answer, attention and
// attributions. Slow, so call it on a job's thread.
std::vector<HeatBlock> caseStudyOf(const Subjects& subjects, std::span<const std::size_t> rows,
                                   const Progress& progress);

}  // namespace attune::ui
