#include "core/label/shares.h"

#include <cmath>
#include <numeric>
#include <set>

#include "core/label/imputation.h"

namespace attune {
namespace {

// A cell is the rows of one part that the same checks stand for.
class ShareEstimator {
 public:
  ShareEstimator(const Labelling& labelling, const Suggestions& suggestions,
                 std::vector<RowsWithValue> parts)
      : labelling_(labelling),
        suggestions_(suggestions),
        unsure_(labelling.classes.size()),
        sample_(sampleOfChecks(labelling)),
        checksOfStratum_(sample_.strata.size() + 1) {
    for (std::size_t text = 0; text < labelling.statuses.size(); ++text)
      checksOfStratum_[stratumOf(text)] += isCheck(text) ? 1 : 0;
    for (auto& part : parts) addPart(std::move(part));
  }

  std::vector<PartShares> estimate() && {
    for (const auto& [place, given] : known_)
      unsureShare_ += holds(given, static_cast<int>(unsure_)) ? 1 / (known_.size() + 1.0) : 0;
    std::vector<std::size_t> labels(unsure_ + (unsureShare_ > 0 ? 1 : 0));
    std::iota(labels.begin(), labels.end(), 0);
    if (std::ranges::all_of(parts_, [](auto& part) { return part.draws.empty(); }) ||
        labels.empty())
      return std::move(parts_);
    if (labelling_.target.isMultiLabel()) {
      for (const auto& label : labels) impute({&label, 1}, labels.size());
    } else {
      impute(labels, labels.size());
    }
    for (std::size_t part = 0; part < parts_.size(); ++part) summarise(part);
    return std::move(parts_);
  }

 private:
  struct Counts {
    std::vector<double> known;
    double open = 0;
    double unchecked = 0;
  };

  std::size_t stratumOf(std::size_t text) const {
    const auto found = sample_.stratumOfBatch.find(labelling_.rows->batches[text]);
    return found == sample_.stratumOfBatch.end() ? sample_.strata.size() : found->second;
  }

  // Checks that were asked for in one part count too: the model is of a class given its part.
  bool isCheck(std::size_t text) const {
    const auto& status = labelling_.statuses[text];
    return status.check && !status.passed && status.open == 0;
  }

  void addPart(RowsWithValue rows) {
    auto& part = parts_.emplace_back(PartShares{std::move(rows)});
    auto& counts = counts_.emplace_back(Counts{std::vector<double>(unsure_ + 1)});
    const auto all = static_cast<double>(part.rows.size());
    part.counted.resize(unsure_ + 1);
    std::map<std::size_t, std::size_t> cells;  // by stratum
    std::set<std::size_t> texts;
    for (const auto row : part.rows) {
      const auto text = labelling_.rows->rows[row].text;
      const auto [cell, isNew] = cells.try_emplace(stratumOf(text), partOfCell_.size());
      if (isNew) {
        partOfCell_.push_back(parts_.size() - 1);
        const auto& strata = sample_.stratumOfBatch;
        cameLater_.push_back(!strata.empty() && cell->first != strata.begin()->second);
      }
      texts.insert(text);
      const auto labels = labelsOrGuess(row, labelling_, suggestions_);
      for (const int label : labels) part.counted[label] += 1 / all;
      if (labelling_.verdicts[row]) {
        for (const int label : labels) ++counts.known[label];
        known_.try_emplace({text, cell->second}, labels);
        if (row == labelling_.statuses[text].row && isCheck(text))
          checks_.emplace(text, cell->second);
      } else {
        ++open_[{text, cell->second}];
        ++counts.open;
        counts.unchecked += checksOfStratum_[stratumOf(text)] < kFewestChecks ? 1 : 0;
      }
    }
    part.texts = static_cast<double>(texts.size());
    if (all == 0 || counts.unchecked > kMostUnchecked * all) return;
    for (const double known : counts.known) part.draws.emplace_back(kImputations, known / all);
  }

  // No class is ever ruled out, since the checks may show it where the model never expected it.
  float logitOf(std::size_t text, std::size_t label, bool against) const {
    const auto classes = static_cast<double>(unsure_);
    const double guess =
        label < unsure_ && suggestions_.ready() ? suggestions_.of(text)[label] : 1 / (classes + 1);
    const double probability = label == unsure_ ? unsureShare_ : (1 - unsureShare_) * guess;
    return static_cast<float>(
        std::log((against ? 1 - probability : probability) + 0.002 / (classes + 1)));
  }

