#include "core/explain/robustness.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/explain/messages.h"
#include "core/explain/sampling.h"
#include "core/io/error.h"
#include "core/predict/attack.h"

namespace attune {
namespace {

using Direction = AttackedBatch::Direction;

void checkAttackable(const Predictor& model) {
  if (!model.hasNetwork())
    throw InputError(messages::analysisNeedsNetwork, model.settings().text("model"));
}

// Adds the number of right answers at each ε to the result's curves.
void attackBlock(std::span<const LabelSet> labels, const AttackedBatch& batch,
                 const Progress& progress, Robustness& result) {
  const auto countRight = [&](const Answers& answers) {
    return std::inner_product(answers.labels.begin(), answers.labels.end(), labels.begin(), 0.0,
                              std::plus(), std::equal_to());
  };
  for (const auto& [direction, curve] :
       {std::pair(Direction::Adversarial, &AttackedAccuracy::adversarial),
        std::pair(Direction::Random, &AttackedAccuracy::random)}) {
    for (std::size_t point = 0; point < result.epsilons.size(); ++point) {
      progress.throwIfCancelled();
      const auto said = batch.answer(result.epsilons[point], direction);
      (result.network.*curve)[point] += countRight(said.network);
      if (result.blend) ((*result.blend).*curve)[point] += countRight(said.blend);
    }
  }
}

// A single step is not monotonic in ε, so a rising scan comes before the halving.
std::optional<double> leastEpsilon(const std::function<bool(double)>& flips) {
  double low = 0;
  double high = 1.0 / 128;
  for (int step = 1; !flips(high); ++step) {
    if (high >= SentenceAttack::kLargestEpsilon) return std::nullopt;
    low = high;
    high = std::exp2(step / 2.0) / 128;
  }
  for (int round = 0; round < 20 && high - low > high / 100; ++round) {
    const double middle = (low + high) / 2;
    (flips(middle) ? high : low) = middle;
  }
  return high;
}

}  // namespace

Robustness measureRobustness(const Inspection& inspection, const AttackOptions& options,
                             const Progress& progress) {
  constexpr std::size_t kTokensAtOnce = 2048;
  const auto& model = *inspection.model;
  checkAttackable(model);
  const Random random(options.seed);
  const auto sample = sampleRows(inspection.rows.size(), options.sample, random);
  const std::vector<double> zeros(options.epsilons.size());
  Robustness result{sample.size(), options.epsilons, {zeros, zeros}};
  if (model.hasLinear()) result.blend = result.network;

  for (std::size_t done = 0; done < sample.size();) {
    progress.update(static_cast<double>(done) / static_cast<double>(sample.size()));
    std::vector<TokenizedText> texts;
    std::vector<LabelSet> labels;
    for (std::size_t size = 0; done < sample.size() && size < kTokensAtOnce; ++done) {
      // A row of a class that the model lacks is wrong at any ε.
      const auto& label = inspection.truthOf(sample[done]);
      if (!label.empty() && label.back() >= std::ssize(model.classes())) continue;
      const auto length =
          texts.emplace_back(model.tokenize(inspection.texts()[sample[done]])).size();
      size += std::max<std::size_t>(1, length - model.window().cut(length));
      labels.push_back(label);
    }
    if (labels.empty()) continue;
    const AttackedBatch batch(model, texts, labels, options.perToken, random.keyed(done),
                              inspection.threads);
    attackBlock(labels, batch, progress, result);
  }

  const auto toShares = [&](AttackedAccuracy& counts) {
    for (auto* curve : {&counts.adversarial, &counts.random}) {
      for (double& right : *curve) right /= std::max(1.0, static_cast<double>(sample.size()));
    }
  };
  toShares(result.network);
  if (result.blend) toShares(*result.blend);
  return result;
}

SentenceAttack attackSentence(const Predictor& model, const TokenizedText& tokens, bool perToken,
                              const Progress& progress) {
  constexpr int kChartSteps = 40;
  checkAttackable(model);
  const auto attackOn = [&](const LabelSet& label) {
    return AttackedBatch(model, {&tokens, 1}, {&label, 1}, perToken, Random(0), 1);
  };
  const auto answer = [&](const AttackedBatch& batch, double epsilon) {
    progress.throwIfCancelled();
    return batch.answer(epsilon);
  };

  const auto clean = answer(attackOn({0}), 0);
  SentenceAttack result{.tokens = model.window().of(tokens), .from = clean.network.labels.front()};
  const auto batch = attackOn(result.from);
  result.shares = batch.tokenShares();
  result.shares.resize(result.tokens.size());  // a blank text is read as one unknown word
  const auto labelsAt = [&](double epsilon) {
    return answer(batch, epsilon).network.labels.front();
  };
  result.epsilon = leastEpsilon([&](double epsilon) { return labelsAt(epsilon) != result.from; });
  result.to = result.epsilon ? labelsAt(*result.epsilon) : result.from;
  LabelSet changed;
  std::ranges::set_symmetric_difference(result.from, result.to, std::back_inserter(changed));
  result.charted = model.target().isMultiLabel() && !changed.empty()
                       ? changed.front()
                       : argmax(clean.network.probabilities);

  const double widest = result.epsilon ? 2 * *result.epsilon : SentenceAttack::kLargestEpsilon;
  for (int step = 0; step <= kChartSteps; ++step) {
    progress.update(static_cast<double>(step) / kChartSteps);
    result.epsilons.push_back(widest * step / kChartSteps);
    result.probabilities.push_back(
        batch.answer(result.epsilons.back()).network.probabilities[result.charted]);
  }
  if (model.hasLinear()) {
    const auto onBlend = attackOn(clean.blend.labels.front());
    result.blendEpsilon = leastEpsilon([&](double epsilon) {
      return answer(onBlend, epsilon).blend.labels != clean.blend.labels;
    });
  }
  return result;
}

}  // namespace attune
