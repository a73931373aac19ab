#pragma once

#include <QTableWidget>
#include <map>
#include <memory>
#include <vector>

#include "core/store/workspace.h"
#include "ui/charts/chart.h"
#include "ui/charts/curve_chooser.h"
#include "ui/common/job.h"
#include "ui/common/widgets.h"
#include "ui/runs/run_curves.h"

namespace attune::ui {

// The curves of the chosen runs on one chart, beside the settings in which they differ.
class RunComparison : public QWidget {
  Q_OBJECT

 public:
  static constexpr std::size_t mostRuns = 16;

  RunComparison();
  void setRuns(std::vector<RunEntry> runs, std::size_t selected);  // again, to follow live runs

 private:
  struct Loaded {
    std::shared_ptr<const RunCurves> curves;
    std::uint64_t stamp = 0;
    bool inUse = false;
    QString problem;
  };
  using Cache = std::map<std::filesystem::path, Loaded>;

  static Loaded load(const RunEntry& run, const Loaded& earlier, const Progress& progress);
  void drawCurves();
  void listSettings();

  std::vector<RunEntry> runs_;
  Cache cache_;
  CurveChooser* chooser_ = new CurveChooser;
  QLabel* note_ = new ElidedLabel("muted");
  Chart* chart_ = new Chart;
  QLabel* heading_ = makeLabel({}, "heading");
  QTableWidget* table_ = withName("runSettings", new QTableWidget);
  Job job_;
};

}  // namespace attune::ui
