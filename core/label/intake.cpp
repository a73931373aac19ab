#include "core/label/intake.h"

#include <set>
#include <unordered_set>

#include "core/data/column_names.h"
#include "core/data/interpretation/formats.h"
#include "core/data/interpretation/table.h"
#include "core/data/labels.h"
#include "core/io/error.h"
#include "core/label/messages.h"
#include "core/label/pairing.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// Under another name, a missing file is known by the answered rows that went with it.
const ProjectFile* missingFileLike(const LabelProject& project, const SourceFile& added) {
  std::unordered_set<Fingerprint> texts;
  for (const auto& line : added.lines) texts.insert(line.key);
  for (const auto& file : project.book().files()) {
    if (exists(project.placeOf(file.path))) continue;
    std::ptrdiff_t lead = 0;
    for (const auto& [number, record] : project.book().records()) {
      const auto& mark = record.mark;
      if (mark.file == file.key || mark.file == 0) lead += texts.contains(mark.key) ? 1 : -1;
    }
    if (lead > 0) return &file;
  }
  return nullptr;
}

// Labels that come for rows chosen in some unknown way take those rows out of what the checks stand
// for, and so the checks among them too. A second coder's, for labelled rows, take nothing out.
void passChecksAmong(LabelProject& draft, const Labelling& before, const SourceFile& file) {
  Change passed{.kind = Change::Kind::Pass};
  std::ptrdiff_t lead = 0;
  for (const auto& line : file.lines) {
    if (!line.labels || line.row >= before.rows->present) continue;
    if (line.exported == FileLine::Exported::Label) continue;
    lead += before.verdicts[line.row] ? -1 : 1;
    if (before.statuses[before.rows->rows[line.row].text].check) passed.keys.push_back(line.key);
  }
  if (lead > 0) draft.record({std::move(passed)});
}

// Attune's own id decides, unless the text beside it is another row's: then only a part of the
// table was sorted, and nobody knows which row was meant.
void findRowsOf(SourceFile& file, const LabelProject& project) {
  const auto& rows = project.rows();
  std::unordered_set<std::size_t> taken;
  for (auto& line : file.lines) {
    const auto id = line.rowId.substr(0, line.rowId.find('.'));
    const auto row = project.findRow(id);
    if (!row) continue;
    if (line.key != rows.lineOf(*row).key && rows.textByKey.contains(line.key)) {
      throw InputError(messages::importScrambled, file.layout.file, line.record.line, kRowColumn);
    }
    const bool exact = rows.copies[rows.rows[*row].text] == 1 || rows.idOf(*row) == id;
    if ((exact || file.isSheet) && taken.insert(*row).second) line.row = *row;
  }
  rows.findRows(file);
}

Voice voiceOfImport(const LabelProject& project, const SourceFile& file, const std::string& coder) {
  const auto& path = file.layout.file;
  Voice voice{project.coderNamed(
                  !coder.empty() || file.isExport ? coder : unpackedName(path).stem().string()),
              file.isExport  ? AnswerSource::Export
              : file.isSheet ? AnswerSource::Sheet
                             : AnswerSource::Import,
              0, project.storedPlace(path)};
  for (const auto& [number, record] : project.book().records()) {
    for (const auto& answer : record.answers) {
      if (coder.empty() && !file.isExport && answer.coder == voice.coder &&
          answer.origin != voice.origin)
        throw InputError(messages::importNeedsCoder, path, voice.coder);
    }
  }
  return voice;
}

void summarise(Intake& intake, const Labelling& before, const LabelProject& draft,
               const SourceFile& file) {
  for (const auto& line : file.lines) {
    if (!line.labels || line.row == kNoRow) continue;
    const auto& verdict = draft.labelling().verdicts[line.row];
    intake.disputes += verdict && verdict->disputed ? 1 : 0;
  }
  const auto guesses = std::ranges::count_if(file.lines, [&](const FileLine& line) {
    return line.exported == FileLine::Exported::Guess &&
           !line.record.cells[*file.layout.labelColumn].empty();  // as that of a tie is
  });
  if (guesses > 0) intake.summary.emplace_back(messages::guessesStay, guesses);
  std::ranges::move(LabelEffect::between(before, draft.labelling()).inWords(),
                    std::back_inserter(intake.summary));
  for (const auto& warning : file.warnings)
    (warning.is(messages::exportUnsealed) ? intake.summary : intake.notes).push_back(warning);
  intake.claim = file.layout.claim;
}

