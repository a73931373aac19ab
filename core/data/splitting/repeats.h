#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/data/splitting/copies.h"

namespace attune {

struct Repeat {
  std::size_t row = 0;
  std::size_t earlier = 0;  // the first row with that text
};

// Both lists are in the order of the rows.
struct RepeatedRows {
  std::vector<Repeat> duplicates;  // every row that repeats a text
  std::vector<Repeat> conflicts;   // for each text with several labels, the first that differs
};

RepeatedRows findRepeats(std::span<const Fingerprint> texts, std::span<const int> labels);

// The rows whose text is among `others`, each with its first row there.
std::vector<Repeat> findOverlap(std::span<const Fingerprint> texts,
                                std::span<const Fingerprint> others);

}  // namespace attune
