#include "tests/cli/program.h"

#include <chrono>
#include <sstream>
#include <thread>

#include "core/io/checksum.h"
#include "core/io/csv_line.h"
#include "core/io/safetensors.h"

namespace attune::test {

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Words attuneCli(const Words& arguments) {
  return Words{ATTUNE_CLI} + arguments;
}

ProcessOutput callCli(const Words& arguments, int status) {
  auto result = runToEnd(attuneCli(arguments));
  EXPECT_TRUE(result.end.signal == 0 && result.end.status == status)
      << testing::PrintToString(arguments) << " ended with status " << result.end.status
      << " and signal " << result.end.signal << ":\n"
      << result.errors;
  return result;
}

ProcessOutput callThroughShell(const std::string& line, const Words& arguments) {
  return runToEnd(Words{"sh", "-c", line} + attuneCli(arguments));
}

std::filesystem::path caseFile(std::string_view name) {
  return sourceFile("tests/cli/cases") / name;
}

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes(5);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
  return true;
}

std::map<std::string, std::string> arraysIn(const std::filesystem::path& file) {
  std::map<std::string, std::string> checksums;
  const auto contents = readSafetensors(file);
  for (const auto& [name, array] : contents.arrays) {
    if (name.starts_with("course/")) continue;
    checksums[name] =
        checksumOfBytes({reinterpret_cast<const char*>(array.bytes.data()), array.bytes.size()});
  }
  return checksums;
}

std::vector<std::map<std::string, std::string>> rowsOfCsv(const std::filesystem::path& file) {
  std::istringstream lines(contentsOf(file).substr(csvByteOrderMark.size()));
  Words names;
  std::vector<std::map<std::string, std::string>> rows;
  for (std::string line; std::getline(lines, line);) {
    Words fields;
    std::istringstream stream(line + ',');
    for (std::string field; std::getline(stream, field, ',');) fields.push_back(field);
    if (names.empty()) {
      names = fields;
      continue;
    }
    EXPECT_EQ(fields.size(), names.size()) << line;
    auto& row = rows.emplace_back();
    for (std::size_t i = 0; i < std::min(names.size(), fields.size()); ++i)
      row[names[i]] = fields[i];
  }
  return rows;
}

}  // namespace attune::test
