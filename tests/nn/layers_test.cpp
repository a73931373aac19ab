#include "core/nn/lstm.h"
#include "core/nn/parallel.h"
#include "core/nn/perturbation.h"
#include "core/nn/sampled_softmax.h"
#include "core/nn/self_attention.h"
#include "core/nn/spectral_norm.h"
#include "tests/support/tensors.h"

namespace attune::test {
namespace {

// A result, followed by the gradients of a fixed mix of it on each input.
std::vector<Tensor> withGradients(const Tensor& result, const std::vector<Tensor>& inputs) {
  const auto mix = normal(result.sizes(), 99).to(result.options());
  auto all = torch::autograd::grad({(result * mix).sum()}, inputs);
  all.insert(all.begin(), result);
  return all;
}

void expectAllNear(const std::vector<Tensor>& actual, const std::vector<Tensor>& expected,
                   double tolerance = 2e-5) {
  ASSERT_EQ(actual.size(), expected.size());
  for (std::size_t i = 0; i < actual.size(); ++i) {
    EXPECT_TRUE(near(actual[i], expected[i], tolerance)) << "tensor " << i;
  }
}

struct LstmCase {
  std::vector<std::int64_t> lengths;
  std::int64_t inputWidth;
  std::int64_t width;
  std::int64_t directions;

