#include <nlohmann/json.hpp>

#include "core/store/run_folder.h"
#include "core/store/workspace.h"
#include "tests/cli/program.h"
#include "tests/encoder/fixture.h"
#include "tests/support/mock_hub.h"

namespace attune::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

class EncoderCommands : public CommandLine {
 protected:
  Environment caches = ownCaches(folder);
  std::filesystem::path tiny = writeTinyEncoder(folder / "Tiny");
  MockHub hub{tiny};
  Environment endpoint{{"HF_ENDPOINT", hub.endpoint()}};
};

TEST_F(EncoderCommands, NothingIsFetchedUnasked) {
  callCli({"encoders"});
  const auto named = folder.write("named.toml", "encoder = \"tests/Tiny\"\n");
  EXPECT_THAT(callCli({"train", "--train", reviews, "--config", named, "--out", run}, 2).errors,
              HasSubstr("encoders get tests/Tiny"));
  EXPECT_THAT(hub.requests(), testing::IsEmpty());

  const auto result =
      json::parse(callCli(train(run) + Words{"--encoder", "tests/Tiny", "--json"}).output);
  EXPECT_EQ(result["encoder"], "tests/Tiny");
  EXPECT_GT(json::parse(callCli({"encoders", "--json"}).output)["cached_state_bytes"], 0);
  callCli({"encoders", "clear"});
  EXPECT_EQ(json::parse(callCli({"encoders", "--json"}).output)["cached_state_bytes"], 0);
  hub.close();
  callCli({"encoders", "get", "tests/Tiny"});
  EXPECT_EQ(json::parse(callCli({"eval", run, reviews, "--json"}).output)["rows"], 40);
}

TEST_F(EncoderCommands, AProbeIsScoredAndAnalysedOrSaysWhatItLacks) {
  const auto trained = json::parse(
      callCli(train(run) + Words{"--encoder", tiny, "--model", "probe", "--json"}).output);
  EXPECT_EQ(json::parse(callCli({"eval", run, reviews, "--json"}).output)["rows"], 40);
  EXPECT_EQ(json::parse(
                callCli({"analyze", "errors", run, "--part", "test", "--json"}).output)["accuracy"],
            trained["test"]["accuracy"]);
  for (const char* analysis : {"confidence", "wrong-labels", "faithfulness"})
    callCli({"analyze", analysis, run, "--json"});
  for (const char* analysis : {"robustness", "topics", "map"})
    callCli({"analyze", analysis, run}, 2);
}

TEST_F(EncoderCommands, AutoSaysWhatItChose) {
  const Environment offline{{"HF_HUB_OFFLINE", "1"}};
  EXPECT_THAT(callCli(train(run) + Words{"--encoder", "auto"}, 2).errors,
              HasSubstr("Starting from intfloat/e5-small-v2, the encoder for English"));
  EXPECT_FALSE(exists(run));
}

TEST_F(EncoderCommands, EncodeGivesIdsAndAVectorForEachLine) {
  const auto output =
      callThroughShell(R"(printf 'good bad\n好\n' | "$0" encode - --encoder "$1" --json)", {tiny})
          .output;
  const auto first = json::parse(output.substr(0, output.find('\n')));
  EXPECT_EQ(std::ranges::count(output, '\n'), 2);
  EXPECT_EQ(first["ids"], json({2, 5, 7, 3}));
  EXPECT_EQ(first["vector"].size(), kTinyEncoderWidth);

  callCli({"encode", reviews, "--encoder", tiny, "--out", folder / "vectors.csv"});
  EXPECT_EQ(std::ranges::count(contentsOf(folder / "vectors.csv"), ','),
            200 * (kTinyEncoderWidth - 1));
  callCli({"encode", reviews, "--encoder", tiny, "--out", reviews}, 2);
  callCli({"encode", reviews, "--encoder", tiny, "--out", tiny / "vocab.txt"}, 2);
  EXPECT_THAT(callCli({"encode", reviews, "--encoder", tiny, "--set", "epochs=2"}, 2).errors,
              HasSubstr("epochs has no effect"));
}

TEST_F(EncoderCommands, AStudyComparesEncodersAndKeepsEachOnce) {
  writeTinyEncoder(folder / "Other", {.family = "distilbert", .seed = 2});
  const auto study = folder.write("study.toml", R"(seeds = 2
[[data]]
train = "data/reviews.tsv"
[[variant]]
encoder = "Other"
[[variant]]
name = "downloaded"
[[variant]]
model = "linear"
[settings]
epochs = 1
)" + std::string(tinyModel));
  const auto out = folder / "study";
  const auto results = json::parse(
      callCli({"study", study, "--out", out, "--encoder", "tests/Tiny", "--json"}).output);
  EXPECT_EQ(results["done"], 6);
  EXPECT_EQ(results["rows"][0]["variant"], "avbc + Other");

  writeTinyEncoder(folder / "Other", {.seed = 3});
  EXPECT_THAT(callCli({"study", study, "--out", out, "--encoder", "tests/Tiny"}, 2).errors,
              HasSubstr("Other has changed since"));
  for (const auto* name : {"Other", "Tiny", "cache"}) std::filesystem::remove_all(folder / name);
  const auto moved = folder / "moved";
  std::filesystem::rename(out, moved);
  int shared = 0;
  for (const auto& entry : listRuns(moved / "runs")) {
    if (entry.record.settings.text("encoder").empty()) continue;
    ++shared;
    EXPECT_FALSE(arraysIn(modelFileOf(entry.folder)).contains("encoder/words"));
    const auto whole = folder / "whole.safetensors";
    callCli({"export", entry.folder, "--model", whole});
    EXPECT_EQ(callCli({"predict", whole, "--text", "good"}).output,
              callCli({"predict", entry.folder, "--text", "good"}).output);
    const auto taken = folder.write("taken.safetensors", contentsOf(modelFileOf(entry.folder)));
    EXPECT_THAT(callCli({"predict", taken, "--text", "good"}, 2).errors,
                HasSubstr("model of a study"));
    const auto again = folder / ("again" + std::to_string(shared));
    callCli({"replay", entry.folder, "--out", again});
    EXPECT_EQ(arraysIn(modelFileOf(again)), arraysIn(whole));
    EXPECT_TRUE(std::filesystem::is_directory(readRunRecord(again).settings.text("encoder")));
  }
  EXPECT_EQ(shared, 4);
}

}  // namespace
}  // namespace attune::test
