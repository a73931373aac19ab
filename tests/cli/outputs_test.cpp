// Whatever a command writes, it harms no input and leaves no half-written file.

#include <nlohmann/json.hpp>
#include <thread>

#include "core/store/run_folder.h"
#include "core/store/workspace.h"
#include "tests/cli/program.h"
#include "tests/support/environment.h"
#include "tests/support/size_limit.h"

namespace attune::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Outputs : public CommandLine {
 protected:
  void SetUp() override { callCli(train(run)); }

  // Each command that writes one file, less its --out, with that file's ending.
  std::vector<std::pair<Words, std::string>> writers() const {
    return {{{"predict", run, fresh}, ".csv"},
            {{"predict", run, fresh}, ".xlsx"},
            {{"predict", run, fresh}, ".jsonl"},
            {{"analyze", "errors", run, fresh}, ".csv"},
            {{"analyze", "errors", run, fresh}, ".xlsx"},
            {{"analyze", "wrong-labels", run, fresh}, ".csv"},
            {{"analyze", "map", run, fresh}, ".csv"},
            {{"analyze", "heatmaps", run, fresh}, ".html"}};
  }

  fs::path fresh = folder.write("fresh.tsv", keywordReviews(60, 2) + "negative\tgood and great\n");
};

TEST_F(Outputs, NoCommandWritesOverWhatItReadsOrOverItsRun) {
  const std::vector precious{fresh, reviews, modelFileOf(run), run / "events.jsonl"};
  std::size_t turn = 0;
  for (const auto& [command, ending] : writers()) {
    for (const auto& file : {precious[0], precious[1 + turn++ % 3]}) {
      const auto before = contentsOf(file);
      const auto disguise =
          folder / ("link" + ending);  // so that its ending is no reason to refuse
      fs::remove(disguise);
      fs::create_symlink(file, disguise);
      EXPECT_THAT(callCli(command + Words{"--out", disguise}, 2).errors, HasSubstr("another name"));
      EXPECT_EQ(contentsOf(file), before);
    }
  }
  const auto typed = folder.write("typed.csv", "good film\nbad film\n");
  EXPECT_EQ(callThroughShell(R"("$0" predict "$1" - --out "$2" <"$2")", {run, typed}).end.status,
            2);
  EXPECT_EQ(contentsOf(typed), "good film\nbad film\n");
}

TEST_F(Outputs, AFullDiskFailsEveryCommandAndLeavesTheOldFile) {
  const auto study = folder.write(
      "study.toml", "models = \"linear\"\nseeds = 1\n[[data]]\ntrain = \"data/reviews.tsv\"\n");
  const auto onFullDisk = [](const Words& command) {
    const FileSizeLimit limit(40);
    const auto end = runToEnd(attuneCli(command)).end;
    EXPECT_TRUE(end.signal == 0 && end.status != 0) << testing::PrintToString(command);
  };
  for (const auto& [command, ending] : writers()) {
    const auto file = folder.write("old" + ending, "earlier");
    onFullDisk(command + Words{"--out", file});
    EXPECT_EQ(contentsOf(file), "earlier");
    callCli(command + Words{"--out", file});
    EXPECT_GT(fs::file_size(file), 40);
  }
  const auto model = contentsOf(modelFileOf(run));
  onFullDisk({"export", run, "--out", folder / "export"});
  EXPECT_FALSE(fs::exists(folder / "export/split.csv"));
  onFullDisk(train(folder / "trained"));
  onFullDisk({"pretrain", "--train", reviews, "--config", config, "--out", folder / "pretrained"});
  onFullDisk({"fork", run, "--out", folder / "fork", "--set", "epochs=3"});
  onFullDisk({"replay", run, "--out", folder / "replay"});
  onFullDisk({"study", study, "--out", folder / "study"});
  onFullDisk({"topics", "--train", reviews, "--models", "lda", "--seeds", "1", "--out",
              folder / "topics"});
  EXPECT_EQ(contentsOf(modelFileOf(run)), model);
}

