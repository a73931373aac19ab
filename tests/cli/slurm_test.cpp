// Runs under scripts/local-slurm, with a MaxArraySize of 2.

#include <cstdlib>

#include "core/store/run_folder.h"
#include "core/store/workspace.h"
#include "tests/cli/program.h"

namespace attune::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

class Slurm : public CommandLine {
 protected:
  void SetUp() override {
    const char* conf = std::getenv("SLURM_CONF");
    if (conf == nullptr || !std::string_view(conf).starts_with("/tmp/attune-slurm-")) {
      GTEST_SKIP() << "This runs only under scripts/local-slurm, never on a real cluster.";
    }
  }

  Words study(const std::string& top, const std::string& settings) const {
    const auto text =
        top + "\n[[data]]\nname = \"$(exit 1) 评论\"\ntrain = \"data/reviews.tsv\"\n[settings]\n" +
        std::string(tinyModel) + settings;
    return {"study", folder.write("study.toml", text), "--out", out, "--slurm"};
  }

  static std::string queue(const std::string& format) {
    return runToEnd({"squeue", "--noheader", "--array", "--format=" + format}).output;
  }

  fs::path out = folder / "it's 100%j \"$HOME\" `x`";
};

TEST_F(Slurm, AStudyPastMaxArraySizeRunsAndOnlyWhatIsMissingIsResubmitted) {
  const auto command =
      study("models = \"linear\"\nseeds = 3", "") +
      Words{"--partition", "second", "--time", "10", "--cores", "2", "--throttle", "1"};
  EXPECT_THAT(callCli(command + Words{"--sbatch=--hold"}).errors, HasSubstr("Submitted 3 runs"));
  EXPECT_EQ(queue("%P %l %c"), "second 10:00 2\nsecond 10:00 2\nsecond 10:00 2\n");
  EXPECT_THAT(queue("%E"), HasSubstr("afterany"));
  EXPECT_THAT(runToEnd({"scontrol", "show", "job"}).output, HasSubstr("ArrayTaskThrottle=1"));
  EXPECT_THAT(callCli(command).errors, Not(HasSubstr("Submitted")));

  runToEnd({"scancel", "--partition=second"});
  ASSERT_TRUE(eventually([] { return queue("%i").empty(); }));
  callCli(command + Words{"--wait"});
  EXPECT_EQ(rowsOfCsv(out / "results.csv").at(0).at("runs"), "3");

  fs::remove_all(listRuns(out / "runs").at(1).folder);
  EXPECT_THAT(callCli(command + Words{"--wait"}).errors, HasSubstr("Submitted 1 runs"));
  EXPECT_THAT(callCli(command).errors, Not(HasSubstr("Submitted")));
}

TEST_F(Slurm, ASignalledTaskCheckpointsAndComesBackToTheSameWeights) {
  const auto command = study("seeds = 1", "epochs = 60\npatience = 0\n");
  callCli(command);
  ASSERT_TRUE(eventually([&] {
    const auto runs = listRuns(out / "runs");
    return !runs.empty() && fs::exists(checkpointFileOf(runs[0].folder));
  }));
  runToEnd({"scancel", "--batch", "--signal=USR1", "--partition=main"});
  callCli(train(run) + Words{"--set", "epochs=60", "--set", "patience=0", "--set", "blend=false"});
  EXPECT_THAT(callCli(command + Words{"--wait"}).errors, Not(HasSubstr("Submitted")));
  const auto cell = listRuns(out / "runs").at(0).folder;
  EXPECT_THAT(contentsOf(out / "logs" / (cell.filename().string() + ".log")),
              HasSubstr("Interrupted"));
  EXPECT_EQ(arraysIn(modelFileOf(cell)), arraysIn(modelFileOf(run)));
}

TEST_F(Slurm, ItsRefusalIsPassedOn) {
  EXPECT_THAT(callCli(study("models = \"linear\"", "") + Words{"--partition", "none"}, 1).errors,
              HasSubstr("nvalid partition"));
}

}  // namespace
}  // namespace attune::test
