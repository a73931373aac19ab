#include "core/io/foreign_files.h"

#include "core/io/error.h"
#include "core/io/reading_messages.h"

namespace attune {

void refuseForeignBytes(Input& bytes) {
  using namespace std::string_view_literals;
  struct Kind {
    std::size_t offset;
    std::string_view mark;
    const char* name;
    Phrase refusal;
    const char* reader = "";  // in pandas
  };
  static constexpr Kind kKinds[] = {
      {0, "PAR1\x15", "Parquet", messages::convertWithPandas, "read_parquet"},
      {0, "ARROW1\0"sv, "Arrow (Feather)", messages::convertWithPandas, "read_feather"},
      {0, "$FL2@", "SPSS", messages::convertWithPandas, "read_spss"},
      {0, "<stata_dta>", "Stata", messages::convertWithPandas, "read_stata"},
      {0, "SQLite format 3\0"sv, "SQLite", messages::convertToTable},
      {0, "%PDF-", "PDF", messages::convertToTable},
      {0, "7z\xBC\xAF", "7z", messages::unpackArchive},
      {0, "Rar!\x1A", "RAR", messages::unpackArchive},
      {257, "ustar\0"sv, "tar", messages::unpackArchive},
      {257, "ustar  \0"sv, "tar", messages::unpackArchive}};
  const auto head = bytes.peek(512);
  for (const auto& kind : kKinds) {
    if (head.substr(std::min(kind.offset, head.size())).starts_with(kind.mark))
      throw InputError(kind.refusal, bytes.file(), kind.name, kind.reader);
  }
}

}  // namespace attune
