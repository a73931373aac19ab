#include "core/io/input.h"

#include <archive.h>
#include <archive_entry.h>
#include <unicode/unistr.h>
#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <clocale>
#include <utility>

#include "core/io/error.h"
#include "core/io/foreign_files.h"
#include "core/io/reading_messages.h"
#include "core/io/system.h"

namespace attune {
namespace {

constexpr std::size_t kBlock = 1 << 16;

using Archive = std::unique_ptr<archive, decltype(&archive_read_free)>;

[[noreturn]] void fail(archive* reader, const std::filesystem::path& file) {
  const char* reason = archive_error_string(reader);
  throw InputError(messages::inputUnreadable, file, reason != nullptr ? reason : "damaged data");
}

// libarchive gives names in the thread's locale, and none where that cannot spell them.
class Utf8Names {
 public:
  Utf8Names() {
    static const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    before_ = uselocale(utf8);
  }
  ~Utf8Names() { uselocale(before_); }
  Utf8Names(const Utf8Names&) = delete;
  Utf8Names& operator=(const Utf8Names&) = delete;

 private:
  locale_t before_;
};

// The next regular member that is not one of macOS's side files, or null after the last.
archive_entry* nextMember(archive* reader, const std::filesystem::path& file) {
  const Utf8Names names;
  for (archive_entry* entry = nullptr;;) {
    const int status = archive_read_next_header(reader, &entry);
    if (status == ARCHIVE_EOF) return nullptr;
    if (status < ARCHIVE_WARN) fail(reader, file);
    const char* name = archive_entry_pathname(entry);
    const std::string_view path = name != nullptr ? name : "";
    if (path.starts_with("__MACOSX/") || path.ends_with(".DS_Store")) continue;
    if (archive_entry_filetype(entry) != AE_IFDIR) return entry;
  }
}

bool isNamed(archive_entry* entry, const std::string& name) {
  const char* path = archive_entry_pathname(entry);
  return path != nullptr &&
         icu::UnicodeString::fromUTF8(path).caseCompare(icu::UnicodeString::fromUTF8(name), 0) == 0;
}

bool appendBlock(archive* reader, std::string& buffer, const std::filesystem::path& file) {
  std::array<char, kBlock> block;
  const auto count = archive_read_data(reader, block.data(), block.size());
  if (count < 0) fail(reader, file);
  buffer.append(block.data(), count);
  return count > 0;
}

Archive openArchive(const std::filesystem::path& file, bool lookIntoZip) {
  Archive reader(archive_read_new(), archive_read_free);
  archive_read_support_filter_bzip2(reader.get());
  archive_read_support_filter_xz(reader.get());
  archive_read_support_filter_zstd(reader.get());
  archive_read_support_format_empty(reader.get());
  archive_read_support_format_raw(reader.get());
  if (lookIntoZip) archive_read_support_format_zip(reader.get());
  if (archive_read_open_filename(reader.get(), file.c_str(), kBlock) != ARCHIVE_OK) {
    fail(reader.get(), file);
  }
  return reader;
}

Archive openZip(std::string_view zip, const std::filesystem::path& name) {
  Archive reader(archive_read_new(), archive_read_free);
  archive_read_support_format_zip_seekable(reader.get());
  if (archive_read_open_memory(reader.get(), zip.data(), zip.size()) != ARCHIVE_OK)
    fail(reader.get(), name);
  return reader;
}

std::string readMember(archive* reader, archive_entry* entry, std::size_t limit,
                       const std::filesystem::path& name) {
  const auto stated = static_cast<std::size_t>(archive_entry_size(entry));
  std::string bytes;
  do {
    if (std::max(stated, bytes.size()) > limit)
      throw InputError(messages::unpacksTooLarge, name, limit / kMegabyte);
  } while (appendBlock(reader, bytes, name));
  return bytes;
}

bool isZipOfOneFile(const std::filesystem::path& file) {
  const auto reader = openArchive(file, true);
  std::size_t members = 0;
  while (auto* entry = nextMember(reader.get(), file)) {
    if (archive_format(reader.get()) != ARCHIVE_FORMAT_ZIP) return false;
    for (const auto* part : {"xl/workbook.xml", "_rels/.rels", "META-INF/manifest.xml"}) {
      if (isNamed(entry, part)) return false;
    }
    ++members;
  }
  if (members > 1) throw InputError(messages::archiveOfSeveral, file, members);
  return members == 1;
}

class FileInput : public Input {
 public:
  FileInput(const std::filesystem::path& file, std::uintmax_t size)
      : Input(file),
        reader_(openArchive(file, size > 0 && isZipOfOneFile(file))),
        size_(size),
        empty_(nextMember(reader_.get(), file) == nullptr) {}

  double share() const override {
    const auto done = static_cast<double>(archive_filter_bytes(reader_.get(), -1));
    return size_ == 0 ? 0 : std::min(1.0, done / static_cast<double>(size_));
  }

 private:
  bool fill(std::string& buffer) override {
    return !empty_ && appendBlock(reader_.get(), buffer, file());
  }

  Archive reader_;
  std::uintmax_t size_;
  bool empty_;
};

// libarchive does not check gzip's CRC, and zlib does.
class GzipInput : public Input {
 public:
  explicit GzipInput(std::unique_ptr<Input> packed)
      : Input(packed->file()), packed_(std::move(packed)) {
    constexpr int kGzipWindow = MAX_WBITS + 16;
    if (inflateInit2(&stream_, kGzipWindow) != Z_OK) throw std::bad_alloc();
  }
  ~GzipInput() override { inflateEnd(&stream_); }
  GzipInput(const GzipInput&) = delete;
  GzipInput& operator=(const GzipInput&) = delete;

