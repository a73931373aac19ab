#include "core/data/interpretation/label_cell.h"

#include <algorithm>

#include "core/data/labels.h"
#include "core/data/readers/cells.h"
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

Names piecesOf(const LabelCell& cell, std::string_view marks) {
  if (cell.form != LabelCell::Form::Plain) return cell.labels;
  auto text = compatibilityForm(cell.labels.front());
  std::ranges::replace_if(text, [&](char c) { return marks.find(c) != marks.npos; }, ',');
  return commaSeparated(text);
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
  constexpr std::string_view kYes[] = {"1", "1.", "true", "yes",     "y",        "x",      "是",
                                       "√", "✓",  "✔",    "checked", "selected", "ticked", "选中"};
  constexpr std::string_view kNo[] = {"0",  "0.",        "false",       "no",       "n",
                                      "否", "unchecked", "notselected", "unticked", "未选中"};
  if (cell == "0" || cell == "1") return cell == "1";
  const auto key = labelKey(cell.substr(0, 20));
  if (std::ranges::count(kYes, key) > 0) return true;
  if (std::ranges::count(kNo, key) > 0) return false;
  return {};
}

std::optional<double> shareIn(std::string_view cell) {
  if (const auto flag = flagValue(cell)) return *flag ? 1 : 0;
  if (!isAscii(cell)) {  // full-width digits
    const auto plain = compatibilityForm(cell);
    return isAscii(plain) ? shareIn(plain) : std::nullopt;
  }
  const bool percent = cell.ends_with('%');
  const auto share =
      scoreIn(std::string(trim(cell.substr(0, cell.size() - (percent ? 1 : 0))))).value_or(-1) /
      (percent ? 100 : 1);
  return share >= 0 && share <= 1 ? std::optional(share) : std::nullopt;
}

std::vector<bool> flagsIn(const LabelCell& cell) {
  std::vector<bool> flags;
  for (const auto& piece : piecesOf(cell, "; |")) {
    if (!flagValue(piece) || (cell.form == LabelCell::Form::Plain && !isNumber(piece))) return {};
    flags.push_back(flagValue(piece) == true);
  }
  return flags;
}

bool looksLikeLabelSets(std::span<const std::string_view> cells) {
  if (looksLikeLabels(cells)) return true;
  Names pieces;
  for (const auto cell : cells.first(std::min<std::size_t>(cells.size(), 200))) {
    if (cell.size() > 500) return false;
    std::ranges::move(piecesOf(parseLabelCell(cell), ";|"), std::back_inserter(pieces));
  }
  const std::vector<std::string_view> labels(pieces.begin(), pieces.end());
  return looksLikeLabels(labels) &&
         4 * countDistinct(labels) <= std::min<std::size_t>(cells.size(), 200);
}

}  // namespace attune
