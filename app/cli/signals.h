#pragma once

#include <stop_token>

namespace attune::cli {

// From now on SIGINT, SIGTERM, SIGHUP and SIGUSR1 request a stop of `interruption()`. The program
// then ends with status 130 after a moment or, with `waitForWork`, on a second Ctrl+C.
void watchSignals(bool waitForWork);

std::stop_token interruption();
// Whether the first signal was Slurm's SIGUSR1. SIGTERM is scancel, or Slurm's own requeue.
bool warnedOfTimeLimit();

// From now on SIGHUP stops nothing, even under nohup, and is kept for waitForHangUp.
void catchHangUps();
bool waitForHangUp();  // false at an interruption

}  // namespace attune::cli
