#pragma once

#include "core/models/registry.h"

namespace attune {

// Li, Zhang and Pan's model; the same without the perturbation; and that in one direction.
ModelEntry adversarialAttentionBiLstmEntry();
ModelEntry attentionBiLstmEntry();
ModelEntry attentionLstmEntry();

}  // namespace attune
