#pragma once

#include <memory>

#include "core/data/interpretation/table.h"
#include "core/predict/predictor.h"

namespace attune {

struct Answer {
  const Record& row;
  const std::string& text;
  const Prediction& prediction;
  bool needsReview = false;
  LabelSet doubtfulLabels;  // those that may be wrongly given, or wrongly left out

  bool isBlank() const { return text.empty(); }  // then it has no label, whatever the prediction
  float confidence() const { return prediction.confidence; }
};

// Takes the answers in the order of the rows. Without `finish`, a file is left as it was.
class AnswerWriter {
 public:
  virtual ~AnswerWriter() = default;

  // `columns` names the cells of the rows. It grows when JSON records bring new keys.
  virtual void write(std::span<const Answer> answers, const std::vector<std::string>& columns) = 0;
  virtual void finish() = 0;
};

// The file's ending chooses the format: .xlsx, .csv or .jsonl. `explain` adds tokens and their
// weights. Throws InputError for another ending, or a place that cannot be written.
std::unique_ptr<AnswerWriter> openAnswerFile(const std::filesystem::path& file,
                                             const FileLayout& input, const Predictor& model,
                                             bool explain);

// One line of JSON Lines, with its newline.
std::string answerJson(const Answer& answer, const std::vector<std::string>& columns,
                       const Predictor& model, bool explain);

// The tokens that did most for the explained label, strongest first, each once.
std::string keyTokens(const Prediction& prediction);

}  // namespace attune
