#include "core/batch/answers.h"

#include <fmt/format.h>
#include <xlsxwriter.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "core/batch/messages.h"
#include "core/io/atomic_file.h"
#include "core/io/csv_line.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kKeyTokens = 5;

std::string jsonString(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string jsonNumber(float number) {
  return std::isfinite(number) ? fmt::format("{}", number) : "null";
}

// The items' JSON, between the two brackets.
std::string jsonList(std::size_t count, const char* brackets,
                     const std::function<std::string(std::size_t)>& item) {
  std::string list(1, brackets[0]);
  for (std::size_t i = 0; i < count; ++i) list += (i > 0 ? "," : "") + item(i);
  return list + brackets[1];
}

std::string jsonStrings(const std::vector<std::string>& texts) {
  return jsonList(texts.size(), "[]", [&](auto i) { return jsonString(texts[i]); });
}

std::string jsonWeights(const std::vector<TokenWeights>& rows) {
  return jsonList(rows.size(), "{}", [&](auto row) {
    const auto& weights = rows[row].weights;
    return jsonString(rows[row].name) + ':' +
           jsonList(weights.size(), "[]", [&](auto i) { return jsonNumber(weights[i]); });
  });
}

class JsonLinesWriter : public AnswerWriter {
 public:
  JsonLinesWriter(const std::filesystem::path& file, std::vector<std::string> classes, bool explain)
      : file_(file), classes_(std::move(classes)), explain_(explain) {}

  void write(std::span<const Answer> answers, const std::vector<std::string>& columns) override {
    for (const auto& answer : answers) file_.write(answerJson(answer, columns, classes_, explain_));
  }

  std::vector<Message> finish() override {
    file_.commit();
    return {};
  }

 private:
  AtomicFile file_;
  std::vector<std::string> classes_;
  bool explain_;
};

// The input's columns, and then the answer's.
class SheetWriter : public AnswerWriter {
 public:
  SheetWriter(const std::filesystem::path& file, FileLayout input, std::vector<std::string> classes,
              bool explain)
      : name_(file),
        file_(file),
        input_(std::move(input)),
        classes_(std::move(classes)),
        explain_(explain) {}

  void writeHeader() {
    std::vector<std::string> added{"predicted_label", "confidence", "needs_review"};
    for (const auto& name : classes_) added.push_back("probability_" + name);
    if (explain_) added.emplace_back("key_tokens");
    for (const auto& name : input_.columns) putText(name);
    for (auto& name : added) putText(unusedName(std::move(name), input_.columns));
    endRow();
  }

  void write(std::span<const Answer> answers, const std::vector<std::string>&) override {
    for (const auto& answer : answers) {
      const auto& cells = answer.row.cells;
      for (std::size_t i = 0; i < input_.columns.size(); ++i) {
        putCell(cells[i], std::ranges::count(input_.textColumns, i) > 0);
      }
      if (firstWideLine_ == 0 && cells.size() > input_.columns.size()) {
        firstWideLine_ = answer.row.line;
      }
      putText(classes_[answer.prediction.label]);
      putShare(answer.confidence());
      putText(answer.needsReview ? "yes" : "no");
      for (const float probability : answer.prediction.probabilities) putShare(probability);
      if (explain_) putText(keyTokens(answer.prediction));
      endRow();
    }
  }

  std::vector<Message> finish() override {
    auto warnings = close();
    file_.commit();
    if (firstWideLine_ > 0) {
      warnings.emplace_back(messages::lateColumnsLeftOut, name_, firstWideLine_);
    }
    return warnings;
  }

 protected:
  virtual void putText(const std::string& text) = 0;
  virtual void putCell(const std::string& cell, bool /*isText*/) { putText(cell); }
  virtual void putShare(float share) = 0;
  virtual void endRow() = 0;
  virtual std::vector<Message> close() { return {}; }

  const std::filesystem::path& name() const { return name_; }
  AtomicFile& file() { return file_; }
  const FileLayout& input() const { return input_; }

 private:
  static std::string unusedName(std::string name, const std::vector<std::string>& taken) {
    while (std::ranges::count(taken, name) > 0) name += "_new";
    return name;
  }

  std::filesystem::path name_;
  AtomicFile file_;
  FileLayout input_;
  std::vector<std::string> classes_;
  bool explain_;
  std::size_t firstWideLine_ = 0;
};

class CsvWriter : public SheetWriter {
 public:
  using SheetWriter::SheetWriter;

 private:
  void putText(const std::string& text) override { line_.text(text); }
  void putShare(float share) override { line_.number(share); }
  void endRow() override {
    if (!std::exchange(started_, true)) file().write(csvByteOrderMark);
    file().write(std::exchange(line_, {}).line());
  }

  CsvLine line_;
  bool started_ = false;
};

class WorkbookWriter : public SheetWriter {
 public:
  WorkbookWriter(const std::filesystem::path& path, const FileLayout& layout,
                 const std::vector<std::string>& classes, bool explain)
      : SheetWriter(path, layout, classes, explain) {
    lxw_workbook_options options{};
    options.constant_memory = LXW_TRUE;
    book_.reset(workbook_new_opt(file().partialPath().c_str(), &options));
    sheet_ = book_ ? workbook_add_worksheet(book_.get(), nullptr) : nullptr;
    if (sheet_ == nullptr) check(LXW_ERROR_CREATING_TMPFILE);
    heading_ = workbook_add_format(book_.get());
    format_set_bold(heading_);
    share_ = workbook_add_format(book_.get());
    format_set_num_format(share_, "0.0%");
    text_ = workbook_add_format(book_.get());
    format_set_num_format(text_, "@");  // so that it stays text when it is edited, too
    worksheet_freeze_panes(sheet_, 1, 0);
    worksheet_set_column(sheet_, 0, layout.columns.size() + classes.size() + 3, 18, nullptr);
    for (const auto column : layout.textColumns) {
      worksheet_set_column(sheet_, column, column, 60, nullptr);
    }
  }

 private:
  // Excel counts UTF-16 units, and reads _x0041_ as an escape.
  std::string storable(std::string_view text) {
    std::string result;
    for (std::size_t at = 0, units = 0; at < text.size();) {
      const auto c = characterAt(text, at);
      const bool escape =
          text.substr(at).starts_with("_x") && text.size() - at > 6 && text[at + 6] == '_';
      units += escape ? 7 : c.code > 0xFFFF ? 2 : 1;
      if (units > 32767) {
        ++shortened_;
        break;
      }
      appendCharacter(result, c.code == 0 || (c.code | 1U) == 0xFFFF ? 0xFFFD : c.code);
      if (escape) result += "x005F_";
      at += c.size;
    }
    return result;
  }

  void putText(const std::string& text) override {
    if (row_ == LXW_ROW_MAX) throw InputError(messages::workbookFull, name(), LXW_ROW_MAX);
    check(worksheet_write_string(sheet_, row_, column_++, storable(text).c_str(),
                                 row_ == 0 ? heading_ : text_));
  }

  // A number stays one only if Excel shows it as it was written: not 007, 1.50 or a long id.
  void putCell(const std::string& cell, bool isText) override {
    double value = 0;
    std::from_chars(cell.data(), cell.data() + cell.size(), value);
    if (isText || row_ == LXW_ROW_MAX || cell.size() > 11 ||
        cell.find_first_not_of("-.0123456789") != std::string::npos || cell == "-0" ||
        fmt::format("{}", value) != cell) {
      putText(cell);
    } else {
      check(worksheet_write_number(sheet_, row_, column_++, value, nullptr));
    }
  }

  void putShare(float share) override {
    check(worksheet_write_number(sheet_, row_, column_++, std::round(share * 1e7) / 1e7, share_));
  }

  void endRow() override {
    width_ = std::exchange(column_, 0);
    ++row_;
  }

  std::vector<Message> close() override {
    check(worksheet_autofilter(sheet_, 0, 0, row_ - 1, width_ - 1));
    check(workbook_close(book_.release()));
    if (shortened_ == 0) return {};
    return {Message(messages::cellsShortened, name(), shortened_)};
  }

  void check(lxw_error status) const {
    if (status != LXW_NO_ERROR)
      throw Error(messages::workbookNotWritten, name(), lxw_strerror(status));
  }

  std::unique_ptr<lxw_workbook, decltype(&lxw_workbook_free)> book_{nullptr, lxw_workbook_free};
  lxw_worksheet* sheet_ = nullptr;
  lxw_format* heading_ = nullptr;
  lxw_format* share_ = nullptr;
  lxw_format* text_ = nullptr;
  lxw_row_t row_ = 0;
  lxw_col_t column_ = 0;
  lxw_col_t width_ = 0;
  std::size_t shortened_ = 0;
};

}  // namespace

