#include "core/label/estimates.h"

#include <cmath>
#include <set>

#include "core/explain/mean.h"
#include "core/label/messages.h"
#include "core/label/next_rows.h"

namespace attune {
namespace {

constexpr std::size_t kFewestChecks = 5;

double markOf(const LabelSet& set, int label) {
  return holds(set, label) ? 1 : 0;
}

}  // namespace

// Of truth - λ · answer on some checks, each weighed by its rows.
struct Estimates::Residuals {
  double worth = 0;  // in independent checks
  std::vector<double> means;
  std::vector<double> variances;  // of the means
};

Estimates::Estimates(const Labelling& labelling, const Suggestions& suggestions)
    : labelling_(labelling),
      suggestions_(suggestions),
      sample_(sampleOfChecks(labelling).answered) {
  // One λ serves all classes, so that their shares sum to 1. Few checks leave it near the usual.
  constexpr double kUsualTrust = 0.8;
  constexpr double kPull = 2;
  double together = 0;
  double spread = 0;
  std::vector<LabelTally> tallies(labelling.classes.size());
  for (const auto text : sample_) {
    const auto& truth = *labelling.statusOf(text).labels;
    for (const int label : truth) ++tallies[label].rows;
    for (const int label : answerTo(text)) {
      ++tallies[label].given;
      tallies[label].hits += markOf(truth, label);
    }
  }
  for (const auto count = std::max<double>(1, sample_.size());
       const auto& [rows, given, hits] : tallies) {
    together += hits - rows * given / count;
    spread += given - given * given / count;
  }
  trust_ = sample_.empty()
               ? 1
               : std::clamp((together + kPull * kUsualTrust) / (spread + kPull), 0.0, 1.0);
}

LabelSet Estimates::answerTo(std::size_t text) const {
  return suggestions_.ready() ? suggestions_.answerTo(text) : LabelSet();
}

std::size_t Estimates::labelledRows() const {
  std::size_t rows = 0;
  for (const auto& [text, status] : labelling_.statuses)
    rows += status.labels ? labelling_.rows->copies[text] : 0;
  return rows;
}

std::size_t Estimates::checks() const {
  return std::ranges::count_if(
      labelling_.statuses, [](auto& entry) { return entry.second.check && entry.second.labels; });
}

std::optional<ShareEstimate> Estimates::accuracy() const {
  if (!suggestions_.ready() || sample_.size() < kFewestChecks) return {};
  double rows = 0;
  double squares = 0;
  double right = 0;
  for (const auto text : sample_) {
    const auto copies = static_cast<double>(labelling_.rows->copies[text]);
    rows += copies;
    squares += copies * copies;
    right += answerTo(text) == labelling_.statusOf(text).labels ? copies : 0;
  }
  const auto [low, high] = intervalOfShare(right / rows, rows * rows / squares);
  return ShareEstimate{right / rows, low, high};
}

Message Estimates::accuracyInWords() const {
  if (labelledRows() > 0 && labelledRows() == labelling_.rows->rowsWithText)
    return Message(messages::everyRowLabelled);
  const auto estimate = accuracy();
  if (!estimate)
    return Message(sampleOfChecks(labelling_).lagging ? messages::newRowsUnchecked
                                                      : messages::checksLacking);
  const auto percent = [](double share) { return std::lround(100 * share); };
  return Message(messages::aboutSoRight, percent(estimate->value), percent(estimate->low),
                 percent(estimate->high), sample_.size());
}

Estimates::Residuals Estimates::residualsOn(const TextCounts& checks) const {
  const auto classes = static_cast<int>(labelling_.classes.size());
  Residuals result{0, std::vector<double>(classes), std::vector<double>(classes)};
  double rows = 0;
  for (const auto& [text, count] : checks) rows += static_cast<double>(count);
  const auto forEach = [&](const auto& take) {
    for (const auto& [text, count] : checks) {
      const auto answer = answerTo(text);
      for (int label = 0; label < classes; ++label) {
        take(label, static_cast<double>(count) / rows,
             markOf(*labelling_.statusOf(text).labels, label) - trust_ * markOf(answer, label));
      }
    }
  };
  forEach(
      [&](int label, double weight, double residual) { result.means[label] += weight * residual; });
  forEach([&](int label, double weight, double residual) {
    result.variances[label] += std::pow(weight * (residual - result.means[label]), 2);
  });
  double squares = 0;
  for (const auto& [text, count] : checks)
    squares += std::pow(static_cast<double>(count) / rows, 2);
  result.worth = checks.empty() ? 0 : 1 / squares;
  return result;
}

// Prediction-powered inference (Angelopoulos et al., 2023) on the rows without a label.
std::vector<ShareEstimate> Estimates::shares(const TextCounts& among) const {
  constexpr double kZ = 1.96;
  constexpr double kUnseenErrors = 1.5;      // that a few dozen checks may well have missed
  constexpr double kChecksOfEvenTrust = 10;  // between a part's own errors and those of all parts
  const auto classes = labelling_.classes.size();
  std::vector<double> known(classes);
  std::vector<double> answered(classes);
  double rows = 0;
  double open = 0;
  TextCounts own;
  const std::set<std::size_t> inSample(sample_.begin(), sample_.end());
  for (const auto& [text, count] : among) {
    const auto& labels = labelling_.statusOf(text).labels;
    for (const int label : labels ? *labels : answerTo(text))
      (labels ? known : answered)[label] += static_cast<double>(count);
    rows += static_cast<double>(count);
    open += labels ? 0 : static_cast<double>(count);
    if (inSample.contains(text)) own.emplace_back(text, count);
  }
  TextCounts all;
  for (const auto text : sample_) all.emplace_back(text, labelling_.rows->copies[text]);
  const auto ofOwn = residualsOn(own);
  const auto ofAll = residualsOn(all);

  std::vector<ShareEstimate> amongOpen(classes);
  double sum = 0;
  for (std::size_t label = 0; label < classes; ++label) {
    const double guess = trust_ * answered[label] / std::max(open, 1.0);
    const double worth = ofOwn.worth;
    auto& [value, low, high] = amongOpen[label];
    value = guess +
            std::lerp(ofAll.means[label], ofOwn.means[label], worth / (worth + kChecksOfEvenTrust));
    sum += value = std::clamp(value, 0.0, 1.0);
    if (own.size() < kFewestChecks) continue;
    const double variance =
        ofOwn.variances[label] * worth / std::max(worth - 1, 1.0) + kUnseenErrors / (worth * worth);
    const double reach = kZ * std::sqrt(variance * (1 + worth / std::max(open, 1.0)));
    low = std::clamp(guess + ofOwn.means[label] - reach, 0.0, 1.0);
    high = std::clamp(std::max(guess + ofOwn.means[label], 0.0) + reach, 0.0, 1.0);
  }
  std::vector<ShareEstimate> shares;
  for (std::size_t label = 0; auto [value, low, high] : amongOpen) {
    if (!labelling_.several && sum > 0) value /= sum;
    const auto overall = [&](double share) {
      return (known[label] + open * share) / std::max(rows, 1.0);
    };
    shares.push_back(
        {overall(value), overall(std::min(low, value)), overall(std::max(high, value))});
    ++label;
  }
  return shares;
}

std::vector<ShareEstimate> Estimates::shares() const {
  TextCounts all;
  for (std::size_t text = 0; const auto copies : labelling_.rows->copies) {
    if (copies > 0) all.emplace_back(text, copies);
    ++text;
  }
  return shares(all);
}

Message LearningCurve::inWords() const {
  return Message(!stillHelps   ? messages::tooEarlyToTell
                 : *stillHelps ? messages::labellingStillHelps
                               : messages::labellingLevelsOff);
}

LearningCurve measureLearning(const Labelling& labelling, const TextFeatures& features,
                              const Progress& progress) {
  constexpr std::size_t kSteps = 8;
  constexpr std::size_t kChecksToTell = 20;
  const auto teaching = teachingTexts(labelling);
  LearningCurve curve;
  std::map<std::size_t, double> atHalf;  // whether each check was right
  Mean gain;
  for (std::size_t step = 1; step <= kSteps; ++step) {
    progress.update(static_cast<double>(step - 1) / kSteps);
    const auto labels = teaching.size() * step / kSteps;
    const auto suggestions = suggestFrom(std::span(teaching).first(labels), labelling, features);
    const Estimates estimates(labelling, suggestions);
    const auto accuracy = estimates.accuracy();
    if (!accuracy) continue;
    if (curve.points.empty() || curve.points.back().first < labels)
      curve.points.emplace_back(labels, *accuracy);
    for (const auto text : estimates.sample()) {
      const double right = suggestions.answerTo(text) == labelling.statusOf(text).labels ? 1 : 0;
      if (2 * step == kSteps) atHalf[text] = right;
      if (step == kSteps && atHalf.contains(text)) gain.add(right - atHalf[text]);
    }
  }
  // A gain of one standard error is enough: stopping too soon costs more than going on.
  if (atHalf.size() >= kChecksToTell) curve.stillHelps = gain.value() > gain.margin() / 2;
  return curve;
}

}  // namespace attune
