#include "ui/common/job.h"

#include "core/io/error.h"
#include "ui/common/text.h"

namespace attune::ui {

Job::Job(QObject* parent) : QObject(parent) {
  thread_.setMaxThreadCount(1);
  thread_.setExpiryTimeout(-1);  // LibTorch keeps caches for each thread
}

Job::~Job() {
  cancel();
  thread_.waitForDone();
}

void Job::cancel() {
  ++latest_;
  busy_ = false;
  stop_.request_stop();
  thread_.clear();
}

void Job::post(std::uint64_t request, Delivery delivery) {
  QMetaObject::invokeMethod(
      this,
      [this, request, delivery = std::move(delivery)] {
        if (request == latest_) delivery();
      },
      Qt::QueuedConnection);
}

void Job::launch(std::function<Delivery(const Progress&)> work) {
  cancel();
  busy_ = true;
  stop_ = {};
  thread_.start([this, request = latest_, stop = stop_.get_token(), work = std::move(work)] {
    auto report = [this, request, shown = -1](double share) mutable {
      const auto percent = static_cast<int>(100 * share);
      if (std::exchange(shown, percent) == percent) return;
      post(request, [this, share] { emit progressed(share); });
    };
    Delivery delivery;
    try {
      delivery = work({report, stop});
    } catch (const Cancelled&) {
      return;
    } catch (const std::exception& error) {
      const auto* own = dynamic_cast<const Error*>(&error);
      delivery = [this, text = errorText(error), cause = own ? own->message() : Message()] {
        cause_ = cause;
        emit failed(text);
      };
    }
    post(request, [this, delivery = std::move(delivery)] {
      busy_ = false;
      delivery();
    });
  });
}

}  // namespace attune::ui
