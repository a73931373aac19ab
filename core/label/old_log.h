#pragma once

#include "core/label/project_rows.h"

// Version 1 of the log, in which a label belonged to a text, had no author, and the last one won.
// Its lines stay as they are. Each text becomes a record without a file, and its label the owner's.
namespace attune {

struct OldEvent {
  std::string kind;
  std::string by;
  std::string at;
  std::vector<std::string> texts;
  Change fields;  // those that it shares with today's changes
};

class OldLog {
 public:
  Action translate(OldEvent event);  // throws std::out_of_range for a damaged one

 private:
  std::unordered_map<Fingerprint, std::uint64_t> records_;  // by text
  std::uint64_t count_ = 0;
};

// An answer for a row whose record may be yet to come.
using RowChange = std::pair<std::size_t, Change>;

// Once such a record has found its row: what gives each copy of its text the label that it had.
std::vector<RowChange> answersOfOldRecord(const LabelBook& book, const RowRecord& record,
                                          const ProjectRows& rows, std::size_t row);

}  // namespace attune
