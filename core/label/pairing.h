#pragma once

#include <array>
#include <unordered_map>
#include <vector>

#include "core/io/checksum.h"

namespace attune {

template <typename... Parts>
std::uint64_t hashOfParts(const Parts&... parts) {
  const auto number = []<typename Part>(const Part& part) -> std::uint64_t {
    if constexpr (std::is_integral_v<Part>) {
      return part;
    } else {
      return hashOfBytes(part);
    }
  };
  const std::array numbers{number(parts)...};
  return hashOfBytes({reinterpret_cast<const char*>(numbers.data()), sizeof numbers});
}

// Calls join(left, right) for items with equal keys, each at most once, and in their order where a
// key repeats. An item whose key is 0 stays out. Returns the number of pairs.
std::size_t pairUp(auto&& lefts, const auto& keyOfLeft, auto&& rights, const auto& keyOfRight,
                   const auto& join) {
  std::unordered_map<std::uint64_t, std::vector<std::size_t>> waiting;
  for (auto left = lefts.size(); left-- > 0;) {
    if (const std::uint64_t key = keyOfLeft(lefts[left])) waiting[key].push_back(left);
  }
  std::size_t pairs = 0;
  for (auto& right : rights) {
    if (waiting.empty()) break;
    const auto found = waiting.find(keyOfRight(right));
    if (found == waiting.end()) continue;
    join(lefts[found->second.back()], right);
    ++pairs;
    found->second.pop_back();
    if (found->second.empty()) waiting.erase(found);
  }
  return pairs;
}

}  // namespace attune
