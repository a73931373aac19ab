#pragma once

#include <optional>
#include <set>
#include <unordered_map>

#include "core/data/data_spec.h"
#include "core/data/label_set.h"
#include "core/data/splitting/copies.h"

namespace attune {

inline constexpr std::size_t kMostProjectClasses = 200;

// Each is a person's choice. A model's guess is never a label.
enum class LabelledBy { Hand, Bulk, File };

// A line of a project's log. Labels belong to texts, and not to rows, so they survive any sorting.
struct LabelEvent {
  enum class Kind {
    File,    // `name` is read by `options`, in place of `other`
    Class,   // `name` is a class, described by `other`
    Rename,  // the class `name` becomes `other`, which may exist
    Label,   // the texts get `labels`; without those, the person is unsure
    Draw,    // the texts become checks
    Pass,    // these checks would have been chosen for training: see docs/labelling.md
    Move,    // the first text was edited, and is now the second
    Undo,    // takes back the person's last Class, Rename or Label that still stands
  };
  Kind kind = Kind::Label;
  std::string name;
  std::string other;
  std::vector<std::string> texts;
  std::optional<std::vector<std::string>> labels;
  LabelledBy by = LabelledBy::Hand;
  ReadOptions options;
  bool ofAnotherCopy = false;  // a label from a file, beside those before it
};

// Equal for texts that differ only in case, character width or spacing.
std::vector<Fingerprint> keysOfTexts(std::span<const std::string> texts);

struct TextStatus {
  std::optional<LabelSet> labels;
  LabelledBy by = LabelledBy::Hand;
  bool unsure = false;
  bool check = false;  // drawn at random, and never trained on
  bool passed = false;
  std::size_t order = 0;  // among the labels given by hand, from 1

  bool teaches() const { return labels && !check; }
};

struct ProjectClass {
  std::string name;
  std::string description;
};

struct ProjectFile {
  std::filesystem::path path;
  ReadOptions options;
};

// What the events so far come to.
class LabelBook {
 public:
  struct Entry {
    std::string text;
    TextStatus status;
    std::set<std::vector<std::string>> inFile;  // of its copies, as last read from the user's files
  };

  void apply(LabelEvent event);

  const std::vector<ProjectFile>& files() const { return state_.files; }
  const std::vector<ProjectClass>& classes() const { return state_.classes; }
  std::vector<std::string> classNames() const;
  std::optional<int> findClass(std::string_view name) const;  // by an earlier name too
  const std::unordered_map<Fingerprint, Entry>& entries() const { return state_.entries; }
  TextStatus statusOf(Fingerprint key) const;
  bool lastWasCheck() const { return state_.lastWasCheck; }
  const LabelEvent* undoable() const;  // null when there is nothing to take back

 private:
  struct Applied {
    LabelEvent event;
    std::vector<Fingerprint> keys;
  };
  struct State {
    std::vector<ProjectFile> files;
    std::vector<ProjectClass> classes;
    std::map<std::string, int> classByKey;
    std::unordered_map<Fingerprint, Entry> entries;
    std::size_t byHand = 0;
    bool lastWasCheck = false;
  };

  void take(const Applied& applied);
  void label(const LabelEvent& event, Entry& entry, const std::optional<LabelSet>& labels);
  int classFor(const std::string& name);
  void rename(const std::string& from, const std::string& to);

  std::vector<Applied> standing_;
  State state_;
};

}  // namespace attune
