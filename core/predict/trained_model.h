#pragma once

#include <filesystem>
#include <memory>

#include "core/data/data_spec.h"
#include "core/models/linear.h"
#include "core/predict/blend.h"
#include "core/text/tokenizer.h"
#include "core/text/vocabulary.h"

namespace attune {

class FixedNetwork;

// Everything that a model file holds. The large parts are shared, so a copy is cheap.
struct TrainedModel {
  Settings settings;
  std::vector<std::string> classes;
  ReadOptions readOptions;
  Tokenizer tokenizer{TokenizerOptions()};
  std::shared_ptr<const Vocabulary> vocabulary;
  std::shared_ptr<const FixedNetwork> network;  // null for the linear model
  std::shared_ptr<const LinearModel> linear;    // null with blend=false
  Blend blend;
  double linearScale = 1;  // makes the linear model's margins log-probabilities when it is alone
};

// Throws InputError for a file that is not a whole model of a known version.
TrainedModel readModelFile(const std::filesystem::path& file, std::string_view device);
void writeModelFile(const std::filesystem::path& file, const TrainedModel& model);

}  // namespace attune
