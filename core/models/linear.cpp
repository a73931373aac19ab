#include "core/models/linear.h"

#include <linear.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <future>
#include <mutex>
#include <thread>

#include "core/models/grams.h"

namespace attune {
namespace {

using Variant = LinearModel::Variant;

// Turns hashes into indexes, and drops those that are not known.
void lookUp(std::span<const std::int64_t> grams, std::vector<GramCount>& counts) {
  for (auto& [gram, count] : counts) {
    const auto found = std::ranges::lower_bound(grams, gram);
    gram = found != grams.end() && *found == gram ? found - grams.begin() : -1;
  }
  std::erase_if(counts, [](const GramCount& entry) { return entry.gram < 0; });
}

void weighByTfIdf(std::span<const float> rarity, std::vector<GramCount>& counts) {
  double squares = 0;
  for (auto& [gram, count] : counts) {
    count = (1 + std::log(count)) * rarity[gram];
    squares += count * count;
  }
  for (auto& entry : counts) entry.count /= static_cast<float>(std::sqrt(squares));
}

// All that the fitting threads read and write. They share it, since liblinear cannot be stopped:
// after a cancel they finish their current SVM on their own.
struct Fitting {
  std::vector<std::vector<GramCount>> rows;
  std::vector<int> labels;
  std::size_t classes = 0;
  bool balanced = false;
  std::vector<float> documents;  // [F]: the rows that have each gram
  std::vector<LinearModel> models;
  std::atomic<std::size_t> nextJob = 0;
  std::atomic<std::size_t> jobsDone = 0;

  std::size_t svms() const { return classes == 2 ? 1 : classes; }
  std::size_t jobs() const { return models.size() * svms(); }
  std::vector<float> logCountRatios(int positive) const;
  void fit(LinearModel& target, std::size_t svm) const;
};

std::vector<float> Fitting::logCountRatios(int positive) const {
  std::vector<float> ratios(documents.size());  // at first, the positive rows that have each gram
  auto inside = static_cast<double>(ratios.size());  // with one more of each, for smoothing
  auto outside = inside;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    (labels[row] == positive ? inside : outside) += static_cast<double>(rows[row].size());
    if (labels[row] != positive) continue;
    for (const auto& entry : rows[row]) ++ratios[entry.gram];
  }
  for (std::size_t gram = 0; gram < ratios.size(); ++gram) {
    const double others = documents[gram] - ratios[gram];
    ratios[gram] =
        static_cast<float>(std::log((ratios[gram] + 1) / inside * outside / (others + 1)));
  }
  return ratios;
}

void Fitting::fit(LinearModel& target, std::size_t svm) const {
  const int positive = classes == 2 ? 1 : static_cast<int>(svm);
  const bool bayes = target.variant == Variant::NaiveBayes;
  const auto ratios = bayes ? logCountRatios(positive) : std::vector<float>();
  const int features = static_cast<int>(documents.size());

  std::size_t entries = 0;
  for (const auto& row : rows) entries += row.size() + 2;
  std::vector<feature_node> nodes;
  nodes.reserve(entries);
  std::vector<feature_node*> starts;
  std::vector<double> signs;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    starts.push_back(nodes.data() + nodes.size());
    signs.push_back(labels[row] == positive ? 1 : -1);
    auto counts = rows[row];
    if (!bayes) weighByTfIdf(target.rarity, counts);
    for (const auto [gram, value] : counts) {
      nodes.push_back({static_cast<int>(gram) + 1, bayes ? ratios[gram] : value});
    }
    nodes.push_back({features + 1, 1});  // the bias
    nodes.push_back({-1, 0});
  }

  const auto total = static_cast<double>(rows.size());
  const auto positives = static_cast<double>(std::ranges::count(labels, positive));
  std::array weightedSigns{1, -1};
  std::array signWeights{total / (static_cast<double>(classes) * positives),
                         classes == 2 ? total / (2 * (total - positives)) : 1};
  const ::problem data{static_cast<int>(rows.size()), features + 1, signs.data(), starts.data(), 1};
  // The primal solver, since the dual ones draw on the process's one rand().
  const ::parameter options{.solver_type = L2R_L2LOSS_SVC,
                            .eps = 0.01,
                            .C = bayes ? 0.05 : 0.5,
                            .nr_weight = balanced ? 2 : 0,
                            .weight_label = weightedSigns.data(),
                            .weight = signWeights.data()};
  ::model* fitted = ::train(&data, &options);
  const double sign = fitted->label[0];
  for (int gram = 0; gram < features; ++gram) {
    target.weights[gram * svms() + svm] =
        static_cast<float>(sign * fitted->w[gram] * (bayes ? ratios[gram] : 1));
  }
  target.biases[svm] = static_cast<float>(sign * fitted->w[features]);
  free_and_destroy_model(&fitted);
}

