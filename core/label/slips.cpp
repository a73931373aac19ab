#include "core/label/slips.h"

#include <cmath>

namespace attune {
namespace {

// A model that is often wrong disputes many right labels. So the labels are taken for a mixture: a
// person slips at some rate and then gives any other class, and otherwise follows the model's
// probabilities, sharpened by some power. The labels alone hardly tell a slip from an error of the
// model, so the answer is averaged over the posterior of both numbers, on a grid.
class SlipMixture {
 public:
  SlipMixture(const Labelling& labelling, const Suggestions& suggestions,
              std::span<const std::size_t> rows)
      : labelling_(labelling),
        suggestions_(suggestions),
        others_(labelling.target.isMultiLabel() ? 1
                                                : static_cast<double>(suggestions.classes) - 1) {
    constexpr std::size_t kRowsToFit = 2000;
    constexpr double kUsualRate = 0.025;  // the mean of an exponential prior
    for (const double power : {0.8, 1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0}) {
      std::vector<double> chances;
      for (std::size_t i = 0; i < rows.size(); i += 1 + rows.size() / kRowsToFit)
        addChances(rows[i], power, chances);
      for (const double rate : {0.002, 0.004, 0.008, 0.016, 0.032, 0.064, 0.128, 0.256}) {
        auto& point =
            grid_.emplace_back(GridPoint{power, rate, std::log(rate) - rate / kUsualRate});
        for (const double chance : chances)
          point.logWeight += std::log(rate * (1 - chance) / others_ + (1 - rate) * chance);
      }
    }
    const double best = std::ranges::max(grid_, {}, &GridPoint::logWeight).logWeight;
    for (auto& point : grid_) point.logWeight -= best;
    std::erase_if(grid_, [](const GridPoint& point) { return point.logWeight < -6; });
  }

  bool isLikelySlip(std::size_t row) const {
    double lead = 0;  // of a slip's probability over a half
    for (const auto& [power, rate, logWeight] : grid_) {
      std::vector<double> chances;
      addChances(row, power, chances);
      const double least = std::ranges::min(chances);
      const double slipped = rate * (1 - least) / others_;
      lead += std::exp(logWeight) * (slipped / (slipped + (1 - rate) * least) - 0.5);
    }
    return lead > 0;
  }

 private:
  struct GridPoint {
    double power = 1;
    double rate = 0;
    double logWeight = 0;
  };

  // Of what the person decided: the one class, or with several labels, yes or no to each.
  void addChances(std::size_t row, double power, std::vector<double>& chances) const {
    const auto& given = *labelling_.labelsOf(row);
    const auto answer = suggestions_.of(labelling_.rows->rows[row].text);
    double sum = 0;
    for (int label = 0; const double probability : answer) {
      const double yes = std::pow(probability, power);
      sum += yes;
      if (!labelling_.target.isMultiLabel()) continue;
      const double no = std::pow(1 - probability, power);
      chances.push_back((holds(given, label++) ? yes : no) / (yes + no));
    }
    if (!labelling_.target.isMultiLabel())
      chances.push_back(std::pow(answer[given.front()], power) / sum);
  }

  const Labelling& labelling_;
  const Suggestions& suggestions_;
  double others_;
  std::vector<GridPoint> grid_;
};

}  // namespace

std::vector<SuspectLabel> probablyWrong(const Labelling& labelling,
                                        const Suggestions& suggestions) {
  std::vector<SuspectLabel> suspects;
  if (!suggestions.ready()) return suspects;
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < labelling.rows->present; ++row) {
    if (labelling.labelsOf(row) && !labelling.verdicts[row]->ofCopy &&
        labelling.statuses[labelling.rows->rows[row].text].teaches())
      rows.push_back(row);
  }
  const SlipMixture mixture(labelling, suggestions, rows);
  for (const auto row : rows) {
    auto suspect = disputeLabels(row, suggestions.of(labelling.rows->rows[row].text),
                                 *labelling.labelsOf(row), labelling.target);
    if (suspect && !labelling.verdicts[row]->answers.back().settles && mixture.isLikelySlip(row))
      suspects.push_back(std::move(*suspect));
  }
  sortBySuspicion(suspects);
  return suspects;
}

}  // namespace attune
