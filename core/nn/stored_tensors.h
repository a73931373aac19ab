#pragma once

#include "core/io/safetensors.h"
#include "core/nn/torch.h"

namespace attune {

// Neither copies what is on the processor already.
void addTensors(const NamedTensors& tensors, const std::string& prefix, ArrayFile& file);
// Those whose names start with the prefix, named without it.
NamedTensors tensorsIn(const ArrayFile& file, const std::string& prefix);

}  // namespace attune
