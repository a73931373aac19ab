#include "core/topics/probes.h"

#include <svm.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <numeric>
#include <optional>

#include "core/nn/random.h"

namespace attune::topics {
namespace {

using Rows = std::vector<std::size_t>;

Rows allRowsOf(const Matrix& matrix) {
  Rows rows(matrix.rows);
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

std::vector<svm_node> nodesOf(std::span<const float> vector) {
  std::vector<svm_node> nodes;
  nodes.reserve(vector.size() + 1);
  for (const float value : vector) nodes.push_back({static_cast<int>(nodes.size()) + 1, value});
  nodes.push_back({-1, 0});
  return nodes;
}

double varianceOf(std::span<const float> values) {
  const auto count = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
  double sum = 0;
  for (const double value : values) sum += (value - mean) * (value - mean);
  return sum / count;
}

struct Cut {
  std::size_t column = 0;
  double threshold = 0;
};

// The cut that leaves the least Gini impurity, which is the one with the largest sum over both
// sides of Σ count² / size. None when the rows are of one class, or all the same.
std::optional<Cut> bestCut(const Matrix& known, std::span<const int> labels, const Rows& rows) {
  std::vector<double> totals(labels[std::ranges::max(rows, {}, [&](auto r) { return labels[r]; })] +
                             1);
  for (const auto row : rows) ++totals[labels[row]];
  const auto size = static_cast<double>(rows.size());
  if (std::ranges::max(totals) == size) return {};

  std::optional<Cut> best;
  double bestPurity = 0;
  std::vector<std::pair<float, int>> sorted(rows.size());
  for (std::size_t column = 0; column < known.columns; ++column) {
    std::ranges::transform(rows, sorted.begin(),
                           [&](auto row) { return std::pair(known[row][column], labels[row]); });
    std::ranges::sort(sorted);
    std::vector<double> below(totals.size());
    double squaresBelow = 0;
    double squaresAbove = std::inner_product(totals.begin(), totals.end(), totals.begin(), 0.0);
    for (std::size_t moved = 1; moved < sorted.size(); ++moved) {
      const auto [value, label] = sorted[moved - 1];
      squaresAbove -= 2 * (totals[label] - below[label]) - 1;
      squaresBelow += 2 * below[label]++ + 1;
      const double next = sorted[moved].first;
      const double purity = squaresBelow / moved + squaresAbove / (size - moved);
      if (next == value || purity <= bestPurity) continue;
      bestPurity = purity;
      best = {column, (value + next) / 2};
    }
  }
  return best;
}

}  // namespace

int majorityOf(std::span<const int> labels) {
  std::vector<std::size_t> counts(std::ranges::max(labels) + 1);
  for (const int label : labels) ++counts[label];
  return static_cast<int>(std::ranges::max_element(counts) - counts.begin());
}

std::vector<int> probeWithSvm(const Matrix& known, std::span<const int> labels, const Matrix& asked,
                              const Progress& progress) {
  static std::once_flag silenced;
  std::call_once(silenced, [] { svm_set_print_string_function([](const char*) {}); });
  auto rows = allRowsOf(known);
  Random(0).shuffle(rows);
  rows.resize(std::min(rows.size(), kMostSvmRows));
  std::vector<std::vector<svm_node>> nodes;  // the model points into these
  std::vector<svm_node*> starts;
  std::vector<double> targets;
  nodes.reserve(rows.size());
  for (const auto row : rows) {
    starts.push_back(nodes.emplace_back(nodesOf(known[row])).data());
    targets.push_back(labels[row]);
  }
  const double spread = varianceOf(known.values) * static_cast<double>(known.columns);
  const svm_problem problem{static_cast<int>(rows.size()), targets.data(), starts.data()};
  const svm_parameter parameters{.svm_type = C_SVC,
                                 .kernel_type = RBF,
                                 .gamma = spread > 0 ? 1 / spread : 1,
                                 .cache_size = 200,
                                 .eps = 1e-3,
                                 .C = 1,
                                 .shrinking = 1};
  const auto release = [](svm_model* fitted) { svm_free_and_destroy_model(&fitted); };
  progress.throwIfCancelled();
  const std::unique_ptr<svm_model, decltype(release)> model(svm_train(&problem, &parameters));

  std::vector<int> answers(asked.rows);
  for (std::size_t row = 0; row < asked.rows; ++row) {
    progress.throwIfCancelled();
    answers[row] = static_cast<int>(svm_predict(model.get(), nodesOf(asked[row]).data()));
  }
  return answers;
}

std::vector<int> probeWithNeighbours(const Matrix& known, std::span<const int> labels,
                                     const Matrix& asked, const Progress& progress) {
  std::vector<int> votes(std::min<std::size_t>(5, known.rows));
  // A tie goes to the earlier row.
  std::vector<std::pair<float, std::size_t>> distances(known.rows);
  std::vector<int> answers(asked.rows);
  for (std::size_t row = 0; row < asked.rows; ++row) {
    progress.throwIfCancelled();
    const auto vector = asked[row];
    for (std::size_t other = 0; other < known.rows; ++other) {
      distances[other] = {
          std::inner_product(vector.begin(), vector.end(), known[other].begin(), 0.0F, std::plus(),
                             [](float a, float b) { return (a - b) * (a - b); }),
          other};
    }
    std::ranges::partial_sort(distances, distances.begin() + std::ssize(votes));
    for (std::size_t i = 0; i < votes.size(); ++i) votes[i] = labels[distances[i].second];
    answers[row] = majorityOf(votes);
  }
  return answers;
}

// The asked rows go down the tree as it grows, so it is never stored, and a branch that none of
// them takes is not grown.
std::vector<int> probeWithTree(const Matrix& known, std::span<const int> labels,
                               const Matrix& asked, const Progress& progress) {
  struct Node {
    Rows known;
    Rows asked;
  };
  std::vector<int> answers(asked.rows);
  std::vector<Node> open{{allRowsOf(known), allRowsOf(asked)}};
  while (!open.empty()) {
    progress.throwIfCancelled();
    const auto node = std::move(open.back());
    open.pop_back();
    if (node.asked.empty()) continue;
    if (const auto cut = bestCut(known, labels, node.known)) {
      const auto sideOf = [&](std::span<const float> vector) -> Node& {
        return open[open.size() - (vector[cut->column] <= cut->threshold ? 1 : 2)];
      };
      open.resize(open.size() + 2);
      for (const auto row : node.known) sideOf(known[row]).known.push_back(row);
      for (const auto row : node.asked) sideOf(asked[row]).asked.push_back(row);
      continue;
    }
    std::vector<int> votes(node.known.size());
    std::ranges::transform(node.known, votes.begin(), [&](auto row) { return labels[row]; });
    const int answer = majorityOf(votes);
    for (const auto row : node.asked) answers[row] = answer;
  }
  return answers;
}

}  // namespace attune::topics
