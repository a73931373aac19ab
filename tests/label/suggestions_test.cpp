// The quick model behind a project's suggestions, and the labels that it doubts.

#include "core/label/suggestions.h"

#include <fmt/format.h>

#include <numeric>

#include "core/label/slips.h"
#include "core/nn/random.h"
#include "tests/label/projects.h"

namespace attune {
namespace {

// A row's theme is its number modulo 3, and shows in two of its words.
class Suggesting : public Projects {
 protected:
  static constexpr std::size_t kRows = 300;

  LabelProject makeThemes(const ReadOptions& options = {}) {
    std::string lines = "id,text\n";
    Random random(1);
    const auto wordOf = [&](std::size_t first, std::size_t kinds) {
      return fmt::format(" {:c}o{:c}", static_cast<char>('a' + first),
                         static_cast<char>('a' + random.bits() % kinds));
    };
    for (std::size_t row = 0; row < kRows; ++row) {
      lines += std::to_string(row) + ',';
      for (int word = 0; word < 2; ++word) lines += wordOf(row % 3, 3);
      for (std::size_t word = 0; word < 4; ++word) lines += wordOf(10 + word, 20);
      lines += '\n';
    }
    auto project = make("a.csv", lines, options);
    for (const auto* name : {"0", "1", "2", "unused"})
      project.record({{Change::Kind::Class, name}});
    features = computeFeatures(project.rows().texts, "");
    return project;
  }

  static void giveThemes(LabelProject& project, std::size_t rows) {
    for (std::size_t row = 0; row < rows; ++row) give(project, row, std::to_string(row % 3));
  }

  Suggestions suggestFor(const LabelProject& project) const {
    return suggest(project.labelling(), features);
  }

  TextFeatures features;
};

TEST_F(Suggesting, BeginsWithTwoClassesAndNeverGivesAnUnusedOne) {
  auto project = makeThemes();
  giveThemes(project, 1);
  EXPECT_FALSE(suggestFor(project).ready());
  giveThemes(project, 2);
  EXPECT_TRUE(suggestFor(project).ready());
  giveThemes(project, 90);
  const auto suggestions = suggestFor(project);
  int right = 0;
  for (std::size_t text = 90; text < kRows; ++text) {
    const auto answer = suggestions.of(text);
    right += suggestions.answerTo(text) == LabelSet{static_cast<int>(text % 3)} ? 1 : 0;
    EXPECT_NEAR(std::reduce(answer.begin(), answer.end()), 1, 1e-5);
    EXPECT_LT(answer[3], 1e-3);
  }
  EXPECT_GE(right, 200);
}

// The closed form against the plain way: a fit without that text.
TEST_F(Suggesting, AnswersALabelledTextAsIfItWereLeftOut) {
  auto project = makeThemes();
  Random random(2);
  for (std::size_t row = 0; row < 40; ++row) give(project, row, std::to_string(random.bits() % 3));
  const auto all = suggestFor(project);
  // The gap between two margins, with each fit's own calibration taken off.
  const auto gapOf = [](const Suggestions& fit, std::size_t text) {
    const auto& offsets = fit.blend.offsets;
    return (std::log(fit.of(text)[0] / fit.of(text)[1]) -
            (offsets.empty() ? 0 : offsets[0] - offsets[1])) /
           fit.blend.linear;
  };
  for (std::size_t text = 0; text < 5; ++text) {
    auto others = teachingTexts(project.labelling());
    std::erase(others, text);
    EXPECT_NEAR(gapOf(all, text), gapOf(suggestFrom(others, project.labelling(), features), text),
                1e-3);
  }
}

TEST_F(Suggesting, LearnsNothingFromChecksTiesOrUnsureRows) {
  auto project = makeThemes();
  giveThemes(project, 30);
  const auto before = suggestFor(project).probabilities;
  project.record({{.kind = Change::Kind::Draw, .keys = {project.rows().keys[30]}}});
  give(project, 30, "1");
  give(project, 31, "0");
  give(project, 31, "2", "Ann");
  project.answer(std::array{GivenLabels{32}});
  EXPECT_EQ(suggestFor(project).probabilities, before);
}

TEST_F(Suggesting, GivesAnyNumberOfLabels) {
  auto project = makeThemes({.target = kMultiple});
  const std::array<LabelSet, 3> truth{LabelSet{}, LabelSet{1}, LabelSet{1, 2}};
  for (std::size_t row = 0; row < 150; ++row) {
    project.answer(
        std::array{GivenLabels{row, namesOf(truth.at(row % 3), project.labelling().classes)}});
  }
  const auto suggestions = suggestFor(project);
  int right = 0;
  for (std::size_t text = 150; text < kRows; ++text)
    right += suggestions.answerTo(text) == truth.at(text % 3) ? 1 : 0;
  EXPECT_GE(right, 140);
}

TEST_F(Suggesting, DoubtsASlipButNoLabelsThatItCannotLearn) {
  auto project = makeThemes();
  giveThemes(project, 150);
  give(project, 7, "2");
  EXPECT_THAT(probablyWrong(project.labelling(), suggestFor(project)),
              testing::ElementsAre(testing::Field(&SuspectLabel::row, 7)));
  Random random(3);
  for (std::size_t row = 0; row < 150; ++row) give(project, row, std::to_string(random.bits() % 3));
  EXPECT_THAT(probablyWrong(project.labelling(), suggestFor(project)), testing::IsEmpty());
}

// Each text has one telling word of 3,000, so that more labels go on helping long after 2,000.
TEST_F(Suggesting, LearnsFromAllOfThousandsOfLabels) {
  std::string lines = "text,label\n";
  Random random(1);
  for (int row = 0; row < 5000; ++row) {
    const auto word = random.bits() % 3000;
    const auto letters = [](std::uint64_t number) {
      auto digits = std::to_string(number);
      for (char& digit : digits) digit += 'a' - '0';
      return digits;
    };
    lines += fmt::format("w{} x{},{}\n", letters(word), letters(row),
                         row < 4400 ? word % 2 == 0 ? "even" : "odd" : "");
  }
  auto project = make("a.csv", lines);
  features = computeFeatures(project.rows().texts, "");
  const auto teaching = teachingTexts(project.labelling());
  const auto rightFrom = [&](std::size_t labels) {
    const auto suggestions =
        suggestFrom(std::span(teaching).first(labels), project.labelling(), features);
    int right = 0;
    for (std::size_t text = 4400; text < 5000; ++text) {
      const auto& words = project.rows().texts[text];
      right += suggestions.answerTo(text).front() == (words[words.find(' ') - 1] - 'a') % 2 ? 1 : 0;
    }
    return right;
  };
  EXPECT_GT(rightFrom(4400), rightFrom(2200) + 30);
}

}  // namespace
}  // namespace attune
