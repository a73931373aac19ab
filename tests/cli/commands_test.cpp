#include <nlohmann/json.hpp>
#include <thread>

#include "core/store/run_folder.h"
#include "tests/cli/program.h"

namespace attune::test {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

TEST_F(CommandLine, EvalReadsTheColumnsThatTheModelWasTrainedOn) {
  std::string rows = "label\ttext\thuman\treply\n";
  for (int row = 0; row < 60; ++row) {
    rows += std::string(row % 3 == 0 ? "no" : "yes") + "\tsomething else\t" +
            (row % 2 == 0 ? "no\tbad " : "yes\tgood ") + std::to_string(row) + '\n';
  }
  const auto file = folder.write("two.tsv", rows);
  callCli({"train", "--train", file, "--out", run, "--model", "linear", "--text-column", "reply",
           "--label-column", "human"});
  EXPECT_EQ(json::parse(callCli({"eval", run, file, "--json"}).output)["accuracy"], 1);
}

TEST_F(CommandLine, TrainEvalExportAndRunsAgree) {
  const auto test = folder.write("test.tsv", keywordReviews(40, 2) + "negative\t=bad film\n");
  const auto trained =
      json::parse(callCli(train(run) + Words{"--test", test, "--name", "=first", "--json"}).output);
  EXPECT_GT(trained["steps"], 0);
  EXPECT_GE(trained["best_epoch"], 1);
  EXPECT_GT(trained["train_seconds"], 0);
  for (const char* part : {"test", "network", "baseline"}) EXPECT_EQ(trained[part]["rows"], 41);
  EXPECT_GT(trained["valid"]["accuracy"], 0.8);

  const auto scored = json::parse(callCli({"eval", run, test, "--json"}).output);
  for (const char* key : {"rows", "accuracy", "macro_f1", "per_class", "confusion"}) {
    EXPECT_EQ(scored.at(key), trained["test"].at(key)) << key;
  }
  EXPECT_NEAR(scored["loss"], trained["test"]["loss"], 1e-4);
  EXPECT_EQ(scored["per_class"]["negative"]["rows"], 21);

  callCli({"export", run, "--out", folder / "csv"});
  const auto split = rowsOfCsv(folder / "csv/split.csv");
  const auto predictions = rowsOfCsv(folder / "csv/predictions.csv");
  ASSERT_EQ(predictions.size(), 41);
  double correct = 0;
  for (const auto& row : predictions) correct += row.at("predicted") == row.at("label") ? 1 : 0;
  EXPECT_DOUBLE_EQ(correct / 41, scored["accuracy"]);
  EXPECT_EQ(predictions.back().at("text"), "'=bad film");
  const auto topics = rowsOfCsv(folder / "csv/topics.csv");
  ASSERT_EQ(topics.size(), split.size());
  EXPECT_EQ(topics[7].at("text"), split[7].at("text"));
  EXPECT_EQ(topics[7].size(), split[7].size() + 2);
  EXPECT_EQ(rowsOfCsv(folder / "csv/sentences.csv").size(), split.size());

  const auto listed =
      rowsOfCsv(folder.write("runs.csv", callCli({"runs", folder.path(), "--csv"}).output));
  ASSERT_EQ(listed.size(), 1);
  EXPECT_EQ(listed[0].at("name"), "'=first");
  EXPECT_EQ(listed[0].at("state"), "finished");
  EXPECT_EQ(std::stod(listed[0].at("test_accuracy")), scored["accuracy"]);

  const auto model = contentsOf(modelFileOf(run));
  const auto cut = folder.write("cut.safetensors", model.substr(0, model.size() - 10));
  EXPECT_THAT(callCli({"eval", cut, test}, 2).errors, HasSubstr("cut off"));
  EXPECT_THAT(callCli(train(run), 2).errors, HasSubstr("never overwritten"));
  EXPECT_EQ(contentsOf(modelFileOf(run)), model);
}

TEST_F(CommandLine, SetBeatsFlagsWhichBeatTheConfig) {
  folder.write("tiny.toml", "model = \"avbc\"\nseed = 2\nthreads = 2\nsplit_seed = 5\n");
  const auto result =
      callCli(train(run) + Words{"--set", "seed=4", "--seed", "3", "--threads", "1", "--model",
                                 "linear", "--set", "lambda=1", "--json"});
  const auto settings = readRunRecord(run).settings;
  EXPECT_EQ(settings.integer("seed"), 4);
  EXPECT_EQ(settings.integer("threads"), 1);
  EXPECT_EQ(settings.integer("split_seed"), 5);
  EXPECT_THAT(result.errors, HasSubstr("lambda does not affect the model linear"));
  EXPECT_TRUE(json::parse(result.output).at("network").is_null());
  EXPECT_THAT(callCli({"export", run, "--out", folder / "csv", "--only", "topics"}, 2).errors,
              HasSubstr("no topic vectors"));
}

TEST_F(CommandLine, BadInputIsNamedBeforeAnyFolderIsMade) {
  const auto on = [&](const fs::path& file) {
    return Words{"train", "--train", file, "--out", run};
  };
  const std::vector<std::pair<Words, std::string>> cases{
      {on(folder / "missing.tsv"), "missing.tsv"},
      {on(folder.write("empty.tsv", "")), "empty.tsv"},
      {on(folder.write("one.tsv", "label\ttext\nyes\tgood one\nyes\tfine too\nyes\tnice film\n")),
       "class"},
      {on(folder.write("blank.tsv", "label\ttext\nyes\t\nno\t \n")), "blank.tsv"},
      {train(run) + Words{"--test", ""}, "--test is empty"},
      {train(run) + Words{"--set", "epochs=0"}, "from 1 to"},
      {train(run) + Words{"--set", "epsilom=1"}, "Did you mean \"epsilon\""},
      {train(run) + Words{"--model", "bert"}, "avbc"},
      {train(run) + Words{"--vectors", folder / "missing.vec"}, "missing.vec"},
      {train(run) + Words{"--epochs", "3"}, "train --help"},
      {train(reviews / "run"), "Cannot write"},
      {{"train", "--train", reviews}, "--out"},
      {{"eval", reviews, reviews}, "not a safetensors file"},
      {{"resume", folder.path()}, "not a run"},
      {{"tarin"}, "no command \"tarin\""}};
  const auto tryEveryOther = [&](std::size_t first) {
    for (auto i = first; i < cases.size(); i += 2) {
      const auto result = callCli(cases[i].first, 2);
      EXPECT_THAT(result.errors, HasSubstr(cases[i].second));
      EXPECT_EQ(result.output, "");
      EXPECT_FALSE(fs::exists(run));
    }
  };
  const std::jthread odd(tryEveryOther, 1);  // each call spends most of its time loading LibTorch
  tryEveryOther(0);
}

TEST_F(CommandLine, AwkwardDataTrainsWithWarnings) {
  folder.write("data/reviews.tsv", keywordReviews(30) + "positive\t\n");
  const auto test = folder.write("test.tsv", keywordReviews(6, 2) + "neutral\tso so\n");
  const auto result =
      callCli(train(run) + Words{"--test", test, "--set", "batch_size=512", "--json"});
  EXPECT_THAT(result.errors, testing::ContainsRegex("Warning: [^\n]*neutral"));
  EXPECT_THAT(result.errors, testing::ContainsRegex("Warning: [^\n]*reviews.tsv"));
  EXPECT_EQ(json::parse(result.output)["test"]["per_class"]["neutral"]["recall"], 0);
}

TEST_F(CommandLine, ALossThatIsNotFiniteFailsAndNamesARate) {
  const auto result =
      callCli(train(run) + Words{"--set", "lr.classifier=1e30", "--set", "lr.embedding=1e30"}, 1);
  EXPECT_THAT(result.errors, testing::ContainsRegex("Error: [^\n]*lr\\."));
  EXPECT_EQ(readRunSummary(run).state, RunState::Diverged);
}

TEST(Listings, NameTheVersionTheModelsAndTheSettings) {
  EXPECT_THAT(callCli({"--version"}).output, testing::MatchesRegex("attune-cli [0-9.]+\n"));
  EXPECT_EQ(json::parse(callCli({"models", "--json"}).output)["models"][0]["id"], "avbc");
  const auto linear = callCli({"settings", "--model", "linear"}).output;
  EXPECT_THAT(linear, HasSubstr("  tokenizer = "));
  EXPECT_THAT(linear, Not(HasSubstr("hidden_dim")));
}

TEST(Listings, TheSettingsPageIsCurrent) {
  EXPECT_TRUE(callCli({"settings", "--markdown"}).output ==
              contentsOf(sourceFile("docs/settings.md")))
      << "Run: build/bin/attune-cli settings --markdown > docs/settings.md";
}

}  // namespace
}  // namespace attune::test
