#include "core/label/project.h"

#include <fmt/chrono.h>

#include <charconv>
#include <set>

#include "core/data/labels.h"
#include "core/encoder/catalogue.h"
#include "core/encoder/hub.h"
#include "core/io/error.h"
#include "core/label/intake.h"
#include "core/label/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

using ChangeKind = Change::Kind;

Action actionNow(Action::Kind kind, std::vector<Change> changes) {
  return {kind, std::move(changes),
          fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::time(nullptr)))};
}

void checkClassCount(const LabelBook& book, std::span<const Change> changes) {
  std::set<std::string> added;
  for (const auto& change : changes) {
    if (change.kind == ChangeKind::Class && !book.findClass(change.name))
      added.insert(labelKey(change.name));
    for (const auto& name : change.labels.value_or(std::vector<std::string>())) {
      if (!book.findClassEverNamed(name)) added.insert(labelKey(name));
    }
  }
  if (!added.empty() && book.classes().size() + added.size() > kMostProjectClasses)
    throw InputError(messages::projectHasTooManyClasses, kMostProjectClasses);
}

// Whether the owner's answer overrules those that a row has, rather than joining them as a vote.
bool overrules(const Verdict& verdict, const Voice& voice, bool inSight) {
  const auto& answers = verdict.answers;
  const auto count = [&](const char* coder) {
    return std::ranges::count(answers, coder, &RowAnswer::coder);
  };
  const auto others = std::ssize(answers) - count(kOwner);
  const bool mendsTheFile = voice.reachesCopies() && others == count(kFileCoder);
  return std::ranges::any_of(answers, &RowAnswer::settles) ||
         (others > 0 && (inSight || mendsTheFile));
}

}  // namespace

LabelProject::LabelProject(std::filesystem::path folder, ProjectHeader header)
    : folder_(std::move(folder)),
      header_(std::move(header)),
      now_{std::make_shared<ProjectRows>()} {}

LabelProject::LabelProject(std::filesystem::path folder, LabelLog::Access access,
                           const Progress& progress)
    : LabelProject(std::move(folder), ProjectHeader()) {
  log_ = std::make_shared<LabelLog>(folder_, access, book_);
  header_ = log_->header();
  for (const auto& [number, record] : book_.records()) lastRecord_ = number;
  readFiles(progress);
}

std::vector<Message> LabelProject::create(
    const std::filesystem::path& folder, const NewProject& wanted,
    const std::function<void(const std::string&)>& needsEncoder, const Progress& progress) {
  LabelProject project(folder,
                       {wanted.encoder, Target(wanted.options.target == kMultiple), wanted.seed});
  auto& header = project.header_;
  for (const auto& [name, description] : wanted.classes)
    project.record({{ChangeKind::Class, name, description}});
  std::vector<Message> notes;
  for (const auto& file : wanted.files) {
    auto read = readToAdd(project, file, wanted.options, wanted.options.target, progress);
    if (read.target.isMultiLabel()) header.target = read.target;
    std::ranges::copy(read.warnings, std::back_inserter(notes));
    joinFile(project, std::move(read));
  }
  if (header.encoder == "none") header.encoder.clear();
  if (isEncoderChoice(header.encoder))
    header.encoder = encoderFor(languageOfTexts(project.rows().texts), header.encoder).name;
  if (!header.encoder.empty()) {
    header.encoder = fullEncoderName(header.encoder);
    if (needsEncoder) needsEncoder(header.encoder);
  }
  LabelLog::create(folder, header, actionNow(Action::Kind::Note, std::move(project.drafted_)));
  return notes;
}

// A file beside the project or inside it is found again when the two move together.
std::string LabelProject::storedPlace(const std::filesystem::path& file) const {
  const auto whole = weakly_canonical(absolute(file).parent_path()) / file.filename();
  const auto relative = whole.lexically_relative(weakly_canonical(absolute(folder_)));
  return relative.string().starts_with("../../") ? whole : relative;
}

std::filesystem::path LabelProject::placeOf(const std::filesystem::path& stored) const {
  return (weakly_canonical(absolute(folder_)) / stored).lexically_normal();
}

