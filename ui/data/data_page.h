#pragma once

#include <QList>
#include <QPair>
#include <QStringList>
#include <QWidget>
#include <memory>

#include "core/data/data_spec.h"
#include "core/models/catalog.h"
#include "core/settings/settings.h"

namespace attune {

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
  void setSamples(const QList<QPair<QString, QString>>& titlesAndPaths);

  const DataSpec& dataSpec() const;
  bool isLoaded() const;

 signals:
  void loading();
  void loaded(const attune::DataSpec& data, const attune::DataProfile& profile);
  void failed(const QString& reason);  // also when the user cancels, or removes the last file
  void trainRequested();
  void labellingRequested(const std::filesystem::path& file, const attune::ReadOptions& options);

 private:
  class Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace attune
