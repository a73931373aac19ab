#pragma once

#include <QLineEdit>
#include <set>

#include "core/study/study.h"
#include "ui/study/settings_field.h"

class QComboBox;

namespace attune::ui {

// A line of the study dialog: a model with its settings, or an outside model's predictions.
class VariantLine : public QWidget {
  Q_OBJECT

 public:
  VariantLine(Variant variant, const Settings& distinguishing, const SettingsField& shared);

  // Nameless where the study is to name it. One that is unchanged keeps its name, and so its runs.
  Variant variant() const;

  Settings ofModel() const;  // its model, or its preset's settings

  // A value that the line came with, and that does not set it apart, leaves it while the settings
  // for all give that key.
  void yieldTo(const Settings& shared);

 signals:
  void edited();

 private:
  QWidget* buildModelChoice();

  Variant given_;
  Settings distinguishing_;
  Settings common_;  // the rest of its settings
  std::set<std::string> yielded_;
  QComboBox* model_ = nullptr;
  SettingsField* settings_ = nullptr;
  QLineEdit* name_;
};

}  // namespace attune::ui
