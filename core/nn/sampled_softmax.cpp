#include "core/nn/sampled_softmax.h"

#include <cmath>
#include <limits>

#include "core/nn/ops.h"

namespace attune {

Tensor zipfShares(std::int64_t words) {
  return (at::arange(1, words + 1, at::kDouble).reciprocal().log1p()) / std::log(words + 1);
}

Tensor fullSoftmaxLoss(const Tensor& states, const Dense& output,
                       const std::vector<std::int64_t>& targets) {
  constexpr std::int64_t kRowsAtOnce = 256;
  const auto stateParts = states.split(kRowsAtOnce);
  const auto targetParts = at::tensor(targets).to(states.device()).split(kRowsAtOnce);
  auto sum = at::zeros({}, states.options());
  for (std::size_t i = 0; i < stateParts.size(); ++i) {
    sum =
        sum + at::cross_entropy_loss(output(stateParts[i]), targetParts[i], {}, at::Reduction::Sum);
  }
  return sum / states.size(0);
}

Tensor sampledSoftmaxLoss(const Tensor& states, const Dense& output,
                          const std::vector<std::int64_t>& targets, std::int64_t candidates,
                          Random random) {
  const auto words = output.weight.size(0);
  if (2 * candidates >= words) return fullSoftmaxLoss(states, output, targets);

  // Column 0 is each row's own target, and the candidates follow.
  std::vector<std::int64_t> drawn{0};
  std::vector<std::int64_t> columns(words);
  double draws = 0;
  for (; std::ssize(drawn) <= candidates; ++draws) {
    const auto rank = static_cast<std::int64_t>(std::pow(words + 1, random.uniform()));
    const auto word = std::clamp<std::int64_t>(rank, 1, words) - 1;
    if (columns[word] != 0) continue;
    columns[word] = std::ssize(drawn);
    drawn.push_back(word);
  }
  const auto chosen = at::tensor(drawn);
  const auto chances = -(draws * (-zipfShares(words).index_select(0, chosen)).log1p()).expm1();

  const auto onDevice = [&](const Tensor& indexes) { return indexes.to(states.device()); };
  const auto rowsOf = [&](const Tensor& indexes) {
    return std::pair(at::embedding(output.weight, onDevice(indexes)),
                     at::embedding(output.bias.unsqueeze(1), onDevice(indexes)).squeeze(1));
  };
  const auto [weights, biases] = rowsOf(chosen);
  const auto [targetWeights, targetBiases] = rowsOf(at::tensor(targets));
  auto logits = ops::linear(states, weights, biases - chances.log().to(states.options()));
  {
    // A target that was also drawn counts once. Its gradient is zero without autograd's help.
    const at::NoGradGuard noGradient;
    std::vector<std::int64_t> twice(targets.size());
    std::ranges::transform(targets, twice.begin(), [&](auto word) { return columns[word]; });
    logits.scatter_(1, onDevice(at::tensor(twice)).unsqueeze(1),
                    -std::numeric_limits<double>::infinity());
  }
  logits.select(1, 0).copy_((states * targetWeights).sum(1) + targetBiases);
  return at::cross_entropy_loss(logits, onDevice(at::zeros({states.size(0)}, at::kLong)));
}

}  // namespace attune
