#pragma once

#include <QComboBox>
#include <set>
#include <string>

#include "ui/common/wording.h"

namespace attune::ui {

Wording curveTitle(const std::string& name);
bool curveIsShare(const std::string& name);

// Chooses among the curves of runs, by names such as "valid.accuracy" and "train.clean".
class CurveChooser : public QComboBox {
  Q_OBJECT

 public:
  CurveChooser();

  void offer(const std::set<std::string>& names);  // keeps the user's choice where it can
  std::string name() const;
  bool isShare() const { return curveIsShare(name()); }
  bool isTraining() const { return name().starts_with("train."); }

 private:
  std::set<std::string> names_;
  QString wanted_ = "valid.accuracy";
};

}  // namespace attune::ui
