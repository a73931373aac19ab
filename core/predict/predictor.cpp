#include "core/predict/predictor.h"

#include "core/nn/compute.h"
#include "core/output/output_file.h"
#include "core/predict/attribution.h"
#include "core/predict/fixed_network.h"
#include "core/predict/messages.h"
#include "core/predict/scoring.h"
#include "core/store/run_folder.h"
#include "core/store/workspace.h"

namespace attune {
namespace {

// Texts that are tokenized and grouped by length together; memory does not grow past them.
constexpr std::size_t kChunk = 2048;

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
    prediction.label = argmax(prediction.probabilities);
    prediction.networkLabel = model.network ? argmax(prediction.network) : prediction.label;
  }
}

void explain(const TrainedModel& model, const std::vector<std::string>& tokens,
             const PredictOptions& options, const Progress& progress, Prediction& prediction) {
  const auto window = model.window();
  const auto cut = window.cut(tokens.size());
  if (model.network && cut > 0) prediction.wasCut = true;
  prediction.knowsAWord = std::ranges::any_of(tokens, [&](const std::string& token) {
    return carriesMeaning(token) && model.knows(token);
  });
  if (options.explain) {
    prediction.tokens = window.of(tokens);
    prediction.cutAt = std::min(window.head, tokens.size());
    const auto leftOut = std::span(tokens).subspan(prediction.cutAt, cut);
    prediction.cutOff.assign(leftOut.begin(), leftOut.end());
    for (const auto& token : prediction.tokens) {
      prediction.unknown.push_back(!model.knows(token));
    }
    for (auto& row : prediction.attention)
      row.weights.resize(tokens.size() - cut);  // none if blank
  }
  if (options.attribute) {
    prediction.attribution = attribute(model, tokens, prediction.label, progress);
  }
}

}  // namespace

int argmax(std::span<const float> values) {
  return static_cast<int>(std::ranges::max_element(values) - values.begin());
}

std::shared_ptr<const Predictor> Predictor::load(const std::filesystem::path& path,
                                                 std::string_view device) {
  std::error_code ignored;
  const bool isRun = std::filesystem::is_directory(path, ignored);
  if (isRun && !std::filesystem::exists(modelFileOf(path), ignored)) {
    throw InputError(messages::runHasNoModel, path);
  }
  const ComputeScope scope(1);
  const auto file = isRun ? modelFileOf(path) : path;
  const auto model = std::make_shared<TrainedModel>(readModelFile(file, device));
  const auto predictor = std::make_shared<Predictor>(model);
  DataSpec inputs;
  const auto real = std::filesystem::canonical(file, ignored);
  if (const auto run = real.parent_path(); real == modelFileOf(run) && isRunFolder(run)) {
    predictor->run_ = run;
    inputs = readRunEntry(run).record.data;
  }
  inputs.train.push_back(file);
  model->claim = claimOn(std::move(inputs));
  return predictor;
}

std::shared_ptr<const Predictor> Predictor::with(TrainedModel model) const {
  auto other = std::make_shared<Predictor>(*this);
  other->model_ = std::make_shared<TrainedModel>(std::move(model));
  return other;
}

std::shared_ptr<const Predictor> Predictor::knowing(TrainedTexts texts, int commonestClass) const {
  auto told = *model_;
  told.trainedTexts = std::make_shared<TrainedTexts>(std::move(texts));
  told.commonestClass = commonestClass;
  return with(std::move(told));
}

std::shared_ptr<const Predictor> Predictor::networkAlone() const {
  if (!model_->network || !model_->linear) return nullptr;
  auto alone = *model_;
  alone.linear.reset();
  alone.blend = {};
  alone.settings.set("blend", false);
  return with(std::move(alone));
}

std::vector<std::string> Predictor::readableWords() const {
  auto words = model_->vocabulary->words();
  std::erase_if(words, [](auto& word) { return word.empty() || Vocabulary::isConcealed(word); });
  return words;
}

Predictor::Predictor(std::shared_ptr<const TrainedModel> model) : model_(std::move(model)) {}

void Predictor::save(const std::filesystem::path& file) const {
  checkOutput(file, ".safetensors");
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

bool Predictor::hasNetwork() const {
  return model_->network != nullptr;
}

bool Predictor::hasLinear() const {
  return model_->linear != nullptr;
}

const Blend& Predictor::blend() const {
  return model_->blend;
}

double Predictor::linearScale() const {
  return model_->linearScale;
}

const TrainedTexts* Predictor::trainedTexts() const {
  return model_->trainedTexts.get();
}

std::optional<int> Predictor::commonestClass() const {
  return model_->commonestClass;
}

const Vocabulary& Predictor::vocabulary() const {
  return *model_->vocabulary;
}

std::vector<std::string> Predictor::tokenize(std::string_view text) const {
  return model_->tokenizer.tokenize(text);
}

std::vector<float> Predictor::wordsOfTopics(std::span<const float> topicVector) const {
  const ComputeScope scope(1);
  const at::NoGradGuard noGradient;
  const auto topics = tensorOf(topicVector).unsqueeze(0).to(model_->network->device());
  return toVector(model_->network->network().head->wordsOfContext(topics));
}

void Predictor::predictEach(std::span<const std::string> texts, const PredictOptions& options,
                            const Progress& progress, const Take& take) const {
  const ComputeScope scope(resolveThreads(options.threads));
  for (std::size_t row = 0; row < texts.size();) {
    progress.update(static_cast<double>(row) / static_cast<double>(texts.size()));
    const auto tokens =
        tokenizeAll(model_->tokenizer, texts.subspan(row, std::min(kChunk, texts.size() - row)));
    for (auto& prediction : predictTokenized(tokens, options, {.stop = progress.stop}))
      take(row++, std::move(prediction));
  }
}

std::vector<Prediction> Predictor::predict(std::span<const std::string> texts,
                                           const PredictOptions& options,
                                           const Progress& progress) const {
  std::vector<Prediction> all(texts.size());
  predictEach(texts, options, progress,
              [&](auto row, Prediction&& one) { all[row] = std::move(one); });
  return all;
}

std::vector<Prediction> Predictor::predictTokenized(std::span<const std::vector<std::string>> texts,
                                                    const PredictOptions& options,
                                                    const Progress& progress) const {
  const ComputeScope scope(resolveThreads(options.threads));
  std::vector<Prediction> predictions(texts.size());
  fillProbabilities(*model_, scoreParts(*model_, texts, progress, options, predictions),
                    predictions);
  for (std::size_t i = 0; i < texts.size(); ++i)
    explain(*model_, texts[i], options, progress, predictions[i]);
  return predictions;
}

bool cudaAvailable() {
  return resolveDevice("auto").is_cuda();
}

}  // namespace attune
