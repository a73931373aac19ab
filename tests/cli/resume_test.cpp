#include <csignal>
#include <cstdlib>
#include <fstream>
#include <random>
#include <thread>

#include "core/io/safetensors.h"
#include "core/run/run.h"
#include "core/store/run_folder.h"
#include "core/store/run_record.h"
#include "core/store/workspace.h"
#include "tests/cli/program.h"
#include "tests/support/size_limit.h"

namespace attune::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::uintmax_t logBytes(const fs::path& run) {
  std::error_code missing;
  const auto size = fs::file_size(run / "events.jsonl", missing);
  return missing ? 0 : size;
}

// Each test starts from a run that was steered as the window would, and disturbs its replay.
class Resume : public CommandLine {
 protected:
  void SetUp() override {
    RunRequest request{
        .folder = steered, .data = {.train = {reviews}}, .settings = readConfigFile(config)};
    request.settings.overlay({{"epochs", 12}, {"patience", 0}});
    Controls controls;
    const auto steer = [&](const Event& event) {
      const auto* step = std::get_if<StepEvent>(&event);
      if (step == nullptr || step->step % 25 != 15) return;
      controls.change("epsilon", 0.01 * step->step);
      controls.change("lambda_on", step->step % 2 == 0);
      controls.change("lr.classifier", 0.1 / step->step);
    };
    executeRun(request, controls, {.event = steer});
  }

  Words replay() const { return {"replay", steered, "--out", run}; }

  // Waits until the log has that size, or the process has ended.
  void awaitLog(Process& process, std::uintmax_t bytes) const {
    EXPECT_TRUE(eventually([&] { return process.poll() || logBytes(run) >= bytes; }));
  }

  // Interrupts the replay about halfway. On a busy machine it may outrun the signal, and starts
  // anew.
  void interruptReplay(int signal) const {
    for (int attempt = 0; attempt < 20; ++attempt) {
      fs::remove_all(run);
      Process process(attuneCli(replay()), folder / "log");
      awaitLog(process, logBytes(steered) / 3);
      process.signal(signal);
      if (process.wait().status == 130 && readRunSummary(run).state == RunState::Interrupted)
        return;
    }
    FAIL() << contentsOf(folder / "log");
  }

  void expectTheSameWeights() const {
    EXPECT_EQ(arraysIn(modelFileOf(run)), arraysIn(modelFileOf(steered)));
    EXPECT_EQ(arraysIn(checkpointFileOf(run)), arraysIn(checkpointFileOf(steered)));
    EXPECT_EQ(readRunSummary(run).state, RunState::Finished);
  }

  fs::path steered = folder / "steered";
};

// ATTUNE_KILLS sets the number of kills.
TEST_F(Resume, KillsAtRandomMomentsChangeNothing) {
  const char* wanted = std::getenv("ATTUNE_KILLS");
  const long kills = wanted != nullptr ? std::strtol(wanted, nullptr, 10) : 6;
  std::mt19937 random(1);
  for (long killed = 0; killed < kills && !HasFailure();) {
    fs::remove_all(run);
    for (bool finished = false; !finished;) {
      Process process(attuneCli(isRunFolder(run) ? Words{"resume", run} : replay()),
                      folder / "log");
      if (killed < kills) {
        // While it starts or rewinds, or some way past the last kill.
        const auto further = random() % 4 == 0 ? 0 : random() % (2 * logBytes(steered) / kills);
        const auto place = logBytes(run) + further;
        ASSERT_TRUE(eventually([&] { return process.poll() || isRunInUse(run); }));
        awaitLog(process, place);
        std::this_thread::sleep_for(std::chrono::microseconds(random() % 10'000));
        process.signal(SIGKILL);
      }
      const auto end = process.wait();
      ASSERT_EQ(end.status, 0) << contentsOf(folder / "log");
      finished = end.signal == 0;
      killed += end.signal == SIGKILL ? 1 : 0;
    }
    expectTheSameWeights();
    EXPECT_TRUE(readEvents(run).events == readEvents(steered).events);
  }
}

TEST_F(Resume, SignalsLeaveACheckpointOfTheLastStep) {
  for (const int signal : {SIGINT, SIGTERM, SIGUSR1}) {
    interruptReplay(signal);
    const auto saved = readSafetensors(checkpointFileOf(run)).arrays.at("course/step");
    EXPECT_EQ(
        *reinterpret_cast<const double*>(saved.bytes.data()),
        std::ranges::count(readEvents(run).events, Event(StepEvent()).index(), &Event::index));
  }
  callCli({"resume", run});
  expectTheSameWeights();
}

TEST_F(Resume, ACutOffLogLineAndAFullDiskChangeNothing) {
  interruptReplay(SIGTERM);
  fs::resize_file(run / "events.jsonl", logBytes(run) - 7);
  const auto checkpoint = contentsOf(checkpointFileOf(run));
  {
    // A checkpoint is smaller when its step has the best weights, and that one must not fit either.
    const FileSizeLimit limit(checkpoint.size() * 2 / 3);
    EXPECT_THAT(callCli({"resume", run}, 1).errors, HasSubstr("no room"));
  }
  EXPECT_TRUE(contentsOf(checkpointFileOf(run)) == checkpoint);
  std::ofstream(run / "events.jsonl", std::ios::app) << R"({"type":"st)";
  callCli({"resume", run});
  expectTheSameWeights();
}

TEST_F(Resume, TheLockAndChangedDataRefuseAndMovedDataIsFound) {
  interruptReplay(SIGTERM);
  {
    const auto other = RunWriter::open(run);
    EXPECT_THAT(callCli({"resume", run}, 2).errors, HasSubstr("Another program"));
  }
  fs::rename(folder / "data", folder / "moved");
  EXPECT_THAT(callCli({"resume", run}, 2).errors, HasSubstr("--data"));
  folder.write("data/reviews.tsv", keywordReviews(200, 2));
  EXPECT_THAT(callCli({"resume", run}, 2).errors, HasSubstr("has changed"));
  callCli({"resume", run, "--data", folder / "moved"});
  expectTheSameWeights();
}

TEST_F(CommandLine, AForkGoesOnAsTheRunWouldHaveUnlessASettingDiffers) {
  const Words patient{"--set", "patience=0", "--set", "epsilon_ramp=1"};  // one that fits both
  callCli(train(run) + patient);
  callCli(train(folder / "long") + patient + Words{"--set", "epochs=3"});
  const auto source = contentsOf(checkpointFileOf(run));
  const auto fork = [&](const char* name) {
    return Words{"fork", run, "--out", folder / name, "--set", "epochs=3"};
  };
  const auto weights = [&](const char* name) { return arraysIn(checkpointFileOf(folder / name)); };
  callCli(fork("same"));
  callCli(fork("other") + Words{"--set", "epsilon=5"});
  callCli({"replay", folder / "other", "--out", folder / "again"});
  EXPECT_EQ(weights("same"), weights("long"));
  EXPECT_NE(weights("other"), weights("long"));
  EXPECT_EQ(weights("again"), weights("other"));
  EXPECT_THAT(callCli(fork("wider") + Words{"--set", "hidden_dim=9"}, 2).errors,
              HasSubstr("hidden_dim"));
  EXPECT_TRUE(contentsOf(checkpointFileOf(run)) == source);
}

}  // namespace
}  // namespace attune::test
