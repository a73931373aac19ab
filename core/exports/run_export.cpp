#include "core/exports/run_export.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/explain/row_sheet.h"
#include "core/explain/rows.h"
#include "core/exports/messages.h"
#include "core/predict/predictor.h"
#include "core/store/open_model.h"
#include "core/store/run_folder.h"

namespace attune {
namespace {

struct Part {
  const char* name;
  const Examples& rows;
};

std::array<Part, 3> partsOf(const Split& split) {
  return {{{"train", split.train}, {"valid", split.valid}, {"test", split.test}}};
}

RowSheet openRows(const std::filesystem::path& file, const Split& split,
                  const std::vector<std::string>& middle) {
  std::vector<std::string> columns{"part", "row", "label"};
  columns.insert(columns.end(), middle.begin(), middle.end());
  const auto parts = partsOf(split);
  return {file, columns,
          std::ranges::any_of(parts, &Examples::spansFiles,
                              [](const Part& part) -> auto& { return part.rows; })};
}

SheetFile& startRow(RowSheet& output, const Split& split, const Part& part, std::size_t row) {
  return output.cells()
      .text(part.name)
      .integer(part.rows.lineOf(row))
      .text(joinedName(part.rows.labelsOf(row), split.classes));
}

const std::vector<float>& vectorOf(const Prediction& prediction, ExportKind kind) {
  return kind == ExportKind::TopicVectors ? prediction.topicVector : prediction.sentenceVector;
}

// Writes a line for each row of the parts; addFields(cells, prediction, label) fills its middle.
template <typename AddFields>
void writePredicted(RowSheet& output, const Predictor& model, const Split& split,
                    std::span<const Part> parts, const PredictOptions& options,
                    const Progress& progress, AddFields addFields) {
  double total = 0;
  for (const auto& part : parts) total += part.rows.size();
  double done = 0;
  for (const auto& part : parts) {
    const double from = std::exchange(done, done + part.rows.size() / total);
    model.predictEach(part.rows.texts, options, partOf(progress, from, done),
                      [&](std::size_t row, const Prediction& prediction) {
                        addFields(startRow(output, split, part, row), prediction,
                                  part.rows.labelsOf(row));
                        output.endRow(part.rows, row);
                      });
  }
  output.commit();
}

}  // namespace

RunExport::RunExport(const std::filesystem::path& run, const std::filesystem::path& movedTo,
                     const Progress& progress)
    : run_(run),
      split_(readRunSplit(run, movedTo, progress)),
      claim_(claimOn(readRunRecord(run).data)) {
  if (std::filesystem::exists(modelFileOf(run))) model_ = openModel(modelFileOf(run));
}

std::size_t RunExport::vectorWidth(ExportKind kind) const {
  const auto first = std::span(split_.train.texts).first(1);
  return vectorOf(model_->predict(first, {.vectors = true}).front(), kind).size();
}

std::optional<Message> RunExport::whyNot(ExportKind kind) const {
  if (kind == ExportKind::Split) return {};
  if (!model_) return Message(messages::exportNeedsModel, run_);
  if (kind == ExportKind::TestPredictions) {
    if (split_.test.texts.empty()) return Message(messages::exportNeedsTestRows, run_);
  } else if (vectorWidth(kind) == 0) {
    return Message(kind == ExportKind::TopicVectors ? messages::exportNeedsTopics
                                                    : messages::exportNeedsSentenceVectors,
                   model_->settings().text("model"));
  }
  return {};
}

void RunExport::write(ExportKind kind, const std::filesystem::path& file,
                      const Progress& progress) const {
  if (const auto reason = whyNot(kind)) throw InputError(*reason);
  if (kind == ExportKind::Split) {
    writeSplit(file, progress);
  } else if (kind == ExportKind::TestPredictions) {
    writePredictions(file, progress);
  } else {
    writeVectors(kind, file, progress);
  }
}

void RunExport::writeSplit(const std::filesystem::path& file, const Progress& progress) const {
  auto output = openRows(file, split_, {});
  for (const auto& part : partsOf(split_)) {
    for (std::size_t row = 0; row < part.rows.size(); ++row) {
      progress.throwIfCancelled();
      startRow(output, split_, part, row);
      output.endRow(part.rows, row);
    }
  }
  output.commit();
}

void RunExport::writePredictions(const std::filesystem::path& file,
                                 const Progress& progress) const {
  std::vector<std::string> columns{"predicted", "correct"};
  for (const auto& name : model_->classes()) columns.push_back("p(" + name + ")");
  auto output = openRows(file, split_, columns);
  const std::array test{partsOf(split_).back()};
  writePredicted(
      output, *model_, split_, test, {}, progress,
      [&](SheetFile& cells, const Prediction& prediction, const LabelSet& truth) {
        const auto predicted = joinedName(prediction.labels, model_->classes());
        cells.text(predicted).integer(predicted == joinedName(truth, split_.classes) ? 1 : 0);
        for (const float probability : prediction.probabilities) cells.number(probability);
      });
}

void RunExport::writeVectors(ExportKind kind, const std::filesystem::path& file,
                             const Progress& progress) const {
  std::vector<std::string> columns(vectorWidth(kind),
                                   kind == ExportKind::TopicVectors ? "topic_" : "dim_");
  for (int number = 1; auto& name : columns) name += std::to_string(number++);
  auto output = openRows(file, split_, columns);
  writePredicted(output, *model_, split_, partsOf(split_), {.vectors = true}, progress,
                 [&](SheetFile& cells, const Prediction& prediction, const LabelSet&) {
                   for (const float value : vectorOf(prediction, kind)) cells.number(value);
                 });
}

}  // namespace attune
