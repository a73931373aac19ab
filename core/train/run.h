#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/data/data_spec.h"
#include "core/data/examples.h"
#include "core/predict/metrics.h"
#include "core/predict/predictor.h"
#include "core/store/events.h"
#include "core/store/run_record.h"
#include "core/train/controls.h"

namespace attune {

class NewRunFolder;

struct RunRequest {
  enum class Kind {
    Start,
    Resume,  // `folder` from its checkpoint
    Replay,  // `source` from step 0, with its live changes and its stop
    Fork,    // `source` from its checkpoint, with `settings` changed (live keys only)
  };
  Kind kind = Kind::Start;
  std::filesystem::path folder;  // the run to write
  std::filesystem::path source;
  DataSpec data;                      // for Start
  Settings settings;                  // for Start and Fork: only the given ones
  std::filesystem::path dataFolder;   // where moved data is now; not for Start
  std::vector<std::string> pins;      // sentences for the run's timeline, as by Controls::pin
  std::vector<ChangeEvent> schedule;  // for Start: live changes to make at their steps
  std::shared_ptr<const NewRunFolder> reserved;  // holds `folder` until the run is made in it

  // When a loss is not finite: pause and wait for the controls, or end with an Error.
  bool pauseOnDivergence = false;

  void reserveFolder(const std::filesystem::path& workspace, std::string_view hint);
};

// A new run that repeats `run` so far with ε = 0, and meets the same attack at each validation.
// From where `run` stands now, the attack is `attack`.
RunRequest twinOf(const std::filesystem::path& run, double attack);

// What is known once the data is read, before the first step.
struct RunStart {
  Settings settings;  // complete, and as they stand now
  std::vector<std::string> classes;
  std::size_t trainRows = 0;
  std::size_t validRows = 0;
  std::size_t testRows = 0;
  std::size_t vocabulary = 0;
  bool skewed = false;  // as DataProfile::skewed
  std::int64_t stepsPerEpoch = 0;
  Examples samples;            // a few short validation texts, to watch
  std::vector<Event> history;  // of a resumed or forked run
};

enum class Phase { Preparing, Training, Paused, Finishing };

struct RunStatus {
  Phase phase = Phase::Preparing;
  Message activity;  // while preparing and finishing: "Reading word vectors"
  double share = 0;  // of that activity, or of the most steps that the run may take
  std::int64_t step = 0;
  double epoch = 0;
  double textsPerSecond = 0;
  std::optional<double> secondsLeft;  // at most: early stopping may end it sooner
};

// Each is called on the training thread, and may be empty.
struct RunObserver {
  std::function<void(const RunStart&)> started;
  std::function<void(const RunStatus&)> status;
  std::function<void(const Event&)> event;
  std::function<void(const Message&)> warning;
  // The current weights: about once a second, and at a pause. Leaving it empty saves the copy.
  std::function<void(std::shared_ptr<const Predictor>)> snapshot;
};

struct RunResult {
  RunSummary summary;
  // All empty for an interrupted run, and the last three when there are no test rows.
  std::shared_ptr<const Predictor> model;
  std::optional<Metrics> valid;
  std::optional<Metrics> test;
  std::optional<Metrics> network;  // empty too for a model without a network
  std::optional<Metrics> baseline;
};

// Does the whole run on the calling thread. Bad input throws InputError before the folder is made,
// and a stop or an interrupt before training begins throws Cancelled.
RunResult executeRun(const RunRequest& request, Controls& controls,
                     const RunObserver& observer = {});

// Says which term was not finite, and which rate to lower.
Message describe(const DivergedEvent& event);

}  // namespace attune
