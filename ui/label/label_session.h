#pragma once

#include <QTimer>

#include "core/label/next_rows.h"
#include "core/label/project.h"
#include "core/label/slips.h"
#include "ui/common/job.h"

namespace attune::ui {

// The open labelling project. A label is recorded at once, and all that follows from it is worked
// out on other threads.
class LabelSession : public QObject {
  Q_OBJECT

 public:
  // The texts' features and their groups, which no label changes.
  struct Clustering {
    TextFeatures features;
    std::vector<TextGroup> groups;
  };
  // From the labels of a moment ago. Its classes are those of `labelling`.
  struct Advice {
    Labelling labelling;
    Suggestions suggestions;
    std::shared_ptr<const Clustering> clustering;  // null while the texts are being read
    std::vector<NextText> next;
    std::vector<SuspectLabel> wrong;
    std::vector<GroupCover> covers;
    Message accuracy;
    LabelCounts counts;
    std::size_t disputed = 0;  // rows that wait
    std::size_t edited = 0;
  };
  using SlowChange = std::function<std::vector<Message>(LabelProject&, const Progress&)>;

  explicit LabelSession(QObject* parent);

  // Creates the project first, if one is wanted.
  void open(const std::filesystem::path& folder, const std::optional<NewProject>& wanted = {});
  void close();

  const LabelProject* project() const { return project_.get(); }           // null until `opened`
  const std::shared_ptr<const Advice>& advice() const { return advice_; }  // null until `advised`
  bool isOpening() const { return opener_.isBusy(); }
  bool isReading() const { return reader_.isBusy(); }

  bool act(const std::function<void(LabelProject&)>& action);  // false after `failed`
  bool record(std::vector<Change> changes);
  // On another thread, while the project is away. What it returns is `told`.
  void change(const SlowChange& slow);
  void undo() { step(true); }
  void redo() { step(false); }
  void setListed(std::vector<NextText> listed) { listed_ = std::move(listed); }

 signals:
  void opened();  // or closed, or about to be read again
  void recorded();
  void advised();
  void progressed(double share);
  void told(const QString& news);
  void saved(const QString& file, const QString& news);  // one that another program opens
  void failed(const QString& reason);

 private:
  void step(bool back);
  void takeProject(std::shared_ptr<LabelProject> project);
  void advise();

  std::shared_ptr<LabelProject> project_;
  std::shared_ptr<const Clustering> clustering_;
  std::shared_ptr<const Advice> advice_;
  std::vector<NextText> listed_;
  bool outdated_ = false;
  QTimer pause_;
  Job opener_;
  Job reader_;
  Job adviser_;
};

QString paragraphOf(std::span<const Message> sentences);

}  // namespace attune::ui
