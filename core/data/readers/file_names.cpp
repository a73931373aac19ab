#include "core/data/readers/file_names.h"

#include <algorithm>
#include <set>

#include "core/data/column_names.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/data/readers/records.h"
#include "core/io/error.h"
#include "core/text/unicode.h"

namespace attune {

bool isFolder(const std::filesystem::path& path) {
  std::error_code ignored;
  return is_directory(path, ignored);
}

std::vector<std::filesystem::path> expandFolders(std::span<const std::filesystem::path> paths) {
  std::vector<std::filesystem::path> files;
  for (const auto& path : paths) {
    if (isProjectFolder(path)) throw InputError(messages::projectIsNoFile, path);
    const auto entries = isFolder(path) ? visibleEntries(path) : decltype(files){};
    const auto holds = [&](Part part) {
      return std::ranges::any_of(entries, [&](auto& e) { return partNamed(e).part == part; });
    };
    if (holds(Part::Train) && holds(Part::Test)) throw InputError(messages::folderHoldsParts, path);
    if (entries.empty() || std::ranges::any_of(entries, isFolder)) {
      files.push_back(path);
    } else {
      files.insert(files.end(), entries.begin(), entries.end());
    }
  }
  return files;
}

std::filesystem::path unpackedName(const std::filesystem::path& file) {
  auto name = (file.has_filename() ? file : file.parent_path()).filename();
  const auto extension = comparisonKey(name.extension().string());
  for (const auto* packed : {".gz", ".bz2", ".xz", ".zst", ".zip"}) {
    if (extension == packed) return name.stem();
  }
  return name;
}

PartName partNamed(const std::filesystem::path& file) {
  const auto name = comparisonKey(unpackedName(file).string());
  for (std::size_t at = 0, end = 0; at < name.size(); at = end + 1) {
    end = std::find_if_not(name.begin() + at, name.end(), isAsciiLetter) - name.begin();
    const auto word = name.substr(at, end - at);
    const auto rest = name.substr(0, at) + name.substr(end);
    if (word == "train" || word == "training") return {Part::Train, rest};
    if (word == "test" || word == "testing") return {Part::Test, rest};
    if (word == "valid" || word == "validation" || word == "val" || word == "dev") {
      return {Part::Valid, rest};
    }
  }
  return {Part::None, name};
}

std::string classInName(const std::filesystem::path& file, const std::string& encoding) {
  auto name = unpackedName(file);
  const std::set<std::string> plain{".txt", ".csv",  ".tsv",   ".xml",  ".xlsx", ".xls",
                                    ".ods", ".json", ".jsonl", ".utf8", ".text"};
  while (plain.contains(comparisonKey(name.extension().string()))) name = name.stem();
  const auto text = name.string();
  return nameAsText(file, text.substr(text.rfind('.') + 1), encoding);
}

bool namesAClass(const std::string& name, std::span<const std::string> known) {
  constexpr std::string_view kFillers[] = {"train",   "test",    "dev",   "valid", "sample",
                                           "samples", "reviews", "texts", "tweets"};
  auto words = wordsOfName(name);
  std::erase_if(words, [&](const std::string& word) {
    return labelNumber(word) || std::ranges::count(kFillers, word) > 0;
  });
  return std::ranges::count(known, labelKey(name), labelKey) > 0 ||
         (words.size() == 1 && isClassWord(words[0]));
}

bool isReadme(const std::filesystem::path& file) {
  constexpr std::string_view kNames[] = {"license",   "licence", "copying",
                                         "changelog", "说明",    "数据说明"};
  const auto stem = foldedForm(compatibilityForm(file.stem().string()));
  return stem.starts_with("readme") || std::ranges::count(kNames, stem) > 0;
}

std::optional<std::filesystem::path> labelFileBeside(const std::filesystem::path& texts) {
  const auto name = texts.filename().string();
  for (std::size_t at = 0, end = 0; at < name.size(); at = end + 1) {
    end = std::find_if_not(name.begin() + static_cast<std::ptrdiff_t>(at), name.end(),
                           isAsciiLetter) -
          name.begin();
    constexpr std::string_view kWords[] = {"text", "texts", "sentences", "reviews", "data", "x"};
    if (std::ranges::count(kWords, foldedForm(name.substr(at, end - at))) == 0) continue;
    for (const auto* word : {"labels", "label", "Labels", "y", "Y"}) {
      auto other = texts.parent_path() / std::string(name).replace(at, end - at, word);
      if (std::error_code ignored; is_regular_file(other, ignored)) return other;
    }
  }
  return std::nullopt;
}

}  // namespace attune
