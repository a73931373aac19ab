#pragma once

#include <chrono>
#include <deque>

#include "core/nn/compute.h"
#include "core/train/assembly.h"
#include "core/train/checkpoint.h"

#include "core/store/steered.h"
#include "core/train/recorder.h"
#include "core/train/validator.h"

namespace attune {

// `settings` with what `auto` comes to for the device, the precision and the threads. A run keeps
// these, since the last bits of its weights depend on them.
Settings withHardware(Settings settings, const RunObserver& observer);
ComputeScope computeScopeOf(const Settings& settings);

// The steps of every fit, in the calling thread's ComputeScope.
RunResult fit(const TrainingData& data, Controls& controls, const RunObserver& observer,
              Recorder& recorder);

// The recorder's, if it has stored one.
Baseline baselineOf(const TrainingData& data, Recorder& recorder, const Progress& progress);

// Takes a network through its run: steps, live changes, validation, checkpoints and the end.
class Trainer {
 public:
  // All four must outlive this.
  Trainer(const TrainingData& data, const Baseline& baseline, Controls& controls,
          const RunObserver& observer);

  TrainState& state() { return run_.state; }

  void save(const std::filesystem::path& checkpointFile, std::uint64_t logLength) const;
  // Returns the length of the log that goes with the checkpoint.
  std::uint64_t restore(const std::filesystem::path& checkpointFile);

  RunResult run(Recorder& recorder, const Course& course);
  const std::optional<DivergedEvent>& fatalDivergence() const { return fatalDivergence_; }

 private:
  using Clock = std::chrono::steady_clock;

  RunState train();
  bool applyChanges(const Controls::Orders& orders);
  void apply(const ChangeEvent& change);
  void takeBack();
  void takePins();
  void takeStep();
  void noteDivergence(const StepOutcome& outcome);
  void validateIfOwed();
  struct Measured {
    std::shared_ptr<const FixedNetwork> network;
    Validation validation;
  };
  Measured measure(const Branch& branch) const;
  bool keepIfBest(Measured& measured, Branch& branch) const;
  void judge(const Validation& ofRun, Measured& ofControl);
  void validate();
  void saveProgress();
  void saveCheckpoint();
  void assembleBest(std::shared_ptr<const FixedNetwork> network, PartScores valid);
  const Assembly& bestModel();
  void saveBestModel();
  void record(const Event& event);
  void reportStatus(Phase phase) const;
  void sendSnapshot();
  std::shared_ptr<const FixedNetwork> fix(NamedTensors weights, at::Device device) const;
  RunSummary summary(RunState ending) const;

  const TrainingData& data_;
  const Baseline& baseline_;
  TrainedModel unfitted_;
  Controls& controls_;
  const RunObserver& observer_;
  at::Device device_;
  Branch run_;
  std::optional<Branch> control_;
  Validator validator_;
  std::optional<Assembly> bestModel_;  // of the run's best weights, once it has been needed
  bool bestModelSaved_ = false;

  Recorder* recorder_ = nullptr;
  std::deque<ChangeEvent> scheduled_;
  Steering steering_;
  bool pauseOnDivergence_ = false;
  std::optional<DivergedEvent> fatalDivergence_;
  std::int64_t snapshotStep_ = -1;
  Clock::time_point nextSnapshot_;
  Clock::time_point nextCheckpoint_;
  bool epochUnsaved_ = false;
  Clock::time_point lastStepEnd_;
  double recentSeconds_ = 0;  // sums that fade, for the speed
  double recentTexts_ = 0;
  double recentSteps_ = 0;
};

}  // namespace attune
