#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "core/data/data_spec.h"
#include "core/train/fit.h"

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
  DataSpec data;                       // for Start
  Settings settings;                   // for Start and Fork: only the given ones
  std::filesystem::path dataFolder;    // where moved data is now; not for Start
  std::vector<std::string> pins;       // sentences for the run's timeline, as by Controls::pin
  std::optional<std::int64_t> atStep;  // for Fork: in place of the checkpoint, by a replay
  std::shared_ptr<const NewRunFolder> reserved;  // holds `folder` until the run is made in it

  // For Start: the training, validation and unlabelled files will not last, so the run gets copies.
  bool keepsData = false;

  // When a loss is not finite: pause and wait for the controls, or end with an Error.
  bool pauseOnDivergence = false;

  // The run that this one goes on from, or repeats.
  const std::filesystem::path& earlierRun() const { return kind == Kind::Resume ? folder : source; }

  void reserveFolder(const std::filesystem::path& workspace, std::string_view hint);
};

// Does the whole run on the calling thread. Bad input throws InputError before the folder is made,
// and a stop or an interrupt before training begins throws Cancelled.
RunResult executeRun(const RunRequest& request, Controls& controls,
                     const RunObserver& observer = {});

}  // namespace attune
