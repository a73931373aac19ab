#include "core/label/colleague_sheet.h"

#include <cmath>
#include <set>

#include "core/io/error.h"
#include "core/label/breakdown.h"
#include "core/label/messages.h"
#include "core/label/next_rows.h"
#include "core/nn/random.h"
#include "core/output/form_workbook.h"
#include "core/output/output_file.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// The texts that others label too. Those that were shared before come first, so that all coders
// meet on the same rows. Then come random ones, since rows that were chosen as close calls would
// make any coders look divided.
std::vector<std::size_t> textsOfOthers(const Labelling& labelling) {
  const auto& rows = *labelling.rows;
  const auto random = Random(labelling.seed).keyed("shared");
  std::vector<std::tuple<int, std::uint64_t, std::size_t>> ranked;
  for (std::size_t text = 0; text < rows.texts.size(); ++text) {
    const auto& status = labelling.statuses[text];
    const auto& verdict = labelling.verdicts[status.row];
    if (rows.copies[text] == 0 || (verdict ? verdict->isUnsure() : !status.sent)) continue;
    const bool owners = verdict && verdict->answers.front().source != AnswerSource::Sheet;
    const bool shared =
        status.owed || (status.sent && owners) || (verdict && verdict->answers.size() > 1);
    ranked.emplace_back(shared                        ? 0
                        : status.check || status.sent ? 1
                                                      : 2,
                        random.keyed(rows.keys[text]).bits(), text);
  }
  std::ranges::sort(ranked);
  std::vector<std::size_t> texts(ranked.size());
  std::ranges::transform(ranked, texts.begin(), [](auto& one) { return std::get<2>(one); });
  return texts;
}

FormWorkbook emptyForm(const LabelProject& project, std::span<const std::string> columns) {
  const auto& layout = project.rows().files.front().layout;
  const auto texts = layout.textColumnNames();
  const bool multiLabel = project.header().target.isMultiLabel();
  FormWorkbook form{
      .header = {kRowColumn, "#", layout.named && texts.size() == 1 ? texts[0] : "text"},
      .strict = !multiLabel,
      .sheetName = translate(messages::sheetRows),
      .choicesName = translate(messages::sheetClasses),
      .choicesHeader = {translate(messages::headClass), translate(messages::headDescription)},
      .advice = translate(multiLabel ? messages::sheetAdviceMultiLabel : messages::sheetAdvice)};
  for (const auto& name : columns)
    form.header.push_back(startsWithAnyCase(name, kSheetLabelColumns[0]) ? "other_" + name : name);
  form.firstChoiceColumn = form.header.size();
  std::copy_n(kSheetLabelColumns.begin(), multiLabel ? kSheetLabelColumns.size() : 1,
              std::back_inserter(form.header));
  for (const auto& [name, description] : project.book().classes())
    form.choices.emplace_back(name, description);
  if (multiLabel) form.choices.emplace_back(kNoLabel, translate(messages::sheetNone));
  form.choices.emplace_back(kUnsure, translate(messages::sheetUnsure));
  return form;
}

}  // namespace

std::vector<Message> SentSheet::inWords(const std::filesystem::path& file) const {
  std::vector words{Message(messages::sheetWritten, file, rows, shared)};
  if (owed > 0) words.emplace_back(messages::sheetOwed, owed);
  return words;
}

SentSheet writeColleagueSheet(const std::filesystem::path& file, LabelProject& draft,
                              const SheetRequest& request) {
  if (endingOf(file) != ".xlsx") throw InputError(messages::sheetFormatUnknown, file);
  if (draft.book().classes().empty()) throw InputError(messages::sheetNeedsClasses);
  const auto labelling = draft.labelling();
  const auto& rows = *labelling.rows;
  const auto offered = otherColumnsOf(rows);
  std::vector<std::string> columns;
  for (const auto& name : request.columns) {
    const auto found = std::ranges::find(offered, comparisonKey(name), comparisonKey);
    if (found == offered.end())
      throw InputError(messages::projectLacksColumn, name, quotedList(offered));
    columns.push_back(*found);
  }

  auto texts = textsOfOthers(labelling);
  auto fresh = chooseForColleague(labelling, request.count);
  const auto count = std::min(request.count, texts.size() + fresh.size());
  const auto wanted = static_cast<std::size_t>(std::llround(request.overlap * count));
  texts.resize(
      std::min(texts.size(), request.overlap > 0 ? std::max(wanted, count - fresh.size()) : 0));
  fresh.resize(std::min(fresh.size(), count - texts.size()));
  const SentSheet sent{texts.size() + fresh.size(), std::max(wanted, texts.size()),
                       wanted - std::min(wanted, texts.size())};
  if (sent.rows == 0) throw InputError(messages::sheetHasNoRows);
  Change owed{.kind = Change::Kind::Owe};
  for (const auto& next : fresh) {
    if (owed.keys.size() < sent.owed) owed.keys.push_back(rows.keys[next.text]);
    texts.push_back(next.text);
  }
  Random(labelling.seed).keyed("sheet").shuffle(texts);

  auto form = emptyForm(draft, columns);
  Change gone{.kind = Change::Kind::Send, .name = file.filename()};
  std::vector<std::size_t> sentRows;
  for (const auto text : texts) {
    const auto row = sentRows.emplace_back(labelling.statuses[text].row);
    gone.keys.push_back(rows.keys[text]);
    auto& cells = form.rows.emplace_back(
        std::vector{rows.idOf(row), std::to_string(sentRows.size()), rows.textOf(row)});
    const auto others = rows.otherCellsOf(row);
    for (const auto& name : columns) {
      const auto cell = std::ranges::find(others, comparisonKey(name),
                                          [](auto& one) { return comparisonKey(one.first); });
      cells.push_back(cell == others.end() ? "" : cell->second);
    }
  }
  writeFormWorkbook(file, form);
  draft.remember(sentRows);
  draft.record(changesOfOffering(labelling, fresh));
  draft.record({std::move(gone), std::move(owed)});
  return sent;
}

}  // namespace attune
