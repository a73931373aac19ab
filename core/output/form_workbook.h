#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <vector>

namespace attune {

// A workbook to be filled in: rows of text whose last columns are empty and have a drop-down, and a
// second sheet that lists its choices with their descriptions.
struct FormWorkbook {
  std::vector<std::string> header;
  // Each starts with a key, a whole number and a long text. Without a number in the table,
  // LibreOffice sorts its header in among the rows.
  std::vector<std::vector<std::string>> rows;
  std::size_t firstChoiceColumn = 0;
  std::vector<std::pair<std::string, std::string>> choices;
  bool strict = true;  // nothing else can be typed
  std::string sheetName;
  std::string choicesName;
  std::array<std::string, 2> choicesHeader;
  std::string advice;  // beneath the choices
};

// A text that is too long for a cell is cut.
void writeFormWorkbook(const std::filesystem::path& file, const FormWorkbook& form);

}  // namespace attune
