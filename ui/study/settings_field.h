#pragma once

#include <QLineEdit>
#include <functional>

#include "core/settings/settings.h"

namespace attune::ui {

// Names some settings in words. A click or the space bar opens the Train page's form to edit them,
// after which it emits textEdited.
class SettingsField : public QLineEdit {
  Q_OBJECT

 public:
  SettingsField();

  void setSettings(const Settings& settings, const Settings& first = {});  // those are shown first
  const Settings& settings() const { return settings_; }

  std::function<Settings()> beneath;  // the model, and what it is given from elsewhere

 protected:
  void mouseReleaseEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void openForm();

  Settings settings_;
};

}  // namespace attune::ui
