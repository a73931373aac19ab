#pragma once

#include <string>
#include <string_view>

namespace attune {

// Without this at its start, Excel reads a UTF-8 file in the system's old encoding.
inline constexpr std::string_view csvByteOrderMark = "\xEF\xBB\xBF";

// Builds one line of a CSV file.
class CsvLine {
 public:
  // Text that a spreadsheet would take for a formula gets an apostrophe before it.
  CsvLine& text(std::string_view value);
  // In the fewest digits that read back exactly; blank when not finite.
  CsvLine& number(double value);
  CsvLine& number(float value);
  CsvLine& integer(long long value);
  CsvLine& blank();

  std::string line() const;  // with its line end

 private:
  std::string fields_;  // a comma after each
};

bool looksLikeFormula(std::string_view value);  // to a spreadsheet

}  // namespace attune
