// Several labels for a text, and "none of these", through every command that meets them.

#include <nlohmann/json.hpp>

#include "tests/cli/program.h"

namespace attune::test {
namespace {

using nlohmann::json;

class SeveralLabels : public CommandLine {
 protected:
  SeveralLabels() {
    reviews = folder.write("themes.tsv", themedReviews(300) + "the only one\trare\n");
    config =
        folder.write("quick.toml", std::string(tinyModel) + "epochs = 6\nlr.classifier = 0.02\n");
  }
  static json call(const Words& command) {
    return json::parse(callCli(command + Words{"--json"}).output);
  }
};

TEST_F(SeveralLabels, AreMarkedForReviewOneByOneAndCountedByTheirProbabilities) {
  callCli(trainLinear(reviews, run));
  const Words clear{"predict", run, "--text", "ak bl cheap cm dn"};
  EXPECT_EQ(call(clear)["needs_review"], false);
  const auto eager = call(clear + Words{"--threshold", "delivery=0"});
  EXPECT_EQ(eager["review_labels"], json({"delivery"}));
  EXPECT_EQ(eager["needs_review"], true);

  const auto out = folder / "answers.csv";
  const auto plain = call({"predict", run, reviews, "--out", out});
  EXPECT_LT(plain["needs_review"], 30);
  const auto all = call({"predict", run, reviews, "--out", out, "--threshold", "delivery=0"});
  EXPECT_EQ(all["classes"]["delivery"], 301);
  EXPECT_NEAR(all["estimated"]["delivery"], plain["classes"]["delivery"], 10);
  const auto marked = std::ranges::count_if(rowsOfCsv(out), [](const auto& row) {
    return row.contains("review_labels") && row.at("review_labels") == "delivery";
  });
  EXPECT_GT(marked, 150);
  EXPECT_GE(all["review_labels"]["delivery"], marked);
}

TEST_F(SeveralLabels, AreLearnedSavedScoredAndExplained) {
  const auto result = call(train(run));
  for (const char* part : {"test", "network", "baseline"})
    EXPECT_GT(result[part]["macro_f1"], 0.9) << part;
  EXPECT_EQ(result["test"]["per_class"]["rare"]["rows"], 0);

  const auto scored = call({"eval", run, reviews});
  EXPECT_EQ(scored["target"], "multiple");
  EXPECT_GT(scored["micro_f1"], 0.9);
  EXPECT_EQ(call({"analyze", "errors", run, "--part", "test", "--network"})["macro_f1"],
            result["network"]["macro_f1"]);
  EXPECT_EQ(call({"predict", run, "--text", "ak bl cheap cm dn ak bl late"})["labels"],
            json({"delivery", "price"}));
  EXPECT_EQ(call({"predict", run, "--text", "ak bl cm dn ak bl"})["labels"], json::array());

  for (const auto& [label, place] : {std::pair("price", 0), {"delivery", 2}}) {
    const std::vector<double> weights = call({"analyze", "sentence", run, "--text", "cheap ak late",
                                              "--towards", label})["attribution"]["leave_one_out"];
    EXPECT_EQ(std::ranges::max_element(weights) - weights.begin(), place) << label;
  }
  const auto wrong =
      folder.write("wrong.tsv", "text\tlabels\nak cheap bl\tdelivery\nbl late ak\tdelivery\n");
  EXPECT_EQ(call({"analyze", "errors", run, wrong, "--missed", "delivery"})["selected"], 1);
  EXPECT_EQ(call({"analyze", "errors", run, wrong, "--wrongly-given", "delivery"})["selected"], 0);
  const auto attacked = call({"analyze", "attack", run, "--text", "ak cheap bl"});
  EXPECT_EQ(attacked["from"], "price");
  EXPECT_NE(attacked["to"], "price");
  for (const char* analysis :
       {"robustness", "confidence", "topics", "map", "faithfulness", "timeline"})
    EXPECT_FALSE(call({"analyze", analysis, run}).empty()) << analysis;
  EXPECT_LT(call({"analyze", "wrong-labels", run, "--part", "train"})["disputed"], 10);

  const auto strict = folder / "strict.safetensors";
  callCli({"thresholds", run, "--threshold", "Price=1", "--out", strict});
  EXPECT_EQ(call({"eval", strict, reviews})["per_class"]["price"]["recall"], 0);
  callCli({"thresholds", run, "--none-of-these"}, 2);
}

TEST_F(SeveralLabels, TrainWithEveryPerturbationAndResumeExactly) {
  for (const std::string change :
       {"perturbation=virtual", "perturbation=random", "class_weights=balanced", "model=textcnn"}) {
    const auto result =
        call(train(folder / change) + Words{"--set", change, "--set", "blend=false"});
    EXPECT_GT(result["test"]["micro_f1"], 0.7) << change;
  }
  callCli({"replay", folder / "perturbation=virtual", "--out", run});
  EXPECT_EQ(arraysIn(run / "model.safetensors"),
            arraysIn(folder / "perturbation=virtual" / "model.safetensors"));
}

TEST_F(SeveralLabels, AreComparedByMacroF1InAStudy) {
  const auto study = folder.write("study.toml",
                                  "format = 3\nseeds = 2\n[[data]]\ntrain = \"themes.tsv\"\n"
                                  "[[variant]]\nmodel = \"linear\"\n[[variant]]\nname = "
                                  "\"few\"\nmodel = \"linear\"\nsettings = { train_rows = 12 }\n");
  const auto results = call({"study", study, "--out", run});
  EXPECT_EQ(results["score"], "macro_f1");
  const auto& rows = results["rows"];
  EXPECT_NEAR(results["comparisons"][0]["difference"],
              rows[1]["test"]["mean"].get<double>() - rows[0]["test"]["mean"].get<double>(), 1e-9);
  EXPECT_GT(rows[0]["labels"]["price"]["f1"]["mean"], 0.9);
}

TEST_F(SeveralLabels, WithOneLabelAnUnfamiliarTextGetsNoneOfThese) {
  callCli(trainLinear(folder.write("single.tsv", keywordReviews(600)), run));
  const Words strange{"predict", run, "--text", "quarterly invoice attached"};
  EXPECT_FALSE(call(strange)["label"].is_null());
  EXPECT_TRUE(call(strange + Words{"--none-of-these"})["label"].is_null());
  const auto rows = folder.write(
      "rows.tsv", "label\ttext\nbilling\tquarterly invoice attached\npositive\tgreat good great\n");
  const auto scored = call({"eval", run, rows, "--none-of-these"});
  EXPECT_EQ(scored["per_class"]["(none)"]["recall"], 1);
  EXPECT_EQ(scored["accuracy"], 1);
}

}  // namespace
}  // namespace attune::test
