#pragma once

#include <QDialog>
#include <vector>

#include "core/run/run.h"
#include "core/store/workspace.h"

namespace attune::ui {

class SettingEditor;

// Asks which live settings a fork of a run is to change.
class ForkDialog : public QDialog {
  Q_OBJECT

 public:
  // `current` is the run's settings after its live changes, up to the step if there is one.
  ForkDialog(const RunEntry& run, const Settings& current, QWidget* parent,
             std::optional<std::int64_t> step = {});

  RunRequest request(const std::filesystem::path& workspace) const;
  void accept() override;

 private:
  RunEntry run_;
  Settings current_;
  std::optional<std::int64_t> step_;
  std::vector<SettingEditor*> editors_;
  bool refusal_ = false;
};

}  // namespace attune::ui
