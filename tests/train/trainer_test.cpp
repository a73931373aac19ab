#include <gmock/gmock.h>
#include <unistd.h>

#include <set>
#include <thread>

#include "core/data/splitting/split.h"
#include "core/io/safetensors.h"
#include "core/store/open_model.h"
#include "core/store/steered.h"
#include "core/train/batch_order.h"
#include "tests/support/tiny_run.h"

namespace attune::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Kind = RunRequest::Kind;

class Training : public TinyRuns {
 protected:
  // The checkpoint's arrays whose names start with the prefix, as bytes.
  std::map<std::string, std::string> arraysOf(const std::string& name,
                                              const std::string& prefix = "state/") const {
    std::map<std::string, std::string> arrays;
    for (const auto& [key, array] : readSafetensors(checkpointFileOf(folder_ / name)).arrays) {
      if (!key.starts_with(prefix) || key.ends_with(".direction")) continue;
      arrays[key].assign(reinterpret_cast<const char*>(array.bytes.data()), array.bytes.size());
    }
    EXPECT_FALSE(arrays.empty()) << prefix;
    return arrays;
  }

  void expectSameRun(const std::string& first, const std::string& second) const {
    EXPECT_TRUE(logOf(first) == logOf(second));
    EXPECT_TRUE(arraysOf(first) == arraysOf(second));
    EXPECT_TRUE(contentsOf(modelFileOf(folder_ / first)) ==
                contentsOf(modelFileOf(folder_ / second)));
  }

  RunRequest derived(Kind kind, const std::string& name, const std::string& source = "") const {
    return {.kind = kind, .folder = folder_ / name, .source = folder_ / source};
  }

  std::vector<std::string> warningsOf(const RunRequest& request) {
    std::vector<std::string> warnings;
    run(request, {},
        {.warning = [&](const Message& message) { warnings.push_back(message.text()); }});
    return warnings;
  }

  static void steerByHand(Controls& controls, std::int64_t step) {
    if (step == 4) controls.change("epsilon", 1.5);
    if (step == 12) controls.change("lambda_on", false);
    if (step == 17) controls.change("lr.critic", 0.0);
  }
};

TEST_F(Training, TheSameSeedRepeatsARunEvenWhileItsSnapshotsClassify) {
  run(request("alone", {{"threads", 2}}));
  std::vector<std::jthread> classifiers;
  run(request("watched", {{"threads", 2}}), {}, {.snapshot = [&](const auto& model) {
        classifiers.emplace_back([model](const std::stop_token& stop) {
          const std::vector<std::string> texts{"a good film"};
          while (!stop.stop_requested()) model->predict(texts, {true, true, true, 1});
        });
      }});
  EXPECT_FALSE(classifiers.empty());
  classifiers.clear();
  expectSameRun("alone", "watched");
  run(request("other", {{"threads", 2}, {"seed", 2}}));
  EXPECT_FALSE(arraysOf("alone") == arraysOf("other"));
}

TEST_F(Training, ARateOfZeroFreezesItsSubModelInMidRun) {
  const std::map<std::string, std::string> prefixes{{"lr.classifier", "lstm"},
                                                    {"lr.embedding", "embedding"},
                                                    {"lr.inference", "inference"},
                                                    {"lr.generator", "generator"},
                                                    {"lr.critic", "critic"}};
  run(request("first epoch", {{"epochs", 1}, {"epsilon_ramp", 0}}));
  for (const auto& [rate, unused] : prefixes) {
    run(request(rate, {{"epochs", 2}, {"epsilon_ramp", 0}}),
        [key = rate](Controls& controls, std::int64_t step) {
          if (step == 10) controls.change(key, 0.0);
        });
    for (const auto& [other, prefix] : prefixes) {
      EXPECT_EQ(arraysOf(rate, "state/weight/" + prefix) ==
                    arraysOf("first epoch", "state/weight/" + prefix),
                other == rate)
          << rate << " is 0; looking at " << prefix;
    }
  }
}

