#include "core/io/atomic_file.h"

#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <optional>

#include "core/io/error.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

constexpr std::size_t bufferBytes = 1U << 18U;
constexpr std::string_view partialSuffix = ".partial";

// False when the lock's last holder has renamed or removed the file since it was opened.
bool isStillAt(const File& file, const fs::path& path) {
  struct stat opened{};
  struct stat named{};
  return ::fstat(file.descriptor(), &opened) == 0 && ::lstat(path.c_str(), &named) == 0 &&
         opened.st_ino == named.st_ino;
}

// The number of the program's own descriptor that the path leads to, as /dev/stdout does.
std::optional<int> descriptorNamedBy(fs::path path) {
  constexpr int kMostLinks = 40;
  std::error_code problem;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, problem); ++links) {
    if (fs::equivalent(path.parent_path(), "/proc/self/fd", problem)) {
      return std::stoi(path.filename());
    }
    path = path.parent_path() / fs::read_symlink(path, problem);
  }
  return std::nullopt;
}

}  // namespace

AtomicFile::AtomicFile(const fs::path& file) : target_(file) {
  if (const auto descriptor = descriptorNamedBy(file)) {
    file_ = File::toDescriptor(*descriptor, file);
    return;
  }
  struct stat old{};
  const bool exists = ::stat(file.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    file_ = File::toDevice(file);
    return;
  }
  if (!file.has_filename()) throwCannotCreate(file, ENOENT);
  if (exists) {
    if (::access(file.c_str(), W_OK) != 0) throwCannotCreate(file, errno);
    std::error_code problem;
    if (auto resolved = fs::canonical(file, problem); !problem) target_ = std::move(resolved);
  }
  // Names hold 255 bytes at most.
  const auto name = "." + target_.filename().string().substr(0, 240) + std::string(partialSuffix);
  const auto partial = target_.parent_path() / name;
  do {
    file_ = File::toWrite(partial, file);
  } while (file_.lock(true) == 0 && !isStillAt(file_, partial));
  file_.truncate(0);
  if (exists) ::fchmod(file_.descriptor(), (old.st_mode & 0777U) | S_IWUSR);
  restrictPermissions(partial);
  partial_ = partial;
}

AtomicFile::~AtomicFile() {
  if (!partial_.empty()) ::unlink(partial_.c_str());
}

void AtomicFile::write(std::string_view bytes) {
  if (buffer_.size() + bytes.size() > bufferBytes) flush();
  if (bytes.size() > bufferBytes) {
    file_.write(bytes);
  } else {
    buffer_ += bytes;
  }
}

void AtomicFile::flush() {
  file_.write(buffer_);
  buffer_.clear();
}

void AtomicFile::commit() {
  flush();
  if (!partial_.empty()) {
    file_.sync();
    if (std::rename(partial_.c_str(), target_.c_str()) != 0) throwCannotCreate(target_, errno);
    partial_.clear();
    syncFolder(target_.parent_path());
  }
  file_ = {};
}

void writeFileAtomically(const fs::path& file, std::string_view bytes) {
  AtomicFile output(file);
  output.write(bytes);
  output.commit();
}

bool isPartialFile(const fs::path& file) {
  const auto name = file.filename().string();
  return name.starts_with('.') && name.ends_with(partialSuffix);
}

void removeStalePartialFiles(const fs::path& folder) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (!isPartialFile(entry.path()) || !fs::is_regular_file(entry.symlink_status(ignored)))
      continue;
    auto file = File::toWrite(entry.path());
    if (file.lock(false) == 0 && isStillAt(file, entry.path())) fs::remove(entry.path(), ignored);
  }
}

}  // namespace attune
