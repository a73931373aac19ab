#pragma once

#include "core/label/project.h"

// Files that come into a project, or leave it. Each function works on a draft of the project, so
// that a person can be told what it will do before it is committed.
namespace attune {

// What an action does to the labels that were there.
struct LabelEffect {
  std::size_t disputes = 0;  // rows that are disputed now and were not
  std::size_t replaced = 0;  // other rows that had a label, and now have another or none
  std::vector<std::string> newClasses;

  // Both must have the same rows at the start.
  static LabelEffect between(const Labelling& before, const Labelling& after);
  std::vector<Message> inWords() const;
};

struct Intake {
  std::size_t newRows = 0;
  std::size_t matched = 0;    // rows that the project had
  std::size_t unmatched = 0;  // that an import passes over
  std::size_t recorded = 0;   // labels
  std::size_t disputes = 0;   // among the rows that the file labels
  std::vector<Message> summary;
  std::vector<Message> notes;  // on how the file was read
  InputClaim claim;
};

// A file of nothing but known rows is imported instead. `coder` may be empty.
Intake addFile(LabelProject& draft, const std::filesystem::path& file, const ReadOptions& options,
               const std::string& coder = {}, const Progress& progress = {});

// Labels for rows that the project has: from a colleague's sheet, a mended export, or any copy of
// the data with a label column. Without a `coder`, an export is the owner's, and another file is
// named after itself.
Intake importLabels(LabelProject& draft, const std::filesystem::path& file,
                    const ReadOptions& options, const std::string& coder = {},
                    const Progress& progress = {});

// The options by which importLabels reads the file. Its label column is one that the project lacks.
ReadOptions settleImport(const LabelProject& project, const std::filesystem::path& file,
                         ReadOptions options, std::vector<Message>& notes);

// The titles of the project's files, and after them those of the imports whose labels stand.
std::vector<std::string> sourcesOf(const LabelProject& project);
// The project's files that a person means by a title or a path: several, for a workbook's sheets.
std::vector<std::uint64_t> filesNamed(const LabelProject& project, const std::string& name);
// Takes a file's rows out of the project, or an import's labels.
Message removeSource(LabelProject& draft, const std::string& name);

// The two steps of adding a file. With an empty `target`, the file says how many labels a text has.
SourceFile readToAdd(const LabelProject& project, const std::filesystem::path& file,
                     ReadOptions options, const std::string& target, const Progress& progress);
void joinFile(LabelProject& draft, SourceFile file);

}  // namespace attune
