#pragma once

#include "core/text/vocabulary.h"

namespace attune {

// The words that these texts of the corpus have far more often than its others, the most telling
// first. Function words are never among them.
std::vector<std::string> tellingWords(const Corpus& corpus, std::span<const std::size_t> texts);

}  // namespace attune
