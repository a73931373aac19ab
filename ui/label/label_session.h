#pragma once

#include <QTimer>

#include "core/label/next_rows.h"
#include "ui/common/job.h"

namespace attune::ui {

// The open labelling project. A label is recorded at once, and all that follows from it is worked
// out on other threads.
class LabelSession : public QObject {
  Q_OBJECT

 public:
  // What the texts are like, whatever their labels.
  struct Landscape {
    TextFeatures features;
    std::vector<TextGroup> groups;
  };
  // From the labels of a moment ago. Its classes are those of `labelling`.
  struct Advice {
    Labelling labelling;
    Suggestions suggestions;
    std::shared_ptr<const Landscape> landscape;  // null while the texts are being read
    std::vector<NextText> next;
    std::vector<SuspectLabel> disputed;
    std::vector<GroupCover> covers;
    Message accuracy;
    std::size_t labelledRows = 0;
  };

  explicit LabelSession(QObject* parent);

  // Creates the project first, or adds a file to it, if either is given.
  void open(const std::filesystem::path& folder, const std::optional<NewProject>& wanted = {},
            const std::optional<ProjectFile>& added = {});
  void close();

  const LabelProject* project() const { return project_.get(); }           // null until `opened`
  const std::shared_ptr<const Advice>& advice() const { return advice_; }  // null until `advised`
  bool isOpening() const { return opener_.isBusy(); }
  bool isReading() const { return reader_.isBusy(); }

  bool record(std::vector<LabelEvent> events);  // false after `failed`
  void setInHand(std::optional<NextText> next) { inHand_ = std::move(next); }

 signals:
  void opened();  // or closed, or about to be read again
  void recorded();
  void advised();
  void progressed(double share);
  void failed(const QString& reason);

 private:
  void readTexts();
  void advise();

  std::shared_ptr<LabelProject> project_;
  std::shared_ptr<const Landscape> landscape_;
  std::shared_ptr<const Advice> advice_;
  std::optional<NextText> inHand_;
  bool outdated_ = false;
  QTimer pause_;
  Job opener_;
  Job reader_;
  Job adviser_;
};

}  // namespace attune::ui
