#pragma once

#include <QDialog>
#include <vector>

#include "core/store/workspace.h"

namespace attune::ui {

class SettingEditor;

// Asks which live settings a fork of a run is to change.
class ForkDialog : public QDialog {
  Q_OBJECT

 public:
  // `current` is the run's settings after its live changes.
  ForkDialog(const RunEntry& run, const Settings& current, QWidget* parent);

  Settings changes() const;
  void accept() override;

 private:
  Settings current_;
  std::vector<SettingEditor*> editors_;
  bool refusal_ = false;
};

}  // namespace attune::ui
