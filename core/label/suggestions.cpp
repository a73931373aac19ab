#include "core/label/suggestions.h"

#include <set>

#include "core/label/class_names.h"
#include "core/label/text_vectors.h"
#include "core/models/probe.h"
#include "core/nn/compute.h"
#include "core/nn/random.h"

namespace attune {
namespace {

// Very many are thinned: each class in turn gives its latest. They come class by class.
std::vector<std::size_t> affordablePart(std::span<const std::size_t> teaching,
                                        const Labelling& labelling) {
  std::map<LabelSet, std::size_t> seen;
  std::vector<std::pair<std::size_t, std::size_t>> ranked;
  for (auto text = teaching.rbegin(); text != teaching.rend(); ++text)
    ranked.emplace_back(seen[*labelling.statuses[*text].labels]++, *text);
  if (seen.size() < 2) return {};
  std::ranges::sort(ranked);
  std::vector<std::size_t> texts(std::min(kMostTeachingTexts, ranked.size()));
  for (std::size_t i = 0; i < texts.size(); ++i) texts[i] = ranked[i].second;
  std::ranges::stable_sort(texts, {},
                           [&](auto text) -> auto& { return *labelling.statuses[text].labels; });
  return texts;
}

// [texts, texts]: the products of their grams.
Tensor gramProducts(const TextFeatures& features, std::span<const std::size_t> texts) {
  std::unordered_map<std::int32_t, std::vector<std::pair<std::size_t, float>>> textsWith;
  auto lower = at::zeros({std::ssize(texts), std::ssize(texts)});
  for (std::size_t i = 0; i < texts.size(); ++i) {
    float* row = lower.data_ptr<float>() + i * texts.size();
    for (auto at = features.grams.starts[texts[i]]; at < features.grams.starts[texts[i] + 1];
         ++at) {
      auto& others = textsWith[features.grams.columns[at]];
      others.emplace_back(i, features.gramValues[at]);
      for (const auto& [other, value] : others) row[other] += value * features.gramValues[at];
    }
  }
  return lower + lower.tril(-1).t();
}

}  // namespace

double Suggestions::marginOf(std::size_t text) const {
  const auto answer = of(text);
  if (target.isMultiLabel()) {
    double nearest = 1;
    for (int label = 0; const float probability : answer)
      nearest =
          std::min(nearest, std::abs(probability - target.thresholdOf(label++, blend.thresholds)));
    return nearest;
  }
  float best = 0;
  float second = 0;
  for (const float probability : answer) {
    second = std::max(second, std::min(best, probability));
    best = std::max(best, probability);
  }
  return best - second;
}

std::vector<std::size_t> teachingTexts(const Labelling& labelling) {
  std::vector<std::tuple<std::size_t, std::uint64_t, std::size_t>> ordered;
  for (std::size_t text = 0; text < labelling.statuses.size(); ++text) {
    if (const auto& status = labelling.statuses[text]; status.teaches())
      ordered.emplace_back(status.order, Random(labelling.rows->keys[text]).bits(), text);
  }
  std::ranges::sort(ordered);
  std::vector<std::size_t> texts(ordered.size());
  std::ranges::transform(ordered, texts.begin(), [](auto& one) { return std::get<2>(one); });
  return texts;
}

Suggestions suggestFrom(std::span<const std::size_t> teaching, const Labelling& labelling,
                        const TextFeatures& features) {
  // The kernel is the vectors' product, plus the grams' at this weight, plus 1 for a bias.
  const double gramWeight = !features.encoder ? 2 : features.chinese ? 1 : 0.5;

  constexpr float kNeverGiven = -30;  // the margin of a class that nothing speaks for

  const auto classes = labelling.classes.size();
  Suggestions result{classes, labelling.target};
  const auto texts = affordablePart(teaching, labelling);
  const ComputeScope scope(resolveThreads(0));
  const auto named = marginsFromNames(labelling, features);
  const auto scoresOf = [&](std::vector<float> margins) {
    return PartScores{.classes = classes, .linear = std::move(margins), .target = labelling.target};
  };
  if (texts.empty()) {
    result.blend = {.network = 0, .linear = 1 + 0.7 * std::log(classes)};
    if (!named.empty()) result.probabilities = result.blend.probabilities(scoresOf(named));
    return result;
  }

  std::vector<LabelSet> sets;
  std::vector<int> labels;
  auto neverGiven = at::ones({static_cast<std::int64_t>(classes)}, at::kBool);
  for (const auto text : texts) {
    for (const int label : sets.emplace_back(*labelling.statuses[text].labels))
      neverGiven.data_ptr<bool>()[label] = false;
    if (!labelling.target.isMultiLabel()) labels.push_back(sets.back().front());
  }
  const auto all = vectorsOf(features);
  const auto places = placesOf(texts);
  const auto vectors = all.index_select(0, places);
  const auto prior =
      named.empty() ? named : toVector(matrixOver(named, classes).index_select(0, places));
  const auto ofTheirGrams = [&](std::span<const std::size_t> rows) {
    std::vector<std::size_t> some(rows.size());
    std::ranges::transform(rows, some.begin(), [&](std::size_t row) { return texts[row]; });
    return toVector(gramWeight * gramProducts(features, some));
  };
  const auto fit = fitRidge({.vectors = {vectors.data_ptr<float>(), texts.size() * features.width},
                             .labels = sets,
                             .classes = classes,
                             .ridges = named.empty() ? std::vector{1.0} : std::vector{3.0, 1.0},
                             .mostInBlock = 2000,
                             .moreKernel = ofTheirGrams,
                             .prior = prior});
  const auto duals = tensorOf(fit.duals).view({vectors.size(0), -1});
  const auto ofGrams =
      features.timesGrams(features.sumOverTexts(texts, fit.duals, classes), classes);
  auto margins = all.mm(vectors.t().mm(duals)) +
                 gramWeight * at::tensor(ofGrams).view({all.size(0), -1}) + duals.sum(0);
  margins.index_add_(0, places, -tensorOf(fit.ownPull).view_as(duals));  // each left out
  if (named.empty()) {
    margins.masked_fill_(neverGiven, kNeverGiven);
  } else {  // a class without a label may be newer than the labels, which then say less against it
    const double doubt = labelling.target.isMultiLabel() ? 0 : 0.5;
    margins += doubt * neverGiven * (margins.mean(1, true) - margins).clamp_min(0) +
               fit.priorWeight * matrixOver(named, classes);
  }

  const auto leftOut = scoresOf(toVector(margins.index_select(0, places)));
  result.blend =
      fitBlend({.scores = leftOut, .labels = labels, .sets = sets, .measure = Measure::Accuracy});
  // Left out, the first few labels all look wrong, and would make every class equally likely.
  result.blend.linear = std::max(result.blend.linear, 1.0);
  result.probabilities = result.blend.probabilities(scoresOf(toVector(margins)));
  return result;
}

}  // namespace attune
