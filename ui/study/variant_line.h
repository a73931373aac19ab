#pragma once

#include <QLineEdit>
#include <set>

#include "core/study/study.h"

class QComboBox;

namespace attune::ui {

// Settings typed as "epochs=3, epsilon=1". Until they are edited, it gives back what it was given.
class SettingsField : public QLineEdit {
 public:
  void setSettings(const Settings& settings, const Settings& first = {});  // those are shown first
  Settings settings() const;                                               // throws InputError

 private:
  Settings given_;
  QString givenText_;
};

// A line of the study dialog: a model with its settings, or an outside model's predictions.
class VariantLine : public QWidget {
  Q_OBJECT

 public:
  VariantLine(Variant variant, const Settings& distinguishing);

  // Nameless where the study is to name it. One that is unchanged keeps its name, and so its runs.
  Variant variant() const;

  // A value that the line came with, and that does not set it apart, leaves it while the settings
  // for all give that key. Throws InputError when the line cannot be read.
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
