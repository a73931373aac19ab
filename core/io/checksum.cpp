#include "core/io/checksum.h"

#include <fmt/format.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <vector>

#include "core/io/file.h"
#include "core/io/messages.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t blockBytes = 1U << 18U;

std::string hexadecimal(XXH128_hash_t hash) {
  return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

std::string checksumOfFile(const fs::path& path, const Progress& progress) {
  const auto file = File::toRead(path);
  const auto size = file.size();
  std::vector<std::byte> block(std::min<std::uint64_t>(size, blockBytes));
  XXH3_state_t state{};
  XXH3_128bits_reset(&state);
  std::uint64_t done = 0;
  while (const auto count = file.read(done, block)) {
    XXH3_128bits_update(&state, block.data(), count);
    done += count;
    progress.update(std::min(1.0, static_cast<double>(done) / static_cast<double>(size)));
  }
  return hexadecimal(XXH3_128bits_digest(&state));
}

std::vector<std::string> visibleFilesBelow(const fs::path& folder, const Progress& progress) {
  std::vector<std::string> names;
  try {
    fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink);
    for (; entry != fs::end(entry); ++entry) {
      progress.throwIfCancelled();
      if (entry->path().filename().string().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (entry->is_regular_file()) {
        names.push_back(entry->path().lexically_relative(folder).string());
      }
    }
  } catch (const fs::filesystem_error& problem) {
    throw InputError(messages::cannotOpenFile, folder, problem.code().message());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace

std::string checksumOfBytes(std::string_view bytes) {
  return hexadecimal(XXH3_128bits(bytes.data(), bytes.size()));
}

std::uint64_t hashOfBytes(std::string_view bytes, std::uint64_t salt) {
  return XXH3_128bits_withSeed(bytes.data(), bytes.size(), salt).high64;
}

std::string checksumOfPath(const fs::path& path, const Progress& progress) {
  std::error_code ignored;
  if (!fs::is_directory(path, ignored)) return checksumOfFile(path, progress);
  const auto names = visibleFilesBelow(path, progress);
  std::string listing;
  for (std::size_t i = 0; i < names.size(); ++i) {
    progress.update(static_cast<double>(i) / static_cast<double>(names.size()));
    listing += names[i] + '\0' + checksumOfFile(path / names[i], {.stop = progress.stop});
  }
  return checksumOfBytes(listing);
}

}  // namespace attune
