#include "core/batch/classify.h"

#include <future>
#include <unordered_map>

#include "core/batch/messages.h"
#include "core/batch/unfamiliar_rows.h"
#include "core/data/messages.h"
#include "core/predict/review_policy.h"

namespace attune {
namespace {

constexpr std::size_t kChunkRows = 1000;
constexpr std::size_t kChunkBytes = kMegabyte;

// A network or an encoder reads each different text once. What is remembered has a fixed size.
class CopyAnswers {
 public:
  CopyAnswers(const Predictor& model, const PredictOptions& options)
      : model_(model), options_(options) {}

  std::vector<Prediction> to(std::span<const std::string> texts, const Progress& progress) {
    constexpr std::size_t kMostBytes = 8 * kMegabyte;
    if (options_.explain || (model_.hasLinear() && !model_.hasNetwork()))
      return model_.predict(texts, options_, progress);
    if (bytes_ > kMostBytes) {
      known_.clear();
      bytes_ = 0;
    }
    std::vector<std::string> fresh;
    std::ranges::copy_if(texts, std::back_inserter(fresh),
                         [&](const std::string& text) { return known_.try_emplace(text).second; });
    model_.predictEach(fresh, options_, progress, [&](std::size_t i, Prediction&& answer) {
      bytes_ += fresh[i].size() + sizeof answer + 4 * sizeof(float) * answer.probabilities.size();
      known_[fresh[i]] = std::move(answer);
    });
    std::vector<Prediction> answers(texts.size());
    std::ranges::transform(texts, answers.begin(),
                           [&](const std::string& text) { return known_.at(text); });
    return answers;
  }

 private:
  const Predictor& model_;
  const PredictOptions& options_;
  std::unordered_map<std::string, Prediction> known_;
  std::size_t bytes_ = 0;
};

// A chunk is classified on another thread, while the one before is written and the next is read.
struct ChunkInWork {
  explicit ChunkInWork(Table& table)
      : chunk(readRowChunk(table)), columns(table.currentColumns()), share(table.share()) {}

  void classify(CopyAnswers& model, const std::stop_token& stop) {
    predictions = std::async(std::launch::async, [&model, stop, texts = std::span(chunk.texts)] {
      return model.to(texts, {.stop = stop});
    });
  }

