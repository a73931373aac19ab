#pragma once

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
  TrainingCharts() { setLayout(vbox({})); }

  // With any number of labels for a text, F1 takes the place of the accuracy.
  void reset(const ModelInfo& model, Target target = {},
             const std::vector<std::string>& classes = {});
  void add(const Event& event);
  void addTwin(const Event& event);  // of a run with ε = 0; only its validations are drawn
  void endTwinAttack(double epoch);  // later ones would not be comparable, so they are not drawn
  void showAttacked(bool shown);
  const std::vector<Chart*>& charts() const { return charts_; }  // accuracy first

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
  void addMark(double epoch, const Wording& label);

  QWidget* grid_ = nullptr;
  std::vector<Chart*> charts_;
  Places training_;
  Places validation_;
  Places twin_;
  std::vector<ValidationEvent> twinValidations_;
  std::optional<double> twinAttackEnd_;
  bool attackedShown_ = true;
  Target target_;
  QComboBox* labelChoice_ = nullptr;
};

}  // namespace attune::ui
