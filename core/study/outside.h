#pragma once

#include "core/io/progress.h"
#include "core/store/outcome.h"
#include "core/store/run_record.h"
#include "core/study/study.h"

// Models that were trained elsewhere, and join a study by their predictions.
namespace attune {

// Throws InputError unless the variant's files suit the study's data sets, seeds and folds.
void checkPredictions(const Study& study, const Variant& variant);

// The file for the cell's variant and data set at that seed and fold. Empty when there is none, as
// at any size but the largest.
std::filesystem::path predictionsFor(const Study& study, const Cell& cell, std::int64_t seed,
                                     std::int64_t fold);

// Gives each file that names no data set to the one whose texts it holds. One that is gone stays
// where the folder's `earlier` study had it, if there is one.
void placePredictions(Study& study, const Study* earlier, const Progress& progress);

// Matches the cell's file with its test rows. Throws InputError.
Outcome readOutsideOutcome(const Study& study, const Cell& cell, const Progress& progress);

Score scoresOf(const Verdicts& verdicts);  // as far as answers alone tell

}  // namespace attune
