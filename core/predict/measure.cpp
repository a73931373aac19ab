#include "core/predict/measure.h"

#include <algorithm>
#include <numeric>

namespace attune {
namespace {

// Calls take(label, what the row adds to its tally).
template <typename Take>
void forEachMention(const Verdicts& verdicts, std::size_t row, const Take& take) {
  const auto setOf = [&](const int& number) {
    return verdicts.sets.empty() ? std::span(&number, 1) : std::span(verdicts.sets[number]);
  };
  const auto truth = setOf(verdicts.labels[row]);
  for (const int label : truth) take(label, LabelTally{.rows = 1});
  for (const int label : setOf(verdicts.predicted[row]))
    take(label, LabelTally{.given = 1, .hits = std::ranges::binary_search(truth, label) ? 1.0 : 0});
}

void addTo(LabelTally& sum, const LabelTally& more) {
  sum.rows += more.rows;
  sum.given += more.given;
  sum.hits += more.hits;
}

// Each measure of a label is its hits over this.
double denominatorOf(const LabelTally& tally, Measure measure) {
  if (measure == Measure::MacroPrecision) return tally.given;
  return measure == Measure::MacroRecall ? tally.rows : (tally.rows + tally.given) / 2;
}

}  // namespace

Measure measureNamed(std::string_view name) {
  return static_cast<Measure>(std::ranges::find(kMeasureNames, name) - kMeasureNames.begin());
}

Phrase titleOf(Measure measure) {
  constexpr std::array kTitles{phrase("Measures", "Accuracy"), phrase("Measures", "Macro-F1"),
                               phrase("Measures", "Micro-F1"),
                               phrase("Measures", "Macro precision"),
                               phrase("Measures", "Macro recall")};
  return kTitles.at(static_cast<std::size_t>(measure));
}

std::vector<LabelTally> tallyLabels(const Verdicts& verdicts, std::size_t classes) {
  std::vector<LabelTally> tallies(classes);
  for (std::size_t row = 0; row < verdicts.labels.size(); ++row) {
    forEachMention(verdicts, row, [&](std::size_t label, const LabelTally& mention) {
      tallies.resize(std::max(tallies.size(), label + 1));
      addTo(tallies[label], mention);
    });
  }
  return tallies;
}

std::vector<double> contributions(const Verdicts& verdicts, Measure measure) {
  std::vector<double> values(verdicts.labels.size());
  if (measure == Measure::Accuracy) {
    std::ranges::transform(verdicts.labels, verdicts.predicted, values.begin(), std::equal_to());
    return values;
  }
  const bool pooled = measure == Measure::MicroF1;
  auto tallies = tallyLabels(verdicts, 1);
  for (; pooled && tallies.size() > 1; tallies.pop_back()) addTo(tallies.front(), tallies.back());
  const auto seen = static_cast<double>(
      std::ranges::count_if(tallies, [](auto& tally) { return tally.rows + tally.given > 0; }));
  double score = 0;
  for (const auto& tally : tallies) {
    if (tally.hits > 0) score += tally.hits / denominatorOf(tally, measure) / seen;
  }
  for (std::size_t row = 0; row < values.size(); ++row) {
    values[row] = score;
    forEachMention(verdicts, row, [&](int label, const LabelTally& mention) {
      const auto& tally = tallies[pooled ? 0 : label];
      if (tally.hits == 0) return;
      const double whole = denominatorOf(tally, measure);
      values[row] += static_cast<double>(values.size()) / seen / whole *
                     (mention.hits - tally.hits / whole * denominatorOf(mention, measure));
    });
  }
  return values;
}

double scoreOf(const Verdicts& verdicts, Measure measure) {
  const auto values = contributions(verdicts, measure);
  if (values.empty()) return 0;
  return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

}  // namespace attune
