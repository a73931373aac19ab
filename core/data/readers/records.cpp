#include "core/data/readers/records.h"

#include <algorithm>
#include <charconv>
#include <sstream>

#include "core/data/messages.h"
#include "core/io/error.h"
#include "core/io/file.h"
#include "core/io/reading_messages.h"
#include "core/text/unicode.h"

namespace attune {

void Record::reset(std::size_t newLine) {
  line = newLine;
  cells.clear();
  literal.clear();
  problem.reset();
  severalLabels.clear();
  answers.clear();
  dismissed = false;
}

std::size_t Record::filledCells() const {
  return std::ranges::count_if(cells, [](const auto& cell) { return !trim(cell).empty(); });
}

bool isProjectFolder(const std::filesystem::path& folder) {
  std::error_code ignored;
  return is_regular_file(folder / kLabelLogName, ignored) &&
         File::toRead(folder / kLabelLogName)
             .read(0, 100)
             .starts_with(R"({"format":"attune-labels")");
}

std::string nameAsText(const std::filesystem::path& path, const std::string& name,
                       const std::string& encoding) try {
  return compatibilityForm(
      isValidUtf8(name) ? name : decode(openMemory(name, path), encoding).text->readAll(kMegabyte));
} catch (const InputError& error) {
  if (!error.message().is(messages::invalidByte)) throw;
  throw InputError(messages::nameNotText, path);
}

std::vector<std::filesystem::path> visibleEntries(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const auto name = entry->path().filename().string();
    if (name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX" ||
        name == "Thumbs.db" || name == "desktop.ini") {
      continue;
    }
    entries.push_back(entry->path());
  }
  if (error) throw InputError(messages::inputUnreadable, folder, error.message());
  std::ranges::sort(entries);
  return entries;
}

std::vector<std::string> commaSeparated(const std::string& list) {
  std::vector<std::string> items;
  std::istringstream stream(list);
  for (std::string item; std::getline(stream, item, ',');) {
    if (!trim(item).empty()) items.emplace_back(trim(item));
  }
  return items;
}

std::string quotedList(const std::vector<std::string>& names) {
  constexpr std::size_t kShown = 12;
  std::string list;
  for (std::size_t i = 0; i < std::min(names.size(), kShown); ++i) {
    list += (i > 0 ? ", \"" : "\"") + excerpt(names[i]) + '"';
  }
  return names.size() > kShown ? list + ", …" : list;
}

std::optional<std::size_t> findNameOrNumber(const std::vector<std::string>& names,
                                            std::string_view wanted) {
  auto found = std::ranges::find(names, wanted);
  if (found == names.end()) found = std::ranges::find(names, comparisonKey(wanted), comparisonKey);
  if (found != names.end()) return found - names.begin();
  wanted = trim(wanted);
  std::size_t number = 0;
  const auto end = std::from_chars(wanted.begin(), wanted.end(), number).ptr;
  if (end != wanted.end() || number < 1 || number > names.size()) return std::nullopt;
  return number - 1;
}

}  // namespace attune
