// What the checks say, in projects whose model errs in a known way.

#include "core/label/estimates.h"

#include <gmock/gmock.h>

#include "core/label/next_rows.h"

namespace attune {
namespace {

// Of 1,000 texts, 3% are of class 2 and 30% of class 1. The model finds half of either, and is
// unsure where it is wrong.
struct KnownErrors {
  KnownErrors() {
    auto all = std::make_shared<ProjectRows>();
    for (std::size_t text = 0; text < 1000; ++text) {
      all->copies[all->addText({}, text)] = 1;
      const int label = truth.emplace_back(text < 30 ? 2 : text < 330 ? 1 : 0);
      const bool missed = label > 0 && text % 2 == 0;
      std::array answer{0.1F, 0.1F, 0.1F};
      answer.at(missed ? 0 : label) = missed ? 0.2F : 0.8F;
      suggestions.probabilities.insert(suggestions.probabilities.end(), answer.begin(),
                                       answer.end());
    }
    all->rowsWithText = truth.size();
    rows = std::move(all);
  }

  Labelling labelled(std::uint64_t seed, int rounds) const {
    Labelling labelling{rows, {"a", "b", "c"}, false, seed};
    for (int round = 0; round < rounds; ++round) {
      for (const auto& next : chooseNext(labelling, suggestions, {}, 100)) {
        labelling.statuses[next.text] = {.labels = LabelSet{truth[next.text]}, .check = next.check};
        for (const auto text : next.passed) labelling.statuses[text].passed = true;
      }
    }
    return labelling;
  }

  std::shared_ptr<const ProjectRows> rows;
  std::vector<int> truth;
  Suggestions suggestions{3};
};

// The choice of rows takes away most of the errors. Checks that still counted them would mislead.
TEST(Estimates, HoldTheTruthThoughTheHardRowsAreLabelledFirst) {
  const KnownErrors known;
  std::array<int, 3> held{};
  double meanShare = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    const auto labelling = known.labelled(seed, 2);
    const Estimates estimates(labelling, known.suggestions);
    double open = 0;
    double right = 0;
    for (std::size_t text = 0; text < known.truth.size(); ++text) {
      if (labelling.statusOf(text).labels) continue;
      ++open;
      right += known.suggestions.answerTo(text).front() == known.truth[text] ? 1 : 0;
    }
    const auto holds = [](const ShareEstimate& estimate, double truth) {
      return estimate.low <= truth && truth <= estimate.high ? 1 : 0;
    };
    const auto shares = estimates.shares();
    held[0] += holds(estimates.accuracy().value(), right / open);
    held[1] += holds(shares[1], 0.3);
    held[2] += holds(shares[2], 0.03);
    meanShare += shares[1].value / 100;
    EXPECT_NEAR(shares[0].value + shares[1].value + shares[2].value, 1, 1e-9);
    EXPECT_NEAR(estimates.checks(), 50, 1);
  }
  EXPECT_THAT(held, testing::Each(testing::Ge(90)));
  EXPECT_NEAR(meanShare, 0.3, 0.012);
}

TEST(Estimates, WaitForChecksAmongNewRowsAndAreExactWhenAllIsLabelled) {
  KnownErrors known;
  auto labelling = known.labelled(1, 2);
  auto doubled = std::make_shared<ProjectRows>(*known.rows);
  for (std::size_t text = 1000; text < 2000; ++text)
    doubled->copies[doubled->addText({}, text)] = 1;
  labelling.rows = doubled;
  const auto sample = sampleOfChecks(labelling);
  EXPECT_TRUE(sample.lagging);
  EXPECT_LT(sample.answered.size(), 10U);

  const auto whole = known.labelled(1, 10);
  const auto share = Estimates(whole, known.suggestions).shares()[2];
  EXPECT_THAT((std::array{share.low, share.value, share.high}),
              testing::Each(testing::DoubleEq(0.03)));
}

}  // namespace
}  // namespace attune
