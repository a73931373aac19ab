#include <set>

#include "core/io/error.h"
#include "core/models/network.h"
#include "core/models/registry.h"
#include "core/nn/perturbation.h"
#include "core/train/learner.h"
#include "tests/support/tensors.h"

namespace attune::test {
namespace {

// A small network in fp64, with one batch to read.
struct Bench {
  explicit Bench(const Settings& given, at::TensorOptions options = at::kDouble)
      : settings([&] {
          Settings small{{"embedding_dim", 6},
                         {"hidden_dim", 5},
                         {"topics", 3},
                         {"topic_hidden_dim", 7},
                         {"topic_words", 8}};
          small.overlay(given);
          return withDefaults(small, {});
        }()),
        parameters(Random(1), options),
        network(modelEntry(settings).create({parameters, settings, 3, 12, std::vector(12, 2.0F)})),
        batch(
            Batch::of(std::vector<EncodedText>{{{1}, {4}, {11}, {2}, {4}}, {{3}, {0}, {7}}, {{10}}},
                      {0, 1, 2}, options.device())),
        embedded(normal({9, 6}, 2).to(options).requires_grad_()),
        labels(at::tensor({2, 0, 1}, at::kLong).to(options.device())) {
    // Away from zero biases, where a ReLU has no derivative.
    std::uint64_t seed = 0;
    for (const auto& parameter : parameters.all()) {
      if (parameter.rateKey.empty()) continue;
      parameter.value.detach().add_(0.1 * normal(parameter.value.sizes(), ++seed).to(options));
    }
  }

  Tensor loss(const Tensor& input, const Tensor& context) const {
    return at::cross_entropy_loss(network->forward(input, {batch.packing, context, noise}).logits,
                                  labels);
  }
  Tensor loss() const { return loss(embedded, network->head->context(batch, noise)); }

  std::vector<ContextLoss> contextLosses(const Tensor& classifierGradient = {}) const {
    return network->head->contextLosses(
        {batch, labels, network->head->context(batch, noise), classifierGradient, settings, noise});
  }

  // By name; only those that the loss reaches.
  NamedTensors gradients(const Tensor& loss) const {
    loss.backward();
    NamedTensors result;
    for (const auto& parameter : parameters.all()) {
      const auto gradient = std::exchange(parameter.value.mutable_grad(), {});
      if (gradient.defined()) result[parameter.name] = gradient;
    }
    return result;
  }

  std::set<std::string> ratesMovedBy(const Tensor& loss) const {
    const auto reached = gradients(loss);
    std::set<std::string> rates;
    for (const auto& parameter : parameters.all()) {
      if (reached.contains(parameter.name)) rates.insert(parameter.rateKey);
    }
    return rates;
  }

  // Compares the gradient with a central difference along a random direction, over a distance
  // too short to cross the corner of a ReLU.
  template <typename Loss>
  static void checkSlope(const std::string& name, const Tensor& value, const Tensor& gradient,
                         const Loss& loss) {
    const auto direction = 1e-8 * normal(value.sizes(), 7).to(at::kDouble);
    const auto moved = [&](double sign) {
      value.detach().add_(direction, sign);
      const auto result = loss().template item<double>();
      value.detach().sub_(direction, sign);
      return result;
    };
    const auto expected = (gradient * direction).sum().item<double>();
    EXPECT_NEAR((moved(1) - moved(-1)) / 2, expected, 1e-14 + 1e-4 * std::abs(expected)) << name;
  }

