#pragma once

#include <QSplitter>
#include <memory>

#include "core/study/results.h"
#include "ui/common/job.h"

class QComboBox;
class QLabel;
class QTableWidget;

namespace attune::ui {

class Chart;
class CurveChooser;
class Notice;

// The results of a study so far: its tables, the difference of two rows in words, the curves with
// their bands, and the score against a setting.
class StudyView : public QSplitter {
  Q_OBJECT

 public:
  StudyView();
  void setResults(std::shared_ptr<const StudyResults> results);

 signals:
  void runChosen(const std::filesystem::path& run);

 private:
  using Bands = std::map<std::string, std::vector<BandPoint>>;

  QWidget* buildTables();
  QWidget* buildCharts();
  void listCells();
  std::vector<std::size_t> selectedRows() const;
  QString nameOf(std::size_t data, std::size_t variant, std::int64_t size) const;
  QString nameOf(std::size_t row) const;
  void onSelection();
  void drawCurves();
  void drawSweeps();

  std::shared_ptr<const StudyResults> results_;
  std::vector<std::pair<std::size_t, Bands>> bands_;  // by row
  QTableWidget* scores_;
  QTableWidget* differences_;
  QTableWidget* cells_;
  QLabel* footnotes_;
  Notice* verdict_;
  CurveChooser* chooser_;
  Chart* curves_;
  QComboBox* sweptKey_;
  QComboBox* sweptRows_;
  Chart* sweeps_;
  Job comparer_;
  Job curveReader_;
};

}  // namespace attune::ui
