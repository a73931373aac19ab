#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "core/settings/settings.h"

namespace attune {

inline constexpr std::size_t kMostPins = 50;
inline constexpr std::size_t kLongestPin = 10000;  // bytes

// Steers one run from any other thread. The trainer looks at it between steps.
class Controls {
 public:
  void pause();
  void resume();
  void step();       // one more step, then pause
  void stop();       // end the run: checkpoint, keep the best model, score the test rows
  void interrupt();  // leave as soon as a checkpoint is written; nothing is scored
  void limitSpeed(double stepsPerSecond);  // 0: no limit

  // Acts from the next step. Throws InputError for a bad value or a setting that is not live.
  void change(std::string_view key, SettingValue value);

  // Adds a sentence to the run's timeline (core/run/timeline.h), before the run or during it.
  // A repeat is ignored. Throws InputError for a blank or very long text, and past kMostPins.
  void pin(std::string text);

  // The trainer's side.
  std::vector<std::string> takePins();  // those that are new since the last call
  enum class Order { Step, Wait, Stop, Interrupt };
  struct Orders {
    Order order = Order::Step;
    bool paused = false;
    std::vector<std::pair<std::string, SettingValue>> changes;
  };
  // Returns Wait when there is no step to take yet; with `block`, only once something has changed.
  Orders next(bool block);
  std::stop_token ending() const { return ending_.get_token(); }  // by stop or interrupt
  std::stop_token interruption() const { return interruption_.get_token(); }

 private:
  template <typename Change>
  void update(Change change);

  std::mutex mutex_;
  std::condition_variable changed_;
  bool news_ = false;
  bool paused_ = false;
  int singleSteps_ = 0;
  double stepsPerSecond_ = 0;
  std::chrono::steady_clock::time_point lastStep_;
  std::vector<std::pair<std::string, SettingValue>> changes_;
  std::vector<std::string> pins_;
  std::size_t pinsTaken_ = 0;
  std::stop_source ending_;
  std::stop_source interruption_;
};

}  // namespace attune