  Settings settings;
  ParameterSet parameters;
  std::unique_ptr<Network> network;
  Batch batch;
  Tensor embedded;
  Tensor labels;
  Random noise{5};
};

std::vector<std::string> networkIds() {
  std::vector<std::string> ids;
  for (const auto& info : modelCatalog()) {
    if (!info.losses.empty() && !info.yieldsEncoder && !info.needsEncoder) ids.push_back(info.id);
  }
  return ids;
}

class EveryNetwork : public testing::TestWithParam<std::string> {
 protected:
  Bench bench_{{{"model", GetParam()}}};
};
INSTANTIATE_TEST_SUITE_P(Registry, EveryNetwork, testing::ValuesIn(networkIds()));

TEST(Directions, ARandomOneHasTheLengthEpsilonAndNoLeaning) {
  const Packing packing({300, 100}, at::kCPU);
  const auto embedded = at::ones({400, 50});
  const auto deltaOf = [&](std::uint64_t seed) {
    return perturbation(randomDirection(embedded, Random(seed)), packing, 3, EpsilonScale::Text);
  };
  const auto delta = deltaOf(1);
  EXPECT_TRUE(at::allclose(packing.pad(delta, 0).square().sum({1, 2}), at::full({2}, 9.0F), 1e-4));
  for (const auto& other : {embedded, deltaOf(2)}) {
    EXPECT_LT(std::abs(at::cosine_similarity(delta.flatten(), other.flatten(), 0).item<float>()),
              0.03);
  }
}

TEST(Directions, TheVirtualOneHasTheLengthEpsilonAndChangesTheAnswerFarMoreThanChance) {
  const Bench bench({{"model", "bilstm"}}, at::kFloat);
  const auto& network = *bench.network;
  const Pass pass{bench.batch.packing, {}, bench.noise};
  const auto embedded = bench.embedded.detach();
  const auto found = virtualDirection(network, embedded, pass);
  const auto scaled = [&](const Tensor& direction) {
    return perturbation(direction, pass.packing, 0.5, EpsilonScale::Text);
  };
  const auto change = [&](const Tensor& direction) {
    return network.objective
        .divergence(found.scores, network.forward(embedded + scaled(direction), pass).logits)
        .item<double>();
  };
  EXPECT_NEAR(scaled(found.direction).square().sum().item<double>(), 3 * 0.25, 1e-5);
  double byChance = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed)
    byChance += change(randomDirection(embedded, Random(seed))) / 20;
  EXPECT_GT(change(found.direction), 3 * byChance);
}

TEST_P(EveryNetwork, GradientsMatchFiniteDifferences) {
  const auto loss = [&] { return bench_.loss(); };
  const auto gradients = bench_.gradients(loss());
  Bench::checkSlope("embedded", bench_.embedded, bench_.embedded.grad(), loss);
  for (const auto& [name, rateKey, value] : bench_.parameters.all()) {
    if (rateKey == kClassifierRate) Bench::checkSlope(name, value, gradients.at(name), loss);
  }
}

TEST_P(EveryNetwork, HasTheSameGradientsOnEveryDevice) {
  const auto expected = bench_.gradients(bench_.loss());
  for (const auto device : devices()) {
    const Bench other({{"model", GetParam()}}, at::dtype(at::kFloat).device(device));
    const auto actual = other.gradients(other.loss());
    for (const auto& [name, gradient] : expected) {
      EXPECT_TRUE(near(actual.at(name), gradient, 2e-4)) << name;
    }
  }
}

TEST_P(EveryNetwork, ThePerturbationRaisesTheLossMoreThanNoiseDoes) {
  const auto clean = bench_.loss();
  clean.backward();
  const auto lossAlong = [&](const Tensor& direction) {
    const auto push = perturbation(direction, bench_.batch.packing, 0.05, EpsilonScale::Text);
    return bench_
        .loss(bench_.embedded + push, bench_.network->head->context(bench_.batch, bench_.noise))
        .item<double>();
  };
  const double adversarial = lossAlong(bench_.embedded.grad());
  EXPECT_GT(adversarial, clean.item<double>());
  EXPECT_GT(adversarial, lossAlong(normal({9, 6}, 8).to(at::kDouble)));
}

TEST_P(EveryNetwork, GivesTheRowsTermsAndRatesThatItsEntryNames) {
  const auto& info = modelInfo(GetParam());
  const Pass pass{bench_.batch.packing, bench_.network->head->context(bench_.batch, {})};
  std::vector<std::string> rows;
  for (const auto& [name, weights] : bench_.network->forward(bench_.embedded, pass).attention) {
    rows.push_back(name);
    EXPECT_EQ(weights.sizes().vec(), std::vector<std::int64_t>{9});
  }
  EXPECT_EQ(rows, info.attentionRows);
  for (const auto& term : bench_.contextLosses()) {
    EXPECT_TRUE(term.key.empty() || std::ranges::count(info.losses, term.key, &LossTerm::key) == 1);
  }
  for (const auto& parameter : bench_.parameters.all()) {
    EXPECT_TRUE(parameter.rateKey.empty() ||
                std::ranges::count(info.settings, parameter.rateKey) == 1);
  }
}

std::vector<Settings> avbcVariants() {
  return {{},
          {{"critic_loss", "logistic"}, {"topic_input", "counts"}},
          {{"spectral_norm", false}, {"topic_input", "tfidf"}, {"topic_head", false}}};
}

TEST(Avbc, EachLossMovesOnlyItsOwnSubModel) {
  using Rates = std::set<std::string>;
  for (const auto& variant : avbcVariants()) {
    const Bench bench(variant);
    const auto leaf =
        bench.network->head->context(bench.batch, bench.noise).detach().requires_grad_();
    EXPECT_EQ(bench.ratesMovedBy(bench.loss(bench.embedded, leaf)), Rates{"lr.classifier"});
    const auto moved = [&](int term) {
      return bench.ratesMovedBy(bench.contextLosses(leaf.grad())[term].value);
    };
    // The reconstruction is the generator's whole loss, and part of the inference network's.
    EXPECT_EQ(moved(0), (Rates{"lr.generator", "lr.inference"}));
    EXPECT_EQ(moved(1), Rates{"lr.critic"});
    EXPECT_EQ(moved(2), Rates{"lr.inference"});
  }
}

TEST(Avbc, TopicGradientsMatchFiniteDifferences) {
  for (const auto& variant : avbcVariants()) {
    const Bench bench(variant);
    for (int term = 0; term < 3; ++term) {
      const auto loss = [&] { return bench.contextLosses()[term].value; };
      const auto gradients = bench.gradients(loss());
      for (const auto& [name, rateKey, value] : bench.parameters.all()) {
        if (gradients.contains(name)) Bench::checkSlope(name, value, gradients.at(name), loss);
      }
    }
  }
}

TEST(Avbc, TheClassifiersGradientReachesTheInferenceNetworkTimesLambda) {
  Bench bench({{"topic_head", false}, {"lambda", 7}});
  const auto direct = bench.gradients(bench.loss()).at("inference.output.weight");
  const auto leaf =
      bench.network->head->context(bench.batch, bench.noise).detach().requires_grad_();
  bench.gradients(bench.loss(bench.embedded, leaf));
  const auto inferenceGradient = [&] {
    return bench.gradients(bench.contextLosses(leaf.grad())[2].value).at("inference.output.weight");
  };
  const auto withLambda = inferenceGradient();
  bench.settings.set("lambda_on", false);
  EXPECT_TRUE(near(withLambda - inferenceGradient(), 7 * direct));
}

TEST(Avbc, SqrtPoolingIsThePapersSumOverTheRootOfEachTextsLength) {
  const auto sentencesWith = [](const char* pooling) {
    const Bench bench({{"pooling", pooling}});
    const Pass pass{bench.batch.packing, bench.network->head->context(bench.batch, {})};
    return bench.network->forward(bench.embedded, pass).sentence;
  };
  const auto lengths = at::tensor({5.0, 3.0, 1.0}, at::kDouble).unsqueeze(1);
  EXPECT_TRUE(near(sentencesWith("sqrt") * lengths.sqrt(), sentencesWith("sum")));
}

TEST(Avbc, AnAblationDropsItsRowAndItsWeights) {
  const auto rowsWith = [](const Settings& settings) {
    const Bench bench(settings);
    std::string rows;
    const Pass pass{bench.batch.packing, bench.network->head->context(bench.batch, {})};
    for (const auto& row : bench.network->forward(bench.embedded, pass).attention)
      rows += row.first;
    return rows;
  };
  EXPECT_EQ(rowsWith({{"use_alpha", false}}), "βγ");
  EXPECT_EQ(rowsWith({{"use_gamma", false}}), "αβα+β");
  EXPECT_EQ(rowsWith({{"use_alpha", false}, {"use_beta", false}}), "γ");
  EXPECT_THROW(rowsWith({{"use_alpha", false}, {"use_beta", false}, {"use_gamma", false}}),
               InputError);
  const Bench blind({{"use_z", false}});
  EXPECT_EQ(blind.ratesMovedBy(blind.loss()), std::set<std::string>{"lr.classifier"});
}

}  // namespace
}  // namespace attune::test
