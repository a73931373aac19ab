#include "core/explain/rows.h"

#include <algorithm>
#include <numeric>

#include "core/data/interpretation/dataset.h"
#include "core/data/messages.h"
#include "core/explain/messages.h"
#include "core/store/open_model.h"
#include "core/store/run_files.h"
#include "core/store/run_folder.h"
#include "core/store/split_file.h"

namespace attune {

InspectedRows readRunRows(const std::filesystem::path& run, RowPart part,
                          const std::filesystem::path& movedTo, const Progress& progress) {
  auto split = readRunSplit(run, movedTo, progress);
  auto& rows = part == RowPart::Valid  ? split.valid
               : part == RowPart::Test ? split.test
                                       : split.train;
  if (rows.size() == 0) throw InputError(messages::inspectedPartEmpty, run);
  std::vector<std::size_t> order(rows.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t row) { return rows.origins[row]; });
  return {std::move(split.classes), rows.select(order), part};
}

Split readRunSplit(const std::filesystem::path& run, const std::filesystem::path& movedTo,
                   const Progress& progress) {
  auto record = readRunRecord(run);
  // The model holds all that it took from these, so they may be gone.
  record.data.vectors.clear();
  record.data.dictionary.clear();
  record.data.stopWords.clear();
  record.data.unlabelled.clear();
  record.data.pretrained.clear();
  verifyData(record, movedTo, {.stop = progress.stop});
  // Without a plan, the split follows from the settings. The model's cannot have been edited.
  if (!exists(run / runfiles::split) && exists(modelFileOf(run)))
    record.settings = openModel(run)->settings();
  return reloadSplit(run, record, progress);
}

InspectedRows readFileRows(const Predictor& model, const std::filesystem::path& file,
                           const ReadOptions& options, const Progress& progress) {
  auto reading = options;
  if (reading.classMap.empty()) reading.classMap = model.readOptions().classMap;
  InspectedRows result{.classes = model.classes()};
  auto trained = model.readOptions();
  trained.knownLabels = model.classes();
  for (const auto& [label, name] : reading.classMap) trained.knownLabels.push_back(label);
  auto data = readDataset({&file, 1}, reading, progress, trained);
  // Then other classes are expected, and "none of these" is right for them.
  if (model.mayRefuse()) {
    result.warnings = data.warnings;
    result.rows = relabel(std::move(data), result.classes);
  } else {
    result.rows =
        rowsToScore(std::move(data), result.classes, result.classes.size(), result.warnings);
  }
  return result;
}

std::shared_ptr<const Predictor> knowingTrainedTexts(std::shared_ptr<const Predictor> model,
                                                     const std::filesystem::path& movedTo,
                                                     const Progress& progress) {
  if (model->run().empty()) return model;
  try {
    auto split = readRunSplit(model->run(), movedTo, progress);
    if (split.trainedClasses != model->classes().size()) return model;
    auto commonest = split.train.commonestLabels();
    auto trained = TrainedTexts::of(split.train.texts, split.plan.equivalence);
    trained.texts = std::move(split.train.texts);
    trained.nearWords = split.plan.nearWords.value_or(0);
    return model->knowing(std::move(trained), std::move(commonest));
  } catch (const InputError&) {
    return model;  // rowsForScoring says so
  }
}

InspectedRows rowsForScoring(const InspectedRows& all,
                             std::span<const std::shared_ptr<const Predictor>> models,
                             bool withTrained, const Progress& progress) {
  const auto& rows = all.rows;
  std::vector<std::size_t> unseen(rows.size());
  std::iota(unseen.begin(), unseen.end(), 0);
  bool known = true;
  bool lacksData = false;
  for (const auto& model : models) {
    const auto* trained = model->trainedTexts();
    known = known && trained;
    if (!trained) continue;
    lacksData = lacksData || (!all.part && trained->texts.empty());
    const auto seen = trained->recognise(rows.texts, progress);
    std::erase_if(unseen, [&](std::size_t row) { return seen[row]; });
  }
  if (all.part == RowPart::Train || (withTrained && unseen.size() < rows.size())) {
    auto kept = all;
    kept.trainedRows = 0;
    kept.holdsTrained = true;
    kept.warnings.emplace_back(messages::scoresTrainedRows);
    return kept;
  }
  if (unseen.empty()) throw InputError(messages::allRowsTrained, rows.size());
  InspectedRows result{all.classes, rows.select(unseen), all.part, all.warnings};
  const auto leftOut = static_cast<std::int64_t>(rows.size() - unseen.size());
  if (leftOut > 0) result.warnings.emplace_back(messages::trainedRowsLeftOut, leftOut, rows.size());
  if (lacksData) result.warnings.emplace_back(messages::nearCopiesUnknown);
  if (known) {
    result.trainedRows = leftOut;
  } else {
    result.warnings.emplace_back(messages::trainedRowsUnknown);
  }
  return result;
}

}  // namespace attune
