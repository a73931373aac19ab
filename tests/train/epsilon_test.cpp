// A kept model has trained at its ε, or says which ε it had; and the attack does not follow ε.

#include "core/train/epsilon.h"

#include <gmock/gmock.h>

#include "core/store/open_model.h"
#include "core/store/workspace.h"
#include "tests/support/tiny_run.h"

namespace attune::test {
namespace {

class KeptEpsilon : public TinyRuns {
 protected:
  // The weights never move, so all validations tie, and the first that may be kept is.
  RunRequest frozen(const std::string& name, const Settings& given) const {
    Settings settings{{"model", "adv-attention-bilstm"},
                      {"lr.classifier", 0.0},
                      {"lr.embedding", 0.0},
                      {"average", 0.0},
                      {"epsilon", 2.0}};
    settings.overlay(given);
    return request(name, settings);
  }

  double savedEpsilon(const std::string& name) const {
    return trainingEpsilon(openModel(modelFileOf(folder_ / name))->settings());
  }

  std::vector<double> attackedLosses(const std::string& name) const {
    std::vector<double> losses;
    for (const auto& event : eventsOf<ValidationEvent>(name))
      losses.push_back(event.values.at("adversarial"));
    return losses;
  }
};

TEST_F(KeptEpsilon, ComesFromAfterTheRampHoweverShortTheRun) {
  for (const auto& [epochs, kept] : {std::pair(1, 1), {2, 2}, {3, 3}, {6, 3}}) {
    const auto name = std::to_string(epochs);
    const auto result = run(frozen(name, {{"epochs", epochs}}));
    EXPECT_EQ(result.summary.bestEpoch, kept) << epochs;
    EXPECT_EQ(savedEpsilon(name), 2) << epochs;
    for (const auto& event : eventsOf<ValidationEvent>(name))
      EXPECT_EQ(event.ramping, event.epoch < kept) << epochs;
  }
}

TEST_F(KeptEpsilon, PatienceStartsAfterTheRamp) {
  const auto result = run(frozen("run", {{"epochs", 20}, {"patience", 1}, {"epsilon_ramp", 4.0}}));
  EXPECT_EQ(result.summary.bestEpoch, 5);
  EXPECT_EQ(result.summary.epoch, 6);
}

TEST_F(KeptEpsilon, ARunWithoutARampMayKeepItsFirstEpoch) {
  for (const Settings& given : {Settings{{"epsilon", 0.0}}, Settings{{"perturbation", "none"}},
                                Settings{{"epsilon_ramp", 0.0}}}) {
    EXPECT_EQ(run(frozen(given.given().begin()->first, given)).summary.bestEpoch, 1);
  }
}

TEST_F(KeptEpsilon, AModelStoppedWithinTheRampHasTheEpsilonThatItReached) {
  const auto result = run(frozen("run", {}), [](Controls& controls, std::int64_t step) {
    if (step == 15) controls.stop();
  });
  EXPECT_EQ(result.summary.bestStep, 15);
  EXPECT_EQ(savedEpsilon("run"), 1.5);
  run({.kind = RunRequest::Kind::Resume, .folder = folder_ / "run"});
  EXPECT_EQ(savedEpsilon("run"), 2);
}

TEST_F(KeptEpsilon, ASteeredModelHasTheChangesBeforeItAndNoLaterOnes) {
  const auto result = run(frozen("run", {{"epochs", 4}}), [](Controls& controls, auto step) {
    if (step == 15) controls.change("epsilon", 3.0);
    if (step == 20) controls.change("epsilon", 7.0);
  });
  EXPECT_EQ(result.summary.bestStep, 20);
  EXPECT_EQ(savedEpsilon("run"), 3);
}

TEST_F(KeptEpsilon, WithSeveralLabelsAFaintAttackLeavesTheAccuracyAsItIs) {
  data_ = folder_.write("themes.tsv", themedReviews(200));
  run(request("faint", {{"attack_epsilon", 1e-6}, {"epochs", 3}}));
  for (const auto& event : eventsOf<ValidationEvent>("faint"))
    EXPECT_NEAR(event.values.at("attacked_accuracy"), event.values.at("accuracy"), 1e-9);
}

TEST_F(KeptEpsilon, TheAttackIsTheSameThroughARunAndForEveryEpsilon) {
  run(frozen("steered", {{"epochs", 5}}), [](Controls& controls, std::int64_t step) {
    if (step == 25) controls.change("epsilon", 8.0);
    if (step == 35) controls.change("epsilon_on", false);
  });
  run(frozen("zero", {{"epochs", 5}, {"epsilon", 0.0}}));
  run(frozen("harder", {{"attack_epsilon", 3.0}}));
  const auto losses = attackedLosses("steered");
  EXPECT_THAT(losses, testing::AllOf(testing::SizeIs(5), testing::Each(losses.front())));
  EXPECT_EQ(attackedLosses("zero"), losses);
  EXPECT_GT(attackedLosses("harder").front(), losses.front());
}

}  // namespace
}  // namespace attune::test
