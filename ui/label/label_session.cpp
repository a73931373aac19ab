#include "ui/label/label_session.h"

#include "core/io/error.h"
#include "core/label/estimates.h"
#include "ui/common/text.h"

namespace attune::ui {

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
  landscape_.reset();
  advice_.reset();
  inHand_.reset();
}

void LabelSession::open(const std::filesystem::path& folder,
                        const std::optional<NewProject>& wanted,
                        const std::optional<ProjectFile>& added) {
  using Opened = std::pair<std::shared_ptr<LabelProject>, QString>;
  close();
  opener_.start(
      [folder, wanted, added](const Progress& progress) {
        if (wanted) LabelProject::create(folder, *wanted, {}, progress);
        Opened result{std::make_shared<LabelProject>(folder, LabelLog::Access::Write, progress),
                      {}};
        try {
          if (added) result.first->addFile(added->path, added->options, progress);
        } catch (const InputError& error) {
          result.second = errorText(error);
        }
        return result;
      },
      [this](Opened result) {
        project_ = std::move(result.first);
        readTexts();
        advise();
        emit opened();
        if (!result.second.isEmpty()) emit failed(result.second);
      });
  emit opened();
}

void LabelSession::readTexts() {
  reader_.start(
      [rows = project_->rows(), header = project_->header()](const Progress& progress) {
        auto landscape = std::make_shared<Landscape>(
            Landscape{computeFeatures(rows->texts, header.encoder, progress)});
        landscape->groups =
            groupTexts(landscape->features, rows->copies, header.seed, {.stop = progress.stop});
        return landscape;
      },
      [this](std::shared_ptr<Landscape> landscape) {
        landscape_ = std::move(landscape);
        advise();
      });
}

bool LabelSession::record(std::vector<LabelEvent> events) {
  try {
    project_->record(std::move(events));
  } catch (const Error& error) {
    emit failed(errorText(error));
    return false;
  }
  pause_.start();
  emit recorded();
  return true;
}

// Advice that is under way is finished, or quick fingers would never get any.
void LabelSession::advise() {
  constexpr std::size_t upcoming = 30;
  outdated_ = adviser_.isBusy();
  if (outdated_) return;
  adviser_.start(
      [labelling = project_->labelling(), landscape = landscape_, inHand = inHand_,
       folder = project_->folder()](const Progress&) {
        LabelLog::sync(folder);
        auto advice =
            std::make_shared<Advice>(Advice{.labelling = labelling, .landscape = landscape});
        const auto groups = landscape ? std::span(landscape->groups) : std::span<const TextGroup>();
        if (landscape) advice->suggestions = suggest(labelling, landscape->features);
        const bool stillInHand = inHand && !labelling.statusOf(inHand->text).labels;
        advice->next = chooseNext(labelling, advice->suggestions, groups, upcoming,
                                  stillInHand ? inHand : std::nullopt);
        advice->disputed = disputedLabels(labelling, advice->suggestions);
        advice->covers = coverOf(groups, labelling);
        const Estimates estimates(labelling, advice->suggestions);
        advice->accuracy = estimates.accuracyInWords();
        advice->labelledRows = estimates.labelledRows();
        return advice;
      },
      [this](std::shared_ptr<Advice> advice) {
        advice_ = std::move(advice);
        if (outdated_) pause_.start();
        emit advised();
      });
}

}  // namespace attune::ui
