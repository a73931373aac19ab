#pragma once

#include "core/batch/answers.h"

namespace attune {

inline constexpr double kDefaultReviewBelow = 0.7;

struct BatchOptions {
  double reviewBelow = kDefaultReviewBelow;  // so do damaged rows, and those with no known word
  PredictOptions predict;
};

struct BatchSummary {
  std::size_t rows = 0;
  std::size_t needReview = 0;
  std::size_t blank = 0;  // these count in no class
  std::vector<std::size_t> classSizes;
  std::vector<Message> warnings;
  std::size_t withoutLabel = 0;  // no class applies to them
};

struct RowChunk {
  std::vector<Record> rows;
  std::vector<std::string> texts;
};

// The next few hundred rows, or those that a pipe has ready. Empty at the end.
RowChunk readRowChunk(Table& table);

bool needsReview(const Record& row, const std::string& text, const Prediction& prediction,
                 const BatchOptions& options);

// Opens a file to classify. Unless the options choose the text columns, they are those that the
// model was trained on, where the file has them.
// Throws InputError for a file of which some rows would get no answer.
Table openToClassify(const Predictor& model, const std::filesystem::path& file,
                     const ReadOptions& options, const Progress& progress = {});

// Answers every row, a few hundred at a time, and finishes the writer.
BatchSummary classifyRows(const Predictor& model, Table& table, AnswerWriter& writer,
                          const BatchOptions& options, const Progress& progress = {});

}  // namespace attune
