#pragma once

#include "core/models/registry.h"

namespace attune {

// AVBC's recurrent rivals. They differ in how a BiLSTM's states become one sentence vector.
ModelEntry biLstmEntry();
ModelEntry maxPooledBiLstmEntry();
ModelEntry selfAttentiveBiLstmEntry();
ModelEntry textCnnEntry();
ModelEntry cnnLstmEntry();
ModelEntry wordMeanEntry();
ModelEntry meanPooledEntry();

}  // namespace attune
