#pragma once

#include <QObject>

#include "core/data/report.h"
#include "core/models/catalog.h"
#include "ui/common/job.h"
#include "ui/data/data_tables.h"

namespace attune::ui {

// Reads a data set off the window's thread in three steps, each shown as soon as it is done: the
// preview, the report, and the tokens. A change repeats only the steps that it affects.
class DataLoader : public QObject {
  Q_OBJECT

 public:
  enum class Step { Idle, Previewing, Reading, Tokenizing };

  explicit DataLoader(QObject* parent);

  void open(const DataSpec& data);
  void setSettings(const Settings& settings);
  void cancel();

  const DataSpec& data() const { return data_; }
  const Settings& settings() const { return settings_; }
  Step step() const { return step_; }
  const Message& cause() const { return job_.cause(); }  // of the last failure

  // Each is null until its step is done.
  const std::shared_ptr<const Preview>& preview() const { return preview_; }
  const std::shared_ptr<const DataReport>& report() const { return report_; }
  const std::shared_ptr<const TokenReport>& tokens() const { return tokens_; }

  // What the files can be trained as: with the default split, if the settings' own is impossible.
  // The settings must stay within reach, to be mended.
  const std::optional<DataProfile>& profile() const { return profile_; }

 signals:
  void stepChanged();
  void progressed(double share);
  void previewed();
  void reported();
  void tokenized();
  void failed(const QString& reason);

 private:
  void begin(Step step);
  void startPreview();
  void startReport(std::shared_ptr<const Sources> sources);
  void startTokens();
  void setReport(std::shared_ptr<const DataReport> report);

  DataSpec data_;
  Settings settings_;
  Settings reportSettings_;
  Step step_ = Step::Idle;
  std::shared_ptr<const Preview> preview_;
  std::shared_ptr<const DataReport> report_;
  std::shared_ptr<const TokenReport> tokens_;
  std::optional<DataProfile> profile_;
  Job job_;
};

}  // namespace attune::ui
