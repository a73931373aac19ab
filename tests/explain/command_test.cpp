#include <cmath>
#include <nlohmann/json.hpp>

#include "core/store/run_folder.h"
#include "tests/cli/program.h"

namespace attune::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using testing::Not;

class Analyze : public CommandLine {
 protected:
  void trainNetwork() {
    callCli(train(run) + Words{"--set", "epochs=6", "--set", "lr.classifier=0.02", "--pin",
                               "the film was good"});
  }
  void trainLinear() { callCli(train(linear) + Words{"--model", "linear"}); }

  static json analyzed(const Words& arguments) {
    return json::parse(callCli(Words{"analyze"} + arguments + Words{"--json"}).output);
  }

  std::filesystem::path linear = folder / "linear";
  std::filesystem::path marks = folder.write("marks.tsv",
                                             "label\ttext\tkey_phrase\n"
                                             "positive\tthe film was good\tgood\n"
                                             "positive\tawful &lt;b&gt; <3 plot\tawful\n");
};

TEST_F(Analyze, CompareKeepsANewClassApartAndCanFailAScript) {
  const auto withNeutral = [&](const char* name, unsigned seed) {
    auto rows = keywordReviews(200, seed);
    for (int row = 0; row < 40; ++row)
      rows += "neutral\tmiddling " +
              std::string{char('a' + row / 8), char('a' + row % 8), char('a' + seed)} + '\n';
    return folder.write(name, rows);
  };
  trainLinear();
  callCli(CommandLine::trainLinear(withNeutral("more.tsv", 1), run));
  const auto fresh = withNeutral("fresh.tsv", 2);
  const Words comparing{"compare", run, fresh, "--against", linear};
  const auto found = analyzed(comparing + Words{"--require-no-worse", "3"});
  EXPECT_EQ(found["p"], 1);
  EXPECT_EQ(found["shared"]["rows"], found["rows"].get<int>() - 40);
  EXPECT_EQ(found["shared"]["difference"]["value"], 0);
  // Bonett and Price's interval, when no answer differs.
  EXPECT_NEAR(found["shared"]["difference"]["low"].get<double>(),
              -1.96 * std::sqrt(2) / (found["shared"]["rows"].get<double>() + 2), 1e-3);
  EXPECT_EQ(found["per_class"]["neutral"], json::parse(R"({"rows": 40, "first_right": 40,
      "second_right": 0, "difference": null, "first_knows": true, "second_knows": false})"));

  const auto failed = callCli(Words{"analyze"} + comparing + Words{"--require-no-worse", "0.5"}, 1);
  EXPECT_THAT(failed.output, HasSubstr("Only the first model knows \"neutral\""));
  EXPECT_THAT(failed.errors, HasSubstr("Keep the old model"));
  callCli(Words{"analyze"} + comparing + Words{"--require-no-worse", "some"}, 2);
  EXPECT_THAT(
      callCli({"analyze", "compare", linear, fresh, "--against", run, "--require-no-worse", "3"}, 1)
          .errors,
      HasSubstr("lost the class \"neutral\""));
}

