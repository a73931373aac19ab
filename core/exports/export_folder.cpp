#include "core/exports/export_folder.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/exports/messages.h"
#include "core/io/checksum.h"
#include "core/output/output_file.h"
#include "core/store/run_files.h"

namespace attune {
namespace {

constexpr std::string_view kWritersFile = ".attune-export.json";

}  // namespace

std::string_view nameOf(ExportKind kind) {
  constexpr std::string_view kNames[] = {"split", "predictions", "topics", "sentences"};
  return kNames[static_cast<int>(kind)];
}

ExportFolder::ExportFolder(std::filesystem::path folder, const std::filesystem::path& run,
                           std::span<const ExportKind> kinds)
    : folder_(std::move(folder)), run_(checksumOfPath(run / runfiles::record)) {
  std::error_code ignored;
  if (exists(run / runfiles::model, ignored)) {
    run_ = checksumOfBytes(run_ + checksumOfPath(run / runfiles::model));
  }
  try {
    if (exists(folder_ / kWritersFile, ignored)) {
      nlohmann::json::parse(readSmallFile(folder_ / kWritersFile)).at("runs").get_to(writers_);
    }
  } catch (const nlohmann::json::exception&) {
    writers_.clear();  // then every file there counts as another run's
  }
  for (const auto kind : kExportKinds) {
    if (std::ranges::count(kinds, kind) > 0) {
      checkOutput(fileOf(kind));
    } else if (exists(fileOf(kind), ignored) && !isClaimed(fileOf(kind)) &&
               writers_[std::string(nameOf(kind))] != run_) {
      throw InputError(messages::exportWouldMix, fileOf(kind));
    }
  }
  makeFolders(folder_);
}

std::filesystem::path ExportFolder::fileOf(ExportKind kind) const {
  return folder_ / (std::string(nameOf(kind)) + ".csv");
}

void ExportFolder::noteWritten(ExportKind kind) {
  writers_[std::string(nameOf(kind))] = run_;
  writeFileAtomically(folder_ / kWritersFile,
                      nlohmann::json{{"format", 1}, {"runs", writers_}}.dump() + '\n');
}

}  // namespace attune
