#include "core/models/avb_topics.h"

#include <cmath>

namespace attune {
namespace {

constexpr const char* kInference = "lr.inference";
constexpr const char* kGenerator = "lr.generator";
constexpr const char* kCritic = "lr.critic";
constexpr std::int64_t kNoiseWidth = 4;

}  // namespace

std::vector<std::string> AvbTopics::settingKeys() {
  return {"lambda",           "lambda_on",   "topics",     "topic_words",
          "topic_hidden_dim", "topic_input", "topic_head", "critic_loss",
          "spectral_norm",    kInference,    kGenerator,   kCritic};
}

// Column 0 of x belongs to the unknown word, and is never read.
AvbTopics::AvbTopics(const NetworkConfig& config)
    : objective_(*config.objective),
      words_(std::min(config.words, config.settings.integer("topic_words") + 1)),
      topics_(config.settings.integer("topics")),
      width_(config.settings.integer("topic_hidden_dim")),
      input_(config.settings.text("topic_input")),
      logistic_(config.settings.text("critic_loss") == "logistic"),
      inferenceWords_(config.parameters.declare("inference.words", {words_, width_},
                                                1 / std::sqrt(words_), kInference)),
      inferenceNoise_(config.parameters, "inference.noise", kNoiseWidth, width_, kInference),
      inferenceHidden_(config.parameters, "inference.hidden", width_, width_, kInference),
      inferenceOutput_(config.parameters, "inference.output", width_, topics_, kInference),
      generatorHidden_(config.parameters, "generator.hidden", topics_, width_, kGenerator),
      generatorOutput_(config.parameters, "generator.output", width_, words_, kGenerator),
      criticInput_(config.parameters.declare("critic.input.weight", {words_ + topics_, width_},
                                             1 / std::sqrt(words_ + topics_), kCritic)),
      criticInputBias_(config.parameters.declare("critic.input.bias", {width_}, 0, kCritic)),
      criticHidden_(config.parameters, "critic.hidden", width_, width_, kCritic),
      criticOutput_(config.parameters, "critic.output", width_, 1, kCritic) {
  auto& parameters = config.parameters;
  if (inferenceNoise_.weight.requires_grad()) {
    // The noise and the words are inputs of one layer, and start at the same small size.
    inferenceNoise_.weight.detach().mul_(std::sqrt(1.0 * kNoiseWidth / words_));
  }
  if (input_ == "tfidf") {
    const auto fresh =
        config.idf.empty() ? Tensor() : at::tensor(at::ArrayRef<float>(config.idf.data(), words_));
    idf_ = parameters.declare("topics.rarity", {words_}, 0, "", fresh);
  }
  if (config.settings.flag("topic_head")) {
    head_.emplace(parameters, "inference.head", topics_, config.classes, kInference);
  }
  if (config.settings.flag("spectral_norm")) {
    norms_ = {{parameters, "critic.input", criticInput_},
              {parameters, "critic.hidden", criticHidden_.weight},
              {parameters, "critic.output", criticOutput_.weight}};
  }
}

AvbTopics::Bag AvbTopics::bagOf(const Batch& batch) const {
  auto words = at::empty({std::ssize(batch.tokens)}, at::kLong);
  std::ranges::transform(batch.tokens, words.data_ptr<std::int64_t>(),
                         [&](TokenRows token) { return token.word < words_ ? token.word : 0; });
  words = words.to(inferenceWords_.device());
  const auto present = (words > 0).to(inferenceWords_.scalar_type());
  if (input_ == "counts") return {words, present, present};
  const auto weights = input_ == "tfidf" ? present * idf_.index_select(0, words) : present;
  const auto totals = batch.packing.pad(weights, 0).sum(1).clamp_min(1e-6);
  return {words, present, weights / totals.index_select(0, batch.packing.owners())};
}

Tensor AvbTopics::infer(const Batch& batch, const std::optional<Random>& noise) const {
  const auto bag = bagOf(batch);
  auto first =
      ops::weightedSum(at::embedding(inferenceWords_, bag.words), bag.weights, batch.packing);
  const std::array shape{batch.packing.texts(), kNoiseWidth};
  first = first + inferenceNoise_(noise ? ops::normalNoise(shape, first, noise->keyed("inference"))
                                        : at::zeros(shape, first.options()));
  return inferenceOutput_(inferenceHidden_(first.relu()).relu());
}

Tensor AvbTopics::generate(const Tensor& topics) const {
  return generatorOutput_(generatorHidden_(topics).relu()).log_softmax(1);
}

void AvbTopics::advanceSpectralNorms() {
  for (auto& norm : norms_) norm.advance();
}

AvbTopics::Critic AvbTopics::criticFor(const Bag& bag, const Packing& packing) const {
  // Dividing the sum spares a pass over the whole first matrix.
  auto fromWords = ops::weightedSum(at::embedding(criticInput_, bag.words), bag.weights, packing);
  auto topicWeight = criticInput_.narrow(0, words_, topics_).t();
  auto hiddenWeight = criticHidden_.weight;
  auto outputWeight = criticOutput_.weight;
  if (!norms_.empty()) {
    const auto inputNorm = norms_[0].value();
    fromWords = fromWords / inputNorm;
    topicWeight = topicWeight / inputNorm;
    hiddenWeight = hiddenWeight / norms_[1].value();
    outputWeight = outputWeight / norms_[2].value();
  }
  return {fromWords + criticInputBias_, topicWeight,  hiddenWeight,
          criticHidden_.bias,           outputWeight, criticOutput_.bias};
}

Tensor AvbTopics::Critic::operator()(const Tensor& topics) const {
  const auto first = (fromWords + ops::linear(topics, topicWeight)).relu();
  const auto second = ops::linear(first, hiddenWeight, hiddenBias).relu();
  return ops::linear(second, outputWeight, outputBias).squeeze(1);
}

AvbTopics::Critic AvbTopics::Critic::constant() const {
  return {fromWords.detach(),  topicWeight.detach(),  hiddenWeight.detach(),
          hiddenBias.detach(), outputWeight.detach(), outputBias.detach()};
}

Tensor AvbTopics::reconstructionLoss(const Tensor& topics, const Bag& bag,
                                     const Packing& packing) const {
  const auto logWords = generate(topics);
  const auto ofTokens =
      at::embedding(logWords.view({-1, 1}), packing.owners() * words_ + bag.words);
  return -(ofTokens.squeeze(1) * bag.present).sum() / packing.texts();
}

Tensor AvbTopics::labelLoss(const Tensor& topics, const ContextStep& step) const {
  auto loss = head_ ? objective_.loss((*head_)(topics), step.labels, {}) : Tensor();
  if (!step.classifierGradient.defined()) return loss;
  // Its gradient on z is the classifier's, without a second pass through the classifier.
  const auto throughClassifier = (step.classifierGradient * topics).sum();
  return loss.defined() ? loss + throughClassifier : throughClassifier;
}

// λ makes the labels pull on z as hard as the words and the critic do. A critic that cannot tell
// z from the prior needs longer steps, and one that always can needs shorter ones.
ContextAdvice AvbTopics::advise(const ContextStep& step) const {
  constexpr double kLabelsOverWords = 1;
  constexpr double kMostLrScale = 3;
  const auto& packing = step.batch.packing;
  const auto bag = bagOf(step.batch);
  const auto topics = step.context.detach().requires_grad_();
  const auto pull = [&](const Tensor& loss) {
    return torch::autograd::grad({loss}, {topics})[0].norm().item<double>();
  };
  const auto critic = criticFor(bag, packing).constant();
  const auto onInferred = critic(topics);
  const auto onPrior = critic(ops::normalNoise(topics.sizes(), topics, step.noise.keyed("prior")));
  const auto wins = (onInferred > onPrior).to(at::kFloat).mean().item<double>();

  ContextAdvice advice{.lrScale = {{kCritic, std::pow(kMostLrScale, std::min(3 - 4 * wins, 1.0))}}};
  if (const auto labels = labelLoss(topics, step);
      labels.defined() && step.settings.flag("lambda_on")) {
    advice.lambda = kLabelsOverWords *
                    pull(onInferred.mean() + reconstructionLoss(topics, bag, packing)) /
                    pull(labels);
  }
  return advice;
}

std::vector<ContextLoss> AvbTopics::losses(const ContextStep& step) const {
  const auto& packing = step.batch.packing;
  const auto& topics = step.context;
  const auto bag = bagOf(step.batch);

  // The one term that two sub-models share: it moves the generator and the inference network.
  const auto reconstruction = reconstructionLoss(topics, bag, packing);

  const auto critic = criticFor(bag, packing);
  const auto onInferred = critic(topics.detach());
  const auto onPrior = critic(ops::normalNoise(topics.sizes(), topics, step.noise.keyed("prior")));
  const auto criticLoss = logistic_ ? (at::softplus(-onInferred) + at::softplus(onPrior)).mean()
                                    : (onPrior - onInferred).mean();

  auto inference = critic.constant()(topics).mean();
  const double lambda = step.settings.flag("lambda_on") ? step.settings.real("lambda") : 0;
  if (const auto labels = lambda > 0 ? labelLoss(topics, step) : Tensor(); labels.defined()) {
    inference = inference + lambda * labels;
  }
  return {{"reconstruction", kGenerator, reconstruction},
          {"critic", kCritic, criticLoss},
          {"", kInference, inference}};
}

}  // namespace attune
