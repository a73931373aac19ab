#include "core/train/learner.h"

#include <cmath>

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

// The mean over texts of KL(p‖q), with p held constant.
Tensor divergence(const Tensor& logP, const Tensor& logitsQ) {
  return (logP.exp() * (logP - logitsQ.log_softmax(1))).sum(1).mean();
}

}  // namespace

BatchOrder batchOrderOf(const TrainingData& data) {
  return {data.train, data.settings.integer("batch_size"),
          Random(data.settings.integer("seed")).keyed("order")};
}

EpsilonScale epsilonScaleOf(const Settings& settings) {
  return settings.text("epsilon_scale") == "token" ? EpsilonScale::Token : EpsilonScale::Text;
}

Tensor labelsOf(const Batch& batch, std::span<const int> labels, at::Device device) {
  constexpr int kIgnored = -100;  // LibTorch's own mark
  const auto result = at::empty({batch.packing.texts()}, at::kLong);
  std::ranges::transform(batch.indexes, result.data_ptr<std::int64_t>(), [&](auto index) {
    return index < labels.size() ? labels[index] : kIgnored;
  });
  return result.to(device);
}

// A batch as the network reads it in every pass of one step.
struct Learner::Input {
  Batch batch;
  Random noise;
  std::vector<TokenRows> tokens;  // after word dropout
  Tensor mask;                    // of embedding dropout
  Tensor embedded;                // a leaf, which gathers the gradients of all passes
  Tensor context;                 // with its graph
  Tensor contextLeaf;             // so that the classifier's loss stops here

  Pass pass() const { return {batch.packing, contextLeaf, noise}; }
};

Learner::Learner(const TrainingData& data, at::Device device)
    : data_(data),
      device_(device),
      random_(data.settings.integer("seed")),
      order_(batchOrderOf(data)),
      unlabelledOrder_(data.unlabelled, data.settings.integer("batch_size"),
                       random_.keyed("unlabelled order")),
      parameters_(random_.keyed("weights"), at::TensorOptions(device).dtype(at::kFloat)),
      embedding_(firstEmbedding(data, random_.keyed("embedding"))),
      network_(modelEntry(data.settings)
                   .create({parameters_, data.settings,
                            static_cast<std::int64_t>(data.split.trainedClasses),
                            std::ssize(data.vocabulary->words()), wordRarity(data)})),
      classWeights_(classWeightsOf(data)) {
  if (classWeights_.defined()) classWeights_ = classWeights_.to(device);
  if (data.pretrained) takePretrainedLstm(data, parameters_);
  for (const auto& parameter : parameters_.all()) {
    const auto& key = parameter.rateKey;
    if (key.empty() || std::ranges::count(optimizers_, key, &Optimizer::rateKey) > 0) continue;
    optimizers_.emplace_back(key, parameters_, optimizerOptionsOf(data.settings));
  }
}

Learner::Input Learner::prepare(std::span<const EncodedText> texts,
                                const std::vector<std::size_t>& indexes,
                                const Random& noise) const {
  Input input{Batch::of(texts, indexes, device_), noise};
  input.tokens = dropWords(input.batch, data_.settings.real("word_dropout"), noise.keyed("words"));
  if (const double drop = data_.settings.real("embedding_dropout"); drop > 0) {
    input.mask = ops::dropoutMask(std::ssize(input.tokens), data_.settings.integer("embedding_dim"),
                                  drop, noise.keyed("embedding"));
  }
  input.embedded = embedding_.current().read(input.tokens, input.mask).to(device_);
  input.context = network_->context(input.batch, noise);
  if (input.context.defined()) input.contextLeaf = input.context.detach().requires_grad_();
  return input;
}

Tensor Learner::classificationLoss(const Tensor& logits, const Tensor& labels) const {
  // Not LibTorch's weighted mean, which would undo the weights in a batch of mostly one class.
  return at::cross_entropy_loss(logits, labels, classWeights_, at::Reduction::Sum) /
         (labels >= 0).sum();
}

// `cleanLogits` may be undefined; in bf16 they are too coarse to use.
Tensor Learner::virtualLoss(const Input& input, const Tensor& cleanLogits, double epsilon) const {
  constexpr double kProbeLength = 0.1;
  const auto pass = input.pass();
  const auto embedded = input.embedded.detach();
  const bool reusable = cleanLogits.defined() && ComputeScope::precision() == Precision::Fp32;
  Tensor logP;
  Tensor direction;
  {
    const ComputeScope exact(ComputeScope::threads(), Precision::Fp32);
    {
      const at::NoGradGuard noGradient;
      logP = (reusable ? cleanLogits : network_->read(embedded, pass).logits).log_softmax(1);
    }
    const auto noise = ops::normalNoise(embedded.sizes(), embedded, input.noise.keyed("direction"));
    const auto probe =
        perturbation(noise, pass.packing, kProbeLength, EpsilonScale::Text).requires_grad_();
    direction = torch::autograd::grad(
        {divergence(logP, network_->read(embedded + probe, pass).logits)}, {probe})[0];
  }
  const auto push = perturbation(direction, pass.packing, epsilon, epsilonScaleOf(data_.settings));
  return divergence(logP, network_->read(input.embedded + push, pass).logits);
}

void Learner::learnFromUnlabelled(std::int64_t stepsDone, const Random& noise, double epsilon) {
  const auto input =
      prepare(data_.unlabelled, unlabelledOrder_.at(stepsDone), noise.keyed("unlabelled"));
  input.embedded.requires_grad_();
  (network_->passWeight() * virtualLoss(input, {}, epsilon)).backward();
  embedding_.addGradient(input.tokens, input.mask, input.embedded.grad());
}

