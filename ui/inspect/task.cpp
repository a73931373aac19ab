#include "ui/inspect/task.h"

#include "ui/common/theme.h"

namespace attune::ui {

Task::Task() {
  bar_->setMinimumWidth(lines(4));
  auto* cancel = makeCommand(this, "cancelTask", tr("Cancel"), [this] {
    drop();
    emit cancelled();
  });
  setLayout(hbox({grow(bar_), makeButton(cancel, "flat")}));
  hide();

  patience_.setSingleShot(true);
  patience_.setInterval(300);
  connect(&patience_, &QTimer::timeout, this, &QWidget::show);
  connect(&job_, &Job::progressed, this,
          [this](double share) { bar_->setValue(qRound(100 * share)); });
  connect(&job_, &Job::failed, this, [this](const QString& reason) {
    end();
    emit failed(reason);
  });
}

void Task::end() {
  patience_.stop();
  hide();
}

void Task::drop() {
  job_.cancel();
  end();
}

}  // namespace attune::ui
