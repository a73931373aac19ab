#pragma once

#include <chrono>
#include <deque>

#include "core/explain/timeline_writer.h"
#include "core/store/run_folder.h"
#include "core/train/assembly.h"
#include "core/train/checkpoint.h"
#include "core/train/learner.h"
#include "core/train/validator.h"

namespace attune {

// Takes a network through its run: steps, live changes, validation, checkpoints and the end.
class Trainer {
 public:
  // All four must outlive this.
  Trainer(const TrainingData& data, const Baseline& baseline, Controls& controls,
          const RunObserver& observer);

  Course& course() { return course_; }

  void save(const std::filesystem::path& checkpointFile, std::uint64_t logLength) const;
  // Returns the length of the log that goes with the checkpoint.
  std::uint64_t restore(const std::filesystem::path& checkpointFile);

  // `scheduled` are changes from an earlier log, to apply at their steps.
  RunResult run(RunWriter& writer, TimelineWriter& timeline,
                const std::vector<ChangeEvent>& scheduled, bool pauseOnDivergence);

 private:
  using Clock = std::chrono::steady_clock;

  RunState train();
  bool applyChanges(const Controls::Orders& orders);
  void takePins();
  void takeStep();
  void recover(const StepOutcome& outcome);
  void validateIfOwed();
  void validate();
  void saveCheckpoint();
  const Assembly& bestModel();
  void saveBestModel();
  void record(const Event& event);
  void reportStatus(Phase phase) const;
  void sendSnapshot();
  std::shared_ptr<const FixedNetwork> fix(NamedTensors weights, at::Device device) const;
  RunSummary summary(RunState state) const;

  const TrainingData& data_;
  const Baseline& baseline_;
  Controls& controls_;
  const RunObserver& observer_;
  at::Device device_;
  Learner learner_;
  Validator validator_;
  Course course_;
  NamedTensors bestWeights_;
  std::optional<Assembly> bestModel_;  // of those weights, once it has been needed
  bool bestModelSaved_ = false;

  RunWriter* writer_ = nullptr;
  TimelineWriter* timeline_ = nullptr;
  std::deque<ChangeEvent> scheduled_;
  std::vector<ChangeEvent> changes_;  // all that the log holds
  bool pauseOnDivergence_ = false;
  std::optional<DivergedEvent> fatalDivergence_;
  std::int64_t snapshotStep_ = -1;
  Clock::time_point nextSnapshot_;
  Clock::time_point lastCheckpoint_;
  Clock::time_point lastStepEnd_;
  double recentSeconds_ = 0;  // sums that fade, for the speed
  double recentTexts_ = 0;
  double recentSteps_ = 0;
};

}  // namespace attune
