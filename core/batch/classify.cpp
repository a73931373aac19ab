#include "core/batch/classify.h"

#include "core/batch/messages.h"

namespace attune {
namespace {

constexpr std::size_t kChunkRows = 1000;
constexpr std::size_t kChunkBytes = kMegabyte;

struct Chunk {
  std::vector<Record> rows;
  std::vector<std::string> texts;
};

Chunk readChunk(Table& table) {
  Chunk chunk;
  std::size_t bytes = 0;
  for (Record row; chunk.rows.size() < kChunkRows && bytes < kChunkBytes && table.next(row);) {
    for (const auto& cell : row.cells) bytes += cell.size();
    chunk.texts.push_back(table.textOf(row));
    chunk.rows.push_back(std::move(row));
    row = {};
    if (!table.isReady()) break;
  }
  return chunk;
}

}  // namespace

bool needsReview(const Record& row, const std::string& text, const Prediction& prediction,
                 const BatchOptions& options) {
  return row.problem || text.empty() ||
         !(prediction.probabilities[prediction.label] >= options.reviewBelow);
}

Table openForModel(const Predictor& model, const std::filesystem::path& file,
                   const ReadOptions& options, Purpose purpose) {
  return {file, options, purpose, model.readOptions()};
}

BatchSummary classifyRows(const Predictor& model, Table& table, AnswerWriter& writer,
                          const BatchOptions& options, const Progress& progress) {
  BatchSummary summary{.classSizes = std::vector<std::size_t>(model.classes().size())};
  std::size_t damaged = 0;
  Record firstDamaged;
  for (auto chunk = readChunk(table); !chunk.rows.empty(); chunk = readChunk(table)) {
    const auto predictions = model.predict(chunk.texts, options.predict, {.stop = progress.stop});
    std::vector<Answer> answers;
    for (std::size_t i = 0; i < predictions.size(); ++i) {
      const auto& row = chunk.rows[i];
      const Answer answer{row, chunk.texts[i], predictions[i],
                          needsReview(row, chunk.texts[i], predictions[i], options)};
      if (row.problem && damaged++ == 0) firstDamaged = row;
      summary.needReview += answer.needsReview ? 1 : 0;
      ++summary.classSizes[answer.prediction.label];
      answers.push_back(answer);
    }
    summary.rows += answers.size();
    writer.write(answers, table.currentColumns());
    progress.update(table.share());
  }
  summary.warnings = table.warnings();
  if (damaged > 0) {
    summary.warnings.emplace_back(messages::rowsInDoubt, table.layout().file, damaged,
                                  firstDamaged.line, *firstDamaged.problem);
  }
  for (auto& warning : writer.finish()) summary.warnings.push_back(std::move(warning));
  return summary;
}

}  // namespace attune
