#pragma once

#include "core/predict/trained_model.h"
#include "core/store/events.h"
#include "core/store/run_record.h"
#include "core/train/baseline.h"
#include "core/train/fit.h"

namespace attune {

class Trainer;

// Where a fit goes on from.
struct Course {
  std::vector<Event> history;          // empty for a new run
  std::vector<ChangeEvent> made;       // the changes before its first step
  std::vector<ChangeEvent> scheduled;  // those to apply at their steps
  bool pauseOnDivergence = false;
};

// Observes a fit, and is told what is worth keeping. This one keeps nothing; core/run derives the
// one that writes a run's folder.
class Recorder {
 public:
  virtual ~Recorder() = default;

  virtual std::optional<Baseline> storedBaseline(const Progress& /*progress*/) {
    return std::nullopt;
  }

  // Once all input has been checked, and before the first step. It may restore the `trainer`, which
  // is null for a model without a network.
  virtual Course begin(const Baseline& /*baseline*/, Trainer* /*trainer*/,
                       const Examples& /*samples*/) {
    return {};
  }

  // What ends a fit whose loss is not finite.
  virtual Message explain(const DivergedEvent& event, const Settings& /*settings*/) const {
    return describe(event);
  }

  virtual void addEvent(const Event& /*event*/) {}
  virtual void keepSummary(const RunSummary& /*summary*/) {}
  virtual void keepCheckpoint(const Trainer& /*trainer*/) {}
  virtual void keepModel(const TrainedModel& /*best*/) {}

  // Both are as in TimelineWriter.
  virtual bool pin(std::span<const std::string> /*texts*/) { return false; }
  virtual void addFrames(const std::shared_ptr<const FixedNetwork>& /*network*/,
                         std::int64_t /*step*/, double /*epoch*/) {}
};

}  // namespace attune
