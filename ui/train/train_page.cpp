#include "ui/train/train_page.h"

#include <algorithm>

#include "core/encoder/catalogue.h"
#include "core/store/run_folder.h"
#include "core/store/workspace.h"
#include "core/study/recipes.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/runs/fork_dialog.h"
#include "ui/train/download_dialog.h"

namespace attune::ui {
namespace {

const auto* const untilStoppedKey = "until_stopped";
}  // namespace

TrainPage::TrainPage(const OpenData& data) : data_(data) {
  emptyStart_ = empty_->addButton(tr("Start training"), [this] { start(); });
  emptyEncoder_ = empty_->addButton(tr("Use a pretrained encoder"), [this] {
    settings_->edit("encoder", std::string(kAutoEncoder));
  });
  empty_->addButton(tr("Choose data"), [this] { emit dataRequested(); });
  stack_->addWidget(makeCard(empty_));
  stack_->addWidget(makePanel(vbox({bar_, grow(charts_)}, 4)));
  auto* upright = makeSplitter("trainUpright", Qt::Vertical, {stack_, watch_}, {3, 2});
  auto* main = makePanel(vbox({buildToolbar(), strip_, result_, grow(upright)}, gap));
  auto* across = makeSplitter("trainAcross", Qt::Horizontal, {settings_, main}, {1, 2});
  across->setStretchFactor(1, 1);
  across->setSizes({lines(21), lines(40)});
  layOutPage(this, {across});
  dockNotices(this, {nextRun_, warning_, notice_});

  connect(settings_, &SettingsPanel::changed, this, &TrainPage::refresh);
  connect(settings_, &SettingsPanel::liveEdited, this, &TrainPage::change);
  connect(settings_, &SettingsPanel::refused, notice_, &Notice::postError);
  connect(watch_, &WatchPanel::pinned, this, &TrainPage::pin);
  connect(&data_, &OpenData::changed, this, [this] {
    if (data_.files()) settings_->setProfile(data_.profile());
    refresh();
  });
  connectSession();
  connectControlBar();
  refresh();
}

QLayout* TrainPage::buildToolbar() {
  start_->setIcon(icon("play", &Theme::onAccent));
  setTipWithShortcut(start_, tr("Start a new run"));
  setTipWithShortcut(pause_, tr("Pause or resume"));
  setTipWithShortcut(step_, tr("Train on one batch, then pause"));
  setTipWithShortcut(stop_, tr("End the run, keep its best model and score the test rows"));
  connect(start_, &QAction::triggered, this, &TrainPage::start);
  connect(pause_, &QAction::triggered, this, [this] { setPaused(!paused_); });
  connect(step_, &QAction::triggered, this, &TrainPage::step);
  connect(stop_, &QAction::triggered, this, &TrainPage::stop);

  speed_->setToolTip(tr("Slow the run down, to have time to watch and steer"));
  speed_->addItem(tr("Full speed"), 0);
  for (const int limit : {30, 10, 3}) speed_->addItem(tr("%1 steps a second").arg(limit), limit);
  speed_->addItem(tr("1 step a second"), 1);
  connect(speed_, &QComboBox::currentIndexChanged, this,
          [this] { session_.controls().limitSpeed(speed_->currentData().toDouble()); });
  untilStopped_->setText(qs(settingSpec(untilStoppedKey).title));
  untilStopped_->setToolTip(plainTip(qs(settingSpec(untilStoppedKey).help)));
  connect(untilStopped_, &Switch::clicked, this,
          [this](bool on) { settings_->edit(untilStoppedKey, on); });

  auto* bar = hbox({}, 6);
  for (auto* action : runActions()) {
    auto* button = makeButton(action, action == start_ ? "primary" : nullptr);
    button->setMinimumWidth(lines(6));  // Pause becomes Resume without moving its neighbours
    bar->addWidget(button);
  }
  addTo(bar, {spring(), untilStopped_, blank(gap), speed_});
  return bar;
}

void TrainPage::connectControlBar() {
  connect(bar_, &ControlBar::curveSwitched, charts_, &TrainingCharts::showAttacked);
  connect(bar_, &ControlBar::changeRequested, this, [this](const auto& key, const auto& value) {
    if (!isRunning()) return notice_->attempt([&] { forkWith({{key, value}}); });
    session_.controls().change(key, value);
    settings_->showRunChange(key, value);
  });
  connect(bar_, &ControlBar::studyRequested, this, [this] {
    notice_->attempt(
        [&] { emit studyComposed(trialOf(readRunEntry(request_.folder), steering_)); });
  });
  connect(charts_, &TrainingCharts::clicked, this, [this](double epoch) {
    const std::int64_t step = std::llround(epoch * static_cast<double>(stepsPerEpoch_));
    if (stepsDone_ > 0) bar_->offerFork(std::clamp<std::int64_t>(step, 0, stepsDone_ - 1));
  });
  connect(bar_, &ControlBar::forkRequested, this,
          [this](std::int64_t step) { notice_->attempt([&] { askToFork(step); }); });
}

void TrainPage::forkWith(const Settings& changes) {
  RunRequest request{
      .kind = RunRequest::Kind::Fork, .source = request_.folder, .settings = changes};
  request.reserveFolder(workspace_, dataName(runData_).toStdString() + "-fork");
  launch(request);
}

// The fork's control is the run as it was.
void TrainPage::askToFork(std::int64_t step) {
  const auto then = steeringOf(request_.folder, step).ofRun();
  auto* dialog = new ForkDialog(readRunEntry(request_.folder), then, this, step);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  if (isRunning()) dialog->setWindowTitle(tr("Stop this run, and fork it"));
  connect(dialog, &QDialog::accepted, this, [this, dialog, then] {
    notice_->attempt([&] {
      auto request = dialog->request(workspace_);
      request.settings.set("control", bar_->wantsControl(then) ? "keep" : "off");
      if (!isRunning()) return launch(request);
      nextFork_ = std::move(request);
      stop();
    });
  });
  dialog->open();
}

void TrainPage::interrupt() {
  nextFork_.reset();
  session_.interruptAndWait();
}

void TrainPage::pin(const QString& text) {
  if (!isRunning()) return;
  try {
    session_.controls().pin(text.toStdString());
  } catch (const InputError& error) {
    showWarning(errorText(error));
  }
}

void TrainPage::start() {
  if (!data_.files() || isRunning() || !settings_->commit()) return;
  notice_->attempt([&] {
    RunRequest request{.data = *data_.files(), .settings = settings_->given()};
    const auto encoder = obtainEncoder(request.settings.text("encoder"), this);
    if (!encoder || isRunning()) return;
    if (*encoder != request.settings.text("encoder")) {
      settings_->edit("encoder", *encoder);
      request.settings = settings_->given();
    }
    request.reserveFolder(workspace_, data_.name().toStdString());
    launch(request);
  });
}

void TrainPage::launch(const RunRequest& request) {
  if (isRunning()) {
    notice_->post(Notice::Kind::Warning, tr("A run is in progress. Stop it to start another."));
    return;
  }
  request_ = request;
  status_ = {};
  stepsDone_ = 0;

  paused_ = stopping_ = hasBlankLabels_ = false;
  warnings_.clear();
  notice_->hide();
  warning_->hide();
  strip_->reset();
  strip_->show();
  result_->hide();
  runDetail_ = qs(request.folder.filename());
  session_.start(request);
  session_.controls().limitSpeed(speed_->currentData().toDouble());
  for (const auto& text : watch_->pins()) pin(text);

  showsRun_ = false;
  watch_->setSamples({}, {});
  settings_->showRun(settings_->shown());
  // Until it has started, the form does not show what a resumed or forked run will use.
  settings_->setEnabled(request.kind == RunRequest::Kind::Start);
  emit runStarted();
}

void TrainPage::setPaused(bool paused) {
  paused_ = paused;
  if (paused) {
    session_.controls().pause();
  } else {
    settings_->commit();
    session_.controls().resume();
    notice_->hide();
  }
  refresh();
}

void TrainPage::step() {
  if (!isRunning()) start();
  if (!isRunning()) return;
  settings_->commit();
  paused_ = true;
  session_.controls().step();
  refresh();
}

void TrainPage::stop() {
  stopping_ = true;
  session_.controls().stop();
  refresh();
}

void TrainPage::change(const std::string& key, const SettingValue& value) {
  // Not yet started, a run has nothing to compare a change with.
  if (const auto& shown = settings_->shown();
      stepsDone_ > 0 && bar_->wantsControl(shown) != (shown.text("control") != "off") &&
      steering_.onTrial().empty()) {
    const SettingValue wanted = bar_->wantsControl(shown) ? "on" : "off";
    session_.controls().change("control", wanted);
    settings_->showRunChange("control", wanted);
  }
  notice_->attempt([&] { session_.controls().change(key, value); });
}

void TrainPage::refresh() {
  const auto& shown = settings_->shown();
  const auto& model = modelInfo(shown.text("model"));
  const bool steps = !model.losses.empty();
  const bool canStart = data_.files() && !isRunning();
  const bool steerable = isRunning() && !stopping_;
  start_->setEnabled(canStart);
  pause_->setEnabled(steerable && steps);
  pause_->setText(paused_ ? tr("&Resume") : tr("&Pause"));
  pause_->setIcon(icon(paused_ ? "play" : "pause"));
  step_->setEnabled(steps && (canStart || steerable));
  stop_->setEnabled(steerable);
  speed_->setEnabled(steps);
  untilStopped_->setEnabled(steps && settings_->isEnabled());
  untilStopped_->setChecked(shown.flag(untilStoppedKey));

  if (isRunning()) bar_->showRun(shown, true);
  stack_->setCurrentIndex(showsRun_ ? 1 : 0);
  for (auto* button : empty_->findChildren<QPushButton*>()) {
    button->setVisible(button == emptyStart_ ? canStart : !isRunning());
  }
  emptyEncoder_->setVisible(canStart && model.uses("encoder") && !usesEncoder(shown) &&
                            !data_.files()->hasVectors());
  if (canStart) {
    estimator_.start(
        [shown, given = settings_->typed(), profile = data_.profile()](const Progress&) {
          std::vector durations{estimateDuration(shown, profile)};
          for (auto other = given; const char* choice : {kAutoEncoder, kBestEncoder}) {
            other.set("encoder", choice);
            durations.push_back(estimateDuration(withDefaults(other, profile), profile));
          }
          return durations;
        },
        [this](const auto& durations) { showDurations(durations); });
  }
  if (isRunning()) {
    empty_->setText(tr("Getting ready"), tr("The curves appear with the first step."));
  } else if (data_.files()) {
    showReady();
  } else if (data_.isLoading()) {
    empty_->setText(tr("Reading the data"), tr("You can start as soon as it is read."));
  } else {
    empty_->setText(tr("No data yet"),
                    tr("Open a file of labelled texts, or drop one on this window."));
  }
  showState();
  showNextRun();
}

void TrainPage::showReady() {
  QStringList sentences{
      tr("%1 will learn %2 classes from %3. The defaults suit this data, and you can "
         "steer the run while it goes.")
          .arg(modelTitle(settings_->given()), QString::number(data_.profile().classes),
               data_.name())};
  if (!durationText_.isEmpty()) sentences << durationText_;
  if (!emptyEncoder_->isHidden())
    sentences << tr("A pretrained encoder is often five to ten points more accurate.");
  empty_->setText(tr("Ready to train"), sentences.join(' '));
}

// Of the next run, and of the same with either choice of an encoder.
void TrainPage::showDurations(std::span<const std::optional<RunDuration>> durations) {
  const auto& duration = durations.front();
  const auto roughly = [](double seconds) {
    if (seconds < 55) return tr("%1 s").arg(std::max(5, 5 * qRound(seconds / 5)));
    return seconds < 3600 ? tr("%1 min").arg(qRound(seconds / 60)) : durationText(seconds);
  };
  constexpr double worthSaying = 20;  // seconds
  QStringList times;
  for (const auto& one : durations.subspan(1))
    times << (one ? roughly(one->encoding + one->training) : QString());
  settings_->setTimesOfEncoders(times);
  durationText_.clear();
  if (duration) {
    const auto whole = roughly(duration->encoding + duration->training);
    durationText_ = duration->encoding < worthSaying
                        ? tr("It will take about %1.").arg(whole)
                        : tr("It will take about %1, or %2 once these texts have been encoded.")
                              .arg(whole, roughly(duration->training));
  }
  settings_->setDuration(
      duration ? tr("about %1").arg(roughly(duration->encoding + duration->training)) : QString());
  if (data_.files() && !isRunning()) showReady();
}

// A resumed or forked run brings its own data and settings, and other data can be opened in
// mid-run.
void TrainPage::showNextRun() {
  QString text;
  const bool pretrained =
      data_.files() && !data_.files()->pretrained.empty() && !isRunning() &&
      (!showsRun_ || (runIsFromForm_ && data_.files()->train == runData_.train));
  if (pretrained) {
    // After a run from it, that is no news.
    if (!showsRun_ || data_.files()->pretrained != runData_.pretrained) {
      text = tr("The next run starts from the language model %1.")
                 .arg(pathText(data_.files()->pretrained));
    }
  } else if (showsRun_ && data_.files() && !runData_.train.empty()) {
    const auto shown = dataName(runData_);
    const bool sameData = *data_.files() == runData_;
    if (isRunning() && !sameData) {
      text = tr("This run is on %1. The data now open, %2, is for the next one.")
                 .arg(shown, data_.name());
    } else if (!isRunning() && sameData && !runIsFromForm_) {
      text =
          tr("The charts show a resumed or forked run. Start would use the settings at the left.");
    } else if (!isRunning() && !sameData) {
      text = tr("The charts show a run on %1. Start would use the data now open, %2, and the "
                "settings at the left.")
                 .arg(shown, data_.name());
    }
  }
  if (text == std::exchange(nextRunText_, text)) return;  // once closed, it stays closed
  nextRun_->hide();
  if (text.isEmpty()) return;
  nextRun_->post(Notice::Kind::Info, text);
  if (pretrained) {
    nextRun_->addButton(tr("Leave it out"), [this] {
      auto data = *data_.files();
      data.pretrained.clear();
      emit dataAdopted(data);
    });
  } else if (!isRunning()) {
    nextRun_->addButton(tr("Use the run's data and settings"), [this] { adoptRun(); });
  }
}

void TrainPage::adoptRun() {
  Settings given{{"model", runSettings_.value("model")},
                 {"encoder", runSettings_.value("encoder")}};
  const auto defaults = withDefaults(given, runProfile_);
  for (const auto& [key, value] : runSettings_.given()) {
    if (key != "edition" && key != "control" && value != defaults.value(key)) given.set(key, value);
  }
  runIsFromForm_ = true;
  settings_->setGiven(given);
  if (data_.files() != runData_) emit dataAdopted(runData_);
}

void TrainPage::showState() {
  if (!isRunning()) {
    if (!showsRun_) strip_->setState(data_.files() ? tr("Ready") : tr("No data"), tr("No run yet"));
  } else if (status_.phase == Phase::Preparing) {
    strip_->setState(stopping_ ? tr("Stopping") : tr("Preparing"), qs(status_.activity));
  } else if (status_.phase == Phase::Finishing) {
    strip_->setState(tr("Finishing"), qs(status_.activity));
  } else if (status_.phase == Phase::Training && !stopping_ && status_.step < request_.atStep) {
    strip_->setState(tr("Replaying"),
                     tr("The branch begins at step %1").arg(countText(*request_.atStep)));
  } else {
    const bool resting = status_.phase == Phase::Paused;
    strip_->setState(stopping_ ? tr("Stopping")
                     : resting ? tr("Paused")
                               : tr("Training"),
                     runDetail_);
  }
}

}  // namespace attune::ui
