#pragma once

#include <cstdint>
#include <vector>

#include "core/settings/settings.h"

namespace attune {

// The tokens of a text that a network reads: the first `head` and the last `tail`.
struct TokenWindow {
  std::size_t head = SIZE_MAX;
  std::size_t tail = 0;

  static TokenWindow from(const Settings& settings) {
    const auto most = static_cast<std::size_t>(settings.integer("max_tokens"));
    const std::size_t tail = settings.text("long_texts") == "ends" ? most / 2 : 0;
    return {most - tail, tail};
  }

  // How many of a text's `length` tokens are left out. They follow the head.
  std::size_t cut(std::size_t length) const {
    return length > head + tail ? length - head - tail : 0;
  }

  // The place in the text of the token that is read as the `index`th.
  std::size_t position(std::size_t index, std::size_t length) const {
    return index < head ? index : index + cut(length);
  }

  // Those of a text's tokens, or of their marks, that are read.
  template <typename Items>
  auto of(const Items& items) const {
    std::vector<typename Items::value_type> read(items.size() - cut(items.size()));
    for (std::size_t i = 0; i < read.size(); ++i) read[i] = items[position(i, items.size())];
    return read;
  }
};

}  // namespace attune
