#include "core/predict/predictor.h"

#include "core/nn/compute.h"
#include "core/output/output_file.h"
#include "core/predict/attribution.h"
#include "core/predict/fixed_network.h"
#include "core/predict/messages.h"
#include "core/predict/rare_words.h"
#include "core/predict/review_policy.h"
#include "core/predict/scoring.h"

namespace attune {
namespace {

// Texts that are tokenized and grouped by length together; memory does not grow past them.
constexpr std::size_t kChunk = 2048;

void fillProbabilities(const TrainedModel& model, const PartScores& scores,
                       std::span<Prediction> predictions) {
  const auto spread = [&](const std::vector<float>& all, std::vector<float> Prediction::* member) {
    for (std::size_t i = 0; i < predictions.size(); ++i) {
      const auto row = std::span(all).subspan(i * scores.classes, scores.classes);
      (predictions[i].*member).assign(row.begin(), row.end());
    }
  };
  auto answers = model.blend.answer(scores);
  spread(answers.probabilities, &Prediction::probabilities);
  if (model.network) spread(model.networkBlend.probabilities(scores), &Prediction::network);
  if (model.linear) spread(Blend{0, model.linearScale}.probabilities(scores), &Prediction::linear);
  if (model.probe)
    spread(Blend{.network = 0, .probe = model.probeScale}.probabilities(scores),
           &Prediction::probe);
  for (std::size_t i = 0; auto& prediction : predictions) {
    const auto& probabilities = prediction.probabilities;
    prediction.isUnfamiliar = model.blend.leastFamiliarity &&
                              model.blend.familiarity(scores, i) < *model.blend.leastFamiliarity;
    prediction.labels = std::move(answers.labels[i++]);
    prediction.label = prediction.explained = argmax(probabilities);
    prediction.networkLabel = model.network && !scores.target.isMultiLabel()
                                  ? argmax(prediction.network)
                                  : prediction.label;
    prediction.confidence = scores.target.confidence(probabilities, prediction.labels);
  }
}

void explain(const TrainedModel& model, const TokenizedText& tokens, const PredictOptions& options,
             Prediction& prediction) {
  const auto window = model.window();
  const auto cut = window.cut(tokens.size());
  if ((model.network || model.probe) && cut > 0) prediction.wasCut = true;
  prediction.knowsAWord = std::ranges::any_of(tokens, [&](const std::string& token) {
    return carriesMeaning(token) && model.knows(token);
  });
  if (options.explain) {
    prediction.text = tokens;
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
  prediction.explained = options.towards.value_or(prediction.label);
}

}  // namespace

int argmax(std::span<const float> values) {
  return static_cast<int>(std::ranges::max_element(values) - values.begin());
}

std::shared_ptr<const Predictor> Predictor::with(TrainedModel model) const {
  auto other = std::make_shared<Predictor>(*this);
  other->model_ = std::make_shared<TrainedModel>(std::move(model));
  return other;
}

std::shared_ptr<const Predictor> Predictor::knowing(TrainedTexts texts, LabelSet commonest) const {
  auto told = *model_;
  told.trainedTexts = std::make_shared<TrainedTexts>(std::move(texts));
  told.commonestLabels = std::move(commonest);
  return with(std::move(told));
}

std::shared_ptr<const Predictor> Predictor::deciding(std::vector<double> thresholds,
                                                     bool refusesUnfamiliar) const {
  if (refusesUnfamiliar && !blend().leastFamiliarity)
    throw InputError(messages::noneOfTheseUnfitted, std::lround(1 / kUnfamiliarShare));
  auto changed = *model_;
  if (changed.card &&
      (thresholds != this->thresholds() || refusesUnfamiliar != blend().refusesUnfamiliar))
    changed.card->decidesOtherwise = true;
  // With one label, thresholds only withhold answers. With several they make other ones, of which
  // the policy knows nothing.
  if (target().isMultiLabel() && thresholds != this->thresholds()) changed.reviewPolicy.reset();
  changed.blend.thresholds = std::move(thresholds);
  changed.blend.refusesUnfamiliar = refusesUnfamiliar;
  return with(std::move(changed));
}

std::shared_ptr<const Predictor> Predictor::networkAlone() const {
  if (!model_->network || !model_->linear) return nullptr;
  auto alone = *model_;
  alone.linear.reset();
  alone.probe.reset();
  alone.card.reset();
  alone.reviewPolicy.reset();
  alone.blend = alone.networkBlend;
  alone.settings.set("blend", false);
  return with(std::move(alone));
}

std::shared_ptr<const Predictor> Predictor::probeAlone() const {
  if (!model_->probe)
    throw InputError(model_->encoder ? messages::modelLacksProbe : messages::modelLacksEncoder);
  auto alone = *model_;
  if (!alone.network) return with(std::move(alone));
  alone.network.reset();
  alone.linear.reset();
  alone.card.reset();
  alone.reviewPolicy.reset();
  alone.blend = {.network = 0, .probe = alone.probeScale};
  alone.settings.set("model", "probe");
  return with(std::move(alone));
}

std::shared_ptr<const Predictor> Predictor::reviewing(const ReviewPolicy& policy) const {
  auto changed = *model_;
  changed.reviewPolicy = std::make_shared<ReviewPolicy>(policy);
  return with(std::move(changed));
}

const ReviewPolicy* Predictor::reviewPolicy() const {
  return model_->reviewPolicy.get();
}

std::vector<Message> Predictor::description() const {
  auto sentences = card() ? card()->inWords() : std::vector<Message>();
  if (const auto* policy = reviewPolicy()) {
    sentences.push_back(policy->inWords());
    if (!policy->threshold) sentences.emplace_back(messages::allNeedReview);
  }
  return sentences;
}

std::vector<std::string> Predictor::readableWords() const {
  auto words = withoutRareWords(*model_).vocabulary->words();
  std::erase_if(words, [](auto& word) { return word.empty() || Vocabulary::isConcealed(word); });
  return words;
}

Predictor::Predictor(std::shared_ptr<const TrainedModel> model, std::filesystem::path run)
    : model_(std::move(model)), run_(std::move(run)) {}

void Predictor::save(const std::filesystem::path& file) const {
  checkOutput(file, ".safetensors");
  const ComputeScope scope(1);
  writeModelFile(file, withoutRareWords(*model_));
}

void Predictor::copyTo(const std::filesystem::path& file) const {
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

Target Predictor::target() const {
  return model_->target();
}

bool Predictor::mayRefuse() const {
  return !target().isMultiLabel() &&
         (blend().refusesUnfamiliar || std::ranges::max(thresholds()) > 0);
}

std::vector<double> Predictor::thresholds() const {
  std::vector<double> all(classes().size());
  for (int label = 0; double& one : all) one = target().thresholdOf(label++, blend().thresholds);
  return all;
}

const Blend& Predictor::networkBlend() const {
  return model_->networkBlend;
}

const Blend& Predictor::blend() const {
  return model_->blend;
}

double Predictor::linearScale() const {
  return model_->linearScale;
}

const std::optional<ModelCard>& Predictor::card() const {
  return model_->card;
}

const TrainedTexts* Predictor::trainedTexts() const {
  return model_->trainedTexts.get();
}

const std::optional<LabelSet>& Predictor::commonestLabels() const {
  return model_->commonestLabels;
}

const Vocabulary& Predictor::vocabulary() const {
  return *model_->vocabulary;
}

TokenizedText Predictor::tokenize(std::string_view text) const {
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

std::vector<Prediction> Predictor::predictTokenized(std::span<const TokenizedText> texts,
                                                    const PredictOptions& options,
                                                    const Progress& progress) const {
  const ComputeScope scope(resolveThreads(options.threads));
  std::vector<Prediction> predictions(texts.size());
  const auto scores = scoreParts(*model_, texts, progress, options, predictions);
  fillProbabilities(*model_, scores, predictions);
  for (std::size_t i = 0; i < texts.size(); ++i)
    explain(*model_, texts[i], options, predictions[i]);
  if (!options.attribute) return predictions;

  const auto logits = model_->blend.logits(scores);
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const auto ofText = std::span(logits).subspan(i * scores.classes, scores.classes);
    predictions[i].attribution = attribute(*model_, texts[i], ofText, predictions[i].explained,
                                           options.byCharacters, progress);
  }
  return predictions;
}

bool cudaAvailable() {
  return resolveDevice("auto").is_cuda();
}

}  // namespace attune
