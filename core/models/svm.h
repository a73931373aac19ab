#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

namespace attune {

// Rows of a sparse matrix, end to end. Row i has the entries from starts[i] to starts[i + 1].
struct SparseRows {
  std::vector<std::size_t> starts{0};
  std::vector<std::int32_t> columns;
  std::size_t width = 0;

  std::size_t size() const { return starts.size() - 1; }
};

struct SvmProblem {
  const SparseRows& rows;
  std::span<const float> values;  // one for each entry
  std::span<const int> labels;
  int positive = 1;  // the label of one side; all others are the other side
  float positiveCost = 1;
  float negativeCost = 1;
};

// Minimises |w|²/2 + Σ cost · max(0, 1 - y · w·x)², with a last entry of 1 in each row for the
// bias. Returns [width + 1]. The result depends on the problem alone. Throws Cancelled.
std::vector<float> fitSvm(const SvmProblem& problem, const std::stop_token& stop = {});

}  // namespace attune