Intake takeLabels(LabelProject& draft, const SourceFile& file, const std::string& coder) {
  using Exported = FileLine::Exported;
  const auto before = draft.labelling();
  const auto voice = voiceOfImport(draft, file, coder);
  Intake intake;
  std::vector<GivenLabels> given;
  std::array<std::vector<std::size_t>, 2> cleared;  // by whether the answer settled
  const FileLine* firstUnmatched = nullptr;
  for (const auto& line : file.lines) {
    if (line.text.empty()) continue;
    if (line.row == kNoRow && intake.unmatched++ == 0) firstUnmatched = &line;
    if (line.row == kNoRow) continue;
    ++intake.matched;
    const auto& verdict = before.verdicts[line.row];
    // A cell that was mended may have been changed back since.
    const bool wasMended = verdict && verdict->answers.back().origin == voice.origin &&
                           verdict->answers.back().labels == verdict->labels;
    if (line.exported == Exported::Label && !wasMended) continue;
    auto labels = line.labels;
    if (labels && cellKey(*labels) == kUnsure) labels.reset();
    for (auto& name : labels ? std::span(*labels) : std::span<std::string>()) {
      if (const auto known = draft.book().findClassEverNamed(name)) name = before.classes[*known];
    }
    bool known = false;
    for (const auto& old :
         verdict && !verdict->ofCopy ? verdict->answers : std::vector<RowAnswer>()) {
      if (old.coder != voice.coder || old.file != 0) continue;
      known = old.labels.has_value() == labels.has_value() &&
              (!labels || cellKey(*labels) == cellKey(namesOf(*old.labels, before.classes)));
      // To repeat one's vote in sight of the dispute is to settle it.
      if (file.isExport && voice.coder == kOwner && verdict->disputed && !old.settles)
        known = false;
      if (!line.labels && (old.origin == voice.origin || line.exported == Exported::Mended))
        cleared.at(old.settles ? 1 : 0).push_back(line.row);
    }
    // An export without seals does not say what was changed, so the project's labels must.
    known =
        known || (line.exported == Exported::Unsealed && labels && before.labelsOf(line.row) &&
                  cellKey(*labels) == cellKey(namesOf(*before.labelsOf(line.row), before.classes)));
    if (line.labels && !known) given.push_back({line.row, std::move(labels)});
  }
  if (intake.matched == 0) throw InputError(messages::importMatchesNothing, file.layout.file);
  intake.recorded = given.size();
  if (!file.isSheet && !file.isExport) std::ranges::stable_sort(given, {}, &GivenLabels::labels);
  draft.answer(given, voice, file.isExport);
  for (auto withdrawn = voice; const bool settled : {false, true}) {
    withdrawn.settles = settled;
    draft.withdraw(cleared.at(settled ? 1 : 0), withdrawn);
  }
  if (!file.isSheet && !given.empty()) passChecksAmong(draft, before, file);
  intake.summary.emplace_back(messages::importSummary, file.layout.file.filename(), intake.matched,
                              intake.recorded, coderTitle(voice.coder));
  if (firstUnmatched != nullptr)
    intake.summary.emplace_back(messages::importUnmatched, intake.unmatched,
                                firstUnmatched->record.line);
  summarise(intake, before, draft, file);
  return intake;
}

