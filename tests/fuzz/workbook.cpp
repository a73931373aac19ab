// The XML parts of a workbook. They are zipped here, since mutated zips only fail their checksums.
// The input is an xlsx file's workbook, a sheet, the strings and the styles, with form feeds
// between them. Without a form feed it is the content of an ods file, and with the mark of one an
// xls file.

#include <algorithm>

#include "core/data/interpretation/table.h"
#include "core/io/error.h"
#include "core/text/unicode.h"
#include "tests/data/archives.h"
#include "tests/fuzz/fuzz_input.h"

using namespace attune;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  auto rest = fuzz::asText(data, size);
  const auto take = [&rest] {
    const std::string part(rest.substr(0, rest.find('\f')));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    return part;
  };
  const fuzz::InputFile file(
      rest.starts_with("\xD0\xCF") ? std::string(rest)
      : rest.find('\f') == rest.npos
          ? test::pack({{"META-INF/manifest.xml", ""}, {"content.xml", take()}})
          : test::zipWorkbook(
                {.book = take(), .sheets = {take()}, .strings = take(), .styles = take()}),
      ".xlsx");
  try {
    Table table(file.path(), {}, Purpose::Labels);
    for (Record row; table.next(row) && row.line < 1000;) {
      fuzz::require(isValidUtf8(table.textOf(row)) &&
                    std::ranges::all_of(table.labelsOf(row).labels, isValidUtf8));
    }
  } catch (const InputError& error) {
    fuzz::require(!error.message().text().empty());
  }
  return 0;
}
