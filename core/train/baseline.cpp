#include "core/train/baseline.h"

#include <cmath>

#include "core/encoder/encoder_states.h"
#include "core/io/messages.h"
#include "core/predict/decision.h"
#include "core/settings/upgrade.h"
#include "core/store/messages.h"

namespace attune {
namespace {

constexpr const char* kLinearFormat = "attune-linear";

// Character n-grams triple a text's grams, and so the memory of fitting. They also help least where
// there is much text.
bool charNgramsAreAffordable(const Corpus& corpus) {
  constexpr std::size_t kMostTokens = 1'000'000;
  std::size_t tokens = 0;
  for (const auto& text : corpus.texts()) tokens += text.size();
  return tokens <= kMostTokens;
}

bool blendsWithLinear(const Settings& settings) {
  return modelEntry(settings).hasNetwork() && settings.flag("blend");
}

class BaselineFitter {
 public:
  BaselineFitter(const TrainingData& data, const Progress& progress)
      : data_(data), split_(data.split), cancelOnly_{.stop = progress.stop} {
    for (const auto& text : split_.valid.texts) {
      progress.throwIfCancelled();
      validTokens_.push_back(data.tokenizer.tokenize(text));
    }
  }

  Baseline fit(const Progress& progress) const {
    const bool blends = blendsWithLinear(data_.settings);
    const bool charNgrams = blends && charNgramsAreAffordable(data_.corpus);
    const double firstShare = charNgrams ? 0.3 : 1;
    auto pair = fitPair(false, blends && !charNgrams, partOf(progress, 0, firstShare));
    FittedLinear reference;
    double bestScore = -1;
    for (std::size_t i = 0; i < pair.models.size(); ++i) {
      auto fitted = validated(pair.models[i], decisionOf(pair, static_cast<float>(i)));
      const double score = metricsOf(fitted).value(measureNamed(data_.settings.text("score")));
      if (score <= bestScore) continue;
      bestScore = score;
      reference = std::move(fitted);
    }
    if (charNgrams) pair = fitPair(true, true, partOf(progress, firstShare, 1));
    auto baseline =
        completed(std::move(reference), blends ? mixed(std::move(pair)) : FittedLinear());
    if (hasProbe(data_.settings))
      baseline.probe =
          anchoredOn(fitProbeOf(data_, cancelOnly_), baseline.saved, data_, cancelOnly_);
    return baseline;
  }

  Baseline read(const ArrayFile& file) const {
    const auto part = [&](const std::string& name) {
      double scale = 0;
      auto decision = ruleOfDecision();
      if (decision && file.arrays.contains(name + "/out_of_fold")) {
        const auto numbers = valuesOfArray<double>(file, name + "/out_of_fold");
        decision->outOfFold = {numbers.at(0), numbers.at(1)};
      }
      return validated(
          readLinear(file, name, split_.target().scoresFor(split_.trainedClasses), scale),
          decision);
    };
    auto baseline = completed(part("reference"),
                              blendsWithLinear(data_.settings) ? part("saved") : FittedLinear());
    if (!hasProbe(data_.settings)) return baseline;
    const auto leftOut = [&](const char* name) {
      auto margins = valuesOfArray<float>(file, name);
      if (margins.size() != split_.train.size() * split_.trainedClasses)
        throw InputError(messages::badModelPart, name);
      return margins;
    };
    if (baseline.saved.model) baseline.saved.leftOut = leftOut("saved/left_out");
    baseline.probe = anchoredOn({Probe::of(file, data_.encoder->keptWidth(), split_.trainedClasses),
                                 leftOut("probe/left_out")},
                                baseline.saved, data_, cancelOnly_);
    return baseline;
  }

 private:
  // The TF-IDF model and the NBSVM, with their margins out of fold if the decision or an anchor
  // needs those.
  struct Pair {
    std::vector<LinearModel> models;
    std::vector<std::vector<float>> outOfFold;

    std::vector<float> leftOut(float bayesShare) const {
      auto margins = outOfFold[0];
      for (std::size_t i = 0; i < margins.size(); ++i)
        margins[i] = std::lerp(margins[i], outOfFold[1][i], bayesShare);
      return margins;
    }
  };

  std::optional<Decision> ruleOfDecision() const {
    const auto& settings = data_.settings;
    if (!split_.skewed || settings.text("score") != "macro_f1" ||
        !conventionsOf(settings).favoursRareClasses) {
      return std::nullopt;
    }
    return Decision{split_.train.commonestLabels().front()};
  }

  Pair fitPair(bool charNgrams, bool isBlended, const Progress& progress) const {
    constexpr std::ptrdiff_t kEnoughRareRows = 100;
    const LinearProblem problem{.corpus = data_.corpus,
                                .labels = split_.train.labels,
                                .classes = split_.trainedClasses,
                                .balanced = data_.settings.text("class_weights") == "balanced",
                                .threads = static_cast<int>(data_.settings.integer("threads")),
                                .charNgrams = charNgrams,
                                .sets = split_.train.sets,
                                .families = conventionsOf(data_.settings).dropsRareWords
                                                ? std::span(data_.families)
                                                : std::span<const Fingerprint>()};
    const auto& valid = split_.valid.labels;
    const auto rule = ruleOfDecision();
    const bool decides =
        rule && std::ssize(valid) - std::ranges::count(valid, rule->commonest) < kEnoughRareRows;
    if (!decides && !(isBlended && hasProbe(data_.settings)))
      return {fitLinearModels(problem, progress)};
    return {fitLinearModels(problem, partOf(progress, 0, 0.2)),
            outOfFoldMargins(problem, data_.families, partOf(progress, 0.2, 1))};
  }

