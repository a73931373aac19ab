#include "core/settings/settings.h"

#include <gmock/gmock.h>

#include <cmath>
#include <random>

#include "core/io/error.h"

namespace attune::test {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

auto assigning(const char* text) {
  return [text] { Settings().assign(text); };
}

TEST(Settings, EveryDefaultIsValidAndEverySwitchIsALiveFlag) {
  for (const auto& spec : settingsTable()) {
    EXPECT_EQ(checkSetting(spec.key, spec.fallback), spec.fallback) << spec.key;
    if (spec.switchKey.empty()) continue;
    EXPECT_EQ(settingSpec(spec.switchKey).type(), SettingType::Flag);
    EXPECT_TRUE(settingSpec(spec.switchKey).live);
  }
}

TEST(Settings, TakeValuesAsPeopleTypeThem) {
  Settings settings;
  for (const char* text : {" Epochs = 1e2", "blend=False", "epsilon=2", "tokenizer=Words "}) {
    settings.assign(text);
  }
  EXPECT_EQ(
      settings,
      (Settings{{"epochs", 100}, {"blend", false}, {"epsilon", 2.0}, {"tokenizer", "words"}}));
}

TEST(Settings, RefusalsNameTheRemedy) {
  EXPECT_THAT(assigning("epsilom=1"), ThrowsMessage<InputError>(HasSubstr("mean \"epsilon\"")));
  EXPECT_THAT(assigning("epochs"), ThrowsMessage<InputError>(HasSubstr("KEY=VALUE")));
  EXPECT_THAT(assigning("tokenizer=x"), ThrowsMessage<InputError>(HasSubstr("auto, words")));
  for (const char* text : {"epochs=0", "epochs=2.5", "epochs=", "epochs=true", "epochs=3x"}) {
    EXPECT_THAT(assigning(text), ThrowsMessage<InputError>(HasSubstr("whole number from 1")));
  }
  for (const char* text : {"epsilon=-1", "epsilon=nan", "epsilon=inf", "epsilon=0,5"}) {
    EXPECT_THAT(assigning(text), ThrowsMessage<InputError>(HasSubstr("number from 0 to 1000")));
  }
}

TEST(Settings, NumbersSurviveTheirText) {
  std::mt19937 random(1);
  for (int round = 0; round < 1000; ++round) {
    const SettingValue value = std::exp(std::uniform_real_distribution(-30.0, 30.0)(random));
    EXPECT_EQ(parseSetting("lr.critic", formatSetting(value)), value);
  }
}

}  // namespace
}  // namespace attune::test
