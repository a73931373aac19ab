#pragma once

#include <QTimer>

#include "ui/common/job.h"
#include "ui/common/widgets.h"

namespace attune::ui {

// A Job with a progress bar and a Cancel button, which show only when it takes a while.
class Task : public QWidget {
  Q_OBJECT

 public:
  Task();

  template <typename Work, typename Done>
  void start(Work work, Done done) {
    bar_->setValue(0);
    patience_.start();
    job_.start(std::move(work), [this, done = std::move(done)](auto&& result) {
      end();
      done(std::forward<decltype(result)>(result));
    });
  }

  void drop();  // cancels without a signal
  bool isBusy() const { return job_.isBusy(); }

 signals:
  void failed(const QString& reason);
  void cancelled();  // by the user

 private:
  void end();

  QProgressBar* bar_ = makeProgressBar(tr("Progress"), 5);
  QTimer patience_;
  Job job_;
};

}  // namespace attune::ui
