#include "core/explain/robustness.h"

#include <algorithm>
#include <cmath>

#include "core/explain/messages.h"
#include "core/explain/probes.h"
#include "core/explain/sampling.h"
#include "core/predict/trained_model.h"

namespace attune {
namespace {

using Direction = AttackedBatch::Direction;

const TrainedModel& attackable(const Predictor& model) {
  if (!canBeAttacked(model)) {
    throw InputError(messages::analysisNeedsNetwork, model.settings().text("model"));
  }
  return model.trained();
}

// Texts as the network reads them, with what the linear part says of them.
struct Block {
  explicit Block(const TrainedModel& trained)
      : model(trained), scores{.classes = trained.classes.size()} {}

  void add(std::span<const std::string> tokens) {
    texts.push_back(model.vocabulary->encode(tokens, model.window()));
    size += texts.back().size();
    if (!model.linear) return;
    std::ranges::copy(model.linear->scores(tokens), std::back_inserter(scores.linear));
  }

  // Each text's class, by `blend`, when the network says `logProbabilities`.
  std::vector<int> answers(const Blend& blend, const std::vector<float>& logProbabilities) {
    scores.network = logProbabilities;
    const auto probabilities = blend.probabilities(scores);
    std::vector<int> result(texts.size());
    for (std::size_t i = 0; i < texts.size(); ++i) {
      result[i] = largestAt(std::span(probabilities).subspan(i * scores.classes, scores.classes));
    }
    return result;
  }

  const TrainedModel& model;
  PartScores scores;
  std::vector<EncodedText> texts;
  std::size_t size = 0;  // in tokens
};

// Adds the number of right answers at each ε to the result's curves.
void attackBlock(Block& block, std::span<const int> labels, const AttackedBatch& batch,
                 const Progress& progress, Robustness& result) {
  for (const auto& [direction, curve] :
       {std::pair(Direction::Adversarial, &AttackedAccuracy::adversarial),
        std::pair(Direction::Random, &AttackedAccuracy::random)}) {
    for (std::size_t point = 0; point < result.epsilons.size(); ++point) {
      progress.throwIfCancelled();
      const auto said = batch.score(result.epsilons[point], direction);
      const auto countRight = [&](const Blend& blend) {
        const auto answers = block.answers(blend, said);
        double right = 0;
        for (std::size_t i = 0; i < answers.size(); ++i) right += answers[i] == labels[i] ? 1 : 0;
        return right;
      };
      (result.network.*curve)[point] += countRight({1, 0});
      if (result.blend) ((*result.blend).*curve)[point] += countRight(block.model.blend);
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

bool canBeAttacked(const Predictor& model) {
  return model.trained().network != nullptr;
}

Robustness measureRobustness(const Inspection& inspection, const AttackOptions& options,
                             const Progress& progress) {
  constexpr std::size_t kTokensAtOnce = 2048;
  const auto& model = attackable(*inspection.model);
  const Random random(options.seed);
  const auto sample = sampleRows(inspection.rows.size(), options.sample, random);
  const std::vector<double> zeros(options.epsilons.size());
  Robustness result{sample.size(), options.epsilons, {zeros, zeros}};
  if (model.linear) result.blend = result.network;

  for (std::size_t done = 0; done < sample.size();) {
    progress.update(static_cast<double>(done) / static_cast<double>(sample.size()));
    Block block(model);
    std::vector<int> labels;
    for (; done < sample.size() && block.size < kTokensAtOnce; ++done) {
      // A row of a class that the model lacks is wrong at any ε.
      const int label = inspection.rows[sample[done]].label;
      if (label >= std::ssize(model.classes)) continue;
      block.add(model.tokenizer.tokenize(inspection.texts()[sample[done]]));
      labels.push_back(label);
    }
    if (labels.empty()) continue;
    const AttackedBatch batch(*model.network, block.texts, labels, options.perToken,
                              random.keyed(done), inspection.threads);
    attackBlock(block, labels, batch, progress, result);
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

SentenceAttack attackSentence(const Predictor& model, std::span<const std::string> tokens,
                              bool perToken, const Progress& progress) {
  constexpr int kChartSteps = 40;
  const auto& trained = attackable(model);
  Block block(trained);
  block.add(tokens);
  const auto attackOn = [&](int label) {
    return AttackedBatch(*trained.network, block.texts, {&label, 1}, perToken, Random(0), 1);
  };
  const auto answer = [&](const AttackedBatch& batch, const Blend& blend, double epsilon) {
    progress.throwIfCancelled();
    return block.answers(blend, batch.score(epsilon)).front();
  };

  SentenceAttack result{.from = answer(attackOn(0), {1, 0}, 0)};
  result.tokens = block.model.window().of(tokens);
  const auto batch = attackOn(result.from);
  result.shares = batch.tokenShares();
  result.shares.resize(result.tokens.size());  // a blank text is read as one unknown word
  result.epsilon =
      leastEpsilon([&](double epsilon) { return answer(batch, {1, 0}, epsilon) != result.from; });
  result.to = result.epsilon ? answer(batch, {1, 0}, *result.epsilon) : result.from;

  const double widest = result.epsilon ? 2 * *result.epsilon : SentenceAttack::kLargestEpsilon;
  for (int step = 0; step <= kChartSteps; ++step) {
    progress.update(static_cast<double>(step) / kChartSteps);
    result.epsilons.push_back(widest * step / kChartSteps);
    result.probabilities.push_back(std::exp(batch.score(result.epsilons.back())[result.from]));
  }
  if (trained.linear) {
    const int blended = answer(batch, trained.blend, 0);
    const auto onBlend = attackOn(blended);
    result.blendEpsilon = leastEpsilon(
        [&](double epsilon) { return answer(onBlend, trained.blend, epsilon) != blended; });
  }
  return result;
}

}  // namespace attune
