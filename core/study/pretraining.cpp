#include "core/study/pretraining.h"

#include "core/io/atomic_file.h"
#include "core/io/checksum.h"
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
  const auto hash = checksumOfBytes(identityOf(data) + tomlfile::lines(settings));
  const auto run =
      studyFolder / "pretraining" / (folderNameOf(data.name) + '-' + hash.substr(0, 12));
  if (!settings.has("threads")) settings.set("threads", std::int64_t{threads});

  std::filesystem::create_directories(run.parent_path());
  const AtomicFile turn(run.string() + ".turn");  // never committed: it serves as a lock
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

}  // namespace attune