TEST_F(Training, AChangeActsFromTheNextStepAndIsRecorded) {
  run(request("run"), [](Controls& controls, std::int64_t step) {
    if (step == 5) controls.change("epsilon_on", false);
  });
  EXPECT_THAT(eventsOf<ChangeEvent>("run"),
              testing::ElementsAre(ChangeEvent{5, 0.5, "epsilon_on", false}));
  for (const auto& event : eventsOf<StepEvent>("run")) {
    EXPECT_EQ(event.values.contains("adversarial"), event.step <= 5);
  }
  EXPECT_THROW(Controls().change("hidden_dim", 3), InputError);
}

TEST_F(Training, KeepsTheBestModelAndStopsWhenPatienceRunsOut) {
  const auto result =
      run(request("run", {{"epochs", 50}, {"patience", 2}, {"blend", false}, {"epsilon_ramp", 0}}),
          [](Controls& controls, std::int64_t step) {
            if (step == 30) controls.change("lr.classifier", 5.0);
          });
  ValidationEvent best;
  for (const auto& event : eventsOf<ValidationEvent>("run")) {
    if (event.best) best = event;
    EXPECT_LE(event.values.at("accuracy"), best.values.at("accuracy"));
  }
  EXPECT_EQ(result.summary.steps, std::max<std::int64_t>(best.step, 30) + 20);
  EXPECT_EQ(result.summary.bestEpoch * 10, best.step);
  // The saved model has a temperature, which the validation's loss lacks.
  const auto valid = loadSplit(request("run").data, result.model->settings()).valid;
  double loss = 0;
  for (std::size_t row = 0; const auto& answer : result.model->predict(valid.texts)) {
    loss -= std::log(answer.network[valid.labels[row++]]);
  }
  EXPECT_NEAR(loss / static_cast<double>(valid.size()), best.values.at("clean"), 1e-5);
}

TEST_F(Training, AnInterruptedOrStoppedRunResumesExactly) {
  run(request("whole"), steerByHand);
  for (const std::int64_t at : {3, 10, 14, 20}) {
    for (const bool stops : {false, true}) {
      const auto name = std::to_string(at) + (stops ? " stopped" : " interrupted");
      const auto first = run(request(name), [&](Controls& controls, std::int64_t step) {
        steerByHand(controls, step);
        if (step == at) stops ? controls.stop() : controls.interrupt();
      });
      EXPECT_EQ(first.summary.state, stops ? RunState::Stopped : RunState::Interrupted);
      EXPECT_EQ(first.test.has_value(), stops);
      run(derived(Kind::Resume, name), steerByHand);
      expectSameRun("whole", name);
    }
  }
}

TEST_F(Training, ChangesLoggedAfterTheCheckpointAreAppliedAgainAfterACrash) {
  run(request("whole"), steerByHand);
  const auto crashing = [](Controls& controls, std::int64_t step) {
    steerByHand(controls, step);
    if (step == 19) throw std::logic_error("crash");
  };
  EXPECT_THROW(run(request("crashed"), crashing), std::logic_error);
  run(derived(Kind::Resume, "crashed"));
  expectSameRun("whole", "crashed");
}

TEST_F(Training, ACheckpointOfVersionOneStillTrainsOn) {
  const auto stored = sourceFile("tests/train/formats");
  std::filesystem::copy(stored / "run-v1", folder_ / "old");
  auto fork = derived(Kind::Fork, "fork", "old");
  fork.dataFolder = stored;
  fork.settings = {{"epochs", 5}, {"lr.classifier", 0}};
  EXPECT_EQ(run(fork).summary.steps, 5 * readRunSummary(folder_ / "old").steps / 4);
  EXPECT_TRUE(arraysOf("fork", "state/weight/lstm") == arraysOf("old", "state/weight/lstm"));
  EXPECT_EQ(openModel(folder_ / "fork")->settings().text("pooling"), "sum");
}

TEST_F(Training, AReplayRepeatsASteeredAndStoppedRun) {
  run(request("steered", {{"until_stopped", true}}), [](Controls& controls, std::int64_t step) {
    steerByHand(controls, step);
    if (step == 43) controls.stop();
  });
  EXPECT_EQ(run(derived(Kind::Replay, "replay", "steered")).summary.steps, 43);
  expectSameRun("steered", "replay");
}