RowMark LabelProject::markOf(std::size_t row) const {
  const auto& line = rows().lineOf(row);
  return {records_[row], rows().files[rows().rows[row].file].spec.key,
          line.id,       line.rest,
          line.text,     line.key};
}

std::uint64_t LabelProject::recordFor(std::size_t row, Change& placed) {
  if (records_[row] == 0) records_[row] = ++lastRecord_;
  if (!book_.findRecord(records_[row])) placed.marks.push_back(markOf(row));
  return records_[row];
}

void LabelProject::remember(std::span<const std::size_t> rows) {
  Change placed{.kind = ChangeKind::Place};
  for (const auto row : rows) recordFor(row, placed);
  record({std::move(placed)});
}

std::vector<Message> LabelProject::warnings() const {
  auto all = log_ ? log_->warnings() : std::vector<Message>();
  all.insert(all.end(), unread_.begin(), unread_.end());
  if (unread_.empty() && rows().rows.size() > rows().present)
    all.emplace_back(messages::labelsOfGoneRows, rows().rows.size() - rows().present);
  if (const auto edited = now_.editedRows().size(); edited > 0)
    all.emplace_back(messages::labelsFollowedEdits, edited);
  return all;
}

// The id names a text, and after a dash one of its copies.
std::optional<std::size_t> LabelProject::findRow(std::string_view id) const {
  Fingerprint key = 0;
  std::uint32_t tag = 0;
  if (!id.starts_with('t')) return {};
  const auto* end = std::from_chars(id.begin() + 1, id.end(), key, 16).ptr;
  const bool tagged = end != id.end() && *end == '-';
  if (tagged) end = std::from_chars(end + 1, id.end(), tag, 16).ptr;
  if (end != id.end()) return {};
  if (const auto text = rows().textByKey.find(key);
      text != rows().textByKey.end() && rows().copies[text->second] > 0) {
    for (const auto row : rows().rowsOfText[text->second]) {
      if (tagged && row < rows().present && rows().rows[row].tag == tag) return row;
    }
    return now_.statuses[text->second].row;
  }
  const auto edit = book_.edits().find(key);
  return edit == book_.edits().end() ? std::nullopt : rowOfRecord(edit->second);
}

std::optional<std::size_t> LabelProject::rowOfRecord(std::uint64_t record) const {
  const std::size_t row = std::ranges::find(records_, record) - records_.begin();
  return row < rows().present ? std::optional(row) : std::nullopt;
}

std::optional<std::size_t> LabelProject::rowKeyedBy(const Action& action) const {
  const auto answer = std::ranges::find(action.changes, ChangeKind::Answer, &Change::kind);
  return answer != action.changes.end() && answer->voice.origin.empty() && answer->voice.file == 0
             ? rowOfRecord(answer->keys.front())
             : std::nullopt;
}

std::string LabelProject::coderNamed(std::string_view typed) const {
  std::set<std::string> known{kOwner, kFileCoder};
  for (const auto& [number, record] : book_.records()) {
    for (const auto& answer : record.answers) known.insert(answer.coder);
  }
  const auto same = std::ranges::find(known, labelKey(typed), labelKey);
  return same != known.end() ? *same : trim(typed).empty() ? kOwner : labelSpelling(typed);
}

void LabelProject::answer(std::span<const GivenLabels> given, const Voice& voice, bool inSight) {
  std::vector<Change> changes{{.kind = ChangeKind::Place}};
  std::set<std::string> made;
  Change passed{.kind = ChangeKind::Pass};
  for (const auto& [row, labels] : given) {
    // A name that is typed means itself, where a file's may be one that a class once had.
    for (const auto& name : labels.value_or(std::vector<std::string>())) {
      if (voice.origin.empty() && !book_.findClass(name) && made.insert(labelKey(name)).second)
        changes.push_back({ChangeKind::Class, name});
    }
    auto own = voice;
    own.settles = voice.coder == kOwner && now_.verdicts[row] &&
                  overrules(*now_.verdicts[row], voice, inSight);
    const auto& last = changes.back();
    if (last.kind != ChangeKind::Answer || last.labels != labels || !last.voice.isSameAs(own))
      changes.push_back({.labels = labels, .voice = own});
    changes.back().keys.push_back(recordFor(row, changes.front()));
    // A check that is labelled along with other rows was not met by chance.
    if (const auto text = rows().rows[row].text;
        voice.source == AnswerSource::Bulk && now_.statuses[text].check)
      passed.keys.push_back(rows().keys[text]);
  }
  changes.push_back(std::move(passed));
  record(std::move(changes));
}

