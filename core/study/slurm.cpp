#include "core/study/slurm.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <ranges>
#include <set>
#include <sstream>

#include "core/io/atomic_file.h"
#include "core/io/checksum.h"
#include "core/store/workspace.h"
#include "core/study/messages.h"
#include "core/study/process.h"

// Each array has a name of its own, and slurm/NAME.cells lists its cells by index. The list is
// written before the array is submitted, so that squeue and the folder always tell what is queued.
// slurm/NAME.cluster names the cluster that took it, if that is not the local one.
namespace attune {
namespace fs = std::filesystem;
namespace {

// Slurm checks time limits twice a minute, so the warning comes 20 to 50 s before the end.
constexpr int warningSeconds = 20;

std::string askSlurm(const std::vector<std::string>& command, std::string_view shownAs = {}) {
  auto [end, output, errors] = runToEnd(command);
  if (end.status != 0 || end.signal != 0) {
    errors.erase(errors.find_last_not_of('\n') + 1);
    throw Error(messages::slurmRefused, shownAs.empty() ? command.front() : shownAs, errors);
  }
  return output;
}

std::vector<std::string> linesOf(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

// The most tasks in one array; 0 on a cluster that has arrays turned off.
std::size_t arrayLimit() {
  const auto config = askSlurm({"scontrol", "show", "config"});
  const auto numberAfter = [&](const char* name, std::size_t fallback) -> std::size_t {
    const auto equals = config.find('=', config.find(name));
    return equals == std::string::npos ? fallback : std::strtoul(&config[equals + 1], nullptr, 10);
  };
  return std::min(numberAfter("\nMaxArraySize", 1001), numberAfter("max_array_tasks", SIZE_MAX));
}

// squeue takes further filters from the environment, with which it would hide our jobs.
std::vector<std::string> askQueue(const std::string& cluster) {
  std::vector<std::string> command{"env", "-u", "SLURM_CLUSTERS"};
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view variable = *entry;
    if (!variable.starts_with("SQUEUE_")) continue;
    command.insert(command.end(), {"-u", std::string(variable.substr(0, variable.find('=')))});
  }
  command.insert(command.end(),
                 {"squeue", "--me", "--all", "--noheader", "--array", "--format=%F %K %j"});
  if (!cluster.empty()) command.push_back("--clusters=" + cluster);
  return linesOf(askSlurm(command, "squeue"));
}

struct InQueue {
  std::set<std::string> cells;
  std::set<std::string> jobs;
};

InQueue findInQueue(const fs::path& folder) {
  std::map<std::string, std::vector<std::string>> arrays;
  std::set<std::string> clusters;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder / "slurm", ignored)) {
    if (entry.path().extension() != ".cells") continue;
    const auto cluster = fs::path(entry.path()).replace_extension(".cluster");
    clusters.insert(fs::exists(cluster) ? readSmallFile(cluster) : "");
    arrays[entry.path().stem()] = linesOf(readSmallFile(entry.path(), 64U << 20U));
  }
  InQueue found;
  std::vector<std::string> lines;
  for (const auto& cluster : clusters)
    std::ranges::move(askQueue(cluster), std::back_inserter(lines));
  for (const auto& line : lines) {
    std::string job;
    std::string index;  // N/A for a job that is no array
    std::string name;
    std::istringstream(line) >> job >> index >> name;
    const auto array = arrays.find(name);
    const auto place = std::strtoul(index.c_str(), nullptr, 10);
    if (array == arrays.end() || place >= array->second.size()) continue;
    found.cells.insert(array->second[place]);
    found.jobs.insert(job);
  }
  return found;
}

std::string newArrayName(const fs::path& folder) {
  const auto study = checksumOfBytes(folder.string()).substr(0, 8);
  for (int number = 1;; ++number) {
    auto name = fmt::format("attune-{}-{}", study, number);
    if (!fs::exists(folder / "slurm" / (name + ".cells"))) return name;
  }
}

// Signals for the batch step reach the program only because of the exec.
std::string scriptFor(const fs::path& folder, const std::string& name,
                      const SlurmOptions& options) {
  return fmt::format(R"sh(#!/bin/sh
set -eu
umask "$(printf %o $(($(umask) | {:#o})))"
study={}
cell=$(sed -n "$((${{SLURM_ARRAY_TASK_ID:-0}} + 1))p" "$study/slurm/{}.cells")
exec {} study-task "$study" "$cell" --threads {} --requeue >>"$study/logs/$cell.log" 2>&1
)sh",
                     0777U & ~permissionsAllowedAt(folder / "logs"), shellQuoted(folder.string()),
                     name, shellQuoted(options.program.string()), options.cores);
}

// For Slurm's own remarks. It reads % in this path as a pattern, and cannot take a backslash.
std::string outputPattern(const fs::path& folder) {
  std::string pattern;
  for (const char letter : folder.string()) {
    if (letter == '\\') return "/dev/null";
    pattern.append(letter == '%' ? 2 : 1, letter);
  }
  return pattern + "/slurm/%j.log";
}

// sbatch prints JOB or JOB;CLUSTER, but a site's wrapper may print lines of its own around that.
std::pair<std::string, std::string> jobAndCluster(const std::string& answer) {
  const auto lines = linesOf(answer);
  for (const auto& line : lines | std::views::reverse) {
    const auto end = line.find_first_not_of("0123456789");
    if (line.empty() || end == 0) continue;
    if (end == std::string::npos) return {line, ""};
    if (line[end] == ';' && line.find(' ') == std::string::npos)
      return {line.substr(0, end), line.substr(end + 1)};
  }
  throw Error(messages::slurmGaveNoJob, answer);
}

