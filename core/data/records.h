#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/io/input.h"
#include "core/io/message.h"

namespace attune {

inline constexpr std::size_t kMaxColumns = 2000;
inline constexpr std::size_t kMaxDocumentBytes = 1024 * kMegabyte;  // a sheet, or an XML file

// A row as the file has it, before anything is known of its columns.
struct Record {
  std::size_t line = 0;
  std::vector<std::string> cells;
  std::vector<bool> literal;  // JSON only, for each cell: it is JSON source, and not a string
  std::optional<Message> problem;
  std::vector<std::string> severalLabels;  // fastText only

  void reset(std::size_t newLine);
  std::size_t filledCells() const;
};

// One for each format. Failures that concern the whole file throw InputError.
class RecordReader {
 public:
  virtual ~RecordReader() = default;
  virtual bool next(Record& record) = 0;
  virtual double share() const = 0;
  virtual bool isReady() const { return true; }  // false when next may wait for a pipe

  // Empty unless the format itself names the columns. JSON adds names as it meets them.
  virtual std::vector<std::string> names() const { return {}; }
  virtual std::vector<Message> warnings() const { return {}; }
};

// A reader that takes its records from a text as it goes.
class StreamReader : public RecordReader {
 public:
  explicit StreamReader(std::unique_ptr<Input> text) : input_(std::move(text)) {}
  double share() const override { return input_->share(); }

 protected:
  Input& input() const { return *input_; }

 private:
  std::unique_ptr<Input> input_;
};

std::unique_ptr<RecordReader> delimitedReader(std::unique_ptr<Input> text, char separator);
std::unique_ptr<RecordReader> jsonLinesReader(std::unique_ptr<Input> text);
std::unique_ptr<RecordReader> jsonReader(std::unique_ptr<Input> text);
std::unique_ptr<RecordReader> linesReader(std::unique_ptr<Input> text);
std::unique_ptr<RecordReader> fastTextReader(std::unique_ptr<Input> text);
std::unique_ptr<RecordReader> emotionXmlReader(std::unique_ptr<Input> text);
std::unique_ptr<RecordReader> reviewBlocksReader(std::unique_ptr<Input> text);
std::unique_ptr<RecordReader> foldersReader(const std::filesystem::path& folder,
                                            const std::string& encoding, bool substitute);

// The items of a literal cell that holds a JSON array.
std::vector<std::string> jsonListItems(std::string_view source);

struct OpenedWorkbook {
  std::unique_ptr<RecordReader> reader;
  std::vector<std::string> sheets;
  std::vector<std::string> filledSheets;  // looked for only when no sheet is named
  std::string sheet;
  std::string sheetPart;
};

// `sheet` is a name, a number from 1, or empty for the first sheet that holds a table.
OpenedWorkbook openWorkbook(std::unique_ptr<Input> bytes, const std::string& sheet);

// A labelling project is a folder with this log. No reader takes it: see core/label/project_data.h.
inline constexpr const char* kLabelLogName = "labels.jsonl";
bool isProjectFolder(const std::filesystem::path& folder);

// A folder's files and subfolders by name, without the hidden ones.
std::vector<std::filesystem::path> visibleEntries(const std::filesystem::path& folder);

std::vector<std::string> commaSeparated(const std::string& list);  // without the empty items

// The first few of the names, each in quotes, for a message.
std::string quotedList(const std::vector<std::string>& names);

// The position of a name whatever its case or spacing, or else of a number from 1.
std::optional<std::size_t> findNameOrNumber(const std::vector<std::string>& names,
                                            std::string_view wanted);

}  // namespace attune
