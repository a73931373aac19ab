#pragma once

#include <QTimer>
#include <QWidget>

#include "core/settings/settings.h"

class QComboBox;
class QLineEdit;
class QSlider;

namespace attune::ui {

class EncoderList;
class Switch;

// The control that suits one row of the settings table: a switch, a list, a box, or a log slider
// with a box. It gives out only values that the table allows.
class SettingEditor : public QWidget {
  Q_OBJECT

 public:
  explicit SettingEditor(const SettingSpec& spec);
  ~SettingEditor() override;

  const SettingSpec& spec() const { return spec_; }
  const SettingValue& value() const { return value_; }
  void setValue(const SettingValue& value);  // emits nothing, and spares an edit in progress
  void follow(double value);                 // as the run moves it, unless the user is in its box
  bool commit();  // takes an edit in progress as finished; false when that is refused

 signals:
  void edited(const attune::SettingValue& value);
  void refused(const QString& reason);

 private:
  void addChoices();
  void addSlider();
  void display();
  void accept(const SettingValue& value);
  double valueAt(int position) const;

  const SettingSpec& spec_;
  SettingValue value_;
  Switch* switch_ = nullptr;
  QComboBox* list_ = nullptr;
  EncoderList* encoders_ = nullptr;
  QLineEdit* box_ = nullptr;
  QSlider* slider_ = nullptr;
  QTimer settling_;  // keys and the wheel move a slider in many small steps: they count as one
};

// A setting's title, with its section where the title alone says too little.
QString fullTitle(const SettingSpec& spec);

}  // namespace attune::ui
