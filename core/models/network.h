#pragma once

#include "core/models/objective.h"
#include "core/nn/batch.h"
#include "core/nn/embedding.h"
#include "core/nn/ops.h"
#include "core/nn/parameters.h"
#include "core/nn/perturbation.h"
#include "core/settings/settings.h"

namespace attune {

// The name of the row of a model that has only one attention.
inline constexpr const char* kAttentionRow = "attention";

class EncoderStates;

// What a network is built from. It declares all its weights in `parameters`.
struct NetworkConfig {
  ParameterSet& parameters;
  const Settings& settings;
  std::int64_t classes = 0;
  std::int64_t words = 0;  // the vocabulary's training words, with the unknown word

  // [words]: each word's inverse document frequency. Empty when the weights are stored ones.
  std::span<const float> idf;

  const Embedding* embedding = nullptr;  // must outlive the network
  const Objective* objective = &singleLabelObjective();

  const EncoderStates* pretrained = nullptr;   // in place of the embedding, and likewise
  std::span<const EncodedText> trainingTexts;  // empty when the weights are stored ones
  const Examples* trainingRows = nullptr;      // likewise null
  // In training, in place of `embedding`. An encoder that reads word vectors calls it once.
  std::function<EmbeddingLearner()> firstEmbedding;
  std::span<const std::uint64_t> families;  // of the training texts: see kFewestFamilies
};

// What stays the same when a batch is read again with a perturbation.
struct Pass {
  const Packing& packing;
  Tensor context;                    // what Network::context gave
  std::optional<Random> noise;       // only in training
  const Repeats* repeats = nullptr;  // of the embedded tokens; only in plain prediction

  const Batch* batch = nullptr;  // for a pretrained encoder

  // The same purpose gives the same mask.
  Tensor dropout(const Tensor& x, double drop, std::string_view purpose) const {
    return noise ? ops::dropout(x, drop, noise->keyed(purpose)) : x;
  }
};

struct Output {
  Tensor logits;                                          // [B, classes]
  Tensor sentence;                                        // [B, any width]
  std::vector<std::pair<std::string, Tensor>> attention;  // each [N], named as in ModelInfo
  Tensor states;                                          // [N, any width], for wordLoss
};

// The mean cross-entropy of the words that a language model predicts.
struct WordLoss {
  Tensor mean;
  std::int64_t words = 0;
};

// A loss of the sub-models that make the context.
struct ContextLoss {
  std::string key;      // as in ModelInfo::losses; empty for one that is not charted
  std::string rateKey;  // the rate to lower if it is not finite
  Tensor value;
};

struct ContextStep {
  const Batch& batch;
  Tensor labels;
  Tensor context;             // with its graph
  Tensor classifierGradient;  // the classifier's loss on the context; undefined in validation
  const Settings& settings;   // as they stand now
  Random noise;
};

// What the sub-models that make the context tell the automatic balance.
struct ContextAdvice {
  std::optional<double> lambda;
  std::map<std::string, double> lrScale;  // by a rate's key: how many times the usual step it needs
};

// Gives each token a state, in two stages. The perturbation and the attributions act between them.
// In the base class, a token's state is its word vector.
class Encoder {
 public:
  explicit Encoder(const NetworkConfig& config)
      : learner_(config.firstEmbedding && config.pretrained == nullptr
                     ? std::make_unique<EmbeddingLearner>(config.firstEmbedding())
                     : std::make_unique<InputLearner>()),
        embedding_(config.embedding != nullptr ? config.embedding : learner_->embedding()),
        embeddingWidth_(config.settings.integer("embedding_dim")) {}
  virtual ~Encoder() = default;

  // [N, D]. In training, some of the batch's tokens may be dropped, and `mask` is that of dropout.
  virtual Tensor embedDropped(const Batch& batch, std::span<const TokenRows> tokens,
                              const Tensor& mask) const {
    return embedding_->read(tokens, mask).to(batch.packing.owners().device());
  }
  Tensor embed(const Batch& batch) const { return embedDropped(batch, batch.tokens, {}); }
  virtual std::int64_t inputWidth() const { return embeddingWidth_; }  // D

