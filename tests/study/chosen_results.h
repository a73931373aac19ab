#pragma once

#include <gmock/gmock.h>

#include "core/store/run_folder.h"
#include "core/study/results.h"
#include "tests/support/files.h"

namespace attune::test {

// Runs with scores of the test's choosing: 100 test rows, of which the first so many are right.
class ChosenResults : public testing::Test {
 protected:
  StudyResults resultsWith(
      const std::function<std::pair<double, int>(const Cell&)>& validAndRight) const {
    const StudyFolder prepared(study, folder / "out");
    for (const auto& cell : prepared.cells()) {
      const auto [valid, right] = validAndRight(cell);
      if (right < 0) continue;
      const auto run = runsOfStudy(prepared.path()) / cell.name;
      auto writer = RunWriter::create(run, makeRunRecord(filesOf(study, 0), cell.settings));
      writer.append(StepEvent{1, 0.5, {{"clean", 1}}});
      writer.append(StepEvent{2, 1, {{"clean", 2}}});
      writer.append(ValidationEvent{2, 1, {{"accuracy", valid}}, true});
      writer.writeSummary(
          {.state = RunState::Finished,
           .scores = {{"valid", {.accuracy = valid}}, {"test", {.accuracy = right / 100.0}}}});
      Outcome outcome{std::to_string(cell.fold), 180, std::vector(100, 0), std::vector(100, 1)};
      std::fill_n(outcome.predicted.begin(), right, 0);
      outcome.classes = {"a", "b"};
      writeOutcome(run, outcome);
    }
    return readStudyResults(prepared.path());
  }

  TempFolder folder;
  Study study{.name = "<b>",
              .data = {{"=a|b_&%", {.train = {folder.write("a.tsv", keywordReviews(200))}}}},
              .variants = {{"[first]\\input{x}", "", {{"model", "linear"}}},
                           {"second", "", {{"model", "avbc"}}}},
              .search = {.grid = {{"epsilon", {1.0, 2.0}}}},
              .seeds = {1, 2}};
};

}  // namespace attune::test
