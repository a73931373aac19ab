#include "ui/inspect/subject.h"

#include "core/data/dataset.h"
#include "core/store/run_folder.h"
#include "core/store/workspace.h"
#include "ui/common/text.h"

namespace attune::ui {
namespace {

void load(Subject& subject) {
  const auto folder = subject.path.parent_path();
  if (subject.path == modelFileOf(folder) && isRunFolder(folder)) subject.path = folder;
  subject.model = Predictor::load(subject.path);
  subject.isRun = isRunFolder(subject.path);
  subject.name = subject.isRun ? qs(readRunEntry(subject.path).name()) : qs(subject.path.stem());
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

}  // namespace

Selection complete(Selection selection, const Progress& progress) {
  auto& subjects = selection.subjects;
  const bool opening = !subjects.front().model;
  for (auto& subject : subjects) {
    progress.throwIfCancelled();
    if (!subject.model) load(subject);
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
  const double each = (1 - reading) / static_cast<double>(subjects.size());
  double done = reading;
  for (auto& subject : subjects) {
    const auto part = partOf(progress, done, done + each);
    done += each;
    if (!selection.source) continue;
    if (subject.inspection && subject.inspection->source == selection.source) continue;
    subject.inspection =
        std::make_shared<Inspection>(inspect(subject.model, selection.source, 0, part));
  }
  return selection;
}

}  // namespace attune::ui
