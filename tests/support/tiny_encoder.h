#pragma once

#include <filesystem>
#include <string>

#include "tests/support/environment.h"
#include "tests/support/files.h"

namespace attune::test {

struct TinyEncoderOptions {
  std::string family = "bert";  // or distilbert, or xlm-roberta
  std::string prefix;           // of the arrays' names
  bool oldNames = false;        // LayerNorm.gamma and beta
  unsigned seed = 1;
  int innerWidth = 48;
};

inline constexpr int kTinyEncoderWidth = 32;
inline constexpr int kTinyEncoderPositions = 40;

// Writes a folder as the Hub has it, with four layers of random weights. The vocabulary has the
// keywords of keywordReviews, and letters for the rest. Every family gets the same weights.
std::filesystem::path writeTinyEncoder(const std::filesystem::path& folder,
                                       const TinyEncoderOptions& options = {});

// Points the caches into the folder, and the Hub to a name that is no host. Uses no proxy.
Environment ownCaches(const TempFolder& folder);

}  // namespace attune::test
