#pragma once

#include <cstdint>

namespace attune {

struct TrainedModel;

struct ParameterCount {
  std::int64_t learned = 0;  // of the network, and of a linear model that it is blended with
  std::int64_t frozen = 0;
};

ParameterCount countParameters(const TrainedModel& model);

}  // namespace attune