TEST_F(Outputs, ANameTellsTheFormatAndStandardOutputIsAppendedTo) {
  callCli({"analyze", "errors", run, fresh, "--out", folder / "e.xlsx"});
  EXPECT_THAT(contentsOf(folder / "e.xlsx"), testing::StartsWith("PK"));
  callCli({"analyze", "heatmaps", run, fresh, "--out", folder / "page.xlsx"}, 2);
  callCli({"export", run, "--model", folder / "m.onnx"}, 2);
  EXPECT_FALSE(fs::exists(folder / "m.onnx"));

  const auto log = folder.write("log", "earlier line\n");
  callThroughShell(R"("$0" analyze errors "$1" "$2" --out /dev/stdout >>"$3")", {run, fresh, log});
  EXPECT_THAT(contentsOf(log), testing::StartsWith("earlier line\n"));
  EXPECT_THAT(contentsOf(log), HasSubstr("good and great"));
}

TEST_F(Outputs, AnExportNeverMixesTwoRunsNorReplacesData) {
  const auto out = folder / "export";
  callCli({"export", run, "--out", out});
  callCli({"export", run, "--out", out});
  const auto split = contentsOf(out / "split.csv");
  callCli(trainLinear(fresh, folder / "other"));
  callCli({"export", folder / "other", "--out", out}, 2);
  EXPECT_EQ(contentsOf(out / "split.csv"), split);

  const auto data = folder.write("own/split.csv", keywordReviews(60));
  callCli(trainLinear(data, folder / "third"));
  callCli({"export", folder / "third", "--out", folder / "own"}, 2);
  EXPECT_EQ(contentsOf(data), keywordReviews(60));
}

TEST_F(Outputs, PredictAnswersEveryRowAndKeepsEveryColumnOrRefuses) {
  const auto out = folder / "answers.csv";
  EXPECT_THAT(callCli({"predict", run, caseFile("months.xlsx"), "--out", out}, 2).errors,
              HasSubstr("\"Jan\", \"Feb\""));
  EXPECT_THAT(callCli({"predict", run, caseFile("stray-quotes.csv"), "--out", out}, 2).errors,
              HasSubstr("stray-quotes.csv:6"));
  const auto column =
      folder.write("column.csv", "text\ngood\n\"bad\nawful\ngreat\ngood at 12\"\nbad\n");
  EXPECT_THAT(callCli({"predict", run, column, "--out", out}, 2).errors, HasSubstr("column.csv:3"));
  EXPECT_FALSE(fs::exists(out));
  callCli({"predict", run, caseFile("late-key.jsonl.gz"), "--out", out});
  const auto written = contentsOf(out);
  EXPECT_THAT(written.substr(0, written.find('\n')), HasSubstr(",note,"));
}

TEST_F(CommandLine, AStudyDoesNotTakeOverAnothersFolder) {
  const std::string rest = "models = \"linear\"\nseeds = 1\n[[data]]\ntrain = ";
  folder.write("other.tsv", keywordReviews(60, 2));
  const auto first = folder.write("first.toml", rest + "\"data/reviews.tsv\"\n");
  callCli({"study", first, "--out", run});
  const auto report = contentsOf(run / "results.md");
  callCli({"study", folder.write("second.toml", rest + "\"other.tsv\"\n"), "--out", run}, 2);
  EXPECT_EQ(contentsOf(run / "results.md"), report);
}

TEST_F(CommandLine, RunsThatStartAtOnceUnderOneNameEachGetAFolder) {
  const Environment workspace{{"ATTUNE_WORKSPACE", run}};
  const auto start = [&] {
    callCli({"train", "--train", reviews, "--model", "linear", "--name", "same"});
  };
  {
    const std::jthread first(start);
    const std::jthread second(start);
    start();
  }
  EXPECT_EQ(listRuns(run).size(), 3);
}

}  // namespace
}  // namespace attune::test
