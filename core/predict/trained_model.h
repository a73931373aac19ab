#pragma once

#include <filesystem>
#include <memory>

#include "core/data/data_spec.h"
#include "core/data/splitting/copies.h"
#include "core/io/input_claim.h"
#include "core/models/linear.h"
#include "core/predict/blend.h"
#include "core/predict/model_card.h"
#include "core/text/tokenizer.h"
#include "core/text/vocabulary.h"

namespace attune {

class EncoderStates;
class FixedNetwork;
struct Probe;
struct ReviewPolicy;

// Everything that a model file holds. The large parts are shared, so a copy is cheap.
struct TrainedModel {
  Settings settings;
  std::vector<std::string> classes;
  ReadOptions readOptions;
  Tokenizer tokenizer{TokenizerOptions()};
  std::shared_ptr<const Vocabulary> vocabulary;
  std::shared_ptr<const EncoderStates> encoder;  // null unless the network is on a pretrained one
  std::shared_ptr<const FixedNetwork> network;   // null for the linear model
  std::shared_ptr<const LinearModel> linear;     // null with blend=false
  std::shared_ptr<const Probe> probe;            // on the encoder, in a blend or alone
  Blend blend;
  double probeScale = 1;
  double linearScale = 1;  // each makes that part's margins log-probabilities when it is alone
  Blend networkBlend;      // of the network alone, which needs thresholds for several labels

  // A model of Attune 0.1 has none of these.
  std::optional<std::size_t> longestText;  // the most tokens that the network read in training
  std::shared_ptr<const TrainedTexts> trainedTexts;
  std::optional<LabelSet> commonestLabels;  // among the training rows

  std::optional<ModelCard> card;
  std::shared_ptr<const ReviewPolicy> reviewPolicy;  // null without a goal

  InputClaim claim;  // on the file that it was read from, and on the data of its run

  Target target() const { return Target(readOptions.target == kMultiple); }
  TokenWindow window() const { return TokenWindow::from(settings); }
  EncodedText encode(const TokenizedText& tokens) const;
  bool knows(const std::string& token) const;
};

// Throws InputError for a file that is not a whole model of a known version. A study's run takes
// its encoder from the study's `sharedEncoders`.
TrainedModel readModelFile(const std::filesystem::path& file, std::string_view device,
                           const std::optional<std::filesystem::path>& sharedEncoders = {});

// With `sharedEncoder`, the name of a folder among its study's encoders, it leaves their weights
// out.
void writeModelFile(const std::filesystem::path& file, const TrainedModel& model,
                    const std::string& sharedEncoder = {});

}  // namespace attune
