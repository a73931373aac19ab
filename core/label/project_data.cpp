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

// In an order that no sorting of the files changes.
std::string rowsAsJsonLines(const Labelling& labelling, std::vector<std::size_t> chosen) {
  const auto& rows = *labelling.rows;
  std::ranges::sort(chosen, {}, [&](std::size_t row) {
    return std::tie(rows.keys[rows.rows[row].text], labelling.labelsOf(row), rows.textOf(row));
  });
  std::string lines;
  for (const auto row : chosen) {
    const auto names = namesOf(*labelling.labelsOf(row), labelling.classes);
    lines += nlohmann::ordered_json{{"text", rows.textOf(row)}, {"label", names}}.dump() + '\n';
  }
  return lines;
}

// The checks are not among them, so that those stay unseen.
std::string unlabelledAsJsonLines(const Labelling& labelling) {
  std::map<Fingerprint, std::string> texts;
  for (std::size_t text = 0; const auto& status : labelling.statuses) {
    if (status.open > 0 && !status.labels && !status.check)
      texts[labelling.rows->keys[text]] = labelling.rows->texts[text];
    ++text;
  }
  std::string lines;
  for (const auto& [key, text] : texts) lines += nlohmann::json{{"text", text}}.dump() + '\n';
  return lines;
}

void takeProject(std::filesystem::path& project, DataSpec& data,
                 const std::function<void(const Message&)>& warn) {
  const LabelProject opened(project, LabelLog::Access::Read);
  if (warn) std::ranges::for_each(opened.warnings(), warn);
  const auto& labelling = opened.labelling();
  std::vector<std::size_t> teaching;
  std::vector<std::size_t> checks;
  std::set<LabelSet> kinds;
  for (std::size_t row = 0; row < labelling.verdicts.size(); ++row) {
    const auto& status = labelling.statuses[opened.rows().rows[row].text];
    // The copies that one key labelled are one example.
    if (!labelling.labelsOf(row) ||
        (row != status.row && (status.check || labelling.verdicts[row]->ofCopy)))
      continue;
    (status.check ? checks : teaching).push_back(row);
    if (!status.check) kinds.insert(*labelling.labelsOf(row));
  }
  if (kinds.size() < 2) throw InputError(messages::projectHasFewLabels, project);
  const std::map<std::string, std::string> files{
      {"train.jsonl", rowsAsJsonLines(labelling, teaching)},
      {"test.jsonl", rowsAsJsonLines(labelling, checks)}};
  const auto folder =
      project / "snapshots" /
      fmt::format("{}-{}-{:.8}", canonical(project).filename().string(), teaching.size(),
                  checksumOfBytes(files.at("train.jsonl") + '\0' + files.at("test.jsonl")));
  makeFolders(folder);
  for (const auto& [name, lines] : files) {
    if (!exists(folder / name) && !lines.empty()) writeFileAtomically(folder / name, lines);
  }
  if (const auto lines = unlabelledAsJsonLines(labelling);
      data.unlabelled.empty() && !lines.empty()) {
    data.unlabelled = folder / fmt::format("unlabelled-{:.8}.jsonl", checksumOfBytes(lines));
    if (!exists(data.unlabelled)) writeFileAtomically(data.unlabelled, lines);
  }
  project = folder / "train.jsonl";
  if (data.test.empty() && checks.size() >= kFewestChecksToTestOn)
    data.test = folder / "test.jsonl";
  if (opened.header().target.isMultiLabel()) data.options.target = kMultiple;
}

}  // namespace

DataSpec withProjectsAsFiles(DataSpec data, const std::function<void(const Message&)>& warn) {
  for (auto& path : data.train) {
    if (isProjectFolder(path)) takeProject(path, data, warn);
  }
  return data;
}

}  // namespace attune
