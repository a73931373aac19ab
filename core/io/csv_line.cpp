#include "core/io/csv_line.h"

#include <fmt/format.h>

#include <cmath>
#include <iterator>

namespace attune {

// A signed number, such as the label -1, is no formula.
bool looksLikeFormula(std::string_view value) {
  if (value.starts_with('\t') || value.starts_with('\r')) return true;
  const auto start = value.find_first_not_of(" \t\r\n");
  if (start == std::string_view::npos) return false;
  value.remove_prefix(start);
  if (value[0] == '=' || value[0] == '@') return true;
  return (value[0] == '+' || value[0] == '-') &&
         value.find_first_not_of("0123456789.", 1) != std::string_view::npos;
}

CsvLine& CsvLine::text(std::string_view value) {
  // Semicolons and tabs are separators to some spreadsheets.
  const bool quoted = value.find_first_of(",\"\r\n;\t") != std::string_view::npos ||
                      value.starts_with(' ') || value.ends_with(' ');
  if (quoted) fields_ += '"';
  if (looksLikeFormula(value)) fields_ += '\'';
  for (const char letter : value) fields_.append(letter == '"' ? 2 : 1, letter);
  if (quoted) fields_ += '"';
  return blank();
}

CsvLine& CsvLine::number(double value) {
  if (std::isfinite(value)) fmt::format_to(std::back_inserter(fields_), "{}", value);
  return blank();
}

CsvLine& CsvLine::number(float value) {
  if (std::isfinite(value)) fmt::format_to(std::back_inserter(fields_), "{}", value);
  return blank();
}

CsvLine& CsvLine::integer(long long value) {
  fields_ += std::to_string(value);
  return blank();
}

CsvLine& CsvLine::blank() {
  fields_ += ',';
  return *this;
}

std::string CsvLine::line() const {
  return fields_.substr(0, fields_.size() - 1) + '\n';
}

}  // namespace attune
