#include "core/topics/run.h"

#include <algorithm>
#include <cmath>

#include "core/predict/metrics.h"
#include "core/topics/catalog.h"
#include "core/topics/messages.h"
#include "core/topics/words.h"
#include "core/train/memory_check.h"
#include "core/train/messages.h"
#include "core/train/training_data.h"

namespace attune::topics {
namespace {

constexpr std::size_t kCoherenceWords = 10;

// Single characters and function words make topics that nobody can read.
Settings sharedSettings(const Experiment& experiment) {
  Settings settings{{"tokenizer", "words"}, {"drop_stop_words", true}};
  settings.overlay(experiment.settings);
  settings.overlay({{"model", "avbc"}, {"perturbation", "none"}});
  return settings;
}

TrainingData prepare(const Experiment& experiment, const Observer& observer,
                     const std::stop_token& stop) {
  auto files = experiment.data;
  files.unlabelled.clear();
  files.pretrained.clear();
  const auto status = [&](const RunStatus& now) {
    if (observer.status) observer.status(now.activity, 0);
  };
  const RunObserver preparing{.status = status, .warning = observer.warning};
  const auto settings = sharedSettings(experiment);
  auto split =
      loadSplit(files, withDefaults(settings, {}),
                preparing.progressOf(attune::messages::readingData, Phase::Preparing, stop));
  if (split.several()) throw InputError(messages::needsOneLabel, files.train.front());
  return prepareData(std::move(split), files, settings, preparing, stop);
}

bool isFinite(const Matrix& matrix) {
  return std::ranges::all_of(matrix.values, [](float value) { return std::isfinite(value); });
}

class Runner {
 public:
  Runner(const Experiment& experiment, const Observer& observer, const std::stop_token& stop)
      : observer_(observer),
        stop_(stop),
        data_(prepare(experiment, observer, stop)),
        cooccurrence_(data_.train),
        valid_(encode(data_.split.valid)),
        test_(encode(data_.split.test)),
        results_{experiment, data_.settings, std::make_shared<Split>(data_.split)} {
    results_.majority =
        score(std::vector(results_.scored().size(), majorityOf(data_.split.train.labels)));
    for (const auto& model : experiment.models) {
      for (const auto& input : experiment.inputs) results_.rows.push_back({model, input});
      data_.settings = settingsOf(results_.rows.back(), 0);
      checkMemory(data_);
    }
  }

  Results run() && {
    if (observer_.results) observer_.results(results_);
    for (const auto seed : results_.experiment.seeds) {
      for (auto& row : results_.rows) {
        const Message activity(messages::fitting, Message(modelChoice(row.model).title),
                               Message(inputChoice(row.input).title), seed);
        try {
          addFit(row, seed, progressOf(activity));
        } catch (const Error& error) {
          if (!error.message().is(messages::diverged)) throw;
          results_.failures.emplace_back(messages::fitFailed, activity, error.message());
        }
        if (observer_.results) observer_.results(results_);
      }
    }
    return std::move(results_);
  }

 private:
  std::vector<EncodedText> encode(const Examples& part) const {
    std::vector<EncodedText> texts;
    for (const auto& text : part.texts) {
      if (stop_.stop_requested()) throw Cancelled();
      texts.push_back(data_.vocabulary->encode(data_.tokenizer.tokenize(text),
                                               TokenWindow::from(data_.settings)));
    }
    return texts;
  }

  Settings settingsOf(const Row& row, std::int64_t seed) const {
    const auto& experiment = results_.experiment;
    const auto& model = modelChoice(row.model);
    auto settings = results_.settings;
    for (const auto& [key, value] : model.defaults.given()) {
      if (!experiment.settings.has(key)) settings.set(key, value);
    }
    if (experiment.modelSettings.contains(row.model)) {
      settings.overlay(experiment.modelSettings.at(row.model));
    }
    if (!data_.vectors.words.empty()) {
      settings.set("embedding_dim", results_.settings.value("embedding_dim"));
    }
    settings.overlay(model.fixed);
    settings.overlay({{"topic_input", row.input}, {"seed", seed}});
    return settings;
  }

  // The last tenth of a fit's share is left for its probes.
  Progress progressOf(const Message& activity) const {
    const auto ended = static_cast<double>(results_.done() + results_.failures.size());
    const auto planned = static_cast<double>(results_.planned());
    const auto report = [=, this](double share) {
      if (observer_.status) observer_.status(activity, (ended + 0.9 * share) / planned);
    };
    return {report, stop_};
  }

  ProbeAnswers score(std::vector<int> predicted) const {
    Matrix certain(predicted.size(), data_.split.trainedClasses);
    for (std::size_t row = 0; row < predicted.size(); ++row) certain[row][predicted[row]] = 1;
    const auto metrics =
        computeMetrics(certain.values, results_.scored().labels, data_.split.classes);
    return {std::move(predicted), metrics.accuracy, metrics.macroF1};
  }

  std::vector<Topic> describe(const Matrix& probabilities) const {
    const auto& spellings = data_.vocabulary->words();
    const auto listed = results_.experiment.topWords;
    std::vector<Topic> topics;
    for (const auto& words :
         topWords(probabilities, spellings, std::max(listed, kCoherenceWords))) {
      const auto first = [&](std::size_t count) {
        return std::span(words).first(std::min(count, words.size()));
      };
      Topic topic{.coherence = cooccurrence_.coherence(first(kCoherenceWords))};
      for (const auto word : first(listed)) topic.words.push_back(spellings[word]);
      topics.push_back(std::move(topic));
    }
    return topics;
  }

  void addFit(Row& row, std::int64_t seed, const Progress& progress) {
    data_.settings = settingsOf(row, seed);
    const auto model = modelChoice(row.model).fit(data_, progress);
    PartVectors vectors{model->vectorsOf(data_.train, progress), model->vectorsOf(valid_, progress),
                        model->vectorsOf(test_, progress)};
    const auto& [train, valid, test] = vectors;
    const auto probabilities = model->wordProbabilities(train);
    if (!std::ranges::all_of(vectors, isFinite) || !isFinite(probabilities)) {
      throw Error(messages::diverged, "lr.inference");
    }

    Fit fit{seed, describe(probabilities)};
    for (const auto& topic : fit.topics) fit.coherence += topic.coherence / fit.topics.size();
    for (const auto& probe : results_.experiment.probes) {
      fit.probes.push_back(score(probeChoice(probe).answer(
          train, data_.split.train.labels, results_.onTest() ? test : valid, progress)));
    }
    if (row.fits.empty()) row.vectors = std::make_shared<PartVectors>(std::move(vectors));
    row.fits.push_back(std::move(fit));
  }

  const Observer& observer_;
  std::stop_token stop_;
  TrainingData data_;  // its settings are those of the fit in hand
  Cooccurrence cooccurrence_;
  std::vector<EncodedText> valid_;
  std::vector<EncodedText> test_;
  Results results_;
};

}  // namespace

std::size_t Results::done() const {
  std::size_t count = 0;
  for (const auto& row : rows) count += row.fits.size();
  return count;
}

Results runExperiment(const Experiment& experiment, const Observer& observer,
                      const std::stop_token& stop) {
  check(experiment);
  return Runner(experiment, observer, stop).run();
}

}  // namespace attune::topics
