#pragma once

#include "core/run/run.h"
#include "ui/common/widgets.h"

namespace attune::ui {

// Where a run stands: its state, a few figures, and a bar.
class StatusStrip : public Card {
  Q_OBJECT

 public:
  StatusStrip();

  void reset();
  void setState(const QString& state, const QString& detail);
  void showStatus(const RunStatus& status, const Settings& settings);
  void showBest(const ValidationEvent& event, const Settings& settings);
  void showEnd(const RunSummary* summary);  // null for a run that failed

 private:
  struct Figure {
    QLabel* value = nullptr;
    QLabel* caption = nullptr;

    void describe(const QString& name, const QString& tip) const;
  };

  void describeBest(bool ramping);
  Figure addFigure(const char* name, const QString& caption, const QString& tip = {});

  QHBoxLayout* row_ = new QHBoxLayout;
  ElidedLabel* state_ = withName("runState", new ElidedLabel("figure"));
  ElidedLabel* detail_ = new ElidedLabel("muted");
  QLabel* epoch_;
  QLabel* step_;
  Figure best_;
  QLabel* speed_;
  QLabel* left_;
  QProgressBar* bar_ = makeProgressBar(tr("Progress of the run"));
};

}  // namespace attune::ui
