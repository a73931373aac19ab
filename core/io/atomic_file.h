#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/io/file.h"

namespace attune {

// Replaces a file by write, sync, rename: a reader sees the old contents or the new, whenever the
// program dies or the disk fills. Without a commit the old file stays. A link is followed. A
// pipe, a device, and a descriptor such as /dev/stdout are simply written to. This is for Attune's
// own files: a path that the user chose goes through OutputFile.
class AtomicFile {
 public:
  // Throws InputError when the place cannot be written. Waits for another writer of the same file.
  explicit AtomicFile(const std::filesystem::path& file);
  ~AtomicFile();
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;

  void write(std::string_view bytes);  // buffered
  void commit();

 private:
  void flush();

  std::filesystem::path target_;
  std::filesystem::path partial_;  // empty for a device, and after the commit
  File file_;
  std::string buffer_;
};

void writeFileAtomically(const std::filesystem::path& file, std::string_view bytes);

// A writer that dies leaves .NAME.partial behind. The next write of NAME takes it over.
bool isPartialFile(const std::filesystem::path& file);
void removeStalePartialFiles(const std::filesystem::path& folder);

}  // namespace attune
