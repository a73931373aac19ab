#pragma once

#include <QTabBar>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/data/target.h"
#include "core/models/catalog.h"
#include "core/store/events.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

namespace attune::ui {

class Chart;
struct Curve;

// The charts of one run: accuracy, and the model's loss terms. Terms that one rate moves have
// about the same scale, and share a chart. All zoom and pan together.
class TrainingCharts : public QWidget {
  Q_OBJECT

 public:
  TrainingCharts();

  QWidget* viewChoice() const { return views_; }  // of the charts to show; to be placed by the page

  // With any number of labels for a text, F1 takes the place of the accuracy.
  void reset(const ModelInfo& model, Target target = {},
             const std::vector<std::string>& classes = {});
  void add(const Event& event);
  void beginControl();  // its curves start from the last validation
  void showAttacked(bool shown);
  const std::vector<Chart*>& charts() const { return charts_; }  // accuracy first

 signals:
  void clicked(double epoch);

 private:
  struct Place {
    Chart* chart;
    std::size_t curve;
  };
  using Places = std::map<std::string, Place>;

  static void addCurve(Places& places, const std::string& key, Chart* chart, Curve curve);
  Chart* addChart(const Wording& title);
  static void append(const Places& places, double epoch,
                     const std::map<std::string, double>& values);
  void addLabelChart(const std::vector<std::string>& labels);
  void arrange();
  void showView();
  void addMark(double epoch, const Wording& label);

  QWidget* grid_ = nullptr;
  std::vector<Chart*> charts_;
  Places training_;
  Places validation_;
  Places control_;
  ValidationEvent lastValidation_;

  std::vector<Place> attacked_;
  QTabBar* views_ = withName("chartView", new QTabBar);
  std::array<QWidget*, 2> rows_{};
  bool attackedShown_ = true;
  Target target_;
  QComboBox* labelChoice_ = nullptr;
};

}  // namespace attune::ui
