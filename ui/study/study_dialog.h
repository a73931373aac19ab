#pragma once

#include <QDialog>
#include <set>
#include <vector>

#include "core/study/study.h"

class QComboBox;
class QLineEdit;
class QSpinBox;
class QVBoxLayout;

namespace attune::ui {

class Notice;
class SettingsField;
class Switch;
class VariantLine;

// Composes or edits a study, to run now or to save as a TOML file.
class StudyDialog : public QDialog {
  Q_OBJECT

 public:
  // What the dialog does not show of `start` stays as it is. A study that `hasRuns` keeps its name.
  StudyDialog(Study start, bool hasRuns, QWidget* parent);

  Study study() const;  // throws, with the reason, for a field that cannot be read
  void showProblem(const QString& reason);

 signals:
  void runRequested();  // the dialog stays open: whoever starts the study closes it

 private:
  enum class Mode : std::uint8_t { Grid, Pick, Range, LogRange };
  struct DataRow {
    QWidget* line;
    QLineEdit* name;
    StudyData data;
  };
  struct VariantRow {
    QWidget* line;
    VariantLine* editor;
  };
  struct SearchRow {
    QWidget* line;
    QComboBox* key;
    QComboBox* mode;
    QLineEdit* values;
  };

  void addData(const StudyData& data);
  void addVariant(const Variant& variant);
  void addModel();
  void addPredictions();
  void addSearch(const std::string& key, const QString& values);
  void showStart();
  std::vector<std::int64_t> seeds() const;
  QWidget* buildRepeats();
  QLineEdit* makeField(const char* name, const QString& title, const QString& example,
                       QLineEdit* field = nullptr);
  QWidget* addLine(QVBoxLayout* list, const std::vector<std::pair<QWidget*, int>>& stretched);
  void readSearch(const SearchRow& row, Search& search) const;
  void check();
  void saveFile();

  Study start_;
  bool hasRuns_;
  std::set<std::string> earlierRuns_;  // by name
  std::vector<DataRow> data_;
  std::vector<VariantRow> variants_;
  std::vector<SearchRow> searches_;
  QVBoxLayout* dataList_;
  QVBoxLayout* variantList_;
  QVBoxLayout* searchList_;
  QLineEdit* name_ = nullptr;
  SettingsField* shared_;
  QLineEdit* sizes_ = nullptr;
  QSpinBox* seeds_;
  QSpinBox* folds_;
  QSpinBox* trials_;
  Switch* resplit_;
  Switch* pool_;
  Notice* verdict_;
  QList<QWidget*> needValid_;
};

}  // namespace attune::ui
