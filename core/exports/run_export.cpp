#include "core/exports/run_export.h"

#include "core/explain/row_sheet.h"
#include "core/explain/rows.h"
#include "core/exports/messages.h"
#include "core/predict/predictor.h"
#include "core/store/open_model.h"
#include "core/store/run_folder.h"

namespace attune {
namespace {

const std::vector<float>& numbersOf(const Prediction& prediction, ExportKind kind) {
  if (kind == ExportKind::TestPredictions) return prediction.probabilities;
  return kind == ExportKind::TopicVectors ? prediction.topicVector : prediction.sentenceVector;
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
  return numbersOf(model_->predict(first, {.vectors = true}).front(), kind).size();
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

std::vector<std::string> RunExport::columnsOf(ExportKind kind) const {
  std::vector<std::string> columns{"part", "row", "label"};
  if (kind == ExportKind::TestPredictions) {
    columns.insert(columns.end(), {"predicted", "correct"});
    for (const auto& name : model_->classes()) columns.push_back("p(" + name + ")");
  } else if (kind != ExportKind::Split) {
    for (std::size_t number = 1, width = vectorWidth(kind); number <= width; ++number)
      columns.push_back((kind == ExportKind::TopicVectors ? "topic_" : "dim_") +
                        std::to_string(number));
  }
  return columns;
}

void RunExport::write(ExportKind kind, const std::filesystem::path& file,
                      const Progress& progress) const {
  if (const auto reason = whyNot(kind)) throw InputError(*reason);
  const bool ofTest = kind == ExportKind::TestPredictions;
  RowSheet output(
      file, columnsOf(kind),
      split_.train.spansFiles() || split_.valid.spansFiles() || split_.test.spansFiles());
  const double total =
      split_.test.size() + (ofTest ? 0 : split_.train.size() + split_.valid.size());
  double done = 0;
  const auto writePart = [&](const char* name, const Examples& rows) {
    const auto writeRow = [&](std::size_t row, const Prediction& prediction) {
      progress.update(done++ / total);
      const auto label = joinedName(rows.labelsOf(row), split_.classes);
      auto& cells = output.cells().text(name).integer(rows.lineOf(row)).text(label);
      if (ofTest) {
        const auto predicted = joinedName(prediction.labels, model_->classes());
        cells.text(predicted).integer(predicted == label ? 1 : 0);
      }
      for (const float value : numbersOf(prediction, kind)) cells.number(value);
      output.endRow(rows, row);
    };
    if (kind == ExportKind::Split) {
      for (std::size_t row = 0; row < rows.size(); ++row) writeRow(row, {});
    } else {
      model_->predictEach(rows.texts, {.vectors = !ofTest}, {.stop = progress.stop}, writeRow);
    }
  };
  if (!ofTest) {
    writePart("train", split_.train);
    writePart("valid", split_.valid);
  }
  writePart("test", split_.test);
  output.commit();
}

}  // namespace attune
