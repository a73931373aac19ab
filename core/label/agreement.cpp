#include "core/label/agreement.h"

#include <cmath>
#include <numeric>
#include <set>

#include "core/data/labels.h"

namespace attune {
namespace {

constexpr int kNoAnswer = -1;

// Each different row of answers, with a category or kNoAnswer for each coder, and how often it is.
using Patterns = std::map<std::vector<int>, double>;

// Both κ and α are 1 - observed / expected disagreement. They differ in what they expect.
class Disagreement {
 public:
  explicit Disagreement(std::size_t categories)
      : first_(categories), second_(categories), pooled_(categories) {}

  void add(const std::vector<int>& pattern, double times) {
    auto given = pattern;
    std::erase(given, kNoAnswer);
    const auto coders = static_cast<double>(given.size());
    for (const int category : given) {
      differing_ += times * (coders - std::ranges::count(given, category)) / (coders - 1);
      pooled_[category] += times;
    }
    first_[given.front()] += times;
    second_[given.back()] += times;
    answers_ += times * coders;
    rows_ += times;
  }

  double rows() const { return rows_; }
  double observed() const { return std::clamp(differing_ / answers_, 0.0, 1.0); }
  double byCohen() const { return 1 - dot(first_, second_) / (rows_ * rows_); }
  double byKrippendorff() const {
    return (answers_ * answers_ - dot(pooled_, pooled_)) / (answers_ * (answers_ - 1));
  }

 private:
  static double dot(std::span<const double> left, std::span<const double> right) {
    return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
  }

  std::vector<double> first_;
  std::vector<double> second_;
  std::vector<double> pooled_;
  double differing_ = 0;
  double answers_ = 0;
  double rows_ = 0;
};

// The jackknife's variance says how many independent rows the observed disagreement is worth, and
// Wilson's interval for that many keeps a width where the coders never differ.
std::optional<IntervalEstimate> beyondChance(const Patterns& patterns, Disagreement tally,
                                             double (Disagreement::*expected)() const) {
  const double chance = (tally.*expected)();
  if (!(chance > 1e-12)) return {};
  const double observed = tally.observed();
  const double rows = tally.rows();
  double squares = 0;
  for (const auto& [pattern, times] : patterns) {
    tally.add(pattern, -1);
    if (const double without = (tally.*expected)(); rows > 1 && without > 1e-12)
      squares += times * std::pow(tally.observed() / without - observed / chance, 2);
    tally.add(pattern, 1);
  }
  const double variance = chance * chance * squares * (rows - 1) / rows;
  const bool varies = variance > 1e-15 && observed > 0 && observed < 1;
  const auto [low, high] =
      intervalOfShare(observed, varies ? observed * (1 - observed) / variance : rows);
  const double value = 1 - observed / chance;
  return IntervalEstimate{value, std::min(value, std::max(1 - high / chance, -1.0)),
                          1 - low / chance};
}

AgreementFigures figuresOf(const Patterns& patterns, std::size_t categories) {
  if (patterns.empty()) return {};
  Disagreement tally(categories);
  for (const auto& [pattern, times] : patterns) tally.add(pattern, times);
  const double share = 1 - tally.observed();
  const auto [low, high] = intervalOfShare(share, tally.rows());
  return {static_cast<std::size_t>(tally.rows()), IntervalEstimate{share, low, high},
          patterns.begin()->first.size() == 2
              ? beyondChance(patterns, tally, &Disagreement::byCohen)
              : std::nullopt,
          beyondChance(patterns, tally, &Disagreement::byKrippendorff)};
}

class CodedRows {
 public:
  explicit CodedRows(const Labelling& labelling) : classes_(labelling.classes) {
    const auto counts = [](const RowAnswer& answer) {
      return answer.labels && !answer.settles && answer.source != AnswerSource::Export;
    };
    std::vector<std::map<std::string, int>> rows;
    std::set<std::string> names;
    for (const auto& verdict : std::span(labelling.verdicts).first(labelling.rows->present)) {
      if (!verdict || verdict->ofCopy || verdict->answers.size() < 2) continue;
      std::map<std::string, int> row;
      for (const auto& answer : verdict->answers) {
        if (counts(answer)) row.try_emplace(answer.coder, numbers_(*answer.labels));
      }
      if (row.size() < 2) continue;
      for (const auto& [coder, category] : row) names.insert(coder);
      rows.push_back(std::move(row));
    }
    coders.assign(names.begin(), names.end());
    std::ranges::stable_partition(coders, [](auto& coder) { return coder == kOwner; });
    for (const auto& row : rows) {
      std::vector<int> pattern;
      pattern.reserve(coders.size());
      for (const auto& coder : coders)
        pattern.push_back(row.contains(coder) ? row.at(coder) : kNoAnswer);
      ++all[pattern];
    }
  }

