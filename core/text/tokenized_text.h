#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/text/token_window.h"

namespace attune {

// A text's tokens. For a pretrained encoder, it also has the text as it was written, with only the
// masks applied, and each token's place in that.
struct TokenizedText : std::vector<std::string> {
  using vector::vector;

  struct Span {
    std::size_t begin = 0;  // in bytes
    std::size_t end = 0;
  };
  std::string written;
  std::vector<Span> spans;  // one for each token, or none

  // Without the tokens at those places, which leave the written text too.
  TokenizedText without(const std::function<bool(std::size_t place)>& isRemoved) const;
  TokenizedText within(TokenWindow window) const;

  // The encoder of a model of Attune 0.2 reads the tokens, joined again by a guess at the spaces.
  TokenizedText rejoined() const;
};

}  // namespace attune
