#include "core/run/run.h"
#include "core/store/run_folder.h"
#include "core/store/workspace.h"

namespace attune {

void RunRequest::reserveFolder(const std::filesystem::path& workspace, std::string_view hint) {
  reserved = std::make_shared<NewRunFolder>(workspace, hint);
  folder = reserved->path();
}

RunRequest twinOf(const std::filesystem::path& run) {
  const auto record = readRunRecord(run);
  RunRequest twin{.data = record.data, .settings = record.settings};
  twin.settings.set("epsilon", 0.0);
  for (const auto& event : readEventsButSteps(run)) {
    const auto* change = std::get_if<ChangeEvent>(&event);
    if (change != nullptr && change->key != "epsilon") twin.schedule.push_back(*change);
  }
  return twin;
}

}  // namespace attune
