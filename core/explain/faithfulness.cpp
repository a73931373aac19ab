#include "core/explain/faithfulness.h"

#include <algorithm>
#include <cmath>

#include "core/explain/mean.h"
#include "core/explain/messages.h"
#include "core/explain/sampling.h"
#include "core/explain/sentence.h"

namespace attune {
namespace {

using Ranking = std::vector<std::size_t>;

// Chance is the yardstick of every row, so it is measured more exactly than they are.
constexpr std::size_t kRandomOrders = 3;

TokenizedText withoutTop(const Prediction& said, const Ranking& ranking, double share) {
  const auto count = std::clamp<std::int64_t>(
      std::llround(share * static_cast<double>(ranking.size())), 1, std::ssize(ranking) - 1);
  std::vector<bool> removed(said.text.size());
  for (const auto token : std::span(ranking).first(count)) removed[said.positionOf(token)] = true;
  return said.text.without([&](std::size_t place) -> bool { return removed[place]; });
}

struct Tally {
  Tally(std::string rowName, std::size_t shares)
      : name(std::move(rowName)), fall(shares), networkFall(shares), flipped(shares) {}

  // `cut` has an answer for each share. Returns this text's mean fall.
  double add(const Prediction& whole, std::span<const Prediction> cut) {
    const int label = whole.label;
    Mean ofText;
    for (std::size_t i = 0; i < cut.size(); ++i) {
      const double lost = whole.probabilities[label] - cut[i].probabilities[label];
      fall[i].add(lost);
      ofText.add(lost);
      flipped[i].add(cut[i].labels != whole.labels ? 1 : 0);
      hasNetwork = !whole.network.empty();
      if (hasNetwork) networkFall[i].add(whole.network[label] - cut[i].network[label]);
    }
    meanFall.add(ofText.value());
    return ofText.value();
  }

  RemovalCurve curve() const {
    RemovalCurve result{.name = name,
                        .meanFall = meanFall.value(),
                        .overRandom = overRandom.value(),
                        .margin = overRandom.margin()};
    for (std::size_t i = 0; i < fall.size(); ++i) {
      result.fall.push_back(fall[i].value());
      result.flipped.push_back(flipped[i].value());
      if (hasNetwork) result.networkFall.push_back(networkFall[i].value());
    }
    return result;
  }

  std::string name;
  std::vector<Mean> fall;
  std::vector<Mean> networkFall;
  std::vector<Mean> flipped;
  Mean meanFall;
  Mean overRandom;
  bool hasNetwork = false;
};

}  // namespace

Faithfulness measureFaithfulness(const Inspection& inspection, const FaithfulnessOptions& options,
                                 const Progress& progress) {
  const auto& model = *inspection.model;
  const Random random(options.seed);
  const Progress cancelOnly{.stop = progress.stop};
  const auto sample = sampleRows(inspection.rows.size(), options.sample, random);
  const auto shares = options.shares.size();
  Faithfulness result{.shares = options.shares};
  std::vector<Tally> tallies;
  Tally chance("random", shares);
  for (std::size_t done = 0; done < sample.size(); ++done) {
    progress.update(static_cast<double>(done) / static_cast<double>(sample.size()));
    const auto whole =
        model
            .predict({&inspection.texts()[sample[done]], 1},
                     {.explain = true, .attribute = true, .threads = inspection.threads},
                     cancelOnly)
            .front();
    const auto tokens = whole.tokens.size();
    if (tokens < 2) continue;
    ++result.texts;

    const auto ofText = random.keyed(sample[done]);
    std::vector<Ranking> rankings;
    rankings.reserve(kRandomOrders);
    for (std::size_t i = 0; i < kRandomOrders; ++i) {
      rankings.push_back(sampleRows(tokens, tokens, ofText.keyed(i)));
    }
    for (const auto& row : heatmapRows(whole)) {
      rankings.push_back(rankTokens(row.weights, ofText.keyed("ties")));
      if (result.texts == 1) tallies.emplace_back(row.name, shares);
    }
    std::vector<TokenizedText> shortened;
    for (const auto& ranking : rankings) {
      for (const double share : options.shares) {
        shortened.push_back(withoutTop(whole, ranking, share));
      }
    }
    const auto answers =
        model.predictTokenized(shortened, {.threads = inspection.threads}, cancelOnly);
    const auto answersOf = [&](std::size_t i) {
      return std::span(answers).subspan(i * shares, shares);
    };
    Mean byChance;
    for (std::size_t i = 0; i < kRandomOrders; ++i) byChance.add(chance.add(whole, answersOf(i)));
    for (std::size_t i = 0; i < tallies.size(); ++i) {
      const double fall = tallies[i].add(whole, answersOf(kRandomOrders + i));
      tallies[i].overRandom.add(fall - byChance.value());
    }
  }
  if (result.texts == 0) throw InputError(messages::textsTooShortToCut);
  for (const auto& tally : tallies) result.rows.push_back(tally.curve());
  result.random = chance.curve();
  return result;
}

}  // namespace attune
