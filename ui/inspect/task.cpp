#include "ui/inspect/task.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace attune::ui {

Task::Task() : bar_(new QProgressBar) {
  bar_->setAccessibleName(tr("Progress"));
  bar_->setTextVisible(false);
  bar_->setFixedHeight(5);
  bar_->setMinimumWidth(lines(4));
  auto* cancel = makeAction(this, "cancelTask", tr("Cancel"));
  connect(cancel, &QAction::triggered, this, [this] {
    drop();
    emit cancelled();
  });
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(bar_, 1);
  layout->addWidget(makeButton(cancel, "flat"));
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

void Task::begin() {
  bar_->setValue(0);
  patience_.start();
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
