#include "core/models/linear.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <numeric>

#include "core/models/common_grams.h"
#include "core/models/svm.h"
#include "core/nn/random.h"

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

void weighByTfIdf(std::span<const float> idf, std::vector<GramCount>& counts) {
  double squares = 0;
  for (auto& [gram, count] : counts) {
    count = (1 + std::log(count)) * idf[gram];
    squares += count * count;
  }
  for (auto& entry : counts) entry.count /= static_cast<float>(std::sqrt(squares));
}

std::vector<GramCount> knownGrams(const LinearModel& model, std::span<const std::string> tokens,
                                  float* share = nullptr) {
  auto counts = countGrams(tokens, model.charNgrams);
  const auto all = std::max<std::size_t>(counts.size(), 1);
  addBuckets(model.grams, model.buckets, tokens, counts);
  lookUp(model.grams, counts);
  if (share != nullptr) *share = static_cast<float>(counts.size()) / static_cast<float>(all);
  return counts;
}

std::vector<float> marginsOf(const LinearModel& model, std::vector<GramCount> counts) {
  if (model.variant != Variant::NaiveBayes) weighByTfIdf(model.idf, counts);
  auto margins = model.biases;
  for (const auto [gram, count] : counts) {
    const float value = model.variant == Variant::NaiveBayes ? 1 : count;
    const std::size_t first = model.starts.empty() ? gram * margins.size() : model.starts[gram];
    const std::size_t end = model.starts.empty() ? first + margins.size() : model.starts[gram + 1];
    for (auto at = first; at < end; ++at) {
      margins[model.starts.empty() ? at - first : model.svms[at]] +=
          value * model.weights[at] + (model.variant == Variant::Both ? model.presence[at] : 0);
    }
  }
  return margins.size() == 1 ? std::vector{-margins[0], margins[0]} : margins;
}

constexpr std::size_t kMostDenseWeights = 8'000'000;
constexpr std::size_t kMostSparseWeights = 3'000'000;

// With very many grams, the rarest are left out, to bound the memory.
std::vector<std::int64_t> chooseGrams(std::span<const std::vector<GramCount>> rows) {
  std::vector<std::int64_t> all;
  for (const auto& row : rows) {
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
    if (grams.size() <= kMostDenseWeights) return grams;
  }
}

// One SVM: its bias, and all its weights or, with `grams`, those of some grams.
struct FittedSvm {
  float bias = 0;
  std::vector<float> weights;
  std::vector<std::int32_t> grams;

  void keepLargest(std::size_t count) {
    std::vector<float> sizes;
    for (const float weight : weights) {
      if (weight != 0) sizes.push_back(std::abs(weight));
    }
    float least = 0;
    if (sizes.size() > count) {
      const auto cutOff = sizes.begin() + static_cast<std::ptrdiff_t>(count);
      std::ranges::nth_element(sizes, cutOff, std::greater());
      least = *cutOff;
    }
    std::vector<float> kept;
    for (std::int32_t gram = 0; gram < std::ssize(weights); ++gram) {
      if (std::abs(weights[gram]) <= least) continue;
      grams.push_back(gram);
      kept.push_back(weights[gram]);
    }
    weights = std::move(kept);
  }
};

// The texts as a matrix of grams, from which any number of threads may fit SVMs.
class GramMatrix {
 public:
  GramMatrix(const LinearProblem& problem, const Progress& progress) : problem_(problem) {
    std::vector<std::vector<GramCount>> texts;
    for (std::size_t row = 0; row < problem.corpus.size(); ++row) {
      progress.throwIfCancelled();
      texts.push_back(countGrams(problem.corpus.tokensOf(row), problem.charNgrams));
    }
    if (problem.families.empty()) {
      grams_ = chooseGrams(texts);
    } else {
      auto common = commonGramsOf(problem, texts);
      grams_ = std::move(common.grams);
      buckets_ = common.buckets;
    }
    rows_.width = grams_.size();
    documents_.resize(grams_.size());
    for (std::size_t row = 0; auto& counts : texts) {
      progress.throwIfCancelled();
      addBuckets(grams_, buckets_, problem.corpus.tokensOf(row++), counts);
      lookUp(grams_, counts);
      for (const auto& entry : counts) ++documents_[entry.gram];
    }
    for (const auto documents : documents_) idf_.push_back(idfOf(documents, texts.size()));
    std::ranges::fill(ofBuckets(idf_),
                      idfOf(1, texts.size()));  // or a copied text's words would stand out
    for (auto& text : texts) {
      auto counts = std::move(text);
      weighByTfIdf(idf_, counts);
      for (const auto [gram, value] : counts) {
        rows_.columns.push_back(static_cast<std::int32_t>(gram));
        tfIdf_.push_back(value);
      }
      rows_.starts.push_back(tfIdf_.size());
    }
    for (std::size_t count = 0; count <= texts.size(); ++count) {
      smoothedLogs_.push_back(std::log1p(static_cast<float>(count)));
    }
  }