TEST_F(Analyze, FindsThePlantedKeywordInJson) {
  trainNetwork();
  trainLinear();
  const auto errors = analyzed({"errors", modelFileOf(run), marks});
  EXPECT_EQ(errors["confusion"], json::parse("[[0,0],[1,1]]"));
  EXPECT_EQ(errors["list"][0]["row"], 3);
  EXPECT_EQ(errors["list"][0]["linear"]["predicted"], "negative");
  EXPECT_EQ(analyzed({"errors", run, "--part", "train", "--label", "Positive"})["selected"], 80);
  EXPECT_EQ(analyzed({"compare", run, marks, "--against", linear})["both_wrong"], 1);
  EXPECT_EQ(analyzed({"wrong-labels", run, marks, "--out", folder / "wrong.csv"})["disputed"], 1);
  EXPECT_EQ(rowsOfCsv(folder / "wrong.csv").at(0).at("suggested"), "negative");

  const auto edited =
      analyzed({"sentence", run, "--text", "bad awful good", "--remove", "1", "--remove", "2"});
  EXPECT_EQ(edited["before"]["label"], "negative");
  EXPECT_EQ(edited["label"], "positive");
  EXPECT_EQ(analyzed({"key-phrases", run, marks})["rows"]["leave_one_out"]["hit_rate"], 1);
  EXPECT_GT(analyzed({"faithfulness", run})["rows"]["leave_one_out"]["over_random"], 0.1);
  const auto pin = analyzed({"timeline", run})["sentences"].back();
  EXPECT_EQ(pin["text"], "the film was good");
  EXPECT_EQ(pin["frames"].back()["predicted"], "positive");

  const auto attacked = analyzed({"robustness", run, "--against", run, "--epsilons", "0,5"});
  const auto curve = attacked["models"][1]["network"]["adversarial"];
  EXPECT_LT(curve[1], curve[0]);
  EXPECT_EQ(analyzed({"attack", run, "--text", "the film was good"})["to"], "negative");
  EXPECT_EQ(analyzed({"topics", run})["topics"].size(), 2);
  EXPECT_EQ(analyzed({"map", run, marks, "--space", "topics"})["points"].size(), 2);
  EXPECT_EQ(analyzed({"confidence", run})["coverage"].back()["answered"], 1);
}

TEST_F(Analyze, PrintsTablesAndWritesAPage) {
  trainNetwork();
  const std::vector<std::pair<Words, std::string>> calls{
      {{"errors", run, marks}, "Rows: 1. Listed: 1."},
      {{"compare", run, marks, "--against", run}, "Both right: 1."},
      {{"sentence", run, "--text", "好 good"}, "integrated_gradients"},
      {{"faithfulness", run, marks}, "Over random"},
      {{"key-phrases", run, marks}, "Times chance"},
      {{"timeline", run}, "the film was good\nEpoch"},
      {{"timeline", run}, "ranks highest"},
      {{"robustness", run}, "Blend, adversarial"},
      {{"attack", run, "--text", "good"}, "100.00%"},
      {{"topics", run}, "Topic 2"},
      {{"map", run}, "of the variance"},
      {{"confidence", run}, "Temperature of the network"},
      {{"wrong-labels", run, "--part", "train"}, "Judged by: cross-fitted"}};
  for (const auto& [arguments, expected] : calls) {
    EXPECT_THAT(callCli(Words{"analyze"} + arguments).output, HasSubstr(expected));
  }
  const auto page = folder / "page.html";
  callCli({"analyze", "heatmaps", run, "--text", "<b>& good", "--out", page});
  EXPECT_THAT(contentsOf(page), AllOf(HasSubstr("&#60;b&#62;&#38; good"), Not(HasSubstr("<b>"))));
  callCli({"analyze", "heatmaps", run, marks, "--wrong", "--out", page});
  EXPECT_THAT(contentsOf(page), AllOf(HasSubstr("awful"), Not(HasSubstr("film"))));
  EXPECT_THAT(callCli({"analyze", "heatmaps", run, "--part", "train", "--out", page}).errors,
              HasSubstr("the first 20 of 160 rows"));
}

TEST_F(Analyze, RefusesAWrongCallWithItsRemedy) {
  trainLinear();
  const std::vector<std::pair<Words, std::string>> calls{
      {{"nothing", linear}, "wrong-labels"},
      {{"errors", modelFileOf(linear)}, "labelled file"},
      {{"errors", linear, "--label", "neutral"}, "negative, positive"},
      {{"errors", linear, "--epsilons", "1"}, "does not take --epsilons"},
      {{"errors", linear, marks, "--part", "test"}, "not both"},
      {{"compare", linear}, "needs --against"},
      {{"sentence", linear, "--text", "good", "--remove", "2"}, "from 1 to 1"},
      {{"robustness", linear, "--epsilons", "1,x"}, "such as 0,0.5,1"},
      {{"robustness", linear}, "no network"},
      {{"timeline", linear}, "keeps no sentences"}};
  for (const auto& [arguments, expected] : calls) {
    EXPECT_THAT(callCli(Words{"analyze"} + arguments, 2).errors, HasSubstr(expected));
  }
}

}  // namespace
}  // namespace attune::test
