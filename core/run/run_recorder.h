#pragma once

#include "core/io/system.h"
#include "core/run/run_input.h"
#include "core/run/timeline_writer.h"
#include "core/store/run_folder.h"
#include "core/train/trainer.h"

namespace attune {

// Keeps a fit in a run's folder, which it makes or opens again only when the fit begins.
class RunRecorder : public Recorder {
 public:
  using Clock = std::chrono::steady_clock;

  // `writer` is that of a run to resume, and otherwise empty. The first three must outlive this.
  RunRecorder(const RunRequest& request, RunInput& input, const RunObserver& observer,
              std::optional<RunWriter> writer, Clock::time_point begun)
      : request_(request),
        record_(input.record),
        data_(input.data),
        observer_(observer),
        writer_(std::move(writer)),
        begun_(begun) {}

  std::optional<Baseline> storedBaseline(const Progress& progress) override;
  Course begin(const Baseline& baseline, Trainer* trainer, const Examples& samples) override;
  Message explain(const DivergedEvent& event, const Settings& settings) const override;

  void addEvent(const Event& event) override { writer_->append(event); }
  void keepSummary(const RunSummary& summary) override;
  void keepCheckpoint(const Trainer& trainer) override;
  void keepModel(const TrainedModel& best) override;
  bool pin(std::span<const std::string> texts) override { return timeline_->pin(texts); }
  void addFrames(const std::shared_ptr<const FixedNetwork>& network, std::int64_t step,
                 double epoch) override {
    timeline_->addFrames(network, step, epoch);
  }

 private:
  using Kind = RunRequest::Kind;
  using Copies = std::map<std::filesystem::path, std::filesystem::path>;

  std::vector<Event> eventsOf(const std::filesystem::path& run,
                              std::uint64_t to = UINT64_MAX) const;
  void reopen(const Baseline& baseline);
  void create(const Baseline& baseline);
  Copies pointDataInto(const std::filesystem::path& folder);
  void planReplay();
  void planFork();

  const RunRequest& request_;
  RunRecord& record_;
  const TrainingData& data_;
  const RunObserver& observer_;
  std::optional<RunWriter> writer_;
  std::optional<TimelineWriter> timeline_;
  Trainer* trainer_ = nullptr;
  Course course_;
  bool baselineIsStored_ = false;
  Clock::time_point begun_;
  double earlierSeconds_ = 0;  // before a resume or a fork
  std::string computer_ = describeComputer();
};

}  // namespace attune
