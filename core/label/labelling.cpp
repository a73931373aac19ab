#include "core/label/labelling.h"

namespace attune {
namespace {

template <typename Waits>
std::vector<std::size_t> rowsThatWait(const Labelling& labelling, const Waits& waits) {
  std::vector<std::size_t> rows;
  for (std::size_t text = 0; text < labelling.statuses.size(); ++text) {
    std::optional<std::size_t> copy;
    bool keyed = false;
    for (const auto row : labelling.rows->rowsOfText[text]) {
      const auto& verdict = labelling.verdicts[row];
      if (row >= labelling.rows->present || !verdict || !std::invoke(waits, *verdict)) continue;
      if (verdict->ofCopy && !copy) copy = row;
      if (!verdict->ofCopy) rows.push_back(row);
      keyed = keyed || (!verdict->ofCopy && verdict->isKeyed());
    }
    if (copy && !keyed) rows.push_back(*copy);
  }
  std::ranges::sort(rows);
  return rows;
}

std::shared_ptr<const Verdict> ownVerdict(const RowRecord* record, const LabelBook& book,
                                          Target target) {
  if (record == nullptr) return {};
  auto answers = record->answers;
  std::erase_if(answers, [&](auto& one) { return one.file != 0 && !book.findFile(one.file); });
  if (answers.empty()) return {};
  auto verdict = std::make_shared<Verdict>(decideAmong(std::move(answers), target));
  for (const auto& answer : verdict->answers) {  // a cell stands beside the text as it is now
    if (answer.file == 0) verdict->edited = answer.text != record->mark.key;
  }
  return verdict;
}

}  // namespace

const std::optional<LabelSet>& Labelling::labelsOf(std::size_t row) const {
  static const std::optional<LabelSet> none;
  return verdicts[row] ? verdicts[row]->labels : none;
}

LabelCounts Labelling::counts() const {
  LabelCounts counts{std::vector<std::size_t>(classes.size())};
  for (const auto& verdict : std::span(verdicts).first(rows->present)) {
    if (!verdict) continue;
    ++(verdict->labels ? counts.labelled : verdict->disputed ? counts.ties : counts.unsure);
    for (const int label : verdict->labels.value_or(LabelSet())) ++counts.ofClass[label];
  }
  counts.checks =
      std::ranges::count_if(statuses, [](auto& one) { return one.check && one.open == 0; });
  return counts;
}

std::vector<std::size_t> Labelling::unsureRows() const {
  return rowsThatWait(*this, &Verdict::isUnsure);
}

std::vector<std::size_t> Labelling::disputedRows() const {
  return rowsThatWait(*this, &Verdict::disputed);
}

std::vector<std::size_t> Labelling::editedRows() const {
  return rowsThatWait(*this, &Verdict::edited);
}

void Labelling::takeClasses(const LabelBook& book) {
  classes = book.classNames();
  descriptions.resize(classes.size());
  std::ranges::transform(book.classes(), descriptions.begin(), &ProjectClass::description);
}

void Labelling::derive(std::size_t text, const LabelBook& book,
                       std::span<const std::uint64_t> records) {
  auto& status = statuses[text] = {};
  std::shared_ptr<Verdict> ofCopies;
  if (const auto known = book.texts().find(rows->keys[text]); known != book.texts().end()) {
    static_cast<TextRole&>(status) = known->second;
    if (!known->second.forCopies.empty()) {
      ofCopies = std::make_shared<Verdict>(decideAmong(known->second.forCopies, target));
      ofCopies->ofCopy = true;
    }
  }
  std::map<LabelSet, std::size_t> votes;
  int best = -1;
  for (const auto row : rows->rowsOfText[text]) {
    auto& verdict = verdicts[row] = ownVerdict(book.findRecord(records[row]), book, target);
    const bool present = row < rows->present;
    if (!verdict && present) verdict = ofCopies;
    if (verdict && verdict->labels) ++votes[*verdict->labels];
    const bool keyed = !verdict || verdict->isKeyed();
    status.open += present && !verdict ? 1 : 0;
    status.keyed += present && keyed ? 1 : 0;
    const int fitness = !present                        ? 0
                        : !keyed                        ? 1
                        : verdict && !verdict->ofCopy   ? 4
                        : book.findRecord(records[row]) ? 3
                                                        : 2;
    if (fitness <= best) continue;
    best = fitness;
    status.row = row;
  }
  if (const auto& shown = verdicts[status.row]) {
    const auto& first = shown->answers.front();
    status.bulk = first.source == AnswerSource::Bulk;
    status.order = first.reachesCopies() && !status.bulk ? first.order : 0;
  }
  // A check that a file has labelled in the meantime is a row like any other.
  status.check = status.check && (status.keyed > 0 || rows->copies[text] == 0);
  std::size_t most = 0;
  for (const auto& [labels, count] : votes) {
    if (count >= most) status.labels = count > most ? std::optional(labels) : std::nullopt;
    most = std::max(most, count);
  }
  if (status.check) status.labels = labelsOf(status.row);
}

}  // namespace attune
