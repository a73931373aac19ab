#pragma once

#include <gmock/gmock.h>

#include "core/label/intake.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"

namespace attune {

using Names = std::vector<std::string>;

// For each row: its label, "?" for unsure, "tie", or nothing.
inline Names labelsOfRows(const LabelProject& project) {
  Names labels;
  for (const auto& verdict :
       std::span(project.labelling().verdicts).first(project.rows().present)) {
    labels.push_back(!verdict           ? ""
                     : verdict->labels  ? joinedName(*verdict->labels, project.labelling().classes)
                     : verdict->isTie() ? "tie"
                                        : "?");
  }
  return labels;
}

class Projects : public testing::Test {
 protected:
  LabelProject make(const std::string& name, const std::string& bytes,
                    const ReadOptions& options = {}) {
    LabelProject::create(path, {.files = {folder.write(name, bytes)}, .options = options});
    return reopen();
  }
  LabelProject reopen() const { return {path, LabelLog::Access::Write}; }
  static void give(LabelProject& project, std::size_t row, const std::string& label,
                   const std::string& coder = kOwner, bool inSight = false) {
    project.answer(std::array{GivenLabels{row, Names{label}}}, {coder}, inSight);
  }
  static Intake add(LabelProject& project, const std::filesystem::path& file,
                    const ReadOptions& options = {}) {
    auto draft = project.draft();
    auto intake = addFile(draft, file, options);
    project.commit(std::move(draft));
    return intake;
  }
  static Intake import(LabelProject& project, const std::filesystem::path& file,
                       const std::string& coder = {}) {
    auto draft = project.draft();
    auto intake = importLabels(draft, file, {}, coder);
    project.commit(std::move(draft));
    return intake;
  }
  static void remove(LabelProject& project, const std::string& name) {
    auto draft = project.draft();
    removeSource(draft, name);
    project.commit(std::move(draft));
  }

  test::TempFolder folder;
  std::filesystem::path path = folder / "project";
};

}  // namespace attune
