#pragma once

#include "core/label/features.h"

namespace attune {

struct TextGroup {
  std::vector<std::size_t> texts;  // the most typical first
  std::vector<std::string> words;  // that it has far more often than the other texts
  std::size_t rows = 0;            // with the texts' copies
};

// Groups of texts that are alike, by k-means on their vectors. The largest comes first. `copies`
// counts each text's rows.
std::vector<TextGroup> groupTexts(const TextFeatures& features, std::span<const std::size_t> copies,
                                  std::uint64_t seed, const Progress& progress = {});

// Every text, by falling cosine similarity to the mean of `examples`.
std::vector<std::size_t> rankBySimilarity(const TextFeatures& features,
                                          std::span<const std::size_t> examples);

}  // namespace attune
