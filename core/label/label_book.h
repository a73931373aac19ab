#pragma once

#include <memory>
#include <unordered_map>

#include "core/data/data_spec.h"
#include "core/io/message.h"
#include "core/label/answers.h"

namespace attune {

inline constexpr std::size_t kMostProjectClasses = 200;

// Equal for texts that differ only in case, character width or spacing.
std::vector<Fingerprint> keysOfTexts(std::span<const std::string> texts);

struct ProjectClass {
  std::string name;
  std::string description;
};

// A file, or one sheet of a workbook.
struct ProjectFile {
  std::filesystem::path path;  // a nearby one is relative to the project
  ReadOptions options;
  std::uint64_t key = 0;  // which it keeps when it moves
  std::string coder = kFileCoder;

  // What tells its rows apart. This is worked out once, so that no edit can change it.
  bool surveyed = false;
  std::string idColumn;
  std::vector<std::string> otherColumns;
  std::vector<std::uint64_t> repeats;  // the earlier files whose rows it holds again
  bool apart = false;                  // none of its rows is an earlier file's
};

// How a row was last seen, by which it is found again.
struct RowMark {
  std::uint64_t record = 0;
  std::uint64_t file = 0;  // 0: only the text is known
  std::string id;
  std::uint64_t rest = 0;  // a hash of its other cells
  std::string text;
  Fingerprint key = 0;
};

// A row that was answered, or sent to a colleague.
struct RowRecord {
  RowMark mark;
  std::vector<RowAnswer> answers;
  std::vector<RowAnswer> oldCells;  // see old_log.h
  std::vector<RowAnswer> covered;   // keys whose place an import took, until it is removed
};

// What holds for all copies of a text.
struct TextRole {
  bool check = false;   // drawn at random, and never learned from
  bool passed = false;  // a check that has left the sample: see docs/labelling.md
  bool sent = false;    // to a colleague
  bool owed = false;    // the owner is to label it too, unseen
};

// docs/formats.md says what each kind means.
struct Change {
  enum class Kind {
    File,
    Remove,
    Class,
    Rename,
    Arrive,
    Place,
    Answer,
    Withdraw,
    Send,
    Owe,
    Draw,
    Pass
  };
  Kind kind = Kind::Answer;
  std::string name;
  std::string other;
  std::vector<std::uint64_t> keys;  // of rows, records or texts
  std::optional<std::vector<std::string>> labels;
  Voice voice;
  std::vector<RowMark> marks;
  ProjectFile file;
};

// A line of the log, which happens whole or not at all.
struct Action {
  enum class Kind {
    Deed,     // of a person, which can be undone
    Note,     // what Attune found in the files, or drew by chance
    Upgrade,  // a note that no undo goes past
    Undo,
    Redo
  };
  Kind kind = Kind::Deed;
  std::vector<Change> changes;
  std::string at;

  bool changesFiles() const;
  Message inWords() const;  // such as: the import of ann.xlsx
};

// What the actions so far come to.
class LabelBook {
 public:
  struct Text : TextRole {
    std::vector<RowAnswer> forCopies;
  };

  void apply(Action action);
  const Action* undoable() const;  // null when there is none
  const Action* redoable() const;

  const std::vector<ProjectFile>& files() const { return state_.files; }
  const ProjectFile* findFile(std::uint64_t key) const;
  const std::vector<ProjectClass>& classes() const { return state_.classes; }
  std::vector<std::string> classNames() const;
  std::optional<int> findClass(std::string_view name) const;
  // By a name that it once had too, which files may still use.
  std::optional<int> findClassEverNamed(std::string_view name) const;

  const std::map<std::uint64_t, RowRecord>& records() const { return state_.records; }
  const RowRecord* findRecord(std::uint64_t record) const;
  const std::unordered_map<Fingerprint, Text>& texts() const { return state_.texts; }
  // The records whose texts were edited, by what those were.
  const std::unordered_map<Fingerprint, std::uint64_t>& edits() const { return state_.edits; }
  const std::vector<std::span<const std::uint64_t>>& batches() const { return state_.batches; }
  bool lastWasCheck() const { return state_.lastWasCheck; }

 private:
  struct Step {
    std::shared_ptr<const Action> action;
    bool undone = false;
  };
  struct State {
    std::vector<ProjectFile> files;
    std::vector<ProjectClass> classes;
    std::map<std::string, int> classByKey;
    std::map<std::uint64_t, RowRecord> records;
    std::unordered_map<Fingerprint, Text> texts;
    std::unordered_map<Fingerprint, std::uint64_t> edits;
    std::vector<std::span<const std::uint64_t>> batches;  // the rows that arrived together
    std::size_t answers = 0;
    bool lastWasCheck = false;
  };

  void take(const Step& step);
  void takeChange(const Change& change, const std::string& at);
  void takeAnswers(const Change& change, const std::string& at);
  void place(const RowMark& mark);
  int classFor(const std::string& name);
  void rename(const std::string& from, const std::string& to);

  std::vector<Step> steps_;
  std::vector<std::size_t> toUndo_;  // into steps_, the next one last
  std::vector<std::size_t> toRedo_;
  State state_;
};

}  // namespace attune
