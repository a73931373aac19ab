#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace attune {

// What one row says of its labels, before the other rows are known.
struct LabelCell {
  enum class Form {
    Blank,     // not labelled yet
    Plain,     // one text, which may join several labels
    List,      // in JSON, in Python's notation, or by repeated __label__
    Flags,     // what several columns give together
    Accepted,  // the row says that its one label applies
    Rejected,  // or that it does not
  };
  Form form = Form::Blank;
  std::vector<std::string> labels;

  bool isVerdict() const { return form == Form::Accepted || form == Form::Rejected; }
  auto operator<=>(const LabelCell&) const = default;
};

// The cell of a label column. ['a', 'b'], [1, 2] and {"choices": ["a", "b"]} are lists.
LabelCell parseLabelCell(std::string_view cell);

// 1, true, yes, x, 是 and their like, or their opposites. Empty for anything else.
std::optional<bool> flagValue(std::string_view cell);

// A flag as 0 or 1, or a share between them, such as 0.67, 0,67 or 67%.
std::optional<double> shareIn(std::string_view cell);

// The flags of a cell such as [0, 1, 0] or 0,1,0. Empty for any other.
std::vector<bool> flagsIn(const LabelCell& cell);

// Whether the cells look like labels, by themselves or once they are cut into the ones they join.
bool looksLikeLabelSets(std::span<const std::string_view> cells);

}  // namespace attune
