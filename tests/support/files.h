#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace attune::test {

// A folder that is removed, with its contents, at the end of the test.
class TempFolder {
 public:
  TempFolder();
  ~TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path operator/(std::string_view name) const { return path_ / name; }
  std::filesystem::path write(std::string_view name, std::string_view bytes) const;

 private:
  std::filesystem::path path_;
};

std::string contentsOf(const std::filesystem::path& file);

// A file of the repository, given relative to its root.
std::filesystem::path sourceFile(std::string_view relative);

// A TSV file's text with a known answer: filler words, and one keyword that gives the class away
// ("good" or "great" for positive, "bad" or "awful" for negative).
std::string keywordReviews(int rows, unsigned seed = 1);

// The same with several labels: "cheap", "sturdy" and "late" give price, quality and delivery. The
// columns are text and labels, and a third of the rows have none.
std::string themedReviews(int rows, unsigned seed = 1);

// A CSV file without labels, with the columns date and message. Each message is about one thing,
// and holds its word: "refund" (every fifth), "parcel" or "password". The first half are of
// January.
std::string customerMessages(int rows, unsigned seed = 1);

}  // namespace attune::test
