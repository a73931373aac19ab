#pragma once

#include "core/label/project_rows.h"

namespace attune {

// What the model and the checks need to know of a text, from the verdicts on its copies.
struct TextStatus : TextRole {
  std::optional<LabelSet> labels;  // of a check, or else those that most of its rows have
  std::size_t row = 0;             // the copy to show: the one that was answered, or is to be
  std::size_t open = 0;            // rows without any answer
  std::size_t keyed = 0;           // rows that a key labels, or has labelled
  std::size_t order = 0;           // of its answer, if it was chosen for that singly
  bool bulk = false;

  bool teaches() const { return labels && !check; }
  bool needsAnswer() const { return open > 0 || owed; }
};

struct LabelCounts {
  std::vector<std::size_t> ofClass;  // rows
  std::size_t labelled = 0;
  std::size_t unsure = 0;
  std::size_t ties = 0;
  std::size_t checks = 0;  // texts, that were answered
};

// A project at one moment, as a value that another thread can work from. Status, export and
// training all read this.
struct Labelling {
  std::shared_ptr<const ProjectRows> rows;
  std::vector<std::string> classes;
  Target target;
  std::uint64_t seed = 1;
  bool lastWasCheck = false;
  std::vector<std::shared_ptr<const Verdict>> verdicts;  // for each row; null without an answer
  std::vector<TextStatus> statuses;                      // for each text
  std::vector<std::string> descriptions;                 // for each class

  const std::optional<LabelSet>& labelsOf(std::size_t row) const;
  LabelCounts counts() const;

  // The rows that wait for a person. One stands for the copies that share its answers.
  std::vector<std::size_t> unsureRows() const;
  std::vector<std::size_t> disputedRows() const;
  std::vector<std::size_t> editedRows() const;

  void takeClasses(const LabelBook& book);
  // Works a text out afresh. `records` has one for each row, or 0.
  void derive(std::size_t text, const LabelBook& book, std::span<const std::uint64_t> records);
};

}  // namespace attune
