// CSV and TSV. libcsv cannot serve here: it merges rows after a stray quote, and counts no lines.

#include <algorithm>
#include <deque>
#include <set>

#include "core/data/messages.h"
#include "core/data/readers/cells.h"
#include "core/io/error.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

enum class Quoting {
  Never,
  WhenNeeded,  // only around a line break or a doubled quote, which plain TSV never has
  Always,
  AroundTabs,  // also where a cell of TSV holds both a tab and a line break, as rows do
  Escaped,     // with \" for a quote inside
};

// Notices quoted cells whose lines look like rows. Two stray quotes make such a cell, and it is
// valid CSV. It has a row's separators for each line break, and its lines have the ids or the
// classes of other rows at their edge, or else it is the one long quoted cell among short lines.
class MergedRows {
 public:
  void addRow(const Record& row) {
    for (const auto& cell : row.cells) {
      if (cell.find('\n') == std::string::npos)
        longestPlain_ = std::max(longestPlain_, cell.size());
    }
    if (row.cells.size() < 2 || rows_++ >= kRemembered) return;
    width_ = width_ == 1 ? row.cells.size() : std::min(width_, row.cells.size());
    for (const bool last : {false, true})
      edges_.insert(edgeKey(last ? row.cells.back() : row.cells.front(), last));
  }

  // A cell that opens its row would swallow the ends of rows, and any other their starts.
  void addCell(std::string_view cell, bool opensRow, std::string_view separator, std::size_t line) {
    if (cells_.size() >= kRemembered) return;
    auto& found = cells_.emplace_back(Cell{line, cell.size(), cell.find("\n\n") != cell.npos});
    for (auto at = cell.find(separator); at != cell.npos; at = cell.find(separator, at + 1))
      ++found.separators;
    cell = opensRow ? cell.substr(0, cell.rfind('\n')) : cell.substr(cell.find('\n') + 1);
    while (!cell.empty()) {
      const auto inner = trim(cell.substr(0, cell.find('\n')));
      cell.remove_prefix(std::min(cell.find('\n'), cell.size() - 1) + 1);
      if (inner.empty()) continue;
      const auto at = opensRow ? inner.rfind(separator) : inner.find(separator);
      if (++found.breaks > kLinesJudged || at == inner.npos) continue;
      found.edges.push_back(
          edgeKey(opensRow ? inner.substr(at + separator.size()) : inner.substr(0, at), opensRow));
    }
  }

  RowTally tally(std::size_t quotedCells) const {
    RowTally merged;
    for (const auto& cell : cells_) {
      const std::size_t rows =
          std::ranges::count_if(cell.edges, [&](auto& edge) { return edges_.contains(edge); });
      const bool standsOut = quotedCells <= 3 && quotedCells == cells_.size() && cell.breaks >= 3 &&
                             !cell.hasParagraphs && longestPlain_ > 0 &&
                             cell.bytes > 2 * longestPlain_;
      if (cell.separators >= cell.breaks * (width_ - 1) &&
          (standsOut || 2 * rows > std::min(cell.breaks, kLinesJudged)))
        merged.add(cell.line);
    }
    // Where many cells have line breaks, a program has quoted them.
    return cells_.size() > 3 && 4 * merged.rows < cells_.size() ? RowTally() : merged;
  }

 private:
  static constexpr std::size_t kRemembered = 10000;
  static constexpr std::size_t kLinesJudged = 10;

  // All ids on one side are alike.
  static std::string edgeKey(std::string_view cell, bool last) {
    return (last ? ">" : "<") + std::string(isCode(trim(cell)) ? "0" : trim(cell).substr(0, 64));
  }

  struct Cell {
    std::size_t line = 0;
    std::size_t bytes = 0;
    bool hasParagraphs = false;
    std::size_t breaks = 0;
    std::size_t separators = 0;
    std::vector<std::string> edges;
  };

  std::size_t rows_ = 0;
  std::size_t width_ = 1;
  std::size_t longestPlain_ = 0;  // of the cells of one line
  std::set<std::string> edges_;
  std::vector<Cell> cells_;
};

class DelimitedReader : public StreamReader {
 public:
  DelimitedReader(std::unique_ptr<Input> text, std::string_view separator, Quoting quoting)
      : StreamReader(std::move(text)), separator_(separator), quoting_(quoting) {}

  bool next(Record& record) override {
    if (!advance()) return false;
    record.reset(number_);
    for (std::size_t at = 0; at <= line_.size(); at += separator_.size()) {
      if (record.cells.size() == kMaxColumns) {
        throw InputError(messages::tooManyColumns, input().file(), record.line, kMaxColumns);
      }
      auto& cell = record.cells.emplace_back();
      if (readQuoted(at, cell)) continue;
      const auto end = std::min(line_.find(separator_, at), line_.size());
      cell.assign(line_, at, end - at);
      if (cell.find('"') != std::string::npos) ++bareQuotes_;
      at = end;
    }
    merged_.addRow(record);
    return true;
  }

  std::vector<Message> warnings() const override {
    std::vector<Message> all;
    if (separator_ != "\t") unclosed_.report(all, messages::quoteNotClosed, input().file());
    merged_.tally(quotedCells_).report(all, messages::rowsInsideQuotes, input().file());
    return all;
  }

