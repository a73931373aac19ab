#pragma once

#include <QWidget>

#include "core/paper/tables.h"
#include "ui/common/job.h"
#include "ui/study/study_figures.h"

class QComboBox;
class QMenu;
class QTextBrowser;

namespace attune::ui {

class Notice;

// A study's tables as they will stand in a paper: to choose the measures, to copy one, and to
// write them all with the figures.
class PaperView : public QWidget {
  Q_OBJECT

 public:
  PaperView();
  void setResults(SharedResults results);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QLayout* buildBar();
  QMenu* buildCopyMenu();
  TableOptions options() const;
  Language language() const;
  void compose();
  void composeScores();
  void listTables();
  const PaperTable* shownTable() const;
  void showTable();
  void previewFigures();
  void writeAll(const std::vector<Drawing>& drawings, const PaperStyle& style);

  SharedResults results_;
  std::vector<PaperTable> scores_;
  std::vector<PaperTable> descriptions_;  // slow to make, and the same whatever the options
  QComboBox* table_;
  QMenu* measures_;
  QComboBox* against_;
  QComboBox* language_;
  QTextBrowser* page_;
  Notice* notice_;
  Job scorer_;
  Job describer_;
  Job writer_;
};

}  // namespace attune::ui
