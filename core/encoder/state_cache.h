#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <shared_mutex>
#include <span>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/io/file.h"
#include "core/io/message.h"

namespace attune {

// Attune's own folder under XDG_CACHE_HOME.
std::filesystem::path cacheFolder();

// The states of all encoders together.
std::filesystem::path stateCacheFolder();
std::uint64_t cachedStateBytes();
void clearCachedStates();

// One encoder's states of texts, kept on disk for later runs. Only their owner can read the files.
// Those that were used longest ago make room for new ones. Safe to share among threads and
// programs.
class StateCache {
 public:
  using Halves = std::vector<std::uint16_t>;
  struct Limits {
    std::uint64_t disk = 10'000'000'000;   // and never over half of the disk's free room
    std::uint64_t memory = 1'000'000'000;  // for what the disk does not take
  };

  StateCache(const std::string& identity, Limits limits);

  // Opens the files that hold any of these texts. They stay readable even if they are cleared.
  void lookFor(std::span<const std::uint64_t> keys);

  bool has(std::uint64_t key) const;
  // False unless the text is there, whole and of that size.
  bool read(std::uint64_t key, Halves& states) const;

  // Removes the file that holds the text, if any does, and forgets all its texts.
  void discardFileOf(std::uint64_t key);

  // Writes one file. False if there was no room in memory either.
  bool add(std::span<const std::uint64_t> keys, std::vector<Halves> states);

  // Why states could not be written, the first time that it is asked.
  std::optional<Message> takeProblem() { return std::exchange(problem_, {}); }

 private:
  struct Place {
    std::shared_ptr<const File> file;
    std::uint64_t offset;
    std::uint64_t checksum;
  };

  void open(const std::filesystem::path& file, std::span<const std::uint64_t> sortedKeys);
  void makeRoom(std::uint64_t bytes) const;
  void write(std::span<const std::uint64_t> keys, std::span<const Halves> states);

  std::filesystem::path folder_;
  Limits limits_;
  bool diskFailed_ = false;
  std::optional<Message> problem_;
  std::uint64_t heldBytes_ = 0;

  mutable std::shared_mutex mutex_;  // guards the rest; only one thread adds
  std::map<std::filesystem::path, std::shared_ptr<const File>> inUse_;
  std::unordered_map<std::uint64_t, Place> places_;
  std::unordered_map<std::uint64_t, Halves> held_;
};

}  // namespace attune
