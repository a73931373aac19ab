// A damaged file is refused or named, and what is whole stays usable.

#include <fstream>
#include <nlohmann/json.hpp>

#include "core/store/run_folder.h"
#include "core/store/workspace.h"
#include "tests/cli/program.h"

namespace attune::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

void flipABit(const fs::path& file) {
  auto bytes = contentsOf(file);
  bytes[bytes.size() - 101] ^= 0x10;
  std::ofstream(file) << bytes;
}

void garbleAStep(const fs::path& run) {
  auto log = contentsOf(run / "events.jsonl");
  log.replace(log.find("\"step\"", log.size() / 3), 6, "#?%&!]");
  std::ofstream(run / "events.jsonl") << log;
}

using Damage = CommandLine;

TEST_F(Damage, OneFlippedBitIsRefusedAndCostsNoGoodModel) {
  callCli(train(run));
  const auto model = contentsOf(modelFileOf(run));
  flipABit(checkpointFileOf(run));
  runToEnd(attuneCli({"resume", run}));
  EXPECT_EQ(contentsOf(modelFileOf(run)), model);
  EXPECT_THAT(callCli({"fork", run, "--out", folder / "fork"}, 2).errors, HasSubstr("damaged"));

  flipABit(modelFileOf(run));
  EXPECT_THAT(callCli({"predict", run, "--text", "good"}, 2).errors, HasSubstr("damaged"));
  EXPECT_THAT(callCli({"inspect", caseFile("bitflip.tsv.gz")}, 2).errors, HasSubstr("damaged"));
}

TEST_F(Damage, AGarbledLineOfTheLogIsNamedAndBlocksNothing) {
  callCli(train(run));
  garbleAStep(run);
  EXPECT_THAT(callCli({"replay", run, "--out", folder / "replay"}).errors,
              HasSubstr("events.jsonl"));
  EXPECT_EQ(arraysIn(modelFileOf(folder / "replay")), arraysIn(modelFileOf(run)));
  callCli({"fork", run, "--out", folder / "fork", "--set", "epochs=3"});
  callCli({"resume", run});
}

TEST_F(Damage, AStudyReportsTheRunsThatAreWholeAndSaysHowMany) {
  const auto study = folder.write(
      "study.toml", "seeds = 2\n[[data]]\ntrain = \"data/reviews.tsv\"\n[settings]\nepochs = 1\n" +
                        std::string(tinyModel));
  callCli({"study", study, "--out", run});
  const auto runs = listRuns(run / "runs");
  garbleAStep(runs.at(0).folder);
  fs::resize_file(runs.at(1).folder / "outcome.json", 0);
  const auto result = callCli({"study", study, "--out", run, "--report"});
  EXPECT_THAT(result.output, HasSubstr("1 of 2"));
  EXPECT_THAT(result.output + result.errors, HasSubstr("outcome.json"));

  // Root may write anywhere, so the reports are made unwritable in another way.
  fs::remove(run / "results.md");
  fs::create_directory(run / "results.md");
  EXPECT_THAT(callCli({"study", study, "--out", run, "--report"}).output, HasSubstr("1 of 2"));
}

TEST_F(CommandLine, ARunPastTheProcessMemoryLimitIsRefusedWithWhatToLower) {
  const auto result = callThroughShell(R"(ulimit -d 1500000 && exec "$0" "$@")",
                                       train(run) + Words{"--set", "hidden_dim=4096"});
  EXPECT_EQ(result.end.status, 2);
  EXPECT_THAT(result.errors, HasSubstr("hidden_dim"));
  EXPECT_FALSE(fs::exists(run));
}

}  // namespace
}  // namespace attune::test
