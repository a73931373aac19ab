#include "core/label/imputation.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>
#include <span>
#include <utility>

#include "core/nn/random.h"

namespace attune {
namespace {

class Imputer {
 public:
  explicit Imputer(const ImputationProblem& problem)
      : problem_(problem),
        classes_(problem.classes),
        random_(problem.seed),
        engine_(problem.seed),
        offsets_(classes_),
        ratios_(problem.cells * classes_, 1),
        departures_(ratios_.size()),
        pooled_(classes_, 1.0 / classes_),
        openRows_(problem.cells),
        texts_(problem.cells),
        rates_(problem.cells),
        checksIn_(problem.cells + 1) {
    for (const auto& [text, cell, rows] : problem.open) {
      openRows_[cell] += rows;
      ++texts_[cell];
    }
    const double room = std::max(200.0, 1.0 * problem.mostTexts / problem.cells);
    for (std::size_t cell = 0; cell < problem.cells; ++cell)
      rates_[cell] = std::min(1.0, room / std::max(texts_[cell], 1.0));
    for (const auto& known : problem.known) {
      ++texts_[known.cell];
      if (!known.isCheck) continue;
      checksIn_[known.cell].push_back(checks_.size());
      checksIn_.back().push_back(checks_.size());
      checks_.push_back(known);
    }
  }

  // [cells, classes]
  std::vector<double> draw() {
    constexpr int kSweeps = 4;
    pickTexts();
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
      drawOffsets();
      // Without the departures, which the mixes would otherwise take up and magnify.
      if (problem_.cells > 1) drawMixes(drawLabels(false));
    }
    drawSharpness();
    auto rows = drawLabels(true);
    for (std::size_t cell = 0; cell < problem_.cells; ++cell) {
      const double scale = openRows_[cell] / std::max(sumOfRow(rows, cell), 1.0);
      for (double& count : std::span(rows).subspan(cell * classes_, classes_)) count *= scale;
    }
    return rows;
  }

 private:
  bool accepts(double logRatio) { return std::log(random_.uniform() + 1e-12) < logRatio; }
  double normal() { return std::normal_distribution()(engine_); }

  // [checks, classes]: their probabilities, but for a factor each.
  std::vector<double> weightsOfChecks(double sharpness) const {
    std::vector<double> weights;
    weights.reserve(checks_.size() * classes_);
    for (const auto& check : checks_) {
      for (std::size_t label = 0; label < classes_; ++label)
        weights.push_back(std::exp(sharpness * problem_.logits[check.text * classes_ + label] +
                                   offsets_[label] + departures_[check.cell * classes_ + label]) *
                          ratios_[check.cell * classes_ + label]);
    }
    return weights;
  }

  double sumOfRow(const std::vector<double>& values, std::size_t row) const {
    return std::reduce(&values[row * classes_], &values[row * classes_] + classes_);
  }

  // Metropolis steps, on a log-normal prior.
  void drawSharpness() {
    constexpr double kSpread = 0.5;
    const auto logPosterior = [&](double logSharpness) {
      const auto weights = weightsOfChecks(std::exp(logSharpness));
      double sum = -std::pow(logSharpness / kSpread, 2) / 2;
      for (std::size_t i = 0; i < checks_.size(); ++i)
        sum += std::log(weights[i * classes_ + checks_[i].label] / sumOfRow(weights, i));
      return sum;
    };
    double now = logPosterior(logSharpness_);
    for (int step = 0; step < 3; ++step) {
      const double tried = logSharpness_ + 3 * normal() / std::sqrt(16.0 + checks_.size());
      if (const double then = logPosterior(tried); accepts(then - now)) {
        logSharpness_ = tried;
        now = then;
      }
    }
  }

  // Their priors have long tails: most classes are about right, and one may be far off.
  void drawOffsets() {
    constexpr double kSpread = 1.2;
    constexpr double kFarthest = 8;
    auto weights = weightsOfChecks(std::exp(logSharpness_));
    std::vector<double> sums(checks_.size());
    for (std::size_t i = 0; i < sums.size(); ++i) sums[i] = sumOfRow(weights, i);
    const auto step = [&](double& offset, double move, double gain, std::size_t label,
                          std::span<const std::size_t> checks) {
      const double growth = std::expm1(move);
      for (const auto i : checks)
        gain += (checks_[i].label == label ? move : 0) -
                std::log1p(growth * weights[i * classes_ + label] / sums[i]);
      if (!accepts(gain)) return;
      offset += move;
      for (const auto i : checks)
        sums[i] += growth * std::exchange(weights[i * classes_ + label],
                                          weights[i * classes_ + label] * (1 + growth));
    };
    const auto logStudent = [](double offset) {
      return -2 * std::log1p(std::pow(offset / kSpread, 2) / 3);
    };
    for (std::size_t label = 0; label < classes_; ++label) {
      const double given =
          static_cast<double>(std::ranges::count(checks_, label, &ImputationProblem::Known::label));
      const double move = 2.4 * normal() / std::sqrt(1 + given / 3);
      step(offsets_[label], move, logStudent(offsets_[label] + move) - logStudent(offsets_[label]),
           label, checksIn_.back());
    }
    // A departure is proposed from its Cauchy prior, which then drops out.
    for (std::size_t at = 0; at < departures_.size() && problem_.cells > 1; ++at) {
      const auto cell = at / classes_;
      const double tried =
          std::cauchy_distribution(0.0, problem_.cameLater[cell] ? 0.8 : 0.02)(engine_);
      if (std::abs(tried) < kFarthest)
        step(departures_[at], tried - departures_[at], 0, at % classes_, checksIn_[cell]);
    }
  }

