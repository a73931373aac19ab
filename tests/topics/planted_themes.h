#pragma once

#include "core/nn/random.h"
#include "core/settings/settings.h"

namespace attune::test {

// Each text draws on one of three themes, of ten words each, that all start with its letter. Its
// label is the theme, or else a last word that has nothing to do with the theme.
inline std::string plantedTexts(int rows, bool labelIsTheme = true, std::uint64_t seed = 1) {
  Random random(seed);
  std::string file = "label\ttext\n";
  for (int row = 0; row < rows; ++row) {
    const std::string theme(1, "xyz"[row % 3]);
    const std::string mood = row % 2 == 0 ? "glad" : "sad";
    file += (labelIsTheme ? theme : mood) + '\t';
    for (int word = 0; word < 12; ++word) file += theme + "abcdefghij"[random.bits() % 10] + ' ';
    file += (labelIsTheme ? "" : mood) + '\n';
  }
  return file;
}

inline Settings tinyTopicSettings() {
  return {
      {"topics", 3},          {"epochs", 2},          {"batch_size", 30},  {"topic_hidden_dim", 16},
      {"embedding_dim", 4},   {"hidden_dim", 4},      {"test_share", 0.2}, {"average", 0},
      {"lr.inference", 0.01}, {"lr.generator", 0.02}, {"lr.critic", 0.01}, {"precision", "fp32"},
      {"threads", 1}};
}

}  // namespace attune::test
