#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace attune {

inline constexpr std::size_t kMegabyte = std::size_t{1} << 20;
inline constexpr std::size_t kMaxLineBytes = 16 * kMegabyte;

// A stream that is read once, with a view of what comes next. Failures throw InputError.
class Input {
 public:
  virtual ~Input() = default;

  const std::filesystem::path& file() const { return file_; }
  virtual double share() const = 0;  // of the file that has been read; 0 for a pipe

  // At least `count` bytes, unless the stream ends first. Any later call may end the view.
  std::string_view peek(std::size_t count);
  void skip(std::size_t count) { position_ += count; }  // bytes that peek has shown

  // The next line without its end, or nothing after the last. Any later call may end the view.
  // A carriage return alone ends lines only in a file that starts with no line feeds.
  std::optional<std::string_view> readLine();
  std::size_t lineNumber() const { return lineNumber_; }  // of the line last read

  // Whether readLine can answer without waiting for a pipe.
  bool hasLine() const { return buffer_.find(lineEnd_, position_) != std::string::npos; }

  std::string readAll(std::size_t limit);

 protected:
  explicit Input(std::filesystem::path file) : file_(std::move(file)) {}

  // Appends the stream's next bytes. Returns false at its end.
  virtual bool fill(std::string& buffer) = 0;

 private:
  char findLineEnd();

  std::filesystem::path file_;
  std::string buffer_;
  std::size_t position_ = 0;
  std::size_t lineNumber_ = 0;
  char lineEnd_ = 0;
  bool ended_ = false;
};

// A file's bytes, unpacked if it is gzip, bzip2, xz, zstd, or a zip of one file. A workbook stays
// packed. "-" is standard input, as it comes.
std::unique_ptr<Input> openBytes(const std::filesystem::path& file);

// Bytes that are already in memory, under the name that messages give them.
std::unique_ptr<Input> openMemory(std::string bytes, const std::filesystem::path& name);

struct DecodedInput {
  std::unique_ptr<Input> text;  // as UTF-8, with no byte-order mark
  std::string encoding;
};

// Decodes as a byte-order mark says, else as `encoding`, else as UTF-8. An invalid byte throws,
// unless `substitute` is set: then it reads as U+FFFD.
DecodedInput decode(std::unique_ptr<Input> bytes, const std::string& encoding,
                    bool substitute = false);

// What a browser takes an encoding's name for: mostly the wider Windows encoding that files under
// that name really have.
std::string encodingMeantBy(const std::string& name);

// A member of a zip archive that is in memory, or nothing if it has none of that name.
std::optional<std::string> unzip(std::string_view zip, std::string_view member, std::size_t limit,
                                 const std::filesystem::path& name);

// Calls take(name, bytes) for each of its members.
void forEachMember(std::string_view zip, const std::filesystem::path& name,
                   const std::function<void(const std::string&, std::string_view)>& take);

}  // namespace attune
