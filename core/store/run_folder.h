#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <vector>

#include "core/store/events.h"
#include "core/store/run_record.h"

namespace attune {

// Reading needs no lock, and works while another program writes.
std::filesystem::path modelFileOf(const std::filesystem::path& run);
std::filesystem::path checkpointFileOf(const std::filesystem::path& run);
// For a run of a study, the folder with the one copy of each encoder. It may not exist yet.
std::optional<std::filesystem::path> sharedEncodersOf(const std::filesystem::path& run);
RunRecord readRunRecord(const std::filesystem::path& run);
RunSummary readRunSummary(const std::filesystem::path& run);
bool isRunInUse(const std::filesystem::path& run);

struct LogChunk {
  std::vector<Event> events;
  std::uint64_t end = 0;          // the byte offset to go on from
  std::optional<Message> damage;  // names the lines that were left out, if any were
};

// The whole lines between two byte offsets of events.jsonl. A cut-off last line is left out in
// silence, and any other damaged line with a word.
LogChunk readEvents(const std::filesystem::path& run, std::uint64_t from = 0,
                    std::uint64_t to = UINT64_MAX);

// Many times quicker than readEvents.
std::vector<Event> readEventsButSteps(const std::filesystem::path& run);

// The right to write one run, held by a lock until this is destroyed or the program dies.
class RunWriter {
 public:
  // Throws what create would, before any slow work: the folder is not empty, or not writable.
  static void checkCanCreate(const std::filesystem::path& run);
  // `writeFiles` adds files before the record is written, which makes the folder a run.
  static RunWriter create(const std::filesystem::path& run, const RunRecord& record,
                          const std::function<void()>& writeFiles = {});
  static RunWriter open(const std::filesystem::path& run);

  RunWriter(RunWriter&&) noexcept;
  RunWriter& operator=(RunWriter&&) noexcept;
  ~RunWriter();

  const std::filesystem::path& path() const;
  void writeRecord(const RunRecord& record);
  void writeSummary(const RunSummary& summary);

  // Other programs see the event at once. A ChangeEvent is also synced to the disk.
  void append(const Event& event);

  // Syncs the log, and returns its length for a checkpoint to hold.
  std::uint64_t syncLog();

  // Goes back to a checkpoint's log length (0 when there is no checkpoint). Returns the changes
  // that were logged after it, in order, for the caller to apply and append again at their steps.
  // Until it has, they stay on disk: however often the program dies, a rewind returns each once.
  std::vector<ChangeEvent> rewindLog(std::uint64_t length);

 private:
  struct Files;
  explicit RunWriter(std::unique_ptr<Files> files);
  std::unique_ptr<Files> files_;
};

// RunWriter::create for a replay or a fork, as one step: however early the program dies, the folder
// is either no run yet, or a run that has its history, its scheduled changes and its checkpoint.
RunWriter createRun(const std::filesystem::path& run, const RunRecord& record,
                    const std::vector<Event>& history, const std::vector<ChangeEvent>& scheduled,
                    const std::function<void(std::uint64_t logLength)>& writeCheckpoint);

}  // namespace attune
