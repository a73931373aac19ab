// What each setting of training does, seen through `fit`, which needs no folder.

#include <gmock/gmock.h>

#include <cmath>

#include "core/data/splitting/split.h"
#include "core/train/train_state.h"
#include "tests/support/tiny_run.h"

namespace attune::test {
namespace {

class SettingEffects : public TinyRuns {
 protected:
  struct Fitted {
    RunResult result;
    RunStart start;
    std::vector<StepEvent> steps;
    std::vector<ValidationEvent> validations;

    std::vector<float> answer() const {
      return result.model->predict(std::vector<std::string>{"the film was good"}).front().network;
    }
  };

  Fitted fitWith(const Settings& given) const {
    const auto settings = request("unused", given).settings;
    Fitted fitted;
    const auto note = [&](const Event& event) {
      if (const auto* step = std::get_if<StepEvent>(&event)) fitted.steps.push_back(*step);
      if (const auto* check = std::get_if<ValidationEvent>(&event))
        fitted.validations.push_back(*check);
    };
    Controls controls;
    fitted.result =
        fit(loadSplit({.train = {data_}}, withDefaults(settings, {})), settings, controls,
            {.started = [&](const RunStart& start) { fitted.start = start; }, .event = note});
    return fitted;
  }

  // Of the first step, where runs differ in nothing but what is given.
  double firstLoss(Settings given, const char* term = "clean") const {
    given.overlay({{"epochs", 1}, {"blend", false}});
    return fitWith(given).steps.front().values.at(term);
  }

  // Texts that say nothing of their class, of which one in eight is rare.
  void useUninformativeRows() {
    std::string rows = "label\ttext\n";
    for (int row = 0; row < 320; ++row) {
      rows += row % 8 == 0 ? "rare\t" : "usual\t";
      rows += "the film " + std::string{char('a' + row % 26), char('a' + row / 26), 'x'} + '\n';
    }
    data_ = folder_.write("uninformative.tsv", rows);
  }
};

TEST_F(SettingEffects, FitWritesNothingAndGivesTheModelThatARunGives) {
  const auto fitted = fitWith({});
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder_.path()), {}), 1);
  const Fitted inFolder{run(request("run"))};
  EXPECT_EQ(fitted.answer(), inFolder.answer());
  EXPECT_EQ(fitted.result.outcome, inFolder.result.outcome);
  EXPECT_EQ(fitted.result.outcome.predicted.size(), 20U);
  EXPECT_GT(fitWith({{"model", "linear"}}).result.test->accuracy, 0.9);
}

TEST_F(SettingEffects, EveryPerturbationLearnsEitherTargetInEveryPrecision) {
  for (const auto& rows : {keywordReviews(200), themedReviews(200)}) {
    data_ = folder_.write("rows.tsv", rows);
    for (const char* precision : {"fp32", "bf16", "int16"}) {
      for (const char* kind : {"adversarial", "virtual", "random"}) {
        const auto fitted =
            fitWith({{"precision", precision}, {"perturbation", kind}, {"epochs", 4}});
        const auto& steps = fitted.steps;
        EXPECT_TRUE(steps.back().values.contains("adversarial")) << precision << ' ' << kind;
        EXPECT_LT(fitted.validations.back().values.at("clean"),
                  fitted.validations.front().values.at("clean"))
            << precision << ' ' << kind;
      }
    }
  }
}

TEST_F(SettingEffects, ValidShareSetsAsideThatManyRows) {
  const auto start = fitWith({{"model", "linear"}, {"valid_share", 0.3}}).start;
  EXPECT_EQ(start.validRows, 60U);
  EXPECT_EQ(start.trainRows, 120U);
}

TEST_F(SettingEffects, TheBestValidationIsTheOneWithTheHighestScore) {
  useUninformativeRows();
  for (const std::string score : {"accuracy", "macro_f1"}) {
    double best = -1;
    for (const auto& check : fitWith({{"score", score}, {"epochs", 8}}).validations) {
      if (check.ramping) continue;
      const double value = check.values.at(score);
      if (value != best) {
        EXPECT_EQ(check.best, value > best) << score << " at step " << check.step;
      }
      best = std::max(best, value);
    }
  }
}

