#include "core/data/dates.h"

#include <fmt/format.h>
#include <unicode/smpdtfmt.h>

#include <algorithm>
#include <chrono>
#include <deque>

#include "core/data/column_names.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// What starts a date, once spaces stand between its parts. The last two may be swapped.
constexpr const char* kPatterns[] = {"yyyy M d",                // databases and spreadsheets
                                     "EEE MMM d HH:mm:ss Z y",  // Weibo and Twitter
                                     "EEE MMM d HH:mm:ss zzz y",
                                     "EEE MMM d HH:mm:ss y",
                                     "EEE MMM d y",
                                     "EEE d MMM y",
                                     "d MMM y",  // Jira and Oracle
                                     "MMM d y",
                                     "yyyyMMdd",
                                     "d M y",
                                     "M d y"};

// As the date is written, and so in its own time zone. Empty if there is none.
std::string monthIn(const icu::UnicodeString& text, const icu::SimpleDateFormat& format) {
  const std::unique_ptr<icu::Calendar> calendar(format.getCalendar()->clone());
  calendar->clear();
  icu::ParsePosition end;
  format.parse(text, *calendar, end);
  if (const auto at = end.getIndex();
      text[at] == u':' && (at < 3 || text[at - 3] == u' ' || text[at - 2] == u' '))
    return {};  // "03-15 10:30" has an hour in place of its year
  auto status = U_ZERO_ERROR;
  const bool hasYear = end.getIndex() > 0 && calendar->isSet(UCAL_YEAR) != 0;
  const int year = hasYear ? calendar->get(UCAL_YEAR, status) : 0;
  if (status > U_ZERO_ERROR || year < 1900 || year > 2100) return {};
  return fmt::format("{}-{:02}", year, calendar->get(UCAL_MONTH, status) + 1);
}

// The cell's month if its day comes first, and if its month does.
std::pair<std::string, std::string> monthsIn(std::string_view cell) {
  if (cell.size() > 60 || std::ranges::count_if(cell, isAsciiDigit) < 3) return {};
  icu::UnicodeString text;
  for (std::size_t at = 0; at < cell.size(); at += characterAt(cell, at).size) {
    const auto code = characterAt(cell, at).code;
    const bool parted = text.endsWith(u" ", 1) != 0;  // so a minus here is a time zone's
    const bool parts = std::u32string_view(U"-/., 年月").find(code) != std::string::npos;
    if (!parts || !parted || code == '-')
      text.append(parts && !parted ? ' ' : static_cast<UChar32>(code));
  }
  if (cell.size() < 6 || (text.indexOf(u' ') < 0 && cell.size() != 8 && cell.size() != 14))
    return {};
  thread_local const auto formats = [] {
    std::deque<icu::SimpleDateFormat> all;
    for (const auto* pattern : kPatterns) {
      auto status = U_ZERO_ERROR;
      auto& format = all.emplace_back(icu::UnicodeString(pattern), icu::Locale::getUS(), status);
      format.setLenient(0);
      format.setTimeZone(*icu::TimeZone::getGMT());
    }
    return all;
  }();
  if (text.indexOf(u' ') < 0) text.truncate(8);  // without its time of day
  for (std::size_t i = 0; i + 2 < formats.size(); ++i) {
    if (const auto month = monthIn(text, formats[i]); !month.empty()) return {month, month};
  }
  return {monthIn(text, formats[formats.size() - 2]), monthIn(text, formats.back())};
}

// Seconds or milliseconds since 1970, as a date that monthsIn reads.
std::string withUnixTimeAsDate(const std::string& cell) {
  if ((cell.size() != 10 && cell.size() != 13) || !std::ranges::all_of(cell, isAsciiDigit))
    return cell;
  using namespace std::chrono;
  const year_month_day date(floor<days>(sys_seconds(seconds(std::stoll(cell.substr(0, 10))))));
  return fmt::format("{}-{}-1", static_cast<int>(date.year()), static_cast<unsigned>(date.month()));
}

}  // namespace

bool holdsDates(std::span<const std::string_view> cells) {
  cells = cells.first(std::min<std::size_t>(cells.size(), 50));
  const std::size_t dates = std::ranges::count_if(cells, [](std::string_view cell) {
    const bool mayBeACode = cell.size() <= 8 && cell.find_first_not_of("0123456789.") == cell.npos;
    const auto months =
        mayBeACode ? std::pair<std::string, std::string>() : monthsIn(cell);  // 1.2.10
    return !months.first.empty() || !months.second.empty();
  });
  return 2 * dates > cells.size();
}

std::optional<std::string> datesToMonths(std::span<std::string> cells, std::string_view column,
                                         DateOrder order) {
  const bool namesATime =
      hasWord(column, {"time", "timestamp", "date", "created", "utc", "at", "时间", "日期"});
  std::vector<std::pair<std::string, std::string>> months;
  const std::size_t mostOthers = (cells.size() - std::ranges::count(cells, "")) / 10;
  std::size_t others = 0;
  bool dayFirst = false;
  bool monthFirst = false;
  std::optional<std::string> doubtful;
  for (const auto& cell : cells) {
    const bool lacksCentury =
        order == DateOrder::YearFirst && cell.find_first_not_of("0123456789") == 2;
    const auto& [byDay, byMonth] =
        months.emplace_back(monthsIn(lacksCentury ? "20" + cell
                                     : namesATime ? withUnixTimeAsDate(cell)
                                                  : cell));
    if (byDay.empty() && byMonth.empty() && !cell.empty() && ++others > mostOthers) return {};
    if (byDay == byMonth) continue;
    doubtful = cell;
    // 24-03-15 may start with its year, as on Weibo, so it does not settle the order.
    if (cell.find('-') == 2 && std::min(cell.find(' '), cell.size()) <= 8) continue;
    dayFirst = dayFirst || byMonth.empty();
    monthFirst = monthFirst || byDay.empty();
  }
  if (order == DateOrder::Unknown && doubtful && dayFirst == monthFirst) return doubtful;
  if (order != DateOrder::Unknown) dayFirst = order == DateOrder::DayFirst;
  for (std::size_t row = 0; row < cells.size(); ++row) {
    if (const auto& month = dayFirst ? months[row].first : months[row].second; !month.empty())
      cells[row] = month;
  }
  return {};
}

}  // namespace attune