  // [N, D] to [N, embedding_dim]: what a head reads as the words' own vectors.
  virtual Tensor wordVectors(const Tensor& embedded, const Pass& /*pass*/) const {
    return embedded;
  }

  // [N, D] to [N, width()]
  virtual Tensor contextualise(const Tensor& embedded, const Pass& /*pass*/) const {
    return embedded;
  }
  virtual std::int64_t width() const { return embeddingWidth_; }

  // A fine-tuned encoder's input has a row for each piece instead of each token. These give each
  // row's
  // text, the sum of a value for each row over each token, and core/nn's perturbation of the rows.
  virtual Tensor ownersOfInput(const Batch& batch) const { return batch.packing.owners(); }
  virtual Tensor sumByToken(const Tensor& values, const Batch& /*batch*/) const { return values; }
  virtual Tensor perturb(const Tensor& direction, const Pass& pass, double epsilon,
                         EpsilonScale scale) const {
    return perturbation(direction, pass.packing, epsilon, scale);
  }

  // Whether anything below the perturbation's place learns, at these rates.
  virtual bool inputLearns(const Settings& settings) const {
    return settings.real(kEmbeddingRate) > 0;
  }
  InputLearner& learner() const { return *learner_; }

 private:
  std::unique_ptr<InputLearner> learner_;
  const Embedding* embedding_;
  std::int64_t embeddingWidth_;
};

// Turns the tokens' states into logits. Some heads first sum up each text in a context, such as its
// topics, which the perturbation leaves alone and which other sub-models make.
class Head {
 public:
  virtual ~Head() = default;

  // The encoder's word vectors and its states, each [N, any width].
  virtual Output forward(const Tensor& vectors, const Tensor& states, const Pass& pass) const = 0;

  // [B, any width], or undefined. Without noise it repeats exactly.
  virtual Tensor context(const Batch& /*batch*/, const std::optional<Random>& /*noise*/) const {
    return {};
  }

  // [B, the vocabulary's first words]: the log-probabilities of the words that a context makes
  // likely. Undefined unless the network has a generator.
  virtual Tensor wordsOfContext(const Tensor& /*context*/) const { return {}; }

  // Each reaches only the weights that it should move, so their sum is minimised.
  virtual std::vector<ContextLoss> contextLosses(const ContextStep& /*step*/) const { return {}; }

  // Leaves the step's graph as it is.
  virtual ContextAdvice advise(const ContextStep& /*step*/) const { return {}; }

  // Only a language model has one, and only where the batch has a word to predict.
  virtual std::optional<WordLoss> wordLoss(const Output& /*output*/, const Batch& /*batch*/,
                                           const std::optional<Random>& /*noise*/) const {
    return std::nullopt;
  }

  // Updates what no optimizer moves. Called before each training step.
  virtual void beginStep() {}

  // The weight of the clean loss, and of the perturbed one, when a step has both.
  virtual double passWeight() const { return 0.5; }
};

class Network {
 public:
  Output forward(const Tensor& embedded, const Pass& pass) const {
    auto output = head->forward(encoder->wordVectors(embedded, pass),
                                encoder->contextualise(embedded, pass), pass);
    if (prior.defined()) output.logits = output.logits + prior;
    return output;
  }

  std::unique_ptr<Encoder> encoder;
  std::unique_ptr<Head> head;
  const Objective& objective;
  Tensor prior;  // see Objective
};

// A head of that type, built from the config, the encoder's width and the arguments.
template <auto makeEncoder, typename HeadType, auto... arguments>
std::unique_ptr<Network> makeNetwork(const NetworkConfig& config) {
  auto encoder = makeEncoder(config);
  auto head = std::make_unique<HeadType>(config, encoder->width(), arguments...);
  return std::make_unique<Network>(Network{
      std::move(encoder), std::move(head), *config.objective,
      config.objective->declarePrior(config.parameters, config.trainingRows, config.classes)});
}

}  // namespace attune
