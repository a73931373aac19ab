// What the Train page does with the news of its run: warnings, events and the result.
#include "ui/train/train_page.h"

#include <QFileDialog>

#include "core/data/messages.h"
#include "core/encoder/messages.h"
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

QString resultText(const RunResult& result) {
  if (!result.test) {
    if (!result.valid) return TrainPage::tr("The run ended before there was a model to keep.");
    return TrainPage::tr("The saved model has a validation accuracy of %1. There are no test rows.")
        .arg(shareWithInterval(result.valid->accuracy,
                               result.summary.scores.at("valid").independentRows()));
  }
  QStringList sentences{TrainPage::tr("Test accuracy %1 and macro-F1 %2, on %3 rows.")
                            .arg(percentText(result.test->accuracy),
                                 percentText(result.test->macroF1), countText(result.test->rows)),
                        certaintyText(*result.test)};
  if (result.network && result.baseline) {
    const auto measure = result.test->usualMeasure();
    sentences << (result.test->target.isMultiLabel()
                      ? TrainPage::tr(
                            "The network alone has a macro-F1 of %1, and the linear baseline %2.")
                      : TrainPage::tr("The network alone has %1, and the linear baseline %2."))
                     .arg(percentText(result.network->value(measure)),
                          percentText(result.baseline->value(measure)));
  }
  for (const auto& line : describeKeptEpoch(result.summary)) sentences << qs(line);
  return sentences.join(' ');
}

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
  charts_->reset(model, start.samples.target, start.classes);
  watch_->setSamples(start.samples, start.classes);
  strip_->setToolTip(plainTip(tr("%1\n%2 training, %3 validation and %4 test rows; %5 words")
                                  .arg(pathText(request_.folder), countText(start.trainRows),
                                       countText(start.validRows), countText(start.testRows),
                                       countText(start.vocabulary))));
  settings_->setEnabled(true);
  settings_->showRun(start.settings);
}

void TrainPage::onEvent(const Event& event, bool live) {
  charts_->add(event);
  if (const auto* valid = std::get_if<ValidationEvent>(&event); valid != nullptr && valid->best) {
    strip_->showBest(*valid, settings_->shown());
  }
  if (!live) return;
  if (const auto* step = std::get_if<StepEvent>(&event)) {
    settings_->showBalanced(step->values);
  } else if (const auto* changed = std::get_if<ChangeEvent>(&event)) {
    settings_->showRunChange(changed->key, changed->value);
    attack_->noteChange(*changed);
  } else if (const auto* diverged = std::get_if<DivergedEvent>(&event)) {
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
  attack_->showRun(runSettings_, false);
  settings_->showRun({});
  emit runEnded(result);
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
  const auto kind = !result.test                 ? Notice::Kind::Info
                    : isConvincing(*result.test) ? Notice::Kind::Success
                                                 : Notice::Kind::Warning;
  notice_->post(kind, resultText(result));
  if (!result.model) return;
  if (hasBlankLabels_ && runData_.train.size() == 1) {
    notice_->addButton(tr("Label the file…"),
                       [this, model = result.model] { labelBlankRows(model); });
  }
  notice_->addButton(tr("Try it"), [this] { emit classifyRequested(); });
  notice_->addButton(tr("Inspect"), [this] { emit inspectRequested({request_.folder}); });
  notice_->addButton(tr("Save model…"), [this] { emit saveRequested(); });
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
