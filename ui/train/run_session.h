#pragma once

#include <QObject>
#include <memory>
#include <optional>

#include "core/run/run.h"
#include "ui/common/job.h"

namespace attune::ui {

// Runs one run at a time on a background thread, and turns its news into signals.
class RunSession : public QObject {
  Q_OBJECT

 public:
  RunSession();
  ~RunSession() override;

  // Orders given to controls() before control returns to the event loop precede the first step.
  void start(RunRequest request);
  bool isActive() const { return waiting_ || job_.isBusy(); }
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
  RunObserver observerOn(Channel& channel);
  void launch();

  std::unique_ptr<Controls> controls_ = std::make_unique<Controls>();
  std::optional<RunRequest> waiting_;  // until control returns to the event loop
  Job job_;
};

}  // namespace attune::ui
