#pragma once

#include <cstdint>
#include <vector>

namespace attune {

// Where the N real tokens of B texts lie in an [N, width] array. There is no padding: the array
// holds every text's first token, then every second token, and so on. Texts are ordered longest
// first, so those that reach position t are always the first active[t].
struct Layout {
  // Lengths are at least 1, and never rise.
  explicit Layout(std::vector<std::int64_t> textLengths);

  std::int64_t texts() const { return std::ssize(lengths); }
  std::int64_t longest() const { return std::ssize(active); }
  std::int64_t tokens() const { return offsets.back(); }
  std::int64_t row(std::int64_t text, std::int64_t position) const {
    return offsets[position] + text;
  }

  std::vector<std::int64_t> lengths;  // [B]
  std::vector<std::int64_t> active;   // [T]
  std::vector<std::int64_t> offsets;  // [T + 1]
};

// Which tokens of a batch have the same input, as a word's occurrences do without dropout.
struct Repeats {
  std::vector<std::int64_t> firsts;  // the row of each distinct input's first token
  std::vector<std::int64_t> kinds;   // [N]: into `firsts`
};

}  // namespace attune
