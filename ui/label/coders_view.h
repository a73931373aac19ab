#pragma once

#include <QWidget>

#include "core/label/agreement.h"
#include "ui/label/label_session.h"

class QLabel;
class QListWidget;
class QSpinBox;
class QTextBrowser;

namespace attune::ui {

// Rows go out to colleagues and their labels come back, and how far the coders agree.
class CodersView : public QWidget {
  Q_OBJECT

 public:
  explicit CodersView(LabelSession& session);

 signals:
  void importRequested();
  void disputesRequested();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QWidget* buildColleagues();
  QWidget* buildAgreement();
  void listColumns();
  void send();
  void measure();
  void saveTables();

  LabelSession& session_;
  std::shared_ptr<const CoderAgreement> agreement_;
  QSpinBox* count_;
  QSpinBox* overlap_;
  QListWidget* columns_;
  QLabel* words_;
  QTextBrowser* tables_;
  QAction* settle_;
  QAction* save_;
  Job measurer_;
  Job writer_;
};

}  // namespace attune::ui
