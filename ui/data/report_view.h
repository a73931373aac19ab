#pragma once

#include <QTabWidget>

#include "ui/charts/chart.h"
#include "ui/common/widgets.h"
#include "ui/data/class_table.h"
#include "ui/data/data_loader.h"

namespace attune::ui {

// What the loader has read so far: figures, classes, lengths, rows and findings.
class ReportView : public QWidget {
  Q_OBJECT

 public:
  explicit ReportView(const DataLoader* loader);

  ClassTable* classes() const { return classes_; }
  void begin(bool sameFiles);  // a new reading
  void showLengths();
  void showFailure(const Message& cause);
  void turnToFindings() { tabs_->setCurrentWidget(findings_); }

 private:
  QLabel* addFigure(const char* name, const QString& caption);
  QLayout* buildCharts();
  ChartContent histogram(std::size_t maxTokens) const;
  void showReport();
  QStringList showCoverage();

  const DataLoader* loader_;
  QWidget* summary_ = new QWidget;
  Card* figures_ = new Card;
  QLabel* total_ = addFigure("totalRows", tr("labelled rows"));
  QLabel* unlabelled_ = addFigure("unlabelledRows", tr("without a label"));
  QLabel* trainRows_ = addFigure("trainRows", tr("for training"));
  QLabel* validRows_ = addFigure("validRows", tr("for validation"));
  QLabel* testRows_ = addFigure("testRows", tr("for testing"));
  QLabel* vocabulary_ = addFigure("vocabulary", tr("different tokens"));
  QLabel* cutOff_ = addFigure("cutOff", tr("of texts cut off"));
  QLabel* coverage_ = addFigure("coverage", tr("have a vector"));
  ClassTable* classes_ = new ClassTable;
  QLabel* lengthNote_ = new ElidedLabel("muted");
  Chart* histogram_ = new Chart;
  QTabWidget* tabs_ = new QTabWidget;
  LazyTable* rows_ = new LazyTable("dataRows", tr("Rows"));
  LazyTable* pairs_ = new LazyTable("labelPairs", tr("Labels together"));
  LazyTable* preview_ = new LazyTable("filePreview", tr("File preview"));
  LazyTable* findings_ = new LazyTable("findings", tr("Report"));
};

}  // namespace attune::ui
