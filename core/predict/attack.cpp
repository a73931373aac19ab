#include "core/predict/attack.h"

#include <numeric>

#include "core/encoder/encoder_states.h"
#include "core/models/probe.h"
#include "core/nn/compute.h"
#include "core/nn/perturbation.h"
#include "core/predict/fixed_network.h"
#include "core/predict/trained_model.h"

namespace attune {
namespace {

std::vector<EncodedText> encodeAll(const TrainedModel& model,
                                   std::span<const TokenizedText> texts) {
  std::vector<EncodedText> encoded(texts.size());
  std::ranges::transform(texts, encoded.begin(),
                         [&](auto& tokens) { return model.encode(tokens); });
  return encoded;
}

Batch batchOfAll(const TrainedModel& model, std::span<const EncodedText> texts) {
  std::vector<std::size_t> indexes(texts.size());
  std::iota(indexes.begin(), indexes.end(), 0);
  return Batch::of(texts, std::move(indexes), model.network->device());
}

}  // namespace

struct AttackedBatch::Tensors {
  Tensors(const TrainedModel& model, std::span<const TokenizedText> texts, int threads)
      : scope(resolveThreads(threads)),
        fixed(*model.network),
        network(fixed.network()),
        blend(model.blend),
        networkBlend(model.networkBlend),
        encoded(encodeAll(model, texts)),
        batch(batchOfAll(model, encoded)),
        pass(model.network->passOf(batch)),
        embedded(model.network->embed(batch)),
        clean{.classes = model.classes.size(), .target = model.target()} {
    if (model.probe) clean.probe = model.probe->margins(model.encoder->means(encoded, {}));
    blend.refusesUnfamiliar = false;  // under attack, a text always gets a class
    if (!model.target().isMultiLabel()) blend.thresholds.clear();
    for (std::size_t i = 0; model.linear && i < texts.size(); ++i) {
      std::ranges::copy(model.linear->scores(texts[i]), std::back_inserter(clean.linear));
    }
  }

  ComputeScope scope;
  const FixedNetwork& fixed;
  const Network& network;
  Blend blend;
  const Blend& networkBlend;
  std::vector<EncodedText> encoded;
  Batch batch;
  Pass pass;
  Tensor embedded;     // [N, D]
  PartScores clean;    // the linear model's and the probe's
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
  const auto logits = held.fixed.logitsOf(input, held.pass);
  const auto against = held.network.objective.logOddsAgainst(logits, marks);
  const auto gradient = torch::autograd::grad({against.sum()}, {input})[0];

  const auto scale = perToken ? EpsilonScale::Token : EpsilonScale::Text;
  held.adversarial = held.network.encoder->perturb(gradient, held.pass, 1, scale);
  held.random = held.network.encoder->perturb(ops::normalNoise(gradient.sizes(), gradient, noise),
                                              held.pass, 1, scale);
}

AttackedBatch::~AttackedBatch() = default;

AttackedBatch::Outcomes AttackedBatch::answer(double epsilon, Direction direction) const {
  const at::NoGradGuard noGradient;
  const auto& held = *tensors_;
  const auto& delta = direction == Direction::Adversarial ? held.adversarial : held.random;
  const auto logits = held.fixed.logitsOf(held.embedded.add(delta, epsilon), held.pass);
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
  const auto squares =
      tensors_->network.encoder->sumByToken(tensors_->adversarial.square().sum(1), tensors_->batch);
  return toVector(squares / squares.sum().clamp_min(1e-30));
}

}  // namespace attune
