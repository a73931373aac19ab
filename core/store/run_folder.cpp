#include "core/store/run_folder.h"

#include <algorithm>
#include <array>
#include <cerrno>

#include "core/io/atomic_file.h"
#include "core/io/system.h"
#include "core/store/messages.h"
#include "core/store/run_files.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

constexpr std::uint64_t blockBytes = 1U << 16U;
constexpr std::uint64_t maxMissingLogBytes = 1U << 30U;

constexpr std::array kWrittenBeforeRecord{runfiles::log, runfiles::pending, runfiles::checkpoint,
                                          runfiles::split, runfiles::linear};

bool isPresent(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

// The offset just past the last newline before `limit`.
std::uint64_t endOfWholeLines(const File& log, std::uint64_t limit) {
  while (limit > 0) {
    const auto start = limit - std::min(limit, blockBytes);
    const auto last = log.read(start, limit - start).rfind('\n');
    if (last != std::string::npos) return start + last + 1;
    limit = start;
  }
  return 0;
}

// Calls visit(line, offset of its start) for each whole line that is not blank, and returns the
// offset past the last.
template <typename Visit>
std::uint64_t forEachLine(const File& log, std::uint64_t from, std::uint64_t to, Visit visit) {
  std::string text;
  while (from + text.size() < to) {
    const auto next = from + text.size();
    const auto block = log.read(next, std::min(blockBytes, to - next));
    if (block.empty()) break;
    auto end = text.size();
    text += block;
    std::size_t start = 0;
    while ((end = text.find('\n', end)) != std::string::npos) {
      const auto line = std::string_view(text).substr(start, end - start);
      if (line.find_first_not_of(" \r") != std::string_view::npos) visit(line, from + start);
      start = ++end;
    }
    text.erase(0, start);
    from += start;
  }
  return from;
}

std::uint64_t lineNumberAt(const File& log, std::uint64_t offset) {
  return std::ranges::count(log.read(0, offset), '\n') + 1;
}

// A start that was killed before it wrote its record leaves only such files.
bool isLeftover(const fs::path& file) {
  const auto name = file.filename().string();
  if (std::ranges::count(kWrittenBeforeRecord, name) > 0) {
    return isPresent(file.parent_path() / runfiles::lock);
  }
  return name == runfiles::lock || name == runfiles::notes || isPartialFile(file);
}

void checkIsEmpty(const fs::path& run) {
  if (isRunFolder(run)) throw InputError(messages::runExists, run);
  std::error_code problem;
  if (!fs::is_directory(run, problem)) throw InputError(messages::runFolderNotEmpty, run);
  for (const auto& entry : fs::directory_iterator(run, problem)) {
    if (!isLeftover(entry.path())) throw InputError(messages::runFolderNotEmpty, run);
  }
  if (problem) throwCannotCreate(run, problem.value());
}

File lockRun(const fs::path& run) {
  auto lock = File::toWrite(run / runfiles::lock, run);
  const int problem = lock.lock(false);
  if (problem == EAGAIN) throw InputError(messages::runInUse, run);
  if (problem != 0) {
    throw InputError(messages::runCannotLock, run, std::generic_category().message(problem));
  }
  return lock;
}

// Returns the lock of a folder that is ready for a run's files.
File claimFolder(const fs::path& run) {
  RunWriter::checkCanCreate(run);
  makeFolders(run);
  restrictPermissions(run);
  auto lock = lockRun(run);
  checkIsEmpty(run);  // another program may have been quicker
  for (const auto name : kWrittenBeforeRecord) ::unlink((run / name).c_str());
  syncFolder(run / "..");
  return lock;
}

}  // namespace

std::optional<fs::path> sharedEncodersOf(const fs::path& run) {
  std::error_code ignored;
  const auto runs = fs::weakly_canonical(fs::absolute(run) / "..", ignored) / "";
  const auto study = runs.parent_path().parent_path();
  if (runs != study / "runs" / "" || !fs::exists(study / runfiles::studyCopy, ignored)) return {};
  return study / runfiles::encoders;
}

fs::path modelFileOf(const fs::path& run) {
  return run / runfiles::model;
}

fs::path checkpointFileOf(const fs::path& run) {
  return run / runfiles::checkpoint;
}

