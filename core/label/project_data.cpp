#include "core/label/project_data.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "core/io/atomic_file.h"
#include "core/io/checksum.h"
#include "core/io/error.h"
#include "core/label/messages.h"
#include "core/label/project.h"

namespace attune {
namespace {

constexpr std::size_t kFewestChecksToTestOn = 20;

std::string rowsAsJsonLines(const LabelBook& book,
                            const std::map<Fingerprint, const LabelBook::Entry*>& entries) {
  const auto classes = book.classNames();
  std::string lines;
  for (const auto& [key, entry] : entries) {
    const auto names = namesOf(*entry->status.labels, classes);
    lines += nlohmann::ordered_json{{"text", entry->text}, {"label", names}}.dump() + '\n';
  }
  return lines;
}

void takeProject(std::filesystem::path& project, DataSpec& data,
                 const std::function<void(const Message&)>& warn) {
  const LabelProject opened(project, LabelLog::Access::Read);
  if (warn) std::ranges::for_each(opened.warnings(), warn);
  std::map<Fingerprint, const LabelBook::Entry*> teaching;
  std::map<Fingerprint, const LabelBook::Entry*> checks;
  std::set<LabelSet> kinds;
  for (const auto& [key, entry] : opened.book().entries()) {
    if (entry.status.labels) (entry.status.check ? checks : teaching)[key] = &entry;
    if (entry.status.teaches()) kinds.insert(*entry.status.labels);
  }
  if (kinds.size() < 2) throw InputError(messages::projectHasFewLabels, project);
  const std::map<std::string, std::string> files{
      {"train.jsonl", rowsAsJsonLines(opened.book(), teaching)},
      {"test.jsonl", rowsAsJsonLines(opened.book(), checks)}};
  const auto folder =
      project / "snapshots" /
      fmt::format("{}-{}-{:.8}", canonical(project).filename().string(), teaching.size(),
                  checksumOfBytes(files.at("train.jsonl") + '\0' + files.at("test.jsonl")));
  makeFolders(folder);
  for (const auto& [name, lines] : files) {
    if (!exists(folder / name) && !lines.empty()) writeFileAtomically(folder / name, lines);
  }
  project = folder / "train.jsonl";
  if (data.test.empty() && checks.size() >= kFewestChecksToTestOn)
    data.test = folder / "test.jsonl";
  if (opened.header().several) data.options.target = kMultiple;
}

}  // namespace

DataSpec withProjectsAsFiles(DataSpec data, const std::function<void(const Message&)>& warn) {
  for (auto& path : data.train) {
    if (isProjectFolder(path)) takeProject(path, data, warn);
  }
  return data;
}

}  // namespace attune
