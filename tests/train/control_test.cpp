// A control goes on without a live change, and tells what that change did.

#include <gmock/gmock.h>

#include "core/io/safetensors.h"
#include "core/nn/random.h"
#include "core/store/steered.h"
#include "core/study/recipes.h"
#include "core/train/train_state.h"
#include "core/train/verdict.h"
#include "tests/support/refusal.h"
#include "tests/support/tiny_run.h"

namespace attune::test {
namespace {

using testing::HasSubstr;

class Control : public TinyRuns {
 protected:
  using Script = std::multimap<std::int64_t, std::pair<std::string, SettingValue>>;

  static Steering following(const Script& script) {
    return [script](Controls& controls, std::int64_t step) {
      for (const auto& [at, change] : script) {
        if (at != step) continue;
        change.first == "stop" ? controls.stop() : controls.change(change.first, change.second);
      }
    };
  }

  // Of the checkpoint: each weight, moment and average whose name has that start.
  std::map<std::string, std::string> stateOf(const std::string& name,
                                             const std::string& prefix = "state/") const {
    std::map<std::string, std::string> state;
    for (const auto& [key, array] : readSafetensors(checkpointFileOf(folder_ / name)).arrays) {
      if (key.starts_with(prefix))
        state[key.substr(prefix.size())].assign(reinterpret_cast<const char*>(array.bytes.data()),
                                                array.bytes.size());
    }
    return state;
  }