// Each of the coders that a tool's export names is imported in turn.
Intake takeLabelsOfEach(LabelProject& draft, const SourceFile& file) {
  const auto before = draft.labelling();
  Intake intake;
  for (const auto& coder : file.coders) {
    auto own = file;
    for (auto& line : own.lines) {
      const auto given = line.labelsByCoder.find(coder);
      line.labels = given == line.labelsByCoder.end() ? std::nullopt : std::optional(given->second);
    }
    const auto taken = takeLabels(draft, own, coder);
    intake.matched = taken.matched;
    intake.unmatched = taken.unmatched;
    intake.recorded += taken.recorded;
    std::ranges::copy_if(taken.summary, std::back_inserter(intake.summary), [&](auto& line) {
      return line.is(messages::importSummary) ||
             (line.is(messages::importUnmatched) && coder == *file.coders.rbegin());
    });
  }
  summarise(intake, before, draft, file);
  return intake;
}

// By the place of their file.
std::map<std::string, std::vector<const RowAnswer*>> importsOf(const LabelProject& project) {
  std::map<std::string, std::vector<const RowAnswer*>> imports;
  for (const auto& [number, record] : project.book().records()) {
    for (const auto& answer : record.answers) {
      if (!answer.origin.empty()) imports[answer.origin].push_back(&answer);
    }
  }
  return imports;
}

}  // namespace

LabelEffect LabelEffect::between(const Labelling& before, const Labelling& after) {
  LabelEffect effect{
      .newClasses = {after.classes.begin() + std::ssize(before.classes), after.classes.end()}};
  for (std::size_t row = 0; row < std::min(before.rows->present, after.rows->present); ++row) {
    const auto& old = before.verdicts[row];
    const auto& now = after.verdicts[row];
    if (before.rows->rows[row].tag != after.rows->rows[row].tag) continue;
    if (now && now->disputed) {
      effect.disputes += now->ofCopy || (old && old->disputed) ? 0 : 1;
    } else if (old && !old->disputed && old->labels && old->labels != after.labelsOf(row)) {
      ++effect.replaced;
    }
  }
  return effect;
}

std::vector<Message> LabelEffect::inWords() const {
  std::vector<Message> words;
  if (disputes > 0) words.emplace_back(messages::effectDisputes, disputes);
  if (replaced > 0) words.emplace_back(messages::effectReplaced, replaced);
  if (!newClasses.empty()) words.emplace_back(messages::effectClasses, quotedList(newClasses));
  return words;
}

SourceFile readToAdd(const LabelProject& project, const std::filesystem::path& file,
                     ReadOptions options, const std::string& target, const Progress& progress) {
  const auto& files = project.book().files();
  const auto moved = std::ranges::find_if(files, [&](const ProjectFile& known) {
    return known.path.filename() == file.filename() && !exists(project.placeOf(known.path)) &&
           (options.sheet.empty() ||
            comparisonKey(options.sheet) == comparisonKey(known.options.sheet));
  });
  std::optional<ReadOptions> earlier;
  if (!files.empty()) earlier = (moved != files.end() ? *moved : files.front()).options;
  if (moved != files.end() && options.encoding.empty()) options.encoding = earlier->encoding;
  if (moved != files.end()) options.sheet = earlier->sheet;
  if (earlier && options.classMap.empty()) options.classMap = earlier->classMap;
  std::vector<Message> notes;
  ProjectFile spec{project.storedPlace(file), settleColumns(file, options, earlier, notes)};
  auto read = readSourceFile(file, spec, target, project.book().classNames(), progress);
  read.warnings.insert(read.warnings.begin(), notes.begin(), notes.end());

  const auto same = std::ranges::find_if(files, [&](const ProjectFile& known) {
    return known.path == spec.path && known.options.sheet == spec.options.sheet;
  });
  const auto* replaced = same != files.end()    ? &*same
                         : moved != files.end() ? &*moved
                                                : missingFileLike(project, read);
  // A file that was removed gets its key again, and so its rows get their answers.
  for (std::size_t salt = 0; read.spec.key == 0 || project.book().findFile(read.spec.key); ++salt)
    read.spec.key = hashOfParts(spec.path.filename().string(), spec.options.sheet, salt) >> 32U;
  if (replaced != nullptr) {
    read.spec.key = replaced->key;
    read.spec.coder = replaced->coder;
    read.spec.apart = replaced->apart;
  }
  return read;
}

