#include "core/output/workbook_parts.h"

#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include "core/io/error.h"
#include "core/output/messages.h"
#include "core/text/unicode.h"

namespace attune {

std::string columnLetters(std::size_t column) {
  std::string letters;
  for (auto rest = column + 1; rest > 0; rest = (rest - 1) / 26) {
    letters.insert(letters.begin(), static_cast<char>('A' + (rest - 1) % 26));
  }
  return letters;
}

// What XML cannot hold is written as _xHHHH_, and so is the underscore of text that looks so.
std::string cellXml(std::string_view value, const std::filesystem::path& file, std::size_t row) {
  constexpr std::size_t kMostCellUnits = 32'767;  // of UTF-16
  std::string xml;
  std::size_t units = 0;
  for (std::size_t at = 0; at < value.size();) {
    const auto [code, size] = characterAt(value, at);
    const bool looksEscaped =
        value.substr(at).starts_with("_x") && value.size() - at > 6 && value[at + 6] == '_';
    if (code == '&' || code == '<' || code == '>' || code == '\r') {
      xml += fmt::format("&#{};", static_cast<int>(code));
    } else if (looksEscaped || (code < ' ' && code != '\n' && code != '\t') ||
               (code | 1U) == 0xFFFF) {
      xml += fmt::format("_x{:04X}_", static_cast<int>(code));
    } else {
      appendCharacter(xml, code);
    }
    units += code > 0xFFFF ? 2 : 1;
    at += size;
  }
  if (units > kMostCellUnits) throw InputError(messages::workbookCellTooLong, file, row);
  return xml;
}

std::string quotesEscaped(std::string xml) {
  for (auto at = xml.find('"'); at != xml.npos; at = xml.find('"', at))
    xml.replace(at, 1, "&quot;");
  return xml;
}

ZipOutput::ZipOutput(const std::filesystem::path& file)
    : name_(file), file_(file), zip_(archive_write_new(), archive_write_free) {
  check(archive_write_set_format_zip(zip_.get()));
  // A member of unknown size would get Zip64 records, which some spreadsheets refuse.
  check(archive_write_set_options(zip_.get(), "zip:!zip64"));
  check(archive_write_set_bytes_in_last_block(zip_.get(), 1));
  check(archive_write_open(zip_.get(), this, nullptr, pass, nullptr));
}

void ZipOutput::begin(const std::string& member) {
  const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                            archive_entry_free);
  archive_entry_set_pathname(entry.get(), member.c_str());
  archive_entry_set_mode(entry.get(), AE_IFREG | 0600);
  check(archive_write_header(zip_.get(), entry.get()));
}

void ZipOutput::beginXml(const std::string& member) {
  begin(member);
  write("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n");
}

void ZipOutput::write(std::string_view bytes) {
  if (!bytes.empty()) check(archive_write_data(zip_.get(), bytes.data(), bytes.size()));
}

void ZipOutput::commit() {
  check(archive_write_close(zip_.get()));
  file_.commit();
}

// An exception may not cross libarchive, so it waits for `check`.
ssize_t ZipOutput::pass(archive* /*zip*/, void* self, const void* bytes, std::size_t count) {
  auto& output = *static_cast<ZipOutput*>(self);
  try {
    if (!output.failure_) output.file_.write({static_cast<const char*>(bytes), count});
  } catch (...) {
    output.failure_ = std::current_exception();
  }
  return static_cast<ssize_t>(count);
}

void ZipOutput::check(ssize_t status) const {
  if (failure_) std::rethrow_exception(failure_);
  if (status >= 0) return;
  const char* reason = archive_error_string(zip_.get());
  throw Error(messages::workbookNotWritten, name_, reason != nullptr ? reason : "zip");
}

}  // namespace attune
