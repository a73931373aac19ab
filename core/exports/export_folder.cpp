
#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/exports/messages.h"
#include "core/exports/run_export.h"
#include "core/io/checksum.h"
#include "core/output/output_file.h"
#include "core/store/run_files.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

// A hidden file in the folder says which run wrote each kind, by a checksum of its settings and its
// model.
using Writers = std::map<std::string, std::string>;

std::string checksumOfRun(const fs::path& run) {
  const auto record = checksumOfPath(run / runfiles::record);
  std::error_code ignored;
  return exists(run / runfiles::model, ignored)
             ? checksumOfBytes(record + checksumOfPath(run / runfiles::model))
             : record;
}

Writers readWriters(const fs::path& file) {
  std::error_code ignored;
  try {
    return exists(file, ignored)
               ? nlohmann::json::parse(readSmallFile(file)).at("runs").get<Writers>()
               : Writers();
  } catch (const nlohmann::json::exception&) {
    return {};  // then every file there counts as another run's
  }
}

}  // namespace

void exportToFolder(const fs::path& folder, const fs::path& run, std::span<const ExportKind> kinds,
                    const std::function<void(ExportKind, const fs::path& file)>& write) {
  const auto writersFile = folder / ".attune-export.json";
  const auto writer = checksumOfRun(run);
  auto writers = readWriters(writersFile);
  for (int kind = 0; const auto name : kExportNames) {
    const auto file = folder / (std::string(name) + ".csv");
    if (std::ranges::count(kinds, static_cast<ExportKind>(kind++)) > 0) {
      checkOutput(file);
    } else if (std::error_code ignored;
               exists(file, ignored) && !isClaimed(file) && writers[std::string(name)] != writer) {
      throw InputError(messages::exportWouldMix, file);
    }
  }
  makeFolders(folder);
  for (const auto kind : kinds) {
    const std::string name(kExportNames.at(static_cast<std::size_t>(kind)));
    write(kind, folder / (name + ".csv"));
    writers[name] = writer;
    writeFileAtomically(writersFile,
                        nlohmann::json{{"format", 1}, {"runs", writers}}.dump() + '\n');
  }
}

}  // namespace attune
