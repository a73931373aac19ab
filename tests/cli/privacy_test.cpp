#include "core/store/run_folder.h"
#include "tests/cli/program.h"

namespace attune::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;

using Privacy = CommandLine;

TEST_F(Privacy, AModelSpellsOutNoRareWordAddressOrNumber) {
  std::string rows = keywordReviews(100);
  for (const char* place : {"wimbrel", "oxbarrow", "quillon", "farthing", "sedgemoor"}) {
    rows += std::string("negative\tbad parcel for ") + place + " and " + place +
            "ton, ask jo@example.org about 4485123499887766\n";
  }
  folder.write("data/reviews.tsv", rows);
  callCli(train(run) + Words{"--set", "test_share=0"});
  for (const auto& file : {modelFileOf(run), checkpointFileOf(run)}) {
    for (const char* secret : {"wimbrel", "oxbarrow", "quillon", "example", "44851234"}) {
      EXPECT_EQ(contentsOf(file).find(secret), std::string::npos) << secret << " in " << file;
    }
  }
  EXPECT_NE(contentsOf(modelFileOf(run)).find("awful"), std::string::npos);
}

TEST_F(Privacy, NothingIsMoreReadableThanTheDataThatItComesFrom) {
  fs::permissions(folder.path(), fs::perms::all);
  fs::permissions(reviews, fs::perms::owner_read | fs::perms::owner_write);
  const auto study = folder.write(
      "study.toml", "models = \"linear\"\nseeds = 1\n[[data]]\ntrain = \"data/reviews.tsv\"\n");
  const auto out = folder / "out";
  fs::create_directory(out);
  for (const auto& command :
       {train(out / "run"), Words{"fork", out / "run", "--out", out / "fork", "--set", "epochs=3"},
        Words{"export", out / "run", "--out", out / "export"},
        Words{"predict", out / "run", reviews, "--out", out / "answers.xlsx"},
        Words{"analyze", "heatmaps", out / "run", "--out", out / "page.html"},
        Words{"study", study, "--out", out / "study"}}) {
    ASSERT_EQ(callThroughShell(R"(umask 022 && exec "$0" "$@")", command).end.status, 0);
  }
  for (const auto& entry : fs::recursive_directory_iterator(out)) {
    EXPECT_EQ(entry.status().permissions() & (fs::perms::group_all | fs::perms::others_all),
              fs::perms::none)
        << entry.path();
  }
}

TEST_F(Privacy, NoControlOrDirectionCharacterReachesTheTerminal) {
  const std::string nasty = "\x1B[2J\xC2\x9B\xE2\x80\xAE";
  const auto place = folder / "runs" / ("run" + nasty);
  const auto texts = folder.write("texts.txt", "good " + nasty + " film\n");
  for (const auto& command :
       {trainLinear(reviews, place) + Words{"--name", nasty}, Words{"predict", place, texts},
        Words{"predict", place, texts, "--json"}, Words{"runs", folder / "runs", "--csv"},
        Words{"runs", folder / "runs"}, Words{"export", place, "--out", folder / nasty}}) {
    const auto result = callCli(command);
    for (const char* character : {"\x1B", "\xC2\x9B", "\xE2\x80\xAE"}) {
      EXPECT_THAT(result.output + result.errors, Not(HasSubstr(character))) << command.front();
    }
  }
}

}  // namespace
}  // namespace attune::test
