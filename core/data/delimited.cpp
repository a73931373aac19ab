// CSV and TSV. libcsv cannot serve here: it merges rows after a stray quote, and counts no lines.

#include <deque>

#include "core/data/messages.h"
#include "core/data/records.h"
#include "core/io/error.h"

namespace attune {
namespace {

constexpr auto npos = std::string_view::npos;

enum class Quoting {
  Never,
  WhenNeeded,  // only around a line break or a doubled quote, which plain TSV never has
  Always
};

class DelimitedReader : public StreamReader {
 public:
  DelimitedReader(std::unique_ptr<Input> text, char separator, Quoting quoting)
      : StreamReader(std::move(text)), separator_(separator), quoting_(quoting) {}

  bool next(Record& record) override {
    if (!advance()) return false;
    record.reset(number_);
    for (std::size_t at = 0; at <= line_.size(); ++at) {
      if (record.cells.size() == kMaxColumns) {
        throw InputError(messages::tooManyColumns, input().file(), record.line, kMaxColumns);
      }
      auto& cell = record.cells.emplace_back();
      if (readQuoted(at, cell)) continue;
      const auto end = std::min(line_.find(separator_, at), line_.size());
      cell.assign(line_, at, end - at);
      if (cell.find('"') != npos) ++bareQuotes_;
      at = end;
    }
    return true;
  }

  std::vector<Message> warnings() const override {
    if (unclosed_ == 0 || separator_ == '\t') return {};
    return {Message(messages::quoteNotClosed, input().file(), firstUnclosed_, unclosed_)};
  }

  // What a trial reading with Quoting::Always says of a TSV file. A program that quotes, such as a
  // spreadsheet, leaves no quote bare.
  Quoting evidentQuoting() const {
    if (bareQuotes_ > neededQuotes_) return Quoting::Never;
    return neededQuotes_ > 0 || 2 * quotedCells_ > number_ ? Quoting::Always : Quoting::WhenNeeded;
  }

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
    if (unclosed_++ == 0) firstUnclosed_ = number_;
    return false;
  }

  // Reads a cell that is quoted from end to end, and moves `at` past it. Anything else is left to
  // be read as it stands, so that a stray quote never swallows the rows after it.
  bool readQuoted(std::size_t& at, std::string& cell) {
    const bool tabs = separator_ == '\t';
    auto from = tabs ? at : line_.find_first_not_of(' ', at);
    if (quoting_ == Quoting::Never || from >= line_.size() || line_[from] != '"') return false;
    ++from;
    std::string_view current = line_;
    std::size_t extraLines = 0;
    bool doubled = false;
    for (;;) {
      const auto quote = current.find('"', from);
      const auto piece = current.substr(from, quote - from);
      if (tabs && (extraLines > 0 || quote == npos) && piece.find('\t') != npos) return false;
      cell += piece;
      if (quote == npos) {
        if (cell.size() > kMaxLineBytes || !lookAhead(extraLines)) return unclosed();
        cell += '\n';
        current = ahead_[extraLines++];
        from = 0;
      } else if (current.substr(quote).starts_with("\"\"")) {
        cell += '"';
        doubled = true;
        from = quote + 2;
      } else {
        from = std::min(current.find_first_not_of(' ', quote + 1), current.size());
        break;
      }
    }
    if (from < current.size() && current[from] != separator_) return unclosed();
    const bool needed = doubled || extraLines > 0;
    if (quoting_ == Quoting::WhenNeeded && !needed) return false;
    ++quotedCells_;
    if (needed || cell.find('\t') != npos) ++neededQuotes_;
    while (extraLines-- > 0) advance();
    at = from;
    return true;
  }

  char separator_;
  Quoting quoting_;
  std::string line_;
  std::deque<std::string> ahead_;
  std::size_t number_ = 0;  // of line_
  std::size_t quotedCells_ = 0;
  std::size_t neededQuotes_ = 0;
  std::size_t bareQuotes_ = 0;
  std::size_t unclosed_ = 0;
  std::size_t firstUnclosed_ = 0;
};

Quoting quotingOfTsv(Input& text) {
  auto head = text.peek(kMegabyte);
  if (head.size() >= kMegabyte) head = head.substr(0, head.rfind('\n'));
  DelimitedReader trial(openMemory(std::string(head), text.file()), '\t', Quoting::Always);
  for (Record record; trial.next(record);) {
  }
  return trial.evidentQuoting();
}

}  // namespace

std::unique_ptr<RecordReader> delimitedReader(std::unique_ptr<Input> text, char separator) {
  const auto quoting = separator == '\t' ? quotingOfTsv(*text) : Quoting::Always;
  return std::make_unique<DelimitedReader>(std::move(text), separator, quoting);
}

}  // namespace attune
