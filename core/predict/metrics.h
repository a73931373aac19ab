#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace attune {

struct ClassMetrics {
  std::string name;
  std::int64_t rows = 0;
  double precision = 0;
  double recall = 0;
  double f1 = 0;
};

struct Metrics {
  std::int64_t rows = 0;
  double accuracy = 0;
  double macroF1 = 0;  // over the classes that occur or are predicted
  double loss = 0;     // mean cross-entropy of the rows whose class the model knows
  std::vector<ClassMetrics> perClass;
  std::vector<std::vector<std::int64_t>> confusion;  // [true class][predicted class]
};

// probabilities [rows, classes that the model knows]; `classes` may name more than those.
Metrics computeMetrics(std::span<const float> probabilities, std::span<const int> labels,
                       std::span<const std::string> classes);

}  // namespace attune
