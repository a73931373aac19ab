#pragma once

#include <QSplitter>
#include <memory>

#include "core/study/results.h"
#include "ui/common/job.h"
#include "ui/study/study_figures.h"

class QComboBox;
class QLabel;
class QTableWidget;

namespace attune::ui {

class Chart;
class CurveChooser;
class Notice;
class PaperView;

// The results of a study so far: its tables, the difference of two rows in words, the curves with
// their bands or the topics, and the score against a setting.
class StudyView : public QSplitter {
  Q_OBJECT

 public:
  StudyView();
  void setResults(std::shared_ptr<const StudyResults> results);
  const ResultRow& rowOfTopics() const;  // the first selected one, or else the first

 signals:
  void runChosen(const std::filesystem::path& run);

 private:
  QWidget* buildTables();
  QWidget* buildCharts();
  void listCells();
  std::vector<std::size_t> selectedRows() const;
  QString nameOf(std::size_t row) const;
  void onSelection();
  void showVerdict(const Comparison& comparison);
  void showTopics();
  void offerSweeps();
  void drawCurves();
  void drawSweeps();

  std::shared_ptr<const StudyResults> results_;
  RowCurves bands_;
  PaperView* paper_;
  QTableWidget* scores_;
  QTableWidget* differences_;
  QTableWidget* cells_;
  QTableWidget* topics_;
  QLabel* fitName_;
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