  // In fp64 this is LibTorch's LSTM; in fp32 on the processor, the fused one.
  std::vector<Tensor> run(at::TensorOptions options, double inputScale = 1) const {
    ParameterSet parameters(Random(3), options);
    const Lstm lstm(parameters, "lstm", inputWidth, width, directions);
    const Packing packing(lengths, options.device());
    std::vector<Tensor> inputs{
        (normal({packing.tokens(), inputWidth}, 4) * inputScale).to(options).requires_grad_()};
    for (const auto& parameter : parameters.all()) inputs.push_back(parameter.value);
    inputs.back().detach().copy_(normal(inputs.back().sizes(), 5));  // biases start at zero
    return withGradients(lstm(inputs[0], packing), inputs);
  }
};

TEST(Lstm, MatchesLibTorchInOutputsAndGradientsForAnyShapeAndThreads) {
  Random random(1);
  for (int round = 0; round < 24; ++round) {
    const auto pick = [&](int most) { return static_cast<std::int64_t>(1 + random.bits() % most); };
    const LstmCase shape{randomLengths(random, 50, 9), pick(20), pick(37), pick(2)};
    const int threads = 1 + round % 6;
    SCOPED_TRACE(testing::Message() << "round " << round << ", threads " << threads);
    const auto expected = shape.run(at::kDouble);
    const ComputeScope scope(threads);
    for (const auto device : devices()) {
      expectAllNear(shape.run(at::dtype(at::kFloat).device(device)), expected, 1e-4);
    }
  }
}

TEST(Lstm, GivesTheSameWhenToldWhichInputsRepeat) {
  Random random(4);
  for (int threads = 1; threads <= 6; ++threads) {
    const ComputeScope scope(threads);
    ParameterSet parameters(random.keyed(threads), at::kFloat);
    const Lstm lstm(parameters, "lstm", 7, 11, 1 + threads % 2);
    const Packing packing(randomLengths(random, 60, 9), at::kCPU);
    Repeats repeats;
    for (std::int64_t row = 0; row < packing.tokens(); ++row) {
      if (row < 5) repeats.firsts.push_back(row);
      repeats.kinds.push_back(row < 5 ? row : static_cast<std::int64_t>(random.bits() % 5));
    }
    const auto input = normal({5, 7}, 1).index_select(0, at::tensor(repeats.kinds, at::kLong));
    const at::NoGradGuard noGradient;
    EXPECT_TRUE(near(lstm(input, packing, &repeats), lstm.reference(input, packing)));
  }
}

TEST(Lstm, SaturatesWithoutOverflow) {
  const LstmCase shape{{5, 3}, 4, 9, 2};
  EXPECT_TRUE(near(shape.run(at::kFloat, 1e4)[0], shape.run(at::kDouble, 1e4)[0], 1e-3));
}

TEST(Lstm, PassesOnANotANumber) {
  const LstmCase shape{{2}, 4, 9, 1};
  EXPECT_TRUE(shape.run(at::kFloat, std::nan(""))[0].isnan().all().item<bool>());
}

TEST(Tanh, IsAccurateEverywhereAndKeepsWhatIsNotANumber) {
  const auto x = at::cat({at::linspace(-12, 12, 100001), at::tensor({-1e30F, 1e30F, 1e-20F})});
  const auto result = ops::tanh(x.unsqueeze(0)).squeeze(0);
  EXPECT_LT((result / x.to(at::kDouble).tanh() - 1).abs().max().item<double>(), 1e-6);
  EXPECT_LE(result.abs().max().item<float>(), 1);
  EXPECT_TRUE(ops::tanh(at::full({1, 33}, NAN)).isnan().all().item<bool>());
}

TEST(SampledSoftmax, EstimatesTheFullLossAndHasTheGradientOfItsEstimate) {
  ParameterSet parameters(Random(1), at::kDouble);
  const Dense output(parameters, "words", 4, 500);
  output.bias.detach().copy_(zipfShares(500).log());
  const auto states = normal({6, 4}, 2).to(at::kDouble).requires_grad_();
  const std::vector<std::int64_t> targets{0, 0,   1,
                                          7, 120, 499};  // the first are nearly always drawn
  const auto sampled = [&](const Tensor& input, int seed) {
    return sampledSoftmaxLoss(input, output, targets, 64, Random(seed));
  };
  double sum = 0;
  for (int seed = 0; seed < 200; ++seed) sum += sampled(states, seed).item<double>();
  EXPECT_NEAR(sum / 200, fullSoftmaxLoss(states, output, targets).item<double>(), 0.03);

  sampled(states, 1).backward();
  const auto step = 1e-6 * normal({6, 4}, 3).to(at::kDouble);
  EXPECT_NEAR((sampled(states + step, 1) - sampled(states - step, 1)).item<double>() / 2,
              (states.grad() * step).sum().item<double>(), 1e-12);
}

TEST(Packing, ReversesEachTextWithinItself) {
  const Packing packing({3, 1}, at::kCPU);
  EXPECT_EQ(toVector(packing.reversed(at::tensor({1.0F, 9.0F, 2.0F, 3.0F}).unsqueeze(1))),
            (std::vector<float>{3, 9, 2, 1}));
}

TEST(Lstm, InBf16IsCloseButNotEqual) {
  const LstmCase shape{std::vector<std::int64_t>(40, 7), 48, 32, 2};
  const auto expected = shape.run(at::kDouble);
  const ComputeScope scope(2, Precision::Bf16);
  const auto rounded = shape.run(at::kFloat);
  expectAllNear(rounded, expected, 2e-2);
  EXPECT_FALSE(near(rounded[0], expected[0], 1e-5));
}

TEST(Ops, AProductCutAmongThreadsEqualsTheWholeOne) {
  for (const auto& shape : {std::array{301, 203, 97}, {3, 900, 1100}, {1500, 700, 2}}) {
    const auto run = [&](at::ScalarType type) {
      const std::vector in{normal({shape[0], shape[1]}, 1).to(type).requires_grad_(),
                           normal({shape[2], shape[1]}, 2).to(type).requires_grad_(),
                           normal({shape[2]}, 3).to(type).requires_grad_()};
      return withGradients(ops::linear(in[0], in[1], in[2]), in);
    };
    for (const int threads : {2, 3, 4, 6}) {
      for (const auto& [precision, error] :
           {std::pair{Precision::Fp32, 1e-5}, {Precision::Bf16, 1e-2}, {Precision::Int16, 1e-3}}) {
        const ComputeScope scope(threads, precision);
        expectAllNear(run(at::kFloat), run(at::kDouble), error);
      }
    }
  }
}

TEST(Ops, InInt16EachRowKeepsItsOwnScaleAndItsOwnFaults) {
  const auto weight = normal({1100, 771}, 1);
  const auto x = normal({37, 771}, 2) * at::logspace(-12, 12, 37).unsqueeze(1);
  x[3] = 0;
  x[4] = 1;  // with the next line, the largest sum that there is
  weight[0] = 1;
  x[5].narrow(0, 1, 770) = 0;
  x[6][400] = NAN;
  x[7][770] = INFINITY;
  const auto product = ops::linear(x, weight, {}, Precision::Int16);
  const auto exact = x.to(at::kDouble).mm(weight.to(at::kDouble).t());
  for (std::int64_t row = 0; row < x.size(0); ++row) {
    if (row == 6 || row == 7) {
      EXPECT_FALSE(product[row].isfinite().any().item<bool>());
      continue;
    }
    EXPECT_LE((product[row] - exact[row]).norm().item<double>(),
              5e-4 * exact[row].norm().item<double>())
        << row;
    const auto alone = ops::linear(x.narrow(0, row, 1), weight, {}, Precision::Int16);
    EXPECT_TRUE(!processorHasAvx2() || alone[0].equal(product[row])) << row;
  }
}

TEST(Ops, SelfAttentionWithoutPaddingMatchesThePaddedForm) {
  const std::vector<std::int64_t> lengths{5, 1, 19, 8};
  const auto run = [&](at::Device device, at::ScalarType type) {
    const std::vector in{normal({33, 72}, 1).to(device, type).requires_grad_()};
    const auto dropout = [](const Tensor& x) { return ops::dropout(x, 0.2, Random(2)); };
    return withGradients(ops::selfAttention(in[0], {lengths, device}, 3, dropout), in);
  };
  for (const auto device : devices())
    expectAllNear(run(device, at::kFloat), run(at::kCPU, at::kDouble), 1e-5);
}

TEST(Ops, FusedFormsMatchThePlainOnes) {
  Random random(2);
  for (int round = 0; round < 8; ++round) {
    const auto lengths = randomLengths(random, 12, 7);
    const auto width = static_cast<std::int64_t>(1 + random.bits() % 21);
    const auto run = [&](at::TensorOptions options) {
      const Packing packing(lengths, options.device());
      std::vector<Tensor> in;
      for (const auto& shape : std::vector<std::vector<std::int64_t>>{
               {packing.tokens(), 5}, {width, 5}, {width}, {packing.texts(), width}, {width}}) {
        in.push_back(normal(shape, in.size()).to(options).requires_grad_());
      }
      const auto projected = ops::linear(in[0], in[1], in[2]);
      const auto scores = ops::tanhScores(projected, in[3], in[4], packing) +
                          ops::tanhScores(ops::linear(in[0], in[1]), {}, in[4], packing);
      const auto weights = ops::softmaxOverTokens(scores, packing) + scores.sigmoid();
      return withGradients(ops::weightedSum(ops::tanh(projected), weights, packing), in);
    };
    for (const auto device : devices()) {
      expectAllNear(run(at::dtype(at::kFloat).device(device)), run(at::kDouble), 1e-4);
    }
  }
}

TEST(Ops, DropoutKeepsTheMeanAndRepeatsForTheSameKey) {
  const auto ones = at::ones({200, 101});
  const auto dropped = ops::dropout(ones, 0.3, Random(1));
  EXPECT_NEAR((dropped == 0).to(at::kFloat).mean().item<double>(), 0.3, 0.015);
  EXPECT_NEAR(dropped.mean().item<double>(), 1, 0.02);
  EXPECT_TRUE(dropped.equal(ops::dropout(ones, 0.3, Random(1))));
  EXPECT_FALSE(dropped.equal(ops::dropout(ones, 0.3, Random(1).keyed("other"))));
}

TEST(Random, KeysDoNotCommute) {
  EXPECT_NE(Random(1).keyed(2).bits(), Random(2).keyed(1).bits());
  EXPECT_NE(Random(0).keyed("ab").bits(), Random(0).keyed("ba").bits());
}

TEST(Perturbation, HasTheNormEpsilonForEachTextAndNoneOnPadding) {
  for (const auto type : {at::kFloat, at::kDouble}) {
    for (const auto device : devices()) {
      const Packing packing({9, 4, 1}, device);
      // Squares of the second would underflow, and of the third overflow.
      for (const double size : {1.0, 1e-30, 1e30}) {
        const auto direction = (normal({14, 11}, 1) * size).to(device, type);
        const auto normsWith = [&](EpsilonScale scale) {
          const auto push = perturbation(direction, packing, 0.5, scale);
          EXPECT_EQ(push.size(0), packing.tokens());
          return packing.pad(push, 0).square().sum({1, 2}).sqrt();
        };
        EXPECT_TRUE(near(normsWith(EpsilonScale::Text), at::tensor({0.5, 0.5, 0.5})));
        EXPECT_TRUE(near(normsWith(EpsilonScale::Token), at::tensor({1.5, 1.0, 0.5})));
      }
    }
  }
}

TEST(Perturbation, IsZeroForATextWithoutGradient) {
  const Packing packing({2, 2}, at::kCPU);
  for (const auto type : {at::kFloat, at::kDouble}) {
    const auto direction = at::tensor({0.0, 3.0, 0.0, -4.0}).view({4, 1}).to(type);
    EXPECT_TRUE(near(perturbation(direction, packing, 1, EpsilonScale::Text).flatten(),
                     at::tensor({0.0, 0.6, 0.0, -0.8})));
  }
}

TEST(SpectralNorm, AgreesWithAnSvdInValueAndGradient) {
  for (const auto& shape : std::vector<std::vector<std::int64_t>>{{60, 12}, {7, 7}, {1, 9}}) {
    ParameterSet parameters(Random(1), at::kFloat);
    const auto matrix = parameters.declare("matrix", shape, 1, "rate");
    SpectralNorm norm(parameters, "matrix", matrix);
    for (int round = 0; round < 500; ++round) norm.advance();
    expectAllNear(withGradients(norm.value(), {matrix}),
                  withGradients(at::linalg_svdvals(matrix)[0], {matrix}), 1e-3);
  }
}

TEST(ParallelLoop, HandsAnExceptionToItsCaller) {
  const ComputeScope scope(2);
  const auto failAtTheEnd = [](std::size_t index) {
    if (index == 999) throw std::length_error("too long");
  };
  EXPECT_THROW(forEachInParallel(1000, failAtTheEnd), std::length_error);
}

}  // namespace
}  // namespace attune::test
