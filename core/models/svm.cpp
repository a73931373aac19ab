// Coordinate descent in the dual, with shrinking (Hsieh et al., ICML 2008). liblinear's form of it
// draws on the process's one rand() and cannot be stopped, and its primal solver takes several
// times as long when most rows lie far from the margin, as they do with many classes.

#include "core/models/svm.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/io/error.h"
#include "core/nn/random.h"

namespace attune {
namespace {

class DualDescent {
 public:
  explicit DualDescent(const SvmProblem& problem)
      : problem_(problem),
        weights_(problem.rows.width + 1),
        alphas_(problem.rows.size()),
        squares_(problem.rows.size(), 1) {
    const auto& starts = problem.rows.starts;
    for (std::size_t row = 0; row < squares_.size(); ++row) {
      for (auto at = starts[row]; at < starts[row + 1]; ++at) {
        squares_[row] += problem.values[at] * problem.values[at];
      }
    }
  }

  std::vector<float> solve(const std::stop_token& stop) && {
    constexpr float kTolerance = 0.03F;  // of the projected gradient's range, in margins
    constexpr int kMostPasses = 200;
    Random random(1);
    std::vector<std::uint32_t> active;
    float shrinkAbove = INFINITY;
    for (int pass = 0; pass < kMostPasses; ++pass) {
      if (stop.stop_requested()) throw Cancelled();
      if (std::isinf(shrinkAbove) && active.size() < alphas_.size()) {
        active.resize(alphas_.size());
        std::iota(active.begin(), active.end(), 0);
      }
      const bool sawAll = active.size() == alphas_.size();
      random.shuffle(active);
      const auto [lowest, highest] = sweep(active, shrinkAbove);
      const bool settled = highest - lowest <= kTolerance;
      if (settled && sawAll) break;
      shrinkAbove = settled ? INFINITY : std::max(highest, kTolerance);
    }
    return std::move(weights_);
  }

 private:
  // One step for each active row. Those that lie well outside the margin leave `active`. Returns
  // the range of the projected gradients.
  std::pair<float, float> sweep(std::vector<std::uint32_t>& active, float shrinkAbove) {
    const auto& [starts, columns, width] = problem_.rows;
    const auto values = problem_.values;
    float lowest = 0;
    float highest = 0;
    std::size_t kept = 0;
    for (const auto row : active) {
      const bool positive = problem_.labels[row] == problem_.positive;
      const float sign = positive ? 1 : -1;
      const float ridge = 0.5F / (positive ? problem_.positiveCost : problem_.negativeCost);
      float margin = weights_[width];
      for (auto at = starts[row]; at < starts[row + 1]; ++at)
        margin += weights_[columns[at]] * values[at];
      float& alpha = alphas_[row];
      const float gradient = sign * margin - 1 + ridge * alpha;
      if (alpha == 0 && gradient > shrinkAbove) continue;
      active[kept++] = row;
      if (alpha == 0 && gradient >= 0) continue;
      lowest = std::min(lowest, gradient);
      highest = std::max(highest, gradient);
      const float next = std::max(0.0F, alpha - gradient / (squares_[row] + ridge));
      const float step = sign * (next - alpha);
      alpha = next;
      weights_[width] += step;
      for (auto at = starts[row]; at < starts[row + 1]; ++at)
        weights_[columns[at]] += step * values[at];
    }
    active.resize(kept);
    return {lowest, highest};
  }

  const SvmProblem& problem_;
  std::vector<float> weights_;
  std::vector<float> alphas_;
  std::vector<float> squares_;  // |x|² of each row, with its bias
};

}  // namespace

std::vector<float> fitSvm(const SvmProblem& problem, const std::stop_token& stop) {
  return DualDescent(problem).solve(stop);
}

}  // namespace attune
