#pragma once

#include <QObject>
#include <QThreadPool>
#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>

#include "core/io/message.h"
#include "core/io/progress.h"

namespace attune::ui {

// Does slow work on a thread of its own. A new request cancels the one before it, and only the
// answer to the latest is delivered.
class Job : public QObject {
  Q_OBJECT

 public:
  explicit Job(QObject* parent = nullptr);
  ~Job() override;  // cancels, and waits

  // `work(const Progress&)` runs on the job's thread, and so must capture only values.
  // `done(result)` runs on the window's.
  template <typename Work, typename Done>
  void start(Work work, Done done) {
    launch([work = std::move(work), done = std::move(done)](const Progress& progress) -> Delivery {
      auto result = std::make_shared<decltype(work(progress))>(work(progress));
      return [done, result] { done(std::move(*result)); };
    });
  }

  void cancel();
  bool isBusy() const { return busy_; }
  const Message& cause() const { return cause_; }  // of the last failure, if it was the core's

 signals:
  void progressed(double share);
  void failed(const QString& message);

 private:
  using Delivery = std::function<void()>;
  void launch(std::function<Delivery(const Progress&)> work);
  void post(std::uint64_t request, Delivery delivery);

  QThreadPool thread_;
  std::stop_source stop_;
  std::uint64_t latest_ = 0;
  bool busy_ = false;
  Message cause_;
};

}  // namespace attune::ui
