#include "ui/runs/run_curves.h"

#include <utility>

#include "core/store/run_folder.h"

namespace attune::ui {

void RunCurves::add(const ChangeEvent& change) {
  const bool takesBack = change.value == SettingValue("take_back");
  if (change.key != "control" || takesBack) changes.push_back(change);
  if (change.key != "control" || change.value == SettingValue("on")) return;
  for (auto& [name, points] : std::exchange(ofControl, {})) {
    if (takesBack) series[name].exchangeWith(points);
  }
}

void RunCurves::read(const std::filesystem::path& run, const Progress& progress) {
  constexpr std::uint64_t piece = 1 << 20;
  const auto append = [this](const char* prefix, const auto& measured) {
    for (const auto& [key, value] : measured.values) {
      series[prefix + key].append(measured.epoch, value);
    }
  };
  for (;;) {
    progress.throwIfCancelled();
    const auto chunk = readEvents(run, end, end + piece);
    if (chunk.end <= end) return;
    end = chunk.end;
    if (!damage) damage = chunk.damage;
    for (const auto& event : chunk.events) {
      if (const auto* step = std::get_if<StepEvent>(&event)) {
        append("train.", *step);
      } else if (const auto* validation = std::get_if<ValidationEvent>(&event)) {
        append("valid.", *validation);
      } else if (const auto* control = std::get_if<ControlEvent>(&event)) {
        for (const auto& [key, value] : control->values)
          ofControl["valid." + key].append(control->epoch, value);
      } else if (const auto* change = std::get_if<ChangeEvent>(&event)) {
        add(*change);
      }
    }
  }
}

}  // namespace attune::ui