bool isRunFolder(const fs::path& folder) {
  return isPresent(folder / runfiles::record);
}

RunRecord readRunRecord(const fs::path& run) {
  if (!isRunFolder(run)) throw InputError(messages::notARun, run);
  return runfiles::readRecord(run / runfiles::record);
}

RunSummary readRunSummary(const fs::path& run) {
  if (isPresent(run / runfiles::summary)) return runfiles::readSummary(run / runfiles::summary);
  if (!isRunFolder(run)) throw InputError(messages::notARun, run);
  return {};
}

bool isRunInUse(const fs::path& run) {
  try {
    return isPresent(run / runfiles::lock) &&
           File::toRead(run / runfiles::lock).isLockedByAnother();
  } catch (const InputError&) {
    return false;
  }
}

// When a resume has rewound the log past `from`, the chunk is empty and its end is 0.
LogChunk readEvents(const fs::path& run, std::uint64_t from, std::uint64_t to) {
  const auto file = run / runfiles::log;
  if (!isPresent(file)) {
    if (!isRunFolder(run)) throw InputError(messages::notARun, run);
    return {};
  }
  const auto log = File::toRead(file);
  if (from > 0 && log.read(from - 1, 1) != "\n") return {};
  LogChunk chunk;
  std::vector<std::uint64_t> damaged;  // offsets
  bool endsDamaged = false;
  chunk.end = forEachLine(log, from, to, [&](std::string_view line, std::uint64_t offset) {
    auto event = runfiles::parseEvent(line);
    endsDamaged = !event;
    if (event) {
      chunk.events.push_back(std::move(*event));
    } else {
      damaged.push_back(offset);
    }
  });
  if (endsDamaged) {  // a writer may yet replace it
    chunk.end = damaged.back();
    damaged.pop_back();
  }
  if (!damaged.empty()) {
    chunk.damage =
        Message(messages::runLogDamaged, file, lineNumberAt(log, damaged.front()), damaged.size());
  }
  return chunk;
}

std::vector<Event> readEventsButSteps(const fs::path& run) {
  std::vector<Event> events;
  if (!isPresent(run / runfiles::log)) return events;
  const auto log = File::toRead(run / runfiles::log);
  forEachLine(log, 0, UINT64_MAX, [&](std::string_view line, std::uint64_t) {
    if (line.starts_with(R"({"type":"step")")) return;
    if (auto event = runfiles::parseEvent(line)) events.push_back(std::move(*event));
  });
  return events;
}

struct RunWriter::Files {
  fs::path run;
  File lock;
  File log;
  std::uint64_t logEnd = 0;

  Files(fs::path folder, File heldLock)
      : run(std::move(folder)), lock(std::move(heldLock)), log(File::toWrite(run / runfiles::log)) {
    cutLog(endOfWholeLines(log, log.size()));
    removeStalePartialFiles(run);
  }

  void cutLog(std::uint64_t length) {
    if (length != log.size()) log.truncate(length);
    logEnd = length;
  }

  // A change is synced as it is logged, so a line that a power cut damaged was never one.
  std::vector<ChangeEvent> changesSince(std::uint64_t offset) const {
    std::vector<ChangeEvent> changes;
    forEachLine(log, offset, logEnd, [&](std::string_view line, std::uint64_t) {
      const auto event = runfiles::parseEvent(line);
      if (const auto* change = event ? std::get_if<ChangeEvent>(&*event) : nullptr) {
        changes.push_back(*change);
      }
    });
    return changes;
  }

  // The pending changes that the log does not hold yet. They return to it in order, perhaps with
  // new ones between them.
  std::vector<ChangeEvent> stillPending() const {
    if (!isPresent(run / runfiles::pending)) return {};
    const auto pending = runfiles::readPending(run / runfiles::pending);
    auto next = pending.changes.begin();
    for (const auto& logged : changesSince(pending.since)) {
      if (next != pending.changes.end() && logged.step >= next->step && logged.key == next->key &&
          formatSetting(logged.value) == formatSetting(next->value)) {
        ++next;
      }
    }
    return {next, pending.changes.end()};
  }

  void writePending(const runfiles::Pending& pending) const {
    if (!pending.changes.empty()) {
      writeFileAtomically(run / runfiles::pending, runfiles::toText(pending));
    } else if (::unlink((run / runfiles::pending).c_str()) == 0) {
      syncFolder(run);
    }
  }