  RowChunk chunk;
  std::vector<std::string> columns;
  double share;
  std::future<std::vector<Prediction>> predictions;
};

void checkQuotes(const Table& table) {
  if (table.formatWasNamed()) return;
  for (const auto& warning : table.warnings()) {
    if (!warning.is(messages::rowsInsideQuotes)) continue;
    throw InputError(messages::quoteSwallowsRows, table.layout().file, warning.arguments()[1],
                     formatInfo(table.layout().format).id);
  }
}

}  // namespace

RowChunk readRowChunk(Table& table) {
  RowChunk chunk;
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

Answer answerOf(const Record& row, const std::string& text, const Prediction& prediction,
                const Predictor& model, const BatchOptions& options) {
  const auto target = model.target();
  Answer answer{row, text, prediction};
  const auto doubtfulBelow = [&](double least) {
    return target.doubtfulLabels(prediction.probabilities, prediction.labels, least);
  };
  const auto* policy = options.reviewBelow ? nullptr : model.reviewPolicy();
  if (!text.empty() && policy == nullptr) {
    answer.doubtfulLabels = doubtfulBelow(options.reviewBelow.value_or(target.usualReviewBelow()));
  } else if (!text.empty() && (!policy->trusts(prediction.confidence) ||
                               (prediction.labels.empty() && !target.isMultiLabel()))) {
    // A policy judges the whole answer. The least sure of its labels are the ones to look at.
    for (int step = 0; answer.doubtfulLabels.empty(); ++step)
      answer.doubtfulLabels = doubtfulBelow(target.usualReviewBelow() + 0.05 * step);
  }
  answer.needsReview =
      row.problem || text.empty() || !prediction.knowsAWord || !answer.doubtfulLabels.empty();
  return answer;
}

Table openToClassify(const Predictor& model, const std::filesystem::path& file,
                     const ReadOptions& options, const Progress& progress) {
  Table table(file, options, Purpose::Texts, model.readOptions());
  const auto& layout = table.layout();
  if (layout.filledSheets.size() > 1) {
    throw InputError(messages::severalSheets, file, quotedList(layout.filledSheets));
  }
  std::error_code ignored;
  if (layout.format == Format::Lines || !is_regular_file(file, ignored)) return table;

  // A first reading finds what only the later rows show.
  Table trial(file, options, Purpose::Texts, model.readOptions());
  std::size_t width = 0;
  for (Record row; trial.next(row);) {
    progress.throwIfCancelled();
    width = std::max(width, row.cells.size());
  }
  checkQuotes(trial);
  auto columns = trial.currentColumns();
  while (columns.size() < width) columns.push_back(std::to_string(columns.size() + 1));
  table.widen(std::move(columns));
  return table;
}

BatchSummary classifyRows(const Predictor& model, Table& table, AnswerWriter& writer,
                          const BatchOptions& options, const Progress& progress) {
  BatchSummary summary{.classSizes = std::vector<std::size_t>(model.classes().size())};
  summary.expectedSizes.resize(model.classes().size());
  summary.labelsToReview.resize(summary.expectedSizes.size());
  std::size_t damaged = 0;
  std::size_t cut = 0;
  Record firstDamaged;
  UnfamiliarRows unfamiliar(model);
  CopyAnswers answersOnce(model, options.predict);
  ChunkInWork now(table);
  now.classify(answersOnce, progress.stop);
  while (!now.chunk.rows.empty()) {
    std::optional<ChunkInWork> next;
    if (table.isReady()) next.emplace(table);  // a pipe may wait for these answers first
    const auto predictions = now.predictions.get();
    if (next) next->classify(answersOnce, progress.stop);
    const auto& chunk = now.chunk;
    std::vector<Answer> answers;
    for (std::size_t i = 0; i < predictions.size(); ++i) {
      const auto& row = chunk.rows[i];
      const auto answer = answerOf(row, chunk.texts[i], predictions[i], model, options);
      if (row.problem && damaged++ == 0) firstDamaged = row;
      summary.needReview += answer.needsReview ? 1 : 0;
      if (answer.isBlank() || answer.prediction.labels.empty()) {
        ++(answer.isBlank() ? summary.blank : summary.withoutLabel);
      } else {
        for (const int label : answer.prediction.labels) ++summary.classSizes[label];
      }
      for (const int label : answer.doubtfulLabels) ++summary.labelsToReview[label];
      for (std::size_t label = 0; !answer.isBlank() && label < summary.expectedSizes.size();
           ++label)
        summary.expectedSizes[label] += predictions[i].probabilities[label];
      cut += predictions[i].wasCut ? 1 : 0;
      unfamiliar.add(chunk.texts[i], predictions[i]);
      answers.push_back(answer);
    }
    summary.rows += answers.size();
    writer.write(answers, now.columns);
    progress.update(now.share);
    if (!next) next.emplace(table).classify(answersOnce, progress.stop);
    now = std::move(*next);
  }
  checkQuotes(table);
  summary.warnings = table.warnings();
  if (const auto warning = unfamiliar.warning()) summary.warnings.push_back(*warning);
  if (cut > 0)
    summary.warnings.emplace_back(messages::textsCut, model.settings().integer("max_tokens"), cut);
  if (damaged > 0) {
    summary.warnings.emplace_back(messages::rowsInDoubt, table.layout().file, damaged,
                                  firstDamaged.line, *firstDamaged.problem);
  }
  writer.finish();
  return summary;
}

}  // namespace attune
