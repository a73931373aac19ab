#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>

namespace attune {

// An open file, with errors that name it. Programs that this one starts do not inherit it.
class File {
 public:
  File() = default;
  // Both throw InputError for a bad path. Only an ordinary file is opened to read.
  static File toRead(const std::filesystem::path& path);
  // Makes the file if it is missing, no more readable than the claimed inputs, and keeps its
  // contents. Errors speak of `shownAs`, if given.
  static File toWrite(const std::filesystem::path& path, const std::filesystem::path& shownAs = {});
  static File toDevice(const std::filesystem::path& path);  // a pipe or a terminal, to write
  // A copy of a descriptor that is open already. It shares its position, and whether it appends.
  static File toDescriptor(int descriptor, const std::filesystem::path& shownAs);

  File(File&& other) noexcept;
  File& operator=(File&& other) noexcept;
  ~File();

  explicit operator bool() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }
  std::uint64_t size() const;

  // Fills `bytes` unless the file ends first, and returns how many were read.
  std::size_t read(std::uint64_t offset, std::span<std::byte> bytes) const;
  std::string read(std::uint64_t offset, std::size_t count) const;

  void seek(std::uint64_t offset);
  void write(std::string_view bytes);
  void truncate(std::uint64_t length);
  void sync();

  // An exclusive lock that lasts until this is closed or the program dies. It also keeps out other
  // threads of this program. Returns 0 or an errno, which is EAGAIN when another holds it.
  int lock(bool wait);
  bool isLockedByAnother() const;  // takes no lock itself

 private:
  File(int descriptor, std::filesystem::path path);

  int descriptor_ = -1;
  bool locked_ = false;
  std::filesystem::path path_;
};

// For a failure with this errno: a plain Error when the disk is full, else InputError.
[[noreturn]] void throwCannotCreate(const std::filesystem::path& path, int errorNumber);

// The bytes of a file that is small by nature. Throws InputError past `limit`.
std::string readSmallFile(const std::filesystem::path& file, std::uint64_t limit = 4U << 20U);

// Makes the folder and its parents, where they are missing.
void makeFolders(const std::filesystem::path& folder);

// Takes away the permissions that would make it more readable than the claimed inputs.
void restrictPermissions(const std::filesystem::path& path);

// Makes the folder's list of names durable, on file systems that can.
void syncFolder(const std::filesystem::path& folder);

}  // namespace attune