  std::size_t svms() const { return Target(!problem_.sets.empty()).scoresFor(problem_.classes); }

  FittedSvm fit(Variant variant, std::size_t svm, const std::stop_token& stop) const {
    const bool binary = problem_.classes == 2 || !problem_.sets.empty();
    const bool bayes = variant == Variant::NaiveBayes;
    const int positive = binary ? 1 : static_cast<int>(svm);
    std::vector<int> marks;
    for (const auto& set : problem_.sets)
      marks.push_back(holds(set, static_cast<int>(svm)) ? 1 : 0);
    const auto labels = marks.empty() ? problem_.labels : marks;
    const bool conceals = !problem_.families.empty();
    if (conceals && hasFewFamilies(problem_, labels, positive)) return constantSvm(-1);
    if (conceals && binary && hasFewFamilies(problem_, labels, 0)) return constantSvm(1);
    const auto ratios = bayes ? logCountRatios(labels, positive) : std::vector<float>();
    std::vector<float> values(bayes ? tfIdf_.size() : 0);
    for (std::size_t at = 0; at < values.size(); ++at) values[at] = ratios[rows_.columns[at]];

    const float cost = bayes ? 0.05F : 0.5F;
    SvmProblem problem{rows_, bayes ? values : tfIdf_, labels, positive, cost, cost};
    if (problem_.balanced) {
      const auto total = static_cast<float>(rows_.size());
      const auto positives = static_cast<float>(std::ranges::count(labels, positive));
      problem.positiveCost *=
          total / (static_cast<float>(binary ? 2 : problem_.classes) * std::max(positives, 1.0F));
      if (binary) problem.negativeCost *= total / (2 * std::max(total - positives, 1.0F));
    }
    FittedSvm fitted{.weights = fitSvm(problem, stop)};
    fitted.bias = fitted.weights.back();
    fitted.weights.pop_back();
    for (std::size_t gram = 0; gram < ratios.size(); ++gram) fitted.weights[gram] *= ratios[gram];
    if (conceals) {
      keepOnlyLeanings(ofBuckets(fitted.weights), svms() == 1);
      roundCoarsely(fitted.weights);
    }
    if (isSparse()) fitted.keepLargest(kMostSparseWeights / svms());
    return fitted;
  }

  LinearModel modelOf(Variant variant, std::span<const FittedSvm> fitted) const {
    LinearModel model{.variant = variant,
                      .charNgrams = problem_.charNgrams,
                      .grams = grams_,
                      .buckets = buckets_};
    if (variant == Variant::TfIdf) model.idf = idf_;
    for (const auto& svm : fitted) model.biases.push_back(svm.bias);
    if (!isSparse()) {
      for (std::size_t gram = 0; gram < grams_.size(); ++gram) {
        for (const auto& svm : fitted) model.weights.push_back(svm.weights[gram]);
      }
      return model;
    }
    model.starts.resize(grams_.size() + 1);
    for (const auto& svm : fitted) {
      for (const auto gram : svm.grams) ++model.starts[gram + 1];
    }
    std::partial_sum(model.starts.begin(), model.starts.end(), model.starts.begin());
    model.weights.resize(model.starts.back());
    model.svms.resize(model.starts.back());
    auto next = model.starts;
    for (std::int32_t svm = 0; svm < std::ssize(fitted); ++svm) {
      for (std::size_t i = 0; i < fitted[svm].grams.size(); ++i) {
        const auto at = next[fitted[svm].grams[i]]++;
        model.svms[at] = svm;
        model.weights[at] = fitted[svm].weights[i];
      }
    }
    return model;
  }

 private:
  bool isSparse() const { return grams_.size() * svms() > kMostDenseWeights; }