void joinFile(LabelProject& draft, SourceFile file) {
  draft.record({{.kind = Change::Kind::File, .file = file.spec}});
  auto files = draft.rows().files;
  std::erase_if(files, [&](const SourceFile& known) { return known.spec.key == file.spec.key; });
  files.push_back(std::move(file));
  draft.takeFiles(std::move(files));
}

Intake addFile(LabelProject& draft, const std::filesystem::path& file, const ReadOptions& options,
               const std::string& coder, const Progress& progress) {
  auto read = readToAdd(draft, file, options, draft.header().target.name(), progress);
  if (!coder.empty()) read.spec.coder = draft.coderNamed(coder);
  const auto key = read.spec.key;
  const bool replaces = draft.book().findFile(key) != nullptr;
  if (read.isSheet) return importLabels(draft, file, options, coder, progress);
  auto joined = draft;
  joinFile(joined, std::move(read));
  const auto& rows = joined.rows();
  const auto& added = *std::ranges::find(rows.files, key, [](auto& one) { return one.spec.key; });
  Intake intake;
  for (const auto& line : added.lines) {
    if (line.row == kNoRow) continue;
    const bool isNew = &rows.files[rows.rows[line.row].file] == &added;
    ++(isNew ? intake.newRows : intake.matched);
    intake.recorded += line.labels && (isNew || line.exported != FileLine::Exported::Label) ? 1 : 0;
  }
  if (!replaces && added.layout.hasLabels() &&
      (intake.newRows == 0 || (added.isExport && intake.matched > intake.newRows))) {
    return importLabels(draft, file, added.spec.options, coder, progress);
  }
  intake.summary.emplace_back(replaces ? messages::addReplaces : messages::addSummary,
                              titleOf(added.spec, joined.book().files()), intake.newRows,
                              intake.matched, intake.recorded);
  if (!replaces) passChecksAmong(joined, draft.labelling(), added);
  summarise(intake, draft.labelling(), joined, added);
  if (replaces || intake.newRows > 0) draft = std::move(joined);
  return intake;
}

ReadOptions settleImport(const LabelProject& project, const std::filesystem::path& file,
                         ReadOptions options, std::vector<Message>& notes) {
  const auto& files = project.rows().files;
  auto earlier = project.book().files().front().options;
  if (options.classMap.empty()) options.classMap = earlier.classMap;
  const auto layoutBy = [&](ReadOptions some) {
    some.labelColumn = kNoColumn;
    return Table(file, some, Purpose::Preview, earlier).layout();
  };
  const auto has = [](const FileLayout& layout, const std::string& name) {
    return std::ranges::count(layout.columns, comparisonKey(name), comparisonKey) > 0;
  };
  auto layout = layoutBy(options);
  if (options.sheet.empty() && layout.sheets.size() > 1) {  // the one that Attune wrote in
    for (auto some = options; const auto& sheet : std::vector(layout.filledSheets)) {
      some.sheet = sheet;
      if (auto other = layoutBy(some); has(other, kRowColumn) && options.sheet.empty()) {
        options = some;
        layout = std::move(other);
      }
    }
  }
  for (const auto& known : files) {
    const auto& names = known.spec.options.textColumns;
    if (std::ranges::all_of(names, [&](auto& name) { return has(layout, name); }))
      earlier = known.spec.options;
  }
  const bool marked = has(layout, kRowColumn) || has(layout, kSourceColumn);
  if (options.labelColumn.empty() && !(marked && has(layout, kFinalLabelColumn))) {
    std::vector<std::string> added;
    for (const auto& name : layout.columns) {
      if (std::ranges::none_of(files, [&](auto& known) { return has(known.layout, name); }))
        added.push_back(name);
    }
    if (added.size() == 1 && layout.named) options.labelColumn = added.front();
    if (marked && has(layout, kSheetLabelColumns[0])) options.labelColumn = kSheetLabelColumns[0];
  }
  options = settleColumns(file, options, earlier, notes);
  if (options.labelColumn == kNoColumn)
    throw InputError(messages::importNeedsColumn, file, quotedList(layout.columns));
  if (!marked && comparisonKey(options.labelColumn) == kFinalLabelColumn)
    throw InputError(messages::importLostMarks, file, kFinalLabelColumn, kSourceColumn, kRowColumn);
  return options;
}

