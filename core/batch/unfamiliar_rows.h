#pragma once

#include "core/predict/predictor.h"
#include "core/text/vocabulary.h"

namespace attune {

// Notices when a file has far more rows unlike the training texts than validation had.
class UnfamiliarRows {
 public:
  explicit UnfamiliarRows(const Predictor& model) : model_(model) {}

  void add(const std::string& text, const Prediction& prediction);
  std::optional<Message> warning() const;  // with their telling words

 private:
  const Predictor& model_;
  std::array<std::size_t, 2> rows_{};  // familiar, and not
  std::array<std::vector<std::string>, 2> samples_;
};

}  // namespace attune
