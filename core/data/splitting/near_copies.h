#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/io/progress.h"

namespace attune {

struct NearCopy {
  std::size_t first = 0;  // indexes into the texts
  std::size_t second = 0;
  int words = 0;  // that were added, dropped or replaced: 1 or 2
};

// Pairs of texts that differ in one word, if the longer has four, or in two, if it has seven. Two
// characters of Chinese count as a word. The time is linear in the texts, so among very many that
// all look alike, not every pair is listed.
std::vector<NearCopy> findNearCopies(std::span<const std::string_view> texts,
                                     const Progress& progress = {});

// For each of `texts`, whether it differs from one of `others` in at most so many words, by the
// same rule. With 0 words, none does.
std::vector<bool> hasNearCopyAmong(std::span<const std::string_view> texts,
                                   std::span<const std::string_view> others, int words,
                                   const Progress& progress = {});

}  // namespace attune
