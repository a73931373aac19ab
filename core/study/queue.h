#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "core/study/study_folder.h"

namespace attune {

struct QueueOptions {
  std::filesystem::path program;  // attune-cli
  int jobs = 1;                   // runs at a time, which share the cores evenly
};

struct QueueStatus {
  std::size_t cells = 0;
  std::size_t done = 0;    // earlier ones included
  std::size_t failed = 0;  // diverged ones included
  std::vector<std::string> running;
  std::optional<double> secondsLeft;
};

// Each is called on the thread of runQueue, and may be empty.
struct QueueObserver {
  std::function<void(const QueueStatus&)> status;  // several times a second
  std::function<void(const Cell&, const CellStatus&)> ended;
};

// Runs the cells that are not done, each in a process of its own, and goes on past those that fail.
// On a stop, waits for their checkpoints and throws Cancelled; a later call goes on from there.
QueueStatus runQueue(const StudyFolder& folder, const QueueOptions& options,
                     const QueueObserver& observer = {}, const std::stop_token& stop = {});

}  // namespace attune