StepOutcome Learner::step(std::int64_t stepsDone, const Settings& settings, double epsilon) {
  const auto noise = random_.keyed("step").keyed(stepsDone);
  const auto& kind = settings.text("perturbation");
  const bool tunesEmbedding = settings.real(kEmbeddingRate) > 0;
  network_->beginStep();
  const auto input = prepare(data_.train, order_.at(stepsDone), noise);
  const auto pass = input.pass();
  const auto labels = labelsOf(input.batch, data_.split.train.labels, device_);
  const auto& embedded = input.embedded;
  embedded.requires_grad_(tunesEmbedding || (epsilon > 0 && kind == "adversarial"));

  // Each backward pass frees its graph before the next one is built.
  std::vector<ContextLoss> terms;
  const auto learn = [&](const char* key, const Tensor& loss) {
    (loss * (epsilon > 0 ? network_->passWeight() : 1)).backward();
    terms.push_back({key, kClassifierRate, loss.detach()});
  };
  const auto reading = network_->read(embedded, pass);
  const auto& logits = reading.logits;
  const auto labelled = std::ranges::count_if(
      input.batch.indexes, [&](auto index) { return index < data_.split.train.size(); });
  if (labelled > 0) learn("clean", classificationLoss(logits, labels));
  if (const auto words = network_->wordLoss(reading, input.batch, noise)) {
    words->mean.backward();
    terms.push_back({kPerplexity, kClassifierRate, words->mean.detach().exp()});
  }
  if (epsilon > 0 && kind == "virtual") {
    learn("adversarial", virtualLoss(input, logits, epsilon));
    if (!data_.unlabelled.empty()) learnFromUnlabelled(stepsDone, noise, epsilon);
  } else if (epsilon > 0) {
    const auto direction = kind == "adversarial" ? embedded.grad()
                                                 : ops::normalNoise(embedded.sizes(), embedded,
                                                                    noise.keyed("direction"));
    const auto push = perturbation(direction, pass.packing, epsilon, epsilonScaleOf(settings));
    const auto pushed = (tunesEmbedding ? embedded : embedded.detach()) + push;
    learn("adversarial", classificationLoss(network_->read(pushed, pass).logits, labels));
  }
  if (tunesEmbedding && embedded.grad().defined()) {
    embedding_.addGradient(input.tokens, input.mask, embedded.grad());
  }

  std::optional<Balance> balance;
  ContextAdvice advice;
  if (Balance::actsAt(stepsDone, settings)) {
    balance.emplace(parameters_, embedding_.current(), input.tokens,
                    data_.pretrained || !data_.vectors.words.empty());
  }
  if (input.context.defined()) {
    const ContextStep step{input.batch, labels, input.context, input.contextLeaf.grad(),
                           settings,    noise};
    if (balance) advice = network_->advise(step);
    Tensor sum;
    for (auto& term : network_->contextLosses(step)) {
      sum = sum.defined() ? sum + term.value : term.value;
      terms.push_back(std::move(term));
    }
    sum.backward();
  }

  StepOutcome outcome{.texts = input.batch.indexes.size()};
  if (labelled > 0) {
    outcome.values["accuracy"] = (logits.argmax(1) == labels).sum().item<double>() / labelled;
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
  std::vector<double> norms;
  for (const auto& optimizer : optimizers_) {
    norms.push_back(optimizer.gradientNorm());
    if (!std::isfinite(norms.back())) blame(subModel(optimizer.rateKey()), optimizer.rateKey());
  }
  if (!embedding_.gradientIsFinite()) blame(subModel(kEmbeddingRate), kEmbeddingRate);

  if (!outcome.badTerm.empty()) {
    for (auto& optimizer : optimizers_) optimizer.dropGradients();
    embedding_.dropGradients();
    return;
  }
  const double decay = std::pow(settings.real("rate_decay"), stepsDone);
  for (std::size_t i = 0; i < optimizers_.size(); ++i) {
    optimizers_[i].step(decay * settings.real(optimizers_[i].rateKey()), norms[i]);
  }
  embedding_.step(decay * settings.real(kEmbeddingRate));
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
  consider(kEmbeddingRate, embedding_.current().learned);
  return culprit;
}

NamedTensors Learner::averagedWeights() const {
  NamedTensors weights;
  for (const auto& parameter : parameters_.all())
    weights[parameter.name] = parameter.value.detach();
  for (const auto& optimizer : optimizers_) optimizer.collectAverages(weights);
  for (auto& [name, tensor] : weights) tensor = tensor.is_cpu() ? tensor.clone() : tensor.cpu();
  embedding_.collectAverages(weights);
  return weights;
}

void Learner::restart(const NamedTensors& weights) {
  for (const auto& parameter : parameters_.all()) {
    if (parameter.rateKey.empty()) parameter.value.copy_(weights.at(parameter.name));
  }
  for (auto& optimizer : optimizers_) optimizer.restart(weights);
  embedding_.restart(weights);
}

NamedTensors Learner::state() const {
  NamedTensors tensors;
  for (const auto& parameter : parameters_.all()) {
    tensors["weight/" + parameter.name] = parameter.value.detach();
  }
  for (const auto& optimizer : optimizers_) optimizer.collectState(tensors);
  embedding_.collectState(tensors);
  return tensors;
}

}  // namespace attune
