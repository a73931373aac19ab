#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "core/io/progress.h"
#include "core/nn/random.h"
#include "core/text/vocabulary.h"

// All that the analyses need of tensors, so that one file includes LibTorch.
namespace attune {

class FixedNetwork;

// Some texts under attack, in one batch. Use it on the thread that made it.
class AttackedBatch {
 public:
  enum class Direction { Adversarial, Random };

  // The adversarial direction lowers each text's `labels` class fastest.
  AttackedBatch(const FixedNetwork& network, std::span<const EncodedText> texts,
                std::span<const int> labels, bool perToken, Random noise, int threads);
  ~AttackedBatch();
  AttackedBatch(const AttackedBatch&) = delete;
  AttackedBatch& operator=(const AttackedBatch&) = delete;

  // Log-probabilities [texts, classes]
  std::vector<float> score(double epsilon, Direction direction = Direction::Adversarial) const;

  // For a batch of one text: each token's share of the adversarial direction's squared norm.
  std::vector<float> tokenShares() const;

 private:
  struct Tensors;
  std::unique_ptr<Tensors> tensors_;
};

// The generator's log-probability of each word, by its row in the vocabulary.
std::vector<float> wordsOfTopics(const FixedNetwork& network, std::span<const float> topicVector);

struct PrincipalAxes {
  std::vector<float> mean;
  std::array<std::vector<float>, 2> axes;  // of unit length; zero where the width allows none
  std::array<double, 2> explained{};
};

// vectors [rows, width]
PrincipalAxes principalAxes(std::span<const float> vectors, std::size_t width, int threads,
                            const Progress& progress = {});

}  // namespace attune
