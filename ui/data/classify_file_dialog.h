#pragma once

#include <QDialog>
#include <memory>

#include "core/data/data_spec.h"
#include "ui/common/job.h"

class QCheckBox;
class QLabel;
class QProgressBar;
class QSpinBox;

namespace attune {

class Predictor;
struct BatchSummary;

namespace ui {
class LazyTable;
class Notice;
class ReadingForm;
}  // namespace ui

// Classifies every row of a file, and saves the rows with their answers.
class ClassifyFileDialog : public QDialog {
  Q_OBJECT

 public:
  explicit ClassifyFileDialog(std::shared_ptr<const Predictor> model, QWidget* parent = nullptr);

  void setInput(const QString& path);
  void classifyTo(const QString& path);  // .xlsx, .csv or .jsonl
  void reject() override;                // cancels the work, if there is any, and else closes

 protected:
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  QWidget* buildSide();
  QLayout* buildFoot();
  void refreshPreview();
  void checkRows();
  void onFailed(const QString& reason);
  void askOutput();
  void setRunning(bool running);
  void showSummary(const BatchSummary& summary, const QString& path);

  std::shared_ptr<const Predictor> model_;
  std::filesystem::path input_;
  ReadOptions options_;
  bool readable_ = false;
  QLabel* inputName_;
  QPushButton* choose_;
  ui::ReadingForm* form_;
  QSpinBox* reviewBelow_;
  QCheckBox* explain_;
  QWidget* side_ = nullptr;
  ui::LazyTable* preview_;
  ui::Notice* notice_;
  QProgressBar* progress_;
  QPushButton* start_;
  QPushButton* close_;
  ui::Job job_;
};

}  // namespace attune
