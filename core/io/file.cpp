#include "core/io/file.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "core/io/error.h"
#include "core/io/input_claim.h"
#include "core/io/messages.h"

namespace attune {
namespace {

std::string reason(int errorNumber) {
  return std::generic_category().message(errorNumber);
}

bool meansNoRoom(int errorNumber) {
  return errorNumber == ENOSPC || errorNumber == EDQUOT || errorNumber == EFBIG;
}

[[noreturn]] void throwCannotWrite(const std::filesystem::path& path) {
  const int problem = errno;
  throw Error(meansNoRoom(problem) ? messages::noRoomForFile : messages::cannotWriteFile, path,
              reason(problem));
}

template <typename Call>
auto retried(Call call) {
  auto result = call();
  while (result < 0 && errno == EINTR) result = call();
  return result;
}

struct flock wholeFile(short type) {
  struct flock range{};
  range.l_type = type;
  range.l_whence = SEEK_SET;
  return range;
}

}  // namespace

void throwCannotCreate(const std::filesystem::path& path, int errorNumber) {
  if (meansNoRoom(errorNumber)) throw Error(messages::noRoomForFile, path, reason(errorNumber));
  throw InputError(messages::cannotCreateFile, path, reason(errorNumber));
}

File::File(int descriptor, std::filesystem::path path)
    : descriptor_(descriptor), path_(std::move(path)) {}

File File::toRead(const std::filesystem::path& path) {
  // Without O_NONBLOCK, opening a pipe would wait for its writer.
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) throw InputError(messages::cannotOpenFile, path, reason(errno));
  File file(descriptor, path);
  struct stat status{};
  if (::fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
    throw InputError(messages::notAPlainFile, path);
  }
  return file;
}

File File::toWrite(const std::filesystem::path& path, const std::filesystem::path& shownAs) {
  const auto& shown = shownAs.empty() ? path : shownAs;
  const int descriptor = ::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW,
                                0666U & permissionsAllowedAt(path));
  if (descriptor < 0) throwCannotCreate(shown, errno);
  return {descriptor, shown};
}

File File::toDevice(const std::filesystem::path& path) {
  const int descriptor = retried([&] { return ::open(path.c_str(), O_WRONLY | O_CLOEXEC); });
  if (descriptor < 0) throwCannotCreate(path, errno);
  return {descriptor, path};
}

File File::toDescriptor(int descriptor, const std::filesystem::path& shownAs) {
  const int copy = ::fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
  if (copy < 0) throwCannotCreate(shownAs, errno);
  return {copy, shownAs};
}

File::File(File&& other) noexcept {
  *this = std::move(other);
}

File& File::operator=(File&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  std::swap(locked_, other.locked_);
  path_.swap(other.path_);
  return *this;
}

File::~File() {
  if (descriptor_ < 0) return;
  if (locked_) {  // closing is not enough while a child is between fork and exec
    auto range = wholeFile(F_UNLCK);
    ::fcntl(descriptor_, F_OFD_SETLK, &range);
  }
  ::close(descriptor_);
}

std::uint64_t File::size() const {
  struct stat status{};
  if (::fstat(descriptor_, &status) != 0) {
    throw Error(messages::cannotReadFile, path_, reason(errno));
  }
  return status.st_size;
}

std::size_t File::read(std::uint64_t offset, std::span<std::byte> bytes) const {
  std::size_t done = 0;
  while (done < bytes.size()) {
    const auto count = retried([&] {
      return ::pread(descriptor_, bytes.data() + done, bytes.size() - done, offset + done);
    });
    if (count < 0) throw Error(messages::cannotReadFile, path_, reason(errno));
    if (count == 0) break;
    done += count;
  }
  return done;
}

std::string File::read(std::uint64_t offset, std::size_t count) const {
  std::string text(count, '\0');
  text.resize(read(offset, std::as_writable_bytes(std::span(text))));
  return text;
}

void File::seek(std::uint64_t offset) {
  if (::lseek(descriptor_, offset, SEEK_SET) < 0) throwCannotWrite(path_);
}

void File::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const auto count = retried([&] { return ::write(descriptor_, bytes.data(), bytes.size()); });
    if (count < 0) throwCannotWrite(path_);
    bytes.remove_prefix(count);
  }
}

void File::truncate(std::uint64_t length) {
  if (retried([&] { return ::ftruncate(descriptor_, length); }) != 0) throwCannotWrite(path_);
}

void File::sync() {
  if (retried([&] { return ::fdatasync(descriptor_); }) != 0) throwCannotWrite(path_);
}

int File::lock(bool wait) {
  auto range = wholeFile(F_WRLCK);
  const int command = wait ? F_OFD_SETLKW : F_OFD_SETLK;
  locked_ = retried([&] { return ::fcntl(descriptor_, command, &range); }) == 0;
  if (locked_) return 0;
  return errno == EACCES ? EAGAIN : errno;
}

bool File::isLockedByAnother() const {
  auto range = wholeFile(F_RDLCK);
  return ::fcntl(descriptor_, F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
}

std::string readSmallFile(const std::filesystem::path& file, std::uint64_t limit) {
  const auto opened = File::toRead(file);
  const auto size = opened.size();
  if (size > limit) throw InputError(messages::fileOverLimit, file, limit / 1024);
  return opened.read(0, size);
}

void makeFolders(const std::filesystem::path& folder) {
  std::error_code problem;
  const bool made = std::filesystem::create_directories(folder, problem);
  if (problem) throwCannotCreate(folder, problem.value());
  if (made) restrictPermissions(folder);
}

void restrictPermissions(const std::filesystem::path& path) {
  struct stat status{};
  const mode_t forbidden = 0777U & ~permissionsAllowedAt(path);
  if (::stat(path.c_str(), &status) == 0 && (status.st_mode & forbidden) != 0) {
    ::chmod(path.c_str(), status.st_mode & 07777U & ~forbidden);
  }
}

void syncFolder(const std::filesystem::path& folder) {
  const int descriptor =
      ::open(folder.empty() ? "." : folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0) return;
  ::fsync(descriptor);
  ::close(descriptor);
}

}  // namespace attune
