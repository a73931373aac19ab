#pragma once

#include <span>
#include <string>

#include "core/data/data_spec.h"
#include "core/io/progress.h"
#include "core/settings/settings.h"
#include "core/text/tokenizer.h"

namespace attune {

// The tokenizer that the settings ask for, with its dictionary read. `tokenizer=auto` takes
// characters for Chinese training texts when there is no vector file or dictionary, else words.
Tokenizer chooseTokenizer(const DataSpec& data, const Settings& settings,
                          std::span<const std::string> trainingTexts,
                          const Progress& progress = {});

}  // namespace attune
