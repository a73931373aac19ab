#pragma once

#include "core/predict/trained_model.h"
#include "core/store/events.h"
#include "core/store/run_record.h"

namespace attune {

class Trainer;

// Is told what is worth keeping while a network trains. This one keeps nothing; core/run derives
// the one that writes a run's folder.
class Recorder {
 public:
  virtual ~Recorder() = default;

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