  // Something cut the log to less than the checkpoint counts on. Blanks at the end of the last
  // whole line make up for it, so that the checkpoint's offset stays true.
  void padLog(std::uint64_t length) {
    if (length - logEnd > maxMissingLogBytes) {
      throw InputError(messages::runFileDamaged, run / runfiles::log);
    }
    const auto start = logEnd > 0 ? logEnd - 1 : 0;
    log.seek(start);
    log.write(std::string(length - start - 1, ' ') + '\n');
    logEnd = length;
  }
};

RunWriter::RunWriter(std::unique_ptr<Files> files) : files_(std::move(files)) {}
RunWriter::RunWriter(RunWriter&&) noexcept = default;
RunWriter& RunWriter::operator=(RunWriter&&) noexcept = default;
RunWriter::~RunWriter() = default;

void RunWriter::checkCanCreate(const fs::path& run) {
  if (run.empty()) throwCannotCreate(run, ENOENT);
  auto nearest = fs::absolute(run);
  while (!isPresent(nearest) && nearest.has_relative_path()) nearest = nearest.parent_path();
  if (isPresent(run)) checkIsEmpty(run);
  // Permission bits do not tell for root, or on special file systems, so a folder is really made.
  if (const int problem = tryMakingFolderIn(nearest)) throwCannotCreate(run, problem);
}

RunWriter RunWriter::create(const fs::path& run, const RunRecord& record,
                            const std::function<void()>& writeFiles) {
  auto lock = claimFolder(run);
  if (writeFiles) writeFiles();
  writeFileAtomically(run / runfiles::record, runfiles::toText(record));
  RunWriter writer(std::make_unique<Files>(run, std::move(lock)));
  writer.writeSummary({});
  return writer;
}

// The record comes last, since it is what makes the folder a run.
RunWriter createRun(const fs::path& run, const RunRecord& record, const std::vector<Event>& history,
                    const std::vector<ChangeEvent>& scheduled,
                    const std::function<void(std::uint64_t logLength)>& writeCheckpoint) {
  {
    const auto lock = claimFolder(run);
    std::string log;
    for (const auto& event : history) log += runfiles::toText(event);
    writeFileAtomically(run / runfiles::log, log);
    writeFileAtomically(run / runfiles::pending,
                        runfiles::toText(runfiles::Pending{log.size(), scheduled}));
    writeCheckpoint(log.size());
    writeFileAtomically(run / runfiles::record, runfiles::toText(record));
  }
  auto writer = RunWriter::open(run);
  writer.writeSummary({});
  return writer;
}

RunWriter RunWriter::open(const fs::path& run) {
  readRunRecord(run);  // a newer format is refused before anything is touched
  return RunWriter(std::make_unique<Files>(run, lockRun(run)));
}

const fs::path& RunWriter::path() const {
  return files_->run;
}

void RunWriter::writeRecord(const RunRecord& record) {
  writeFileAtomically(path() / runfiles::record, runfiles::toText(record));
}

void RunWriter::writeSummary(const RunSummary& summary) {
  writeFileAtomically(path() / runfiles::summary, runfiles::toText(summary));
}

void RunWriter::append(const Event& event) {
  const auto line = runfiles::toText(event);
  files_->log.seek(files_->logEnd);  // over the piece that a full disk may have left
  files_->log.write(line);
  files_->logEnd += line.size();
  if (std::holds_alternative<ChangeEvent>(event)) files_->log.sync();
}

std::uint64_t RunWriter::syncLog() {
  files_->log.sync();
  return files_->logEnd;
}

// The changes are saved before the log is cut. A death between the two steps leaves them in both
// places, where stillPending sees them as already logged.
std::vector<ChangeEvent> RunWriter::rewindLog(std::uint64_t length) {
  auto changes = files_->changesSince(length);
  std::ranges::move(files_->stillPending(), std::back_inserter(changes));
  files_->writePending({.since = length, .changes = changes});
  files_->cutLog(endOfWholeLines(files_->log, std::min(length, files_->logEnd)));
  if (files_->logEnd < length) files_->padLog(length);
  files_->log.sync();
  return changes;
}

}  // namespace attune
