// Agreement between coders, in words and as tables for a paper.

#include <fmt/format.h>

#include <cmath>

#include "core/io/error.h"
#include "core/label/agreement.h"
#include "core/label/messages.h"
#include "core/output/output_file.h"

namespace attune {
namespace {

std::string coefficientText(double value) {
  const auto text = fmt::format("{:.2f}", std::abs(value));
  return value <= -0.005 ? "−" + text : text;
}

std::string withInterval(const std::optional<IntervalEstimate>& estimate, bool asPercent = false) {
  if (!estimate) return "–";
  const auto text = [&](double value) {
    return asPercent ? fmt::format("{:.1f}", 100 * value) : coefficientText(value);
  };
  return fmt::format("{} [{}, {}]", text(estimate->value), text(estimate->low),
                     text(estimate->high));
}

std::string titleOfGroup(const CoderGroup& group) {
  return group.coders.size() == 2
             ? coderTitle(group.coders[0]) + " – " + coderTitle(group.coders[1])
             : translate(messages::allCoders);
}

std::vector<std::string> lineOfFigures(std::vector<std::string> start,
                                       const AgreementFigures& figures) {
  start.insert(start.end(), {std::to_string(figures.rows), withInterval(figures.agreement, true),
                             withInterval(figures.kappa), withInterval(figures.alpha)});
  return start;
}

}  // namespace

// The bounds are Krippendorff's own: rely on 0.8, and draw only tentative conclusions from 0.667.
std::vector<Message> CoderAgreement::inWords() const {
  const auto& [rows, agreement, kappa, alpha] = all.overall;
  if (!agreement) return {Message(messages::noSharedRows)};
  std::vector words{
      Message(messages::codersAgree, all.coders.size(), rows, std::lround(100 * agreement->value))};
  if (alpha) {
    const auto grade = [](double value) { return value >= 0.8 ? 2 : value >= 0.667 ? 1 : 0; };
    constexpr std::array kGrades{messages::alphaLow, messages::alphaFair, messages::alphaGood};
    words.emplace_back(kGrades.at(grade(alpha->value)), coefficientText(alpha->value));
    if (grade(alpha->low) != grade(alpha->high))
      words.emplace_back(messages::alphaUncertain, coefficientText(alpha->low),
                         coefficientText(alpha->high));
  }
  if (!confusions.empty())
    words.emplace_back(messages::mostConfused, confusions[0].first, confusions[0].second,
                       confusions[0].rows);
  return words;
}

std::vector<PaperTable> CoderAgreement::tables() const {
  constexpr std::size_t kMostConfusions = 20;
  if (pairs.empty()) return {};
  const auto header = [](std::vector<std::string> start) {
    start.insert(start.end(), {translate(messages::headRows), translate(messages::headAgreement),
                               translate(messages::headKappa), translate(messages::headAlpha)});
    return start;
  };
  auto groups = pairs;
  if (all.coders.size() > 2) groups.insert(groups.begin(), all);
  TextTable overall{header({translate(messages::headCoders)})};
  TextTable byClass{header({translate(messages::headClass), translate(messages::headCoders)})};
  for (const auto& group : groups) {
    overall.push_back(lineOfFigures({titleOfGroup(group)}, group.overall));
    for (std::size_t label = 0; label < classes.size(); ++label) {
      if (group.ofClass[label].rows > 0)
        byClass.push_back(
            lineOfFigures({classes[label], titleOfGroup(group)}, group.ofClass[label]));
    }
  }
  TextTable confused{{translate(messages::headOneCoder), translate(messages::headOtherCoder),
                      translate(messages::headRows)}};
  for (const auto& [first, second, rows] :
       std::span(confusions).first(std::min(confusions.size(), kMostConfusions)))
    confused.push_back({first, second, std::to_string(rows)});

  std::vector<PaperTable> tables;
  const auto add = [&](const TextTable& text, const char* id, const Phrase& caption,
                       std::size_t textColumns) -> PaperTable& {
    auto& table = tables.emplace_back(
        PaperTable{.id = id, .caption = translate(caption), .textColumns = textColumns});
    for (const auto& line : text) {
      auto& row = (table.header.empty() ? table.header : table.body).emplace_back();
      for (const auto& cell : line) row.push_back({cell});
    }
    return table;
  };
  add(overall, "agreement", messages::captionAgreement, 1).notes = {
      translate(messages::noteAgreement)};
  add(byClass, "agreement-by-class", messages::captionByClass, 2).notes = {
      translate(messages::noteByClass)};
  if (!confusions.empty()) add(confused, "confusions", messages::captionConfusions, 2);
  return tables;
}

void writeAgreement(const std::filesystem::path& file, const CoderAgreement& agreement) {
  const auto tables = agreement.tables();
  const auto ending = endingOf(file);
  if (tables.empty()) throw InputError(messages::noSharedRows);
  if (ending == ".xlsx") return writeTablesWorkbook(file, tables);
  if (ending == ".html") return writeOutput(file, htmlDocument(tables));
  if (ending == ".tex") return writeOutput(file, latexDocument(tables));
  if (ending != ".md") throw InputError(messages::agreementFormatUnknown, file);
  writeOutput(file, markdownDocument(tables.front().caption, tables));
}

}  // namespace attune
