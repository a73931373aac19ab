#include "core/nn/layout.h"

#include <algorithm>
#include <stdexcept>

namespace attune {

Layout::Layout(std::vector<std::int64_t> textLengths)
    : lengths(std::move(textLengths)), offsets{0} {
  if (lengths.empty() || lengths.back() < 1 || !std::ranges::is_sorted(lengths, std::greater())) {
    throw std::invalid_argument("a layout needs positive lengths, longest first");
  }
  auto remaining = texts();
  for (std::int64_t position = 0; position < lengths.front(); ++position) {
    while (lengths[remaining - 1] <= position) --remaining;
    active.push_back(remaining);
    offsets.push_back(offsets.back() + remaining);
  }
}

}  // namespace attune