  const Script trial_{
      {7, {"control", "on"}}, {7, {"epsilon", 3.0}}, {14, {"lr.classifier", 0.001}}};
};

TEST_F(Control, HasTheWeightsOfARunThatWasNeverChangedAndLeavesTheRunsOwnAlone) {
  for (const Settings& given : {Settings(), Settings{{"balance", true}},
                                Settings{{"schedule", "warmup"}, {"model", "textcnn"}}}) {
    for (const char* name : {"plain", "trial", "alone"})
      std::filesystem::remove_all(folder_ / name);
    run(request("plain", given));
    run(request("trial", given), following(trial_));
    auto withoutControl = trial_;
    withoutControl.erase(withoutControl.begin());
    run(request("alone", given), following(withoutControl));
    ASSERT_FALSE(stateOf("plain").empty());
    EXPECT_TRUE(stateOf("trial", "control/state/") == stateOf("plain"));
    EXPECT_TRUE(stateOf("trial") == stateOf("alone"));
    EXPECT_FALSE(stateOf("trial") == stateOf("plain"));
    EXPECT_EQ(eventsOf<ControlEvent>("trial").size(), 3U);
    EXPECT_EQ(eventsOf<ControlEvent>("trial").back().values,
              eventsOf<ValidationEvent>("plain").back().values);
  }
}

TEST_F(Control, TakingBackLeavesNoTraceInTheModelAndKeepingEndsIt) {
  const auto plain = run(request("plain", {{"epochs", 4}}));
  auto script = trial_;
  script.insert({{16, {"epochs", std::int64_t{4}}}, {25, {"control", "take_back"}}});
  const auto back = run(request("back"), following(script));
  EXPECT_TRUE(stateOf("back") == stateOf("plain"));
  EXPECT_EQ(back.summary.bestStep, plain.summary.bestStep);
  EXPECT_EQ(back.test->loss, plain.test->loss);
  EXPECT_EQ(readRunEntry(folder_ / "back").changes(), "epochs 3 → 4");
  EXPECT_EQ(back.model->settings().real("epsilon"), plain.model->settings().real("epsilon"));

  script = trial_;
  script.insert({{15, {"control", "keep"}}, {22, {"lambda", 1.0}}});
  run(request("kept"), following(script));
  const auto verdicts = eventsOf<ControlEvent>("kept");
  ASSERT_EQ(verdicts.size(), 2U);
  EXPECT_EQ(verdicts[0].changes, "ε 0.5 → 3");
  EXPECT_EQ(verdicts[1].changes, "λ 20 → 1");
}

TEST_F(Control, StopsAndResumesWithItsRunAndIsReplayed) {
  auto script = trial_;
  script.insert({25, {"control", "take_back"}});
  script.insert({26, {"epsilon", 0.1}});
  run(request("whole"), following(script));
  auto stopping = script;
  stopping.insert({17, {"stop", true}});
  run(request("parts"), following(stopping));
  EXPECT_EQ(eventsOf<ControlEvent>("parts").back().step, 17);
  run({.kind = RunRequest::Kind::Resume, .folder = folder_ / "parts"}, following(script));
  run({.kind = RunRequest::Kind::Replay, .folder = folder_ / "again", .source = folder_ / "whole"});
  for (const char* name : {"parts", "again"}) {
    EXPECT_TRUE(stateOf(name) == stateOf("whole")) << name;
    EXPECT_TRUE(stateOf(name, "control/state/") == stateOf("whole", "control/state/")) << name;
    EXPECT_EQ(eventsOf<ControlEvent>(name), eventsOf<ControlEvent>("whole")) << name;
  }
}

TEST_F(Control, AForkAtAStepEqualsTheSameChangeMadeThere) {
  run(request("source"), following({{3, {"lambda", 2.0}}, {20, {"lr.critic", 0.0}}}));
  run(request("live"),
      following({{3, {"lambda", 2.0}}, {12, {"control", "on"}}, {12, {"balance", true}}}));
  RunRequest fork{.kind = RunRequest::Kind::Fork,
                  .folder = folder_ / "fork",
                  .source = folder_ / "source",
                  .settings = {{"control", "on"}, {"balance", true}},
                  .atStep = 31};
  EXPECT_THAT(refusalOf([&] { run(fork); }), HasSubstr("has done 30 steps"));
  fork.atStep = 12;
  run(fork);
  EXPECT_EQ(logOf("fork"), logOf("live"));
  EXPECT_EQ(readRunRecord(fork.folder).forkedAtStep, 12);
}

TEST_F(Control, CallsAFrozenClassifierWorseAndComposesItsStudy) {
  folder_.write("reviews.tsv", keywordReviews(900));
  run(request("run", {{"epochs", 2}}),
      following({{1, {"control", "on"}}, {1, {"lr.classifier", 0.0}}, {1, {"lr.embedding", 0.0}}}));
  const auto verdict = eventsOf<ControlEvent>("run").back();
  const auto& accuracy = verdict.differences.at("accuracy");
  EXPECT_NEAR(
      accuracy.value,
      eventsOf<ValidationEvent>("run").back().values.at("accuracy") - verdict.values.at("accuracy"),
      1e-9);
  EXPECT_THAT(
      describeVerdict(verdict, "frozen").text(),
      testing::ContainsRegex("^frozen: accuracy −[0-9.]+ .*, worse; under attack .*one seed"));

  const auto study = trialOf(readRunEntry(folder_ / "run"), steeringOf(folder_ / "run"));
  ASSERT_EQ(study.variants.size(), 2U);
  EXPECT_EQ(settingsOf(study, {}, study.variants[0]).real("lr.classifier"), 0.02);
  EXPECT_EQ(settingsOf(study, {}, study.variants[1]).real("lr.classifier"), 0);
}

TEST_F(Control, CanBeTakenBackAfterTheRunHasFinished) {
  const auto plain = run(request("plain"));
  run(request("trial"), following(trial_));
  const auto back = run({.kind = RunRequest::Kind::Fork,
                         .folder = folder_ / "back",
                         .source = folder_ / "trial",
                         .settings = {{"control", "take_back"}}});
  EXPECT_EQ(back.test->loss, plain.test->loss);
}

TEST(KeptWeights, OnAScheduleAreTheLaterUnlessTheEarlierLeadBeyondNoise) {
  TrainState state{.settings = {{"schedule", "warmup"}, {"epsilon_ramp", 0}, {"epochs", 2}}};
  const auto improvesAt = [&](std::int64_t step, double score) {
    state.step = step;
    return state.improves(score, 1, 100);
  };
  EXPECT_TRUE(improvesAt(1, 0.8));
  EXPECT_FALSE(improvesAt(2, 0.74));
  EXPECT_TRUE(improvesAt(2, 0.76));
  state.settings.set("until_stopped", true);
  EXPECT_TRUE(improvesAt(3, 0.77));
}

TEST(Verdict, IsRarelyGivenBetweenEqualsHoweverOftenOneLooks) {
  int judged = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    Random random(seed);
    const auto draw = [&] {
      std::vector<double> rights(300);
      for (double& right : rights) right = random.bits() % 10 < 9 ? 1 : 0;
      return rights;
    };
    bool told = false;
    for (int look = 1; look <= 20; ++look) {
      const auto difference = differenceToControl(draw(), draw(), look);
      told = told || difference.low > 0 || difference.high < 0;
    }
    judged += told ? 1 : 0;
  }
  EXPECT_LE(judged, 24);
}

TEST(Verdict, NeedsMoreThanAFewRowsAndCountsCopiesOnce) {
  const auto lowWith = [](std::size_t gained, double independent) {
    std::vector<double> ofRun(gained, 1);
    ofRun.resize(100);
    return differenceToControl(ofRun, std::vector<double>(100), 1, independent).low;
  };
  EXPECT_LT(lowWith(5, 1), 0);
  EXPECT_NEAR(lowWith(15, 1), 0.15 - 2.44 * 0.04, 5e-4);
  EXPECT_LT(lowWith(15, 0.25), 0);
}

}  // namespace
}  // namespace attune::test
