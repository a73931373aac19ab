#pragma once

#include "core/train/training_data.h"

// What is wrong or odd about a run's data, found before any training. A check throws InputError.
namespace attune {

void checkPretrained(const DataSpec& files, const Settings& given);
void checkTextsDiffer(const Corpus& corpus);
void warnOfSizes(const TrainingData& data, bool hasNetwork, const RunObserver& observer);

}  // namespace attune
