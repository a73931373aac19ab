#include "core/store/run_record.h"

#include <fmt/chrono.h>

#include <ctime>
#include <ranges>

#include "core/io/checksum.h"
#include "core/store/messages.h"
#include "core/store/run_files.h"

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

Progress partOf(const Progress& whole, std::size_t part, std::size_t parts) {
  return {.report = [&whole, part, parts](double share) { whole.update((part + share) / parts); },
          .stop = whole.stop};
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

std::vector<fs::path*> runfiles::pathsOf(DataSpec& data) {
  std::vector<fs::path*> paths{&data.valid,   &data.test,       &data.unlabelled,
                               &data.vectors, &data.dictionary, &data.pretrained};
  for (auto& path : data.train | std::views::reverse) paths.insert(paths.begin(), &path);
  std::erase_if(paths, [](const fs::path* path) { return path->empty(); });
  return paths;
}

RunRecord makeRunRecord(const DataSpec& data, const Settings& settings, const Progress& progress) {
  RunRecord record{.data = data, .settings = settings};
  record.created = fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::time(nullptr)));
  const auto paths = runfiles::pathsOf(record.data);
  for (std::size_t i = 0; i < paths.size(); ++i) {
    auto checksum = checksumOfPath(*paths[i], partOf(progress, i, paths.size()));
    *paths[i] = absolutePath(*paths[i]);
    record.checksums[paths[i]->string()] = std::move(checksum);
  }
  return record;
}

void verifyData(RunRecord& record, const fs::path& movedTo, const Progress& progress) {
  auto data = record.data;
  std::map<std::string, std::string> checksums;
  const auto paths = runfiles::pathsOf(data);
  for (std::size_t i = 0; i < paths.size(); ++i) {
    auto& path = *paths[i];
    const auto known = record.checksums.find(path.string());
    if (known == record.checksums.end()) throw InputError(messages::runDataChanged, path);
    const auto place =
        findUnchanged(path, known->second, movedTo, partOf(progress, i, paths.size()));
    if (place != path) path = absolutePath(place);
    checksums[path.string()] = known->second;
  }
  record.data = std::move(data);
  record.checksums = std::move(checksums);
}

}  // namespace attune
