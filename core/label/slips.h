#pragma once

#include "core/explain/wrong_labels.h"
#include "core/label/suggestions.h"

namespace attune {

// The rows whose labels are likelier wrong than right, the surest first. Checks are left out:
// mending only those that the model disputes would flatter it.
std::vector<SuspectLabel> probablyWrong(const Labelling& labelling, const Suggestions& suggestions);

}  // namespace attune
