#pragma once

#include <optional>
#include <vector>

#include "core/models/catalog.h"
#include "ui/common/widgets.h"

class QGridLayout;

namespace attune::ui {

class SettingEditor;

// The form of a run's settings, made from the settings table, above the live sliders. It shows the
// defaults for the chosen model and data, and remembers which values the user gave.
class SettingsPanel : public QWidget {
  Q_OBJECT

 public:
  SettingsPanel();

  Settings given() const;  // those that affect the chosen model, with `auto` as an encoder's name
  const Settings& typed() const { return given_; }
  const Settings& shown() const { return shown_; }
  void setGiven(const Settings& settings);
  void fixModel();  // for a row of a study, which has its own choice of a model
  void setProfile(const DataProfile& profile);
  void setDuration(const QString& text) {
    duration_->setText(text);
  }  // of a run with these settings
  void setTimesOfEncoders(const QStringList& times);             // as for EncoderList
  void edit(const std::string& key, const SettingValue& value);  // as if the user had
  bool commit();  // finishes what is being typed; false when that is refused

  // While a run's settings are shown, only the live ones can be edited.
  void showRun(std::optional<Settings> settings);
  void showRunChange(const std::string& key, const SettingValue& value);
  void takeBack(const Settings& settings);  // to those of the run's control
  void showBalanced(const std::map<std::string, double>& stepValues);

 signals:
  void changed();
  void liveEdited(const std::string& key, const attune::SettingValue& value);
  void refused(const QString& reason);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Row {
    QLabel* label;  // null for a slider's switch, and for the encoder
    SettingEditor* editor;
    QWidget* group;  // hidden when none of its rows applies
  };

  QWidget* buildForm();
  QWidget* buildSliders();
  QGridLayout* addSection(QVBoxLayout* form, const QString& title, QWidget*& group);
  QLabel* makeTitle(const SettingSpec& spec);
  SettingEditor* addEditor(const SettingSpec& spec, QLabel* label, QWidget* group);
  Settings chosenKind() const;  // the model and the encoder, which the defaults depend on
  void choosePreset();
  void refresh();
  void showHelp(const SettingSpec* spec);

  Settings given_;
  DataProfile profile_;
  std::optional<Settings> run_;
  Settings shown_;
  std::map<std::string, double> scheduled_;  // the rates as the schedule has them now
  bool modelIsFixed_ = false;
  std::vector<Row> rows_;
  QComboBox* presets_ = withName("preset", makeComboBox(tr("Preset")));
  QAction* reset_ = makeAction(this, "resetSettings", tr("Reset"));
  QLabel* duration_ = withName("runDuration", makeLabel({}, "muted"));
  QLabel* help_ = withName("settingHelp", makeParagraph({}, "muted"));
};

}  // namespace attune::ui