  // Of classes that exclude each other, or of one label against its absence.
  void impute(std::span<const std::size_t> labels, std::size_t allLabels) {
    constexpr std::size_t kAffordable = 400'000;  // texts times labels
    const bool binary = labelling_.target.isMultiLabel();
    ImputationProblem problem{.classes = binary ? 2 : labels.size(),
                              .cells = partOfCell_.size(),
                              .cameLater = cameLater_,
                              .mostTexts = kAffordable / allLabels,
                              .seed = labelling_.seed};
    for (std::size_t text = 0; text < labelling_.statuses.size(); ++text) {
      for (const auto label : labels) problem.logits.push_back(logitOf(text, label, false));
      if (binary) problem.logits.push_back(logitOf(text, labels[0], true));
    }
    for (const auto& [place, rows] : open_)
      problem.open.push_back({place.first, place.second, rows});
    for (const auto& [place, given] : known_) {
      const std::size_t label =
          binary ? (holds(given, static_cast<int>(labels[0])) ? 0 : 1) : given.at(0);
      problem.known.push_back({place.first, place.second, label, checks_.contains(place)});
    }
    const auto drawn = imputeClasses(problem);
    for (std::size_t draw = 0; draw < kImputations; ++draw) {
      for (std::size_t cell = 0; cell < problem.cells; ++cell) {
        auto& part = parts_[partOfCell_[cell]];
        for (std::size_t i = 0; i < labels.size() && !part.draws.empty(); ++i)
          part.draws[labels[i]][draw] +=
              drawn[(draw * problem.cells + cell) * problem.classes + i] /
              static_cast<float>(part.rows.size());
      }
    }
  }

  // The interval allows for anything in the few rows that no checks stand for.
  void summarise(std::size_t index) {
    constexpr std::size_t kOutside =
        kImputations / 50;  // of either end; a little under 2.5%, as the draws hang together
    auto& part = parts_[index];
    const auto& [known, open, unchecked] = counts_[index];
    const auto all = static_cast<double>(part.rows.size());
    for (std::size_t label = 0; label < part.draws.size(); ++label) {
      auto draws = part.draws[label];
      std::ranges::sort(draws);
      const auto possible = [&](double rows) {
        return std::clamp(rows, known[label], known[label] + open) / all;
      };
      const double value =
          possible(all * std::accumulate(draws.begin(), draws.end(), 0.0) / kImputations);
      part.ofClass.push_back(
          {value, std::min(value, possible(std::round(all * draws[kOutside]) - unchecked)),
           std::max(value, possible(std::round(all * draws.rbegin()[kOutside]) + unchecked))});
    }
  }

  using Place = std::pair<std::size_t, std::size_t>;  // a text and a cell
  const Labelling& labelling_;
  const Suggestions& suggestions_;
  std::size_t unsure_;
  CheckSample sample_;
  std::vector<std::size_t> checksOfStratum_;
  std::vector<PartShares> parts_;
  std::vector<Counts> counts_;
  std::vector<std::size_t> partOfCell_;
  std::vector<bool> cameLater_;
  double unsureShare_ = 0;  // among the answers
  std::map<Place, double> open_;
  std::map<Place, LabelSet> known_;
  std::set<Place> checks_;
};

}  // namespace

LabelSet labelsOrGuess(std::size_t row, const Labelling& labelling,
                       const Suggestions& suggestions) {
  if (labelling.verdicts[row])
    return labelling.labelsOf(row).value_or(LabelSet{static_cast<int>(labelling.classes.size())});
  return suggestions.ready() ? suggestions.answerTo(labelling.rows->rows[row].text) : LabelSet();
}

std::vector<PartShares> estimateShares(const Labelling& labelling, const Suggestions& suggestions,
                                       std::vector<RowsWithValue> parts) {
  return ShareEstimator(labelling, suggestions, std::move(parts)).estimate();
}

PartShares overallShares(const Labelling& labelling, const Suggestions& suggestions) {
  RowsWithValue all{.rows = std::vector<std::size_t>(labelling.rows->present)};
  std::iota(all.rows.begin(), all.rows.end(), 0);
  return estimateShares(labelling, suggestions, {std::move(all)}).front();
}

}  // namespace attune
