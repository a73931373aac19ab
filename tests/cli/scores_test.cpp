// A score rests on unseen rows and carries its true name, and an answer rests on the text.

#include <nlohmann/json.hpp>
#include <set>

#include "tests/cli/program.h"

namespace attune::test {
namespace {

namespace fs = std::filesystem;
using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

json jsonOf(const Words& command) {
  return json::parse(callCli(command + Words{"--json"}).output);
}

using Scores = CommandLine;

TEST_F(Scores, LeaveOutTrainedRowsEvenAfterTheFileOrTheSettingsAreEdited) {
  const auto data = folder.write("mine.csv", contentsOf(caseFile("reviews.csv")));
  const auto trained = jsonOf(trainLinear(data, run));
  const auto& test = trained["test"];
  EXPECT_LT(test["accuracy_low"], test["accuracy"]);
  EXPECT_GT(test["accuracy_high"].get<double>() - test["accuracy_low"].get<double>(), 0.3);
  EXPECT_EQ(test["majority"], 0.5);

  auto settings = contentsOf(run / "settings.toml");
  settings.replace(settings.find("split_seed = 1"), 14, "split_seed = 7");
  folder.write("run/settings.toml", settings);
  EXPECT_EQ(jsonOf({"analyze", "errors", run, "--part", "test"})["confusion"], test["confusion"]);

  const auto model = folder.write("alone.safetensors", contentsOf(run / "model.safetensors"));
  const auto scored = jsonOf({"eval", model, data});
  EXPECT_EQ(scored["rows"], 24);
  EXPECT_EQ(scored["trained_rows"], 96);
  const auto all = jsonOf({"eval", model, data, "--with-trained"});
  EXPECT_EQ(all["rows"], 120);
  EXPECT_EQ(all["with_trained"], true);
}

TEST_F(Scores, LeaveOutNearCopiesOfTrainingTextsInAGivenPartAndInAFileToScore) {
  const auto sample = sourceFile("tests/cli/formats/release-0.1/reviews.tsv");
  std::istringstream lines(contentsOf(sample));
  std::string retweets;
  std::string line;
  for (int row = 0; row <= 10 && std::getline(lines, line); ++row)
    retweets += (row == 0 ? line : line.replace(line.find('\t'), 1, "\tRT ")) + '\n';
  const auto near = folder.write("near.tsv", retweets);
  for (const char* part : {"--test", "--valid"}) {  // six of the ten stand twice in the sample
    EXPECT_THAT(callCli(trainLinear(sample, folder / (part + 2)) + Words{part, near}).errors,
                HasSubstr("left out of training: 16 of 58"));
  }
  EXPECT_EQ(jsonOf({"eval", folder / "test", near})["trained_rows"], 0);

  const auto data = folder.write("mine.tsv", contentsOf(sample));
  callCli(trainLinear(data, run) + Words{"--valid", reviews, "--set", "test_share=0"});
  const auto mixed = folder.write("mixed.tsv", retweets + "positive\tA new and delicious soup.\n");
  EXPECT_EQ(jsonOf({"eval", run, mixed})["trained_rows"], 10);
  fs::remove(data);
  EXPECT_THAT(callCli({"eval", run, mixed}).errors, HasSubstr("only copies"));
}

TEST_F(Scores, TakeNoGuessOfAModelForALabel) {
  for (const std::string header : {"text,final_label,label_source", "text,Label,Label Source",
                                   "text,final_label_new,label_source_new"}) {
    std::string rows = header + '\n';
    std::istringstream lines(keywordReviews(100));
    std::string line;
    std::getline(lines, line);
    for (int row = 0; std::getline(lines, line); ++row)
      rows += line.substr(9) + ',' + line.substr(0, 8) + (row < 40 ? ",person\n" : ",Model\n");
    const auto column = header.substr(5, header.rfind(',') - 5);
    const auto read =
        jsonOf({"inspect", folder.write("export.csv", rows), "--label-column", column});
    EXPECT_EQ(read["classes"], json({{"negative", 20}, {"positive", 20}})) << header;
  }
}

TEST_F(Scores, SayHowManyRowsWereLeftOutForCopiesAcrossGroups) {
  std::string rows = "label,text,author\n";
  for (int row = 0; row < 200; ++row) {
    const int text = (row + 1) / 2;  // each author shares a text with the next
    const std::string word{char('a' + text % 20), char('a' + text / 20), 'x'};
    rows +=
        (text % 2 == 0 ? "yes,good " : "no,bad ") + word + ",a" + std::to_string(row / 2) + '\n';
  }
  const auto data = folder.write("authors.csv", rows);
  EXPECT_THAT(callCli(trainLinear(data, run) + Words{"--group-column", "author"}).errors,
              HasSubstr("has the same text"));
}

TEST_F(Scores, AreRefusedWhenNoUnseenRowRemains) {
  const auto data = caseFile("reviews.csv");
  callCli(trainLinear(data, run) + Words{"--valid", data}, 2);
  callCli({"study", caseFile("overlap-study.toml"), "--out", folder / "study"}, 2);
  callCli(
      trainLinear(caseFile("simplified.csv"), run) + Words{"--test", caseFile("traditional.csv")},
      2);
  EXPECT_FALSE(fs::exists(run));
}

TEST_F(Scores, OfTwoModelsAreComparedOnRowsThatNeitherSaw) {
  const auto data = caseFile("reviews.csv");
  callCli(trainLinear(data, folder / "a"));
  callCli(trainLinear(data, folder / "b") + Words{"--test", caseFile("overlap-test.csv")});
  EXPECT_EQ(jsonOf({"eval", folder / "b", caseFile("overlap-test.csv")})["trained_rows"], 0);
  const auto compared = jsonOf({"analyze", "compare", folder / "a", "--against", folder / "b"});
  EXPECT_GT(compared["trained_rows"], 0);
}

TEST_F(Scores, RestOnASplitWithCopiesAndGroupsOnOneSide) {
  EXPECT_EQ(jsonOf({"inspect", caseFile("retweets.csv")})["duplicates"].size(), 30);
  EXPECT_EQ(jsonOf({"inspect", caseFile("punct-dups.csv")})["duplicates"].size(), 120);
  EXPECT_LT(jsonOf(trainLinear(caseFile("same-source.tsv"), folder / "near"))["test"]["accuracy"],
            0.9);

  std::string rows = "label\ttext\tauthor\n";
  std::istringstream lines(keywordReviews(200));
  std::map<std::string, int> authorOfLine;
  std::string line;
  std::getline(lines, line);
  for (int number = 2; std::getline(lines, line); ++number) {
    authorOfLine[std::to_string(number)] = number / 5;
    rows += line + "\ta" + std::to_string(number / 5) + '\n';
  }
  callCli(trainLinear(folder.write("authors.tsv", rows), run) + Words{"--group-column", "author"});
  callCli({"export", run, "--out", folder / "csv", "--only", "split"});
  std::map<int, std::set<std::string>> parts;
  for (const auto& row : rowsOfCsv(folder / "csv/split.csv")) {
    parts[authorOfLine.at(row.at("row"))].insert(row.at("part"));
  }
  EXPECT_EQ(parts.size(), 41);
  for (const auto& [author, sides] : parts) EXPECT_EQ(sides.size(), 1) << author;
}

TEST_F(Scores, AreRefusedWhereTheFilesCannotMeanWhatTheySeemTo) {
  EXPECT_THAT(callCli(trainLinear(caseFile("urls.csv"), run), 2).errors, HasSubstr("mask_links"));
  EXPECT_THAT(callCli(trainLinear(caseFile("rival-label.csv"), run), 2).errors,
              AllOf(HasSubstr("channel"), HasSubstr("verdict")));
  EXPECT_THAT(
      callCli(trainLinear(caseFile("zero-one.csv"), run) + Words{"--test", caseFile("one-two.csv")},
              2)
          .errors,
      AllOf(HasSubstr(R"("0", "1")"), HasSubstr(R"("1", "2")")));
  callCli(trainLinear(reviews, run));
  EXPECT_THAT(callCli({"predict", run, caseFile("renamed-text.csv")}, 2).errors,
              HasSubstr("agent_reply"));
  callCli({"predict", run, caseFile("new-texts.csv"), "--out", folder / "answers.csv"});
  callCli({"eval", run, folder / "answers.csv"}, 2);
}

TEST_F(Scores, OfAForkStandWithItsChanges) {
  callCli(train(folder / "runs/a"));
  callCli({"fork", folder / "runs/a", "--out", folder / "runs/b", "--set", "epsilon=2", "--set",
           "epochs=3"});
  EXPECT_THAT(callCli({"runs", folder / "runs"}).output, HasSubstr("ε 0.5 → 2"));
  std::set<std::string> epsilons;
  const auto table = folder.write("runs.csv", callCli({"runs", folder / "runs", "--csv"}).output);
  for (const auto& row : rowsOfCsv(table)) epsilons.insert(row.at("epsilon"));
  EXPECT_THAT(epsilons, testing::ElementsAre("0.5", "2"));
}

TEST_F(Scores, OfAStudySayWhatWasCutAndHowItsVariantsDiffer) {
  const auto study = [&](const std::string& variants, const std::string& settings) {
    return Words{
        "study",
        folder.write("study.toml",
                     "seeds = 1\n[[data]]\ntrain = \"data/reviews.tsv\"\n[settings]\nepochs = 1\n" +
                         std::string(tinyModel) + settings + variants),
        "--out", run};
  };
  callCli(
      study("[[variant]]\nname = \"on\"\n[[variant]]\nname = \"off\"\nperturbation = \"none\"\n",
            "epsilon_on = false\n"),
      2);
  EXPECT_THAT(
      callCli(study("[[variant]]\nmodel = \"attention-bilstm\"\n[[variant]]\nmodel = \"avbc\"\n",
                    "max_tokens = 3\n"))
          .output,
      AllOf(HasSubstr("perturbation"), HasSubstr("max_tokens")));
}

using Answers = CommandLine;

TEST_F(Answers, NeedATextWithAKnownWordAndSayWhenItWasCut) {
  callCli(train(run) + Words{"--set", "max_tokens=4"});
  const auto summary =
      jsonOf({"predict", run, caseFile("blank-answers.csv"), "--out", folder / "a.csv"});
  EXPECT_EQ(summary["blank"], 6);
  EXPECT_EQ(summary["classes"]["negative"].get<int>() + summary["classes"]["positive"].get<int>(),
            4);

  EXPECT_EQ(jsonOf({"predict", run, "--text", "zzq xxk", "--review-below", "0"})["needs_review"],
            true);
  const auto answer =
      jsonOf({"predict", run, "--text", "the film and the plot was awful", "--explain"});
  EXPECT_EQ(answer["tokens"], json({"the", "film", "was", "awful"}));
  EXPECT_EQ(answer["text_cut"], true);
}

TEST_F(Answers, StayCautiousAfterAHandfulOfValidationRowsThatWereAllRight) {
  const auto valid = folder.write("valid.tsv", keywordReviews(4, 7));
  const auto trained = jsonOf(trainLinear(reviews, run) + Words{"--valid", valid});
  ASSERT_EQ(trained["valid"]["accuracy"], 1);
  callCli({"predict", run, valid, "--out", folder / "answers.csv"});
  double confidence = 0;
  for (const auto& row : rowsOfCsv(folder / "answers.csv"))
    confidence += std::stod(row.at("confidence")) / 4;
  EXPECT_NEAR(confidence, 0.87, 0.04);
}

TEST_F(Answers, OfTheLinearModelTurnAwayATextOnAnotherSubject) {
  callCli(trainLinear(folder.write("more.tsv", keywordReviews(600)), run));
  const auto labelOf = [&](const char* text) {
    return jsonOf({"predict", run, "--text", text, "--none-of-these"})["label"];
  };
  EXPECT_EQ(labelOf("the film was great today"), "positive");
  EXPECT_EQ(labelOf("The Great Wall runs along northern China's old borders"), nullptr);
}

TEST_F(Answers, NameTheLineOfTheUsersFile) {
  callCli(trainLinear(reviews, run));
  const auto file = folder.write(
      "gaps.tsv",
      "label\ttext\n\n\npositive\tgreat zebra\n\npositive\tawful bad zebra\nnegative\tbad yak\n");
  callCli({"analyze", "errors", run, file, "--out", folder / "errors.csv"});
  EXPECT_EQ(rowsOfCsv(folder / "errors.csv").at(0).at("row"), "6");
}

}  // namespace
}  // namespace attune::test
