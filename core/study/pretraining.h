#pragma once

#include "core/run/run.h"
#include "core/study/study.h"

namespace attune {

// The model file of the language model that the cell's variant asks for. The first cell to need it
// trains it, while the others wait: all seeds and searched settings share one. Throws Cancelled.
std::filesystem::path pretrainFor(const std::filesystem::path& studyFolder, const Study& study,
                                  const Cell& cell, int threads, Controls& controls,
                                  const RunObserver& observer);

// The steps that all of the study's language models have taken so far.
std::int64_t pretrainingSteps(const std::filesystem::path& studyFolder);

}  // namespace attune
