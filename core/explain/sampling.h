#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/nn/random.h"
#include "core/predict/predictor.h"

// What the analyses share.
namespace attune {

// At most `count` different indexes below `rows`, in random order.
std::vector<std::size_t> sampleRows(std::size_t rows, std::size_t count, Random random);

// Positions from the highest weight down. Ties fall at random, so a flat row ranks as chance does.
std::vector<std::size_t> rankTokens(std::span<const float> weights, Random random);

// A prediction's attention rows, then its attributions.
std::vector<TokenWeights> heatmapRows(const Prediction& prediction);

int largestAt(std::span<const float> values);

class Mean {
 public:
  void add(double value);
  double value() const { return count_ > 0 ? sum_ / count_ : 0; }
  double margin() const;  // half of its 95% interval

 private:
  double count_ = 0;
  double sum_ = 0;
  double squares_ = 0;
};

// Calls take(index, prediction) for each text, and holds only a block of predictions at a time.
void predictEach(const Predictor& model, std::span<const std::string> texts,
                 const PredictOptions& options, const Progress& progress,
                 const std::function<void(std::size_t, const Prediction&)>& take);

}  // namespace attune
