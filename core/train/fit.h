#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "core/data/examples.h"
#include "core/predict/metrics.h"
#include "core/predict/predictor.h"
#include "core/store/events.h"
#include "core/store/outcome.h"
#include "core/store/run_record.h"
#include "core/train/controls.h"

namespace attune {

struct Split;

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
  Settings atFirstStep;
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
  // Before the encoder is looked for. Training never downloads one, so this is the time to.
  std::function<void(const std::string& name, const Progress&)> needsEncoder;
  std::function<void(const Message&)> note;

  void warn(const Message& message) const {
    if (warning) warning(message);
  }
  // Reports an activity's progress as the run's status. This observer must outlive the result.
  Progress progressOf(const Phrase& activity, Phase phase, std::stop_token stop) const;
};

struct RunResult {
  RunSummary summary;
  // All empty for an interrupted run, and the last three when there are no test rows.
  std::shared_ptr<const Predictor> model;
  std::optional<Metrics> valid;
  std::optional<Metrics> test;
  std::optional<Metrics> network;  // empty too for a model without a network
  std::optional<Metrics> baseline;
  Outcome outcome;  // the model's answer for each test row
};

// Trains a model on the calling thread, and writes no file. `settings` need not be complete. Of
// `files`, only the word vectors, the dictionary and the language model are read.
RunResult fit(Split split, const Settings& settings, Controls& controls,
              const RunObserver& observer = {}, const DataSpec& files = {});

// Says which term was not finite, and which rate to lower.
Message describe(const DivergedEvent& event);

}  // namespace attune