void LabelProject::withdraw(std::span<const std::size_t> rows, const Voice& voice) {
  Change change{.kind = ChangeKind::Withdraw, .voice = voice};
  for (const auto row : rows) change.keys.push_back(records_[row]);
  record({std::move(change)});
}

Action LabelProject::write(std::vector<Change> changes, Action::Kind kind) {
  std::erase_if(changes, [](const Change& change) {
    return change.kind > ChangeKind::Rename && change.keys.empty() && change.marks.empty();
  });
  if (changes.empty()) return {Action::Kind::Note};
  checkClassCount(book_, changes);
  auto action = actionNow(kind, std::move(changes));
  if (log_) {
    log_->append(action);
  } else {
    drafted_.insert(drafted_.end(), action.changes.begin(), action.changes.end());
  }
  return action;
}

// A key must be quick, so only the texts that it touches are worked out again.
void LabelProject::record(std::vector<Change> changes, Action::Kind kind) {
  auto action = write(std::move(changes), kind);
  std::set<Fingerprint> touched;
  bool all = false;
  std::vector<std::uint64_t> answered;
  for (const auto& change : action.changes) {
    all = all || change.kind == ChangeKind::Rename;
    const bool ofRecords = change.kind == ChangeKind::Answer || change.kind == ChangeKind::Withdraw;
    if (ofRecords) answered.insert(answered.end(), change.keys.begin(), change.keys.end());
    if (change.kind > ChangeKind::Withdraw) touched.insert(change.keys.begin(), change.keys.end());
    for (const auto& mark : change.marks) touched.insert(mark.key);
  }
  book_.apply(std::move(action));
  if (all) return deriveAll();
  for (const auto number : answered) {
    if (const auto* known = book_.findRecord(number)) touched.insert(known->mark.key);
  }
  now_.takeClasses(book_);
  now_.lastWasCheck = book_.lastWasCheck();
  for (const auto key : touched) {
    if (const auto text = rows().textByKey.find(key); text != rows().textByKey.end())
      now_.derive(text->second, book_, records_);
  }
}

void LabelProject::deriveAll() {
  now_ = {now_.rows, {}, header_.target, header_.seed, book_.lastWasCheck()};
  now_.takeClasses(book_);
  now_.verdicts.resize(rows().rows.size());
  now_.statuses.resize(rows().texts.size());
  for (std::size_t text = 0; text < rows().texts.size(); ++text) now_.derive(text, book_, records_);
}

std::optional<Message> LabelProject::step(Action::Kind kind, const Progress& progress) {
  const auto* action = kind == Action::Kind::Undo ? book_.undoable() : book_.redoable();
  if (action == nullptr) return {};
  log_->append(actionNow(kind, {}));
  book_.apply({kind});
  action->changesFiles() ? readFiles(progress) : deriveAll();
  return Message(kind == Action::Kind::Undo ? messages::undone : messages::redone,
                 action->inWords());
}

std::optional<Message> LabelProject::undo(const Progress& progress) {
  return step(Action::Kind::Undo, progress);
}

std::optional<Message> LabelProject::redo(const Progress& progress) {
  return step(Action::Kind::Redo, progress);
}

LabelProject LabelProject::draft() const {
  auto copy = *this;
  copy.log_.reset();
  return copy;
}

void LabelProject::commit(LabelProject draft, Action::Kind kind) {
  if (!draft.drafted_.empty()) {
    auto action = actionNow(kind, std::move(draft.drafted_));
    log_->keepPrivate();
    log_->append(action);
    book_.apply(std::move(action));
  }
  records_ = std::move(draft.records_);
  lastRecord_ = draft.lastRecord_;
  now_ = std::move(draft.now_);
  if (rows().files.size() == book_.files().size()) unread_.clear();
}

}  // namespace attune
