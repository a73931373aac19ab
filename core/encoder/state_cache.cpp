#include "core/encoder/state_cache.h"

#include <algorithm>
#include <cstdlib>
#include <mutex>

#include "core/encoder/messages.h"
#include "core/io/atomic_file.h"
#include "core/io/checksum.h"
#include "core/io/error.h"
#include "core/io/system.h"

// A file is a FileStart, an IndexEntry for each text, and then their states end to end.
namespace attune {
namespace fs = std::filesystem;
namespace {

constexpr std::uint64_t kStatesVersion = 1;

struct FileStart {
  std::uint64_t version = kStatesVersion;
  std::uint64_t texts = 0;
};

struct IndexEntry {
  std::uint64_t key;
  std::uint64_t bytes;
  std::uint64_t checksum;
};

template <typename Value>
std::string_view bytesIn(std::span<const Value> values) {
  return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

struct CachedFile {
  fs::file_time_type used;
  fs::path path;
  std::uint64_t bytes;
};

// Other programs may add and remove files meanwhile.
std::vector<CachedFile> cachedFilesIn(const fs::path& folder) {
  std::vector<CachedFile> files;
  std::error_code problem;
  for (fs::recursive_directory_iterator entry(folder, problem), end; !problem && entry != end;
       entry.increment(problem)) {
    std::error_code notAFile;
    const auto bytes = entry->file_size(notAFile);
    if (!notAFile) files.push_back({entry->last_write_time(notAFile), entry->path(), bytes});
  }
  return files;
}

}  // namespace

fs::path cacheFolder() {
  return userCacheFolder() / "attune";
}

fs::path stateCacheFolder() {
  return cacheFolder() / "states";
}

std::uint64_t cachedStateBytes() {
  std::uint64_t bytes = 0;
  for (const auto& file : cachedFilesIn(stateCacheFolder())) bytes += file.bytes;
  return bytes;
}

void clearCachedStates() {
  fs::remove_all(stateCacheFolder());
}

StateCache::StateCache(const std::string& identity, Limits limits)
    : folder_(stateCacheFolder() / identity), limits_(limits) {}

void StateCache::open(const fs::path& file, std::span<const std::uint64_t> sortedKeys) {
  const std::unique_lock lock(mutex_);
  const auto known = inUse_.find(file);
  const auto input =
      known != inUse_.end() ? known->second : std::make_shared<const File>(File::toRead(file));
  FileStart start;
  input->read(0, std::as_writable_bytes(std::span(&start, 1)));
  if (start.version != kStatesVersion || start.texts > input->size() / sizeof(IndexEntry)) return;
  std::vector<IndexEntry> index(start.texts);
  auto offset = sizeof start + input->read(sizeof start, std::as_writable_bytes(std::span(index)));
  for (const auto& [key, bytes, checksum] : index) {
    if (bytes > input->size() - offset) break;
    if (std::ranges::binary_search(sortedKeys, key)) places_[key] = {input, offset, checksum};
    offset += bytes;
  }
  if (input.use_count() == 1) return;
  inUse_[file] = input;
  std::error_code ignored;
  fs::last_write_time(file, fs::file_time_type::clock::now(), ignored);
}

void StateCache::lookFor(std::span<const std::uint64_t> keys) {
  std::vector<std::uint64_t> wanted;
  std::ranges::copy_if(keys, std::back_inserter(wanted), [&](auto key) { return !has(key); });
  if (wanted.empty()) return;
  std::ranges::sort(wanted);
  auto files = cachedFilesIn(folder_);
  std::ranges::sort(files, {}, &CachedFile::used);
  for (const auto& file : files) {
    try {
      if (!isPartialFile(file.path)) open(file.path, wanted);
    } catch (const InputError&) {
      continue;  // it was cleared just now
    }
  }
}

bool StateCache::has(std::uint64_t key) const {
  const std::shared_lock lock(mutex_);
  return places_.contains(key) || held_.contains(key);
}

bool StateCache::read(std::uint64_t key, Halves& states) const {
  const std::shared_lock lock(mutex_);
  if (const auto held = held_.find(key); held != held_.end()) {
    if (held->second.size() != states.size()) return false;
    states = held->second;
    return true;
  }
  const auto found = places_.find(key);
  if (found == places_.end()) return false;
  const auto& [file, offset, checksum] = found->second;
  file->read(offset, std::as_writable_bytes(std::span(states)));
  return hashOfBytes(bytesIn<std::uint16_t>(states), key) == checksum;
}

void StateCache::discardFileOf(std::uint64_t key) {
  const std::unique_lock lock(mutex_);
  const auto found = places_.find(key);
  if (found == places_.end()) return;
  const auto file = found->second.file;
  std::erase_if(places_, [&](const auto& place) { return place.second.file == file; });
  std::error_code ignored;
  for (const auto& [path, open] : inUse_) {
    if (open == file) fs::remove(path, ignored);
  }
  std::erase_if(inUse_, [&](const auto& used) { return used.second == file; });
}

void StateCache::makeRoom(std::uint64_t bytes) const {
  auto files = cachedFilesIn(stateCacheFolder());
  std::ranges::sort(files, {}, &CachedFile::used);
  std::uint64_t taken = 0;
  for (const auto& file : files) taken += file.bytes;
  std::error_code ignored;
  const auto limit = std::min(limits_.disk, fs::space(folder_, ignored).available / 2 + taken / 2);
  const std::shared_lock lock(mutex_);
  for (const auto& file : files) {
    if (taken + bytes <= limit) break;
    if (!inUse_.contains(file.path) && fs::remove(file.path, ignored)) taken -= file.bytes;
  }
  if (taken + bytes > limit)
    throw Error(messages::stateCacheFull, stateCacheFolder(), limit / 1'000'000);
}

void StateCache::write(std::span<const std::uint64_t> keys, std::span<const Halves> states) {
  std::vector<IndexEntry> index;
  std::uint64_t bytes = sizeof(FileStart);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const auto text = bytesIn<std::uint16_t>(states[i]);
    index.push_back({keys[i], text.size(), hashOfBytes(text, keys[i])});
    bytes += sizeof(IndexEntry) + text.size();
  }
  makeFolders(folder_);
  std::error_code problem;
  fs::permissions(stateCacheFolder(), fs::perms::owner_all, problem);
  if (problem) throwCannotCreate(stateCacheFolder(), problem.value());
  makeRoom(bytes);

  const auto file = folder_ / checksumOfBytes(bytesIn(keys));
  const FileStart start{.texts = keys.size()};
  AtomicFile output(file);
  output.write(bytesIn(std::span(&start, 1)));
  output.write(bytesIn<IndexEntry>(index));
  for (const auto& text : states) output.write(bytesIn<std::uint16_t>(text));
  output.commit();
  fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write, problem);
  std::vector<std::uint64_t> sorted(keys.begin(), keys.end());
  std::ranges::sort(sorted);
  {
    const std::unique_lock lock(mutex_);
    inUse_.erase(file);  // one of that name may have been cut short
  }
  open(file, sorted);
}

bool StateCache::add(std::span<const std::uint64_t> keys, std::vector<Halves> states) {
  try {
    if (!diskFailed_) write(keys, states);
  } catch (const Error& error) {
    diskFailed_ = true;
    problem_ = Message(messages::statesNotCached, error.message());
  }
  if (!diskFailed_) return true;
  const std::unique_lock lock(mutex_);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    heldBytes_ += states[i].size() * sizeof(std::uint16_t);
    if (heldBytes_ > limits_.memory) return false;
    held_[keys[i]] = std::move(states[i]);
  }
  return true;
}

}  // namespace attune
