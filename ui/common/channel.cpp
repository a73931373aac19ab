#include "ui/common/channel.h"

#include <QElapsedTimer>
#include <QTimer>
#include <utility>

namespace attune::ui {

void Channel::send(News news) {
  const std::scoped_lock lock(mutex_);
  queue_.push_back(std::move(news));
  wake();
}

void Channel::update(Topic topic, News news) {
  const std::scoped_lock lock(mutex_);
  latest_[topic].swap(news);
  wake();
}

void Channel::wake() {
  if (std::exchange(awake_, true)) return;
  QMetaObject::invokeMethod(this, &Channel::deliver, Qt::QueuedConnection);
}

void Channel::deliver() {
  constexpr int longestBatch = 15;  // milliseconds
  constexpr int rest = 30;
  QElapsedTimer clock;
  clock.start();
  std::unique_lock lock(mutex_);
  awake_ = !closed_ && !(queue_.empty() && latest_.empty());
  if (!awake_) return;
  while (!queue_.empty() && !closed_ && !clock.hasExpired(longestBatch)) {
    const auto next = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    next();
    lock.lock();
  }
  const auto latest = queue_.empty() ? std::exchange(latest_, {}) : decltype(latest_)();
  lock.unlock();
  for (const auto& [topic, news] : latest) {
    if (!closed_) news();
  }
  QTimer::singleShot(rest, this, &Channel::deliver);
}

}  // namespace attune::ui
