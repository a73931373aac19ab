#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <string>
#include <vector>

namespace attune::test {

using Members = std::vector<std::pair<std::string, std::string>>;

// With no filter, a zip of the members. With one, such as "gzip", the only member compressed.
inline std::string pack(const Members& members, const char* filter = nullptr) {
  archive* writer = archive_write_new();
  if (filter != nullptr) {
    archive_write_add_filter_by_name(writer, filter);
    archive_write_set_format_raw(writer);
  } else {
    archive_write_set_format_zip(writer);
    archive_write_zip_set_compression_store(writer);
  }
  archive_write_set_bytes_in_last_block(writer, 1);
  std::string bytes;
  const auto append = [](archive*, void* to, const void* block, std::size_t size) -> la_ssize_t {
    static_cast<std::string*>(to)->append(static_cast<const char*>(block), size);
    return static_cast<la_ssize_t>(size);
  };
  archive_write_open(writer, &bytes, nullptr, append, nullptr);
  for (const auto& [name, contents] : members) {
    archive_entry* entry = archive_entry_new();
    archive_entry_set_pathname(entry, name.c_str());
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_size(entry, static_cast<la_int64_t>(contents.size()));
    archive_write_header(writer, entry);
    archive_write_data(writer, contents.data(), contents.size());
    archive_entry_free(entry);
  }
  archive_write_free(writer);
  return bytes;
}

// The XML of a workbook's parts. Its sheets have the relation ids s1, s2...
struct WorkbookParts {
  std::string book = R"(<workbook><sheets><sheet name="Data" r:id="s1"/></sheets></workbook>)";
  std::vector<std::string> sheets;
  std::string strings = "<sst/>";
  std::string styles = "<styleSheet/>";
};

inline std::string zipWorkbook(const WorkbookParts& parts) {
  Members members{
      {"xl/workbook.xml", parts.book}, {"xl/t.xml", parts.strings}, {"xl/f.xml", parts.styles}};
  std::string relations = R"(<Relationships><Relationship Type="/sharedStrings" Target="t.xml"/>)"
                          R"(<Relationship Type="/styles" Target="/xl/f.xml"/>)";
  for (int number = 1; const auto& sheet : parts.sheets) {
    const auto id = "s" + std::to_string(number++);
    members.emplace_back("xl/" + id, sheet);
    relations += R"(<Relationship Type="/worksheet" Id=")" + id + R"(" Target=")" + id + R"("/>)";
  }
  members.emplace_back("xl/_rels/workbook.xml.rels", relations + "</Relationships>");
  return pack(members);
}

}  // namespace attune::test
