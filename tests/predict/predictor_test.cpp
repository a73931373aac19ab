#include <gmock/gmock.h>

#include <numeric>

#include "core/io/safetensors.h"
#include "core/models/catalog.h"
#include "core/store/open_model.h"
#include "tests/support/tiny_run.h"

namespace attune::test {
namespace {

using testing::FloatNear;
using testing::HasSubstr;
using testing::Pointwise;
using testing::ThrowsMessage;

std::vector<std::string> sampleTexts() {
  return {"the film was good", "awful", "", "the plot and the music and this long ending was bad",
          "未知 words <b>&"};
}

std::vector<std::string> modelIds() {
  std::vector<std::string> ids;
  for (const auto& info : modelCatalog()) {
    if (!info.needsEncoder) ids.push_back(info.id);
  }
  return ids;
}

class EveryModel : public TinyRuns, public testing::WithParamInterface<std::string> {};
INSTANTIATE_TEST_SUITE_P(Registry, EveryModel, testing::ValuesIn(modelIds()));

TEST_P(EveryModel, AnswersTheSameAloneInABatchAndAfterLoadingOnAnyDevice) {
  // The keywords share their contexts, so only vectors that labels move can tell them apart.
  const auto result =
      run(request("run", {{"model", GetParam()}, {"epochs", 12}, {"lr.embedding", 0.01}}));
  if (!modelInfo(GetParam()).yieldsEncoder) {
    EXPECT_GE(result.network.value_or(*result.baseline).accuracy, 0.9);
  }
  const auto texts = sampleTexts();
  const auto together = result.model->predict(texts, {.explain = true});
  result.model->save(folder_ / "saved");
  for (const auto& model :
       {result.model, openModel(folder_ / "saved", "cpu"), openModel(folder_ / "run", "auto")}) {
    for (std::size_t i = 0; i < texts.size(); ++i) {
      const auto alone = model->predict({&texts[i], 1}, {.explain = true})[0];
      EXPECT_THAT(alone.probabilities, Pointwise(FloatNear(1e-4), together[i].probabilities));
      ASSERT_EQ(alone.attention.size(), modelInfo(GetParam()).attentionRows.size());
      for (std::size_t row = 0; row < alone.attention.size(); ++row) {
        EXPECT_EQ(alone.attention[row].weights.size(), alone.tokens.size());
        EXPECT_THAT(alone.attention[row].weights,
                    Pointwise(FloatNear(1e-4), together[i].attention[row].weights));
      }
    }
  }
}

TEST(ModelFile, OfVersionOneStillGivesItsAnswers) {
  const auto model = openModel(sourceFile("tests/train/formats/run-v1"));
  const auto answers = model->predict(std::vector<std::string>{"the film was not good", "很好"});
  EXPECT_THAT(model->classes(), testing::ElementsAre("negative", "positive"));
  EXPECT_NEAR(answers[0].probabilities[1], 0.40597, 1e-4);
  EXPECT_NEAR(answers[1].probabilities[1], 0.67786, 1e-4);
}

TEST(ModelFile, OfVersionTwoStillGivesItsAnswers) {
  const auto model = openModel(sourceFile("tests/train/formats/run-v2/model.safetensors"));
  const auto answers = model->predict(std::vector<std::string>{"the film was not good", "很好"});
  EXPECT_EQ(model->settings().text("pooling"), "sqrt");
  EXPECT_NEAR(answers[0].probabilities[1], 0.44712, 1e-4);
  EXPECT_NEAR(answers[1].probabilities[1], 0.60902, 1e-4);
}

using Predicting = TinyRuns;

TEST_F(Predicting, SaysWhichTokensWereUnknownOrCutOff) {
  const auto answer = run(request("run", {{"max_tokens", 3}}))
                          .model->predict(std::vector<std::string>{"the zebra was very good"},
                                          {.explain = true})[0];
  EXPECT_THAT(answer.tokens, testing::ElementsAre("the", "zebra", "good"));
  EXPECT_THAT(answer.unknown, testing::ElementsAre(false, true, false));
  EXPECT_THAT(answer.cutOff, testing::ElementsAre("was", "very"));
  EXPECT_TRUE(answer.wasCut);
}

TEST_F(Predicting, FillerFarLongerThanAnyTrainingTextDoesNotDrownTheVerdict) {
  const auto model = run(request("run", {{"epochs", 4}})).model;
  std::string filler;
  for (int i = 0; i < 100; ++i) filler += "the film and this plot ";
  const auto answers =
      model->predict(std::vector{filler + "was awful bad", filler + "was good great"});
  EXPECT_EQ(answers[0].label, 0);
  EXPECT_EQ(answers[1].label, 1);
}

TEST_F(Predicting, ValidationScoresALongTextAsPredictionDoes) {
  std::string text = "good";
  for (int filler = 0; filler < 40; ++filler) text += " the film";
  auto asked = request("run", {{"epochs", 1}, {"perturbation", "none"}, {"max_tokens", 100}});
  asked.data.valid = folder_.write("valid.tsv", "label\ttext\npositive\t" + text + '\n');
  const auto model = run(asked).model;
  const auto checks = eventsOf<ValidationEvent>("run");
  const auto kept = std::ranges::find(checks.rbegin(), checks.rend(), true, &ValidationEvent::best);
  EXPECT_NEAR(kept->values.at("clean"), -std::log(model->predict({&text, 1})[0].network[1]), 1e-4);
}

TEST_F(Predicting, BothAttributionsFindThePlantedKeyword) {
  const auto model = run(request("run", {{"epochs", 10}})).model;
  const auto answers = model->predict(
      std::vector<std::string>{"the plot was awful today", "this music was great today", ""},
      {.attribute = true});
  for (int text = 0; text < 2; ++text) {
    ASSERT_EQ(answers[text].attribution.size(), 2U);
    for (const auto& [method, weights] : answers[text].attribution) {
      EXPECT_EQ(std::ranges::max_element(weights) - weights.begin(), 3) << method;
      EXPECT_GT(weights[3], 0) << method;
    }
  }
  for (const auto& row : answers[2].attribution) EXPECT_THAT(row.weights, testing::IsEmpty());
}

TEST_F(Predicting, ChineseIsLeftOutByWordsAndByCharactersOnRequest) {
  std::string rows = "label\ttext\n";
  for (int row = 0; row < 120; ++row)
    rows +=
        (row % 2 == 0 ? "good\t味道非常满意 " : "bad\t味道非常失望 ") + std::to_string(row) + '\n';
  folder_.write("reviews.tsv", rows);
  const auto model = run(request("run", {{"tokenizer", "characters"}})).model;
  const std::vector<std::string> texts{"味道很满意", "味道很", "味道很满"};
  const auto answers = model->predict(texts, {.attribute = true, .towards = 1});
  const auto oddsOf = [&](int text) {
    return std::log(answers[text].probabilities[1] / answers[text].probabilities[0]);
  };
  const auto& byWords = answers[0].attribution.at(0).weights;
  ASSERT_EQ(byWords.size(), 5U);
  EXPECT_EQ(byWords[3], byWords[4]);
  EXPECT_NEAR(byWords[4], oddsOf(0) - oddsOf(1), 1e-3);
  const auto singly =
      model->predict(texts, {.attribute = true, .towards = 1, .byCharacters = true});
  EXPECT_NEAR(singly[0].attribution.at(0).weights[4], oddsOf(0) - oddsOf(2), 1e-3);
}

TEST_F(Predicting, ADamagedOrForeignModelFileIsRefusedByName) {
  run(request("run", {{"epochs", 1}}));
  const auto original = modelFileOf(folder_ / "run");
  const auto file = folder_ / "bad.safetensors";
  const auto expectRefusal = [&](const std::string& what) {
    EXPECT_THAT([&] { openModel(file); }, ThrowsMessage<InputError>(HasSubstr(file.string())))
        << what;
  };
  const auto whole = readSafetensors(original);
  for (const auto& [name, array] : whole.arrays) {
    auto without = whole;
    without.arrays.erase(name);
    writeSafetensors(file, without);
    expectRefusal("without " + name);
    if (!name.starts_with("network/")) continue;  // the others are read as plain lists
    without.arrays[name] = array;
    without.arrays[name].shape.push_back(1);
    writeSafetensors(file, without);
    expectRefusal("reshaped " + name);
  }
  for (const auto& [key, value] : whole.metadata) {
    if (key == "checksum") continue;  // the writer makes it anew
    for (const auto& wrong :
         {std::string("99"), value.substr(0, value.size() - 1), std::string(100000, '[')}) {
      auto changed = whole;
      changed.metadata[key] = wrong;
      writeSafetensors(file, changed);
      expectRefusal("changed " + key);
    }
  }
  const auto bytes = contentsOf(original);
  for (const auto size : {std::size_t{0}, std::size_t{20}, bytes.size() - 1}) {
    folder_.write("bad.safetensors", bytes.substr(0, size));
    expectRefusal("cut off");
  }
  EXPECT_THAT([&] { openModel(checkpointFileOf(folder_ / "run")); },
              ThrowsMessage<InputError>(HasSubstr("not an Attune model")));
}

}  // namespace
}  // namespace attune::test
