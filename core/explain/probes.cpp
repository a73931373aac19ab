#include "core/explain/probes.h"

#include <numeric>

#include "core/nn/compute.h"
#include "core/nn/perturbation.h"
#include "core/predict/fixed_network.h"

namespace attune {
namespace {

Batch batchOfAll(std::span<const EncodedText> texts, at::Device device) {
  std::vector<std::size_t> indexes(texts.size());
  std::iota(indexes.begin(), indexes.end(), 0);
  return Batch::of(texts, std::move(indexes), device);
}

Tensor tensorOf(std::span<const float> values) {
  return at::tensor(at::ArrayRef<float>(values.data(), values.size()));
}

}  // namespace

struct AttackedBatch::Tensors {
  Tensors(const FixedNetwork& fixed, std::span<const EncodedText> texts, int threads)
      : scope(resolveThreads(threads)),
        network(fixed.network()),
        batch(batchOfAll(texts, fixed.device())),
        pass(fixed.passOf(batch)),
        embedded(fixed.embed(batch)) {}

  ComputeScope scope;
  const Network& network;
  Batch batch;
  Pass pass;
  Tensor embedded;     // [N, D]
  Tensor adversarial;  // [N, D], for ε = 1
  Tensor random;
};

AttackedBatch::AttackedBatch(const FixedNetwork& network, std::span<const EncodedText> texts,
                             std::span<const int> labels, bool perToken, Random noise, int threads)
    : tensors_(std::make_unique<Tensors>(network, texts, threads)) {
  auto& held = *tensors_;
  std::vector<std::int64_t> ordered;
  ordered.reserve(held.batch.indexes.size());
  for (const auto text : held.batch.indexes) ordered.push_back(labels[text]);
  const auto targets = at::tensor(ordered).unsqueeze(1).to(network.device());

  // The log-odds against the label have the cross-entropy's gradient but for a factor, and that
  // factor is what rounds to zero for a sure answer.
  const auto input = held.embedded.detach().requires_grad_();
  const auto logits = held.network.read(input, held.pass).logits;
  const auto against =
      logits.scatter(1, targets, -INFINITY).logsumexp(1) - logits.gather(1, targets).squeeze(1);
  const auto gradient = torch::autograd::grad({against.sum()}, {input})[0];

  const auto scale = perToken ? EpsilonScale::Token : EpsilonScale::Text;
  held.adversarial = perturbation(gradient, held.batch.packing, 1, scale);
  held.random = perturbation(ops::normalNoise(gradient.sizes(), gradient, noise),
                             held.batch.packing, 1, scale);
}

AttackedBatch::~AttackedBatch() = default;

std::vector<float> AttackedBatch::score(double epsilon, Direction direction) const {
  const at::NoGradGuard noGradient;
  const auto& held = *tensors_;
  const auto& push = direction == Direction::Adversarial ? held.adversarial : held.random;
  const auto logits = held.network.read(held.embedded.add(push, epsilon), held.pass).logits;
  const auto packed = toVector(logits.log_softmax(1));
  const auto classes = static_cast<std::size_t>(logits.size(1));
  std::vector<float> result(packed.size());
  for (std::size_t place = 0; const auto text : held.batch.indexes) {
    std::copy_n(&packed[place++ * classes], classes, &result[text * classes]);
  }
  return result;
}

std::vector<float> AttackedBatch::tokenShares() const {
  const auto squares = tensors_->adversarial.square().sum(1);
  return toVector(squares / squares.sum().clamp_min(1e-30));
}

std::vector<float> wordsOfTopics(const FixedNetwork& network, std::span<const float> topicVector) {
  const ComputeScope scope(1);
  const at::NoGradGuard noGradient;
  const auto words =
      network.network().wordsOfContext(tensorOf(topicVector).unsqueeze(0).to(network.device()));
  return words.defined() ? toVector(words) : std::vector<float>();
}

// Subspace iteration, since a whole decomposition of wide vectors is slow and cannot be cancelled.
PrincipalAxes principalAxes(std::span<const float> vectors, std::size_t width, int threads,
                            const Progress& progress) {
  constexpr std::int64_t kSubspace = 12;
  constexpr int kRounds = 20;
  const ComputeScope scope(resolveThreads(threads));
  const auto columns = static_cast<std::int64_t>(width);
  auto centred = tensorOf(vectors).view({-1, columns}).nan_to_num_(0, 0, 0);
  const auto mean = centred.mean(0);
  centred -= mean;
  auto basis = ops::normalNoise({columns, std::min(columns, kSubspace)}, centred, Random(1));
  for (int round = 0; round < kRounds; ++round) {
    progress.throwIfCancelled();
    basis = std::get<0>(at::linalg_qr(centred.t().mm(centred.mm(basis))));
  }
  const auto projected = centred.mm(basis).to(at::kDouble);
  const auto [variances, turns] = at::linalg_eigh(projected.t().mm(projected));  // rising
  const auto total = centred.square().sum(at::kDouble).item<double>();

  PrincipalAxes result{.mean = toVector(mean)};
  result.axes.fill(std::vector<float>(width));
  for (std::int64_t i = 0; i < std::min<std::int64_t>(2, columns) && total > 0; ++i) {
    const auto axis = basis.mv(turns.select(1, -1 - i).to(at::kFloat));
    result.axes[i] = toVector(axis * axis[axis.abs().argmax()].sign());  // one sign, always
    result.explained[i] = std::clamp(variances[-1 - i].item<double>() / total, 0.0, 1.0);
  }
  return result;
}

}  // namespace attune
