#pragma once

#include <QObject>
#include <QThreadPool>
#include <functional>
#include <memory>
#include <stop_token>

#include "core/io/message.h"
#include "core/io/progress.h"
#include "ui/common/channel.h"

namespace attune::ui {

// Does slow work on a thread of its own. A new request cancels the one before it, and only the
// answer to the latest is delivered.
class Job : public QObject {
  Q_OBJECT

 public:
  explicit Job(QObject* parent = nullptr);
  ~Job() override;  // cancels, and waits

  // `work(const Progress&)` runs on the job's thread, and so must capture only values. It may take
  // a `Channel&` as well, to send news before its result. `done(result)` runs on the window's
  // thread.
  template <typename Work, typename Done>
  void start(Work work, Done done) {
    launch([work = std::move(work), done = std::move(done)](const Progress& progress,
                                                            Channel& channel) -> Channel::News {
      const auto call = [&] {
        if constexpr (std::is_invocable_v<Work, const Progress&>) {
          return work(progress);
        } else {
          return work(progress, channel);
        }
      };
      auto result = std::make_shared<decltype(call())>(call());
      return [done, result] { done(std::move(*result)); };
    });
  }

  void cancel();
  void cancelAndWait();
  bool isBusy() const { return channel_ != nullptr; }
  const Message& cause() const { return cause_; }  // of the last failure, if it was the core's

 signals:
  void progressed(double share);
  void failed(const QString& message);

 private:
  void launch(std::function<Channel::News(const Progress&, Channel&)> work);

  QThreadPool thread_;
  std::stop_source stop_;
  std::shared_ptr<Channel> channel_;  // of the latest request, until it is answered
  Message cause_;
};

}  // namespace attune::ui
