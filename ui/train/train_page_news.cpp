// What the Train page does with the news of its run: warnings, events and the result.
#include "ui/train/train_page.h"

#include <QFileDialog>

#include "core/data/messages.h"
#include "core/encoder/messages.h"
#include "core/label/project_model.h"
#include "core/store/messages.h"
#include "core/store/run_folder.h"
#include "core/store/workspace.h"
#include "core/train/pretrained.h"
#include "ui/common/text.h"
#include "ui/data/classify_file_dialog.h"
#include "ui/train/download_dialog.h"

namespace attune::ui {
namespace {

constexpr int mostWarnings = 8;

}  // namespace

// Only the latest, to leave the charts their room: the first ones repeat the Data page's.
void TrainPage::showWarning(const QString& text) {
  warnings_ << text;
  warning_->post(Notice::Kind::Warning, text);
  warning_->setToolTip({});
  if (warnings_.size() == 1) return;
  warning_->addButton(tr("Show all %1").arg(warnings_.size()), [this] {
    auto shown = warnings_.mid(0, mostWarnings);
    if (warnings_.size() > mostWarnings) {
      shown << tr("%1 more: point here to read them.").arg(warnings_.size() - mostWarnings);
    }
    warning_->post(Notice::Kind::Warning, shown.join('\n'));
    warning_->setToolTip(plainTip(warnings_.mid(mostWarnings, 30).join('\n')));
  });
}

void TrainPage::onStarted(const RunStart& start) {
  const auto& model = modelInfo(start.settings.text("model"));
  showsRun_ = true;
  runIsFromForm_ = request_.kind == RunRequest::Kind::Start;
  runData_ = request_.data;
  try {
    if (!runIsFromForm_) runData_ = readRunRecord(request_.folder).data;
  } catch (const Error& error) {
    showWarning(errorText(error));
  }
  runProfile_ = {start.trainRows, start.classes.size(), runData_.hasVectors(), start.skewed};
  runProfile_.target = start.samples.target;
  stepsPerEpoch_ = start.stepsPerEpoch;
  steering_ = Steering(start.atFirstStep);
  best_ = {};
  bar_->reset(start.atFirstStep);
  charts_->reset(model, start.samples.target, start.classes);
  watch_->setSamples(start.samples, start.classes);
  strip_->setToolTip(plainTip(tr("%1\n%2 training, %3 validation and %4 test rows; %5 words")
                                  .arg(pathText(request_.folder), countText(start.trainRows),
                                       countText(start.validRows), countText(start.testRows),
                                       countText(start.vocabulary))));
  settings_->setEnabled(true);
  settings_->showRun(start.settings);
}

void TrainPage::onChange(const ChangeEvent& change, bool live) {
  const auto effect = steering_.apply(change);
  bar_->showSteering(steering_);
  if (live) settings_->showRunChange(change.key, change.value);
  if (effect == Steering::Effect::Opens) {
    charts_->beginControl();
    bestOfControl_ = best_;
  } else if (effect == Steering::Effect::TakesBack) {
    strip_->showBest(best_ = bestOfControl_, settings_->shown());
    if (live) settings_->takeBack(steering_.ofRun());
  }
}

void TrainPage::onEvent(const Event& event, bool live) {
  charts_->add(event);
  if (const auto* valid = std::get_if<ValidationEvent>(&event)) {
    if (valid->best) strip_->showBest(best_ = *valid, settings_->shown());
  } else if (const auto* control = std::get_if<ControlEvent>(&event)) {
    if (control->best) bestOfControl_ = {control->step, control->epoch, control->values};
    bar_->showVerdict(*control);
  } else if (const auto* step = std::get_if<StepEvent>(&event)) {
    stepsDone_ = step->step;
    if (live) settings_->showBalanced(step->values);
  } else if (const auto* changed = std::get_if<ChangeEvent>(&event)) {
    onChange(*changed, live);
  } else if (const auto* diverged = std::get_if<DivergedEvent>(&event);
             diverged != nullptr && live) {
    paused_ = true;
    notice_->postError(qs(describe(*diverged)));
    notice_->addButton(tr("Resume"), [this] { setPaused(false); });
    refresh();
  }
}

void TrainPage::end(const QString& state, const RunResult& result) {
  paused_ = stopping_ = false;
  request_.reserved.reset();
  notice_->hide();
  strip_->setState(state, runDetail_);
  strip_->showEnd(result.model ? &result.summary : nullptr);
  settings_->setEnabled(true);
  runSettings_ = settings_->shown();
  bar_->showRun(runSettings_, false);
  settings_->showRun({});
  emit runEnded(result);
  if (nextFork_)
    QTimer::singleShot(0, this,
                       [this, request = *std::exchange(nextFork_, {})] { launch(request); });
}

void TrainPage::onFinished(const RunResult& result) {
  if (result.model) {
    watch_->setModel(result.model);
    emit modelChanged(result.model, false);
  }

  end(result.summary.state == RunState::Finished ? tr("Finished") : tr("Stopped"), result);
  if (result.model && modelInfo(result.model->settings().text("model")).yieldsEncoder) {
    offerPretrained();
    return;
  }
  if (!result.model) {
    notice_->post(Notice::Kind::Info, tr("The run ended before there was a model to keep."));
    return;
  }
  strip_->hide();
  result_->showResult(result);
  comparer_.start(
      [model = result.model, files = runData_.train](const Progress& progress) {
        return files.size() == 1 ? compareWithSuggestions(*model, files[0], progress)
                                 : std::nullopt;
      },
      [this](const std::optional<Message>& verdict) {
        if (verdict) result_->addRemark(qs(*verdict));
      });
  if (hasBlankLabels_ && runData_.train.size() == 1) {
    result_->addButton(tr("Label the file…"),
                       [this, model = result.model] { labelBlankRows(model); });
  }
  result_->addButton(tr("Try it"), [this] { emit classifyRequested(); });
  result_->addButton(tr("Inspect"), [this] { emit inspectRequested({request_.folder}); });
  result_->addButton(tr("Save model…"), [this] { emit saveRequested(); });
}

void TrainPage::labelBlankRows(const std::shared_ptr<const Predictor>& model) {
  ClassifyFileDialog dialog(model, this);
  dialog.setInput(qs(runData_.train.front()));
  dialog.exec();
}

void TrainPage::offerPretrained() {
  notice_->post(Notice::Kind::Success,
                tr("The language model is saved with its run. The accuracy chart shows a "
                   "linear probe on its states."));
  notice_->addButton(tr("Start the next run from it"), [this] {
    auto data = runData_;
    data.pretrained = modelFileOf(request_.folder);
    data.vectors.clear();
    auto given = settingsToPretrainFor(settings_->given());
    given.erase("model");
    settings_->setGiven(given);
    notice_->hide();
    emit dataAdopted(data);
  });
  notice_->addButton(tr("Save model…"), [this] { emit saveRequested(); });
}

void TrainPage::onFailed(const QString& reason, const QString& messageId) {
  end(tr("Failed"), {});
  notice_->postError(reason);
  if (messageId == messages::encoderCopyDamaged.id && request_.kind == RunRequest::Kind::Start) {
    notice_->addButton(tr("Download it again…"), [this] {
      if (DownloadDialog(request_.settings.text("encoder"), this).exec() == QDialog::Accepted)
        start();
    });
  }
  const QStringList aboutData{messages::runDataMissing.id, messages::runDataNotInFolder.id,
                              messages::runDataChanged.id};
  if (!aboutData.contains(messageId)) return;
  notice_->addButton(tr("Find the data…"), [this] {
    const auto folder = QFileDialog::getExistingDirectory(this, tr("Where is the data now?"));
    if (folder.isEmpty()) return;
    auto request = request_;
    request.dataFolder = toPath(folder);
    launch(request);
  });
}

void TrainPage::connectSession() {
  connect(&session_, &RunSession::started, this, &TrainPage::onStarted);
  connect(&session_, &RunSession::eventArrived, this, &TrainPage::onEvent);
  connect(&session_, &RunSession::warned, this, [this](const QString& text, const QString& id) {
    hasBlankLabels_ |= id == messages::rowsUnlabelled.id;
    showWarning(text);
  });
  connect(&session_, &RunSession::finished, this, &TrainPage::onFinished);
  connect(&session_, &RunSession::failed, this, &TrainPage::onFailed);
  connect(&session_, &RunSession::cancelled, this, [this] { end(tr("Cancelled"), {}); });
  connect(&session_, &RunSession::statusChanged, this, [this](const RunStatus& status) {
    status_ = status;
    strip_->showStatus(status, settings_->shown());
    showState();
  });
  connect(&session_, &RunSession::snapshotTaken, this,
          [this](const std::shared_ptr<const Predictor>& model) {
            watch_->setModel(model);
            emit modelChanged(model, true);
          });
}

}  // namespace attune::ui
