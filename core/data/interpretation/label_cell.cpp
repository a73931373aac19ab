#include "core/data/interpretation/label_cell.h"

#include <algorithm>

#include "core/data/labels.h"
#include "core/data/readers/records.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

using Names = std::vector<std::string>;

// As pandas and NumPy print a list, a set or a tuple. "[other]" is no list, but "[a, b]" is.
std::optional<Names> listInPython(std::string_view cell) {
  std::string inside(trim(cell.substr(1, cell.size() - 2)));
  for (constexpr std::string_view kNumpy = "np.str_("; inside.find(kNumpy) < 2000;) {
    const auto at = inside.find(kNumpy);
    inside.erase(at, kNumpy.size());
    const auto end = inside.find(std::string{inside[at], ')'}, at + 1);
    if (end == std::string::npos) return {};
    inside.erase(end + 1, 1);
  }
  const bool quoted = inside.starts_with('\'') || inside.starts_with('"');
  const bool numbers = inside.find_first_not_of("0123456789 ,.") == std::string::npos;
  if (!quoted && (cell.starts_with('(') || (!numbers && inside.find(',') == std::string::npos)))
    return {};
  Names items;
  for (auto at = inside.find_first_not_of(", "); at < inside.size();) {
    if (quoted && inside[at] != '\'' && inside[at] != '"') return {};
    const auto end = quoted
                         ? inside.find(inside[at], at + 1)
                         : std::min(inside.find_first_of(numbers ? ", " : ",", at), inside.size());
    if (end == std::string::npos) return {};
    at += quoted ? 1 : 0;
    items.emplace_back(inside.substr(at, end - at));
    at = inside.find_first_not_of(", ", end + 1);
  }
  return items;
}

}  // namespace

LabelCell parseLabelCell(std::string_view cell) {
  cell = trim(cell);
  if (cell.empty() || isMissingValue(cell)) return {};
  if (cell == "set()" || cell == "character(0)") return {LabelCell::Form::List};
  if (cell.starts_with("c(\"") && cell.ends_with("\")")) cell.remove_prefix(1);  // R's
  const auto bracket = std::string_view("[{(").find(cell.front());
  if (bracket != std::string::npos && cell.size() > 1 && cell.back() == "]})"[bracket]) {
    auto items = listInJson(cell);
    if (!items) items = listInPython(cell);
    if (items) {
      for (auto& item : *items) item = std::string(trim(item));
      std::erase(*items, "");
      return {LabelCell::Form::List, std::move(*items)};
    }
  }
  return {LabelCell::Form::Plain, {std::string(cell)}};
}

std::optional<bool> flagValue(std::string_view cell) {
  constexpr std::string_view kYes[] = {"1", "1.", "true", "yes", "y", "x", "是", "√", "✓", "✔"};
  constexpr std::string_view kNo[] = {"0", "0.", "false", "no", "n", "否"};
  if (cell == "0" || cell == "1") return cell == "1";
  const auto key = labelKey(cell.substr(0, 20));
  if (std::ranges::count(kYes, key) > 0) return true;
  if (std::ranges::count(kNo, key) > 0) return false;
  return {};
}

std::vector<std::string> labelsOfFlagColumns(std::vector<std::string> names) {
  if (names.size() < 2) return names;
  const auto end = names.front().find_last_of("._:");
  if (end == std::string::npos) return names;
  const auto start = names.front().substr(0, end + 1);
  const auto shares = [&](const std::string& name) {
    return name.starts_with(start) && name.size() > start.size();
  };
  if (std::ranges::all_of(names, shares)) {
    for (auto& name : names) name.erase(0, start.size());
  }
  return names;
}

}  // namespace attune
