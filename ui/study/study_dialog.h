#pragma once

#include <QDialog>
#include <vector>

#include "core/study/study.h"

class QComboBox;
class QLineEdit;
class QSpinBox;
class QVBoxLayout;

namespace attune::ui {

class Notice;
class Switch;

// Composes a study, to run now or to save as a TOML file.
class StudyDialog : public QDialog {
  Q_OBJECT

 public:
  // Starts from the data and the settings of the other pages, with and without the perturbation.
  StudyDialog(const DataSpec& data, const Settings& settings, QWidget* parent);

  Study study() const;  // throws, with the reason, for a field that cannot be read
  void addData(const DataSpec& files);
  void addVariant(const std::string& model, const QString& settings);
  void addSearch(const std::string& key, const QString& values);

 private:
  enum class Mode : std::uint8_t { Grid, Pick, Range, LogRange };
  struct DataRow {
    QWidget* line;
    QLineEdit* name;
    DataSpec files;
  };
  struct VariantRow {
    QWidget* line;
    QComboBox* model;
    QLineEdit* settings;
    QLineEdit* name;
  };
  struct SearchRow {
    QWidget* line;
    QComboBox* key;
    QComboBox* mode;
    QLineEdit* values;
  };

  QWidget* buildRepeats();
  QLineEdit* makeField(const char* name, const QString& title, const QString& example);
  QWidget* addLine(QVBoxLayout* list, const std::vector<std::pair<QWidget*, int>>& stretched);
  void readSearch(const SearchRow& row, Search& search) const;
  void check();
  void saveFile();

  std::vector<DataRow> data_;
  std::vector<VariantRow> variants_;
  std::vector<SearchRow> searches_;
  QVBoxLayout* dataList_;
  QVBoxLayout* variantList_;
  QVBoxLayout* searchList_;
  QLineEdit* name_ = nullptr;
  QLineEdit* shared_ = nullptr;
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
