#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/data/layout.h"
#include "core/io/input.h"

namespace attune {

inline constexpr std::size_t kMaxColumns = 2000;
inline constexpr std::size_t kMaxDocumentBytes = 1024 * kMegabyte;  // a sheet, or an XML file

// What one person answered to one question of a labelling tool.
struct PersonsAnswer {
  std::string question;
  std::string coder;
  std::vector<std::string> labels;
};

// A row as the file has it, before anything is known of its columns.
struct Record {
  std::size_t line = 0;
  std::vector<std::string> cells;
  std::vector<char> literal;  // JSON only, for each cell: it is JSON source, and not a string
  std::optional<Message> problem;
  std::vector<std::string> severalLabels;  // fastText only
  std::vector<PersonsAnswer> answers;      // JSON only, where a tool names the people
  bool dismissed = false;  // likewise: its only answers were cancelled, or never submitted

  void reset(std::size_t newLine);
  std::size_t filledCells() const;
};

// The rows that have some flaw.
struct RowTally {
  std::size_t rows = 0;
  std::size_t firstLine = 0;

  void add(std::size_t line) { firstLine = rows++ == 0 ? line : firstLine; }
  // If there are any. The phrase takes the file, the first line, the rows and the detail.
  void report(std::vector<Message>& notes, const Phrase& phrase, const std::filesystem::path& file,
              std::string_view detail = {}) const {
    if (rows > 0) notes.emplace_back(phrase, file, firstLine, rows, detail);
  }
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

  // The columns that hold people's answers, if a labelling tool wrote the records so far.
  virtual std::vector<std::string> answerColumns() const { return {}; }

  // The first row so far whose cell in this column is a formula that was never computed.
  virtual std::optional<std::size_t> firstUncomputed(std::size_t /*column*/) const { return {}; }

  // Whether the file itself says that this cell is in a row of totals.
  virtual bool declaresTotals(std::size_t /*line*/, std::size_t /*column*/) const { return false; }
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

std::unique_ptr<RecordReader> delimitedReader(std::unique_ptr<Input> text,
                                              const std::string& separator);
std::unique_ptr<RecordReader> jsonReader(std::unique_ptr<Input> text, Format format);
// For the other formats of text. With `sureLabels`, a line has a problem if the word that stands
// for its label is not surely one.
std::unique_ptr<RecordReader> corpusReader(std::unique_ptr<Input> text, Format format,
                                           bool sureLabels);
std::unique_ptr<RecordReader> pairedLinesReader(std::unique_ptr<Input> texts,
                                                std::unique_ptr<Input> labels);
std::unique_ptr<RecordReader> foldersReader(const std::filesystem::path& folder,
                                            const std::string& encoding, bool substitute);

// The items of a cell that holds a JSON array, by itself or as the only member of an object.
std::optional<std::vector<std::string>> listInJson(std::string_view cell);

// A labelling project is a folder with this log. No reader takes it: see core/label/project_data.h.
inline constexpr const char* kLabelLogName = "labels.jsonl";
bool isProjectFolder(const std::filesystem::path& folder);

// A name that is not UTF-8 is read in the data's encoding. Throws InputError if that fails too.
std::string nameAsText(const std::filesystem::path& path, const std::string& name,
                       const std::string& encoding);

// A folder's files and subfolders by name, without the hidden ones.
std::vector<std::filesystem::path> visibleEntries(const std::filesystem::path& folder);

std::vector<std::string> commaSeparated(const std::string& list);  // without the empty items

// The first few of the names, each in quotes, for a message.
std::string quotedList(const std::vector<std::string>& names);

// The position of a name whatever its case or spacing, or else of a number from 1.
std::optional<std::size_t> findNameOrNumber(const std::vector<std::string>& names,
                                            std::string_view wanted);

}  // namespace attune
