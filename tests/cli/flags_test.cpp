// What the flags that name a run's inputs do.

#include "core/store/run_folder.h"
#include "core/store/workspace.h"
#include "tests/cli/program.h"

namespace attune::test {
namespace {

class InputFlags : public CommandLine {
 protected:
  RunEntry trained(const Words& command) {
    callCli(command);
    auto entry = readRunEntry(run);
    std::filesystem::remove_all(run);
    return entry;
  }
  static std::int64_t rowsOf(const RunEntry& entry, const char* part) {
    return entry.summary.scores.at(part).rows;
  }
};

TEST_F(InputFlags, ValidGivesTheValidationRows) {
  std::string rows = "label\ttext\n";
  for (char letter = 'a'; letter <= 'g'; ++letter)
    rows += std::string("positive\tgreat unseen q") + letter + '\n';
  const auto valid = folder.write("valid.tsv", rows + "negative\tawful unseen\n");
  EXPECT_EQ(rowsOf(trained(trainLinear(reviews, run) + Words{"--valid", valid}), "valid"), 8);
}

TEST_F(InputFlags, APresetLiesUnderTheOtherSettings) {
  const auto settings =
      trained(train(run) + Words{"--preset", "avbc-product", "--device", "cpu"}).record.settings;
  EXPECT_EQ(settings.text("optimizer"), "rmsprop");
  EXPECT_EQ(settings.integer("epochs"), 2);
  EXPECT_EQ(settings.text("device"), "cpu");
}

TEST_F(InputFlags, AnUnknownDeviceIsRefusedBeforeARunIsMade) {
  EXPECT_THAT(callCli(train(run) + Words{"--device", "tpu"}, 2).errors, testing::HasSubstr("cuda"));
  EXPECT_FALSE(std::filesystem::exists(run));
}

TEST_F(InputFlags, ADictionaryKeepsItsWordsWhole) {
  const auto words = folder.write("words.txt", "好吃不贵\n");
  callCli(trainLinear(caseFile("simplified.csv"), run) + Words{"--dictionary", words});
  EXPECT_THAT(callCli({"predict", run, "--text", "这家店好吃不贵", "--json", "--explain"}).output,
              testing::HasSubstr(",\"好吃不贵\"]"));
}

TEST_F(InputFlags, SheetReadsThatSheetAlone) {
  const auto rowsOn = [](const char* sheet) {
    return callCli({"inspect", caseFile("months.xlsx"), "--sheet", sheet, "--json"}).output;
  };
  EXPECT_THAT(rowsOn("Jan"), testing::ContainsRegex("\"rows\": ?20,"));
  EXPECT_THAT(rowsOn("2"), testing::ContainsRegex("\"rows\": ?40,"));
}

TEST_F(InputFlags, HeaderTakesTheFirstRowForNamesThoughItLooksLikeData) {
  const auto text = keywordReviews(40);
  const auto bare = folder.write("bare.tsv", text.substr(text.find('\n') + 1));
  EXPECT_THAT(callCli({"inspect", bare, "--json"}).output,
              testing::ContainsRegex("\"rows\": ?40,"));
  EXPECT_THAT(callCli({"inspect", bare, "--header", "--json"}).output,
              testing::ContainsRegex("\"rows\": ?39,"));
}

TEST_F(InputFlags, UnlabelledTextsTakePartInVirtualTrainingOnly) {
  const auto more =
      folder.write("more.txt", "a good long day\nan awful long night\nthe film again\n");
  const auto weights = [&](const char* kind, const Words& extra) {
    std::filesystem::remove_all(run);
    callCli(train(run) + Words{"--set", std::string("perturbation=") + kind} + extra);
    return arraysIn(checkpointFileOf(run));
  };
  EXPECT_NE(weights("virtual", {"--unlabelled", more}), weights("virtual", {}));
  EXPECT_EQ(weights("adversarial", {"--unlabelled", more}), weights("adversarial", {}));
}

}  // namespace
}  // namespace attune::test
