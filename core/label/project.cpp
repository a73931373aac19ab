#include "core/label/project.h"

#include <set>

#include "core/data/labels.h"
#include "core/data/splitting/near_copies.h"
#include "core/encoder/catalogue.h"
#include "core/encoder/hub.h"
#include "core/io/error.h"
#include "core/label/messages.h"

namespace attune {
namespace {

// A file beside the project or inside it is found again when the two move together.
std::string storedPlace(const std::filesystem::path& file, const std::filesystem::path& project) {
  const auto whole = weakly_canonical(absolute(file).parent_path()) / file.filename();
  const auto relative = whole.lexically_relative(weakly_canonical(absolute(project)));
  return relative.string().starts_with("../../") ? whole : relative;
}

std::filesystem::path placeOf(const ProjectFile& file, const std::filesystem::path& project) {
  return (weakly_canonical(absolute(project)) / file.path).lexically_normal();
}

void checkClassCount(const LabelBook& book, std::span<const LabelEvent> events) {
  std::set<std::string> added;
  for (const auto& event : events) {
    auto names = event.labels.value_or(std::vector<std::string>());
    if (event.kind == LabelEvent::Kind::Class) names.push_back(event.name);
    for (const auto& name : names) {
      if (!book.findClass(name)) added.insert(labelKey(name));
    }
  }
  if (book.classes().size() + added.size() > kMostProjectClasses)
    throw InputError(messages::projectHasTooManyClasses, kMostProjectClasses);
}

}  // namespace

std::vector<Message> LabelProject::create(
    const std::filesystem::path& folder, const NewProject& wanted,
    const std::function<void(const std::string&)>& needsEncoder, const Progress& progress) {
  std::vector<Message> notes;
  std::vector<LabelEvent> events;
  events.reserve(wanted.classes.size() + wanted.files.size());
  for (const auto& name : wanted.classes)
    events.push_back({.kind = LabelEvent::Kind::Class, .name = name, .by = LabelledBy::File});
  ProjectRows rows;
  std::optional<ReadOptions> first;
  for (const auto& file : wanted.files) {
    const auto options = settleColumns(file, wanted.options, first, notes);
    if (!first) first = options;
    rows.addFile({file, options}, wanted.options.target, progress);
    events.push_back(
        {.kind = LabelEvent::Kind::File, .name = storedPlace(file, folder), .options = options});
  }
  auto withFileLabels = events;
  for (const auto& row : rows.rows) {
    if (row.inFile) withFileLabels.push_back({.labels = row.inFile});
  }
  checkClassCount({}, withFileLabels);
  ProjectHeader header{wanted.encoder, rows.several || wanted.options.target == kMultiple,
                       wanted.seed};
  if (header.encoder == kAutoEncoder) header.encoder = encoderFor(languageOfTexts(rows.texts)).name;
  if (!header.encoder.empty()) {
    header.encoder = fullEncoderName(header.encoder);
    if (needsEncoder) needsEncoder(header.encoder);
  }
  LabelLog::create(folder, header, events);
  return notes;
}

LabelProject::LabelProject(std::filesystem::path folder, LabelLog::Access access,
                           const Progress& progress)
    : folder_(std::move(folder)), log_(folder_, access) {
  readFiles(progress);
}

void LabelProject::readFiles(const Progress& progress) {
  warnings_ = log_.warnings();
  auto rows = std::make_shared<ProjectRows>();
  bool whole = true;
  for (const auto& file : book().files()) {
    try {
      rows->addFile({placeOf(file, folder_), file.options}, header().several ? kMultiple : kSingle,
                    progress);
    } catch (const InputError& error) {
      warnings_.emplace_back(messages::projectFileUnread, error.message());
      whole = false;
    }
  }
  if (whole) record(editedTexts(*rows));
  record(changedFileLabels(*rows));
  const auto inFiles = rows->texts.size();
  std::map<Fingerprint, std::string> labelled;
  for (const auto& [key, entry] : book().entries()) {
    if (entry.status.labels && !rows->textByKey.contains(key)) labelled[key] = entry.text;
  }
  for (auto& [key, text] : labelled) rows->addText(std::move(text), key);
  if (whole && rows->texts.size() > inFiles)
    warnings_.emplace_back(messages::labelsOfGoneTexts, rows->texts.size() - inFiles);
  rows_ = std::move(rows);
}

// A labelled text that has gone, and exactly one unknown text that differs from it in a word or
// two.
std::vector<LabelEvent> LabelProject::editedTexts(const ProjectRows& rows) const {
  std::vector<std::string_view> texts;
  for (const auto& [key, entry] : book().entries()) {
    if (entry.status.labels && !rows.textByKey.contains(key)) texts.emplace_back(entry.text);
  }
  const auto gone = texts.size();
  for (std::size_t text = 0; gone > 0 && text < rows.texts.size(); ++text) {
    if (!book().entries().contains(rows.keys[text])) texts.emplace_back(rows.texts[text]);
  }
  std::map<std::size_t, std::set<std::size_t>> partners;
  const auto join = [&](std::size_t first, std::size_t second) {
    if ((first < gone) == (second < gone)) return;
    partners[first].insert(second);
    partners[second].insert(first);
  };
  for (const auto& pair : findNearCopies(texts)) join(pair.first, pair.second);
  std::multimap<Fingerprint, std::size_t> goneByWords;  // for an edit of the punctuation alone
  const auto keys =
      fingerprints(std::vector<std::string>(texts.begin(), texts.end()), Equivalence::Literal);
  for (std::size_t i = 0; i < keys.size(); ++i) {
    if (i < gone) goneByWords.emplace(keys[i], i);
    for (auto [same, end] = goneByWords.equal_range(keys[i]); same != end; ++same)
      join(same->second, i);
  }
  // Where most labelled texts have gone, the file was replaced, and likeness is chance.
  if (gone > 10 && 2 * gone > book().entries().size()) return {};
  std::vector<LabelEvent> moves;
  for (const auto& [old, others] : partners) {
    if (old >= gone || others.size() > 1 || partners.at(*others.begin()).size() > 1) continue;
    moves.push_back({.kind = LabelEvent::Kind::Move,
                     .texts = {std::string(texts[old]), std::string(texts[*others.begin()])}});
  }
  return moves;
}

// A label in the file counts when it first appears and when it changes. So one that was mended in
// the project stays mended.
std::vector<LabelEvent> LabelProject::changedFileLabels(const ProjectRows& rows) const {
  std::map<std::size_t, std::set<std::vector<std::string>>> written;
  for (const auto& row : rows.rows) {
    if (row.inFile) written[row.text].insert(*row.inFile);
  }
  // By a label's turn among those of a text's copies. The last one stands.
  std::map<std::pair<std::size_t, std::vector<std::string>>, std::vector<std::string>> texts;
  for (const auto& [text, labels] : written) {
    const auto known = book().entries().find(rows.keys[text]);
    const auto seen = [&](const auto& label) {
      return known != book().entries().end() && known->second.inFile.contains(label);
    };
    if (std::ranges::all_of(labels, seen)) continue;
    std::vector inTurn(labels.rbegin(), labels.rend());
    std::ranges::stable_partition(inTurn, seen);
    for (std::size_t turn = 0; turn < inTurn.size(); ++turn)
      texts[{turn, inTurn[turn]}].push_back(rows.texts[text]);
  }
  std::vector<LabelEvent> events;
  events.reserve(texts.size());
  for (auto& [key, labelled] : texts)
    events.push_back({.texts = std::move(labelled),
                      .labels = key.second,
                      .by = LabelledBy::File,
                      .ofAnotherCopy = key.first > 0});
  return events;
}

void LabelProject::addFile(const std::filesystem::path& file, const ReadOptions& options,
                           const Progress& progress) {
  std::vector<Message> notes;
  const auto& files = book().files();
  LabelEvent event{.kind = LabelEvent::Kind::File, .name = storedPlace(file, folder_)};
  const auto moved = std::ranges::find_if(files, [&](const ProjectFile& known) {
    return known.path.filename() == file.filename() && !exists(placeOf(known, folder_));
  });
  if (moved != files.end()) event.other = moved->path;
  auto earlier =
      files.empty() ? ReadOptions() : (moved != files.end() ? *moved : files.front()).options;
  auto given = options;
  if (given.encoding.empty() && moved != files.end()) given.encoding = earlier.encoding;
  if (given.classMap.empty()) given.classMap = earlier.classMap;
  event.options = settleColumns(file, given, earlier, notes);
  ProjectRows added;
  added.addFile({file, event.options}, header().several ? kMultiple : kSingle, progress);
  // Under another name, a missing file is known by the labelled texts that went with it.
  const auto missing = std::ranges::find_if(
      files, [&](const ProjectFile& known) { return !exists(placeOf(known, folder_)); });
  std::size_t gone = 0;
  std::size_t found = 0;
  for (std::size_t text = 0; text < rows_->texts.size(); ++text) {
    gone += rows_->copies[text] == 0 ? 1 : 0;
    found += rows_->copies[text] == 0 && added.textByKey.contains(rows_->keys[text]) ? 1 : 0;
  }
  if (event.other.empty() && missing != files.end() && 2 * found >= gone)
    event.other = missing->path;
  record({std::move(event)});
  readFiles(progress);
  warnings_.insert(warnings_.end(), notes.begin(), notes.end());
}

void LabelProject::record(std::vector<LabelEvent> events) {
  checkClassCount(book(), events);
  log_.append(std::move(events));
}

LabelEvent LabelProject::eventOn(LabelEvent::Kind kind, std::span<const std::size_t> texts) const {
  LabelEvent event{.kind = kind};
  for (const auto text : texts) event.texts.push_back(rows_->texts[text]);
  return event;
}

LabelEvent LabelProject::labelEvent(std::span<const std::size_t> texts,
                                    std::optional<std::vector<std::string>> labels) const {
  auto event = eventOn(LabelEvent::Kind::Label, texts);
  event.labels = std::move(labels);
  event.by = texts.size() > 1 ? LabelledBy::Bulk : LabelledBy::Hand;
  return event;
}

Labelling LabelProject::labelling() const {
  Labelling now{rows_, book().classNames(), header().several, header().seed, book().lastWasCheck()};
  for (const auto& [key, entry] : book().entries()) {
    if (const auto text = rows_->textByKey.find(key); text != rows_->textByKey.end())
      now.statuses[text->second] = entry.status;
  }
  return now;
}

}  // namespace attune