  CoderGroup groupOf(std::vector<std::string> names, const Patterns& patterns) const {
    CoderGroup group{std::move(names), figuresOf(patterns, numbers_.sets().size())};
    for (int label = 0; label < std::ssize(classes_); ++label) {
      Patterns binary;
      double given = 0;
      for (auto [pattern, times] :
           std::vector<std::pair<std::vector<int>, double>>(patterns.begin(), patterns.end())) {
        for (int& category : pattern) {
          if (category != kNoAnswer) category = holds(numbers_.sets()[category], label) ? 1 : 0;
        }
        given += std::ranges::count(pattern, 1) > 0 ? times : 0;
        binary[pattern] += times;
      }
      group.ofClass.emplace_back(figuresOf(binary, 2)).rows = static_cast<std::size_t>(given);
    }
    return group;
  }

  std::vector<ClassConfusion> confusions() const {
    const auto onlyIn = [&](int category, int other) {
      LabelSet only;
      std::ranges::set_difference(numbers_.sets()[category], numbers_.sets()[other],
                                  std::back_inserter(only));
      return joinedName(only, classes_);
    };
    std::map<std::pair<std::string, std::string>, double> rows;
    for (const auto& [pattern, times] : all) {
      std::set<std::pair<std::string, std::string>> inRow;
      for (const int first : pattern) {
        for (const int second : pattern) {
          if (first != kNoAnswer && first < second)
            inRow.insert(std::minmax({onlyIn(first, second), onlyIn(second, first)}, labelBefore));
        }
      }
      for (const auto& pair : inRow) rows[pair] += times;
    }
    std::vector<ClassConfusion> list;
    list.reserve(rows.size());
    for (const auto& [pair, count] : rows)
      list.push_back({pair.first, pair.second, static_cast<std::size_t>(count)});
    std::ranges::stable_sort(list, std::greater(), &ClassConfusion::rows);
    return list;
  }

  std::vector<std::string> coders;
  Patterns all;

 private:
  const std::vector<std::string>& classes_;
  LabelSetNumbers numbers_;
};

}  // namespace

CoderAgreement measureAgreement(const Labelling& labelling) {
  const CodedRows rows(labelling);
  CoderAgreement result{labelling.classes,
                        rows.groupOf(rows.coders, rows.all),
                        {},
                        rows.confusions(),
                        labelling.disputedRows().size()};
  for (std::size_t first = 0; first < rows.coders.size(); ++first) {
    for (auto second = first + 1; second < rows.coders.size(); ++second) {
      Patterns shared;
      for (const auto& [pattern, times] : rows.all) {
        if (pattern[first] != kNoAnswer && pattern[second] != kNoAnswer)
          shared[{pattern[first], pattern[second]}] += times;
      }
      if (!shared.empty())
        result.pairs.push_back(rows.groupOf({rows.coders[first], rows.coders[second]}, shared));
    }
  }
  return result;
}

}  // namespace attune
