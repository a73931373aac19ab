#include "core/store/run_record.h"

#include <fmt/chrono.h>

#include <ctime>

#include "core/data/readers/file_names.h"
#include "core/io/checksum.h"
#include "core/store/messages.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

// Links in the folders are resolved, since ".." follows them. The last name stays: its extension
// may say what kind of file it is.
fs::path absolutePath(const fs::path& path) {
  const auto whole = fs::absolute(path);
  std::error_code problem;
  const auto resolved = fs::is_directory(whole, problem)
                            ? fs::canonical(whole, problem)
                            : fs::canonical(whole.parent_path(), problem) / whole.filename();
  return problem ? whole : resolved;
}

// Where /a/b/c.tsv may be now: folder/c.tsv, folder/b/c.tsv, folder/a/b/c.tsv, or where it was.
std::vector<fs::path> placesToLook(const fs::path& path, const fs::path& folder) {
  std::vector<fs::path> places;
  if (!folder.empty()) {
    fs::path tail;
    for (auto head = path; head.has_filename(); head = head.parent_path()) {
      tail = tail.empty() ? head.filename() : head.filename() / tail;
      places.push_back(folder / tail);
    }
  }
  places.push_back(path);
  std::error_code ignored;
  std::erase_if(places, [&](const fs::path& place) { return !fs::exists(place, ignored); });
  return places;
}

fs::path findUnchanged(const fs::path& path, const std::string& checksum, const fs::path& movedTo,
                       const Progress& progress) {
  const auto places = placesToLook(path, movedTo);
  for (const auto& place : places) {
    if (checksumOfPath(place, progress) == checksum) return place;
  }
  // The data may itself be the folder, or a file that was renamed.
  std::error_code ignored;
  if (fs::exists(movedTo, ignored) && checksumOfPath(movedTo, progress) == checksum) return movedTo;
  if (!places.empty()) throw InputError(messages::runDataChanged, places.front());
  if (movedTo.empty()) throw InputError(messages::runDataMissing, path);
  throw InputError(messages::runDataNotInFolder, path, movedTo);
}

}  // namespace

InputClaim claimOn(DataSpec data) {
  std::vector<fs::path> files;
  for (const auto* path : data.paths()) {
    files.push_back(*path);
    if (const auto labels = labelFileBeside(*path)) files.push_back(*labels);
  }
  return InputClaim(files);
}

RunRecord makeRunRecord(const DataSpec& data, const Settings& settings, const Progress& progress) {
  RunRecord record{.data = data, .settings = settings};
  record.created = fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::time(nullptr)));
  const auto paths = record.data.paths();
  for (std::size_t i = 0; i < paths.size(); ++i) {
    auto checksum = checksumOfPath(
        *paths[i], partOf(progress, 1.0 * i / paths.size(), (i + 1.0) / paths.size()));
    *paths[i] = absolutePath(*paths[i]);
    record.checksums[paths[i]->string()] = std::move(checksum);
    if (const auto labels = labelFileBeside(*paths[i]))
      record.checksums[*labels] = checksumOfPath(*labels);
  }
  return record;
}

void verifyData(RunRecord& record, const fs::path& movedTo, const Progress& progress) {
  auto data = record.data;
  std::map<std::string, std::string> checksums;
  const auto paths = data.paths();
  for (std::size_t i = 0; i < paths.size(); ++i) {
    auto& path = *paths[i];
    const auto known = record.checksums.find(path.string());
    if (known == record.checksums.end()) throw InputError(messages::runDataChanged, path);
    const auto place =
        findUnchanged(path, known->second, movedTo,
                      partOf(progress, 1.0 * i / paths.size(), (i + 1.0) / paths.size()));
    if (const auto labels = labelFileBeside(absolutePath(place))) {
      const auto before = record.checksums.find(path.parent_path() / labels->filename());
      if (before != record.checksums.end()) {
        if (checksumOfPath(*labels) != before->second)
          throw InputError(messages::runDataChanged, *labels);
        checksums[*labels] = before->second;
      }
    }
    if (place != path) path = absolutePath(place);
    checksums[path.string()] = known->second;
  }
  record.data = std::move(data);
  record.checksums = std::move(checksums);
}

}  // namespace attune
