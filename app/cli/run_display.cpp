#include "app/cli/run_display.h"

#include <fmt/format.h>

#include <cmath>

#include "app/cli/console.h"
#include "app/cli/messages.h"
#include "core/models/catalog.h"
#include "core/store/steered.h"
#include "core/study/statistics.h"

namespace attune::cli {
namespace {

double valueOf(const std::map<std::string, double>& values, const std::string& key) {
  const auto found = values.find(key);
  return found != values.end() ? found->second : NAN;
}

void showRunStatus(ProgressBar& bar, const RunStatus& status) {
  if (status.phase != Phase::Training) return bar.show(status.activity, status.share);
  bar.show(
      Message(messages::barTraining, decimal(status.epoch, 1), std::llround(status.textsPerSecond)),
      status.share, status.secondsLeft);
}

// `accuracies` are those of the steps since the last validation.
void showEvent(const Event& event, std::vector<double>& accuracies) {
  if (const auto* step = std::get_if<StepEvent>(&event)) {
    // A batch of unlabelled texts has none.
    if (step->values.contains("accuracy")) accuracies.push_back(step->values.at("accuracy"));
  } else if (const auto* validation = std::get_if<ValidationEvent>(&event)) {
    const auto epoch = fmt::format("{:g}", std::round(validation->epoch * 100) / 100);
    if (validation->values.contains(kPerplexity)) {
      note(Message(messages::validatedPerplexity, epoch,
                   decimal(validation->values.at(kPerplexity), 1),
                   percent(valueOf(validation->values, "accuracy"))));
      return;
    }
    const auto& settled = validation->best ? messages::validatedBest : messages::validated;
    note(Message(validation->ramping ? messages::validatedRamping : settled, epoch,
                 accuracies.empty() ? "-" : percent(spreadOf(accuracies).mean),
                 percent(valueOf(validation->values, "accuracy")),
                 percent(valueOf(validation->values, "macro_f1"))));
    accuracies.clear();
  } else if (const auto* baseline = std::get_if<BaselineEvent>(&event)) {
    note(Message(messages::baselineFitted, baseline->variant, percent(baseline->accuracy),
                 percent(baseline->macroF1)));
  } else if (const auto* control = std::get_if<ControlEvent>(&event)) {
    note(describeVerdict(*control, control->changes));
  } else if (const auto* change = std::get_if<ChangeEvent>(&event)) {
    note(
        Message(messages::settingChanged, change->step, change->key, formatSetting(change->value)));
  }
}

}  // namespace

RunObserver runDisplay() {
  const auto started = [](const RunStart& start) {
    note(Message(messages::runStarted, modelAndEncoder(start.settings), start.trainRows,
                 start.validRows, start.testRows, start.classes.size()));
  };
  const auto bar = std::make_shared<ProgressBar>();
  const auto accuracies = std::make_shared<std::vector<double>>();
  return {.started = started,
          .status = [bar](const RunStatus& status) { showRunStatus(*bar, status); },
          .event = [accuracies](const Event& event) { showEvent(event, *accuracies); },
          .warning = warn,
          .note = note};
}

}  // namespace attune::cli
