#include "core/explain/comparison.h"

#include <fmt/format.h>

#include <boost/math/distributions/binomial.hpp>

#include "core/data/labels.h"
#include "core/data/readers/records.h"
#include "core/explain/messages.h"

namespace attune {
namespace {

// For each class of the rows, its place among the model's, or -1. Outside predictions know all.
std::vector<int> placesOfClasses(const Inspection& inspection) {
  const auto& known = inspection.model ? inspection.model->classes() : inspection.classes;
  std::vector<int> places;
  for (const auto& name : inspection.source->classes) {
    const auto found = std::ranges::find(known, labelKey(name), labelKey);
    places.push_back(found != known.end() ? static_cast<int>(found - known.begin()) : -1);
  }
  return places;
}

void addPair(bool first, bool second, PairedTally& tally) {
  ++tally.rows;
  tally.firstRight += first ? 1 : 0;
  tally.secondRight += second ? 1 : 0;
  tally.bothRight += first && second ? 1 : 0;
}

}  // namespace

// Twice the binomial tail of the rarer side.
double mcNemar(std::size_t first, std::size_t second) {
  const boost::math::binomial coin(static_cast<double>(first + second));
  return first == second
             ? 1
             : std::min(1.0, 2 * cdf(coin, static_cast<double>(std::min(first, second))));
}

double PairedTally::difference() const {
  return rows > 0 ? static_cast<double>(firstRight - secondRight) / static_cast<double>(rows) : 0;
}

Interval PairedTally::interval(double worth) const {
  const double count = worth * static_cast<double>(rows) + 2;
  const double gained = (worth * static_cast<double>(firstRight - bothRight) + 1) / count;
  const double lost = (worth * static_cast<double>(secondRight - bothRight) + 1) / count;
  const double reach = 1.959964 * std::sqrt((gained + lost - std::pow(gained - lost, 2)) / count);
  return {std::max(gained - lost - reach, -1.0), std::min(gained - lost + reach, 1.0)};
}

std::vector<Message> ModelComparison::inWords() const {
  const auto points = [](double share) { return fmt::format("{:+.1f}", 100 * share); };
  const auto [low, high] = shared.interval(worth);
  std::vector sentences{shared.rows == 0
                            ? Message(messages::noRowOfSharedClass)
                            : Message(messages::modelsDiffer, shared.rows,
                                      points(shared.difference()), points(low), points(high))};
  const auto addApart = [&](const Phrase& phrase, bool first, bool second) {
    std::vector<std::string> names;
    for (const auto& one : classes) {
      if (one.firstKnows == first && one.secondKnows == second) names.push_back(one.name);
    }
    if (!names.empty()) sentences.emplace_back(phrase, quotedList(names));
  };
  addApart(messages::onlyFirstKnows, true, false);
  addApart(messages::onlySecondKnows, false, true);
  addApart(messages::neitherKnows, false, false);
  return sentences;
}

ModelComparison compareModels(const Inspection& first, const Inspection& second) {
  if (first.rows.size() != second.rows.size()) {
    throw std::logic_error("the models were inspected on different rows");
  }
  ModelComparison result;
  const auto& source = *first.source;
  const auto ofFirst = placesOfClasses(first);
  const auto ofSecond = placesOfClasses(second);
  for (std::size_t label = 0; label < source.classes.size(); ++label)
    result.classes.push_back({source.classes[label], ofFirst[label] >= 0, ofSecond[label] >= 0});

  // With several labels, an answer is judged on those that both models know.
  const auto isRight = [&](const Inspection& one, std::span<const int> places, std::size_t row) {
    if (!one.metrics.target.isMultiLabel()) return one.rows[row].right();
    for (std::size_t label = 0; label < places.size(); ++label) {
      if (std::min(ofFirst[label], ofSecond[label]) >= 0 &&
          holds(one.answerTo(row), places[label]) != holds(one.truthOf(row), places[label]))
        return false;
    }
    return true;
  };
  for (std::size_t row = 0; row < first.rows.size(); ++row) {
    bool isShared = true;
    for (const int label : source.rows.labelsOf(row)) {
      isShared = isShared && std::min(ofFirst[label], ofSecond[label]) >= 0;
      addPair(holds(first.answerTo(row), ofFirst[label]),
              holds(second.answerTo(row), ofSecond[label]), result.classes[label].tally);
    }
    if (!isShared) continue;
    const bool firstRight = isRight(first, ofFirst, row);
    const bool secondRight = isRight(second, ofSecond, row);
    addPair(firstRight, secondRight, result.shared);
    if (firstRight != secondRight)
      (firstRight ? result.onlyFirstRight : result.onlySecondRight).push_back(row);
  }
  std::erase_if(result.classes, [](const auto& one) { return one.tally.rows == 0; });
  result.pValue = mcNemar(result.onlyFirstRight.size(), result.onlySecondRight.size());
  const auto rows = static_cast<double>(first.rows.size());
  result.worth = first.metrics.effectiveRows.value_or(rows) / rows;
  return result;
}

}  // namespace attune
