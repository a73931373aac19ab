// A rare class is found, and a steered run says so.

#include <gmock/gmock.h>

#include <random>

#include "core/store/workspace.h"
#include "tests/support/tiny_run.h"

namespace attune::test {
namespace {

using testing::HasSubstr;

// A complaint has angry words more often than other texts do, but no word gives it away.
std::string complaints(int rows, int everyNth, unsigned seed) {
  std::mt19937 random(seed);
  std::string bytes = "label\ttext\n";
  for (int row = 0; row < rows; ++row) {
    const bool rare = row % everyNth == 0;
    bytes += rare ? "complaint\t" : "fine\t";
    for (int i = 0; i < 12; ++i) {
      bytes += random() % 100 < (rare ? 30 : 5) ? "angry" : "calm";
      bytes += {static_cast<char>('a' + random() % 26), static_cast<char>('a' + random() % 4), ' '};
    }
    bytes += '\n';
  }
  return bytes;
}

using Fairness = TinyRuns;

TEST_F(Fairness, TheDefaultsFindARareClass) {
  folder_.write("reviews.tsv", complaints(900, 15, 1));
  for (const char* model : {"linear", "avbc"}) {
    auto skewed = request(model, {{"model", model}});
    skewed.data.test = folder_.write("test.tsv", complaints(400, 2, 2));
    const auto result = run(skewed);
    EXPECT_EQ(result.model->settings().text("score"), "macro_f1");
    EXPECT_GT(result.test->perClass.at(0).recall, 0.4) << model;
    EXPECT_GT(result.test->perClass.at(1).recall, 0.8) << model;
    EXPECT_EQ(result.test->majority, 0.5);
  }
}

TEST_F(Fairness, ASteeredRunIsFiledUnderWhatItBecameAndSaysWhichEpochWasKept) {
  const auto result =
      run(request("run", {{"epochs", 6}}), [](Controls& controls, std::int64_t step) {
        if (step == 1) controls.change("epsilon_on", false);
        if (step == 59) controls.change("lr.classifier", 1.0);
      });
  const auto entry = readRunEntry(folder_ / "run");
  EXPECT_FALSE(entry.finalSettings().flag("epsilon_on"));
  EXPECT_THAT(entry.changes(), HasSubstr("lr.classifier 0.02 → 1"));
  auto early = result.summary;
  early.bestStep = 20;
  EXPECT_THAT(describeKeptEpoch(early).at(1).text(), HasSubstr("lr.classifier"));
  early.bestStep = 60;
  EXPECT_EQ(describeKeptEpoch(early).size(), 1);
}

TEST_F(Fairness, AResumeDoesNotFitTheLinearModelAgain) {
  run(request("run"), [](Controls& controls, std::int64_t step) {
    if (step == 15) controls.interrupt();
  });
  const auto file = folder_ / "run/linear.safetensors";
  const auto written = std::filesystem::last_write_time(file) - std::chrono::hours(1);
  std::filesystem::last_write_time(file, written);
  const auto resumed = run(
      {.kind = RunRequest::Kind::Resume, .folder = folder_ / "run"},
      [&](Controls&, std::int64_t) { EXPECT_EQ(std::filesystem::last_write_time(file), written); });
  EXPECT_EQ(resumed.baseline->loss, run(request("alone")).baseline->loss);
}

}  // namespace
}  // namespace attune::test