  std::optional<Decision> decisionOf(const Pair& pair, float bayesShare) const {
    auto decision = ruleOfDecision();
    if (decision && !pair.outOfFold.empty())
      decision->outOfFold = fitOutOfFold(pair.leftOut(bayesShare), split_.train.labels,
                                         split_.trainedClasses, decision->commonest);
    return decision;
  }

  std::vector<float> marginsOf(const LinearModel& model) const {
    std::vector<float> all;
    for (const auto& tokens : validTokens_) {
      cancelOnly_.throwIfCancelled();
      std::ranges::copy(model.scores(tokens), std::back_inserter(all));
    }
    return all;
  }

  PartScores scoresOf(std::vector<float> margins) const {
    return {
        .classes = split_.trainedClasses, .linear = std::move(margins), .target = split_.target()};
  }

  FittedLinear validated(LinearModel model, const std::optional<Decision>& decision) const {
    auto scores = scoresOf(marginsOf(model));
    auto alone = fitBlend(data_.blendProblem(scores, decision));
    std::vector<float> known;
    known.reserve(validTokens_.size());
    for (const auto& tokens : validTokens_) model.scores(tokens, &known.emplace_back());
    return {std::make_shared<LinearModel>(std::move(model)), decision, std::move(scores.linear),
            std::move(known), std::move(alone)};
  }

  Metrics metricsOf(const FittedLinear& linear) const {
    const auto scores = scoresOf(linear.validMargins);
    // Thresholds flatter the rows that they were fitted on.
    return computeMetrics(split_.target().isMultiLabel()
                              ? crossFittedAnswers(data_.blendProblem(scores))
                              : linear.alone.answer(scores),
                          split_.valid, split_.classes);
  }

  // The two are weighed as a network and a linear model would be.
  FittedLinear mixed(Pair pair) const {
    auto& models = pair.models;
    const PartScores scores{split_.trainedClasses, marginsOf(models[0]), marginsOf(models[1]),
                            split_.target()};
    const auto weights = fitBlend(data_.blendProblem(scores));
    const auto bayesShare = static_cast<float>(weights.linear / (weights.network + weights.linear));
    auto both =
        validated(mix(std::move(models[0]), models[1], bayesShare), decisionOf(pair, bayesShare));
    if (hasProbe(data_.settings)) both.leftOut = pair.leftOut(bayesShare);
    return both;
  }

  Baseline completed(FittedLinear reference, FittedLinear saved) const {
    if (!modelEntry(data_.settings).hasNetwork() && !data_.encoder) saved = reference;
    saved.decision = saved.model ? saved.decision : reference.decision;
    const auto metrics = metricsOf(reference);
    BaselineEvent event{std::string(nameOf(reference.model->variant)), metrics.accuracy,
                        metrics.macroF1};
    return {std::move(reference), std::move(saved), std::move(event)};
  }

  const TrainingData& data_;
  const Split& split_;
  Progress cancelOnly_;
  std::vector<std::vector<std::string>> validTokens_;
};

}  // namespace

Baseline fitBaseline(const TrainingData& data, const Progress& progress) {
  const auto start = std::chrono::steady_clock::now();
  auto baseline = BaselineFitter(data, progress).fit(progress);
  baseline.seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return baseline;
}

void writeBaseline(const std::filesystem::path& file, const Baseline& baseline) {
  ArrayFile contents{
      {{"format", kLinearFormat}, {"format_version", "2"}}};  // version 1 has no probe
  std::map<std::string, std::vector<double>> numbers{{"seconds", {baseline.seconds}}};
  const auto add = [&](const std::string& name, const FittedLinear& linear) {
    addLinear(*linear.model, linear.alone.linear, name, contents);
    if (const auto fitted = linear.decision.value_or(Decision()).outOfFold) {
      numbers[name + "/out_of_fold"] = {fitted->threshold, fitted->deviations};
    }
  };
  add("reference", baseline.reference);
  if (baseline.saved.model && baseline.saved.model != baseline.reference.model)
    add("saved", baseline.saved);
  if (const auto& probe = baseline.probe) {
    probe->fitted.probe.addTo(contents);
    contents.arrays["probe/left_out"] = arrayOver(probe->fitted.leftOut);
    contents.arrays["saved/left_out"] = arrayOver(baseline.saved.leftOut);
  }
  for (const auto& [name, values] : numbers) contents.arrays[name] = arrayOver(values);
  writeSafetensors(file, contents);
}

Baseline readBaseline(const std::filesystem::path& file, const TrainingData& data,
                      const Progress& progress) {
  auto contents = readSafetensors(file);
  verifyChecksum(file, contents, true);
  if (const auto& version = contents.metadata["format_version"];
      contents.metadata["format"] != kLinearFormat || (version != "1" && version != "2")) {
    throw InputError(messages::runFileDamaged, file);
  }
  auto baseline = BaselineFitter(data, progress).read(contents);
  baseline.seconds = valuesOfArray<double>(contents, "seconds").at(0);
  return baseline;
}

}  // namespace attune