  FittedSvm constantSvm(float bias) const {
    return {bias, std::vector<float>(isSparse() ? 0 : grams_.size())};
  }

  // Of a value for each gram, those of the rare words' buckets.
  std::span<float> ofBuckets(std::vector<float>& values) const {
    const auto placeOf = [&](std::int64_t gram) {
      return values.begin() + (std::ranges::lower_bound(grams_, gram) - grams_.begin());
    };
    return {placeOf(0), placeOf(buckets_)};
  }

  std::vector<float> logCountRatios(std::span<const int> labels, int positive) const {
    std::vector<std::int32_t> inClass(grams_.size());  // the positive rows that have each gram
    auto inside = static_cast<double>(grams_.size());  // with one more of each, for smoothing
    auto outside = inside;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      const bool isPositive = labels[row] == positive;
      (isPositive ? inside : outside) +=
          static_cast<double>(rows_.starts[row + 1] - rows_.starts[row]);
      for (auto at = rows_.starts[row]; isPositive && at < rows_.starts[row + 1]; ++at) {
        ++inClass[rows_.columns[at]];
      }
    }
    std::vector<float> ratios(grams_.size(), static_cast<float>(std::log(outside / inside)));
    for (std::size_t gram = 0; gram < ratios.size(); ++gram) {
      ratios[gram] +=
          smoothedLogs_[inClass[gram]] - smoothedLogs_[documents_[gram] - inClass[gram]];
    }
    return ratios;
  }

  const LinearProblem& problem_;
  std::vector<std::int64_t> grams_;
  std::int64_t buckets_ = 0;
  std::vector<std::int32_t> documents_;  // [F]: the rows that have each gram
  std::vector<float> idf_;
  SparseRows rows_;
  std::vector<float> tfIdf_;         // for each entry of the rows
  std::vector<float> smoothedLogs_;  // log(1 + n)
};

// Each row's fold. The different texts of each class are dealt out in turn, in a random order.
std::vector<std::size_t> dealIntoFolds(std::span<const int> labels,
                                       std::span<const std::uint64_t> fingerprints,
                                       std::size_t folds) {
  std::vector<std::size_t> order(labels.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t row) {
    return std::pair(labels[row], Random(fingerprints[row]).bits());
  });
  std::unordered_map<std::uint64_t, std::size_t> places;
  std::vector<std::size_t> foldOf(labels.size());
  for (const auto row : order) {
    foldOf[row] = places.try_emplace(fingerprints[row], places.size()).first->second % folds;
  }
  return foldOf;
}

