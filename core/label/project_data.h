#pragma once

#include "core/data/data_spec.h"
#include "core/io/message.h"

namespace attune {

// Replaces each labelling project among the training files by a file of its labels as they stand
// now. That file lies in the project and never changes, so a run stays whole while labelling goes
// on. The checks are never in it: with enough of them, and no other test file, they are the test
// rows. The texts without an answer are the unlabelled ones, unless a file of those is given.
DataSpec withProjectsAsFiles(DataSpec data, const std::function<void(const Message&)>& warn = {});

}  // namespace attune
