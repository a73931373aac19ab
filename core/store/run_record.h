#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "core/data/data_spec.h"
#include "core/io/input_claim.h"
#include "core/io/progress.h"
#include "core/predict/measure.h"
#include "core/settings/settings.h"
#include "core/store/events.h"

namespace attune {

// settings.toml: all that is needed to start the run again.
struct RunRecord {
  DataSpec data;                                 // with absolute paths
  std::map<std::string, std::string> checksums;  // by path
  Settings settings;                             // complete, as at step 0
  std::string created;                           // ISO 8601, UTC
  std::filesystem::path forkedFrom;              // empty unless this is a fork
  std::int64_t forkedAtStep = 0;
  std::string encoderChecksum;  // if the run has a pretrained encoder
};

InputClaim claimOn(DataSpec data);

// Settings from a TOML file, at its top or under [settings]; so a run's settings.toml will do.
// Dotted keys and tables mean the same. Throws InputError, which names the line.
Settings readConfigFile(const std::filesystem::path& file);

// A record made now: paths become absolute, and the files' checksums are taken.
RunRecord makeRunRecord(const DataSpec& data, const Settings& settings,
                        const Progress& progress = {});

// Checks the data against the checksums; throws InputError when a file is changed or missing.
// With `movedTo`, files are looked for in that folder too, and the record is pointed to them.
void verifyData(RunRecord& record, const std::filesystem::path& movedTo,
                const Progress& progress = {});

enum class RunState {
  Running,      // when no program holds the run's lock, it crashed
  Interrupted,  // by a signal, or by closing the window
  Diverged,
  Stopped,  // by the user, and scored
  Finished,
};

struct Score {
  std::int64_t rows = 0;
  double accuracy = 0;
  double macroF1 = 0;
  double loss = 0;
  std::optional<double> majority;  // both as in Metrics; runs of Attune 0.1 lack them
  std::optional<double> effectiveRows;
  std::optional<double> microF1;  // only with several labels: with one, it is the accuracy

  double value(Measure measure) const {
    if (measure == Measure::MacroF1) return macroF1;
    return measure == Measure::MicroF1 ? microF1.value_or(accuracy) : accuracy;
  }
  double independentRows() const { return effectiveRows.value_or(rows); }
};

// summary.json: the little that a list of runs shows.
struct RunSummary {
  RunState state = RunState::Running;
  std::int64_t steps = 0;
  double epoch = 0;
  std::int64_t bestEpoch = 0;
  double trainSeconds = 0;
  // "valid" once there is a best model; "test", "network" and "baseline" at the end.
  std::map<std::string, Score> scores;
  std::int64_t bestStep = 0;
  std::vector<ChangeEvent> changes;  // the live ones so far, a fork's included
  std::int64_t cutRows = 0;          // test rows that were too long for the network to read whole
  std::vector<std::string> neverPredicted;  // classes of the test rows

  // For a paper's methods. Runs of Attune 0.1 have none of these.
  std::string version;                // of the Attune that worked on it last
  std::string computer;               // likewise
  double wallSeconds = 0;             // reading, encoding, validation and pauses included
  std::int64_t parameters = 0;        // that were learned; both are known at the end
  std::int64_t frozenParameters = 0;  // of an encoder, or of word vectors
};

}  // namespace attune
