#pragma once

#include <exception>
#include <memory>

#include "core/output/output_file.h"

struct archive;

// What a new workbook and a copy of one are both made of.
namespace attune {

std::string columnLetters(std::size_t column);  // from 0: A to Z, then AA

// The text as a cell's XML holds it. Throws InputError, with that place, if it is too long.
std::string cellXml(std::string_view value, const std::filesystem::path& file, std::size_t row);

std::string quotesEscaped(std::string xml);  // so that it may be an attribute's value

// A zip archive that is written member by member into an OutputFile.
class ZipOutput {
 public:
  explicit ZipOutput(const std::filesystem::path& file);
  ~ZipOutput() = default;
  ZipOutput(const ZipOutput&) = delete;
  ZipOutput& operator=(const ZipOutput&) = delete;

  void begin(const std::string& member);
  void beginXml(const std::string& member);
  void write(std::string_view bytes);
  void commit();

 private:
  static ssize_t pass(archive* zip, void* self, const void* bytes, std::size_t count);
  void check(ssize_t status) const;

  std::filesystem::path name_;
  OutputFile file_;
  std::exception_ptr failure_;
  std::unique_ptr<archive, int (*)(archive*)> zip_;
};

}  // namespace attune
