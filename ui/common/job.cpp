#include "ui/common/job.h"

#include "core/io/error.h"
#include "ui/common/text.h"

namespace attune::ui {

Job::Job(QObject* parent) : QObject(parent) {
  thread_.setMaxThreadCount(1);
  thread_.setExpiryTimeout(-1);  // LibTorch keeps caches for each thread
}

Job::~Job() {
  cancelAndWait();
}

void Job::cancel() {
  if (const auto channel = std::exchange(channel_, {})) channel->close();
  stop_.request_stop();
  thread_.clear();
}

void Job::cancelAndWait() {
  cancel();
  thread_.waitForDone();
}

void Job::launch(std::function<Channel::News(const Progress&, Channel&)> work) {
  cancel();
  channel_.reset(new Channel, [](Channel* channel) { channel->deleteLater(); });
  stop_ = {};
  thread_.start([this, channel = channel_, stop = stop_.get_token(), work = std::move(work)] {
    const auto report = [this, &channel](double share) {
      channel->update(Channel::Topic::Progress, [this, share] { emit progressed(share); });
    };
    Channel::News answer;
    try {
      answer = work({report, stop}, *channel);
    } catch (const Cancelled&) {
      return;
    } catch (const std::exception& error) {
      const auto* own = dynamic_cast<const Error*>(&error);
      answer = [this, text = errorText(error), cause = own ? own->message() : Message()] {
        cause_ = cause;
        emit failed(text);
      };
    }
    channel->send([this, answer = std::move(answer)] {
      std::exchange(channel_, {})->close();
      answer();
    });
  });
}

}  // namespace attune::ui
