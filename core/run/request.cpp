#include <algorithm>
#include <cmath>
#include <utility>

#include "core/run/run.h"
#include "core/store/run_folder.h"
#include "core/store/workspace.h"
#include "core/train/train_state.h"

namespace attune {

void RunRequest::reserveFolder(const std::filesystem::path& workspace, std::string_view hint) {
  reserved = std::make_shared<NewRunFolder>(workspace, hint);
  folder = reserved->path();
}

RunRequest twinOf(const std::filesystem::path& run, double attack) {
  const auto record = readRunRecord(run);
  RunRequest twin{.data = record.data, .settings = record.settings};
  twin.settings.set("epsilon", 0.0);
  TrainState sibling{.settings = record.settings};
  double current = record.settings.real("attack_epsilon");
  const auto attackFrom = [&](std::int64_t step, double epsilon) {
    if (epsilon == std::exchange(current, epsilon)) return;
    twin.schedule.push_back({step, sibling.epochAt(step), "attack_epsilon", epsilon});
  };
  for (const auto& event : readEventsButSteps(run)) {
    if (const auto* change = std::get_if<ChangeEvent>(&event)) {
      sibling.apply(*change);
      if (change->key != "epsilon" && change->key != "attack_epsilon")
        twin.schedule.push_back(*change);
    } else if (const auto* validation = std::get_if<ValidationEvent>(&event);
               validation != nullptr && validation->step > 0) {
      sibling.step = validation->step;
      sibling.stepsPerEpoch =
          std::llround(static_cast<double>(validation->step) / validation->epoch);
      attackFrom(sibling.step - 1, sibling.attack());  // a change acts from the next step
    }
  }
  attackFrom(sibling.step, attack);
  std::ranges::stable_sort(twin.schedule, {}, &ChangeEvent::step);
  return twin;
}

}  // namespace attune
