#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/io/progress.h"
#include "core/store/events.h"
#include "ui/charts/series.h"

namespace attune::ui {

// A run's log, in the form that charts take.
struct RunCurves {
  std::map<std::string, Series> series;     // by name: "valid.accuracy", "train.clean"
  std::map<std::string, Series> ofControl;  // since it began, by the same names
  std::vector<ChangeEvent> changes;
  std::optional<Message> damage;
  std::uint64_t end = 0;  // how much of the log they hold

  void add(const ChangeEvent& change);

  // Adds what was logged since, a piece at a time, so that a long log takes little memory.
  void read(const std::filesystem::path& run, const Progress& progress);
};

}  // namespace attune::ui
