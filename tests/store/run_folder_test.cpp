#include "core/store/run_folder.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <bit>
#include <cmath>
#include <fstream>
#include <random>
#include <thread>

#include "core/store/run_record.h"
#include "core/store/workspace.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"
#include "tests/support/size_limit.h"

namespace attune::test {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using Changes = std::vector<ChangeEvent>;

class RunFolder : public testing::Test {
 protected:
  RunRecord record() const { return makeRunRecord({.train = {data}}, {{"epochs", 3}}); }
  void addToLog(std::string_view bytes) const {
    std::ofstream(run / "events.jsonl", std::ios::app) << bytes;
  }

  TempFolder folder;
  fs::path data = folder.write("data/mr/train.tsv", keywordReviews(10));
  fs::path run = folder / "runs/one";
};

TEST_F(RunFolder, OpensFormat1) {
  const auto old = sourceFile("tests/store/formats/run-1");
  const auto entry = readRunEntry(old);
  ASSERT_FALSE(entry.problem) << entry.problem->english();
  EXPECT_EQ(entry.record.data, (DataSpec{.train = {"/data/评论.csv"},
                                         .test = "/data/\xc6\xc0\xc2\xdb.csv",
                                         .options = {.encoding = "gb18030",
                                                     .textColumns = {"title", "3"},
                                                     .header = true,
                                                     .classMap = {{"1", "bad"}, {"3", ""}}}}));
  EXPECT_EQ(entry.record.settings.real("lr.classifier"), 1e-5);
  EXPECT_EQ(entry.record.forkedFrom, "/runs/first");
  EXPECT_EQ(entry.record.checksums.size(), 2);
  EXPECT_EQ(entry.summary.state, RunState::Stopped);
  EXPECT_EQ(entry.summary.scores.at("valid").accuracy, 0.875);
  EXPECT_EQ(entry.notes, (RunNotes{"Larger ε", "Two\nlines"}));
  const auto events = readEvents(old).events;
  ASSERT_EQ(events.size(), 6);
  EXPECT_EQ(events[4],
            Event(ValidationEvent{2, 1, {{"accuracy", 0.875}, {"clean", INFINITY}}, true}));

  fs::copy(old, folder / "copy");
  EXPECT_EQ(RunWriter::open(folder / "copy").rewindLog(0),
            (Changes{{1, 0.5, "epsilon", 2.0}, {9, 4.5, "lambda_on", false}}));
  RunWriter::create(run, entry.record).writeSummary(entry.summary);
  EXPECT_EQ(contentsOf(run / "settings.toml"),
            contentsOf(sourceFile("tests/store/formats/run-4/settings.toml")));
  EXPECT_EQ(readRunSummary(run).scores.at("valid").accuracy, 0.875);
  EXPECT_EQ(readRunSummary(run).changes, entry.summary.changes);
}

TEST_F(RunFolder, RecordsOfAllFormatsKeepThePoolingThatTheyRanWith) {
  for (const auto* name : {"run-1", "run-2", "run-3", "run-4"}) {
    const auto stored = sourceFile("tests/store/formats") / name;
    EXPECT_EQ(readRunRecord(stored).settings.text("pooling"), "sum");
    EXPECT_EQ(readConfigFile(stored / "settings.toml").text("pooling"), "sum");
  }
  const auto edited = folder.write(
      "edited.toml", "format = 1\ncreated = ''\n[data]\ntrain = 'a'\n[settings]\npooling = 'sqrt'");
  EXPECT_EQ(readConfigFile(edited).text("pooling"), "sqrt");
  RunWriter::create(run, makeRunRecord({.train = {data}}, {{"pooling", "sqrt"}}));
  EXPECT_EQ(readRunRecord(run).settings.text("pooling"), "sqrt");
}

TEST_F(RunFolder, ANewerFormatIsRefused) {
  folder.write("runs/one/settings.toml", "format = 5\n");
  folder.write("runs/one/summary.json", R"({"format":2})");
  EXPECT_THAT(refusalOf([&] { RunWriter::open(run); }), HasSubstr("newer version"));
  EXPECT_THAT(refusalOf([&] { readRunSummary(run); }), HasSubstr("newer version"));
}

TEST_F(RunFolder, NumbersAndOddPathsRoundTripExactly) {
  auto original = makeRunRecord({.train = {folder.write("a \"b\" \\ \n$x'.tsv", ""), data}}, {});
  auto writer = RunWriter::create(run, original);
  std::mt19937_64 random(1);
  std::vector<Event> events{
      BaselineEvent{"svm", 1.0 / 3, 0.1},          ChangeEvent{0, 0, "epochs", 3},
      ChangeEvent{0, 0, "epsilon", 3.0},           ChangeEvent{0, 0, "perturbation", "none"},
      DivergedEvent{1, 0.1, "clean", "lr.critic"}, StopEvent{1LL << 60, 0.3}};
  for (int i = 0; i < 1000; ++i) {
    const auto number = std::bit_cast<double>(random());
    if (!std::isnan(number)) events.emplace_back(StepEvent{i, number, {{"clean", -number}}});
  }
  for (const auto& event : events) writer.append(event);
  EXPECT_EQ(readEvents(run).events, events);

  for (int i = 0; i < 30; ++i) {
    for (const auto& spec : settingsTable()) {
      if (spec.type() != SettingType::Real) continue;
      const auto share =
          std::ldexp(static_cast<double>(random()), -64 - static_cast<int>(random() % 200));
      original.settings.set(spec.key, std::lerp(spec.minimum, spec.maximum, share));
    }
    writer.writeRecord(original);
    EXPECT_EQ(readRunRecord(run).settings, original.settings);
  }
  EXPECT_EQ(readRunRecord(run).data, original.data);
  EXPECT_EQ(readRunRecord(run).checksums, original.checksums);
}

TEST_F(RunFolder, NothingIsEverOverwritten) {
  RunWriter::create(run, record());
  EXPECT_THAT(refusalOf([&] { RunWriter::create(run, record()); }), HasSubstr("never overwritten"));
  for (const auto& taken : {folder / "data", data}) {
    EXPECT_THAT(refusalOf([&] { RunWriter::checkCanCreate(taken); }),
                HasSubstr("not an empty folder"));
  }
  EXPECT_THAT(refusalOf([&] { RunWriter::checkCanCreate(data / "below"); }),
              HasSubstr("Cannot write"));
}

TEST_F(RunFolder, AStartThatWasKilledLeavesAFolderThatCanBeUsed) {
  const ChangeEvent change{1, 1, "epsilon", 1.0};
  const auto checkpoint = [&](std::uint64_t) {
    folder.write("runs/one/checkpoint.safetensors", "x");
  };
  {
    const FileSizeLimit limit(150);  // room for all but the record
    EXPECT_THROW(createRun(run, record(), {change}, {change}, checkpoint), Error);
  }
  folder.write("runs/one/.settings.toml.partial", "form");
  EXPECT_FALSE(isRunFolder(run));
  EXPECT_THAT(RunWriter::create(run, record()).rewindLog(0), testing::IsEmpty());
  EXPECT_FALSE(std::filesystem::exists(checkpointFileOf(run)));
  EXPECT_THAT(createRun(folder / "fork", record(), {change}, {change}, checkpoint).rewindLog(0),
              ElementsAre(change, change));
}

TEST_F(RunFolder, TheLockKeepsOutASecondWriterButIsNotInheritedByChildren) {
  pid_t child = 0;
  {
    const auto writer = RunWriter::create(run, record());
    EXPECT_TRUE(isRunInUse(run));
    EXPECT_THAT(refusalOf([&] { RunWriter::open(run); }), HasSubstr("Another program"));
    EXPECT_TRUE(isRunInUse(run));
    std::array<std::string, 2> words{"sleep", "60"};
    const std::array<char*, 3> command{words[0].data(), words[1].data(), nullptr};
    ASSERT_EQ(posix_spawnp(&child, "sleep", nullptr, nullptr, command.data(), environ), 0);
  }
  EXPECT_FALSE(isRunInUse(run));
  kill(child, SIGKILL);
  waitpid(child, nullptr, 0);
}

TEST_F(RunFolder, LookingAtTheLockNeverMakesAnOpenFail) {
  RunWriter::create(run, record());
  const std::jthread watcher([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) isRunInUse(run);
  });
  for (int i = 0; i < 300; ++i) ASSERT_NO_THROW(RunWriter::open(run));
}

