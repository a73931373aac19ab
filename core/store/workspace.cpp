#include "core/store/workspace.h"

#include <fmt/chrono.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <ctime>
#include <unordered_map>

#include "core/io/atomic_file.h"
#include "core/store/run_files.h"
#include "core/store/run_folder.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

fs::path fromEnvironment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool isAsciiLetterOrDigit(char letter) {
  return static_cast<unsigned char>(letter) < 0x80 && std::isalnum(letter) != 0;
}

fs::path withFreeName(const fs::path& wanted) {
  std::error_code ignored;
  auto path = wanted;
  for (int number = 2; fs::exists(path, ignored); ++number) {
    path = fmt::format("{}-{}", wanted.string(), number);
  }
  return path;
}

std::vector<fs::path> runFoldersIn(const fs::path& workspace) {
  std::vector<fs::path> folders;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(workspace, ignored)) {
    if (isRunFolder(entry.path())) folders.push_back(entry.path());
  }
  return folders;
}

std::uint64_t stampOf(const fs::path& run, bool inUse) {
  std::uint64_t stamp = inUse ? 1 : 2;
  for (const auto name : {runfiles::record, runfiles::summary, runfiles::label}) {
    struct stat status{};
    if (::stat((run / name).c_str(), &status) != 0) continue;
    for (const auto part : {static_cast<long>(status.st_ino), status.st_size, status.st_ctim.tv_sec,
                            status.st_ctim.tv_nsec}) {
      stamp = (stamp ^ static_cast<std::uint64_t>(part)) * 0x9E3779B97F4A7C15U;
    }
  }
  return stamp;
}

void sortNewestFirst(std::vector<RunEntry>& entries) {
  std::ranges::sort(entries, std::greater{},
                    [](const RunEntry& run) { return std::tie(run.record.created, run.folder); });
}

}  // namespace

fs::path defaultWorkspace() {
  if (const auto chosen = fromEnvironment("ATTUNE_WORKSPACE"); !chosen.empty()) {
    return fs::absolute(chosen);
  }
  auto data = fromEnvironment("XDG_DATA_HOME");
  if (!data.is_absolute()) data = fs::absolute(fromEnvironment("HOME") / ".local/share");
  return data / "attune/runs";
}

std::string folderNameOf(std::string_view hint) {
  constexpr std::size_t longest = 60;
  std::string part;
  for (const char letter : hint) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool midCharacter = (byte & 0xC0U) == 0x80U;
    if (part.size() >= (midCharacter ? longest + 3 : longest)) break;
    if (byte >= 0x80 || isAsciiLetterOrDigit(letter)) {
      part += letter;
    } else if (!part.empty() && part.back() != '-') {
      part += '-';
    }
  }
  if (part.ends_with('-')) part.pop_back();
  return part;
}

NewRunFolder::NewRunFolder(const fs::path& workspace, std::string_view hint) {
  const auto now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  auto name = fmt::format("{:%Y%m%d-%H%M%S}", local);
  if (const auto part = folderNameOf(hint); !part.empty()) name += '-' + part;
  std::error_code problem;
  fs::create_directories(workspace, problem);
  do {  // of several programs that want one name, only one makes the folder
    path_ = withFreeName(workspace / name);
  } while (!fs::create_directory(path_, problem) && !problem);
  if (problem) throwCannotCreate(path_, problem.value());
}

NewRunFolder::~NewRunFolder() {
  ::rmdir(path_.c_str());
}

std::vector<fs::path> crashedRuns(const fs::path& workspace) {
  std::vector<RunEntry> crashed;
  for (const auto& folder : runFoldersIn(workspace)) {
    try {
      if (readRunSummary(folder).state != RunState::Running) continue;
    } catch (const Error&) {
      continue;  // listRuns shows it as damaged
    }
    if (auto entry = readRunEntry(folder); entry.crashed()) crashed.push_back(std::move(entry));
  }
  sortNewestFirst(crashed);
  std::vector<fs::path> folders(crashed.size());
  std::ranges::transform(crashed, folders.begin(), &RunEntry::folder);
  return folders;
}

RunLabel readRunLabel(const fs::path& run) {
  std::error_code ignored;
  const auto file = run / runfiles::label;
  return fs::exists(file, ignored) ? runfiles::readLabel(file) : RunLabel{};
}

void writeRunLabel(const fs::path& run, const RunLabel& label) {
  const InputClaim asPrivateAsTheRun({run / runfiles::record});
  writeFileAtomically(run / runfiles::label, runfiles::toText(label));
}

RunEntry readRunEntry(const fs::path& run) {
  // The lock comes before the summary: a run that ends in between must not look crashed.
  RunEntry entry{.folder = run, .inUse = isRunInUse(run)};
  entry.stamp = stampOf(run, entry.inUse);
  try {
    entry.record = readRunRecord(run);
    entry.summary = readRunSummary(run);
    entry.label = readRunLabel(run);
  } catch (const Error& error) {
    entry.problem = error.message();
  }
  if (entry.crashed() && isRunInUse(run)) {  // nor one that was resumed in between
    entry.inUse = true;
    entry.stamp = 0;
  }
  return entry;
}

std::vector<RunEntry> listRuns(const fs::path& workspace, std::span<const RunEntry> earlier,
                               const Progress& progress) {
  std::unordered_map<std::string_view, const RunEntry*> known;
  for (const auto& entry : earlier) known[entry.folder.native()] = &entry;
  const auto folders = runFoldersIn(workspace);
  std::vector<RunEntry> entries;
  entries.reserve(folders.size());
  for (const auto& folder : folders) {
    progress.update(static_cast<double>(entries.size()) / static_cast<double>(folders.size()));
    const auto found = known.find(folder.native());
    const bool unchanged =
        found != known.end() && found->second->stamp == stampOf(folder, isRunInUse(folder));
    entries.push_back(unchanged ? *found->second : readRunEntry(folder));
  }
  sortNewestFirst(entries);
  return entries;
}

std::vector<std::string> differingSettings(std::span<const Settings> all) {
  std::vector<std::string> keys;
  for (const auto& spec : settingsTable()) {
    const auto differs = [&](const Settings& one) {
      return one.value(spec.key) != all.front().value(spec.key);
    };
    if (std::ranges::any_of(all, differs)) keys.push_back(spec.key);
  }
  return keys;
}

std::string shellQuoted(std::string_view text) {
  const auto plain = [](char letter) {
    return isAsciiLetterOrDigit(letter) ||
           std::string_view("_-./:,+@").find(letter) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, plain)) return std::string(text);
  std::string quoted = "'";
  for (const char letter : text) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + '\'';
}

std::string commandToRepeat(const fs::path& run) {
  auto folder = fs::absolute(run).lexically_normal();
  if (!folder.has_filename()) folder = folder.parent_path();
  return fmt::format("attune-cli replay {} --out {}", shellQuoted(folder.string()),
                     shellQuoted(withFreeName(folder.string() + "-replay").string()));
}

}  // namespace attune