TEST_F(Training, AForkEqualsTheSameChangeMadeLiveAndCanBeReplayed) {
  run(request("source", {{"epochs", 2}, {"epsilon_ramp", 1}}));
  auto fork = derived(Kind::Fork, "fork", "source");
  fork.settings = {{"epsilon", 2.0}};
  EXPECT_THAT([&] { run(fork); }, ThrowsMessage<InputError>(HasSubstr("more epochs")));
  fork.settings.set("epochs", 4);
  run(fork);
  run(request("live", {{"epochs", 4}, {"epsilon_ramp", 1}}),
      [](Controls& controls, std::int64_t step) {
        if (step == 20) controls.change("epsilon", 2.0);
      });
  EXPECT_TRUE(arraysOf("fork") == arraysOf("live"));
  run(derived(Kind::Replay, "replay", "fork"));
  expectSameRun("fork", "replay");
}

TEST_F(Training, AForkThatNeverBeatsItsSourceSaysSo) {
  run(request("source", {{"average", 0}}));
  auto fork = derived(Kind::Fork, "fork", "source");
  fork.settings = {{"epochs", 4}, {"lr.classifier", 0}, {"lr.embedding", 0}, {"lr.inference", 0}};
  EXPECT_THAT(describeKeptEpoch(run(fork).summary).back().text(), HasSubstr("That is before"));
}

TEST_F(Training, ALossThatIsNotFiniteEndsTheRunAndNamesTheRate) {
  for (const std::string rate : {"lr.classifier", "lr.inference", "lr.generator"}) {
    const auto ruin = [&](Controls& controls, std::int64_t step) {
      if (step == 21) controls.change(rate, 1e30);
    };
    EXPECT_THAT([&] { run(request(rate), ruin); },
                ThrowsMessage<Error>(HasSubstr("Lower " + rate)));
    EXPECT_EQ(readRunSummary(folder_ / rate).state, RunState::Diverged);
    EXPECT_TRUE(arraysOf(rate, "state/weight/lstm.input").begin()->second ==
                arraysOf(rate, "best/lstm.input").begin()->second);
    EXPECT_THROW(run(derived(Kind::Replay, rate + " again", rate)), Error);
    EXPECT_EQ(openModel(folder_ / rate)->classes().size(), 2U);
  }
}

TEST_F(Training, ADivergedRunCanPauseAndGoOnWithALowerRate) {
  auto ruined = request("run", {{"lr.classifier", 1e30}, {"epochs", 8}});
  ruined.pauseOnDivergence = true;
  Controls controls;
  int pauses = 0;
  const auto result = executeRun(ruined, controls, {.status = [&](const RunStatus& status) {
                                   if (status.phase != Phase::Paused) return;
                                   ++pauses;
                                   controls.change("lr.classifier", 0.02);
                                   controls.resume();
                                 }});
  EXPECT_EQ(pauses, 1);
  EXPECT_GE(result.network->accuracy, 0.9);
  run(derived(Kind::Replay, "replay", "run"));
  expectSameRun("run", "replay");
}

TEST_F(Training, StepTakesOneStepAndPausesAgain) {
  Controls controls;
  controls.pause();
  std::vector<std::int64_t> pausedAt;
  executeRun(request("run"), controls, {.status = [&](const RunStatus& status) {
               if (status.phase != Phase::Paused) return;
               pausedAt.push_back(status.step);
               pausedAt.size() < 3 ? controls.step() : controls.stop();
             }});
  EXPECT_THAT(pausedAt, testing::ElementsAre(0, 1, 2));
}

TEST_F(Training, EveryPerturbationLearnsAndVirtualUsesUnlabelledText) {
  for (const char* kind : {"none", "random", "virtual"}) {
    EXPECT_GE(run(request(kind, {{"perturbation", kind}, {"epochs", 8}})).network->accuracy, 0.9)
        << kind;
  }
  auto more = request("more", {{"perturbation", "virtual"}, {"epochs", 8}});
  more.data.unlabelled = folder_.write("more.txt", "a good plot today\nthe music was bad\n");
  run(more);
  EXPECT_FALSE(arraysOf("more") == arraysOf("virtual"));
}