TEST_F(SettingEffects, BalancedClassWeightsLiftTheRareClassToAHalf) {
  useUninformativeRows();
  const auto shareOfRare = [&](const char* weights) {
    return fitWith({{"model", "bilstm"}, {"class_weights", weights}, {"average", 0.0}})
        .answer()
        .front();
  };
  EXPECT_LT(shareOfRare("none"), 0.25);
  EXPECT_NEAR(shareOfRare("balanced"), 0.5, 0.2);
}

TEST_F(SettingEffects, RateDecayAndClippingHoldTheWeightsBack) {
  const auto lastLoss = [&](Settings given) {
    given.overlay({{"model", "bilstm"}, {"perturbation", "none"}, {"epochs", 6}});
    return fitWith(given).steps.back().values.at("clean");
  };
  EXPECT_LT(lastLoss({}), 0.4);
  EXPECT_GT(lastLoss({{"rate_decay", 0.5}}), 0.6);
  // Adam undoes the scale of a gradient, unless it is as small as Adam's own epsilon.
  EXPECT_GT(lastLoss({{"clip_norm", 1e-12}, {"lr.embedding", 0.0}}), 0.6);
}

TEST_F(SettingEffects, EachDropoutChangesTheTrainingLossOnItsOwn) {
  const Settings none{{"dropout", 0.0}, {"embedding_dropout", 0.0}, {"word_dropout", 0.0}};
  const double plain = firstLoss(none);
  EXPECT_EQ(firstLoss(none), plain);
  for (const auto& [key, value] : none.given()) {
    auto one = none;
    one.set(key, 0.5);
    EXPECT_NE(firstLoss(one), plain) << key;
  }
}

TEST_F(SettingEffects, EpsilonPerTokenMovesATextOfFourTokensTwiceAsFar) {
  std::string rows = "label\ttext\n";
  for (int row = 0; row < 100; ++row) {
    rows += row % 2 == 0 ? "yes\tit was good " : "no\tit was bad ";
    rows += std::string{char('a' + row % 26), char('a' + row / 26), 'x'} + '\n';
  }
  data_ = folder_.write("four.tsv", rows);
  const auto perturbed = [&](const char* scale, double epsilon) {
    return firstLoss({{"epsilon_scale", scale}, {"epsilon", epsilon}, {"epsilon_ramp", 0.0}},
                     "adversarial");
  };
  EXPECT_NEAR(perturbed("token", 1), perturbed("text", 2), 1e-6);
  EXPECT_GT(perturbed("token", 1), perturbed("text", 1) + 1e-4);
}

TEST(EpsilonRamp, RisesEvenlyAndEndsAtALiveChange) {
  TrainState state{
      .settings = {{"epsilon", 2.0}, {"epsilon_ramp", 4.0}}, .stepsPerEpoch = 10, .step = 9};
  EXPECT_DOUBLE_EQ(state.epsilon(), 0.5);
  state.step = 70;
  EXPECT_DOUBLE_EQ(state.epsilon(), 2);
  state.step = 19;
  state.apply({19, 1.9, "epsilon", 3.0});
  EXPECT_DOUBLE_EQ(state.epsilon(), 3);
}

// An untrained model is about as unsure as it has words to choose from.
TEST_F(SettingEffects, TheLanguageModelChoosesAmongThePredictedWords) {
  for (const std::int64_t words : {2, 6}) {
    EXPECT_NEAR(firstLoss({{"model", kLanguageModel}, {"predicted_words", words}}, kPerplexity),
                words, 0.4 * words);
  }
}

TEST_F(SettingEffects, SkipGramStartsFromOtherVectorsAndRepeats) {
  const double learned = firstLoss({{"skip_gram", true}});
  EXPECT_NE(learned, firstLoss({}));
  EXPECT_EQ(learned, firstLoss({{"skip_gram", true}}));
}

}  // namespace
}  // namespace attune::test
