#include "core/train/run_probe.h"

#include <set>

#include "core/encoder/encoder_states.h"
#include "core/models/messages.h"
#include "core/predict/anchored_blend.h"
#include "core/settings/upgrade.h"
#include "core/train/baseline.h"

namespace attune {
namespace {

// The weights for a class of a text or two would let a search close in on their wording. With one
// label, the other classes' weights sum to those, so its rows must leave the fit.
struct ProbeRows {
  explicit ProbeRows(const TrainingData& data) {
    const auto& train = data.split.train;
    std::vector<std::set<Fingerprint>> families(data.classes());
    for (std::size_t row = 0; row < train.size(); ++row) {
      for (const int label : train.labelsOf(row)) families[label].insert(data.families[row]);
    }
    const auto isRare = [&](int label) { return families[label].size() < kFewestFamilies; };
    withheld = modelEntry(data.settings).hasNetwork() &&
               50 * std::ranges::count_if(train.labels, isRare) > std::ssize(train.labels);
    for (std::size_t row = 0; row < train.size(); ++row) {
      auto set = train.labelsOf(row);
      if (!withheld && std::erase_if(set, isRare) > 0 && train.sets.empty()) continue;
      rows.push_back(row);
      labels.push_back(std::move(set));
    }
  }

  std::vector<std::size_t> rows;
  std::vector<LabelSet> labels;
  bool withheld = false;
};

}  // namespace

bool hasProbe(const Settings& settings) {
  return usesEncoder(settings) && conventionsOf(settings).usesProbe &&
         (!modelEntry(settings).hasNetwork() ||
          (settings.flag("blend") && !settings.flag("fine_tune")));
}

FittedProbe fitProbeOf(const TrainingData& data, const Progress& progress) {
  const ProbeRows used(data);
  const auto classes = data.split.trainedClasses;
  if (!modelEntry(data.settings).hasNetwork() &&
      std::set(used.labels.begin(), used.labels.end()).size() < 2)
    throw InputError(messages::probeLacksClasses, kFewestFamilies);
  const auto means = data.encoder->means(data.train, partOf(progress, 0, 0.2));
  const std::size_t width = data.encoder->keptWidth();
  const auto counts = data.split.train.countLabels(classes);
  const bool balanced =
      data.settings.text("class_weights") == "balanced" && data.split.train.sets.empty();
  std::vector<float> vectors;
  std::vector<Fingerprint> families;
  std::vector<float> weights;
  for (const auto row : used.rows) {
    std::copy_n(&means[row * width], width, std::back_inserter(vectors));
    families.push_back(data.families[row]);
    if (balanced)
      weights.push_back(static_cast<float>(used.rows.size()) /
                        static_cast<float>(classes * counts[data.split.train.labels[row]]));
  }
  auto fitted = fitProbe({.vectors = vectors,
                          .labels = used.labels,
                          .classes = classes,
                          .families = families,
                          .weights = weights},
                         partOf(progress, 0.2, 1));
  auto leftOut = fitted.probe.margins(means);
  for (std::size_t i = 0; i < used.rows.size(); ++i)
    std::copy_n(&fitted.leftOut[i * classes], classes, &leftOut[used.rows[i] * classes]);
  return {std::move(fitted.probe), std::move(leftOut)};
}

RunProbe anchoredOn(FittedProbe probe, const FittedLinear& linear, const TrainingData& data,
                    const Progress& progress) {
  RunProbe result{std::move(probe)};
  result.validMargins = result.fitted.probe.margins(data.encoder->means(data.valid, progress));
  const auto joined = [](auto first, const auto& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
  };
  const auto& split = data.split;
  PartScores scores{.classes = split.trainedClasses,
                    .target = split.target(),
                    .probe = joined(result.fitted.leftOut, result.validMargins)};
  const auto labels = joined(split.train.labels, split.valid.labels);
  const auto sets = joined(split.train.sets, split.valid.sets);
  auto problem = data.blendProblem(
      scores, linear.decision ? std::optional(Decision{linear.decision->commonest}) : std::nullopt);
  problem.labels = labels;
  problem.sets = sets;
  result.scale = fitProbeBlend(problem).probe;
  scores.linear = joined(linear.leftOut, linear.validMargins);
  // The probe cannot see what tuned layers learn, or what unlabelled rows teach.
  const bool networkKnowsMore =
      data.settings.integer("tuned_layers") > 0 ||
      (data.settings.text("perturbation") == "virtual" && !data.unlabelled.empty());
  result.anchor = {fitProbeBlend(problem), ProbeRows(data).withheld ? 1
                                           : networkKnowsMore       ? 0.7
                                                                    : 0.5};
  return result;
}

}  // namespace attune
