#include "core/train/controls.h"

#include <algorithm>

#include "core/io/error.h"
#include "core/text/unicode.h"
#include "core/train/messages.h"

namespace attune {

template <typename Change>
void Controls::update(Change change) {
  const std::scoped_lock lock(mutex_);
  change();
  news_ = true;
  changed_.notify_all();
}

void Controls::pause() {
  update([&] {
    paused_ = true;
    singleSteps_ = 0;
  });
}

void Controls::resume() {
  update([&] {
    paused_ = false;
    singleSteps_ = 0;
  });
}

void Controls::step() {
  update([&] {
    paused_ = true;
    ++singleSteps_;
  });
}

void Controls::stop() {
  update([&] { ending_.request_stop(); });
}

void Controls::interrupt() {
  update([&] {
    interruption_.request_stop();
    ending_.request_stop();
  });
}

void Controls::limitSpeed(double stepsPerSecond) {
  update([&] { stepsPerSecond_ = stepsPerSecond; });
}

void Controls::change(std::string_view key, SettingValue value) {
  if (!settingSpec(key).live) throw InputError(messages::settingNotLive, key);
  value = checkSetting(key, std::move(value));
  update([&] { changes_.emplace_back(key, std::move(value)); });
}

void Controls::pin(std::string text) {
  update([&] {
    if (std::ranges::count(pins_, text) > 0) return;
    if (text.size() > kLongestPin) throw InputError(messages::pinTooLong, kLongestPin, text.size());
    if (!isValidUtf8(text) || trim(text).empty()) throw InputError(messages::pinIsNoText);
    if (pins_.size() >= kMostPins) throw InputError(messages::tooManyPins, kMostPins);
    pins_.push_back(std::move(text));
  });
}

std::vector<std::string> Controls::takePins() {
  const std::scoped_lock lock(mutex_);
  const auto fresh = std::span(pins_).subspan(std::exchange(pinsTaken_, pins_.size()));
  return {fresh.begin(), fresh.end()};
}

Controls::Orders Controls::next(bool block) {
  using Clock = std::chrono::steady_clock;
  std::unique_lock lock(mutex_);
  const auto due = [&] {
    const std::chrono::duration<double> gap(stepsPerSecond_ > 0 ? 1 / stepsPerSecond_ : 0);
    return lastStep_ + std::chrono::duration_cast<Clock::duration>(gap);
  };
  if (block && singleSteps_ == 0) {
    const auto hasNews = [&] { return news_; };
    if (paused_) {
      changed_.wait(lock, hasNews);
    } else {
      changed_.wait_until(lock, due(), hasNews);
    }
  }
  news_ = false;

  Orders orders{.paused = paused_, .changes = std::exchange(changes_, {})};
  if (interruption_.stop_requested()) {
    orders.order = Order::Interrupt;
  } else if (ending_.stop_requested()) {
    orders.order = Order::Stop;
  } else if (singleSteps_ > 0) {
    --singleSteps_;
  } else if (paused_ || Clock::now() < due()) {
    orders.order = Order::Wait;
  }
  if (orders.order == Order::Step) lastStep_ = Clock::now();
  return orders;
}

}  // namespace attune
