#include "core/label/report.h"

#include <fmt/format.h>

#include "core/io/error.h"
#include "core/label/agreement.h"
#include "core/label/messages.h"
#include "core/label/report_charts.h"
#include "core/output/output_file.h"
#include "core/text/html.h"

namespace attune {
namespace {

PaperCell numberCell(double value, int decimals = 0) {
  return {.text = fmt::format("{:.{}f}", value, decimals), .isNumber = true};
}

PaperTable::Row headings(std::initializer_list<Phrase> titles) {
  PaperTable::Row row;
  for (const auto& title : titles) row.push_back({translate(title)});
  return row;
}

void addShareCells(PaperTable::Row& row, const PartShares& part, std::size_t label) {
  if (part.ofClass.empty()) return void(row.insert(row.end(), 3, {"–"}));
  const auto& [value, low, high] = part.ofClass[label];
  for (const double share : {value, low, high}) row.push_back(numberCell(100 * share, 1));
}

class ReportParts {
 public:
  ReportParts(const std::string& project, const Labelling& labelling, const Findings& findings,
              std::span<const TextGroup> groups)
      : labelling_(labelling),
        findings_(findings),
        title_(Message(messages::reportTitle, project).text()),
        agreement_(measureAgreement(labelling)) {
    std::ranges::copy_if(groups, std::back_inserter(newGroups_),
                         [](auto& group) { return !group.newIn.empty(); });
  }

  std::vector<PaperTable> sheets() const {
    std::vector tables{sentences(messages::reportSummary, summary()), overall()};
    tables[0].caption = title_;
    for (const auto& shares : findings_.byColumns) {
      auto& table = tables.emplace_back(byColumn(shares.column, shares.parts));
      table.id += fmt::format(" {}", tables.size() - 1);
    }
    std::ranges::move(details(), std::back_inserter(tables));
    tables.push_back(sentences(messages::reportMethod, method()));
    tables.back().caption = title_;
    return tables;
  }

