// The two variational autoencoders: a Gaussian one after NVDM, and ProdLDA.

#include <cmath>
#include <numeric>

#include "core/nn/ops.h"
#include "core/topics/bags.h"
#include "core/topics/networks.h"

namespace attune::topics {
namespace {

constexpr const char* kInference = "lr.inference";
constexpr const char* kGenerator = "lr.generator";

enum class Kind { Vae, ProdLda };

// The bags of B texts, with N entries in all.
struct PackedBags {
  PackedBags(const BagReader& reader, std::span<const EncodedText> texts,
             std::span<const std::size_t> indexes) {
    std::vector<std::int64_t> allStarts, allWords, allCells;
    std::vector<float> allCounts, allWeights;
    for (const auto index : indexes) {
      allStarts.push_back(std::ssize(allWords));
      for (const auto [word, count, weight] : reader.read(texts[index])) {
        allWords.push_back(word);
        allCells.push_back((std::ssize(allStarts) - 1) * reader.words() + word);
        allCounts.push_back(count);
        allWeights.push_back(weight);
      }
    }
    starts = at::tensor(allStarts);
    words = at::tensor(allWords);
    cells = at::tensor(allCells);
    counts = at::tensor(allCounts);
    weights = at::tensor(allWeights);
  }

  Tensor starts;           // [B]
  Tensor words;            // [N]
  Tensor cells;            // [N]: the entry's place in [B · V]
  Tensor counts, weights;  // [N]
};

// Batch normalisation with a learned shift and no learned scale.
class BatchNorm {
 public:
  BatchNorm(ParameterSet& parameters, const std::string& name, std::int64_t width,
            const std::string& rateKey)
      : shift_(parameters.declare(name + ".shift", {width}, 0, rateKey)),
        mean_(parameters.declare(name + ".mean", {width}, 0, "")),
        variance_(parameters.declare(name + ".variance", {width}, 0, "")) {}

  // With an `uptake`, it uses the batch's own statistics, and moves the kept ones that far to them.
  Tensor operator()(const Tensor& x, std::optional<double> uptake) const {
    return at::batch_norm(x, {}, {}, mean_, variance_, uptake.has_value(), uptake.value_or(0), 1e-5,
                          false) +
           shift_;
  }

 private:
  Tensor shift_, mean_, variance_;
};

class Autoencoder {
 public:
  Autoencoder(Kind kind, std::int64_t words, const Settings& settings, ParameterSet& parameters)
      : words_(words),
        topics_(settings.integer("topics")),
        width_(settings.integer("topic_hidden_dim")),
        input_(parameters.declare("input", {words_, width_}, 1 / std::sqrt(words_), kInference)),
        inputBias_(parameters.declare("input.bias", {width_}, 0, kInference)),
        hidden_(parameters, "hidden", width_, width_, kInference),
        posterior_(parameters, "posterior", width_, 2 * topics_, kInference),
        generator_(parameters, "generator", topics_, words_, kGenerator,
                   kind == Kind::Vae ? Dense::Bias::With : Dense::Bias::Without) {
    if (kind == Kind::Vae) return;
    product_ = {{parameters, "posterior.norm", 2 * topics_, kInference},
                {parameters, "generator.norm", words_, kGenerator}};
  }

  // The negative evidence lower bound, as a mean over texts.
  Tensor loss(const PackedBags& bags, const Random& noise) const {
    const auto posterior = encode(bags, noise, 0);
    const auto& mean = posterior[0];
    const auto& logVariance = posterior[1];
    const auto draw = ops::normalNoise(mean.sizes(), mean, noise.keyed("draw"));
    auto topics = topicsOf(mean + (logVariance / 2).exp() * draw);
    if (product_) topics = ops::dropout(topics, kDrop, noise.keyed("topics"));
    const auto logWords = decode(topics, 0).log_softmax(1);
    const auto likelihood = (logWords.view(-1).index_select(0, bags.cells) * bags.counts).sum();

    // ProdLDA's prior is Laplace's approximation to a flat Dirichlet.
    const double prior = product_ ? 1 - 1.0 / topics_ : 1;
    const auto divergence =
        ((logVariance.exp() + mean.square()) / prior - logVariance + (std::log(prior) - 1)).sum();
    return (divergence / 2 - likelihood) / mean.size(0);
  }

  // Makes the norms' statistics the mean over this batch and the `earlier` ones, for the weights as
  // they are and without noise.
  void settle(const PackedBags& bags, std::int64_t earlier) {
    const double uptake = 1.0 / (earlier + 1);
    if (product_) decode(topicsOf(encode(bags, {}, uptake)[0]), uptake);
  }

