#include "core/label/estimates.h"

#include <cmath>

#include "core/explain/mean.h"
#include "core/label/messages.h"

namespace attune {
// Some rows without an answer, and the checks that stand for them.
struct Estimates::Stratum {
  std::map<std::size_t, double> open;                  // rows, by text
  std::vector<std::pair<std::size_t, double>> checks;  // with weights that sum to 1
  double rows = 0;
  double worth = 0;   // of the checks, in independent ones
  double spread = 1;  // the rows' own mean varies too, and so widens the error by this

  bool isChecked() const { return checks.size() >= kFewestChecks; }
};

Estimates::Estimates(const Labelling& labelling, const Suggestions& suggestions)
    : labelling_(labelling), suggestions_(suggestions), sample_(sampleOfChecks(labelling)) {
  for (const auto& stratum : sample_.strata)
    checks_.insert(checks_.end(), stratum.checks.begin(), stratum.checks.end());
  std::ranges::sort(checks_);
}

// A check that was drawn with the probability π stands for (1 - π) / π texts like it that were not.
std::vector<Estimates::Stratum> Estimates::strata() const {
  const auto& all = *labelling_.rows;
  std::vector<Stratum> strata(sample_.strata.size());
  std::map<std::size_t, double> checked;
  for (std::size_t row = 0; row < all.present; ++row) {
    const auto text = all.rows[row].text;
    if (const auto& verdict = labelling_.verdicts[row]; !verdict) {
      ++strata[sample_.stratumOfBatch.at(all.batches[text])].open[text];
    } else if (verdict->isKeyed() && std::ranges::binary_search(checks_, text)) {
      ++checked[text];
    }
  }
  for (const auto& [text, count] : checked) {
    const auto stratum = sample_.stratumOfBatch.at(all.batches[text]);
    const double rate = labelling_.statuses[text].keyed * sample_.strata[stratum].reach;
    strata[stratum].checks.emplace_back(text, count / std::expm1(std::clamp(rate, 1e-12, 200.0)));
  }
  std::erase_if(strata, [](const Stratum& stratum) { return stratum.open.empty(); });
  for (auto& stratum : strata) {
    double sum = 0;
    double squares = 0;
    for (const auto& [text, weight] : stratum.checks) sum += weight;
    for (auto& [text, weight] : stratum.checks) squares += std::pow(weight /= sum, 2);
    stratum.worth = squares > 0 ? 1 / squares : 0;
    squares = 0;
    for (const auto& [text, count] : stratum.open) {
      stratum.rows += count;
      squares += count * count;
    }
    stratum.spread = 1 + stratum.worth * squares / (stratum.rows * stratum.rows);
  }
  return strata;
}

std::optional<IntervalEstimate> Estimates::accuracy() const {
  if (!suggestions_.ready()) return {};
  double rows = 0;
  double unchecked = 0;
  double right = 0;
  double variance = 0;  // in units of p(1 - p)
  for (const auto& stratum : strata()) {
    (stratum.isChecked() ? rows : unchecked) += stratum.rows;
    if (!stratum.isChecked()) continue;
    for (const auto& [text, weight] : stratum.checks)
      right += suggestions_.answerTo(text) == labelling_.statuses[text].labels
                   ? weight * stratum.rows
                   : 0;
    variance += stratum.rows * stratum.rows * stratum.spread / stratum.worth;
  }
  const double unknown = unchecked / std::max(rows + unchecked, 1.0);
  if (rows == 0 || unknown > kMostUnchecked) return {};
  const double value = std::min(right / rows, 1.0);
  const auto [low, high] = intervalOfShare(value, rows * rows / variance);
  return IntervalEstimate{value > 1 - 1e-9 ? 1 : value, low * (1 - unknown),
                          std::lerp(high, 1.0, unknown)};
}

Message Estimates::accuracyInWords() const {
  const auto counts = labelling_.counts();
  if (const auto answered = counts.labelled + counts.unsure + counts.ties;
      answered > 0 && answered == labelling_.rows->present)
    return Message(answered == counts.labelled ? messages::everyRowLabelled
                                               : messages::everyRowAnswered);
  const auto estimate = accuracy();
  if (!estimate)
    return Message(sample_.strata.size() > 1 ? messages::newRowsUnchecked
                                             : messages::checksLacking);
  const auto percent = [](double share) { return std::lround(100 * share); };
  const auto unsure =
      std::ranges::count_if(checks_, [&](auto text) { return !labelling_.statuses[text].labels; });
  return Message(unsure > 0 ? messages::aboutSoRightOrUnsure : messages::aboutSoRight,
                 percent(estimate->value), percent(estimate->low), percent(estimate->high),
                 checks_.size(), unsure);
}

Message LearningCurve::inWords() const {
  return pastLimit ? Message(messages::labelsPastLimit, kMostTeachingTexts)
         : !stillHelps
             ? Message(messages::tooEarlyToTell)
             : Message(*stillHelps ? messages::labellingStillHelps : messages::labellingLevelsOff);
}

LearningCurve measureLearning(const Labelling& labelling, const TextFeatures& features,
                              const Progress& progress) {
  constexpr std::size_t kSteps = 8;
  constexpr std::size_t kChecksToTell = 20;
  const auto teaching = teachingTexts(labelling);
  LearningCurve curve{.pastLimit = teaching.size() > kMostTeachingTexts};
  if (const Suggestions none; Estimates(labelling, none).sample().size() < kFewestChecks)
    return curve;
  std::map<std::size_t, double> atHalf;  // whether each check was right
  Mean gain;
  for (std::size_t step = 1; step <= kSteps; ++step) {
    progress.update(static_cast<double>(step - 1) / kSteps);
    const auto labels = std::min(teaching.size(), kMostTeachingTexts) * step / kSteps;
    const auto suggestions = suggestFrom(std::span(teaching).first(labels), labelling, features);
    const Estimates estimates(labelling, suggestions);
    const auto accuracy = estimates.accuracy();
    if (!accuracy) continue;
    if (curve.points.empty() || curve.points.back().first < labels)
      curve.points.emplace_back(labels, *accuracy);
    for (const auto text : estimates.sample()) {
      const double right = suggestions.answerTo(text) == labelling.statuses[text].labels ? 1 : 0;
      if (2 * step == kSteps) atHalf[text] = right;
      if (step == kSteps && atHalf.contains(text)) gain.add(right - atHalf[text]);
    }
  }
  // A gain of one standard error is enough: stopping too soon costs more than going on.
  if (atHalf.size() >= kChecksToTell && !curve.pastLimit)
    curve.stillHelps = gain.value() > gain.margin() / 2;
  return curve;
}

}  // namespace attune