TEST_F(RunFolder, ACutOffLastLineIsLeftOutAndWrittenOver) {
  RunWriter::create(run, record()).append(StopEvent{1, 1});
  const auto whole = readEvents(run).end;
  addToLog(R"({"type":"step","st)");
  EXPECT_EQ(readEvents(run).end, whole);
  RunWriter::open(run).append(StopEvent{2, 2});
  EXPECT_THAT(readEvents(run, whole).events, ElementsAre(StopEvent{2, 2}));
  EXPECT_THAT(readEvents(run, 0, whole).events, ElementsAre(StopEvent{1, 1}));
}

TEST_F(RunFolder, ADamagedLineInTheMiddleIsNamed) {
  RunWriter::create(run, record()).append(StopEvent{1, 1});
  addToLog("nonsense\n");
  EXPECT_EQ(readEvents(run).events.size(), 1);
  addToLog(R"({"type":"stop","step":2,"epoch":1.0})"
           "\n");
  const auto log = readEvents(run);
  EXPECT_EQ(log.events.size(), 2);
  EXPECT_THAT(log.damage.value().text(), HasSubstr("events.jsonl:2:"));
}

TEST_F(RunFolder, AStepThatFitsNoIntegerIsDamage) {
  RunWriter::create(run, record()).append(StopEvent{1, 1});
  addToLog("{\"type\":\"stop\",\"step\":2444444444444444444444444,\"epoch\":1.0}\n");
  EXPECT_EQ(readEvents(run).events.size(), 1);
}

