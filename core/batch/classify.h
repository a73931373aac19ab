#pragma once

#include "core/batch/answers.h"

namespace attune {

inline constexpr double kDefaultReviewBelow = 0.7;

struct BatchOptions {
  double reviewBelow = kDefaultReviewBelow;  // blank and damaged rows need review as well
  PredictOptions predict;
};

struct BatchSummary {
  std::size_t rows = 0;
  std::size_t needReview = 0;
  std::vector<std::size_t> classSizes;
  std::vector<Message> warnings;
};

bool needsReview(const Record& row, const std::string& text, const Prediction& prediction,
                 const BatchOptions& options);

// Opens a file to classify. Unless the options choose the text columns, they are those that the
// model was trained on, where the file has them.
Table openForModel(const Predictor& model, const std::filesystem::path& file,
                   const ReadOptions& options, Purpose purpose = Purpose::Texts);

// Answers every row, a few hundred at a time, and finishes the writer.
BatchSummary classifyRows(const Predictor& model, Table& table, AnswerWriter& writer,
                          const BatchOptions& options, const Progress& progress = {});

}  // namespace attune
