#pragma once

#include <optional>

#include "core/data/splitting/copies.h"
#include "core/data/target.h"

// What people said of a row, and what that comes to. A model's guess is never an answer.
namespace attune {

inline constexpr const char* kOwner = "me";        // the coder who works in the project itself
inline constexpr const char* kFileCoder = "file";  // of labels in a file that names nobody
inline constexpr const char* kUnsure = "?";

enum class AnswerSource {
  Key,
  Bulk,    // a key, for many rows at once
  Cell,    // of one of the project's files, which is followed as it changes
  Import,  // a copy of the data with a label column
  Sheet,   // the workbook that was sent to a colleague
  Export,  // a cell that was mended in Attune's own export
};

// Who speaks, and through what.
struct Voice {
  std::string coder = kOwner;
  AnswerSource source = AnswerSource::Key;
  std::uint64_t file = 0;  // of a cell
  std::string origin;      // the place of a file that was imported
  bool settles = false;    // given in sight of the other answers, which it overrules

  bool reachesCopies() const {
    return source == AnswerSource::Key || source == AnswerSource::Bulk ||
           source == AnswerSource::Sheet;
  }
  // A voice has one answer for a row, so a later one takes its place.
  bool isSameAs(const Voice& other) const {
    return file == other.file && coder == other.coder && (file != 0 || settles == other.settles);
  }
};

struct RowAnswer : Voice {
  std::optional<LabelSet> labels;  // without them, the coder is unsure
  std::uint64_t record = 0;        // of the row that it was given for
  Fingerprint text = 0;            // as that row read then
  std::size_t order = 0;
  std::string at;    // the time, in ISO 8601
  std::string cell;  // as it was written, to notice a change
};

struct Verdict {
  std::vector<RowAnswer> answers;  // in the order in which they came
  std::optional<LabelSet> labels;  // none where all are unsure, or the votes are tied
  bool disputed = false;
  bool ofCopy = false;  // the answers were given for a copy of the row's text
  bool edited = false;  // the text has changed since

  bool isTie() const { return disputed && !labels; }
  bool isUnsure() const { return !disputed && !labels; }
  bool isKeyed() const;  // by a voice that reaches copies
  // Those who gave its labels, or without any, all: "Ann; Bo".
  std::string coders(std::string (*title)(const std::string&) = nullptr) const;
};

std::string coderTitle(const std::string& coder);  // in the user's language

// A settlement stands, and otherwise the most votes. Several labels are voted on one by one.
Verdict decideAmong(std::vector<RowAnswer> answers, Target target);

}  // namespace attune
