#include "core/nn/embedding.h"

#include <bit>
#include <cmath>

namespace attune {
namespace {

constexpr double kVarianceFloor = 1e-6;

// The mean and scale drift slowly, and measuring them reads every word's row.
constexpr std::int64_t kStepsBetweenMeasures = 64;

// target = weight + decay^steps · (average - weight): the average of a row that stood still.
void catchUp(const float* weight, const float* average, double decay, std::int64_t steps,
             float* target, std::int64_t width) {
  const auto lag = static_cast<float>(std::pow(decay, steps));
  for (std::int64_t i = 0; i < width; ++i) target[i] = weight[i] + lag * (average[i] - weight[i]);
}

}  // namespace

Embedding Embedding::from(const NamedTensors& weights, const Vocabulary& vocabulary,
                          std::int64_t width) {
  return {storedTensor(weights, "embedding.learned", {vocabulary.learnedRows(), width}),
          storedTensor(weights, "embedding.frozen", {vocabulary.frozenRows(), width}),
          storedTensor(weights, "embedding.mean", {width}),
          storedTensor(weights, "embedding.scale", {width})};
}

Tensor Embedding::read(std::span<const TokenRows> tokens, const Tensor& mask) const {
  const auto width = learned.size(1);
  const auto learnedRows = learned.size(0);
  auto result = at::empty({std::ssize(tokens), width}, at::kFloat);
  const float* learnedData = learned.data_ptr<float>();
  const float* frozenData = frozen.data_ptr<float>();
  const float* means = mean.data_ptr<float>();
  const float* scales = scale.data_ptr<float>();
  const float* masks = mask.defined() ? mask.data_ptr<float>() : nullptr;
  auto* resultData = result.data_ptr<float>();
#pragma omp parallel for
  for (std::int64_t n = 0; n < std::ssize(tokens); ++n) {
    const auto [word, bigram] = tokens[n];
    const float* in =
        word < learnedRows ? learnedData + word * width : frozenData + (word - learnedRows) * width;
    float* out = resultData + n * width;
    for (std::int64_t i = 0; i < width; ++i) out[i] = (in[i] - means[i]) * scales[i];
    if (bigram != kNoBigram) kernels::addScaled(learnedData + bigram * width, 1, out, width);
    if (masks == nullptr) continue;
    for (std::int64_t i = 0; i < width; ++i) out[i] *= masks[n * width + i];
  }
  return result;
}

EmbeddingLearner::EmbeddingLearner(Tensor learned, Tensor frozen, std::vector<float> shares,
                                   const OptimizerOptions& options)
    : shares_(std::move(shares)),
      options_(options),
      width_(learned.size(1)),
      square_(at::zeros_like(learned)),
      average_(learned.clone()),
      lastSteps_(at::zeros({learned.size(0)}, at::kLong)),
      places_(learned.size(0), -1) {
  embedding_ = {std::move(learned), std::move(frozen), at::empty({width_}), at::empty({width_})};
  measure(embedding_);
}

void EmbeddingLearner::measure(Embedding& embedding) const {
  std::vector<double> sums(width_);
  std::vector<double> squares(width_);
  const float* values = embedding.learned.data_ptr<float>();
  for (const double share : shares_) {
    for (std::int64_t i = 0; i < width_; ++i) {
      const double weighted = share * values[i];
      sums[i] += weighted;
      squares[i] += weighted * values[i];
    }
    values += width_;
  }
  for (std::int64_t i = 0; i < width_; ++i) {
    const double variance = std::max(squares[i] - sums[i] * sums[i], 0.0);
    embedding.mean.data_ptr<float>()[i] = static_cast<float>(sums[i]);
    embedding.scale.data_ptr<float>()[i] =
        static_cast<float>(1 / std::sqrt(variance + kVarianceFloor));
  }
}

float* EmbeddingLearner::gradientRow(std::int32_t row) {
  if (places_[row] < 0) {
    places_[row] = static_cast<std::int32_t>(touched_.size());
    touched_.push_back(row);
    gradients_.resize(gradients_.size() + width_);
  }
  return &gradients_[places_[row] * width_];
}

void EmbeddingLearner::addGradient(std::span<const TokenRows> tokens, const Tensor& mask,
                                   const Tensor& gradient) {
  const auto masked = (mask.defined() ? gradient.cpu() * mask : gradient.cpu()).contiguous();
  const float* scales = embedding_.scale.data_ptr<float>();
  const float* in = masked.data_ptr<float>();
  for (const auto [word, bigram] : tokens) {
    if (word < std::ssize(places_)) {
      float* out = gradientRow(word);
      for (std::int64_t i = 0; i < width_; ++i) out[i] += in[i] * scales[i];
    }
    if (bigram != kNoBigram) kernels::addScaled(in, 1, gradientRow(bigram), width_);
    in += width_;
  }
}

bool EmbeddingLearner::gradientIsFinite() const {
  return std::isfinite(kernels::dot(gradients_.data(), gradients_.data(), std::ssize(gradients_)));
}

// Rows have no momentum. Adam's would spread one gradient over the next dozens of steps, and so
// touch rows outside the batch; here the row takes the whole move at once.
void EmbeddingLearner::step(double rate) {
  const auto count = ++*count_.data_ptr<std::int64_t>();
  if (rate > 0) {
    const auto everyStep = updateFor(options_, rate, count, false);
    auto* lastSteps = lastSteps_.data_ptr<std::int64_t>();
    auto* weights = embedding_.learned.data_ptr<float>();
    auto* squares = square_.data_ptr<float>();
    auto* averages = average_.data_ptr<float>();
#pragma omp parallel for
    for (std::int64_t place = 0; place < std::ssize(touched_); ++place) {
      const auto row = touched_[place];
      const auto at = row * width_;
      const auto missed = count - 1 - std::exchange(lastSteps[row], count);
      catchUp(weights + at, averages + at, options_.averageDecay, missed, averages + at, width_);
      auto update = everyStep;
      update.squareDecay = static_cast<float>(std::pow(everyStep.squareDecay, missed + 1));
      kernels::update(update, &gradients_[place * width_], nullptr, squares + at, weights + at,
                      averages + at, width_);
    }
    // Early on, the vectors grow quickly.
    const bool early = count < kStepsBetweenMeasures && std::has_single_bit<std::uint64_t>(count);
    if (early || count % kStepsBetweenMeasures == 0) measure(embedding_);
  }
  dropGradients();
}

void EmbeddingLearner::dropGradients() {
  for (const auto row : touched_) places_[row] = -1;
  touched_.clear();
  gradients_.clear();
}

void EmbeddingLearner::restart(const NamedTensors& weights) {
  embedding_.learned.copy_(weights.at("embedding.learned"));
  average_.copy_(embedding_.learned);
  square_.zero_();
  lastSteps_.zero_();
  count_.zero_();
  measure(embedding_);
}

void EmbeddingLearner::collectAverages(NamedTensors& tensors) const {
  Embedding averaged{at::empty_like(average_), embedding_.frozen, at::empty({width_}),
                     at::empty({width_})};
  const auto count = count_.item<std::int64_t>();
  const auto* lastSteps = lastSteps_.data_ptr<std::int64_t>();
  const float* weights = embedding_.learned.data_ptr<float>();
  const float* averages = average_.data_ptr<float>();
  auto* target = averaged.learned.data_ptr<float>();
#pragma omp parallel for
  for (std::int64_t row = 0; row < std::ssize(places_); ++row) {
    const auto at = row * width_;
    catchUp(weights + at, averages + at, options_.averageDecay, count - lastSteps[row], target + at,
            width_);
  }
  measure(averaged);
  tensors["embedding.learned"] = averaged.learned;
  tensors["embedding.frozen"] = averaged.frozen;
  tensors["embedding.mean"] = averaged.mean;
  tensors["embedding.scale"] = averaged.scale;
}

void EmbeddingLearner::collectState(NamedTensors& tensors) const {
  tensors["weight/embedding.learned"] = embedding_.learned;
  tensors["weight/embedding.mean"] = embedding_.mean;
  tensors["weight/embedding.scale"] = embedding_.scale;
  tensors["square/embedding.learned"] = square_;
  tensors["average/embedding.learned"] = average_;
  tensors["last_step/embedding.learned"] = lastSteps_;
  tensors["count/lr.embedding"] = count_;
}

}  // namespace attune