// Gives both models' weights the places that either has.
void mergePlaces(LinearModel& both, const LinearModel& bayes) {
  const auto starts = std::exchange(both.starts, {0});
  const auto svms = std::exchange(both.svms, {});
  const auto weights = std::exchange(both.weights, {});
  for (std::size_t gram = 0; gram < both.grams.size(); ++gram) {
    auto i = starts[gram];
    auto j = bayes.starts[gram];
    while (i < starts[gram + 1] || j < bayes.starts[gram + 1]) {
      const auto first = i < starts[gram + 1] ? svms[i] : INT32_MAX;
      const auto second = j < bayes.starts[gram + 1] ? bayes.svms[j] : INT32_MAX;
      both.svms.push_back(std::min(first, second));
      both.weights.push_back(first <= second ? weights[i++] : 0);
      both.presence.push_back(second <= first ? bayes.weights[j++] : 0);
    }
    both.starts.push_back(static_cast<std::int32_t>(both.svms.size()));
  }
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

std::vector<float> LinearModel::scores(std::span<const std::string> tokens,
                                       float* knownShare) const {
  return marginsOf(*this, knownGrams(*this, tokens, knownShare));
}

// A gram spans two tokens at most, so only those among a token's neighbours change.
std::vector<float> LinearModel::scoresWithout(std::span<const std::string> tokens,
                                              std::span<const std::size_t> positions) const {
  const auto whole = knownGrams(*this, tokens);
  std::vector<float> all;
  for (const auto position : positions) {
    auto counts = whole;
    const auto add = [&](std::span<const std::string> part, float sign) {
      for (const auto [gram, count] : knownGrams(*this, part)) {
        auto place = std::ranges::lower_bound(counts, gram, {}, &GramCount::gram);
        if (place == counts.end() || place->gram != gram) place = counts.insert(place, {gram, 0});
        place->count += sign * count;
      }
    };
    const auto first = position - std::min<std::size_t>(position, 1);
    const auto around = tokens.subspan(first, std::min(position + 2, tokens.size()) - first);
    std::vector<std::string> without(around.begin(), around.end());
    without.erase(without.begin() + static_cast<std::ptrdiff_t>(position - first));
    add(around, -1);
    add(without, 1);
    std::erase_if(counts, [](const GramCount& entry) { return entry.count == 0; });
    std::ranges::copy(marginsOf(*this, std::move(counts)), std::back_inserter(all));
  }
  return all;
}

LinearModel mix(LinearModel tfIdf, const LinearModel& bayes, float bayesShare) {
  auto both = std::move(tfIdf);
  both.variant = Variant::Both;
  if (both.starts.empty()) {
    both.presence = bayes.weights;
  } else {
    mergePlaces(both, bayes);
  }
  for (float& weight : both.weights) weight *= 1 - bayesShare;
  for (float& weight : both.presence) weight *= bayesShare;
  for (std::size_t i = 0; i < both.biases.size(); ++i) {
    both.biases[i] = std::lerp(both.biases[i], bayes.biases[i], bayesShare);
  }
  return both;
}

std::vector<LinearModel> fitLinearModels(const LinearProblem& problem, const Progress& progress) {
  const GramMatrix matrix(problem, progress);
  const auto svms = matrix.svms();
  std::vector<FittedSvm> fitted(2 * svms);  // TF-IDF's, then the NBSVM's
  std::atomic<std::size_t> nextJob = 0;
  const auto work = [&](const Progress& own) {
    for (auto job = nextJob++; job < fitted.size(); job = nextJob++) {
      own.update(static_cast<double>(job) / static_cast<double>(fitted.size()));
      fitted[job] =
          matrix.fit(job < svms ? Variant::TfIdf : Variant::NaiveBayes, job % svms, own.stop);
    }
  };
  std::vector<std::future<void>> others;
  for (std::size_t i = 1; i < std::min<std::size_t>(problem.threads, fitted.size()); ++i) {
    others.push_back(std::async(std::launch::async, work, Progress{.stop = progress.stop}));
  }
  work(progress);
  for (auto& other : others) other.get();
  std::vector<LinearModel> models;
  models.push_back(matrix.modelOf(Variant::TfIdf, std::span(fitted).first(svms)));
  models.push_back(matrix.modelOf(Variant::NaiveBayes, std::span(fitted).last(svms)));
  return models;
}

std::vector<std::vector<float>> outOfFoldMargins(const LinearProblem& problem,
                                                 std::span<const std::uint64_t> fingerprints,
                                                 const Progress& progress) {
  constexpr std::size_t kMuchWork = 1'000'000;  // rows times classes
  const auto& corpus = problem.corpus;
  const auto size = corpus.size() * problem.classes;
  const std::size_t folds = size > kMuchWork ? 3 : 5;
  std::vector strata(problem.labels.begin(), problem.labels.end());
  strata.resize(corpus.size());  // rows with sets of labels may have none
  const auto foldOf = dealIntoFolds(strata, fingerprints, folds);
  std::vector margins(2, std::vector<float>(size));
  for (std::size_t fold = 0; fold < folds; ++fold) {
    Corpus others;
    std::vector<int> labels;
    std::vector<LabelSet> sets;
    std::vector<std::uint64_t> families;
    for (std::size_t row = 0; row < corpus.size(); ++row) {
      progress.throwIfCancelled();
      if (foldOf[row] == fold) continue;
      others.add(corpus.tokensOf(row));
      labels.push_back(strata[row]);
      if (!problem.sets.empty()) sets.push_back(problem.sets[row]);
      if (!problem.families.empty()) families.push_back(problem.families[row]);
    }
    const auto models = fitLinearModels({others, labels, problem.classes, problem.balanced,
                                         problem.threads, problem.charNgrams, sets, families},
                                        partOf(progress, 1.0 * fold / folds, (fold + 1.0) / folds));
    for (std::size_t row = 0; row < corpus.size(); ++row) {
      progress.throwIfCancelled();
      for (std::size_t i = 0; i < models.size() && foldOf[row] == fold; ++i) {
        std::ranges::copy(models[i].scores(corpus.tokensOf(row)),
                          &margins[i][row * problem.classes]);
      }
    }
  }
  return margins;
}

}  // namespace attune
