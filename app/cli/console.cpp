#include "app/cli/console.h"

#include <fmt/format.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <nlohmann/json.hpp>

#include "app/cli/messages.h"
#include "app/cli/signals.h"
#include "core/io/system.h"
#include "core/text/unicode.h"

namespace attune::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

std::mutex terminalMutex;
bool barIsDrawn = false;

bool onTerminal() {
  static const bool terminal = [] {
    const char* kind = std::getenv("TERM");
    return isTerminal(stderr) && (kind == nullptr || std::string_view(kind) != "dumb");
  }();
  return terminal;
}

// Takes the place of the progress bar, if one is drawn.
void toStandardError(std::string text, bool isBar = false) {
  const std::scoped_lock lock(terminalMutex);
  if (barIsDrawn) text.insert(0, "\r\x1b[K");
  barIsDrawn = isBar;
  if (!text.empty()) std::fwrite(text.data(), 1, text.size(), stderr);
}

// The terminal cells that the text takes, after cutting it to at most `limit` of them.
std::size_t fit(std::string& text, std::size_t limit = SIZE_MAX) {
  std::size_t cells = 0;
  std::size_t end = 0;
  while (end < text.size()) {
    const auto [code, size] = characterAt(text, end);
    const auto kind = u_getIntPropertyValue(static_cast<UChar32>(code), UCHAR_EAST_ASIAN_WIDTH);
    std::size_t width = kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
    if (u_charType(static_cast<UChar32>(code)) == U_NON_SPACING_MARK) width = 0;
    if (cells + width > limit) break;
    cells += width;
    end += size;
  }
  text.resize(end);
  return cells;
}

// Replaces each control or direction character but those `kept`. An invalid byte becomes U+FFFD.
template <typename Replace>
std::string withoutSteering(std::string_view text, std::string_view kept, const Replace& replace) {
  std::string result;
  result.reserve(text.size());
  for (std::size_t at = 0; at < text.size();) {
    const auto [code, size] = characterAt(text, at);
    if (steersDisplay(code) && kept.find(text[at]) == std::string_view::npos) {
      result += replace(code);
    } else {
      appendCharacter(result, code);
    }
    at += size;
  }
  return result;
}

[[noreturn]] void throwCannotPrint() {
  throw Error(messages::cannotPrint, std::generic_category().message(errno));
}

}  // namespace

void print(std::string_view given) {
  const auto text = withoutSteering(given, "\n\t", [](char32_t) { return " "; });
  static const bool sharesTerminal = isTerminal(stdout);
  if (sharesTerminal) toStandardError("");
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) throwCannotPrint();
}

void printLine(const Message& message) {
  print(printable(message.text()) + '\n');
}

void printJson(const Json& json) {
  printJsonLine(json.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
}

// Such characters can stand only inside JSON's strings, where an escape means the same.
void printJsonLine(std::string_view line) {
  print(withoutSteering(
      line, "\n", [](char32_t code) { return fmt::format("\\u{:04x}", static_cast<int>(code)); }));
}

void flushOutput() {
  if (std::fflush(stdout) != 0) throwCannotPrint();
}

void printTable(const TextTable& rows, std::size_t firstNumberColumn) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      auto cell = printable(row[column]);
      widths[column] = std::max(widths[column], fit(cell));
    }
  }
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t column = 0; column < row.size(); ++column) {
      auto cell = printable(row[column]);
      const std::string padding(widths[column] - fit(cell), ' ');
      line += (column >= firstNumberColumn ? padding + cell : cell + padding) + "  ";
    }
    line.erase(line.find_last_not_of(' ') + 1);
    print(line + '\n');
  }
}

std::vector<std::string> titles(std::initializer_list<Phrase> phrases) {
  std::vector<std::string> result(phrases.size());
  std::ranges::transform(phrases, result.begin(), translate);
  return result;
}

void note(const Message& message) {
  toStandardError(printable(message.text()) + '\n');
}

void warn(const Message& message) {
  note(Message(messages::warningLine, message));
}

std::string printable(std::string_view text) {
  return withoutSteering(text, "", [](char32_t) { return " "; });
}

std::string decimal(double value, int digits) {
  return fmt::format("{:.{}f}", value, digits);
}

std::string percent(double share) {
  return fmt::format("{:.2f}%", 100 * share);
}

std::string duration(double seconds) {
  const auto whole = std::llround(std::clamp(seconds, 0.0, 1e9));
  if (whole < 3600) return fmt::format("{}:{:02}", whole / 60, whole % 60);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

ProgressBar::~ProgressBar() {
  toStandardError("");
}

void ProgressBar::show(const Message& activity, double share, std::optional<double> secondsLeft) {
  const auto now = Clock::now();
  if (now - shown_ < (onTerminal() ? 100ms : 10s)) return;
  shown_ = now;

  share = std::isfinite(share) ? std::clamp(share, 0.0, 1.0) : 0;
  auto line = fmt::format("{:3.0f}%  ", std::floor(100 * share));
  if (secondsLeft) line += Message(messages::timeLeft, duration(*secondsLeft)).text() + "  ";
  line += printable(activity.text());
  if (!onTerminal()) {
    toStandardError(line + '\n');
    return;
  }
  constexpr int barCells = 16;
  const auto filled = static_cast<std::size_t>(share * barCells);
  line = fmt::format("[{:<{}}] {}", std::string(filled, '#'), barCells, line);
  const int columns = terminalColumns();
  fit(line, (columns > 0 ? columns : 80) - 1);
  toStandardError(line, true);
}

Progress ProgressBar::track(Message activity) {
  const auto report = [this, activity = std::move(activity), start = Clock::now()](double share) {
    const std::chrono::duration<double> spent = Clock::now() - start;
    std::optional<double> secondsLeft;
    if (spent > 1s && share > 0.01) secondsLeft = spent.count() * (1 - share) / share;
    show(activity, share, secondsLeft);
  };
  return {.report = report, .stop = interruption()};
}

}  // namespace attune::cli
