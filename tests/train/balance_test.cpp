#include <gmock/gmock.h>

#include "core/settings/steering.h"
#include "tests/support/tiny_run.h"

namespace attune::test {
namespace {

constexpr std::array kBalanced{"lambda",       "lr.classifier", "lr.embedding",
                               "lr.inference", "lr.generator",  "lr.critic"};

class Balancing : public TinyRuns {
 protected:
  RunRequest offBy(double factor, const std::string& name) const {
    Settings settings{{"balance", true}, {"epochs", 8}};
    for (const char* key : kBalanced) settings.set(key, factor * Settings().real(key));
    return request(name, settings);
  }

  // The last step that moved the setting; step 0 when none did.
  StepEvent lastMove(const std::string& name, const std::string& key) const {
    StepEvent last;
    for (const auto& event : eventsOf<StepEvent>(name)) {
      if (event.values.contains(key)) last = event;
    }
    return last;
  }
};

TEST_F(Balancing, StartsAHundredTimesApartEndCloseTogether) {
  run(offBy(10, "high"));
  run(offBy(0.1, "low"));
  for (const char* key : kBalanced) {
    const double ratio = lastMove("high", key).values.at(key) / lastMove("low", key).values.at(key);
    EXPECT_LT(std::abs(std::log(ratio)), std::log(4)) << key;
  }
}

TEST_F(Balancing, ATouchedOrFrozenSettingIsLeftAloneAndAllRepeatsExactly) {
  const auto touch = [](Controls& controls, std::int64_t step) {
    if (step == 15) controls.change("lr.critic", 0.001);
  };
  auto whole = offBy(1, "whole");
  whole.settings.set("lr.generator", 0);
  run(whole, touch);
  EXPECT_EQ(lastMove("whole", "lr.critic").step, 11);
  EXPECT_EQ(lastMove("whole", "lr.generator").step, 0);
  EXPECT_EQ(lastMove("whole", "lambda").step, 71);

  auto cut = whole;
  cut.folder = folder_ / "cut";
  run(cut, [&](Controls& controls, std::int64_t step) {
    touch(controls, step);
    if (step == 25) controls.interrupt();
  });
  run({.kind = RunRequest::Kind::Resume, .folder = cut.folder});
  run({.kind = RunRequest::Kind::Replay, .folder = folder_ / "replay", .source = whole.folder});
  EXPECT_TRUE(logOf("cut") == logOf("whole"));
  EXPECT_TRUE(logOf("replay") == logOf("whole"));
}

TEST(Steering, SwitchingTheBalanceOnAgainHandsEverySettingOver) {
  Settings settings{{"balance", true}};
  steer(settings, "lambda", 3.0);
  steer(settings, "epsilon", 1.0);
  EXPECT_FALSE(isBalanced(settings, "lambda"));
  EXPECT_TRUE(isBalanced(settings, "lr.critic"));
  steer(settings, "balance", false);
  EXPECT_FALSE(isBalanced(settings, "lr.critic"));
  steer(settings, "balance", true);
  EXPECT_TRUE(isBalanced(settings, "lambda"));
}

TEST(Steering, ListsAreCheckedWhenTheyAreSet) {
  EXPECT_NO_THROW(Settings({{"balance_except", "Lambda, lr.critic"}, {"upper_layers", "64 32"}}));
  EXPECT_THROW(Settings({{"balance_except", "lr.critc"}}), InputError);
  for (const char* widths : {"0", "64;32", "6.5", "99999", "1,1,1,1,1,1,1,1,1"}) {
    EXPECT_THROW(Settings({{"upper_layers", widths}}), InputError) << widths;
  }
}

}  // namespace
}  // namespace attune::test
