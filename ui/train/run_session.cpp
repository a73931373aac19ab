#include "ui/train/run_session.h"

#include "ui/common/text.h"

namespace attune::ui {

RunSession::RunSession() {
  connect(&job_, &Job::failed, this, [this](const QString& reason) {
    job_.cancelAndWait();  // the request, and with it an unused folder, goes with its thread
    emit failed(reason, qs(std::string(job_.cause().id())));
  });
}

RunSession::~RunSession() {
  interruptAndWait();
}

void RunSession::start(RunRequest request) {
  interruptAndWait();
  controls_ = std::make_unique<Controls>();
  request.pauseOnDivergence = true;
  waiting_ = std::move(request);
  QMetaObject::invokeMethod(this, &RunSession::launch, Qt::QueuedConnection);
}

void RunSession::interruptAndWait() {
  if (job_.isBusy()) controls_->interrupt();
  job_.cancelAndWait();
  waiting_.reset();
}

RunObserver RunSession::observerOn(Channel& channel) {
  RunObserver observer;
  observer.started = [this, &channel](const RunStart& given) {
    constexpr std::size_t slice = 1000;
    const auto start = std::make_shared<const RunStart>(given);
    channel.send([this, start] { emit started(*start); });
    for (std::size_t from = 0; from < start->history.size(); from += slice) {
      channel.send([this, start, from] {
        const auto end = std::min(from + slice, start->history.size());
        for (auto i = from; i < end; ++i) emit eventArrived(start->history[i], false);
      });
    }
  };
  observer.event = [this, &channel](const Event& event) {
    channel.send([this, event] { emit eventArrived(event, true); });
  };
  observer.warning = [this, &channel](const Message& message) {
    channel.send([this, message] { emit warned(qs(message), qs(std::string(message.id()))); });
  };
  observer.status = [this, &channel](const RunStatus& status) {
    channel.update(Channel::Topic::Status, [this, status] { emit statusChanged(status); });
  };
  observer.snapshot = [this, &channel](const std::shared_ptr<const Predictor>& model) {
    channel.update(Channel::Topic::Snapshot, [this, model] { emit snapshotTaken(model); });
  };
  return observer;
}

void RunSession::launch() {
  if (!waiting_) return;
  const auto work = [this, request = *std::exchange(waiting_, {})](
                        const Progress&, Channel& channel) -> std::optional<RunResult> {
    try {
      return executeRun(request, *controls_, observerOn(channel));
    } catch (const Cancelled&) {
      return std::nullopt;
    }
  };
  job_.start(work, [this](const std::optional<RunResult>& result) {
    job_.cancelAndWait();
    result ? emit finished(*result) : emit cancelled();
  });
}

}  // namespace attune::ui
