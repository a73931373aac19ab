#pragma once

#include "core/label/features.h"
#include "core/label/project_rows.h"

namespace attune {

struct TextGroup {
  std::vector<std::size_t> texts;  // the most typical first
  std::vector<std::string> words;  // that it has far more often than the other texts
  std::size_t rows = 0;            // with the texts' copies
  std::string newIn;  // the title of the file that brought it, if no earlier rows are like it
};

// Each text is in one group of texts on a theme. The new groups come first, and then the largest.
std::vector<TextGroup> groupTexts(const TextFeatures& features, const ProjectRows& rows,
                                  std::uint64_t seed, const Progress& progress = {});

// Only the new ones.
std::vector<TextGroup> findNewGroups(const TextFeatures& features, const ProjectRows& rows,
                                     const Progress& progress = {});

// The texts `among`, or else all, by falling cosine similarity to the mean of `examples`.
std::vector<std::size_t> rankBySimilarity(const TextFeatures& features,
                                          std::span<const std::size_t> examples,
                                          std::span<const std::size_t> among = {});

}  // namespace attune
