#pragma once

#include <QFileSystemWatcher>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QTimer>

#include "core/data/data_spec.h"
#include "core/models/catalog.h"
#include "core/settings/settings.h"
#include "ui/common/widgets.h"

namespace attune {

class DataReport;
namespace ui {
class DataLoader;
class FileSlots;
class ReadingForm;
class ReportView;
}  // namespace ui

// Chooses the files of a run, previews them, and reports what was read.
class DataPage : public QWidget {
  Q_OBJECT

 public:
  explicit DataPage(QWidget* parent = nullptr);
  ~DataPage() override;

  // Returns at once. Emits loading(), and later loaded() or failed().
  void open(const DataSpec& data);

  // Sorts files or folders into the slots by their names, along with test and validation files
  // that lie beside a training file.
  void openFiles(const QStringList& paths);
  void chooseFile();

  // Tokens, lengths and the share that is cut off follow these.
  void setSettings(const Settings& settings);
  void setSamples(const QList<QPair<QString, QString>>& samples);  // titles and paths

 signals:
  void loading();
  void loaded(const attune::DataSpec& data, const attune::DataProfile& profile);
  void failed(const QString& reason);  // also when the user cancels, or removes the last file
  void trainRequested();
  void labellingRequested(const std::filesystem::path& file, const attune::ReadOptions& options);

 private:
  QLayout* buildBar();
  QWidget* buildSide();
  void connectParts();
  void watchFiles(DataSpec data);
  void setLoaded(const std::optional<DataProfile>& profile);
  void onReported();
  void onFailed(const QString& reason, const Message& cause);
  void onCancel();
  void postDoubts(const DataReport& report);
  void offerLabelling();
  void showLeftOut();
  void showStep();
  void showTitle();
  QString brief(const QString& message) const;

  ui::DataLoader* loader_;
  ui::FileSlots* files_;
  ui::ReadingForm* form_;
  ui::ReportView* report_;
  std::optional<DataProfile> profile_;
  QList<QPair<QString, QString>> samples_;
  std::vector<std::filesystem::path> leftOut_;
  QString changedFile_;
  QFileSystemWatcher* watcher_ = new QFileSystemWatcher(this);
  QTimer* rereading_ = new QTimer(this);
  QLabel* title_ = ui::makeLabel({}, "title");
  QLabel* subtitle_ = new ui::ElidedLabel("muted");
  QLabel* activity_ = ui::makeLabel({}, "muted");
  QProgressBar* progress_ = new QProgressBar;
  QPushButton* cancel_ = new QPushButton(tr("Cancel"));
  QMenu* samplesMenu_ = new QMenu(this);
  QToolButton* samplesButton_ = nullptr;
  QAction* train_ = nullptr;
  ui::Notice* notice_ = new ui::Notice;
  ui::Notice* leftOutNotice_ = new ui::Notice;
  QStackedWidget* stack_ = new QStackedWidget;
};

}  // namespace attune