TEST_F(RunFolder, ALogCutShorterThanTheCheckpointKeepsLaterChanges) {
  std::uint64_t checkpoint = 0;
  {
    auto writer = RunWriter::create(run, record());
    writer.append(StepEvent{1, 1, {}});
    writer.append(StepEvent{2, 2, {}});
    checkpoint = writer.syncLog();
  }
  fs::resize_file(run / "events.jsonl", checkpoint - 5);
  const ChangeEvent change{2, 2, "epsilon", 1.0};
  auto writer = RunWriter::open(run);
  writer.rewindLog(checkpoint);
  writer.append(change);
  EXPECT_THAT(readEvents(run).events, ElementsAre(StepEvent{1, 1, {}}, change));
  EXPECT_THAT(writer.rewindLog(checkpoint), ElementsAre(change));
}

TEST_F(RunFolder, AnAppendThatFindsTheDiskFullSpoilsNoLine) {
  auto writer = RunWriter::create(run, record());
  writer.append(StopEvent{1, 1});
  {
    const FileSizeLimit limit(writer.syncLog() + 50);
    EXPECT_THROW(writer.append(StepEvent{2, 2, {{std::string(100, 'x'), 1}}}), Error);
  }
  writer.append(StopEvent{3, 3});
  EXPECT_THAT(readEvents(run).events, ElementsAre(StopEvent{1, 1}, StopEvent{3, 3}));
}

// A trainer that dies again and again, also in the middle of a rewind, while its user makes changes
// that repeat keys and values, and a replay has scheduled others.
TEST_F(RunFolder, EveryChangeSurvivesAnyDeathsExactlyOnce) {
  for (unsigned seed = 0; seed < 10; ++seed) {
    std::mt19937 random(seed);
    const auto path = folder / std::to_string(seed);
    Changes made{{0, 0, "epsilon", 1.0},
                 {7, 0, "epsilon", 2.0},
                 {7, 0, "epsilon", 1.0},
                 {7, 0, "epsilon", 1.0},
                 {25, 0, "epsilon", 1.0}};
    createRun(path, record(), {}, made, [](std::uint64_t) {});
    std::uint64_t savedLength = 0;
    std::int64_t savedStep = 0;
    for (std::int64_t step = 0; step < 30;) {
      if (random() % 3 == 0) {
        const auto before = contentsOf(path / "events.jsonl");
        RunWriter::open(path).rewindLog(savedLength);
        std::ofstream(path / "events.jsonl") << before;  // as if it died before the log was cut
      }
      auto writer = RunWriter::open(path);
      auto due = writer.rewindLog(savedLength);
      for (step = savedStep; step < 30 && random() % 8 != 0;) {
        if (!due.empty() && due.front().step == step) {
          writer.append(due.front());
          due.erase(due.begin());
        } else if (random() % 6 == 0) {
          const ChangeEvent change{step, 0, "epsilon", 1.0 + random() % 2};
          writer.append(change);
          made.insert(std::ranges::upper_bound(made, step, {}, &ChangeEvent::step), change);
        } else {
          writer.append(StepEvent{++step, 0, {}});
          if (step % 4 == 0) std::tie(savedLength, savedStep) = std::pair(writer.syncLog(), step);
        }
      }
    }
    Changes logged;
    for (const auto& event : readEvents(path).events) {
      if (const auto* change = std::get_if<ChangeEvent>(&event)) logged.push_back(*change);
    }
    EXPECT_EQ(logged, made) << "seed " << seed;
  }
}

