// A cluster's habits that the private node lacks, played by scripts that follow the man pages.

#include <csignal>

#include "core/store/run_folder.h"
#include "core/store/workspace.h"
#include "core/study/study_folder.h"
#include "tests/cli/program.h"
#include "tests/support/environment.h"

namespace attune::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

// $MOCK/queue holds a line for each task, as squeue prints it. Nothing ever runs.
constexpr std::string_view mockSbatch = R"sh(
for word; do
  case $word in
    --array=*) last=${word#*-*-*-} ;;
    --job-name=*) name=${word#*=} ;;
  esac
done
queued=$(wc -l <"$MOCK/queue")
if [ $((queued + last + 1)) -gt 5 ]; then
  echo "sbatch: error: AssocMaxSubmitJobLimit" >&2
  exit 1
fi
for index in $(seq 0 "$last"); do echo "$((100 + queued)) $index $name"; done >>"$MOCK/queue"
echo "Welcome. 42 of your hours remain."
echo "$((100 + queued));far"
)sh";

constexpr std::string_view mockSqueue = R"sh(
[ -z "${SQUEUE_PARTITION:-}" ] || exit 0
case "$*" in *--clusters=far*) ;; *) exit 0 ;; esac
if [ -e "$MOCK/slow" ]; then
  echo >>"$MOCK/asked"
  case $(wc -l <"$MOCK/asked") in
    2) echo "slurm_load_jobs error: Socket timed out" >&2; exit 1 ;;
    3) exit 0 ;;
  esac
fi
echo "CLUSTER: far"
cat "$MOCK/queue"
)sh";

class MockSlurm : public CommandLine {
 protected:
  MockSlurm() {
    folder.write("mock/queue", "");
    install("sbatch", mockSbatch);
    install("squeue", mockSqueue);
    install("scontrol", R"(echo "$*" >>"$MOCK/control"; printf '\nMaxArraySize = 1001\n')");
  }

  void install(const std::string& name, std::string_view script) const {
    fs::permissions(folder.write("mock/" + name, "#!/bin/sh\n" + std::string(script)),
                    fs::perms::owner_all);
  }

  Words study(const std::string& top, const std::string& rest = {}) const {
    const auto text = top + "\n[[data]]\ntrain = \"data/reviews.tsv\"\n[settings]\n" +
                      std::string(tinyModel) + rest;
    return {"study", folder.write("study.toml", text), "--out", run, "--slurm"};
  }

  std::string cell(std::size_t index) const { return cellsOf(readStudyOf(run)).at(index).name; }
  Words task(std::size_t index) const {
    return attuneCli({"study-task", run, cell(index), "--requeue"});
  }

  Environment environment{{"MOCK", folder / "mock"},
                          {"PATH", (folder / "mock").string() + ':' + std::getenv("PATH")},
                          {"SQUEUE_PARTITION", "other"},
                          {"SLURM_JOB_ID", "7"},
                          {"SLURM_RESTART_COUNT", "9"}};
};

TEST_F(MockSlurm, WhatFitsIsSubmittedOnceAndTheRestLater) {
  const auto command = study("models = \"linear\"\nseeds = 8");
  EXPECT_THAT(callCli(command).errors, testing::AllOf(HasSubstr("Submitted 5 runs"),
                                                      HasSubstr("100, 104"), HasSubstr("3 ")));
  EXPECT_THAT(callCli(command).errors, Not(HasSubstr("Submitted")));

  for (std::size_t index = 0; index < 5; ++index) ASSERT_EQ(runToEnd(task(index)).end.status, 0);
  folder.write("mock/queue", "");
  EXPECT_THAT(callCli(command).errors, HasSubstr("Submitted 3 runs"));
}

TEST_F(MockSlurm, TopicModelsAreTasksLikeAnyOther) {
  const Words command{"topics", "--train", reviews, "--models", "lda", "--out", run, "--slurm"};
  EXPECT_THAT(callCli(command).errors, HasSubstr("Submitted 1 runs"));
  ASSERT_EQ(runToEnd(task(0)).end.status, 0);
  folder.write("mock/queue", "");
  EXPECT_THAT(callCli(command).output, HasSubstr("Top words"));
}

TEST_F(MockSlurm, WaitingOutlastsATimeout) {
  const auto command = study("models = \"linear\"\nseeds = 1");
  callCli(command);
  folder.write("mock/slow", "");
  EXPECT_THAT(callCli(command + Words{"--wait"}, 1).errors, HasSubstr("did not finish"));
  EXPECT_EQ(contentsOf(folder / "mock/asked"), "\n\n\n");
}

TEST_F(MockSlurm, PretrainingComesBackWhileItAdvancesAndItsWaitersCanBeStopped) {
  callCli(study("seeds = 2", "[[variant]]\npretrain = { epochs = 100000, patience = 0 }\n"));
  Process first(task(0), folder / "first.log");
  ASSERT_TRUE(eventually([&] {
    const auto runs = listRuns(run / "pretraining");
    return !runs.empty() && runs[0].summary.steps > 0;
  }));
  Process second(task(1), folder / "second.log");
  ASSERT_TRUE(eventually([&] { return readCellStatus(run, cell(1)).state == CellState::Running; }));
  second.signal(SIGTERM);
  EXPECT_EQ(second.wait().status, 130);

  first.signal(SIGUSR1);
  EXPECT_EQ(first.wait().status, 130);
  EXPECT_THAT(contentsOf(folder / "mock/control"), HasSubstr("requeue 7"));
}

TEST_F(MockSlurm, ATaskThatIsKilledHasFailed) {
  callCli(study("seeds = 1", "epochs = 100000\npatience = 0\n"));
  Process killed(task(0), folder / "log");
  ASSERT_TRUE(eventually([&] { return readCellStatus(run, cell(0)).summary.steps > 0; }));
  killed.signal(SIGKILL);
  killed.wait();
  EXPECT_EQ(readCellStatus(run, cell(0)).state, CellState::Failed);
  EXPECT_THAT(readCellStatus(run, cell(0)).problem, HasSubstr("memory"));
}

}  // namespace
}  // namespace attune::test
