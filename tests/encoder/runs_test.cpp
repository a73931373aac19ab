#include <regex>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include "core/data/interpretation/dataset.h"
#include "core/encoder/state_cache.h"
#include "core/predict/attack.h"
#include "core/predict/scoring.h"
#include "core/store/open_model.h"
#include "core/train/duration.h"
#include "tests/cli/program.h"
#include "tests/encoder/fixture.h"
#include "tests/support/tiny_run.h"

namespace attune::test {
namespace {

using testing::HasSubstr;

class EncoderRuns : public TinyRuns {
 protected:
  RunRequest onEncoder(const std::string& name, Settings given = {}) const {
    given.overlay({{"encoder", tiny.string()}, {"blend", false}});
    return request(name, given);
  }

  auto weightsOf(const std::string& name) const { return arraysIn(modelFileOf(folder_ / name)); }

  static void interruptAt15(Controls& controls, std::int64_t step) {
    if (step == 15) controls.interrupt();
  }

  Environment caches = ownCaches(folder_);
  std::filesystem::path tiny = writeTinyEncoder(folder_ / "Tiny");
};

TEST_F(EncoderRuns, EveryHeadLearnsAndItsFileAloneGivesTheSameAnswers) {
  const std::vector<std::string> texts{"the food was good", "awful, I say", ""};
  for (const std::string model : {"avbc", "adv-attention-bilstm", "attention-bilstm", "pooled"}) {
    for (const Settings& form :
         {Settings{{"tuned_layers", 0}}, {{"tuned_layers", 2}, {"precision", "fp32"}}}) {
      auto given = form;
      given.overlay({{"model", model}, {"epochs", 10}});
      writeTinyEncoder(tiny);
      const auto name = model + formatSetting(form.value("tuned_layers"));
      const auto result = run(onEncoder(name, given));
      EXPECT_GE(result.test->accuracy, 0.85) << name;

      std::filesystem::remove_all(tiny);
      std::filesystem::remove_all(folder_ / "cache");
      const auto file = folder_.write("alone.safetensors", contentsOf(modelFileOf(folder_ / name)));
      EXPECT_THAT(contentsOf(file), testing::Not(HasSubstr(folder_.path().string())));
      const auto loaded = openModel(file)->predict(texts);
      const auto trained = result.model->predict(texts);
      for (std::size_t i = 0; i < texts.size(); ++i)
        EXPECT_EQ(loaded[i].probabilities, trained[i].probabilities) << name;
      EXPECT_EQ(cachedStateBytes(), 0);  // classified texts leave no trace
    }
  }
}

TEST_F(EncoderRuns, EveryRivalLearnsWithAnLstmBetweenAndWhenAllIsTuned) {
  const std::vector<std::string> texts{"the food was good", "awful, I say"};
  for (int number = 0; auto given : std::vector<Settings>{
                           {{"model", "avbc"}, {"keep_lstm", true}},
                           {{"model", "bilstm"}},
                           {{"model", "bilstm-mp"}, {"keep_lstm", false}},
                           {{"model", "bilstm-sa"}},
                           {{"model", "attention-lstm"}},
                           {{"model", "adv-stacked-bilstm"}},
                           {{"model", "textcnn"}},
                           {{"model", "textcnn"}, {"keep_lstm", true}},
                           {{"model", "cnn-lstm"}},
                           {{"model", "avbc"}, {"fine_tune", true}, {"lr.encoder", 0.003}},
                           {{"model", "first-piece"},
                            {"fine_tune", true},
                            {"lr.encoder", 0.003},
                            {"epsilon", 0.1},
                            {"perturbation_steps", 3}}}) {
    SCOPED_TRACE(given.text("model") + std::to_string(++number));
    given.set("epochs", 10);
    const auto result = run(onEncoder(std::to_string(number), given));
    EXPECT_GE(result.test->accuracy, 0.8);
    const auto& settings = result.model->settings();
    EXPECT_EQ(weightsOf(std::to_string(number)).contains("network/lstm.input"),
              settings.flag("keep_lstm") || given.text("model") == "bilstm");
    const auto said = openModel(folder_ / std::to_string(number))
                          ->predict(texts, {.explain = true, .attribute = true});
    EXPECT_EQ(said[1].probabilities, result.model->predict(texts)[1].probabilities);
    EXPECT_EQ(said[1].attribution.at(1).weights.size(), said[1].tokens.size());
  }
}

TEST_F(EncoderRuns, AlphaAndBetaGiveNoWeightToWhatEndsAClause) {
  const auto model = run(onEncoder("run", {{"model", "avbc"}, {"epochs", 1}})).model;
  const std::vector<std::string> texts{"good, I say (so)。", "?!", ""};
  const auto said = model->predict(texts, {.explain = true});
  for (const auto& row : said[0].attention) {
    for (std::size_t i = 0; const auto& token : said[0].tokens)
      EXPECT_EQ(row.weights[i++] == 0, row.name != "γ" && (token == "," || token == "。")) << token;
  }
  for (const auto& one : said) EXPECT_NEAR(one.probabilities[0] + one.probabilities[1], 1, 1e-5);
}

TEST_F(EncoderRuns, TunedLayersSitOutSomeStepsAndTheRunStillResumesExactly) {
  const auto with = [&](const std::string& name, double share) {
    return onEncoder(name, {{"tuned_layers", 1}, {"tuned_share", share}, {"epochs", 10}});
  };
  EXPECT_GE(run(with("some", 0.4)).test->accuracy, 0.85);
  run(with("cut", 0.4), interruptAt15);
  run({.kind = RunRequest::Kind::Resume, .folder = folder_ / "cut"});
  EXPECT_EQ(weightsOf("cut"), weightsOf("some"));
  run(with("all", 1));
  EXPECT_NE(weightsOf("all"), weightsOf("some"));
  EXPECT_THROW(run(onEncoder("none", {{"tuned_layers", 2}, {"tuned_share", 0.5}})), InputError);
}

TEST_F(EncoderRuns, FineTuningResumesExactlyAndChangesNoRarePiece) {
  const Settings given{{"model", "first-piece"}, {"fine_tune", true}, {"lr.encoder", 0.003}};
  folder_.write("reviews.tsv", keywordReviews(200) + "positive\tgood cafe\n");
  run(onEncoder("whole", given));
  run(onEncoder("cut", given), interruptAt15);
  run({.kind = RunRequest::Kind::Resume, .folder = folder_ / "cut"});
  EXPECT_EQ(weightsOf("cut"), weightsOf("whole"));
  const auto tuned = valuesOfArray<float>(readSafetensors(modelFileOf(folder_ / "whole")),
                                          "network/encoder.words.ids");
  EXPECT_THAT(tuned, testing::AllOf(testing::Contains(5),
                                    testing::Not(testing::Contains(10))));  // good, and cafe
  for (const auto& [name, array] : arraysIn(checkpointFileOf(folder_ / "whole")))
    EXPECT_FALSE(name.starts_with("state/average/")) << name;
}

TEST_F(EncoderRuns, TheProbeIsAModelAndAPartOfTheBlend) {
  const std::vector<std::string> texts{"the food was good"};
  const auto alone = run(request("probe", {{"model", "probe"}, {"encoder", tiny.string()}}));
  EXPECT_GE(alone.test->accuracy, 0.7);
  const auto said =
      openModel(folder_ / "probe")->predict(texts, {.explain = true, .attribute = true})[0];
  EXPECT_EQ(said.probabilities, alone.model->predict(texts)[0].probabilities);
  EXPECT_EQ(said.attribution.at(0).weights.size(), 4);

  run(request("whole", {{"encoder", tiny.string()}}));
  run(request("cut", {{"encoder", tiny.string()}}), interruptAt15);
  run({.kind = RunRequest::Kind::Resume, .folder = folder_ / "cut"});
  const auto blended = openModel(folder_ / "cut")->predict(texts)[0];
  EXPECT_EQ(blended.probabilities, openModel(folder_ / "whole")->predict(texts)[0].probabilities);
  EXPECT_NEAR(blended.probe.at(0), said.probabilities[0], 1e-5);
  EXPECT_THAT(refusalOf([&] { run(request("none", {{"model", "probe"}})); }),
              HasSubstr("reads a pretrained encoder"));
}

TEST_F(EncoderRuns, NoProbeHoldsTheVectorOfAClassOfOneText) {
  const auto probeWith = [&](const std::string& name, const std::string& rows) {
    auto asked = request(name, {{"encoder", tiny.string()}, {"test_share", 0}, {"epochs", 1}});
    asked.data = {
        .train = {folder_.write(name + ".tsv", keywordReviews(100) + rows)},
        .valid = folder_.write("valid.tsv", "label\ttext\npositive\tgood\nnegative\tbad\n")};
    run(asked);
    const auto file = readSafetensors(modelFileOf(folder_ / name));
    return file.arrays.contains("probe/weights") ? valuesOfArray<float>(file, "probe/weights")
                                                 : std::vector<float>();
  };
  const auto weights = probeWith("one", "secret\tquorvelin is ill\n");
  EXPECT_FALSE(weights.empty());
  EXPECT_EQ(weights, probeWith("other", "secret\tzarbek owes money\n"));
  EXPECT_THAT(probeWith("many", "a\tfirst text\nb\tanother one\nc\tthe third\n"),
              testing::IsEmpty());
}

TEST_F(EncoderRuns, AStepTellsItsScheduledRatesAndAChangedRateStays) {
  run(onEncoder("scheduled", {{"epochs", 4}}), [](Controls& controls, std::int64_t step) {
    if (step == 20) controls.change("lr.critic", 0.5);
  });
  const auto steps = eventsOf<StepEvent>("scheduled");
  EXPECT_EQ(steps[0].values.at("lr.classifier"), 0.005);
  EXPECT_EQ(steps[3].values.at("lr.classifier"), 0.02);
  EXPECT_NEAR(steps[39].values.at("lr.classifier"), 0.02 / 37, 1e-6);
  EXPECT_TRUE(steps[19].values.contains("lr.critic"));
  EXPECT_FALSE(steps[20].values.contains("lr.critic"));
}

TEST(EncoderDefaults, LearnFromUnlabelledRowsWhereLabelsAreFew) {
  const auto perturbationWith = [](std::size_t rows, std::size_t unlabelled, Settings given = {}) {
    given.set("encoder", "auto");
    return withDefaults(given, {.rows = rows, .classes = 2, .unlabelledRows = unlabelled})
        .text("perturbation");
  };
  EXPECT_EQ(perturbationWith(200, 5000), "virtual");
  EXPECT_EQ(perturbationWith(200, 20), "adversarial");
  EXPECT_EQ(perturbationWith(2000, 5000), "adversarial");
  EXPECT_EQ(perturbationWith(200, 5000, {{"model", "attention-bilstm"}}), "none");
}

TEST_F(EncoderRuns, TurnAwayFewOfTheirOwnTextsAndMoreOfOthers) {
  run(onEncoder("run", {{"epochs", 10}, {"valid_share", 0.3}, {"test_share", 0}}));
  EXPECT_TRUE(weightsOf("run").contains("network/prototypes.directions"));
  const auto saved = openModel(folder_ / "run");
  const auto refused = [model = saved->deciding(saved->thresholds(), true)](const auto& texts) {
    return std::ranges::count_if(model->predict(texts),
                                 [](auto& one) { return one.labels.empty(); });
  };
  auto texts = readDataset(std::vector{folder_.write("new.tsv", test::keywordReviews(400, 7))}, {})
                   .rows.texts;
  const auto ofOwn = refused(texts);
  EXPECT_LT(ofOwn, 60);
  for (auto& text : texts)
    text = std::regex_replace(text, std::regex("bad|good|awful|great"), "the");
  EXPECT_GT(refused(texts), 2 * ofOwn + 10);
}

TEST(Prototypes, OfTunedLayersTakeAllOfARareClassAndAnEvenPartOfALargeOne) {
  std::vector<int> labels(1000, 0);
  labels[1] = labels[500] = labels[999] = 1;
  const auto rows = rowsForPrototypes(labels, true);
  EXPECT_THAT(rows, testing::SizeIs(153));
  EXPECT_THAT(rows, testing::IsSupersetOf({1, 500, 999}));
  EXPECT_NEAR(std::ranges::count_if(rows, [](auto row) { return row < 500; }), 76, 1);
  EXPECT_THAT(rowsForPrototypes(labels, false), testing::SizeIs(1000));
}

TEST_F(EncoderRuns, APauseSavesTheEpochsThatTunedLayersLeftUnsaved) {
  Controls* steered = nullptr;
  bool saved = false;
  run(onEncoder("run", {{"tuned_layers", 1}}),
      [&](Controls& controls, std::int64_t step) {
        steered = &controls;
        if (step == 15) controls.pause();
      },
      {.status = [&](const RunStatus& status) {
        if (status.phase != Phase::Paused) return;
        saved = std::filesystem::exists(checkpointFileOf(folder_ / "run")) &&
                std::filesystem::exists(modelFileOf(folder_ / "run"));
        steered->resume();
      }});
  EXPECT_TRUE(saved);
}

TEST_F(EncoderRuns, ExplanationsAreOfTheUsersOwnWordsInTheirContext) {
  const auto model = run(onEncoder("run", {{"epochs", 10}})).model;
  const std::vector<std::string> texts{"the goodness 龘 awful", "the goodness 龘 great"};
  const auto both = model->predict(texts, {.explain = true, .attribute = true});
  const auto& first = both[0];
  EXPECT_THAT(first.tokens, testing::ElementsAre("the", "goodness", "龘", "awful"));
  EXPECT_THAT(first.unknown, testing::ElementsAre(false, false, true, false));
  ASSERT_EQ(first.attention.size(), 4);
  for (const auto& row : first.attention) EXPECT_EQ(row.weights.size(), 4) << row.name;
  for (const auto& row : first.attribution) EXPECT_EQ(argmax(row.weights), 3) << row.name;
  EXPECT_NE(first.attention[1].weights[0], both[1].attention[1].weights[0]);
  EXPECT_THAT(model->predict({&texts[1], 1})[0].probabilities,
              testing::Pointwise(testing::FloatNear(1e-5F), both[1].probabilities));

  const std::string longWords = std::string(30, 'a') + ' ' + std::string(30, 'b') + " good";
  EXPECT_TRUE(model->predict({&longWords, 1})[0].wasCut);
  const AttackedBatch attacked(*model, {&first.text, 1}, {&first.labels, 1}, true, Random(1), 1);
  EXPECT_LT(attacked.answer(0.5).network.probabilities[first.label],
            attacked.answer(0).network.probabilities[first.label]);
}

TEST_F(EncoderRuns, LeavingOutATokenOfALongTextIsReadingTheShorterText) {
  auto blended = onEncoder("run", {{"max_tokens", 4}, {"epochs", 1}});
  blended.settings.set("blend", true);
  const auto model = run(blended).model;
  const auto textOf = [](const std::vector<std::string>& tokens) {
    return std::vector{fmt::format("{}", fmt::join(tokens, " "))};
  };
  const auto oddsOf = [&](const std::vector<std::string>& tokens, int label) {
    const auto answer = model->predict(textOf(tokens))[0].probabilities;
    return std::log(answer[label] / answer[1 - label]);
  };
  for (std::vector<std::string> tokens{"a", "good", "the", "bad"}; tokens.size() < 9;
       tokens.emplace_back(tokens.size() % 2 == 0 ? "great" : "awful")) {
    const auto whole = model->predict(textOf(tokens), {.explain = true, .attribute = true})[0];
    for (std::size_t i = 0; i < 4; ++i) {
      auto shorter = tokens;
      shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(whole.positionOf(i)));
      EXPECT_NEAR(whole.attribution[0].weights[i],
                  oddsOf(tokens, whole.label) - oddsOf(shorter, whole.label), 1e-3);
    }
  }
}

TEST_F(EncoderRuns, EveryLiveControlActs) {
  const Settings tuned{{"tuned_layers", 1}};
  run(onEncoder("plain", tuned));
  const Settings changes{{"epsilon", 2},       {"lambda", 500},   {"lr.encoder", 0},
                         {"lr.classifier", 0}, {"balance", true}, {"perturbation", "virtual"}};
  for (const auto& change : changes.given()) {
    run(onEncoder(change.first, tuned), [&](Controls& controls, std::int64_t step) {
      if (step == 2) controls.change(change.first, change.second);
    });
    EXPECT_NE(weightsOf(change.first), weightsOf("plain")) << change.first;
  }
}

TEST_F(EncoderRuns, OnlyTunedLayersLearnAndOnlyTheyAreInACheckpoint) {
  run(onEncoder("still", {{"tuned_layers", 1}, {"lr.encoder", 0}}));
  run(onEncoder("tuned", {{"tuned_layers", 1}}));
  const auto still = weightsOf("still");
  const auto tuned = weightsOf("tuned");
  EXPECT_EQ(still.at("encoder/layer3.qkv.weight"), tuned.at("encoder/layer3.qkv.weight"));
  EXPECT_NE(still.at("network/encoder.layer4.qkv.weight"),
            tuned.at("network/encoder.layer4.qkv.weight"));
  const auto checkpoint = contentsOf(checkpointFileOf(folder_ / "tuned"));
  EXPECT_THAT(checkpoint, HasSubstr("layer4.qkv"));
  EXPECT_THAT(checkpoint, testing::Not(HasSubstr("layer3.qkv")));
}

TEST_F(EncoderRuns, AResumeAndAReplayAreExactWithOrWithoutTheCache) {
  for (const int layers : {0, 4}) {
    const auto name = "run" + std::to_string(layers);
    run(onEncoder(name, {{"tuned_layers", layers}}));
    run(onEncoder(name + "cut", {{"tuned_layers", layers}}), interruptAt15);
    clearCachedStates();
    run({.kind = RunRequest::Kind::Resume, .folder = folder_ / (name + "cut")});
    run({RunRequest::Kind::Replay, folder_ / (name + "again"), folder_ / name});
    EXPECT_EQ(weightsOf(name + "cut"), weightsOf(name));
    EXPECT_EQ(weightsOf(name + "again"), weightsOf(name));
  }
}

TEST_F(EncoderRuns, ARunNeverGoesOnWithAnotherEncoder) {
  run(onEncoder("whole"));
  run(onEncoder("frozen"), interruptAt15);
  run(onEncoder("tuned", {{"tuned_layers", 1}}), interruptAt15);
  auto weights = readSafetensors(tiny / "model.safetensors");
  weights.arrays["encoder.layer.3.output.dense.bias"] = weights.arrays["embeddings.LayerNorm.bias"];
  writeSafetensors(tiny / "model.safetensors", weights);
  run({.kind = RunRequest::Kind::Resume, .folder = folder_ / "frozen"});  // from its own model
  EXPECT_EQ(weightsOf("frozen"), weightsOf("whole"));
  EXPECT_THAT(refusalOf([&] { run({RunRequest::Kind::Resume, folder_ / "tuned"}); }),
              HasSubstr("is not the one that this run was trained on"));
}

TEST_F(EncoderRuns, WhatCannotUseAnEncoderSaysSo) {
  EXPECT_THAT(refusalOf([&] { run(onEncoder("lm", {{"model", kLanguageModel}})); }),
              HasSubstr("cannot start from a pretrained encoder"));
  auto withVectors = onEncoder("vectors");
  withVectors.data.vectors = folder_.write("words.vec", "good 1 2\n");
  EXPECT_THAT(refusalOf([&] { run(withVectors); }), HasSubstr("Leave one out"));
  EXPECT_EQ(run(onEncoder("linear", {{"model", "linear"}})).model->settings().text("encoder"), "");
}

TEST(EncoderRunsDuration, GrowsWithTheWork) {
  DataProfile data{.rows = 3000, .classes = 2};
  profileTexts(std::vector<std::string>{"送餐很快", "太难吃了啊啊"}, data);
  EXPECT_EQ(data.tokensPerText, 5);
  EXPECT_EQ(data.recommendedEncoder, "google-bert/bert-base-chinese");
  const auto durationWith = [&](Settings given) {
    given.set("device", "cpu");
    return estimateDuration(withDefaults(given, data), data).value();
  };
  const auto frozen = durationWith({{"encoder", "auto"}, {"tuned_layers", 0}});
  EXPECT_EQ(durationWith({}).encoding, 0);
  EXPECT_DOUBLE_EQ(durationWith({{"encoder", "e5-small-v2"}}).encoding, frozen.encoding / 4);
  EXPECT_GT(durationWith({{"encoder", "auto"}}).training, frozen.training);
}

TEST(EncoderDefaults, TuneOnlyWhereThatPaysAndIsQuickEnough) {
  const auto tuned = [](const char* encoder, std::size_t rows) {
    return withDefaults({{"encoder", encoder}}, {rows, 2}).integer("tuned_layers");
  };
  EXPECT_EQ(tuned("bert-base-chinese", 2700), 2);
  EXPECT_EQ(tuned("bert-base-chinese", 200), 0);
  EXPECT_EQ(tuned("bert-base-chinese", 100'000), 0);
  EXPECT_EQ(tuned("e5-small-v2", 2700), 0);
  EXPECT_EQ(
      withDefaults({{"encoder", "e5-small-v2"}, {"tuned_layers", 4}}, {2700, 2}).integer("epochs"),
      3);
}

TEST(StoredEncoderModel, AnswersAsItDid) {
  const auto model = openModel(sourceFile("tests/encoder/formats/model-3.safetensors"));
  const std::vector<std::string> texts{"the food was good", "the food was awful"};
  const auto answers = model->predict(texts);
  EXPECT_NEAR(answers[0].probabilities[1], 0.99955, 1e-4);
  EXPECT_NEAR(answers[1].probabilities[1], 0.00214, 1e-4);
}

}  // namespace
}  // namespace attune::test