TEST_F(Training, TestRowsShapeNothing) {
  for (const std::string word : {"zebra", "yak"}) {
    auto withTest = request(word);
    withTest.data.test =
        folder_.write(word + ".tsv", "label\ttext\npositive\tgood " + word + "\nneutral\tfine " +
                                         word + "\nnegative\tbad " + word + "\n");
    const auto result = run(withTest);
    EXPECT_EQ(result.test->rows, 3);
    EXPECT_LE(result.test->accuracy, 2.0 / 3);  // no model can know the second class
  }
  expectSameRun("zebra", "yak");
}

TEST_F(Training, WordVectorsSetTheWidthAndReachWordsThatTrainingNeverSaw) {
  auto withVectors = request("run", {{"lr.embedding", 0}, {"epochs", 10}, {"blend", false}});
  std::string vectors =
      "good 3 0 1\ngreat 3 1 0\nsuperb 3 0.5 0.5\nbad -3 0 1\nawful -3 1 0\ndire -3 0.5 0.5\n";
  for (const std::string filler : {"the", "film", "plot", "was", "actor", "scene", "music", "very",
                                   "quite", "story", "today", "this", "and", "long", "ending"}) {
    vectors += filler + " 0 " + std::to_string(filler.size()) + " 1\n";
  }
  withVectors.data.vectors = folder_.write("words.vec", vectors);
  EXPECT_THAT(warningsOf(withVectors), Contains(HasSubstr("width 3")));
  const auto answers =
      openModel(withVectors.folder)
          ->predict(std::vector<std::string>{"the film was superb", "the film was dire"},
                    {.explain = true});
  EXPECT_EQ(answers[0].label, 1);
  EXPECT_EQ(answers[1].label, 0);
  EXPECT_THAT(answers[0].unknown, testing::Each(false));
}

TEST_F(Training, WarnsOfABatchLargerThanTheDataAndRefusesOneLargerThanMemory) {
  EXPECT_THAT(warningsOf(request("run", {{"batch_size", 5000}})),
              Contains(HasSubstr("takes them all")));
  std::string rows = "label\ttext\n";
  for (int row = 0; row < 40; ++row) {
    rows += row % 2 == 0 ? "a\t" : "b\t";
    for (int word = 0; word < 5000; ++word) rows += 'w' + std::to_string(row * 5000 + word) + ' ';
    rows += '\n';
  }
  auto huge = request("huge", {{"topic_words", 1000000},
                               {"max_vocabulary", 1000000},
                               {"max_tokens", 5000},
                               {"batch_size", 64},
                               {"topic_hidden_dim", 8192},
                               {"hidden_dim", 4096},
                               {"embedding_dim", 4096}});
  huge.data.train = {folder_.write("long.tsv", rows)};
  if (sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGE_SIZE) > 150e9)
    GTEST_SKIP() << "this would fit here";
  EXPECT_THAT([&] { run(huge); }, ThrowsMessage<InputError>(HasSubstr("MB of memory")));
  EXPECT_FALSE(std::filesystem::exists(huge.folder));
}

TEST(BatchOrder, DealsEveryTextOnceAnEpochInANewOrder) {
  std::vector<EncodedText> texts(103);
  for (std::size_t i = 0; i < texts.size(); ++i) texts[i].resize(1 + i % 13);
  BatchOrder order(texts, 4, Random(1));
  std::array<std::vector<std::size_t>, 2> epochs;
  for (std::int64_t step = 0; step < 2 * order.stepsPerEpoch(); ++step) {
    std::ranges::copy(order.at(step), std::back_inserter(epochs[step / order.stepsPerEpoch()]));
  }
  EXPECT_NE(epochs[0], epochs[1]);
  EXPECT_EQ(epochs[0].size(), texts.size());
  EXPECT_EQ(std::set(epochs[1].begin(), epochs[1].end()).size(), texts.size());
}

}  // namespace
}  // namespace attune::test
