#include "core/train/learner.h"

#include <cmath>

#include "core/models/pretrained_encoder.h"
#include "core/nn/compute.h"
#include "core/train/balance.h"
#include "core/train/first_weights.h"

namespace attune {
namespace {

// A dropped word takes both of its bigrams with it.
std::vector<TokenRows> dropWords(const Batch& batch, double drop, Random random) {
  auto tokens = batch.tokens;
  const auto& packing = batch.packing;
  for (std::int64_t text = 0; text < packing.texts(); ++text) {
    for (std::int64_t position = 0; position < packing.lengths[text]; ++position) {
      if (random.uniform() >= drop) continue;
      tokens[packing.row(text, position)] = {};
      if (position + 1 < packing.lengths[text]) {
        tokens[packing.row(text, position + 1)].bigram = kNoBigram;
      }
    }
  }
  return tokens;
}

// The steps with them are spread evenly, from the first on.
bool skipsTunedLayers(std::int64_t stepsDone, const Settings& settings) {
  const auto tunedUpTo = [&](std::int64_t steps) {
    return std::ceil(static_cast<double>(steps) * settings.real("tuned_share"));
  };
  return affects(settings, "tuned_share") && tunedUpTo(stepsDone + 1) == tunedUpTo(stepsDone);
}

}  // namespace

BatchOrder batchOrderOf(const TrainingData& data) {
  return {data.train, data.settings.integer("batch_size"),
          Random(data.settings.integer("seed")).keyed("order")};
}

EpsilonScale epsilonScaleOf(const Settings& settings) {
  return settings.text("epsilon_scale") == "token" ? EpsilonScale::Token : EpsilonScale::Text;
}

Tensor randomDirection(const Tensor& embedded, const Random& noise) {
  return ops::normalNoise(embedded.sizes(), embedded, noise.keyed("direction"));
}

// One round of power iteration on the divergence's Hessian.
VirtualDirection virtualDirection(const Network& network, const Tensor& embedded, const Pass& pass,
                                  const Tensor& cleanLogits) {
  constexpr double kProbeLength = 0.1;
  const ComputeScope exact(ComputeScope::threads(), Precision::Fp32);
  const auto scores = [&] {
    const at::NoGradGuard noGradient;
    return network.objective.scores(cleanLogits.defined() ? cleanLogits.detach()
                                                          : network.forward(embedded, pass).logits);
  }();
  const auto probe =
      network.encoder
          ->perturb(randomDirection(embedded, *pass.noise), pass, kProbeLength, EpsilonScale::Text)
          .requires_grad_();
  const auto change =
      network.objective.divergence(scores, network.forward(embedded + probe, pass).logits);
  return {scores, torch::autograd::grad({change}, {probe})[0]};
}

// A batch as the network reads it in every pass of one step.
struct Learner::Input {
  Batch batch;
  Random noise;
  std::vector<TokenRows> tokens;  // after word dropout
  Tensor mask;                    // of embedding dropout
  Tensor computed;                // with the graph of any tuned layers
  Tensor embedded;                // the same as a leaf, which gathers the gradients of all passes
  Tensor context;                 // with its graph
  Tensor contextLeaf;             // so that the classifier's loss stops here