  Tensor infer(const PackedBags& bags) const { return topicsOf(encode(bags, {}, {})[0]); }
  Tensor generate(const Tensor& vectors) const { return decode(vectors, {}).softmax(1); }

 private:
  static constexpr double kDrop = 0.2;

  // The posterior's mean and log-variance, each [B, K].
  std::vector<Tensor> encode(const PackedBags& bags, const std::optional<Random>& noise,
                             std::optional<double> uptake) const {
    const auto first = inputBias_ + std::get<0>(at::embedding_bag(input_, bags.words, bags.starts,
                                                                  false, 0, false, bags.weights));
    if (!product_) return bounded(posterior_(hidden_(first.relu()).relu()));
    auto second = at::softplus(hidden_(at::softplus(first)));
    if (noise) second = ops::dropout(second, kDrop, noise->keyed("hidden"));
    return bounded(product_->posterior(posterior_(second), uptake));
  }

  // The counts of a long text would otherwise overflow the variance.
  static std::vector<Tensor> bounded(const Tensor& posterior) {
    const auto halves = posterior.chunk(2, 1);
    return {halves[0], 10 * (halves[1] / 10).tanh()};
  }

  Tensor topicsOf(const Tensor& latent) const { return product_ ? latent.softmax(1) : latent; }

  Tensor decode(const Tensor& topics, std::optional<double> uptake) const {
    const auto logits = generator_(topics.contiguous());
    return product_ ? product_->words(logits, uptake) : logits;
  }

  struct Norms {
    BatchNorm posterior;
    BatchNorm words;
  };

  std::int64_t words_;
  std::int64_t topics_;
  std::int64_t width_;
  Tensor input_;  // [V, width]
  Tensor inputBias_;
  Dense hidden_;
  Dense posterior_;
  Dense generator_;
  std::optional<Norms> product_;  // only ProdLDA has them
};

Batches inChunks(std::span<const EncodedText> texts) {
  constexpr std::size_t kChunk = 512;
  Batches chunks((texts.size() + kChunk - 1) / kChunk);
  for (std::size_t text = 0; text < texts.size(); ++text) chunks[text / kChunk].push_back(text);
  return chunks;
}

Learned fit(Kind kind, const TrainingData& data, const Progress& progress) {
  const auto& settings = data.settings;
  const auto scope = trainingScope(settings);
  const auto reader = BagReader::of(data);

  // Batch normalisation needs two texts in every batch, and would be misled by a run's batches,
  // whose texts are of one length.
  const auto rows = std::ssize(data.train);
  const auto batches =
      std::max<std::int64_t>(rows / std::max<std::int64_t>(settings.integer("batch_size"), 2), 1);
  std::vector<std::size_t> order(rows);
  std::iota(order.begin(), order.end(), 0);
  const auto batchOf = [&](std::int64_t number) {
    const auto start = number * rows / batches;
    return PackedBags(reader, data.train,
                      std::span(order).subspan(start, (number + 1) * rows / batches - start));
  };

  TopicLearner learner(settings);
  const Autoencoder learning(kind, reader.words(), settings, learner.parameters());
  const auto steps = batches * settings.integer("epochs");
  for (std::int64_t step = 0; step < steps; ++step) {
    progress.update(static_cast<double>(step) / static_cast<double>(steps));
    const auto noise = learner.noiseOf(step);
    if (step % batches == 0) noise.keyed("order").shuffle(order);
    learner.step(step, learning.loss(batchOf(step % batches), noise));
  }

  const at::NoGradGuard noGradient;
  ParameterSet learned(learner.averagedWeights(), at::kFloat);
  Autoencoder model(kind, reader.words(), settings, learned);
  for (std::int64_t number = 0; number < batches; ++number) {
    progress.throwIfCancelled();
    model.settle(batchOf(number), number);
  }
  return learnedBy(
      data, inChunks,
      [&](auto texts, const auto& indexes) { return model.infer({reader, texts, indexes}); },
      [&](const Tensor& vectors) { return model.generate(vectors); }, progress);
}

}  // namespace

Learned fitVae(const TrainingData& data, const Progress& progress) {
  return fit(Kind::Vae, data, progress);
}

Learned fitProdLda(const TrainingData& data, const Progress& progress) {
  return fit(Kind::ProdLda, data, progress);
}

}  // namespace attune::topics
