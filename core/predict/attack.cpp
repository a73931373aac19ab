#include "core/predict/attack.h"

#include <numeric>

#include "core/nn/compute.h"
#include "core/nn/perturbation.h"
#include "core/predict/fixed_network.h"
#include "core/predict/trained_model.h"

namespace attune {
namespace {

Batch batchOfAll(const TrainedModel& model, std::span<const TokenizedText> texts) {
  std::vector<EncodedText> encoded;
  for (const auto& tokens : texts) encoded.push_back(model.encode(tokens));
  std::vector<std::size_t> indexes(texts.size());
  std::iota(indexes.begin(), indexes.end(), 0);
  return Batch::of(encoded, std::move(indexes), model.network->device());
}

}  // namespace

struct AttackedBatch::Tensors {
  Tensors(const TrainedModel& model, std::span<const TokenizedText> texts, int threads)
      : scope(resolveThreads(threads)),
        network(model.network->network()),
        blend(model.blend),
        networkBlend(model.networkBlend),
        batch(batchOfAll(model, texts)),
        pass(model.network->passOf(batch)),
        embedded(model.network->embed(batch)),
        clean{.classes = model.classes.size(), .target = model.target()} {
    blend.refusesUnfamiliar = false;  // under attack, a text always gets a class
    if (!model.target().isMultiLabel()) blend.thresholds.clear();
    for (std::size_t i = 0; model.linear && i < texts.size(); ++i) {
      std::ranges::copy(model.linear->scores(texts[i]), std::back_inserter(clean.linear));
    }
  }

  ComputeScope scope;
  const Network& network;
  Blend blend;
  const Blend& networkBlend;
  Batch batch;
  Pass pass;
  Tensor embedded;     // [N, D]
  PartScores clean;    // the linear part's alone
  Tensor adversarial;  // [N, D], for ε = 1
  Tensor random;
};

AttackedBatch::AttackedBatch(const Predictor& model, std::span<const TokenizedText> texts,
                             std::span<const LabelSet> labels, bool perToken, Random noise,
                             int threads)
    : tensors_(std::make_unique<Tensors>(*model.model_, texts, threads)) {
  auto& held = *tensors_;
  auto marks = at::zeros({held.batch.packing.texts(), std::ssize(model.classes())}, at::kBool);
  for (std::int64_t place = 0; const auto text : held.batch.indexes) {
    for (const int label : labels[text]) marks[place][label] = true;
    ++place;
  }
  marks = marks.to(held.embedded.device());

  // The log-odds against the labels have the cross-entropy's gradient but for a factor, and that
  // factor is what rounds to zero for a sure answer.
  const auto input = held.embedded.detach().requires_grad_();
  const auto logits = held.network.forward(input, held.pass).logits;
  const auto against = held.network.objective.logOddsAgainst(logits, marks);
  const auto gradient = torch::autograd::grad({against.sum()}, {input})[0];

  const auto scale = perToken ? EpsilonScale::Token : EpsilonScale::Text;
  held.adversarial = perturbation(gradient, held.batch.packing, 1, scale);
  held.random = perturbation(ops::normalNoise(gradient.sizes(), gradient, noise),
                             held.batch.packing, 1, scale);
}

AttackedBatch::~AttackedBatch() = default;

AttackedBatch::Outcomes AttackedBatch::answer(double epsilon, Direction direction) const {
  const at::NoGradGuard noGradient;
  const auto& held = *tensors_;
  const auto& delta = direction == Direction::Adversarial ? held.adversarial : held.random;
  const auto logits = held.network.forward(held.embedded.add(delta, epsilon), held.pass).logits;
  const auto packed = toVector(held.network.objective.scores(logits));
  const auto classes = static_cast<std::size_t>(logits.size(1));
  auto scores = held.clean;
  scores.network.resize(packed.size());
  for (std::size_t place = 0; const auto text : held.batch.indexes) {
    std::copy_n(&packed[place++ * classes], classes, &scores.network[text * classes]);
  }
  return {held.networkBlend.answer(scores), held.blend.answer(scores)};
}

std::vector<float> AttackedBatch::tokenShares() const {
  const auto squares = tensors_->adversarial.square().sum(1);
  return toVector(squares / squares.sum().clamp_min(1e-30));
}

}  // namespace attune
