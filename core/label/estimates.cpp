#include "core/label/estimates.h"

#include <cmath>
#include <numeric>

#include "core/explain/mean.h"
#include "core/label/messages.h"

namespace attune {
namespace {

constexpr std::size_t kFewestChecks = 5;
constexpr double kMostUnchecked = 0.1;  // of the rows; the interval allows for anything in those

double markOf(const LabelSet& set, int label) {
  return holds(set, label) ? 1 : 0;
}

}  // namespace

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
    : labelling_(labelling),
      suggestions_(suggestions),
      sample_(sampleOfChecks(labelling)),
      allRows_(labelling.rows->present) {
  // One λ serves all classes, so that their shares sum to 1. Few checks leave it near the usual.
  constexpr double kUsualTrust = 0.8;
  constexpr double kPull = 2;
  std::iota(allRows_.begin(), allRows_.end(), 0);
  for (const auto& stratum : sample_.strata)
    checks_.insert(checks_.end(), stratum.checks.begin(), stratum.checks.end());
  std::ranges::sort(checks_);
  double together = 0;
  double spread = 0;
  std::vector<LabelTally> tallies(labelling.classes.size() + 1);
  for (const auto text : checks_) {
    const auto truth = orUnsure(labelling.statuses[text].labels);
    for (const int label : truth) ++tallies[label].rows;
    for (const int label : answerTo(text)) {
      ++tallies[label].given;
      tallies[label].hits += markOf(truth, label);
    }
  }
  for (const auto count = std::max<double>(1, checks_.size());
       const auto& [rows, given, hits] : tallies) {
    together += hits - rows * given / count;
    spread += given - given * given / count;
  }
  trust_ = std::clamp((together + kPull * kUsualTrust) / (spread + kPull), 0.0, 1.0);
}

LabelSet Estimates::answerTo(std::size_t text) const {
  return suggestions_.ready() ? suggestions_.answerTo(text) : LabelSet();
}

// Unsure counts as one more class, which the model never answers.
LabelSet Estimates::orUnsure(const std::optional<LabelSet>& labels) const {
  return labels.value_or(LabelSet{static_cast<int>(labelling_.classes.size())});
}

// A check that was drawn with the probability π stands for (1 - π) / π texts like it that were not.
std::vector<Estimates::Stratum> Estimates::strataOf(std::span<const std::size_t> rows) const {
  const auto& all = *labelling_.rows;
  std::vector<Stratum> strata(sample_.strata.size());
  std::map<std::size_t, double> checked;
  for (const auto row : rows) {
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
  double rows = 0;
  double unchecked = 0;
  double right = 0;
  double variance = 0;  // in units of p(1 - p)
  for (const auto& stratum : strataOf(allRows_)) {
    (stratum.isChecked() ? rows : unchecked) += stratum.rows;
    if (!stratum.isChecked()) continue;
    for (const auto& [text, weight] : stratum.checks)
      right += answerTo(text) == labelling_.statuses[text].labels ? weight * stratum.rows : 0;
    variance += stratum.rows * stratum.rows * stratum.spread / stratum.worth;
  }
  const double unknown = unchecked / std::max(rows + unchecked, 1.0);
  if (!suggestions_.ready() || rows == 0 || unknown > kMostUnchecked) return {};
  const double value = std::min(right / rows, 1.0);
  const auto [low, high] = intervalOfShare(value, rows * rows / variance);
  return IntervalEstimate{value > 1 - 1e-9 ? 1 : value, low * (1 - unknown),
                          std::lerp(high, 1.0, unknown)};
}

Message Estimates::accuracyInWords() const {
  const auto counts = labelling_.counts();
  if (const auto answered = counts.labelled + counts.unsure + counts.ties;
      answered > 0 && answered == allRows_.size())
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

// Prediction-powered inference (Angelopoulos et al., 2023) in each stratum.
std::optional<ClassShares> Estimates::shares(std::span<const std::size_t> rows) const {
  constexpr double kZ = 1.96;
  constexpr double kUnseenErrors = 1.5;  // that a few dozen checks may well have missed
  const auto classes = labelling_.classes.size() + 1;
  std::vector<double> known(classes);  // all of these count rows
  std::vector<double> estimated(classes);
  std::vector<double> variances(classes);
  std::vector<double> guessed(classes);  // where there are no checks
  double checked = 0;
  double unchecked = 0;
  for (const auto row : rows) {
    if (!labelling_.verdicts[row]) continue;
    for (const int label : orUnsure(labelling_.labelsOf(row))) ++known[label];
  }
  for (const auto& stratum : strataOf(rows)) {
    (stratum.isChecked() ? checked : unchecked) += stratum.rows;
    for (const auto& [text, count] : stratum.open) {
      for (const int label : answerTo(text))
        stratum.isChecked() ? estimated[label] += trust_ * count : guessed[label] += count;
    }
    if (!stratum.isChecked()) continue;
    std::vector<std::vector<double>> residuals(classes);
    for (const auto& [text, weight] : stratum.checks) {
      const auto truth = orUnsure(labelling_.statuses[text].labels);
      const auto answer = answerTo(text);
      for (int label = 0; auto& list : residuals) {
        list.push_back(markOf(truth, label) - trust_ * markOf(answer, label));
        ++label;
      }
    }
    for (std::size_t label = 0; label < classes; ++label) {
      double mean = 0;
      double variance = 0;
      for (std::size_t i = 0; const double residual : residuals[label])
        mean += stratum.checks[i++].second * residual;
      for (std::size_t i = 0; const double residual : residuals[label])
        variance += std::pow(stratum.checks[i++].second * (residual - mean), 2);
      const double worth = stratum.worth;
      variance = variance * worth / std::max(worth - 1, 1.0) + kUnseenErrors / (worth * worth);
      estimated[label] += stratum.rows * mean;
      variances[label] += stratum.rows * stratum.rows * stratum.spread * variance;
    }
  }
  const auto all = static_cast<double>(rows.size());
  if (rows.empty() || unchecked > kMostUnchecked * all) return {};

  const auto possible = [&](double count) { return std::clamp(count, 0.0, checked); };
  double sum = 0;
  for (const double count : estimated) sum += possible(count);
  const double scale = labelling_.target.isMultiLabel() || sum == 0 ? 1 : checked / sum;
  std::vector<IntervalEstimate> shares;
  for (std::size_t label = 0; label < classes; ++label) {
    const double count = scale * possible(estimated[label]);
    const double reach = kZ * std::sqrt(variances[label]);
    const double low = std::min(count, possible(estimated[label] - reach));
    const double high = std::max(count, possible(std::max(estimated[label], 0.0) + reach));
    const double value = suggestions_.ready() ? (known[label] + count + guessed[label]) / all
                                              : (known[label] + count) / (all - unchecked);
    shares.push_back({value, (known[label] + low) / all, (known[label] + high + unchecked) / all});
  }
  return ClassShares{{shares.begin(), shares.end() - 1}, shares.back()};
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
