#pragma once

#include <chrono>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "core/io/progress.h"
#include "core/output/paper_table.h"

// Results go to standard output; progress, notes and warnings to standard error.
namespace attune::cli {

using Json = nlohmann::ordered_json;

// These throw Error when standard output cannot be written. No control or direction character gets
// through, apart from line ends and tabs.
void print(std::string_view text);
void printLine(const Message& message);
void printJson(const Json& json);  // on one line
void printJsonLine(std::string_view line);
void flushOutput();

// Aligned columns, Chinese included. Those from `firstNumberColumn` on are set to the right.
void printTable(const TextTable& rows, std::size_t firstNumberColumn = SIZE_MAX);
std::vector<std::string> titles(std::initializer_list<Phrase> phrases);  // its first row

void note(const Message& message);
void warn(const Message& message);

// Those as spaces too, so that a user's text cannot break a line or steer the terminal.
std::string printable(std::string_view text);
std::string decimal(double value, int digits = 3);
std::string percent(double share);     // 87.25%
std::string duration(double seconds);  // 1:05, or 2:01:05

// One redrawn line on a terminal. Elsewhere, a plain line now and then. It erases itself.
class ProgressBar {
 public:
  ProgressBar() = default;
  ~ProgressBar();
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  void show(const Message& activity, double share, std::optional<double> secondsLeft = {});

  // Shows the work on this bar with its time left, and cancels it on a signal. As an argument,
  // ProgressBar().track(…) is a bar that is gone when that call returns.
  Progress track(Message activity);
  Progress track(const Phrase& activity) { return track(Message(activity)); }

 private:
  std::chrono::steady_clock::time_point shown_ = std::chrono::steady_clock::now();
};

}  // namespace attune::cli
