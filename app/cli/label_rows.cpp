// The actions of `label` that hand rows out and take their labels.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "app/cli/console.h"
#include "app/cli/data_flags.h"
#include "app/cli/label_actions.h"
#include "app/cli/label_messages.h"
#include "app/cli/messages.h"
#include "core/data/interpretation/label_cell.h"
#include "core/data/labels.h"
#include "core/io/system.h"
#include "core/label/colleague_sheet.h"
#include "core/label/intake.h"
#include "core/label/next_rows.h"
#include "core/label/slips.h"
#include "core/text/unicode.h"

namespace attune::cli {
namespace {

namespace tell = messages::labelling;

// Of a disputed row, the plain listing shows the answers in place of a suggestion.
void listRows(const Labelling& labelling, const Suggestions& suggestions,
              std::span<const std::pair<std::size_t, bool>> chosen, bool unseen, bool asJson) {
  const auto& rows = *labelling.rows;
  const auto nameOf = [&](const std::optional<LabelSet>& labels) {
    return labels ? Json(joinedName(*labels, labelling.classes)) : Json();
  };
  auto list = Json::array();
  for (const auto& [row, check] : chosen) {
    const auto text = rows.rows[row].text;
    const auto* verdict = unseen ? nullptr : labelling.verdicts[row].get();
    const bool disputed = verdict != nullptr && verdict->disputed;
    const bool blind = check || disputed || labelling.statuses[text].owed || !suggestions.ready();
    const auto suggestion = blind ? Json() : nameOf(suggestions.answerTo(text));
    auto answers = Json::array();
    std::vector<std::string> sides;
    for (const auto& one : verdict != nullptr ? verdict->answers : std::vector<RowAnswer>()) {
      answers.push_back({{"coder", one.coder}, {"label", nameOf(one.labels)}, {"at", one.at}});
      sides.push_back(one.coder + ": " +
                      (one.labels ? joinedName(*one.labels, labelling.classes) : kUnsure));
    }
    list.push_back({{"id", rows.idOf(row)},
                    {"line", rows.lineOf(row).record.line},
                    {"file", rows.files[rows.rows[row].file].layout.file.string()},
                    {"copies", rows.copies[text]},
                    {"text", rows.textOf(row)},
                    {"purpose", check ? "check" : "train"},
                    {"suggestion", suggestion},
                    {"label", verdict != nullptr ? nameOf(verdict->labels) : Json()},
                    {"answers", answers}});
    if (asJson) continue;
    print(fmt::format("{}\t{}\t{}\t{}\t{}\n", rows.idOf(row), rows.lineOf(row).record.line,
                      check ? "check" : "train",
                      printable(disputed ? fmt::format("{}", fmt::join(sides, " | "))
                                : blind  ? ""
                                         : suggestion.get<std::string>()),
                      printable(rows.textOf(row))));
  }
  if (asJson) printJson({{"rows", list}});
}

// A class is never split, whatever marks its name has.
std::vector<std::string> labelsTyped(const LabelProject& project, std::string_view typed) {
  if (!project.header().target.isMultiLabel() || project.book().findClass(typed))
    return {std::string(typed)};
  if (typed == kNoLabel || labelKey(typed) == "none") return {};
  if (auto cell = parseLabelCell(typed); cell.form == LabelCell::Form::List)
    return std::move(cell.labels);
  auto marks = compatibilityForm(typed);
  const char separator = marks.find_first_of(";|\t") == std::string::npos ? ',' : ';';
  std::ranges::replace_if(marks, [](char letter) { return letter == '|' || letter == '\t'; }, ';');
  std::vector<std::string> labels;
  std::istringstream stream(marks);
  for (std::string label; std::getline(stream, label, separator);) {
    if (!trim(label).empty()) labels.emplace_back(trim(label));
  }
  return labels;
}

double overlapFrom(const Arguments& given) {
  auto typed = std::string(trim(given.text("--overlap")));
  const bool inPercent = typed.ends_with('%');
  if (inPercent) typed.pop_back();
  const double share = scoreIn(typed).value_or(-1) / (inPercent ? 100 : 1);
  if (share < 0 || share > 1) throw InputError(tell::overlapUnclear, given.text("--overlap"));
  return share;
}

}  // namespace

void listNextRows(const Arguments& given) {
  constexpr std::array kQueues{"useful", "checks", "unsure", "wrong", "disputed", "edited"};
  const std::size_t count = given.integer("--count", 1, 1'000'000).value_or(20);
  const auto queue = given.has("--queue") ? given.text("--queue") : kQueues[0];
  if (std::ranges::count(kQueues, queue) == 0)
    throw InputError(tell::needsOption, "next --queue",
                     fmt::format("{}", fmt::join(kQueues, ", ")));
  auto project = openProject(given, LabelLog::Access::Write);
  const auto features = featuresOf(project);
  const auto& labelling = project.labelling();
  const auto suggestions = suggest(labelling, features);
  auto rows = queue == "unsure"     ? labelling.unsureRows()
              : queue == "disputed" ? labelling.disputedRows()
              : queue == "edited"   ? labelling.editedRows()
                                    : std::vector<std::size_t>();
  const bool unseen = queue == "useful" || queue == "checks";
  if (unseen) {
    auto texts =
        queue == "checks"
            ? findingsOf(labelling, suggestions, features, findingsAsked(given)).checksToAdd
            : chooseNext(labelling, suggestions,
                         groupTexts(features, project.rows(), labelling.seed), count);
    texts.resize(std::min(count, texts.size()));
    project.record(changesOfOffering(labelling, texts), Action::Kind::Note);
    LabelLog::sync(project.folder());
    for (const auto& next : texts) rows.push_back(labelling.statuses[next.text].row);
  } else if (queue == "wrong") {
    for (const auto& suspect : probablyWrong(labelling, suggestions)) rows.push_back(suspect.row);
  }
  std::vector<std::pair<std::size_t, bool>> chosen;
  for (const auto row : std::span(rows).first(std::min(count, rows.size())))
    chosen.emplace_back(row, labelling.statuses[project.rows().rows[row].text].check);
  listRows(labelling, suggestions, chosen, unseen, given.has("--json"));
}

void setLabels(const Arguments& given) {
  const auto files = given.all("FILE");
  if (files.empty() && isTerminal(stdin)) throw InputError(tell::needsOption, "set", "FILE");
  const std::string file = files.empty() ? "-" : files.front();
  std::vector<std::string> lines;  // all before the lock, since `label next` may be what feeds them
  for (const auto input = decode(openBytes(file), "").text; const auto line = input->readLine();)
    lines.emplace_back(*line);
  auto project = openProject(given, LabelLog::Access::Write);
  const auto before = project.labelling();
  std::vector<GivenLabels> answers;
  bool inSight = true;  // nothing but rows from the queues that show their answers
  for (std::size_t number = 1; number <= lines.size(); ++number) {
    const auto line = trim(lines[number - 1]);
    if (line.empty() || (answers.empty() && comparisonKey(line) == "idlabel")) continue;
    const auto tab = std::min(line.find('\t'), line.size());
    const auto row = project.findRow(comparisonKey(line.substr(0, tab)));
    const auto typed = trim(line.substr(tab));
    const bool noneApplies = before.target.isMultiLabel() && typed.empty() &&
                             lines[number - 1].find('\t') != std::string::npos;
    const bool isListing =
        typed.find("\ttrain\t") != typed.npos || typed.find("\tcheck\t") != typed.npos;
    if (!row || isListing || (typed.empty() && !noneApplies) ||
        (!before.target.isMultiLabel() && typed.find('\t') != std::string::npos))
      throw InputError(tell::lineUnclear, file, number);
    const auto& verdict = before.verdicts[*row];
    inSight = inSight && verdict && (verdict->disputed || verdict->edited);
    const auto labels = labelsTyped(project, typed);
    const bool unsure = comparisonKey(typed) == kUnsure || cellKey(labels) == kUnsure;
    answers.push_back({*row, unsure ? std::nullopt : std::optional(labels)});
  }
  project.answer(answers, {project.coderNamed(given.text("--coder"))}, inSight);
  LabelLog::sync(project.folder());
  const auto effect = LabelEffect::between(before, project.labelling());
  note(Message(tell::recorded, answers.size()));
  std::ranges::for_each(effect.inWords(), note);
  const auto disputes = project.labelling().disputedRows().size();
  if (const auto earlier = before.disputedRows().size(); disputes < earlier)
    note(Message(tell::settled, earlier - disputes, disputes));
  if (given.has("--json"))
    printJson({{"recorded", answers.size()},
               {"disputes", effect.disputes},
               {"replaced", effect.replaced}});
}

void sendSheet(const Arguments& given) {
  SheetRequest request{.columns = commaSeparated(given.text("--columns"))};
  request.count = given.integer("--count", 1, kMostProjectRows).value_or(request.count);
  if (given.has("--overlap")) request.overlap = overlapFrom(given);
  auto project = openProject(given, LabelLog::Access::Write);
  auto draft = project.draft();
  const auto sent = writeColleagueSheet(pathOf(given, "--out"), draft, request);
  project.commit(std::move(draft));
  LabelLog::sync(project.folder());
  std::ranges::for_each(sent.inWords(given.text("--out")), note);
  if (given.has("--json"))
    printJson({{"rows", sent.rows}, {"shared", sent.shared}, {"yours", sent.owed}});
}

Json examplesJson(const TextGroup& group, const Labelling& labelling) {
  constexpr std::size_t kExamples = 3;
  const auto& rows = *labelling.rows;
  auto examples = Json::array();
  for (const auto text : group.texts) {
    if (rows.copies[text] == 0 || examples.size() == kExamples) continue;
    examples.push_back(
        {{"id", rows.idOf(labelling.statuses[text].row)}, {"text", rows.texts[text]}});
  }
  return examples;
}

void listTextGroups(const Arguments& given) {
  const auto project = openProject(given, LabelLog::Access::Read);
  const auto& labelling = project.labelling();
  const auto groups = groupTexts(featuresOf(project), project.rows(), labelling.seed);
  auto list = Json::array();
  std::vector<std::vector<std::string>> table{
      {translate(messages::columnRows), translate(messages::columnClass), translate(tell::words)}};
  for (std::size_t i = 0; const auto& cover : coverOf(groups, labelling)) {
    const auto& group = groups[i++];
    const auto commonest = cover.commonest ? labelling.classes[*cover.commonest] : "";
    list.push_back({{"rows", group.rows},
                    {"words", group.words},
                    {"examples", examplesJson(group, labelling)},
                    {"labelled", cover.labelled},
                    {"commonest", cover.commonest ? Json(commonest) : Json()},
                    {"uncovered", cover.uncovered}});
    table.push_back({std::to_string(group.rows),
                     cover.uncovered ? translate(tell::uncovered) : commonest,
                     fmt::format("{}", fmt::join(group.words, " "))});
  }
  given.has("--json") ? printJson({{"groups", list}}) : printTable(table);
}

}  // namespace attune::cli