  static bool starts(Input& bytes) { return bytes.peek(2).starts_with("\x1F\x8B"); }
  double share() const override { return packed_->share(); }

 private:
  bool fill(std::string& buffer) override {
    const auto packed = packed_->peek(1);
    std::array<char, kBlock> block;
    stream_.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream_.avail_in = packed.size();
    stream_.next_out = reinterpret_cast<Bytef*>(block.data());
    stream_.avail_out = block.size();
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status != Z_OK && status != Z_STREAM_END) throw InputError(messages::gzipDamaged, file());
    packed_->skip(packed.size() - stream_.avail_in);
    buffer.append(block.data(), block.size() - stream_.avail_out);
    if (status == Z_OK) return true;
    if (starts(*packed_)) return inflateReset(&stream_) == Z_OK;  // files that were joined
    if (packed_->peek(1).find_first_not_of('\0') != std::string_view::npos) {
      throw InputError(messages::gzipDamaged, file());
    }
    return false;
  }

  std::unique_ptr<Input> packed_;
  z_stream stream_{};
};

// Takes what has come, so that a program at the other end of a pipe gets an answer for each line.
class StandardInput : public Input {
 public:
  StandardInput() : Input("-") {}

  double share() const override { return 0; }

 private:
  bool fill(std::string& buffer) override {
    std::array<char, kBlock> block;
    const auto count = readStandardInput(block);
    if (count < 0) {
      throw InputError(messages::inputUnreadable, file(), std::generic_category().message(errno));
    }
    buffer.append(block.data(), count);
    return count > 0;
  }
};

class MemoryInput : public Input {
 public:
  MemoryInput(std::string bytes, const std::filesystem::path& name)
      : Input(name), bytes_(std::move(bytes)) {}

  double share() const override { return 1; }

 private:
  bool fill(std::string& buffer) override {
    buffer += bytes_;
    return false;
  }

  std::string bytes_;
};

}  // namespace

std::string_view Input::peek(std::size_t count) {
  while (buffer_.size() - position_ < count && !ended_) {
    buffer_.erase(0, position_);
    position_ = 0;
    ended_ = !fill(buffer_);
  }
  return std::string_view(buffer_).substr(position_);
}

char Input::findLineEnd() {
  for (auto head = peek(1);; head = peek(head.size() + 1)) {
    if (head.find('\n') != std::string_view::npos) return '\n';
    if (ended_ || head.size() > kMegabyte) {
      return head.find('\r') != std::string_view::npos ? '\r' : '\n';
    }
  }
}

std::optional<std::string_view> Input::readLine() {
  if (lineEnd_ == 0) lineEnd_ = findLineEnd();
  auto rest = peek(1);
  if (rest.empty()) return std::nullopt;
  auto end = rest.find(lineEnd_);
  while (end == std::string_view::npos && !ended_ && rest.size() <= kMaxLineBytes) {
    const auto searched = rest.size();
    rest = peek(searched + 1);
    end = rest.find(lineEnd_, searched);
  }
  auto line = rest.substr(0, end);
  ++lineNumber_;
  if (line.size() > kMaxLineBytes) {
    throw InputError(messages::lineTooLong, file_, lineNumber_, kMaxLineBytes / kMegabyte);
  }
  skip(std::min(line.size() + 1, rest.size()));
  while (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

std::string Input::readAll(std::size_t limit) {
  if (peek(limit + 1).size() > limit) {
    throw InputError(messages::unpacksTooLarge, file_, limit / kMegabyte);
  }
  buffer_.erase(0, std::exchange(position_, 0));
  return std::exchange(buffer_, {});
}

std::unique_ptr<Input> openBytes(const std::filesystem::path& file) {
  if (file == "-") return std::make_unique<StandardInput>();
  std::error_code error;
  const auto status = std::filesystem::status(file, error);
  if (status.type() == std::filesystem::file_type::not_found) {
    throw InputError(messages::inputMissing, file);
  }
  if (error) throw InputError(messages::inputUnreadable, file, error.message());
  if (is_directory(status)) throw InputError(messages::inputIsFolder, file);
  const auto size = std::filesystem::file_size(file, error);
  std::unique_ptr<Input> bytes = std::make_unique<FileInput>(file, error ? 0 : size);
  if (GzipInput::starts(*bytes)) bytes = std::make_unique<GzipInput>(std::move(bytes));
  refuseForeignBytes(*bytes);
  return bytes;
}

std::unique_ptr<Input> openMemory(std::string bytes, const std::filesystem::path& name) {
  return std::make_unique<MemoryInput>(std::move(bytes), name);
}

std::optional<std::string> unzip(std::string_view zip, std::string_view member, std::size_t limit,
                                 const std::filesystem::path& name) {
  const auto reader = openZip(zip, name);
  while (auto* entry = nextMember(reader.get(), name)) {
    if (isNamed(entry, std::string(member))) return readMember(reader.get(), entry, limit, name);
  }
  return std::nullopt;
}

void forEachMember(std::string_view zip, const std::filesystem::path& name,
                   const std::function<void(const std::string&, std::string_view)>& take) {
  const auto reader = openZip(zip, name);
  while (auto* entry = nextMember(reader.get(), name)) {
    const char* member = archive_entry_pathname(entry);
    if (member == nullptr) fail(reader.get(), name);
    take(member, readMember(reader.get(), entry, 1024 * kMegabyte, name));
  }
}

}  // namespace attune
