#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace attune {

struct GramCount {
  std::int64_t gram;  // a hash, and later an index into the sorted hashes
  float count;
};

// A text's tokens and pairs of tokens, ordered by hash. With `charNgrams`, also the characters and
// pairs of characters of Chinese words, and each run of four characters in other words.
// The hashes are stored in model files, so they must never change.
std::vector<GramCount> countGrams(std::span<const std::string> tokens, bool charNgrams);

// The gram that is this token.
std::int64_t gramOf(std::string_view token);

}  // namespace attune
