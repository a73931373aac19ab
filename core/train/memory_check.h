#pragma once

#include "core/io/memory.h"
#include "core/train/training_data.h"

namespace attune {

// Throws InputError when a network of these settings clearly cannot fit in so many bytes.
void checkMemory(const TrainingData& data, double available = availableMemory());

}  // namespace attune
