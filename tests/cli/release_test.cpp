// What a released Attune stored opens, resumes and reports, and nothing is run again.

#include <nlohmann/json.hpp>
#include <regex>

#include "core/io/checksum.h"
#include "core/io/safetensors.h"
#include "core/store/outcome.h"
#include "core/store/run_folder.h"
#include "core/store/workspace.h"
#include "core/train/epsilon.h"
#include "tests/cli/program.h"

namespace attune::test {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;

class Release : public testing::Test {
 protected:
  Release() {
    fs::copy(sourceFile("tests/cli/formats/release-0.1"), kept, fs::copy_options::recursive);
  }

  json answerOf(const Words& command) const {
    return json::parse(callCli(command + Words{"--data", kept, "--json"}).output);
  }

  TempFolder folder;
  fs::path kept = folder / "kept";
};

TEST_F(Release, AnInterruptedRunEndsAsItWouldHaveThen) {
  const auto run = kept / "interrupted";
  ASSERT_EQ(readRunSummary(run).state, RunState::Interrupted);
  const auto result = answerOf({"resume", run});
  EXPECT_EQ(result["steps"], 60);
  EXPECT_EQ(result["best_epoch"], 3);
  EXPECT_NEAR(result["network"]["loss"], 0.688963, 1e-4);

  // Another processor rounds differently, so the weights are close and need not be equal.
  const auto then = readSafetensors(kept / "uninterrupted.safetensors");
  const auto now = readSafetensors(checkpointFileOf(run));
  for (const auto& [name, array] : then.arrays) {
    if (array.type != ElementType::F32) continue;
    EXPECT_THAT(valuesOfArray<float>(now, name),
                testing::Pointwise(testing::FloatNear(1e-2), valuesOfArray<float>(then, name)))
        << name;
  }
}

// The file is as 0.1 had it, but for what 0.1 read in another way.
TEST_F(Release, ARunOfAMisreadFileAnswersAndSaysWhyItCannotGoOn) {
  const auto run = kept / "interrupted";
  const auto reviews = contentsOf(kept / "reviews.tsv");
  const auto record = contentsOf(run / "settings.toml");
  const auto checksum = checksumOfPath(kept / "reviews.tsv");
  const auto replaced = [](const std::string& text, const std::string& from, const char* to) {
    return std::regex_replace(text, std::regex(from), to);
  };
  for (const auto& misread : {replaced(reviews, "negative\t", "NULL\t"),
                              replaced(reviews, "\n(\\w+)\t([A-M])", "\nNULL\t$2"),
                              replaced(reviews, " the ", " thee ")}) {
    ASSERT_NE(misread, reviews);
    const auto file = folder.write("kept/reviews.tsv", misread);
    folder.write("kept/interrupted/settings.toml",
                 replaced(record, checksum, checksumOfPath(file).c_str()));
    for (const auto& command :
         {Words{"resume", run}, Words{"fork", run, "--out", folder / "fork"}}) {
      EXPECT_THAT(callCli(command + Words{"--data", kept}, 2).errors,
                  testing::HasSubstr("read its data differently"));
    }
    EXPECT_TRUE(json::parse(callCli({"predict", run, "--text", "good", "--json"}).output)
                    .contains("label"));
    EXPECT_EQ(readRunEntry(run).summary.steps, 4);
  }
}

TEST_F(Release, AnEarlierEditionIsNoChoiceForANewRunOrStudy) {
  const Words train{"train", "--train", kept / "reviews.tsv", "--out", folder / "new"};
  const auto study = folder.write(
      "kept/old.toml",
      "[settings]\nedition = 2\n[[data]]\ntrain = 'reviews.tsv'\n[[variant]]\nmodel = 'linear'\n");
  for (const auto& command : {train + Words{"--set", "edition=1"},
                              train + Words{"--config", folder.write("old.toml", "edition = 2\n")},
                              Words{"study", study, "--out", folder / "new"}})
    EXPECT_THAT(callCli(command, 2).errors, testing::HasSubstr("cannot have edition"));
  EXPECT_FALSE(exists(folder / "new"));
}

TEST_F(Release, AnUnfinishedStudyGoesOnWithItsOwnTestRows) {
  const auto run = kept / "study/runs/reviews-linear-s2-23d6ef63d28e";
  const auto before = readOutcome(run);
  fs::remove_all(run);
  EXPECT_EQ(answerOf({"study", kept / "study.toml", "--out", kept / "study"})["done"], 4);
  EXPECT_EQ(readOutcome(run).testChecksum, before.testChecksum);
}

TEST_F(Release, AForkShowsItsChangesIsScoredAndGoesOn) {
  const auto fork = kept / "fork";
  const auto entry = readRunEntry(fork);
  EXPECT_THAT(entry.changes(), testing::HasSubstr("ε 0.5 → 2"));
  const auto scored = answerOf({"analyze", "errors", fork, kept / "reviews.tsv"});
  EXPECT_GT(scored["trained_rows"], 0);
  EXPECT_EQ(answerOf({"analyze", "errors", fork, "--part", "test", "--with-trained"})["accuracy"],
            entry.summary.scores.at("test").accuracy);
  EXPECT_EQ(answerOf({"fork", fork, "--out", folder / "more", "--set", "epochs=6"})["steps"], 12);
}

TEST_F(Release, AFinishedStudyReportsWithoutRunningAnything) {
  const auto before = listRuns(kept / "study/runs");
  const auto results = answerOf({"study", kept / "study.toml", "--out", kept / "study"});
  EXPECT_EQ(results["done"], 4);
  EXPECT_NEAR(results["rows"][0]["test"]["mean"], 2.0 / 3, 1e-9);
  EXPECT_NEAR(results["rows"][1]["test"]["mean"], 0.5, 1e-9);
  ASSERT_EQ(listRuns(kept / "study/runs").size(), before.size());
  for (const auto& run : before) EXPECT_EQ(readRunEntry(run.folder).stamp, run.stamp);
}

// Its one run has ε = 2 and three epochs, and kept the first, when ε had reached 1.
TEST_F(Release, AStudyThatKeptAModelFromTheRampSaysSoAndIsNotRunAgain) {
  const auto study = folder / "ramp";
  fs::copy(sourceFile("tests/cli/formats/study-0.2"), study, fs::copy_options::recursive);
  const auto run = listRuns(study / "runs").at(0);
  EXPECT_EQ(keptSettings(run.record.settings, run.summary).real("epsilon"), 1);
  const auto definition = folder.write("ramp.toml", contentsOf(study / "attune-study.toml"));
  for (int time = 0; time < 2; ++time) {  // the first time upgrades its files
    EXPECT_EQ(answerOf({"study", definition, "--out", study})["done"], 1);
    EXPECT_EQ(listRuns(study / "runs").size(), 1U);
    EXPECT_THAT(contentsOf(study / "results.md"), testing::HasSubstr("before ε had risen"));
  }
  EXPECT_EQ(readRunEntry(run.folder).stamp, run.stamp);

  EXPECT_EQ(answerOf({"replay", run.folder, "--out", folder / "replay"})["best_epoch"], 1);
  answerOf({"study", definition, "--out", folder / "anew"});
  EXPECT_EQ(listRuns(folder / "anew/runs").at(0).summary.bestEpoch, 3);

  // It was attacked with its own ε, and a fork that changes ε goes on under that attack.
  const auto fork = folder / "fork";
  answerOf({"fork", run.folder, "--out", fork, "--set", "epochs=4", "--set", "epsilon=9"});
  EXPECT_EQ(readSafetensors(checkpointFileOf(fork)).metadata.at("setting/attack_epsilon"), "2");
}

TEST(StoredRuns, OpenAnswerAndGoOn) {
  const auto formats = sourceFile("tests/cli/formats");
  for (const auto& [release, positive] :
       {std::pair("release-0.2", 0.4975055), std::pair("release-0.3", 0.5224966)}) {
    SCOPED_TRACE(release);
    const TempFolder folder;
    fs::copy(formats / release, folder / "run");
    const auto answer = callCli({"predict", folder / "run", "--text", "not good", "--json"});
    EXPECT_NEAR(json::parse(answer.output)["probabilities"]["positive"], positive, 1e-6);
    const auto fork = callCli({"fork", folder / "run", "--out", folder / "fork", "--set",
                               "epochs=3", "--data", formats / "release-0.1", "--json"});
    EXPECT_EQ(json::parse(fork.output)["baseline"]["accuracy"],
              readRunSummary(folder / "run").scores.at("baseline").accuracy);
  }
}

}  // namespace
}  // namespace attune::test