// With many grams and classes, those seen once are left out, to bound the model's size.
std::vector<std::int64_t> chooseGrams(const Fitting& fitting) {
  constexpr std::size_t kMostWeights = 8'000'000;
  std::vector<std::int64_t> all;
  for (const auto& row : fitting.rows) {
    for (const auto& entry : row) all.push_back(entry.gram);
  }
  std::ranges::sort(all);
  for (std::size_t fewestRows = 1;; ++fewestRows) {
    std::vector<std::int64_t> grams;
    for (std::size_t i = 0; i + fewestRows <= all.size(); ++i) {
      if ((i == 0 || all[i] != all[i - 1]) && all[i] == all[i + fewestRows - 1]) {
        grams.push_back(all[i]);
      }
    }
    if (grams.size() * fitting.svms() <= kMostWeights) return grams;
  }
}

std::shared_ptr<Fitting> prepare(const LinearProblem& problem, const Progress& progress) {
  auto fitting = std::make_shared<Fitting>();
  fitting->labels.assign(problem.labels.begin(), problem.labels.end());
  fitting->classes = problem.classes;
  fitting->balanced = problem.balanced;
  for (std::size_t row = 0; row < problem.corpus.size(); ++row) {
    progress.throwIfCancelled();
    fitting->rows.push_back(countGrams(problem.corpus.tokensOf(row), problem.pieces));
  }
  LinearModel bayes{
      .variant = Variant::NaiveBayes, .pieces = problem.pieces, .grams = chooseGrams(*fitting)};
  fitting->documents.resize(bayes.grams.size());
  for (auto& row : fitting->rows) {
    progress.throwIfCancelled();
    lookUp(bayes.grams, row);
    row.shrink_to_fit();
    for (const auto& entry : row) ++fitting->documents[entry.gram];
  }
  bayes.weights.resize(bayes.grams.size() * fitting->svms());
  bayes.biases.resize(fitting->svms());
  auto tfIdf = bayes;
  tfIdf.variant = Variant::TfIdf;
  const auto rows = static_cast<float>(fitting->rows.size());
  for (const float documents : fitting->documents) {
    tfIdf.rarity.push_back(std::log((1 + rows) / (1 + documents)) + 1);
  }
  fitting->models.push_back(std::move(tfIdf));
  fitting->models.push_back(std::move(bayes));
  return fitting;
}

}  // namespace

ModelEntry linearEntry() {
  return {{.id = "linear",
           .title = phrase("Models", "Linear"),
           .description = phrase("Models",
                                 "An SVM on tokens and pairs of tokens: TF-IDF or NBSVM, whichever "
                                 "validates better. Every run fits it as its baseline.")}};
}

std::string_view nameOf(Variant variant) {
  return variant == Variant::TfIdf ? "tfidf" : variant == Variant::NaiveBayes ? "nbsvm" : "both";
}

std::vector<float> LinearModel::scores(std::span<const std::string> tokens) const {
  auto counts = countGrams(tokens, pieces);
  lookUp(grams, counts);
  if (variant != Variant::NaiveBayes) weighByTfIdf(rarity, counts);
  auto margins = biases;
  for (const auto [gram, count] : counts) {
    const float value = variant == Variant::NaiveBayes ? 1 : count;
    for (std::size_t i = 0; i < margins.size(); ++i) {
      const auto at = gram * margins.size() + i;
      margins[i] += value * weights[at] + (variant == Variant::Both ? presence[at] : 0);
    }
  }
  return margins.size() == 1 ? std::vector{-margins[0], margins[0]} : margins;
}

LinearModel mix(LinearModel tfIdf, LinearModel bayes, float bayesShare) {
  auto both = std::move(tfIdf);
  both.variant = Variant::Both;
  both.presence = std::move(bayes.weights);
  for (float& weight : both.weights) weight *= 1 - bayesShare;
  for (float& weight : both.presence) weight *= bayesShare;
  for (std::size_t i = 0; i < both.biases.size(); ++i) {
    both.biases[i] = std::lerp(both.biases[i], bayes.biases[i], bayesShare);
  }
  return both;
}

std::vector<LinearModel> fitLinearModels(const LinearProblem& problem, const Progress& progress) {
  static std::once_flag silenced;
  std::call_once(silenced, [] { set_print_string_function([](const char*) {}); });

  const auto fitting = prepare(problem, progress);
  std::vector<std::future<void>> workers;
  for (std::size_t i = 0; i < std::min<std::size_t>(problem.threads, fitting->jobs()); ++i) {
    std::packaged_task<void()> work([fitting, stop = progress.stop] {
      for (auto job = fitting->nextJob++; job < fitting->jobs() && !stop.stop_requested();
           job = fitting->nextJob++) {
        fitting->fit(fitting->models[job / fitting->svms()], job % fitting->svms());
        ++fitting->jobsDone;
      }
    });
    workers.push_back(work.get_future());
    std::thread(std::move(work)).detach();
  }
  for (auto& worker : workers) {
    while (worker.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
      progress.update(static_cast<double>(fitting->jobsDone) /
                      static_cast<double>(fitting->jobs()));
    }
    worker.get();
  }
  progress.throwIfCancelled();
  return std::move(fitting->models);
}

}  // namespace attune
