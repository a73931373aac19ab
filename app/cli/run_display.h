#pragma once

#include "app/cli/console.h"
#include "core/run/run.h"

namespace attune::cli {

// Tells on standard error how a run is going: its data, a bar, and a line for each validation.
class RunDisplay {
 public:
  RunObserver observer();  // valid while this lives

 private:
  void onStatus(const RunStatus& status);
  void onEvent(const Event& event);

  ProgressBar bar_;
  double accuracySum_ = 0;  // of the steps since the last validation
  int steps_ = 0;
};

}  // namespace attune::cli