  void pickTexts() {
    const auto sharpness = static_cast<float>(std::exp(logSharpness_));
    picked_.clear();
    likelihoods_.clear();
    for (auto open : problem_.open) {
      const double chance = std::min(1.0, rates_[open.cell] * open.rows);
      if (chance < 1 && random_.uniform() >= chance) continue;
      open.rows /= chance;
      picked_.push_back(open);
      for (const float logit : std::span(problem_.logits).subspan(open.text * classes_, classes_))
        likelihoods_.push_back(std::exp(sharpness * logit));
    }
  }

  // [cells, classes]: the rows of the result, or else the texts for the mixes. A text that stands
  // in several cells draws for all of them with one random number.
  std::vector<double> drawLabels(bool forResult) {
    std::vector<float> factors(ratios_.size());
    for (std::size_t at = 0; at < factors.size(); ++at)
      factors[at] = static_cast<float>(
          ratios_[at] * std::exp(offsets_[at % classes_] + (forResult ? departures_[at] : 0)));
    std::vector<double> counts(ratios_.size());
    std::vector<float> sums(classes_);
    float chance = 0;
    for (std::size_t i = 0; i < picked_.size(); ++i) {
      const auto [text, cell, count] = picked_[i];
      if (i == 0 || text != picked_[i - 1].text) chance = random_.uniform();
      float sum = 0;
      for (std::size_t label = 0; label < classes_; ++label)
        sums[label] = sum += likelihoods_[i * classes_ + label] * factors[cell * classes_ + label];
      const auto label = std::count_if(sums.begin(), sums.end() - 1,
                                       [bar = chance * sum](float below) { return below <= bar; });
      counts[cell * classes_ + label] += forResult ? count : 1;
    }
    return counts;
  }

  // From Dirichlet distributions, whose prior is about one text of each class.
  void drawMixes(std::vector<double> mixes) {
    for (const auto& known : problem_.known)
      mixes[known.cell * classes_ + known.label] += rates_[known.cell];
    for (std::size_t at = 0; at < mixes.size(); ++at) {
      const double prior = 0.25 + 0.75 * classes_ * pooled_[at % classes_];
      mixes[at] = std::gamma_distribution(mixes[at] + prior)(engine_) + 1e-9;
    }
    std::ranges::fill(pooled_, 0);
    const double all = std::reduce(texts_.begin(), texts_.end());
    for (std::size_t cell = 0; cell < problem_.cells; ++cell) {
      const double sum = sumOfRow(mixes, cell);
      for (std::size_t label = 0; label < classes_; ++label)
        pooled_[label] += (mixes[cell * classes_ + label] /= sum) * texts_[cell] / all;
    }
    for (std::size_t at = 0; at < mixes.size(); ++at)
      ratios_[at] = mixes[at] / pooled_[at % classes_];
  }

  const ImputationProblem& problem_;
  std::size_t classes_;
  Random random_;
  std::mt19937_64 engine_;
  double logSharpness_ = 0;
  std::vector<double> offsets_;
  std::vector<double> ratios_;      // [cells, classes]: a cell's mix over the pooled one
  std::vector<double> departures_;  // [cells, classes]
  std::vector<double> pooled_;
  std::vector<double> openRows_;  // these three are of each cell
  std::vector<double> texts_;
  std::vector<double> rates_;  // at which its texts are picked
  std::vector<ImputationProblem::Known> checks_;
  std::vector<std::vector<std::size_t>> checksIn_;  // each cell, and last all
  std::vector<ImputationProblem::Open> picked_;
  std::vector<float> likelihoods_;  // [picked, classes]
};

}  // namespace

std::vector<float> imputeClasses(const ImputationProblem& problem) {
  constexpr std::size_t kBurnIn = 40;
  if (problem.open.empty())
    return std::vector<float>(kImputations * problem.cells * problem.classes);
  Imputer imputer(problem);
  std::vector<float> draws;
  for (std::size_t draw = 0; draw < kBurnIn + kImputations; ++draw) {
    const auto rows = imputer.draw();
    if (draw >= kBurnIn) draws.insert(draws.end(), rows.begin(), rows.end());
  }
  return draws;
}

}  // namespace attune
