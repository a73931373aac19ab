#pragma once

#include "core/nn/random.h"
#include "core/text/vocabulary.h"
#include "core/text/word_vectors.h"

namespace attune {

// Vectors for the vocabulary's training words, by skip-gram with negative sampling. It runs on one
// thread, so that a resumed run finds the same vectors again.
WordVectors trainSkipGram(const Vocabulary& vocabulary, std::span<const EncodedText> texts,
                          std::int64_t width, Random random, const Progress& progress = {});

}  // namespace attune