std::unique_ptr<AnswerWriter> openAnswerFile(const std::filesystem::path& file,
                                             const FileLayout& input,
                                             const std::vector<std::string>& classes,
                                             bool explain) {
  if (std::error_code error; equivalent(file, input.file, error)) {
    throw InputError(messages::answersOverInput, file);
  }
  const auto ending = comparisonKey(file.extension().string());
  if (ending == ".jsonl") return std::make_unique<JsonLinesWriter>(file, classes, explain);
  std::unique_ptr<SheetWriter> sheet;
  if (ending == ".csv") sheet = std::make_unique<CsvWriter>(file, input, classes, explain);
  if (ending == ".xlsx") sheet = std::make_unique<WorkbookWriter>(file, input, classes, explain);
  if (!sheet) throw InputError(messages::answerFormatUnknown, file);
  sheet->writeHeader();
  return sheet;
}

std::string answerJson(const Answer& answer, const std::vector<std::string>& columns,
                       const std::vector<std::string>& classes, bool explain) {
  const auto& row = answer.row;
  const auto& prediction = answer.prediction;
  const auto probabilities = jsonList(classes.size(), "{}", [&](auto i) {
    return jsonString(classes[i]) + ':' + jsonNumber(prediction.probabilities[i]);
  });
  const auto cells = jsonList(row.cells.size(), "{}", [&](std::size_t i) {
    auto name = i < columns.size() ? columns[i] : std::to_string(i + 1);
    const auto earlier = std::span(columns).first(std::min(i, columns.size()));
    if (std::ranges::count(earlier, name) > 0) name += '_' + std::to_string(i + 1);
    const bool literal = i < row.literal.size() && row.literal[i];
    const auto& cell = row.cells[i];
    return jsonString(name) + ':' + (!literal ? jsonString(cell) : cell.empty() ? "null" : cell);
  });
  auto line = fmt::format(R"({{"label":{},"probabilities":{},"needs_review":{},"line":{},"row":{})",
                          jsonString(classes[prediction.label]), probabilities, answer.needsReview,
                          row.line, cells);
  if (explain) {
    line += fmt::format(R"(,"tokens":{},"cut_off":{},"attention":{},"attribution":{})",
                        jsonStrings(prediction.tokens), jsonStrings(prediction.cutOff),
                        jsonWeights(prediction.attention), jsonWeights(prediction.attribution));
  }
  return line + "}\n";
}

std::string keyTokens(const Prediction& prediction) {
  if (prediction.attribution.empty()) return {};
  const auto& weights = prediction.attribution.front().weights;
  std::vector<std::size_t> order(std::min(weights.size(), prediction.tokens.size()));
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](auto i) { return !(weights[i] > 0); });
  std::ranges::stable_sort(order, std::greater(), [&](auto i) { return weights[i]; });
  order.resize(std::min(order.size(), kKeyTokens));
  std::string tokens;
  for (const auto i : order) tokens += (tokens.empty() ? "" : " ") + prediction.tokens[i];
  return tokens;
}

}  // namespace attune
