#pragma once

#include <deque>

#include "core/data/data_spec.h"
#include "core/data/interpretation/label_columns.h"

namespace attune {

struct Header;

enum class Purpose {
  Labels,   // the label column matters: doubts about it are reported
  Texts,    // only the text does
  Preview,  // as Texts, and invalid bytes read as U+FFFD
};

// A file of any format as rows of equal width, read as they are asked for. "-" is standard input,
// and plain lines unless the options name a format. Failures throw InputError.
class Table {
 public:
  // `trained` has the columns of the training rows. They serve where the options name none and the
  // file has them. With it, a preview shows the file as Purpose::Texts reads it.
  Table(const std::filesystem::path& file, const ReadOptions& options, Purpose purpose,
        const std::optional<ReadOptions>& trained = std::nullopt);

  const FileLayout& layout() const { return layout_; }
  bool formatWasNamed() const { return formatWasNamed_; }
  void widen(std::vector<std::string> columns) { layout_.columns = std::move(columns); }
  double share() const { return reader_->share(); }
  bool isReady() const { return reader_->isReady(); }  // false when next may wait for a pipe

  // Every row under the header, blank ones too. It has a cell for each column, and more only for
  // JSON keys that the first rows lacked. Purpose::Texts leaves out a workbook's totals.
  bool next(Record& row);

  std::string textOf(const Record& row) const;  // the text columns, joined by spaces

  LabelCell labelsOf(Record& row) { return labels_.read(row, layout_); }

  // Who labelled the row, where a column says so.
  std::string_view coderOf(const Record& row) const {
    return cellOf(row, labels_.coderColumn().value_or(kMaxColumns));
  }

  bool repeatsHeader(const Record& row) const;
  std::vector<std::string> currentColumns() const;  // with the keys that JSON has added since
  std::vector<Message> warnings() const;            // for the rows read so far

 private:
  // Returns the columns that the file itself marks as labels.
  std::vector<std::string> nameColumns(std::vector<Record>& sample, const ReadOptions& options);
  void takeHeader(std::vector<Record>& sample, const Header& header);
  void refuseIdleColumns(const ReadOptions& options) const;
  bool readRow(Record& row);
  bool holdsTotals(Record& row);
  void fitToWidth(Record& row);

  FileLayout layout_;
  std::unique_ptr<RecordReader> reader_;
  std::deque<Record> sample_;
  std::vector<std::string> headerCells_;
  std::vector<Message> warnings_;
  LabelColumns labels_;
  RowTally joined_;
  bool formatWasNamed_ = false;
  bool labelsWereAsked_ = false;
  bool skipsTotals_ = false;
};

}  // namespace attune
