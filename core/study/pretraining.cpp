#include "core/study/pretraining.h"

#include <cerrno>
#include <thread>

#include "core/io/checksum.h"
#include "core/io/file.h"
#include "core/settings/upgrade.h"
#include "core/store/run_folder.h"
#include "core/store/toml_file.h"
#include "core/store/workspace.h"
#include "core/train/pretrained.h"

namespace attune {

std::filesystem::path pretrainFor(const std::filesystem::path& studyFolder, const Study& study,
                                  const Cell& cell, int threads, Controls& controls,
                                  const RunObserver& observer) {
  auto settings = settingsToPretrainFor(cell.settings);
  settings.overlay(study.variants[cell.variant].pretrain.value());
  const auto& data = study.data[cell.data];
  settings.set("edition", cell.settings.value("edition"));
  auto naming = namingSettings(settings, false);
  if (settings.has("threads")) naming.set("threads", settings.value("threads"));
  const auto hash = checksumOfBytes(identityOf(data) + tomlfile::lines(naming));
  const auto run =
      studyFolder / "pretraining" / (folderNameOf(data.name) + '-' + hash.substr(0, 12));
  if (!settings.has("threads")) settings.set("threads", std::int64_t{threads});

  makeFolders(run.parent_path());
  auto turn = File::toWrite(run.string() + ".turn");
  while (turn.lock(false) == EAGAIN) {  // another task is pretraining
    if (controls.ending().stop_requested()) throw Cancelled();
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  RunRequest request{.folder = run, .data = filesOf(study, cell.data), .settings = settings};
  if (isRunFolder(run)) {
    if (readRunSummary(run).state == RunState::Finished) return modelFileOf(run);
    request = {.kind = RunRequest::Kind::Resume, .folder = run};
  }
  if (executeRun(request, controls, observer).summary.state != RunState::Finished) {
    throw Cancelled();
  }
  return modelFileOf(run);
}

std::int64_t pretrainingSteps(const std::filesystem::path& studyFolder) {
  std::int64_t steps = 0;
  for (const auto& run : listRuns(studyFolder / "pretraining")) steps += run.summary.steps;
  return steps;
}

}  // namespace attune
