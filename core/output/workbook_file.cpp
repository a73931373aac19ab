// The sheet streams through libarchive into the output itself. libxlsxwriter cannot serve here: it
// ignores failed writes to its temporary files, and prints numbers in the process's locale.

#include "core/output/workbook_file.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <optional>
#include <utility>

#include "core/io/error.h"
#include "core/output/messages.h"
#include "core/output/workbook_frame.h"

namespace attune {
namespace {

constexpr std::size_t kMostSheetRows = 1'048'576;

constexpr std::string_view kSheetStart =
    R"(<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/>
</sheetView></sheetViews>)";

// The number that Excel has for 2025-03-09 or 2025-03-09 14:30:00, as a workbook's dates are read.
std::optional<double> serialOfDate(std::string_view cell) {
  using namespace std::chrono;
  constexpr std::string_view kShape = "0000-00-00 00:00:00";
  const auto fits = [](char letter, char shape) {
    return shape == '0' ? letter >= '0' && letter <= '9' : letter == shape;
  };
  if (!std::ranges::equal(cell, kShape.substr(0, cell.size() > 10 ? 19 : 10), fits)) return {};
  const auto part = [&](std::size_t at) {
    return at < cell.size() ? std::stoi(std::string(cell.substr(at))) : 0;
  };
  const auto date = year(part(0)) / part(5) / part(8);
  if (!date.ok() || date < 1900y / 3 / 1 || part(11) > 23 || part(14) > 59 || part(17) > 59)
    return {};
  return (sys_days(date) - sys_days(1899y / 12 / 30)).count() +
         (3600 * part(11) + 60 * part(14) + part(17)) / 86400.0;
}

class WorkbookFile : public SheetFile {
  using enum CellStyle;

 public:
  WorkbookFile(const std::filesystem::path& file, std::size_t columns,
               std::span<const std::size_t> wideColumns)
      : name_(file), zip_(file), columns_(columns) {
    writeWorkbookFrame(zip_, {"Sheet1"});
    beginSheet(zip_, 0);
    zip_.write(std::string(kSheetStart) + "<cols>");
    for (std::size_t column = 0; column < columns; ++column) {
      zip_.write(fmt::format(R"(<col min="{0}" max="{0}" width="{1}" customWidth="1"/>)",
                             column + 1, std::ranges::count(wideColumns, column) > 0 ? 60 : 20));
    }
    zip_.write("</cols><sheetData>");
  }

  SheetFile& text(std::string_view value) override {
    if (value.empty()) return put(Text, "/>");
    return put(row_ == 1 ? Heading : Text, R"( t="inlineStr"><is><t xml:space="preserve">)" +
                                               cellXml(value, name_, row_) + "</t></is></c>");
  }

  // A number stays one only if Excel shows it as it was written: not 007, 1.50 or a long id.
  SheetFile& cell(std::string_view value) override {
    if (const auto serial = serialOfDate(value))
      return put(value.size() > 10 ? Time : Date, fmt::format("><v>{}</v></c>", *serial));
    double parsed = 0;
    std::from_chars(value.data(), value.data() + value.size(), parsed);
    const bool plain = value.size() <= 11 && value != "-0" &&
                       value.find_first_not_of("-.0123456789") == std::string_view::npos &&
                       fmt::format("{}", parsed) == value;
    return plain ? put(General, fmt::format("><v>{}</v></c>", value)) : text(value);
  }

  SheetFile& number(float value) override { return putNumber(General, value); }
  SheetFile& share(float value) override { return putNumber(Percentage, value); }

  void endRow() override {
    if (row_ > kMostSheetRows) throw InputError(messages::workbookFull, name_, kMostSheetRows);
    zip_.write(fmt::format(R"(<row r="{}">{}</row>)", row_++, std::exchange(cells_, {})));
    column_ = 0;
  }

  void commit() override {
    zip_.write(fmt::format(R"(</sheetData><autoFilter ref="A1:{}{}"/></worksheet>)",
                           columnLetters(columns_ - 1), row_ - 1));
    zip_.commit();
  }

 private:
  // `rest` closes the cell's opening tag.
  SheetFile& put(CellStyle style, std::string_view rest) {
    cells_ += fmt::format(R"(<c r="{}{}" s="{}"{})", columnLetters(column_++), row_,
                          static_cast<int>(style), rest);
    return *this;
  }

  SheetFile& putNumber(CellStyle style, float value) {
    return put(style, std::isfinite(value) ? fmt::format("><v>{}</v></c>", value) : "/>");
  }

  std::filesystem::path name_;
  ZipOutput zip_;
  std::size_t columns_;
  std::size_t row_ = 1;
  std::size_t column_ = 0;
  std::string cells_;  // of this row
};

}  // namespace

std::unique_ptr<SheetFile> openWorkbookFile(const std::filesystem::path& file, std::size_t columns,
                                            std::span<const std::size_t> wideColumns) {
  return std::make_unique<WorkbookFile>(file, columns, wideColumns);
}

}  // namespace attune