TEST_F(RunFolder, ChangedDataIsRefusedAndMovedDataIsFound) {
  auto kept = record();
  EXPECT_NO_THROW(verifyData(kept, {}));
  fs::rename(folder / "data", folder / "moved");
  EXPECT_THAT(refusalOf([&] { verifyData(kept, {}); }), HasSubstr("no longer at " + data.string()));
  folder.write("moved/train.tsv", "another set's file of the same name");
  verifyData(kept, folder / "moved");
  EXPECT_EQ(kept.data.train[0], fs::canonical(folder / "moved/mr/train.tsv"));
  EXPECT_NO_THROW(verifyData(kept, {}));
  folder.write("moved/mr/train.tsv", keywordReviews(10, 2));
  EXPECT_THAT(refusalOf([&] { verifyData(kept, {}); }), HasSubstr("has changed"));
}

TEST_F(RunFolder, TheWorkspaceTellsLiveCrashedAndDamagedRunsApart) {
  const auto workspace = folder / "runs";
  const auto live = RunWriter::create(workspace / "live", record());
  RunWriter::create(workspace / "crashed", record());
  RunWriter::create(workspace / "done", record()).writeSummary({.state = RunState::Finished});
  folder.write("runs/damaged/settings.toml", "[[[");
  folder.write("runs/other/notes.txt", "");
  EXPECT_THAT(crashedRuns(workspace), ElementsAre(workspace / "crashed"));
  const auto first = listRuns(workspace);
  ASSERT_EQ(first.size(), 4);
  EXPECT_TRUE(first.back().problem);
  EXPECT_TRUE(first.front().inUse || first[1].inUse || first[2].inUse);

  writeRunNotes(live.path(), {"=new name", "notes"});
  const auto second = listRuns(workspace, first);
  EXPECT_EQ(std::ranges::count(second, "=new name", &RunEntry::name), 1);
  EXPECT_TRUE(listRuns(folder / "missing").empty());
}

TEST_F(RunFolder, NewFoldersAreFreshAndStayInTheWorkspace) {
  std::optional<NewRunFolder> first(std::in_place, folder.path(), "../外卖 reviews.csv");
  const auto path = first->path();
  EXPECT_EQ(path.parent_path(), folder.path());
  EXPECT_TRUE(path.string().ends_with("-外卖-reviews-csv")) << path;
  EXPECT_NE(NewRunFolder(folder.path(), "../外卖 reviews.csv").path(), path);
  first.reset();
  EXPECT_FALSE(fs::exists(path));
}

TEST(Workspace, CommandsQuoteTheirPaths) {
  EXPECT_EQ(commandToRepeat("/w/it's $(a)/"),
            R"(attune-cli replay '/w/it'\''s $(a)' --out '/w/it'\''s $(a)-replay')");
}

TEST(Workspace, DifferingSettingsCountDefaults) {
  const std::vector<Settings> all{{{"seed", 1}, {"epsilon", 7.0}}, {}};
  EXPECT_THAT(differingSettings(all), ElementsAre("epsilon"));
}

TEST(ConfigFile, DottedKeysAndTablesMeanTheSame) {
  const TempFolder folder;
  const Settings expected{{"epochs", 3}, {"lr.critic", 1.0}};
  for (const char* text : {"epochs = 3\nlr.critic = 1\n",
                           "\xEF\xBB\xBF"
                           "Epochs = 3.0\r\n[LR]\r\ncritic = \"1\"",
                           "format = 2\n[settings]\nepochs = 3\n\"lr.critic\" = 1e0\n",
                           "epochs = 3\n[settings.lr]\ncritic = 1"}) {
    EXPECT_EQ(readConfigFile(folder.write("a.toml", text)), expected) << text;
  }
  EXPECT_EQ(readConfigFile(sourceFile("tests/store/formats/run-1/settings.toml")).integer("epochs"),
            2);
}

TEST(ConfigFile, MistakesAreNamedWithTheirLine) {
  std::string deepKey;
  for (int i = 0; i < 100'000; ++i) deepKey += "a.";
  const std::vector<std::pair<std::string, const char*>> cases{
      {"epoch = 3", "Did you mean \"epochs\""},
      {"epochs = -1", "from 1 to"},
      {"epochs = [1, 2]", "one number"},
      {"epsilon = 0,5", "not valid TOML"},
      {"model = avbc", "straight quotes"},
      {"# \xc6\xc0", "UTF-8"},
      {"Seed = 2", "twice"},
      {deepKey + "a = 1", "dots"}};
  const TempFolder folder;
  for (const auto& [line, cause] : cases) {
    const auto file = folder.write("a.toml", "SEED = 1\n" + line);
    EXPECT_THAT(refusalOf([&] { readConfigFile(file); }),
                AllOf(HasSubstr("a.toml:2: "), HasSubstr(cause)));
  }
}

}  // namespace
}  // namespace attune::test
