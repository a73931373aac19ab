#include "ui/label/label_session.h"

#include "core/io/error.h"
#include "core/label/estimates.h"
#include "ui/common/text.h"

namespace attune::ui {

QString paragraphOf(std::span<const Message> sentences) {
  QString text;
  for (const auto& sentence : sentences) text += (text.endsWith('.') ? " " : "") + qs(sentence);
  return text;
}

LabelSession::LabelSession(QObject* parent) : QObject(parent) {
  pause_.setSingleShot(true);
  pause_.setInterval(20);  // the next row is painted first
  connect(&pause_, &QTimer::timeout, this, &LabelSession::advise);
  connect(&reader_, &Job::progressed, this, &LabelSession::progressed);
  connect(&opener_, &Job::failed, this, &LabelSession::opened);
  for (auto* job : {&opener_, &reader_, &adviser_})
    connect(job, &Job::failed, this, &LabelSession::failed);
}

void LabelSession::close() {
  pause_.stop();
  opener_.cancelAndWait();
  reader_.cancel();
  adviser_.cancel();
  project_.reset();
  clustering_.reset();
  advice_.reset();
  listed_.clear();
}

void LabelSession::open(const std::filesystem::path& folder,
                        const std::optional<NewProject>& wanted) {
  close();
  opener_.start(
      [folder, wanted](const Progress& progress) {
        if (wanted) LabelProject::create(folder, *wanted, {}, progress);
        return std::make_shared<LabelProject>(folder, LabelLog::Access::Write, progress);
      },
      [this](std::shared_ptr<LabelProject> project) { takeProject(std::move(project)); });
  emit opened();
}

void LabelSession::change(const SlowChange& slow) {
  auto project = project_;
  auto clustering = clustering_;
  close();
  opener_.start(
      [project, slow](const Progress& progress) {
        const auto texts = project->rows().keys;
        std::tuple<std::shared_ptr<LabelProject>, bool, std::vector<Message>, QString> result;
        auto& [changed, sameTexts, news, failure] = result;
        try {
          news = slow(*project, progress);
        } catch (const Error& error) {
          failure = errorText(error);
        }
        changed = project;
        sameTexts = texts == project->rows().keys;
        return result;
      },
      [this, clustering](auto result) {
        auto& [changed, sameTexts, news, failure] = result;
        if (sameTexts) clustering_ = clustering;
        takeProject(std::move(changed));
        emit failure.isEmpty() ? told(paragraphOf(news)) : failed(failure);
      });
  emit opened();
}

void LabelSession::takeProject(std::shared_ptr<LabelProject> project) {
  project_ = std::move(project);
  if (!clustering_) {
    reader_.start(
        [rows = project_->labelling().rows, header = project_->header()](const Progress& progress) {
          auto clustering = std::make_shared<Clustering>(
              Clustering{computeFeatures(rows->texts, header.encoder, progress)});
          clustering->groups =
              groupTexts(clustering->features, *rows, header.seed, {.stop = progress.stop});
          if (const auto& encoder = clustering->features.encoder)
            encoder->wake({.stop = progress.stop});  // for descriptions
          return clustering;
        },
        [this](std::shared_ptr<Clustering> clustering) {
          clustering_ = std::move(clustering);
          advise();
        });
  }
  advise();
  emit opened();
}

bool LabelSession::act(const std::function<void(LabelProject&)>& action) {
  try {
    action(*project_);
  } catch (const Error& error) {
    emit failed(errorText(error));
    return false;
  }
  pause_.start();
  emit recorded();
  return true;
}

bool LabelSession::record(std::vector<Change> changes) {
  return act([&](LabelProject& project) { project.record(std::move(changes)); });
}

void LabelSession::step(bool back) {
  const auto* action = back ? project_->book().undoable() : project_->book().redoable();
  const auto take = [back](LabelProject& project, const Progress& progress) {
    return std::vector{(back ? project.undo(progress) : project.redo(progress)).value()};
  };
  if (action == nullptr) return;
  if (action->changesFiles()) return change(take);
  std::vector<Message> news;
  if (act([&](LabelProject& project) { news = take(project, {}); })) emit told(paragraphOf(news));
}

// Advice that is under way is finished, or quick fingers would never get any.
void LabelSession::advise() {
  constexpr std::size_t upcoming = 30;
  outdated_ = adviser_.isBusy();
  if (outdated_) return;
  adviser_.start(
      [labelling = project_->labelling(), clustering = clustering_, listed = listed_,
       folder = project_->folder()](const Progress&) {
        LabelLog::sync(folder);
        auto advice =
            std::make_shared<Advice>(Advice{.labelling = labelling, .clustering = clustering});
        const auto groups =
            clustering ? std::span(clustering->groups) : std::span<const TextGroup>();
        if (clustering) advice->suggestions = suggest(labelling, clustering->features);
        advice->next = chooseNext(labelling, advice->suggestions, groups, upcoming, listed);
        advice->wrong = probablyWrong(labelling, advice->suggestions);
        advice->covers = coverOf(groups, labelling);
        advice->accuracy = Estimates(labelling, advice->suggestions).accuracyInWords();
        advice->counts = labelling.counts();
        advice->disputed = labelling.disputedRows().size();
        advice->edited = labelling.editedRows().size();
        return advice;
      },
      [this](std::shared_ptr<Advice> advice) {
        advice_ = std::move(advice);
        if (outdated_) pause_.start();
        emit advised();
      });
}

}  // namespace attune::ui