  std::string page() const {
    constexpr std::size_t kPartsAcross = 6;
    const auto list = [](const Phrase& title, const std::vector<Message>& lines) {
      auto html = "<h2>" + escapeHtml(translate(title)) + "</h2>\n<ul>\n";
      for (const auto& line : lines) html += "<li>" + escapeHtml(line.text()) + "</li>\n";
      return html + "</ul>\n";
    };
    const auto section = [](const std::string& html) {
      return "<section>" + html + "</section>\n";
    };
    auto body = list(messages::reportSummary, summary()) +
                section(htmlTable(overall()) + chartOfClasses(findings_));
    for (const auto& shares : findings_.byColumns) {
      for (std::span rest = shares.parts; !rest.empty();) {
        const auto some = rest.first(std::min(kPartsAcross, rest.size()));
        body += section(htmlTable(byColumn(shares.column, some)));
        rest = rest.subspan(some.size());
      }
      body += chartsByColumn(findings_, shares);
    }
    for (const auto& table : details())
      body += table.endsInProse ? htmlTable(table) : section(htmlTable(table));
    return fmt::format(R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title><style>
body {{ font: 10.5pt/1.45 sans-serif; color: #111; background: #fff; max-width: 190mm; margin: 2em auto; padding: 0 1em }}
table {{ font-size: 8.5pt }} td {{ padding: 2px 4px !important; vertical-align: top }} p[align] {{ margin-top: 2em; break-after: avoid }}
section, figure, tr {{ break-inside: avoid }} h2 {{ break-after: avoid }} small {{ color: #555 }}
figure {{ display: inline-block; width: 32%; margin: 0.5%; font-size: 9pt; overflow-wrap: anywhere }}
svg {{ width: 100%; font: 11px sans-serif }}
@page {{ margin: 14mm }} @media print {{ body {{ margin: 0; padding: 0 }} }}
</style></head><body>
<h1>{0}</h1>
{1}{2}</body></html>
)",
                       escapeHtml(title_), body, section(list(messages::reportMethod, method())));
  }

 private:
  static PaperTable sentences(const Phrase& title, const std::vector<Message>& lines) {
    PaperTable table{
        .id = translate(title), .caption = translate(title), .header = {headings({title})}};
    for (const auto& line : lines) table.body.push_back({{line.text()}});
    return table;
  }

  std::vector<Message> summary() const {
    const auto counts = labelling_.counts();
    std::vector lines{
        Message(messages::reportRows, labelling_.rows->present, counts.labelled, counts.checks)};
    if (findings_.overall.ofClass.empty()) lines.emplace_back(messages::sharesWaitForChecks);
    for (const auto& shares : findings_.byColumns)
      std::ranges::copy(shares.inWords(), std::back_inserter(lines));
    std::ranges::copy(findings_.ratingsInWords(), std::back_inserter(lines));
    std::ranges::transform(newGroups_, std::back_inserter(lines), describeNewGroup);
    return lines;
  }

  std::vector<Message> method() const {
    std::vector lines{Message(messages::methodOfShares), Message(messages::sharesAssume),
                      Message(messages::methodOfContrasts), findings_.accuracy};
    if (lines.back().is(messages::aboutSoRight) || lines.back().is(messages::aboutSoRightOrUnsure))
      lines.back() = Message(messages::reportAccuracy, findings_.accuracy);
    std::ranges::copy(agreement_.inWords(), std::back_inserter(lines));
    return lines;
  }

  PaperTable overall() const {
    PaperTable table{
        .id = translate(messages::reportShares),
        .caption = translate(messages::captionShares),
        .header = {headings({messages::headClass, messages::headShare, messages::headLow,
                             messages::headHigh, messages::headRowsAbout, messages::headLabelled})},
        .notes = {translate(messages::noteShares)}};
    auto counts = labelling_.counts();
    counts.ofClass.push_back(counts.unsure + counts.ties);
    const auto& all = findings_.overall;
    for (const auto label : findings_.order) {
      auto& row = table.body.emplace_back(PaperTable::Row{{findings_.classes[label]}});
      addShareCells(row, all, label);
      row.push_back(all.ofClass.empty() ? PaperCell{"–"}
                                        : numberCell(all.ofClass[label].value *
                                                     static_cast<double>(all.rows.size())));
      row.push_back(numberCell(static_cast<double>(counts.ofClass[label])));
    }
    return table;
  }

  PaperTable byColumn(const std::string& column, std::span<const PartShares> parts) const {
    PaperTable table{.id = translate(messages::reportShares),
                     .caption = Message(messages::captionSharesBy, column).text(),
                     .header = {PaperTable::Row(1), headings({messages::headClass})},
                     .notes = {translate(messages::noteShares)}};
    PaperTable::Row sizes = headings({messages::headRows});
    for (const auto& part : parts) {
      table.header[0].push_back({.text = titleOfPart(part), .span = 3});
      table.header[1].push_back({"%"});
      std::ranges::move(headings({messages::headLow, messages::headHigh}),
                        std::back_inserter(table.header[1]));
      sizes.insert(sizes.end(),
                   {numberCell(static_cast<double>(part.rows.size())), PaperCell(), PaperCell()});
    }
    for (const auto label : findings_.order) {
      auto& row = table.body.emplace_back(PaperTable::Row{{findings_.classes[label]}});
      for (const auto& part : parts) {
        addShareCells(row, part, label);
        row[row.size() - 3].bold = true;
      }
    }
    table.body.push_back(std::move(sizes));
    return table;
  }

  std::vector<PaperTable> details() const {
    PaperTable ratings{
        .id = translate(messages::reportRatings),
        .caption = Message(messages::captionRatings, findings_.ratingColumn).text(),
        .header = {headings({messages::headClass, messages::headMean, messages::headOthers,
                             messages::headGap, messages::headLow, messages::headHigh})},
        .notes = {translate(messages::noteRatings)}};
    for (const auto& gap : findings_.ratings) {
      auto& row = ratings.body.emplace_back(PaperTable::Row{{findings_.classes[gap.label]}});
      for (const double value :
           {gap.mean, gap.others, gap.difference.value, gap.difference.low, gap.difference.high})
        row.push_back(numberCell(value, 2));
    }

    PaperTable quotes{
        .id = translate(messages::reportQuotes),
        .caption = translate(messages::reportQuotes),
        .header = {headings({messages::headClass, messages::headLabelledBy, messages::headQuote})},
        .notes = {translate(messages::noteQuotes)},
        .textColumns = 3,
        .endsInProse = true};
    for (const auto label : findings_.order) {
      for (const auto& [text, isGuess] : findings_.quotes[label])
        quotes.body.push_back(
            {{findings_.classes[label]},
             {translate(isGuess ? messages::quoteOfGuess : messages::quoteOfPerson)},
             {text}});
    }

    PaperTable news{
        .id = translate(messages::reportNew),
        .caption = translate(messages::reportNew),
        .header = {headings({messages::headFile, messages::headRows, messages::headQuote})},
        .notes = {translate(messages::noteQuotes)},
        .textColumns = 3,
        .endsInProse = true};
    for (const auto& group : newGroups_) {
      for (const auto text : std::span(group.texts).first(3))
        news.body.push_back({{group.newIn},
                             numberCell(static_cast<double>(group.rows)),
                             {maskedQuote(labelling_.rows->texts[text])}});
    }

    std::vector tables{std::move(ratings), std::move(quotes), std::move(news)};
    std::erase_if(tables, [](auto& table) { return table.body.empty(); });
    std::ranges::move(agreement_.tables(), std::back_inserter(tables));
    return tables;
  }

  const Labelling& labelling_;
  const Findings& findings_;
  std::string title_;
  CoderAgreement agreement_;
  std::vector<TextGroup> newGroups_;
};

}  // namespace

void writeReport(const std::filesystem::path& file, const std::string& project,
                 const Labelling& labelling, const Findings& findings,
                 std::span<const TextGroup> groups) {
  const ReportParts parts(project, labelling, findings, groups);
  if (endingOf(file) == ".xlsx") return writeTablesWorkbook(file, parts.sheets());
  if (endingOf(file) != ".html") throw InputError(messages::reportFormatUnknown, file);
  writeOutput(file, parts.page());
}

}  // namespace attune
