#include "ui/train/run_session.h"

#include <QElapsedTimer>

#include "ui/common/text.h"

namespace attune::ui {
namespace {

constexpr int batchInterval = 40;  // milliseconds
constexpr int longestBatch = 15;
constexpr std::size_t historySlice = 1000;

}  // namespace

RunSession::RunSession(QObject* parent) : QObject(parent) {
  connect(&timer_, &QTimer::timeout, this, &RunSession::deliver);
}

RunSession::~RunSession() {
  interruptAndWait();
}

void RunSession::start(RunRequest request) {
  interruptAndWait();
  controls_ = std::make_unique<Controls>();
  request.pauseOnDivergence = true;
  waiting_ = std::move(request);
  active_ = true;
  timer_.start(0);
}

void RunSession::interruptAndWait() {
  if (thread_.joinable()) {
    controls_->interrupt();
    thread_.join();
  }
  timer_.stop();
  active_ = false;
  waiting_.reset();
  news_.clear();
  status_.reset();
  snapshot_.reset();
}

void RunSession::post(std::function<void()> news) {
  const std::scoped_lock lock(mutex_);
  news_.push_back(std::move(news));
}

void RunSession::work(const RunRequest& request) {
  RunObserver observer;
  observer.started = [this](const RunStart& given) {
    const auto start = std::make_shared<const RunStart>(given);
    post([this, start] { emit started(*start); });
    for (std::size_t from = 0; from < start->history.size(); from += historySlice) {
      post([this, start, from] {
        const auto end = std::min(from + historySlice, start->history.size());
        for (auto i = from; i < end; ++i) emit eventArrived(start->history[i], false);
      });
    }
  };
  observer.event = [this](const Event& event) {
    post([this, event] { emit eventArrived(event, true); });
  };
  observer.warning = [this](const Message& message) {
    post([this, message] { emit warned(qs(message), qs(std::string(message.id()))); });
  };
  observer.status = [this](const RunStatus& status) {
    const std::scoped_lock lock(mutex_);
    status_ = status;
  };
  observer.snapshot = [this](std::shared_ptr<const Predictor> model) {
    const std::scoped_lock lock(mutex_);
    snapshot_.swap(model);
  };

  std::function<void()> ending;
  try {
    ending = [this, result = executeRun(request, *controls_, observer)] { emit finished(result); };
  } catch (const Cancelled&) {
    ending = [this] { emit cancelled(); };
  } catch (const std::exception& error) {
    const auto* ours = dynamic_cast<const Error*>(&error);
    const auto id = ours != nullptr ? qs(std::string(ours->message().id())) : QString();
    ending = [this, reason = errorText(error), id] { emit failed(reason, id); };
  }
  post([this, ending] {
    interruptAndWait();
    ending();
  });
}

void RunSession::deliver() {
  if (waiting_) {
    thread_ = std::thread([this, request = std::move(*waiting_)] { work(request); });
    waiting_.reset();
    timer_.start(batchInterval);
    return;
  }
  QElapsedTimer clock;
  clock.start();
  std::unique_lock lock(mutex_);
  while (!news_.empty()) {
    if (clock.hasExpired(longestBatch)) return;
    const auto next = std::move(news_.front());
    news_.pop_front();
    lock.unlock();
    next();
    lock.lock();
  }
  const auto status = std::exchange(status_, {});
  const auto snapshot = std::exchange(snapshot_, {});
  lock.unlock();
  if (status) emit statusChanged(*status);
  if (snapshot) emit snapshotTaken(snapshot);
}

}  // namespace attune::ui
