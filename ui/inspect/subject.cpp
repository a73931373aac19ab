#include "ui/inspect/subject.h"

#include "core/explain/messages.h"
#include "core/store/open_model.h"
#include "core/store/run_folder.h"
#include "core/store/workspace.h"
#include "core/train/epsilon.h"
#include "ui/common/text.h"

namespace attune::ui {
namespace {

void load(Subject& subject, const Progress& progress) {
  subject.name = qs(subject.path.stem());
  if (subject.isOutside()) return;
  const auto folder = subject.path.parent_path();
  if (subject.path == modelFileOf(folder) && isRunFolder(folder)) subject.path = folder;
  subject.saved = knowingTrainedTexts(attune::openModel(subject.path), subject.movedTo, progress);
  subject.network = subject.saved->networkAlone();
  subject.isRun = isRunFolder(subject.path);
  subject.trainedEpsilon = trainingEpsilon(subject.saved->settings());
  if (!subject.isRun) return;
  const auto run = readRunEntry(subject.path);
  subject.name = qs(run.name());
  // The model file of an earlier Attune has only the settings that its run started with.
  if (!run.problem)
    subject.trainedEpsilon = trainingEpsilon(keptSettings(run.record.settings, run.summary));
}

std::shared_ptr<const InspectedRows> readRows(const Selection& selection,
                                              const Progress& progress) {
  const auto& first = selection.subjects.front();
  if (selection.part) {
    return std::make_shared<InspectedRows>(
        readRunRows(first.path, *selection.part, first.movedTo, progress));
  }
  if (selection.file.empty()) return nullptr;
  return std::make_shared<InspectedRows>(readFileRows(*first.model, selection.file, {}, progress));
}

// Null when every row was trained on.
std::shared_ptr<const InspectedRows> rowsToScore(const Selection& selection,
                                                 const Progress& progress) {
  std::vector<std::shared_ptr<const Predictor>> models;
  models.reserve(selection.subjects.size());
  for (const auto& subject : selection.subjects) {
    if (subject.saved) models.push_back(subject.saved);
  }
  try {
    return std::make_shared<InspectedRows>(
        rowsForScoring(*selection.source, models, false, progress));
  } catch (const InputError&) {
    return nullptr;
  }
}

void score(Subject& subject, const std::shared_ptr<const InspectedRows>& all,
           const std::shared_ptr<const InspectedRows>& unseen, const Progress& progress) {
  if (subject.isOutside()) {
    subject.scored =
        unseen ? std::make_shared<Inspection>(inspectOutside(subject.path, *all, unseen)) : nullptr;
    return;
  }
  const bool whole = unseen && unseen->rows.size() == all->rows.size();
  const bool current = subject.inspection && subject.inspection->source == all &&
                       subject.inspection->model == subject.model;
  if (!current) {
    subject.inspection = std::make_shared<Inspection>(
        inspect(subject.model, all, 0, partOf(progress, 0, whole ? 1 : 0.5)));
  } else if (subject.scored && unseen &&
             subject.scored->source->rows.origins == unseen->rows.origins &&
             subject.scored->source->trainedRows == unseen->trainedRows) {
    return;
  }
  if (whole) {
    auto scored = std::make_shared<Inspection>(*subject.inspection);
    scored->source = unseen;
    subject.scored = std::move(scored);
  } else if (unseen) {
    subject.scored =
        std::make_shared<Inspection>(inspect(subject.model, unseen, 0, partOf(progress, 0.5, 1)));
  } else {
    subject.scored.reset();
  }
}

}  // namespace

Selection complete(Selection selection, const Progress& progress) {
  auto& subjects = selection.subjects;
  if (subjects.front().isOutside())
    throw InputError(messages::outsideOnlyCompared, subjects.front().path);
  const bool opening = !subjects.front().model;
  for (auto& subject : subjects) {
    progress.throwIfCancelled();
    if (!subject.saved) load(subject, {.stop = progress.stop});
    subject.model = selection.networkAlone && subject.network ? subject.network : subject.saved;
  }
  const bool ownRows = opening && subjects.front().isRun && selection.file.empty();
  if (ownRows) {
    const bool tested = readRunSummary(subjects.front().path).scores.contains("test");
    selection.part = tested ? RowPart::Test : RowPart::Valid;
  }
  constexpr double reading = 0.1;
  selection.rowsProblem.clear();
  try {
    if (!selection.source) selection.source = readRows(selection, partOf(progress, 0, reading));
  } catch (const InputError& error) {
    if (!ownRows) throw;
    selection.part.reset();
    selection.rowsProblem = errorText(error);
  }
  if (!selection.source) return selection;
  const auto unseen = rowsToScore(selection, {.stop = progress.stop});
  const double each = (1 - reading) / static_cast<double>(subjects.size());
  double done = reading;
  for (auto& subject : subjects) {
    score(subject, selection.source, unseen, partOf(progress, done, done + each));
    done += each;
  }
  return selection;
}

}  // namespace attune::ui
