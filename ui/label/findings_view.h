#pragma once

#include "core/label/findings.h"
#include "ui/label/label_session.h"

class QComboBox;
class QLabel;
class QTextBrowser;

namespace attune::ui {

class Chart;
class ItemTable;

// Each class's share of the rows, what changes, and how far that can be trusted.
class FindingsView : public QWidget {
  Q_OBJECT

 public:
  explicit FindingsView(LabelSession& session);

 signals:
  void rowsRequested(const std::vector<std::size_t>& rows, const QString& title);
  void checksRequested(const std::vector<attune::NextText>& checks);
  void groupRequested(std::size_t group);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void listColumns();
  void offerDateOrders();
  void measure();
  void listShares();
  void drawShares();
  void drawLearning();
  void follow(const QUrl& link);
  void listRows(std::size_t label, std::optional<std::size_t> part);
  void saveReport();
  FindingsRequest request() const;
  const SharesByColumn* byColumn() const;  // null for all rows as one

  LabelSession& session_;
  std::shared_ptr<const LabelSession::Advice> advice_;  // that the findings are of
  std::shared_ptr<const Findings> findings_;
  QComboBox* column_;
  QComboBox* rating_;
  QAction* learning_;
  QAction* check_;
  QAction* save_;
  Chart* chart_;
  ItemTable* table_;
  QTextBrowser* text_;
  QLabel* accuracy_;
  Job finder_;
  Job learner_;
  Job writer_;
};

}  // namespace attune::ui
