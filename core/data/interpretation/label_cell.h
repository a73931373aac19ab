#pragma once

#include <optional>
#include <string>
#include <vector>

namespace attune {

// What one row says of its labels, before the other rows are known.
struct LabelCell {
  enum class Form {
    Blank,  // not labelled yet
    Plain,  // one text, which may join several labels
    List,   // in JSON, in Python's notation, or by repeated __label__
    Flags,  // the names of the 0/1 columns that are 1
  };
  Form form = Form::Blank;
  std::vector<std::string> labels;

  auto operator<=>(const LabelCell&) const = default;
};

// The cell of a label column. ['a', 'b'], [1, 2] and {"choices": ["a", "b"]} are lists.
LabelCell parseLabelCell(std::string_view cell);

// 1, true, yes, x, 是 and their like, or their opposites. Empty for anything else.
std::optional<bool> flagValue(std::string_view cell);

// The labels that 0/1 columns stand for: their names, less a shared start such as "label_".
std::vector<std::string> labelsOfFlagColumns(std::vector<std::string> names);

}  // namespace attune
