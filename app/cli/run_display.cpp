#include "app/cli/run_display.h"

#include <fmt/format.h>

#include <cmath>

#include "app/cli/messages.h"
#include "core/models/catalog.h"

namespace attune::cli {
namespace {

double valueOf(const std::map<std::string, double>& values, const std::string& key) {
  const auto found = values.find(key);
  return found != values.end() ? found->second : NAN;
}

}  // namespace

RunObserver RunDisplay::observer() {
  const auto started = [](const RunStart& start) {
    note(Message(messages::runStarted, modelAndEncoder(start.settings), start.trainRows,
                 start.validRows, start.testRows, start.classes.size()));
  };
  return {.started = started,
          .status = [this](const RunStatus& status) { onStatus(status); },
          .event = [this](const Event& event) { onEvent(event); },
          .warning = warn,
          .note = note};
}

void RunDisplay::onStatus(const RunStatus& status) {
  if (status.phase != Phase::Training) {
    bar_.show(status.activity, status.share);
    return;
  }
  bar_.show(Message(messages::barTraining, fmt::format("{:.1f}", status.epoch),
                    std::llround(status.textsPerSecond)),
            status.share, status.secondsLeft);
}

void RunDisplay::onEvent(const Event& event) {
  if (const auto* step = std::get_if<StepEvent>(&event)) {
    if (!step->values.contains("accuracy")) return;  // a batch of unlabelled texts
    accuracySum_ += step->values.at("accuracy");
    ++steps_;
  } else if (const auto* validation = std::get_if<ValidationEvent>(&event)) {
    const auto epoch = fmt::format("{:g}", std::round(validation->epoch * 100) / 100);
    if (validation->values.contains(kPerplexity)) {
      note(Message(messages::validatedPerplexity, epoch,
                   fmt::format("{:.1f}", validation->values.at(kPerplexity)),
                   percent(valueOf(validation->values, "accuracy"))));
      return;
    }
    const auto& settled = validation->best ? messages::validatedBest : messages::validated;
    note(Message(validation->ramping ? messages::validatedRamping : settled, epoch,
                 steps_ > 0 ? percent(accuracySum_ / steps_) : "-",
                 percent(valueOf(validation->values, "accuracy")),
                 percent(valueOf(validation->values, "macro_f1"))));
    accuracySum_ = 0;
    steps_ = 0;
  } else if (const auto* baseline = std::get_if<BaselineEvent>(&event)) {
    note(Message(messages::baselineFitted, baseline->variant, percent(baseline->accuracy),
                 percent(baseline->macroF1)));
  } else if (const auto* change = std::get_if<ChangeEvent>(&event)) {
    note(
        Message(messages::settingChanged, change->step, change->key, formatSetting(change->value)));
  }
}

}  // namespace attune::cli
