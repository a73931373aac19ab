#include "core/train/verdict.h"

#include <cmath>
#include <numbers>

namespace attune {
namespace {

// The look k may miss with the chance 0.05·(1/√k − 1/√(k+1)), and those sum to 0.05.
double deviationsAt(double look) {
  const double chance = 0.05 * (1 / std::sqrt(look) - 1 / std::sqrt(look + 1));
  double deviations = 2;
  while (std::erfc(deviations / std::numbers::sqrt2) > chance) deviations += 0.01;
  return deviations;
}

}  // namespace

ControlDifference differenceToControl(std::span<const double> ofRun,
                                      std::span<const double> ofControl, std::int64_t look,
                                      double independent) {
  const auto rows = static_cast<double>(ofRun.size());
  double mean = 0;
  double squares = 1;  // as if one more row differed (Agresti and Min, 2005)
  for (std::size_t row = 0; row < ofRun.size(); ++row) {
    mean += (ofRun[row] - ofControl[row]) / rows;
    squares += std::pow(ofRun[row] - ofControl[row], 2);
  }
  // Around 0, as in McNemar's test, so that a few rows that all agree prove nothing.
  const double margin =
      deviationsAt(static_cast<double>(look)) * std::sqrt(squares / independent) / rows;
  return {mean, mean - margin, mean + margin};
}

}  // namespace attune
