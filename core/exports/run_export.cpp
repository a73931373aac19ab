#include "core/exports/run_export.h"

#include <algorithm>
#include <array>

#include "core/explain/rows.h"
#include "core/exports/messages.h"
#include "core/io/atomic_file.h"
#include "core/io/csv_line.h"
#include "core/predict/predictor.h"
#include "core/store/run_folder.h"

namespace attune {
namespace {

// Texts are predicted a block at a time, so that memory does not grow with the data.
constexpr std::size_t blockRows = 4096;

struct Part {
  const char* name;
  const LabelledTexts& rows;
};

std::array<Part, 3> partsOf(const Split& split) {
  return {{{"train", split.train}, {"valid", split.valid}, {"test", split.test}}};
}

CsvLine headerStart() {
  return CsvLine().text("part").text("row").text("label");
}

CsvLine lineStart(const Split& split, const Part& part, std::size_t row) {
  return CsvLine().text(part.name).integer(row + 1).text(split.classes[part.rows.labels[row]]);
}

const std::vector<float>& vectorOf(const Prediction& prediction, ExportKind kind) {
  return kind == ExportKind::TopicVectors ? prediction.topicVector : prediction.sentenceVector;
}

// Writes a line for each row of the parts; addFields(line, prediction, label) fills its middle.
template <typename AddFields>
void writePredicted(AtomicFile& output, const Predictor& model, const Split& split,
                    std::span<const Part> parts, const PredictOptions& options,
                    const Progress& progress, AddFields addFields) {
  double total = 0;
  for (const auto& part : parts) total += part.rows.size();
  double done = 0;
  for (const auto& part : parts) {
    for (std::size_t row = 0; row < part.rows.size();) {
      const auto texts =
          std::span(part.rows.texts).subspan(row, std::min(blockRows, part.rows.size() - row));
      const auto report = [&](double share) {
        progress.update((done + share * texts.size()) / total);
      };
      for (const auto& prediction : model.predict(texts, options, {report, progress.stop})) {
        progress.throwIfCancelled();
        auto line = lineStart(split, part, row);
        addFields(line, prediction, part.rows.labels[row]);
        output.write(line.text(part.rows.texts[row++]).line());
      }
      done += texts.size();
    }
  }
}

}  // namespace

RunExport::RunExport(const std::filesystem::path& run, const std::filesystem::path& movedTo,
                     const Progress& progress)
    : run_(run), split_(readRunSplit(run, movedTo, progress)) {
  if (std::filesystem::exists(modelFileOf(run))) model_ = Predictor::load(modelFileOf(run));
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
  AtomicFile output(file);
  output.write(csvByteOrderMark);
  if (kind == ExportKind::Split) {
    writeSplit(output, progress);
  } else if (kind == ExportKind::TestPredictions) {
    writePredictions(output, progress);
  } else {
    writeVectors(kind, output, progress);
  }
  output.commit();
}

void RunExport::writeSplit(AtomicFile& output, const Progress& progress) const {
  output.write(headerStart().text("text").line());
  for (const auto& part : partsOf(split_)) {
    for (std::size_t row = 0; row < part.rows.size(); ++row) {
      progress.throwIfCancelled();
      output.write(lineStart(split_, part, row).text(part.rows.texts[row]).line());
    }
  }
}

void RunExport::writePredictions(AtomicFile& output, const Progress& progress) const {
  auto header = headerStart().text("predicted").text("correct");
  for (const auto& name : model_->classes()) header.text("p(" + name + ")");
  output.write(header.text("text").line());
  const std::array test{partsOf(split_).back()};
  writePredicted(output, *model_, split_, test, {}, progress,
                 [&](CsvLine& line, const Prediction& prediction, int label) {
                   const auto& predicted = model_->classes()[prediction.label];
                   line.text(predicted).integer(predicted == split_.classes[label] ? 1 : 0);
                   for (const float probability : prediction.probabilities)
                     line.number(probability);
                 });
}

void RunExport::writeVectors(ExportKind kind, AtomicFile& output, const Progress& progress) const {
  const std::string prefix = kind == ExportKind::TopicVectors ? "topic_" : "dim_";
  auto header = headerStart();
  for (std::size_t i = 1, width = vectorWidth(kind); i <= width; ++i) {
    header.text(prefix + std::to_string(i));
  }
  output.write(header.text("text").line());
  writePredicted(output, *model_, split_, partsOf(split_), {.vectors = true}, progress,
                 [&](CsvLine& line, const Prediction& prediction, int) {
                   for (const float value : vectorOf(prediction, kind)) line.number(value);
                 });
}

}  // namespace attune
