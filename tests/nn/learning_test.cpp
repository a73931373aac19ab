#include "core/nn/embedding.h"
#include "core/nn/optimizer.h"
#include "tests/support/tensors.h"

namespace attune::test {
namespace {

// The textbook updates, in fp64 and on every value at every step.
struct PlainOptimizer {
  Tensor weight;
  double meanDecay;
  bool adam = true;
  Tensor mean = at::zeros_like(weight);
  Tensor square = at::zeros_like(weight);
  Tensor average = weight.clone();
  int count = 0;

  void step(const Tensor& gradient, double rate, double averageDecay) {
    ++count;
    const double squareDecay = adam ? 0.999 : 0.99;
    mean = meanDecay * mean + (1 - meanDecay) * gradient;
    square = squareDecay * square + (1 - squareDecay) * gradient.square();
    const auto corrected = adam ? square / (1 - std::pow(squareDecay, count)) : square;
    weight = weight - rate * mean / (1 - std::pow(meanDecay, count)) / (corrected.sqrt() + 1e-8);
    average = averageDecay * average + (1 - averageDecay) * weight;
  }
};

TEST(Optimizer, FollowsAdamAndRmsPropWithClippingAndAveraging) {
  using Kind = OptimizerOptions::Kind;
  for (const auto kind : {Kind::Adam, Kind::RmsProp}) {
    for (const auto device : devices()) {
      ParameterSet parameters(Random(1), at::dtype(at::kFloat).device(device));
      const auto weight = parameters.declare("weight", {203, 101}, 1, "rate");
      Optimizer optimizer("rate", parameters, {kind, 200, 0.9});
      const bool adam = kind == Kind::Adam;
      PlainOptimizer plain{weight.detach().to(at::kCPU, at::kDouble), adam ? 0.9 : 0, adam};
      for (int step = 1; step <= 5; ++step) {
        const auto gradient = normal(weight.sizes(), step) * step;  // longer than 200 from step 2
        weight.mutable_grad() = gradient.to(device);
        optimizer.step(0.01, optimizer.gradientNorm());
        plain.step(gradient * std::min(1.0, 200 / gradient.norm().item<double>()), 0.01, 0.9);
      }
      NamedTensors averages;
      optimizer.collectAverages(averages);
      EXPECT_TRUE(near(weight, plain.weight));
      EXPECT_TRUE(near(averages["weight"], plain.average));
    }
  }
}

TEST(Embedding, IsNormalisedOverTheTrainingTokens) {
  const EmbeddingLearner learner(normal({3, 6}, 1) * 5 + 2, at::empty({0, 6}), {0.5, 0.25, 0.25},
                                 {});
  const auto read = learner.embedding()->read(std::vector<TokenRows>{{0}, {0}, {1}, {2}});
  EXPECT_TRUE(near(read.mean(0) + 1, at::ones({6})));
  EXPECT_TRUE(near(read.square().mean(0), at::ones({6}), 1e-4));
}

TEST(Embedding, UpdatesOfSomeRowsEqualUpdatesOfAllRows) {
  constexpr std::int64_t kWords = 30;
  constexpr std::int64_t kRows = 34;  // the last are bigrams
  constexpr std::int64_t kWidth = 11;
  const auto first = normal({kRows, kWidth}, 1);
  const auto frozen = normal({2, kWidth}, 2);
  EmbeddingLearner learner(first.clone(), frozen.clone(), std::vector(kWords, 1.0F / kWords),
                           {.averageDecay = 0.9});
  PlainOptimizer plain{first.to(at::kDouble), 0};
  Random random(3);
  for (int step = 0; step < 70; ++step) {
    const auto word = [&] { return static_cast<std::int32_t>(random.bits() % kWords); };
    const std::vector<TokenRows> tokens{{word()}, {word(), 30 + step % 4}, {word()}, {kRows + 1}};
    const auto gradient = normal({4, kWidth}, 10 + step);
    const auto mask = ops::dropout(at::ones({4, kWidth}), 0.3, Random(step));
    const auto dense = at::zeros_like(plain.weight);
    for (int n = 0; n < 3; ++n)
      dense[tokens[n].word] += gradient[n] * mask[n] * learner.embedding()->scale;
    dense[tokens[1].bigram] += gradient[1] * mask[1];
    plain.step(dense, 0.01, 0.9);
    learner.addGradient(tokens, mask, gradient);
    learner.step(0.01);
  }
  NamedTensors averages;
  learner.collectAverages(averages);
  EXPECT_TRUE(near(learner.embedding()->learned, plain.weight));
  EXPECT_TRUE(near(averages["embedding.learned"], plain.average));
  EXPECT_TRUE(averages["embedding.frozen"].equal(frozen));
}

}  // namespace
}  // namespace attune::test
