#pragma once

#include <QString>
#include <filesystem>
#include <memory>
#include <vector>

#include "core/explain/inspection.h"
#include "core/explain/outside_answers.h"

namespace attune::ui {

// A model on the Inspect page.
struct Subject {
  QString name;
  std::filesystem::path path;  // of a model file, a run, or an outside model's predictions
  bool isRun = false;
  std::filesystem::path movedTo;  // where the run's data is now
  double trainedEpsilon = 0;
  std::shared_ptr<const Predictor> saved;
  std::shared_ptr<const Predictor> network;      // null unless the saved model is a blend
  std::shared_ptr<const Predictor> model;        // the one of those two that is inspected
  std::shared_ptr<const Inspection> inspection;  // of all the rows; null without any
  std::shared_ptr<const Inspection> scored;      // of those that no subject was trained on

  // Then it has no model, and only `scored`.
  bool isOutside() const { return isPredictionsFile(path); }
  bool operator==(const Subject&) const = default;
};

// The inspected model, then those that it is compared with. All have the same rows.
using Subjects = std::vector<Subject>;

// What the page shows, or is asked to.
struct Selection {
  Subjects subjects;
  std::optional<RowPart> part;  // of the first subject's run; or else
  std::filesystem::path file;
  std::shared_ptr<const InspectedRows> source;  // null until the rows are read
  QString rowsProblem;                          // why a run's own rows could not be
  bool networkAlone = false;
};

// Loads the models, reads the rows and scores them, where that is not done yet. When a run is newly
// opened, it chooses the rows, and goes without them if they cannot be read.
Selection complete(Selection selection, const Progress& progress);

}  // namespace attune::ui
