#include "tests/support/files.h"

#include <array>
#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

namespace attune::test {
namespace {

// Tests expect English from the programs that they start, whatever the locale.
[[maybe_unused]] const int english = setenv("ATTUNE_LANGUAGE", "en", 1);

}  // namespace

TempFolder::TempFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "attune-test-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::runtime_error("cannot create " + pattern);
  path_ = pattern;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(std::string_view name, std::string_view bytes) const {
  auto file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

std::string contentsOf(const std::filesystem::path& file) {
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

std::filesystem::path sourceFile(std::string_view relative) {
  return std::filesystem::path(ATTUNE_SOURCE_DIR) / relative;
}

std::string keywordReviews(int rows, unsigned seed) {
  constexpr std::array fillers{"the",   "film",  "plot",  "was",  "actor", "scene", "music", "very",
                               "quite", "story", "today", "this", "and",   "long",  "ending"};
  constexpr std::array keywords{"bad", "good", "awful", "great"};
  std::mt19937 random(seed);
  std::string text = "label\ttext\n";
  for (int row = 0; row < rows; ++row) {
    text += row % 2 == 1 ? "positive\t" : "negative\t";
    const auto length = 4 + random() % 8;
    const auto keywordAt = random() % length;
    for (unsigned i = 0; i < length; ++i) {
      text += i == keywordAt ? keywords[row % 4] : fillers[random() % fillers.size()];
      text += i + 1 < length ? ' ' : '\n';
    }
  }
  return text;
}

std::string themedReviews(int rows, unsigned seed) {
  constexpr std::array<std::pair<const char*, const char*>, 3> kThemes{
      {{"cheap", "price"}, {"sturdy", "quality"}, {"late", "delivery"}}};
  std::mt19937 random(seed);
  std::string file = "text\tlabels\n";
  for (int row = 0; row < rows; ++row) {
    std::string labels;
    for (const auto& [word, label] : kThemes) {
      for (int filler = 0; filler < 2; ++filler)
        file += {static_cast<char>('a' + random() % 6), static_cast<char>('k' + random() % 6), ' '};
      if (random() % 10 >= 3) continue;
      file += std::string(word) + ' ';
      labels += (labels.empty() ? "" : "; ") + std::string(label);
    }
    file += '\t' + (labels.empty() ? "none" : labels) + '\n';
  }
  return file;
}

std::string customerMessages(int rows, unsigned seed) {
  constexpr std::array kThemes{"refund money back", "parcel courier late", "password login locked"};
  std::mt19937 random(seed);
  std::string file = "date,message\n";
  for (int row = 0; row < rows; ++row) {
    file += 2 * row < rows ? "2025-01-15," : "2025-02-03,";
    for (int filler = 0; filler < 6; ++filler)
      file += {static_cast<char>('a' + random() % 8), static_cast<char>('k' + random() % 8), ' '};
    file += std::string(kThemes.at((row % 5 + 1) / 2)) + '\n';
  }
  return file;
}

}  // namespace attune::test
