#pragma once

#include <QObject>
#include <QTimer>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "core/train/run.h"

namespace attune::ui {

// Runs one run at a time on a background thread, and passes its news to the window's in batches.
class RunSession : public QObject {
  Q_OBJECT

 public:
  explicit RunSession(QObject* parent = nullptr);
  ~RunSession() override;

  // Orders given to controls() before control returns to the event loop precede the first step.
  void start(RunRequest request);
  bool isActive() const { return active_; }
  Controls& controls() { return *controls_; }

  // Returns once a checkpoint is written. No signal follows.
  void interruptAndWait();

 signals:
  void started(const attune::RunStart& start);  // its history follows, as events
  void statusChanged(const attune::RunStatus& status);
  void eventArrived(const attune::Event& event, bool live);
  void warned(const QString& text, const QString& messageId);
  void snapshotTaken(const std::shared_ptr<const attune::Predictor>& model);

  // Exactly one of these ends each run.
  void finished(const attune::RunResult& result);
  void cancelled();
  void failed(const QString& reason, const QString& messageId);

 private:
  void work(const RunRequest& request);
  void post(std::function<void()> news);
  void deliver();

  std::unique_ptr<Controls> controls_ = std::make_unique<Controls>();
  bool active_ = false;
  std::optional<RunRequest> waiting_;
  QTimer timer_;

  std::mutex mutex_;  // guards the next three
  std::deque<std::function<void()>> news_;
  std::optional<RunStatus> status_;
  std::shared_ptr<const Predictor> snapshot_;

  std::thread thread_;
};

}  // namespace attune::ui