  Pass pass() const { return {batch.packing, contextLeaf, noise, nullptr, &batch}; }
};

Learner::Learner(const TrainingData& data, at::Device device)
    : data_(data),
      device_(device),
      random_(data.settings.integer("seed")),
      order_(batchOrderOf(data)),
      unlabelledOrder_(data.unlabelled, data.settings.integer("batch_size"),
                       random_.keyed("unlabelled order")),
      parameters_(random_.keyed("weights"), at::TensorOptions(device).dtype(at::kFloat)),
      network_(modelEntry(data.settings)
                   .create({parameters_, data.settings, data.classes(),
                            std::ssize(data.vocabulary->words()), wordIdf(data), nullptr,
                            &data.objective(), data.encoder.get(), data.train, &data.split.train,
                            [&] { return firstEmbedding(data, random_.keyed("embedding")); },
                            data.families})) {
  if (data.settings.text("class_weights") == "balanced") {
    classWeights_ = data.objective().balancingWeights(data.split.train, data.classes()).to(device);
  }
  if (data.pretrained) takePretrainedLstm(data, parameters_);
  optimizers_.emplace(parameters_, data.settings);
}

Learner::Input Learner::prepare(std::span<const EncodedText> texts,
                                const std::vector<std::size_t>& indexes, const Random& noise,
                                InputUse use) const {
  Input input{Batch::of(texts, indexes, device_), noise};
  input.batch.skipsTunedLayers = use == InputUse::Frozen;
  input.tokens = dropWords(input.batch, data_.settings.real("word_dropout"), noise.keyed("words"));
  if (const double drop = data_.settings.real("embedding_dropout"); drop > 0) {
    input.mask = ops::dropoutMask(std::ssize(input.tokens), network_->encoder->inputWidth(), drop,
                                  noise.keyed("embedding"));
  }
  {
    const at::AutoGradMode withGraph(use == InputUse::Tuned);
    input.computed = network_->encoder->embedDropped(input.batch, input.tokens, input.mask);
  }
  input.embedded = input.computed.detach();
  input.context = network_->head->context(input.batch, noise);
  if (input.context.defined()) input.contextLeaf = input.context.detach().requires_grad_();
  return input;
}

void Learner::passGradientDown(const Input& input) {
  const auto& gradient = input.embedded.grad();
  if (!gradient.defined()) return;
  inputLearner().addGradient(input.tokens, input.mask, gradient);
  if (input.computed.requires_grad()) input.computed.backward(gradient);
}

// `cleanLogits` may be undefined; in a lower precision than fp32 they are too coarse to use.
Tensor Learner::virtualLoss(const Input& input, const Tensor& cleanLogits, double epsilon) const {
  const auto pass = input.pass();
  const bool reusable = ComputeScope::precision() == Precision::Fp32;
  const auto [scores, direction] =
      virtualDirection(*network_, input.embedded.detach(), pass, reusable ? cleanLogits : Tensor());
  const auto delta =
      network_->encoder->perturb(direction, pass, epsilon, epsilonScaleOf(data_.settings));
  return network_->objective.divergence(scores,
                                        network_->forward(input.embedded + delta, pass).logits);
}

// From the clean pass's gradient. Several steps together may go 2.5 times as far as ε (Madry et
// al., 2018).
Tensor Learner::adversarialDelta(const Input& input, const Tensor& labels, double epsilon) const {
  const auto pass = input.pass();
  const auto scaled = [&](const Tensor& direction, double length) {
    return network_->encoder->perturb(direction, pass, length, epsilonScaleOf(data_.settings));
  };
  const auto steps = data_.settings.integer("perturbation_steps");
  const double stride = epsilon * std::min(1.0, 2.5 / static_cast<double>(steps));
  auto delta = scaled(input.embedded.grad(), stride);
  for (std::int64_t step = 1; step < steps; ++step) {
    const auto point = (input.embedded.detach() + delta).requires_grad_();
    const auto loss =
        network_->objective.loss(network_->forward(point, pass).logits, labels, classWeights_);
    delta += scaled(torch::autograd::grad({loss}, {point})[0], stride);
    const auto atEpsilon = scaled(delta, epsilon);  // each text's part is a multiple of delta's
    delta = at::where(atEpsilon.abs() < delta.abs(), atEpsilon, delta);
  }
  return delta;
}

void Learner::learnFromUnlabelled(std::int64_t stepsDone, const Random& noise, double epsilon,
                                  InputUse use) {
  const auto input =
      prepare(data_.unlabelled, unlabelledOrder_.at(stepsDone), noise.keyed("unlabelled"), use);
  input.embedded.requires_grad_(use == InputUse::Tuned);
  (network_->head->passWeight() * virtualLoss(input, {}, epsilon)).backward();
  passGradientDown(input);
}

StepOutcome Learner::step(std::int64_t stepsDone, const Settings& settings, double epsilon) {
  const auto noise = random_.keyed("step").keyed(stepsDone);
  const auto& kind = settings.text("perturbation");
  const auto use = skipsTunedLayers(stepsDone, settings)      ? InputUse::Frozen
                   : network_->encoder->inputLearns(settings) ? InputUse::Tuned
                                                              : InputUse::Read;
  const bool tunesInput = use == InputUse::Tuned;
  const auto& objective = network_->objective;
  network_->head->beginStep();
  const auto input = prepare(data_.train, order_.at(stepsDone), noise, use);
  const auto pass = input.pass();
  const auto labels =
      objective.labelsOf(data_.split.train, input.batch.indexes, data_.classes()).to(device_);
  const auto& embedded = input.embedded;
  embedded.requires_grad_(tunesInput || (epsilon > 0 && kind == "adversarial"));

  // Each backward pass frees its graph before the next one is built.
  std::vector<ContextLoss> terms;
  const auto learn = [&](const char* key, const Tensor& loss) {
    (loss * (epsilon > 0 ? network_->head->passWeight() : 1)).backward();
    terms.push_back({key, kClassifierRate, loss.detach()});
  };
  const auto output = network_->forward(embedded, pass);
  const auto& logits = output.logits;
  const auto labelled = std::ranges::count_if(
      input.batch.indexes, [&](auto index) { return index < data_.split.train.size(); });
  if (labelled > 0) learn("clean", objective.loss(logits, labels, classWeights_));
  if (const auto words = network_->head->wordLoss(output, input.batch, noise)) {
    words->mean.backward();
    terms.push_back({kPerplexity, kClassifierRate, words->mean.detach().exp()});
  }
  if (epsilon > 0 && kind == "virtual") {
    learn("adversarial", virtualLoss(input, logits, epsilon));
    if (!data_.unlabelled.empty()) learnFromUnlabelled(stepsDone, noise, epsilon, use);
  } else if (epsilon > 0) {
    const auto delta = kind == "adversarial"
                           ? adversarialDelta(input, labels, epsilon)
                           : network_->encoder->perturb(randomDirection(embedded, noise), pass,
                                                        epsilon, epsilonScaleOf(settings));
    const auto perturbed = (tunesInput ? embedded : embedded.detach()) + delta;
    learn("adversarial",
          objective.loss(network_->forward(perturbed, pass).logits, labels, classWeights_));
  }
  if (tunesInput) passGradientDown(input);

  std::optional<Balance> balance;
  ContextAdvice advice;
  if (Balance::actsAt(stepsDone, settings)) {
    balance.emplace(parameters_, inputLearner().embedding(), input.tokens,
                    data_.pretrained || !data_.vectors.words.empty());
  }
  if (input.context.defined()) {
    const ContextStep step{input.batch, labels, input.context, input.contextLeaf.grad(),
                           settings,    noise};
    if (balance) advice = network_->head->advise(step);
    Tensor sum;
    for (auto& term : network_->head->contextLosses(step)) {
      sum = sum.defined() ? sum + term.value : term.value;
      terms.push_back(std::move(term));
    }
    sum.backward();
  }

  StepOutcome outcome{.texts = input.batch.indexes.size()};
  if (labelled > 0) {
    outcome.values["accuracy"] = objective.isRight(logits, labels).sum().item<double>() / labelled;
  }
  finishStep(stepsDone, settings, terms, outcome);
  if (balance && outcome.badTerm.empty()) {
    outcome.balanced = balance->choose(stepsDone, settings, advice);
  }
  return outcome;
}

// Moves the weights, but only if every loss and every gradient is finite.
void Learner::finishStep(std::int64_t stepsDone, const Settings& settings,
                         const std::vector<ContextLoss>& terms, StepOutcome& outcome) {
  const auto blame = [&](const std::string& term, const std::string& rateKey) {
    if (!outcome.badTerm.empty()) return;
    outcome.badTerm = term;
    outcome.rateToLower = runawayRate(rateKey);
  };
  const auto subModel = [](const std::string& rateKey) {
    return rateKey.substr(rateKey.find('.') + 1);
  };
  for (const auto& [key, rateKey, tensor] : terms) {
    const auto value = tensor.item<double>();
    if (!key.empty()) outcome.values[key] = value;
    if (!std::isfinite(value)) blame(key.empty() ? subModel(rateKey) : key, rateKey);
  }
  if (!inputLearner().gradientIsFinite()) blame(subModel(kEmbeddingRate), kEmbeddingRate);
  if (outcome.badTerm.empty()) {
    if (const auto rateKey = optimizers_->step(stepsDone, settings))
      blame(subModel(*rateKey), *rateKey);
  }
  if (outcome.badTerm.empty()) {
    inputLearner().step(rateAt(stepsDone, settings, kEmbeddingRate));
  } else {
    optimizers_->dropGradients();
    inputLearner().dropGradients();
  }
}

// One sub-model's runaway weights spoil the terms of others too, so its rate is the one to lower.
std::string Learner::runawayRate(const std::string& suspect) const {
  auto culprit = suspect;
  double largest = 100;  // far above any healthy weight
  const auto consider = [&](const std::string& rateKey, const Tensor& weights) {
    const auto size = weights.detach().abs().nan_to_num(1e38).max().item<double>();
    if (rateKey.empty() || size <= largest) return;
    largest = size;
    culprit = rateKey;
  };
  for (const auto& parameter : parameters_.all()) consider(parameter.rateKey, parameter.value);
  if (const auto* words = inputLearner().embedding()) consider(kEmbeddingRate, words->learned);
  return culprit;
}

NamedTensors Learner::averagedWeights() const {
  auto weights = optimizers_->averages();
  for (auto& [name, tensor] : weights) tensor = tensor.is_cpu() ? tensor.clone() : tensor.cpu();
  inputLearner().collectAverages(weights);
  return weights;
}

void Learner::restart(const NamedTensors& weights) {
  optimizers_->restart(weights);
  inputLearner().restart(weights);
}

NamedTensors Learner::state() const {
  auto tensors = optimizers_->state();
  inputLearner().collectState(tensors);
  return tensors;
}

}  // namespace attune
