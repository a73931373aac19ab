#include "core/language/language.h"

#include <algorithm>
#include <thread>

#include "core/io/messages.h"
#include "core/io/translator_scope.h"
#include "tests/cli/program.h"
#include "tests/support/environment.h"

namespace attune::test {
namespace {

using testing::HasSubstr;
using testing::Not;

bool isAscii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

Language languageUnder(const std::string& locale) {
  const auto environment = onlyLocale(locale);
  return userLanguage();
}

TEST(Language, FollowsTheLocale) {
  for (const auto* locale : {"zh_CN.UTF-8", "zh_CN", "zh_SG.utf8", "zh_CN.GB18030"}) {
    EXPECT_EQ(languageUnder(locale), Language::Chinese) << locale;
  }
  for (const auto* locale : {"", "C", "C.UTF-8", "en_GB.UTF-8", "de_DE@euro", "zh_TW.UTF-8"}) {
    EXPECT_EQ(languageUnder(locale), Language::English) << locale;
  }
}

TEST(Language, TakesTheFirstWishThatItHasUnlessTheLocaleIsC) {
  const Environment locale = onlyLocale("en_US.UTF-8");
  const Environment wishes{{"LANGUAGE", "fr:zh_CN:en"}};
  EXPECT_EQ(userLanguage(), Language::Chinese);
  const Environment script{{"LC_ALL", "C"}};
  EXPECT_EQ(userLanguage(), Language::English);
}

TEST(Language, AChoiceBeatsTheLocaleAndTheVariableBeatsBoth) {
  const auto locale = onlyLocale("zh_CN.UTF-8");
  EXPECT_EQ(userLanguage(Language::English), Language::English);
  const Environment variable{{"ATTUNE_LANGUAGE", "zh_CN"}};
  EXPECT_EQ(userLanguage(Language::English), Language::Chinese);
}

TEST(Language, EnglishOnlyHoldsForItsOwnThreadAndLife) {
  speak(Language::Chinese);
  const Message message(messages::cannotReadFile, "a", "b");
  {
    const EnglishOnly english;
    EXPECT_EQ(message.text(), "Cannot read a: b.");
    std::thread([&] { EXPECT_EQ(message.text(), "无法读取 a：b。"); }).join();
  }
  EXPECT_EQ(message.text(), "无法读取 a：b。");
  speak(Language::English);
}

class ChineseLocale : public CommandLine {
  Environment locale_ = onlyLocale("zh_CN.UTF-8");
};

TEST_F(ChineseLocale, HelpAndErrorsAreChinese) {
  const auto help = callCli({"train", "--help"}).output;
  EXPECT_THAT(help, HasSubstr("训练模型"));
  for (const auto* english : {"Usage", "OPTIONS", "Labelled"}) {
    EXPECT_THAT(help, Not(HasSubstr(english)));
  }
  EXPECT_THAT(callCli({"train"}, 2).errors, HasSubstr("必须指定 --train"));
  EXPECT_THAT(callCli({"models", "--what"}, 2).errors, HasSubstr("无法识别 --what"));
  EXPECT_THAT(callCli({"train", "--train"}, 2).errors, HasSubstr("--train 需要一个值"));
  EXPECT_THAT(callCli({"inspect", folder / "none.tsv"}, 2).errors, HasSubstr("没有这个文件"));
}

TEST_F(ChineseLocale, ATerminalThatIsNotUtf8GetsEnglish) {
  const auto locale = onlyLocale("zh_CN.GB18030");
  EXPECT_TRUE(isAscii(callCli({"--help"}).output));
}

TEST_F(ChineseLocale, TheSettingsPageStaysEnglish) {
  const auto page = callCli({"settings", "--markdown"}).output;
  const auto english = onlyLocale("C");
  EXPECT_EQ(page, callCli({"settings", "--markdown"}).output);
}

TEST_F(ChineseLocale, AStudyStoresTheSameReportsAsInEnglish) {
  const auto study =
      folder.write("study.toml",
                   "seeds = 2\nmodels = ['linear']\n[[data]]\ntrain = 'data/reviews.tsv'\n"
                   "[[data]]\nname = 'lost'\ntrain = 'none.tsv'\n");
  EXPECT_THAT(callCli({"study", study, "--out", run}, 1).output, HasSubstr("验证集"));
  for (const auto* name : {"results.md", "results.tex", "results.csv", "runs.csv"}) {
    const auto report = contentsOf(run / name);
    EXPECT_FALSE(report.empty());
    for (const auto* chinese : {"集", "。", "："}) EXPECT_THAT(report, Not(HasSubstr(chinese)));
  }
}

TEST_F(ChineseLocale, TheManPageHasTheCommandsOptionsAndSettings) {
  const auto page = callCli({"manual", "en"}).output;
  for (const auto* part : {".SH \"NAME\"", "train \\-\\-train FILE", "\\-\\-slurm", "batch_size"}) {
    EXPECT_THAT(page, HasSubstr(part));
  }
  EXPECT_THAT(page, Not(HasSubstr("study\\-task")));
  EXPECT_THAT(callCli({"manual"}).output, HasSubstr("训练模型"));
}

}  // namespace
}  // namespace attune::test