  // What a trial reading with Quoting::Always says of a TSV file. A program that quotes, such as a
  // spreadsheet, leaves no quote bare.
  Quoting evidentQuoting() const {
    if (bareQuotes_ > neededQuotes_) return Quoting::Never;
    return neededQuotes_ > 0 || 2 * quotedCells_ > number_ ? Quoting::Always : Quoting::WhenNeeded;
  }

  std::size_t strayQuotes() const { return bareQuotes_ + unclosed_.rows; }
  std::size_t neededQuotes() const { return neededQuotes_; }

 private:
  bool advance() {
    if (!ahead_.empty()) {
      line_ = std::move(ahead_.front());
      ahead_.pop_front();
    } else if (const auto line = input().readLine()) {
      line_ = *line;
    } else {
      return false;
    }
    ++number_;
    return true;
  }

  bool lookAhead(std::size_t index) {
    if (index < ahead_.size()) return true;
    const auto line = input().readLine();
    if (line) ahead_.emplace_back(*line);
    return line.has_value();
  }

  bool unclosed() {
    unclosed_.add(number_);
    return false;
  }

  // Reads a cell that is quoted from end to end, and moves `at` past it. Anything else is left to
  // be read as it stands, so that a stray quote never swallows the rows after it.
  bool readQuoted(std::size_t& at, std::string& cell) {
    const bool tabs = separator_ == "\t";
    const bool spaced = separator_.starts_with(' ');
    auto from = tabs || spaced ? at : line_.find_first_not_of(' ', at);
    if (quoting_ == Quoting::Never || from >= line_.size() || line_[from] != '"') return false;
    ++from;
    std::string_view current = line_;
    std::size_t extraLines = 0;
    bool doubled = false;
    for (;;) {
      const auto quote = current.find_first_of(quoting_ == Quoting::Escaped ? "\"\\" : "\"", from);
      const auto piece = current.substr(from, quote - from);
      if (tabs && quoting_ != Quoting::AroundTabs &&
          (extraLines > 0 || quote == std::string::npos) && piece.find('\t') != std::string::npos)
        return false;
      cell += piece;
      if (quote == std::string::npos) {
        if (cell.size() > kMaxLineBytes || !lookAhead(extraLines)) return unclosed();
        cell += '\n';
        current = ahead_[extraLines++];
        from = 0;
      } else if (current[quote] == '\\') {
        const bool escapes = current.substr(quote + 1, 1).find_first_of("\"\\") == 0;
        cell += current[escapes ? quote + 1 : quote];
        doubled = doubled || escapes;
        from = quote + (escapes ? 2 : 1);
      } else if (current.substr(quote).starts_with("\"\"")) {
        cell += '"';
        doubled = true;
        from = quote + 2;
      } else {
        from = spaced ? quote + 1
                      : std::min(current.find_first_not_of(' ', quote + 1), current.size());
        break;
      }
    }
    if (from < current.size() && !current.substr(from).starts_with(separator_)) return unclosed();
    const bool needed = doubled || extraLines > 0;
    if (quoting_ == Quoting::WhenNeeded && !needed) return false;
    ++quotedCells_;
    if (needed || cell.find('\t') != std::string::npos) ++neededQuotes_;
    if (extraLines > 0) merged_.addCell(cell, at == 0, separator_, number_);
    while (extraLines-- > 0) advance();
    at = from;
    return true;
  }

  std::string separator_;
  Quoting quoting_;
  std::string line_;
  std::deque<std::string> ahead_;
  std::size_t number_ = 0;  // of line_
  std::size_t quotedCells_ = 0;
  std::size_t neededQuotes_ = 0;
  std::size_t bareQuotes_ = 0;
  RowTally unclosed_;
  MergedRows merged_;
};

// The way of quoting that leaves the fewest quotes unexplained in the text's start.
Quoting quotingOf(Input& text, std::string_view separator) {
  const bool tabs = separator == "\t";
  if (!tabs && text.file() == "-") return Quoting::Always;  // its rows are answered as they come
  auto head = text.peek(kMegabyte);
  if (head.size() >= kMegabyte) head = head.substr(0, head.rfind('\n'));
  const auto tried = [&](Quoting quoting) {
    auto trial = std::make_unique<DelimitedReader>(openMemory(std::string(head), text.file()),
                                                   separator, quoting);
    for (Record record; trial->next(record);) {
    }
    return trial;
  };
  const bool mayEscape = head.find("\\\"") != std::string::npos;
  if (!tabs && !mayEscape) return Quoting::Always;
  const auto usual = tried(Quoting::Always);
  if (usual->strayQuotes() > 0) {
    if (mayEscape && 4 * tried(Quoting::Escaped)->strayQuotes() < usual->strayQuotes())
      return Quoting::Escaped;
    if (const auto trial = tabs ? tried(Quoting::AroundTabs) : nullptr;
        trial && trial->strayQuotes() == 0 && trial->neededQuotes() > 1)
      return Quoting::AroundTabs;
  }
  return tabs ? usual->evidentQuoting() : Quoting::Always;
}

}  // namespace

std::unique_ptr<RecordReader> delimitedReader(std::unique_ptr<Input> text,
                                              const std::string& separator) {
  const auto quoting = quotingOf(*text, separator);
  return std::make_unique<DelimitedReader>(std::move(text), separator, quoting);
}

}  // namespace attune
