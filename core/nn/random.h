#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

namespace attune {

// SplitMix64, keyed by seed, step and purpose. Equal keys give equal numbers on any platform and in
// any order of use, so a run has no generator state to save and nothing else can disturb it.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(mix(seed + kIncrement)) {}

  // An independent generator; this one does not advance.
  Random keyed(std::uint64_t key) const { return Random(mix(state_) ^ key); }
  Random keyed(std::string_view purpose) const;

  std::uint64_t bits() { return mix(state_ += kIncrement); }
  float uniform() { return static_cast<float>(bits() >> 40) * 0x1p-24F; }  // in [0, 1)
  void fillNormal(float* values, std::int64_t count);

  // Each value is 0 with probability `drop`, and 1 / (1 - drop) otherwise.
  void fillDropoutMask(float* values, std::int64_t count, double drop);

  template <typename T>
  void shuffle(std::vector<T>& items) {
    for (auto left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[bits() % left]);
    }
  }

 private:
  static constexpr std::uint64_t kIncrement = 0x9e3779b97f4a7c15;
  static std::uint64_t mix(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
  }

  std::uint64_t state_;
};

}  // namespace attune
