#include "core/explain/rows.h"

#include "core/data/dataset.h"
#include "core/explain/messages.h"
#include "core/store/run_folder.h"

namespace attune {

InspectedRows readRunRows(const std::filesystem::path& run, RowPart part,
                          const std::filesystem::path& movedTo, const Progress& progress) {
  auto split = readRunSplit(run, movedTo, progress);
  auto& rows = part == RowPart::Valid  ? split.valid
               : part == RowPart::Test ? split.test
                                       : split.train;
  if (rows.size() == 0) throw InputError(messages::inspectedPartEmpty, run);
  return {std::move(split.classes), std::move(rows), part};
}

Split readRunSplit(const std::filesystem::path& run, const std::filesystem::path& movedTo,
                   const Progress& progress) {
  auto record = readRunRecord(run);
  // The model holds all that it took from these, so they may be gone.
  record.data.vectors.clear();
  record.data.dictionary.clear();
  record.data.unlabelled.clear();
  record.data.pretrained.clear();
  verifyData(record, movedTo, {.stop = progress.stop});
  return loadSplit(record.data, record.settings, progress);
}

InspectedRows readFileRows(const Predictor& model, const std::filesystem::path& file,
                           const ReadOptions& options, const Progress& progress) {
  auto reading = options;
  if (reading.classMap.empty()) reading.classMap = model.readOptions().classMap;
  InspectedRows result{.classes = model.classes()};
  result.rows =
      readLabelled(file, reading, result.classes, result.warnings, progress, model.readOptions());
  return result;
}

}  // namespace attune
