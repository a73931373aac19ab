#include <csignal>
#include <nlohmann/json.hpp>

#include "core/store/run_folder.h"
#include "core/store/workspace.h"
#include "tests/cli/program.h"

namespace attune::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class StudyCommand : public CommandLine {
 protected:
  Words study(const std::string& top, const std::string& rest) const {
    const auto text = top + "\n[[data]]\ntrain = \"data/reviews.tsv\"\n[settings]\n" +
                      std::string(tinyModel) + rest;
    return {"study", folder.write("study.toml", text), "--out", out};
  }

  fs::path out = folder / "it's 100% $HOME";
};

TEST_F(StudyCommand, SurvivesAFailedCellAndAddsOnlyWhatIsNew) {
  const std::string rest = "epochs = 1\nlr.embedding = 0.1\n[grid]\nlr.classifier = [0.01, 1e30]\n";
  const std::string models = "models = [\"linear\", \"adv-attention-bilstm\"]\n";
  EXPECT_THAT(callCli(study(models + "seeds = 1", rest) + Words{"--jobs", "2"}, 1).errors,
              HasSubstr("1 of 3 runs did not finish"));
  const auto before = listRuns(out / "runs");

  const auto results =
      nlohmann::json::parse(callCli(study(models + "seeds = 2", rest) + Words{"--json"}, 1).output);
  for (const auto& earlier : before) EXPECT_EQ(readRunEntry(earlier.folder).stamp, earlier.stamp);
  EXPECT_EQ(results["done"], 4);
  EXPECT_EQ(results["failed"], 2);
  EXPECT_EQ(results["rows"][1]["choices"][0]["lr.classifier"], 0.01);
  EXPECT_EQ(results["comparisons"][0]["pairs"], 2);
  EXPECT_NEAR(results["comparisons"][0]["difference"],
              results["rows"][1]["test"]["mean"].get<double>() -
                  results["rows"][0]["test"]["mean"].get<double>(),
              1e-9);
  EXPECT_EQ(rowsOfCsv(out / "results.csv").at(1).at("covers"), "seeds_and_rows");
  EXPECT_THAT(contentsOf(out / "results.md"), HasSubstr("2 diverged"));

  folder.write("data/reviews.tsv", keywordReviews(200, 2));
  EXPECT_THAT(callCli(study(models + "seeds = 3", rest), 2).errors, HasSubstr("has changed"));
}

TEST_F(CommandLine, PretrainGivesAPerplexityAndAModelToStartFrom) {
  const auto source = folder / "source";
  const auto result =
      callCli({"pretrain", "--train", reviews, "--config", config, "--out", source, "--json"});
  EXPECT_GT(nlohmann::json::parse(result.output)["perplexity"], 1);
  EXPECT_THAT(result.errors, HasSubstr("validation perplexity"));
  callCli(train(run) + Words{"--pretrained", source});
  EXPECT_TRUE(fs::equivalent(readRunRecord(run).data.pretrained, modelFileOf(source)));
}

TEST_F(StudyCommand, TheRunsOfAVariantShareOneLanguageModel) {
  const auto call = study("seeds = 2", "epochs = 1\n[[variant]]\npretrain = { epochs = 1 }\n");
  callCli(call + Words{"--jobs", "2"});
  callCli(call);
  const auto pretrained = listRuns(out / "pretraining");
  ASSERT_EQ(pretrained.size(), 1);
  EXPECT_EQ(pretrained[0].record.settings.integer("hidden_dim"), 4);
  const auto runs = listRuns(out / "runs");
  ASSERT_EQ(runs.size(), 2);
  for (const auto& one : runs) {
    EXPECT_TRUE(fs::equivalent(one.record.data.pretrained, modelFileOf(pretrained[0].folder)));
  }
}

TEST_F(StudyCommand, GoesOnAfterASignalOrAKillEvenWithItsDataMoved) {
  const auto command = study("seeds = 1", "epochs = 15\npatience = 0\n");
  for (const int signal : {SIGTERM, SIGKILL}) {
    Process queue(attuneCli(command), folder / "log");
    ASSERT_TRUE(eventually([&] {
      const auto runs = listRuns(out / "runs");
      return queue.poll() || (!runs.empty() && runs[0].inUse);
    }));
    queue.signal(signal);
    EXPECT_THAT(queue.wait().status, testing::AnyOf(0, 130)) << contentsOf(folder / "log");
    ASSERT_TRUE(eventually([&] { return !listRuns(out / "runs").at(0).inUse; }));
  }
  callCli(train(run) + Words{"--set", "epochs=15", "--set", "patience=0", "--set", "blend=false"});
  fs::create_directory(folder / "elsewhere");
  fs::rename(folder / "data", folder / "elsewhere/data");
  callCli(command + Words{"--data", folder / "elsewhere"});
  EXPECT_EQ(arraysIn(modelFileOf(listRuns(out / "runs").at(0).folder)), arraysIn(modelFileOf(run)));
}

TEST_F(StudyCommand, AMissingDataSetLeavesTheOthersTheirFolds) {
  const auto result =
      callCli(study("models = \"linear\"\nfolds = 2\n[[data]]\ntrain = \"gone.tsv\"", ""), 1);
  EXPECT_THAT(result.errors, HasSubstr("\"gone\" is left out"));
  const auto rows = rowsOfCsv(out / "results.csv");
  ASSERT_EQ(rows.size(), 2);
  EXPECT_EQ(rows[0].at("runs"), "0");
  EXPECT_EQ(rows[1].at("runs"), "2");
}

}  // namespace
}  // namespace attune::test
