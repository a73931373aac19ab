#include "core/study/queue.h"

#include <algorithm>
#include <chrono>
#include <csignal>
#include <deque>
#include <map>
#include <thread>

#include "core/io/system.h"
#include "core/study/messages.h"
#include "core/study/process.h"

namespace attune {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

// 0 leaves the choice to the run.
int threadsForEach(int jobs) {
  const int cores = usableCores();
  return jobs == 1 || cores == 0 ? 0 : std::clamp(cores / jobs, 1, 8);
}

class Queue {
 public:
  Queue(const StudyFolder& folder, const QueueOptions& options, const QueueObserver& observer)
      : folder_(folder), options_(options), observer_(observer) {
    options_.jobs = std::max(options.jobs, 1);
    status_.cells = folder.cells().size();
    for (const auto& cell : folder.cells()) {
      if (!countIfEnded(statusOf(cell).state)) waiting_.push_back(&cell);
    }
    leftAtStart_ = waiting_.size();
  }

  // All get the signal before the first is waited for, so that they save side by side.
  ~Queue() {
    for (const auto& [cell, process] : tasks_) process.signal(SIGTERM);
  }
  Queue(const Queue&) = delete;
  Queue& operator=(const Queue&) = delete;

  QueueStatus run(const std::stop_token& stop) {
    while (!waiting_.empty() || !tasks_.empty()) {
      if (stop.stop_requested()) throw Cancelled();
      startTasks();
      report();
      std::this_thread::sleep_for(50ms);
      // Ctrl+C reaches the tasks too, and those that it ends have not failed.
      if (stop.stop_requested()) throw Cancelled();
      collectTasks();
    }
    report();
    return status_;
  }

 private:
  CellStatus statusOf(const Cell& cell) const { return readCellStatus(folder_.path(), cell.name); }

  bool countIfEnded(CellState state) {
    if (state == CellState::Done) ++status_.done;
    if (state == CellState::Diverged) ++status_.failed;
    return state == CellState::Done || state == CellState::Diverged;
  }

  // A cell that another program is running goes to the back, until that one has let go of it.
  void startTasks() {
    for (auto tries = waiting_.size(); tries > 0 && std::ssize(tasks_) < options_.jobs; --tries) {
      const auto* cell = waiting_.front();
      waiting_.pop_front();
      const auto state = statusOf(*cell).state;
      if (state == CellState::Running) {
        waiting_.push_back(cell);
      } else if (!countIfEnded(state)) {
        writeCellProblem(folder_.path(), cell->name, "");
        const std::vector<std::string> command{
            options_.program, "study-task",
            folder_.path(),   cell->name,
            "--threads",      std::to_string(threadsForEach(options_.jobs)),
            "--parent",       std::to_string(thisProcess())};
        tasks_.try_emplace(cell, command, logOfCell(folder_.path(), cell->name));
      }
    }
  }

  void collectTasks() {
    for (auto task = tasks_.begin(); task != tasks_.end();) {
      const auto end = task->second.poll();
      if (end) record(*task->first, *end);
      task = end ? tasks_.erase(task) : std::next(task);
    }
  }

  void record(const Cell& cell, ProcessEnd end) {
    auto status = statusOf(cell);
    if (status.state != CellState::Done && (status.problem.empty() || end.signal != 0)) {
      const auto log = logOfCell(folder_.path(), cell.name);
      status.problem = (end.signal != 0 ? Message(messages::cellKilled, end.signal, log)
                                        : Message(messages::cellExited, end.status, log))
                           .english();
      writeCellProblem(folder_.path(), cell.name, status.problem);
    }
    if (!countIfEnded(status.state)) {
      status.state = CellState::Failed;
      ++status_.failed;
    }
    lastEnd_ = Clock::now();
    if (observer_.ended) observer_.ended(cell, status);
  }

  void report() {
    status_.running.clear();
    for (const auto& [cell, process] : tasks_) status_.running.push_back(cell->name);
    const auto left = waiting_.size() + tasks_.size();
    if (const auto ended = leftAtStart_ - left; ended > 0) {
      const std::chrono::duration<double> each = (lastEnd_ - start_) / ended;
      const std::chrono::duration<double> since = Clock::now() - lastEnd_;
      const double seconds = (each * left - std::min(since, each)).count();
      // Nothing tells how long a last run takes that has outlasted the others.
      status_.secondsLeft = seconds > 0 ? std::optional(seconds) : std::nullopt;
    }
    if (observer_.status) observer_.status(status_);
  }

  const StudyFolder& folder_;
  QueueOptions options_;
  const QueueObserver& observer_;
  QueueStatus status_;
  std::deque<const Cell*> waiting_;
  std::map<const Cell*, Process> tasks_;
  std::size_t leftAtStart_ = 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point lastEnd_ = start_;
};

}  // namespace

QueueStatus runQueue(const StudyFolder& folder, const QueueOptions& options,
                     const QueueObserver& observer, const std::stop_token& stop) {
  return Queue(folder, options, observer).run(stop);
}

}  // namespace attune