Intake importLabels(LabelProject& draft, const std::filesystem::path& file,
                    const ReadOptions& options, const std::string& coder,
                    const Progress& progress) {
  std::vector<Message> notes;
  auto read = readSourceFile(file, {.options = settleImport(draft, file, options, notes)},
                             draft.header().target.name(), draft.book().classNames(), progress);
  if (!read.isSheet) read.warnings.insert(read.warnings.begin(), notes.begin(), notes.end());
  findRowsOf(read, draft);
  // Everybody is annotator 1 in a tool of their own.
  if (read.coders.size() > 1 ||
      (coder.empty() && !read.coders.empty() && !labelNumber(*read.coders.begin())))
    return takeLabelsOfEach(draft, read);
  return takeLabels(draft, read, coder);
}

std::vector<std::string> sourcesOf(const LabelProject& project) {
  std::vector<std::string> titles;
  for (const auto& file : project.book().files())
    titles.push_back(titleOf(file, project.book().files()));
  for (const auto& [origin, answers] : importsOf(project)) {
    const auto name = std::filesystem::path(origin).filename().string();
    titles.push_back(std::ranges::count(titles, name) > 0 ? project.placeOf(origin).string()
                                                          : name);
  }
  return titles;
}

std::vector<std::uint64_t> filesNamed(const LabelProject& project, const std::string& name) {
  const auto& files = project.book().files();
  const auto titles = sourcesOf(project);
  std::vector<std::uint64_t> keys;
  for (const auto& file : files) {
    const auto place = project.storedPlace(name);
    if (file.path == place || file.path.string() + ':' + file.options.sheet == place)
      keys.push_back(file.key);
  }
  if (!keys.empty() || importsOf(project).contains(project.storedPlace(name))) return keys;
  for (const auto& wanted : {name, std::filesystem::path(name).filename().string()}) {
    const auto found = findNameOrNumber(titles, wanted);
    if (found) return *found < files.size() ? std::vector{files[*found].key} : keys;
    for (const auto& file : files) {
      const auto own = file.path.filename().string();
      if (own == wanted || own + ':' + file.options.sheet == wanted) keys.push_back(file.key);
    }
    if (!keys.empty()) return keys;
  }
  throw InputError(messages::projectLacksFile, name, quotedList(titles));
}

Message removeSource(LabelProject& draft, const std::string& name) {
  const auto keys = filesNamed(draft, name);
  if (keys.size() > 1) throw InputError(messages::removeWhich, name, quotedList(sourcesOf(draft)));
  if (keys.empty()) {
    const auto imports = importsOf(draft);
    auto import = imports.find(draft.storedPlace(name));
    if (import == imports.end()) {
      const auto title =
          findNameOrNumber(sourcesOf(draft), std::filesystem::path(name).filename().string());
      import = std::next(imports.begin(), title.value() - draft.book().files().size());
    }
    std::vector<Change> changes;
    for (const auto* answer : import->second)
      changes.push_back(
          {.kind = Change::Kind::Withdraw, .keys = {answer->record}, .voice = *answer});
    Message done(messages::removedImport, name, changes.size());
    for (const auto* answer : import->second) {
      for (const auto& old : draft.book().findRecord(answer->record)->covered) {
        if (!old.isSameAs(*answer)) continue;
        changes.push_back({.keys = {old.record}, .voice = old});
        if (old.labels) changes.back().labels = namesOf(*old.labels, draft.labelling().classes);
      }
    }
    draft.record(std::move(changes));
    return done;
  }
  if (draft.book().files().size() == 1) throw InputError(messages::removeLastFile, name);
  const auto before = draft.rows().present;
  auto files = draft.rows().files;
  const auto& file = *draft.book().findFile(keys.front());
  draft.record({{.kind = Change::Kind::Remove, .file = {.path = file.path, .key = file.key}}});
  draft.takeFiles(std::move(files));
  return Message(messages::removedFile, name, before - draft.rows().present);
}

}  // namespace attune
