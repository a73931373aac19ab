#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "core/data/data_spec.h"
#include "core/io/progress.h"
#include "core/settings/settings.h"

namespace attune {

// A raw weight for each token that the network read.
struct TokenWeights {
  std::string name;
  std::vector<float> weights;
};

struct Prediction {
  int label = 0;                     // an index into the model's classes
  std::vector<float> probabilities;  // the model's answer
  std::vector<float> network;        // the network alone; empty when there is none
  std::vector<float> linear;         // the linear model alone; empty when it takes no part
  int networkLabel = 0;              // differs from `label` when the blend overrules the network
  bool knowsAWord = false;           // else the answer does not rest on the text
  bool wasCut = false;               // the network did not read all of the text

  // With `explain`:
  std::vector<std::string> tokens;  // those that were read
  std::vector<bool> unknown;        // for each of them: not in the vocabulary
  std::vector<std::string> cutOff;  // past max_tokens: only the linear model read these
  std::size_t cutAt = 0;            // how many of `tokens` come before them
  std::vector<TokenWeights> attention;

  // With `attribute`: signed, positive towards `label`.
  std::vector<TokenWeights> attribution;

  // With `vectors`; each is empty when the model has none.
  std::vector<float> topicVector;
  std::vector<float> sentenceVector;

  // The place in the whole text of one of `tokens`.
  std::size_t positionOf(std::size_t token) const {
    return token < cutAt ? token : token + cutOff.size();
  }
};

struct PredictOptions {
  bool explain = false;
  bool attribute = false;  // slow: a pass for each token
  bool vectors = false;
  int threads = 0;  // 0: all cores
};

struct TrainedModel;

// A finished model, or a snapshot of one in training. Immutable, and safe to share among threads.
class Predictor {
 public:
  // Takes a model file or a run folder. `device` is auto, cpu or cuda. Throws InputError.
  static std::shared_ptr<const Predictor> load(const std::filesystem::path& path,
                                               std::string_view device = "cpu");
  explicit Predictor(std::shared_ptr<const TrainedModel> model);

  // Another model with this one's origin.
  std::shared_ptr<const Predictor> with(TrainedModel model) const;
  // Without its linear part; null unless it blends the two.
  std::shared_ptr<const Predictor> networkAlone() const;

  void save(const std::filesystem::path& file) const;  // to a path that the user chose

  const std::filesystem::path& run() const { return run_; }  // that it was loaded from, if any
  // All of its training words that a file spells out.
  std::vector<std::string> readableWords() const;

  const Settings& settings() const;  // the key `model` holds its id
  const std::vector<std::string>& classes() const;
  const ReadOptions& readOptions() const;  // as its training data was read; classMap above all
  const TrainedModel& trained() const { return *model_; }

  // One for each text, blank ones too. A text's answer does not depend on the others.
  std::vector<Prediction> predict(std::span<const std::string> texts,
                                  const PredictOptions& options = {},
                                  const Progress& progress = {}) const;

  // The same from tokens, as the model's tokenizer gives them.
  std::vector<Prediction> predictTokenized(std::span<const std::vector<std::string>> texts,
                                           const PredictOptions& options = {},
                                           const Progress& progress = {}) const;

 private:
  std::shared_ptr<const TrainedModel> model_;
  std::filesystem::path run_;
};

// Whether this build and this computer can use `device=cuda`.
bool cudaAvailable();

}  // namespace attune
