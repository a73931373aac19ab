#pragma once

#include <QWidget>
#include <memory>

class QLabel;
class QTableWidget;

namespace attune::topics {
struct Results;
struct Row;
}  // namespace attune::topics

namespace attune::ui {

// An experiment's scores, and the top words of the selected row.
class TopicsView : public QWidget {
  Q_OBJECT

 public:
  explicit TopicsView(QWidget* parent = nullptr);

  // Keeps the selection. `source` names the data that they are of.
  void setResults(std::shared_ptr<const topics::Results> results, const QString& source);
  const topics::Row* selectedRow() const;  // null unless it has a fit

 signals:
  void selectionChanged();

 private:
  void showWords();

  std::shared_ptr<const topics::Results> results_;
  QLabel* source_;
  QTableWidget* scores_;
  QLabel* notes_;
  QLabel* fitName_;
  QTableWidget* words_;
};

}  // namespace attune::ui