// As in AssocMaxSubmitJobLimit and QOSMaxSubmitJobPerUserLimit. Some versions give only the second
// text, which other limits share.
bool namesJobLimit(const Error& refusal) {
  return std::string_view(refusal.what()).find("SubmitJob") != std::string_view::npos;
}
bool mayBeJobLimit(const Error& refusal) {
  return namesJobLimit(refusal) ||
         std::string_view(refusal.what()).find("job submit limit") != std::string_view::npos;
}

std::string submitArray(const fs::path& folder, std::span<const std::string> cells, bool asArray,
                        const std::set<std::string>& after, const SlurmOptions& options) {
  const auto name = newArrayName(folder);
  const auto script = folder / "slurm" / (name + ".sh");
  writeFileAtomically(folder / "slurm" / (name + ".cells"),
                      fmt::format("{}\n", fmt::join(cells, "\n")));
  writeFileAtomically(script, scriptFor(folder, name, options));

  std::vector<std::string> command{"sbatch",
                                   "--parsable",
                                   "--requeue",
                                   "--ntasks=1",
                                   "--open-mode=append",
                                   "--output=" + outputPattern(folder),
                                   fmt::format("--cpus-per-task={}", options.cores),
                                   fmt::format("--signal=B:USR1@{}", warningSeconds)};
  if (!options.partition.empty()) command.push_back("--partition=" + options.partition);
  if (!options.time.empty()) command.push_back("--time=" + options.time);
  if (options.throttle > 0 && !after.empty()) {  // a throttle holds within one array only
    command.push_back(fmt::format("--dependency=afterany:{}", fmt::join(after, ":")));
  }
  command.insert(command.end(), options.arguments.begin(), options.arguments.end());
  command.push_back("--job-name=" + name);
  if (asArray) {
    command.push_back(fmt::format("--array=0-{}", cells.size() - 1));
    if (options.throttle > 0) command.back() += fmt::format("%{}", options.throttle);
  }
  command.push_back(script);
  try {
    const auto [job, cluster] = jobAndCluster(askSlurm(command));
    if (!cluster.empty()) writeFileAtomically(folder / "slurm" / (name + ".cluster"), cluster);
    return job;
  } catch (const Error& refusal) {
    // After any other failure, such as a timeout, the array may be in the queue all the same.
    if (mayBeJobLimit(refusal)) {
      fs::remove(script);
      fs::remove(folder / "slurm" / (name + ".cells"));
    }
    throw;
  }
}

}  // namespace

Submission submitToSlurm(const StudyFolder& folder, const SlurmOptions& options,
                         const std::vector<std::string>* only) {
  // The queue comes before the folders: a task that ends in between is then seen as done.
  auto [queued, earlierJobs] = findInQueue(folder.path());
  Submission submission;
  std::vector<std::string> missing;
  for (const auto& cell : folder.cells()) {
    if (only != nullptr && std::ranges::count(*only, cell.name) == 0) continue;
    const auto state = readCellStatus(folder.path(), cell.name).state;
    if (state == CellState::Done || state == CellState::Diverged) continue;
    if (state == CellState::Running || queued.contains(cell.name)) {
      ++submission.queued;
    } else {
      missing.push_back(cell.name);
    }
  }
  if (missing.empty()) return submission;

  const auto limit = arrayLimit();
  makeFolders(folder.path() / "slurm");
  // Each task counts against MaxSubmitJobs, and an array past it is refused whole. No command tells
  // every site's limit, so the array is halved until it fits.
  std::span<const std::string> left = missing;
  for (auto most = std::max<std::size_t>(limit, 1); most > 0 && !left.empty();) {
    const auto cells = left.first(std::min(most, left.size()));
    for (const auto& cell : cells) writeCellProblem(folder.path(), cell, "");
    try {
      submission.jobs.push_back(submitArray(folder.path(), cells, limit > 0, earlierJobs, options));
    } catch (const Error& refusal) {
      const bool noneEverFit = cells.size() == 1 && submission.submitted == 0 && queued.empty();
      if (noneEverFit ? !namesJobLimit(refusal) : !mayBeJobLimit(refusal)) throw;
      most = cells.size() / 2;
      continue;
    }
    submission.submitted += cells.size();
    earlierJobs = {submission.jobs.back()};
    left = left.subspan(cells.size());
  }
  submission.remaining.assign(left.begin(), left.end());
  return submission;
}

std::size_t tasksInSlurm(const fs::path& folder) {
  return findInQueue(folder).cells.size();
}

void requeueThisTask() {
  // In an array, one task has the array's own id, and that id alone would requeue them all.
  const char* array = std::getenv("SLURM_ARRAY_JOB_ID");
  const char* index = std::getenv("SLURM_ARRAY_TASK_ID");
  if (array != nullptr && index != nullptr) {
    askSlurm({"scontrol", "requeue", fmt::format("{}_{}", array, index)});
  } else if (const char* job = std::getenv("SLURM_JOB_ID")) {
    askSlurm({"scontrol", "requeue", job});
  }
}

}  // namespace attune
