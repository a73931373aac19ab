#include <csignal>
#include <nlohmann/json.hpp>

#include "tests/cli/program.h"
#include "tests/support/environment.h"

namespace attune::test {
namespace {

using testing::HasSubstr;

TEST_F(CommandLine, TopicsGivesTheWholeTableInOneCall) {
  const auto file = folder.write(
      "topics.toml", "models = ['lda', 'vae']\nseeds = 5\n[data]\ntrain = 'reviews.tsv'\n");
  const auto json = nlohmann::json::parse(
      callCli({"topics", file, "--data", reviews.parent_path(), "--inputs", "counts,tf", "--seeds",
               "4,7", "--topics", "3", "--top-words", "4", "--set", "epochs=1", "--threads", "1",
               "--out", run, "--json"})
          .output);
  EXPECT_EQ(json["done"], 8);
  EXPECT_EQ(json["comparisons"].size(), 2 * 3);
  const auto& row = json["rows"][3];
  EXPECT_EQ(row["model"], "vae");
  EXPECT_EQ(row["input"], "tf");
  EXPECT_EQ(row["fits"][1]["seed"], 7);
  EXPECT_EQ(row["fits"][1]["topics"][2]["words"].size(), 4);
  const auto accuracyOf = [&](int fit) -> double {
    return row["fits"][fit]["probes"]["svm"]["accuracy"];
  };
  EXPECT_DOUBLE_EQ(row["probes"]["svm"]["mean"], (accuracyOf(0) + accuracyOf(1)) / 2);
  EXPECT_EQ(rowsOfCsv(run / "results.csv").size(), 8 * 3);
  EXPECT_EQ(rowsOfCsv(run / "words.csv").size(), 8 * 3);
  EXPECT_THAT(contentsOf(run / "vectors-vae-tf.csv"), HasSubstr("topic_3"));
  EXPECT_THAT(contentsOf(run / "results.md"), HasSubstr(" ± "));
}

TEST_F(CommandLine, InterruptedTopicsPrintTheirFinishedFitsAndGoOnLater) {
  const Words topics{"topics",    "--train", reviews, "--models", "lda",
                     "--threads", "1",       "--out", run};
  Process first(attuneCli(topics + Words{"--seeds", "1000"}), folder / "log");
  ASSERT_TRUE(eventually([&] { return first.poll() || exists(run / "vectors-lda-counts.csv"); }));
  first.signal(SIGINT);
  EXPECT_EQ(first.wait().status, 130);
  EXPECT_THAT(contentsOf(folder / "log"), HasSubstr("Top words"));
  const auto errors = callCli(topics + Words{"--seeds", "1,2000"}).errors;
  EXPECT_THAT(errors, testing::AllOf(HasSubstr("-s2000-"), testing::Not(HasSubstr("-s1-"))));
}

TEST_F(CommandLine, TopicsWithoutAFolderLeaveNoTextBehind) {
  std::filesystem::create_directory(run);
  const Environment scratch{{"TMPDIR", run}};
  EXPECT_THAT(callCli({"topics", "--train", reviews, "--models", "lda", "--threads", "1"}).output,
              HasSubstr("Top words"));
  EXPECT_TRUE(std::filesystem::is_empty(run));
}

TEST_F(CommandLine, TopicsSaysWhatWasWrongAndOverwritesNothing) {
  const Words topics{"topics", "--train", reviews, "--threads", "1"};
  EXPECT_THAT(callCli(topics + Words{"--models", "lsa", "--out", run}, 2).errors,
              HasSubstr("prodlda"));
  EXPECT_FALSE(std::filesystem::exists(run));
  EXPECT_THAT(callCli(topics + Words{"--out", reviews.parent_path()}, 2).errors,
              HasSubstr("not an empty folder"));
  const auto diverged = callCli(
      topics + Words{"--models", "lda,vae", "--set", "lr.inference=1e30", "--set", "lambda=2"}, 1);
  EXPECT_THAT(diverged.output, HasSubstr("Commonest class"));
  EXPECT_THAT(diverged.errors, HasSubstr("1 of 2 runs did not finish"));
  EXPECT_THAT(diverged.errors, HasSubstr("lambda affects none"));
}

}  // namespace
}  // namespace attune::test
