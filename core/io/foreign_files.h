#pragma once

#include "core/io/input.h"

namespace attune {

// Throws an InputError that names the kind and the way to convert it, if the bytes are of a binary
// kind that people often have and Attune does not read.
void refuseForeignBytes(Input& bytes);

}  // namespace attune
