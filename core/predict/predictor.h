#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/data/data_spec.h"
#include "core/io/progress.h"
#include "core/predict/blend.h"
#include "core/predict/model_card.h"
#include "core/settings/settings.h"
#include "core/text/token_window.h"
#include "core/text/tokenized_text.h"

namespace attune {

// A raw weight for each token that the network read.
struct TokenWeights {
  std::string name;
  std::vector<float> weights;
};

struct Prediction {
  int label = 0;                     // the most probable of the model's classes
  std::vector<float> probabilities;  // the model's answer
  std::vector<float> network;        // the network alone; empty when there is none
  std::vector<float> linear;         // the linear model alone; empty when it takes no part
  std::vector<float> probe;          // likewise
  int networkLabel = 0;              // differs from `label` when the blend overrules the network
  bool knowsAWord = false;           // else the answer does not rest on the text
  bool wasCut = false;               // the network did not read all of the text
  bool isUnfamiliar = false;         // as few of the validation texts were

  // With `explain`:
  TokenizedText text;               // the whole of it
  std::vector<std::string> tokens;  // those that were read
  std::vector<bool> unknown;        // for each of them: not in the vocabulary
  std::vector<std::string> cutOff;  // past max_tokens: only the linear model read these
  std::size_t cutAt = 0;            // how many of `tokens` come before them
  std::vector<TokenWeights> attention;

  // With `attribute`: signed, positive towards `explained`.
  std::vector<TokenWeights> attribution;

  // With `vectors`; each is empty when the model has none.
  std::vector<float> topicVector;
  std::vector<float> sentenceVector;

  LabelSet labels;       // those that the model gives. With one label, empty is "none of these"
  float confidence = 0;  // the probability that all of this answer is right
  int explained = 0;     // `label`, unless the options name another

  // The place in the whole text of one of `tokens`.
  std::size_t positionOf(std::size_t token) const {
    return token < cutAt ? token : token + cutOff.size();
  }
};

struct PredictOptions {
  bool explain = false;
  bool attribute = false;  // slow: a pass for each token
  bool vectors = false;
  int threads = 0;             // 0: all cores
  std::optional<int> towards;  // the class to attribute
  bool byCharacters = false;   // leave out Chinese characters one by one, and not by words
};

int argmax(std::span<const float> values);

struct ReviewPolicy;
struct TrainedModel;
struct TrainedTexts;
class Vocabulary;

// A finished model, or a snapshot of one in training. Immutable, and safe to share among threads.
class Predictor {
 public:
  // To open a model file or a run, see core/store/open_model.h.
  explicit Predictor(std::shared_ptr<const TrainedModel> model, std::filesystem::path run = {});

  // The same model, told what it was trained on.
  std::shared_ptr<const Predictor> knowing(TrainedTexts texts, LabelSet commonest) const;
  // With other thresholds, one for each class. Throws InputError if it cannot refuse unfamiliar
  // texts.
  std::shared_ptr<const Predictor> deciding(std::vector<double> thresholds,
                                            bool refusesUnfamiliar) const;
  // Without its other parts; null unless it is a blend.
  std::shared_ptr<const Predictor> networkAlone() const;
  std::shared_ptr<const Predictor> probeAlone() const;  // throws InputError if it has none
  std::shared_ptr<const Predictor> reviewing(const ReviewPolicy& policy) const;

  // To a path that the user chose, and fit to be handed on: see rare_words.h.
  void save(const std::filesystem::path& file) const;
  // As it is, for the program's own use.
  void copyTo(const std::filesystem::path& file) const;

  const std::filesystem::path& run() const { return run_; }  // that it was loaded from, if any
  // All of its training words that a saved file spells out.
  std::vector<std::string> readableWords() const;

  const Settings& settings() const;  // the key `model` holds its id
  const std::vector<std::string>& classes() const;
  const ReadOptions& readOptions() const;  // as its training data was read; classMap above all
  bool hasNetwork() const;
  bool hasLinear() const;
  Target target() const;
  bool mayRefuse() const;                  // with one label: it may answer "none of these"
  std::vector<double> thresholds() const;  // for each class
  const Blend& blend() const;
  const Blend& networkBlend() const;  // of the network alone
  double linearScale() const;         // of the margins, in Prediction::linear

  const ReviewPolicy* reviewPolicy() const;  // null without a goal
  std::vector<Message> description() const;  // its card and that policy
  const TrainedModel& parts() const { return *model_; }

  // These are empty for a model of Attune 0.1.
  const std::optional<ModelCard>& card() const;
  const TrainedTexts* trainedTexts() const;
  const std::optional<LabelSet>& commonestLabels() const;

  TokenizedText tokenize(std::string_view text) const;
  TokenWindow window() const { return TokenWindow::from(settings()); }
  const Vocabulary& vocabulary() const;

  // The log-probability that a topic vector gives each of the vocabulary's first words.
  std::vector<float> wordsOfTopics(std::span<const float> topicVector) const;

  // Calls take(index, prediction) for each text in turn, blank ones too, and holds only a block of
  // predictions at a time. A text's answer does not depend on the others.
  using Take = std::function<void(std::size_t, Prediction&&)>;
  void predictEach(std::span<const std::string> texts, const PredictOptions& options,
                   const Progress& progress, const Take& take) const;

  // The same as a list.
  std::vector<Prediction> predict(std::span<const std::string> texts,
                                  const PredictOptions& options = {},
                                  const Progress& progress = {}) const;

  // The same from tokens, as the model's tokenizer gives them.
  std::vector<Prediction> predictTokenized(std::span<const TokenizedText> texts,
                                           const PredictOptions& options = {},
                                           const Progress& progress = {}) const;

 private:
  friend class AttackedBatch;
  std::shared_ptr<const Predictor> with(TrainedModel model) const;

  std::shared_ptr<const TrainedModel> model_;
  std::filesystem::path run_;
};

// Whether this build and this computer can use `device=cuda`.
bool cudaAvailable();

}  // namespace attune
