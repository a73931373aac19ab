#pragma once

#include "core/label/features.h"
#include "core/label/labelling.h"

namespace attune {

// What the classes' names and descriptions say of every text, with the help of the texts but of no
// label: margins [texts, classes], about as large as a ridge's. Empty where they say nothing.
std::vector<float> marginsFromNames(const Labelling& labelling, const TextFeatures& features);

}  // namespace attune
