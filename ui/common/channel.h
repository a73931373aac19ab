#pragma once

#include <QObject>
#include <deque>
#include <functional>
#include <map>
#include <mutex>

namespace attune::ui {

// Carries news from a job's thread to the window's, in batches that leave the window time to paint.
class Channel : public QObject {
 public:
  using News = std::function<void()>;  // runs on the window's thread
  enum class Topic { Progress, Status, Snapshot };

  // Both may be called from any thread. Of each topic, only the latest news arrives.
  void send(News news);
  void update(Topic topic, News news);

  void close() { closed_ = true; }  // nothing more arrives; call it on the window's thread

 private:
  void wake();
  void deliver();

  bool closed_ = false;
  std::mutex mutex_;  // guards the rest
  std::deque<News> queue_;
  std::map<Topic, News> latest_;
  bool awake_ = false;
};

}  // namespace attune::ui
