#include "core/run/timeline.h"

#include <fstream>
#include <set>

#include "tests/explain/planted.h"

namespace attune::test {
namespace {

using testing::ElementsAre;
using testing::FloatNear;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pointwise;
using Kind = RunRequest::Kind;

std::vector<std::int64_t> stepsOf(const TimelineSentence& sentence) {
  std::vector<std::int64_t> steps(sentence.frames.size());
  std::ranges::transform(sentence.frames, steps.begin(), &TimelineFrame::step);
  return steps;
}

class Timelines : public TinyRuns {
 protected:
  RunRequest pinned(const std::string& name, const Settings& given = {}) const {
    auto result = request(name, given);
    result.pins = {"the <b>film</b> was good"};
    return result;
  }
  Timeline timelineOf(const std::string& name) const { return readTimeline(folder_ / name); }

  // The file's lines in any order: a resume groups them by sentence.
  std::multiset<std::string> linesOf(const std::string& name) const {
    std::ifstream file(folder_ / name / "timeline.jsonl");
    std::multiset<std::string> lines;
    for (std::string line; std::getline(file, line);) lines.insert(line);
    return lines;
  }
};

TEST_F(Timelines, HoldEachEpochsHeatmapsOfTheSamplesAndThePins) {
  Examples samples;
  const auto result =
      run(pinned("run"), {}, {.started = [&](const RunStart& start) { samples = start.samples; }});
  const auto timeline = timelineOf("run");
  ASSERT_EQ(timeline.sentences.size(), samples.size() + 1);
  EXPECT_EQ(timeline.sentences[0].text, samples.texts[0]);
  EXPECT_EQ(timeline.sentences[0].label, timeline.classes[samples.labels[0]]);
  for (const auto& sentence : timeline.sentences) {
    EXPECT_THAT(stepsOf(sentence), ElementsAre(10, 20, 30));
  }

  const auto& pin = timeline.sentences.back();
  EXPECT_TRUE(pin.pinned);
  const auto saved = result.model->predict({&pin.text, 1}, {.explain = true}).front();
  const auto& best = pin.frames[result.summary.bestEpoch - 1];
  EXPECT_EQ(pin.tokens, saved.tokens);
  EXPECT_NEAR(best.confidence, saved.network[best.predicted], 1e-3);
  ASSERT_EQ(best.attention.size(), saved.attention.size());
  EXPECT_THAT(best.attention[0].weights, Pointwise(FloatNear(1e-3), saved.attention[0].weights));
  EXPECT_NE(pin.frames[0].attention[0].weights, pin.frames[2].attention[0].weights);
}

TEST_F(Timelines, APinInMidRunShowsAtOnceAndLeavesTheTrainingAlone) {
  run(request("plain", {{"model", "bilstm"}}));
  run(request("run", {{"model", "bilstm"}}), [](Controls& controls, std::int64_t step) {
    if (step == 14 || step == 17) controls.pin("awful music");
  });
  const auto pin = timelineOf("run").sentences.back();
  EXPECT_THAT(stepsOf(pin), ElementsAre(14, 20, 30));
  EXPECT_EQ(named(pin.frames[0].attribution, "integrated_gradients").weights.size(), 2);
  EXPECT_EQ(logOf("run"), logOf("plain"));
  EXPECT_EQ(contentsOf(modelFileOf(folder_ / "run")), contentsOf(modelFileOf(folder_ / "plain")));
}

TEST_F(Timelines, AResumeCutsBackToItsCheckpointAndEndsAsAnUnbrokenRun) {
  run(pinned("whole"));
  run(pinned("run"), [](Controls& controls, std::int64_t step) {
    if (step == 15) controls.interrupt();
  });
  // As after a crash: frames from past the checkpoint, and half a line.
  folder_.write("run/timeline.jsonl", contentsOf(folder_ / "whole/timeline.jsonl") + "{\"type\":");
  std::vector<std::int64_t> atResume;
  run({.kind = Kind::Resume, .folder = folder_ / "run"}, [&](Controls&, std::int64_t step) {
    if (step == 16) atResume = stepsOf(timelineOf("run").sentences.back());
  });
  EXPECT_THAT(atResume, ElementsAre(10));
  EXPECT_EQ(linesOf("run"), linesOf("whole"));
}

TEST_F(Timelines, AForkInheritsItsPastAndAReplayItsPins) {
  run(pinned("run"));
  run({.kind = Kind::Fork,
       .folder = folder_ / "fork",
       .source = folder_ / "run",
       .settings = {{"epochs", 4}}});
  const auto pin = timelineOf("fork").sentences.back();
  EXPECT_THAT(stepsOf(pin), ElementsAre(10, 20, 30, 40));
  EXPECT_EQ(pin.frames[1].attention[0].weights,
            timelineOf("run").sentences.back().frames[1].attention[0].weights);
  run({.kind = Kind::Replay, .folder = folder_ / "replay", .source = folder_ / "run"});
  EXPECT_EQ(linesOf("replay"), linesOf("run"));
}

TEST_F(Timelines, BadPinsAreRefusedBeforeTheRunIsMade) {
  auto blank = request("run");
  blank.pins = {" "};
  EXPECT_THAT(refusalOf([&] { run(blank); }), HasSubstr("not blank"));
  EXPECT_FALSE(std::filesystem::exists(blank.folder));
  Controls controls;
  EXPECT_THAT(refusalOf([&] { controls.pin(std::string(kLongestPin + 1, 'a')); }),
              HasSubstr("Shorten"));
  for (std::size_t i = 0; i < kMostPins; ++i) controls.pin(std::to_string(i));
  EXPECT_THAT(refusalOf([&] { controls.pin("one more"); }), HasSubstr("at most"));
}

TEST(TimelineFile, OfFormatOneOpensWithoutItsDamagedLinesAndANewerOneIsRefused) {
  const auto stored = sourceFile("tests/explain/formats/timeline-1");
  const TempFolder folder;
  EXPECT_THAT(readTimeline(folder.path()).sentences, IsEmpty());
  folder.write("timeline.jsonl",
               contentsOf(stored / "timeline.jsonl") + "\xff[\n7\n" +
                   R"({"type":"frame","sentence":1,"step":30,"epoch":3,"predicted":0,)"
                   R"("confidence":1,"attention":[{"name":"α","weights":[1]}],"attribution":[]})"
                   "\n");
  for (const auto& run : {stored, folder.path()}) {
    const auto timeline = readTimeline(run);
    ASSERT_EQ(timeline.sentences.size(), 2);
    EXPECT_THAT(timeline.sentences[1].tokens, ElementsAre("很", "好"));
    EXPECT_THAT(stepsOf(timeline.sentences[1]), ElementsAre(20));
    EXPECT_THAT(timeline.sentences[0].frames[1].attention[0].weights, ElementsAre(0.75, 0.25));
  }
  folder.write("timeline.jsonl", "{\"format\":2}\n");
  EXPECT_THAT(refusalOf([&] { readTimeline(folder.path()); }), HasSubstr("Update Attune"));
}

}  // namespace
}  // namespace attune::test
