// What the checks say, in projects whose model errs in a known way.

#include "core/label/estimates.h"

#include <fmt/format.h>

#include "core/label/breakdown.h"
#include "core/label/next_rows.h"
#include "core/label/shares.h"
#include "core/nn/random.h"
#include "tests/label/projects.h"

namespace attune {
namespace {

constexpr int kNoClass = 3;

class KnownErrors : public Projects {
 protected:
  // The model is unsure where it is wrong, unless it is `sure`.
  void addText(int label, int guess, int copies = 1, bool sure = false) {
    for (int copy = 0; copy < copies; ++copy)
      lines += fmt::format("{},text {}\n", ++ids, truth.size());
    truth.push_back(label);
    std::array answer{0.1F, 0.1F, 0.1F};
    answer.at(guess) = guess == label || sure ? 0.8F : 0.2F;
    guesses.probabilities.insert(guesses.probabilities.end(), answer.begin(), answer.end());
  }

  // Of 1,000 texts, 3% are of class 2 and 30% of class 1. The model finds half of either.
  void addUsualTexts() {
    for (int text = 0; text < 1000; ++text) {
      const int label = text < 30 ? 2 : text < 330 ? 1 : 0;
      addText(label, text % 2 == 0 ? 0 : label);
    }
  }

  std::filesystem::path writeFile(const char* name) {
    return folder.write(name, "id,text\n" + std::exchange(lines, {}));
  }

  LabelProject start(const std::filesystem::path& file, std::uint64_t seed) {
    remove_all(path);
    LabelProject::create(path, {.files = {file}, .classes = {{"0"}, {"1"}, {"2"}}, .seed = seed});
    return LabelProject(path, LabelLog::Access::Read).draft();
  }

  void label(LabelProject& project, std::size_t count) const {
    const auto texts = chooseNext(project.labelling(), guesses, {}, count);
    project.record(changesOfOffering(project.labelling(), texts));
    std::vector<GivenLabels> given;
    for (const auto& next : texts) {
      given.push_back({project.labelling().statuses[next.text].row});
      if (truth[next.text] != kNoClass) given.back().labels = {std::to_string(truth[next.text])};
    }
    project.answer(given);
  }

  // Counts the intervals that hold the truth: of the accuracy, and of the shares of 1, 2 and
  // unsure.
  void judge(const LabelProject& project) {
    const auto& rows = project.rows();
    std::array<double, 4> counts{};
    double open = 0;
    double right = 0;
    for (std::size_t row = 0; row < rows.present; ++row) {
      const auto text = rows.rows[row].text;
      ++counts.at(truth[text]);
      if (project.labelling().verdicts[row]) continue;
      ++open;
      right += guesses.answerTo(text).front() == truth[text] ? 1 : 0;
    }
    const Estimates estimates(project.labelling(), guesses);
    const auto shares = overallShares(project.labelling(), guesses);
    ASSERT_FALSE(shares.ofClass.empty());
    const std::array found{estimates.accuracy().value(), shares.ofClass[1], shares.ofClass[2],
                           shares.ofClass[3]};
    counts[0] = right / open * rows.present;
    for (std::size_t i = 0; i < found.size(); ++i) {
      const double share = counts.at(i) / rows.present;
      held.at(i) += found.at(i).low <= share && share <= found.at(i).high ? 1 : 0;
      bias.at(i) += (found.at(i).value - share) / kProjects;
    }
    EXPECT_NEAR(shares.ofClass[0].value + found[1].value + found[2].value + found[3].value, 1,
                1e-6);
  }

  void judgeProjects() {
    const auto file = writeFile("a.csv");
    for (std::uint64_t seed = 0; seed < kProjects; ++seed) {
      auto project = start(file, seed);
      for (int round = 0; round < 2; ++round) label(project, 100);
      judge(project);
    }
  }

  void TearDown() override {
    if (held[0] == 0 && bias[0] == 0) return;
    EXPECT_THAT(held, testing::Each(testing::Ge(0.88 * kProjects)));
    EXPECT_THAT(
        bias, testing::Each(testing::DoubleNear(0, 0.03)));  // a posterior mean leans to its prior
  }

  static constexpr int kProjects = 60;
  std::string lines;
  int ids = 0;
  std::vector<int> truth;
  Suggestions guesses{3};
  std::array<int, 4> held{};
  std::array<double, 4> bias{};
};

// The choice of rows takes away most of the errors. Checks that still counted them would mislead.
TEST_F(KnownErrors, HoldThoughTheHardRowsAreLabelledFirst) {
  addUsualTexts();
  judgeProjects();
}

TEST_F(KnownErrors, HoldWhereShortAnswersAreRepeated) {
  addUsualTexts();
  for (int text = 0; text < 150; ++text) addText(1, 0, 2 + text % 7, true);
  judgeProjects();
}

TEST_F(KnownErrors, HoldWhereManyRowsFitNoClass) {
  addUsualTexts();
  for (int text = 0; text < 600; ++text) addText(kNoClass, 1, 1, true);
  judgeProjects();
}

TEST_F(KnownErrors, WaitForANewFilesOwnChecksAndKeepTheOldOnes) {
  addUsualTexts();
  const auto january = writeFile("a.csv");
  for (int text = 0; text < 800; ++text) addText(text % 4 == 0 ? 0 : 1, 0, 1, true);
  const auto february = writeFile("b.csv");
  for (std::uint64_t seed = 0; seed < kProjects; ++seed) {
    auto project = start(january, seed);
    label(project, 200);
    const auto checks = Estimates(project.labelling(), guesses).sample().size();
    addFile(project, february, {});
    const Estimates early(project.labelling(), guesses);
    const auto parts =
        estimateShares(project.labelling(), guesses, breakDown(project.rows(), "file"));
    ASSERT_FALSE(early.accuracy());
    EXPECT_THAT(overallShares(project.labelling(), guesses).ofClass, testing::IsEmpty());
    EXPECT_THAT(parts[1].ofClass, testing::IsEmpty());
    EXPECT_THAT(parts[0].ofClass, testing::SizeIs(4));
    label(project, 40);
    EXPECT_GE(Estimates(project.labelling(), guesses).sample().size(), checks + 10);
    judge(project);
  }
}

TEST_F(KnownErrors, AreExactWhenAllIsLabelled) {
  addUsualTexts();
  auto project = start(writeFile("a.csv"), 1);
  label(project, 1000);
  const auto share = overallShares(project.labelling(), guesses).ofClass.at(2);
  EXPECT_THAT((std::array{share.low, share.value, share.high}),
              testing::Each(testing::DoubleEq(0.03)));
}

}  // namespace
}  // namespace attune
