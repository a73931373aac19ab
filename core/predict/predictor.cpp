#include "core/predict/predictor.h"

#include "core/nn/compute.h"
#include "core/predict/attribution.h"
#include "core/predict/messages.h"
#include "core/predict/scoring.h"
#include "core/store/run_folder.h"

namespace attune {
namespace {

// Texts that are tokenized and grouped by length together; memory does not grow past them.
constexpr std::size_t kChunk = 2048;

int largestOf(const std::vector<float>& values) {
  return static_cast<int>(std::ranges::max_element(values) - values.begin());
}

void fillProbabilities(const TrainedModel& model, const PartScores& scores,
                       std::span<Prediction> predictions) {
  const auto spread = [&](const Blend& blend, std::vector<float> Prediction::* member) {
    const auto all = blend.probabilities(scores);
    for (std::size_t i = 0; i < predictions.size(); ++i) {
      const auto row = std::span(all).subspan(i * scores.classes, scores.classes);
      (predictions[i].*member).assign(row.begin(), row.end());
    }
  };
  spread(model.blend, &Prediction::probabilities);
  if (model.network) spread({1, 0}, &Prediction::network);
  if (model.linear) spread({0, model.linearScale}, &Prediction::linear);
  for (auto& prediction : predictions) {
    prediction.label = largestOf(prediction.probabilities);
    prediction.networkLabel = model.network ? largestOf(prediction.network) : prediction.label;
  }
}

void explain(const TrainedModel& model, const std::vector<std::string>& tokens,
             const PredictOptions& options, const Progress& progress, Prediction& prediction) {
  const auto read = std::min(std::ssize(tokens), model.settings.integer("max_tokens"));
  if (options.explain) {
    prediction.tokens.assign(tokens.begin(), tokens.begin() + read);
    prediction.cutOff.assign(tokens.begin() + read, tokens.end());
    for (const auto& token : prediction.tokens) {
      prediction.unknown.push_back(model.vocabulary->rowOf(token) == kUnknownWord);
    }
    for (auto& row : prediction.attention) row.weights.resize(read);  // none for a blank text
  }
  if (options.attribute) {
    prediction.attribution = attribute(model, tokens, read, prediction.label, progress);
  }
}

template <typename Text, typename Tokenize>
std::vector<Prediction> predictInChunks(const TrainedModel& model, std::span<const Text> texts,
                                        const PredictOptions& options, const Progress& progress,
                                        const Tokenize& tokenize) {
  const ComputeScope scope(resolveThreads(options.threads));
  const Progress cancelOnly{.stop = progress.stop};
  std::vector<Prediction> predictions(texts.size());
  for (std::size_t first = 0; first < texts.size(); first += kChunk) {
    progress.update(static_cast<double>(first) / static_cast<double>(texts.size()));
    const auto chunk =
        std::span(predictions).subspan(first, std::min(kChunk, texts.size() - first));
    const auto tokens = tokenize(texts.subspan(first, chunk.size()));
    fillProbabilities(model, scoreParts(model, tokens, cancelOnly, options, chunk), chunk);
    for (std::size_t i = 0; i < chunk.size(); ++i) {
      explain(model, tokens[i], options, cancelOnly, chunk[i]);
    }
  }
  return predictions;
}

}  // namespace

std::shared_ptr<const Predictor> Predictor::load(const std::filesystem::path& path,
                                                 std::string_view device) {
  std::error_code ignored;
  const bool isRun = std::filesystem::is_directory(path, ignored);
  if (isRun && !std::filesystem::exists(modelFileOf(path), ignored)) {
    throw InputError(messages::runHasNoModel, path);
  }
  const ComputeScope scope(1);
  return std::make_shared<Predictor>(
      std::make_shared<TrainedModel>(readModelFile(isRun ? modelFileOf(path) : path, device)));
}

Predictor::Predictor(std::shared_ptr<const TrainedModel> model) : model_(std::move(model)) {}

void Predictor::save(const std::filesystem::path& file) const {
  writeModelFile(file, *model_);
}

const Settings& Predictor::settings() const {
  return model_->settings;
}

const std::vector<std::string>& Predictor::classes() const {
  return model_->classes;
}

const ReadOptions& Predictor::readOptions() const {
  return model_->readOptions;
}

std::vector<Prediction> Predictor::predict(std::span<const std::string> texts,
                                           const PredictOptions& options,
                                           const Progress& progress) const {
  return predictInChunks(*model_, texts, options, progress,
                         [&](auto chunk) { return tokenizeAll(model_->tokenizer, chunk); });
}

std::vector<Prediction> Predictor::predictTokenized(std::span<const std::vector<std::string>> texts,
                                                    const PredictOptions& options,
                                                    const Progress& progress) const {
  return predictInChunks(*model_, texts, options, progress, [](auto chunk) { return chunk; });
}

Metrics Predictor::evaluate(const LabelledTexts& rows, std::span<const std::string> classes,
                            int threads, const Progress& progress) const {
  std::vector<float> probabilities;
  for (const auto& prediction : predict(rows.texts, {.threads = threads}, progress)) {
    probabilities.insert(probabilities.end(), prediction.probabilities.begin(),
                         prediction.probabilities.end());
  }
  return computeMetrics(probabilities, rows.labels, classes);
}

bool cudaAvailable() {
  return resolveDevice("auto").is_cuda();
}

}  // namespace attune
