#pragma once

#include "core/batch/answers.h"

namespace attune {

struct BatchOptions {
  std::optional<double> reviewBelow;  // damaged rows, and those with no known word, need it too
  PredictOptions predict;
};

struct BatchSummary {
  std::size_t rows = 0;
  std::size_t needReview = 0;
  std::size_t blank = 0;                // these count in no class
  std::vector<std::size_t> classSizes;  // the rows that were given each class
  std::vector<Message> warnings;
  std::size_t withoutLabel = 0;  // no class applies to them

  // The thresholds of several labels are set to find rows, and give a rare label far more
  // often than it holds. How many rows have it is better told by the sum of its probabilities.
  std::vector<double> expectedSizes;
  std::vector<std::size_t> labelsToReview;  // the rows in which each is in doubt
};

struct RowChunk {
  std::vector<Record> rows;
  std::vector<std::string> texts;
};

// The next few hundred rows, or those that a pipe has ready. Empty at the end.
RowChunk readRowChunk(Table& table);

// With its marks for review.
Answer answerOf(const Record& row, const std::string& text, const Prediction& prediction,
                const Predictor& model, const BatchOptions& options);

// Opens a file to classify. Unless the options choose the text columns, they are those that the
// model was trained on, where the file has them.
// Throws InputError for a file of which some rows would get no answer.
Table openToClassify(const Predictor& model, const std::filesystem::path& file,
                     const ReadOptions& options, const Progress& progress = {});

// Answers every row, a few hundred at a time, and finishes the writer.
BatchSummary classifyRows(const Predictor& model, Table& table, AnswerWriter& writer,
                          const BatchOptions& options, const Progress& progress = {});

}  // namespace attune
