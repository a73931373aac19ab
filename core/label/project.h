#pragma once

#include "core/label/label_log.h"
#include "core/label/labelling.h"

namespace attune {

struct NewProject {
  std::vector<std::filesystem::path> files;
  ReadOptions options;
  std::string encoder;  // a name, a folder, auto, or empty for none
  std::vector<ProjectClass> classes;
  std::uint64_t seed = 1;
};

struct GivenLabels {
  std::size_t row = 0;
  std::optional<std::vector<std::string>> labels;  // without them, the coder is unsure
};

// A folder in which people label the rows of some files. It never changes those files, and takes in
// what has changed in them whenever it is opened. Failures throw InputError, and change nothing.
class LabelProject {
 public:
  // `needsEncoder` is called before anything is written. Returns what was worked out.
  static std::vector<Message> create(
      const std::filesystem::path& folder, const NewProject& wanted,
      const std::function<void(const std::string&)>& needsEncoder = {},
      const Progress& progress = {});
  // With Access::Read it can be changed too, but only in memory.
  LabelProject(std::filesystem::path folder, LabelLog::Access access,
               const Progress& progress = {});

  const std::filesystem::path& folder() const { return folder_; }
  std::string name() const {
    return (weakly_canonical(absolute(folder_)) / "").parent_path().filename();
  }
  const ProjectHeader& header() const { return header_; }
  const LabelBook& book() const { return book_; }
  const ProjectRows& rows() const { return *now_.rows; }
  const Labelling& labelling() const { return now_; }
  std::vector<Message> warnings() const;

  std::optional<std::size_t> findRow(std::string_view id) const;
  std::optional<std::size_t> rowKeyedBy(const Action& action) const;  // the first, if any
  std::string coderNamed(std::string_view typed) const;  // as the project spells that name
  // A file as the log names it, and the way back.
  std::string storedPlace(const std::filesystem::path& file) const;
  std::filesystem::path placeOf(const std::filesystem::path& stored) const;

  // Each of these is one action, which one undo takes back. A new name makes a class. The owner
  // settles a row by answering `inSight` of what others said of it.
  void answer(std::span<const GivenLabels> given, const Voice& voice = {}, bool inSight = false);
  void withdraw(std::span<const std::size_t> rows, const Voice& voice);
  void record(std::vector<Change> changes, Action::Kind kind = Action::Kind::Deed);

  // These return what they took back or did again, and nothing if there was no such action.
  std::optional<Message> undo(const Progress& progress = {});
  std::optional<Message> redo(const Progress& progress = {});

  // A copy that only gathers what is done to it, to be looked at and then committed as one action.
  LabelProject draft() const;
  void commit(LabelProject draft, Action::Kind kind = Action::Kind::Deed);

  // For a draft: the project now has these files, as its book says already.
  void takeFiles(std::vector<SourceFile> files);
  // For a draft: the rows are given records, by which they are found again.
  void remember(std::span<const std::size_t> rows);

 private:
  LabelProject(std::filesystem::path folder, ProjectHeader header);

  void readFiles(const Progress& progress);
  void takeRows(ProjectRows rows);
  std::vector<Change> changedCells();
  std::uint64_t recordFor(std::size_t row, Change& placed);
  std::optional<std::size_t> rowOfRecord(std::uint64_t record) const;
  RowMark markOf(std::size_t row) const;
  Action write(std::vector<Change> changes, Action::Kind kind);  // for the book to apply
  void deriveAll();
  std::optional<Message> step(Action::Kind kind, const Progress& progress);

  std::filesystem::path folder_;
  ProjectHeader header_;
  LabelBook book_;
  std::shared_ptr<LabelLog> log_;  // null in a draft
  std::vector<Change> drafted_;
  std::vector<std::uint64_t> records_;  // for each row, or 0
  std::uint64_t lastRecord_ = 0;
  Labelling now_;
  std::vector<Message> unread_;
};

}  // namespace attune
