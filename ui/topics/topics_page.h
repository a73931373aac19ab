#pragma once

#include <QWidget>
#include <memory>

#include "core/data/data_spec.h"
#include "core/settings/settings.h"
#include "ui/common/job.h"
#include "ui/data/open_data.h"

class QCheckBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QStackedWidget;

namespace attune::topics {
struct Experiment;
struct Results;
}  // namespace attune::topics

namespace attune::ui {

class EmptyState;
class Notice;
class TopicsView;

// Fits topic models to the open data, and shows their scores and words as they come.
class TopicsPage : public QWidget {
  Q_OBJECT

 public:
  explicit TopicsPage(const OpenData& data, QWidget* parent = nullptr);

  // Both are for the next start. Data without a training file means none.
  void setSettings(const Settings& given) { given_ = given; }

 signals:
  void dataRequested();

 private:
  QLayout* buildHeader();
  QWidget* buildForm();
  void addExports();
  topics::Experiment experiment() const;
  void start();
  void showState(const QString& state, double share = 0);
  void refresh();

  const OpenData& data_;
  Settings given_;
  std::shared_ptr<const topics::Results> results_;
  QAction* start_;
  QAction* cancel_;
  QAction* export_;
  QAction* exportVectors_ = nullptr;
  QList<QCheckBox*> models_;  // each is named by its id
  QList<QCheckBox*> inputs_;
  QSpinBox* topics_;
  QSpinBox* epochs_;
  QSpinBox* seeds_;
  QWidget* form_ = nullptr;
  QLabel* state_;
  QProgressBar* bar_;
  Notice* notice_;
  QStackedWidget* stack_;
  EmptyState* empty_;
  QPushButton* openData_;
  TopicsView* view_;
  Job fitter_;
  Job writer_;
};

}  // namespace attune::ui
