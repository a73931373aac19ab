#include "core/predict/anchored_blend.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace attune {
namespace {

// The logits of an even sample of the rows, by the network and by the anchor.
class AnchoredRows {
 public:
  AnchoredRows(const BlendProblem& problem, std::span<const double> rowWeights)
      : problem_(problem),
        rowWeights_(rowWeights),
        classes_(problem.scores.classes),
        stride_(1 + rowWeights.size() * classes_ / 50'000),
        ofNetwork_(Blend().logits(problem.scores)),
        ofAnchor_(problem.anchor.value().blend.logits(problem.scores)) {}

  // Where the anchor has offsets, the network takes its mean for each class.
  std::vector<double> offsetsFor(double scale) const {
    std::vector<double> offsets(classes_);
    for (std::size_t at = 0;
         !problem_.anchor.value().blend.offsets.empty() && at < ofAnchor_.size(); ++at)
      offsets[at % classes_] +=
          (ofAnchor_[at] - scale * ofNetwork_[at]) / static_cast<double>(rowWeights_.size());
    return offsets;
  }

  // The correlation of the two's logits, apart from the means of each row and each class.
  double agreement() const {
    const auto centred = [&](std::vector<float> logits) {
      std::vector<double> ofClass(classes_);
      for (std::span rest(logits); !rest.empty(); rest = rest.subspan(classes_)) {
        const auto row = rest.first(classes_);
        const float mean = std::reduce(row.begin(), row.end()) / static_cast<float>(classes_);
        for (std::size_t i = 0; i < classes_; ++i)
          ofClass[i] += (row[i] -= mean) / static_cast<double>(rowWeights_.size());
      }
      for (std::size_t at = 0; at < logits.size(); ++at)
        logits[at] -= static_cast<float>(ofClass[at % classes_]);
      return logits;
    };
    const auto dot = [](const auto& a, const auto& b) {
      return std::inner_product(a.begin(), a.end(), b.begin(), 1e-9);
    };
    const auto network = centred(ofNetwork_);
    const auto anchor = centred(ofAnchor_);
    return dot(network, anchor) / std::sqrt(dot(network, network) * dot(anchor, anchor));
  }

  struct Fit {
    double confidence = 0;
    double loss = 0;
  };

  Fit of(double scale, double share, double sharpness) const {
    const auto target = problem_.scores.target;
    const auto offsets = offsetsFor(scale);
    std::vector<float> answer(classes_);
    Fit sums;
    for (std::size_t row = 0; row < rowWeights_.size(); row += stride_) {
      for (std::size_t i = 0, at = row * classes_; i < classes_; ++i, ++at)
        answer[i] =
            static_cast<float>(sharpness * std::lerp(double{ofAnchor_[at]},
                                                     scale * ofNetwork_[at] + offsets[i], share));
      target.link(answer);
      sums.confidence += target.confidence(answer, target.decide(answer));
      if (rowWeights_[row] > 0)
        sums.loss +=
            rowWeights_[row] * target.crossEntropy(answer, problem_.sets.empty()
                                                               ? LabelSet{problem_.labels[row]}
                                                               : problem_.sets[row]);
    }
    return sums;
  }

 private:
  const BlendProblem& problem_;
  std::span<const double> rowWeights_;
  std::size_t classes_;
  std::size_t stride_;
  std::vector<float> ofNetwork_;
  std::vector<float> ofAnchor_;
};

// Where a function that falls and then rises is least.
double leastBetween(double low, double high, const auto& valueAt) {
  for (int round = 0; round < 9; ++round) {
    const double middle = std::midpoint(low, high);
    (valueAt(middle + 1e-3) < valueAt(middle) ? low : high) = middle;
  }
  return std::midpoint(low, high);
}

}  // namespace

// The probe takes the network's place.
Blend fitProbeBlend(const BlendProblem& problem) {
  auto scores = problem.scores;
  scores.network = std::exchange(scores.probe, {});
  auto blend = fitBlend({scores,
                         problem.labels,
                         problem.balanced,
                         problem.decision,
                         {0.95, 0.2},
                         problem.sets,
                         problem.measure});
  blend.probe = std::exchange(blend.network, 0);
  return blend;
}

Blend fitAnchoredBlend(const BlendProblem& problem, std::span<const double> rowWeights) {
  constexpr double kShareSpread = 0.25;  // the standard deviations of two priors
  constexpr double kSharpnessSpread = 0.1;
  auto [blend, usualShare] = problem.anchor.value();
  if (problem.scores.network.empty()) return blend;
  const AnchoredRows rows(problem, rowWeights);
  const double wanted = rows.of(0, 0, 1).confidence;
  const double scale = std::exp(leastBetween(-3, 2, [&](double logScale) {
    return std::abs(rows.of(std::exp(logScale), 1, 1).confidence - wanted);
  }));
  const auto surprise = [](double distance, double spread) {
    return std::pow(distance / spread, 2) / 2;
  };
  // A network that has learned nothing shows it by this, on far fewer rows than its loss needs.
  const double usual = usualShare * std::clamp(2 * rows.agreement() - 0.4, 0.0, 1.0);
  const double share = usualShare == 1 ? 1 : leastBetween(0, 1, [&](double tried) {
    return rows.of(scale, tried, 1).loss + surprise(tried - usual, kShareSpread);
  });
  const double sharpness = leastBetween(0.3, 3, [&](double tried) {
    return rows.of(scale, share, tried).loss + surprise(tried - 1, kSharpnessSpread);
  });

  blend.network = sharpness * share * scale;
  blend.linear *= sharpness * (1 - share);
  blend.probe *= sharpness * (1 - share);
  const auto offsets = rows.offsetsFor(scale);
  for (std::size_t i = 0; i < blend.offsets.size(); ++i)
    blend.offsets[i] = sharpness * std::lerp(blend.offsets[i], offsets[i], share);
  return blend;
}

}  // namespace attune
