#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/io/progress.h"

namespace attune {

struct PrincipalAxes {
  std::vector<float> mean;
  std::array<std::vector<float>, 2> axes;  // of unit length; zero where the width allows none
  std::array<double, 2> explained{};
};

// vectors [rows, width]
PrincipalAxes principalAxes(std::span<const float> vectors, std::size_t width, int threads,
                            const Progress& progress = {});

}  // namespace attune
