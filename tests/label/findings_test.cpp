// From the classes' names to findings, a report and a model.

#include "core/label/findings.h"

#include <fmt/format.h>

#include "core/data/interpretation/table.h"
#include "core/io/error.h"
#include "core/label/project_model.h"
#include "core/label/report.h"
#include "core/nn/random.h"
#include "tests/label/projects.h"

namespace attune {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr std::array kThemeNames{"refund", "parcel", "password", "voucher"};

// Each text has some of its theme's words among fillers, and only a few have the theme's name.
class Finding : public Projects {
 protected:
  static constexpr int kMonthRows = 200;

  std::string lineOfTheme(std::size_t theme, int month) {
    std::string text = random.uniform() < 0.3 ? kThemeNames.at(theme) : "isn't an";
    for (int word = 0; word < 3; ++word)
      text +=
          fmt::format(" {}{:c}", kThemeNames.at(theme), static_cast<char>('a' + random.bits() % 5));
    for (int word = 0; word < 3; ++word)
      text += fmt::format(" {:c}{:c}x", static_cast<char>('a' + random.bits() % 12),
                          static_cast<char>('a' + random.bits() % 12));
    truth.push_back(theme);
    const auto stars = (theme == 0 ? 1 : 3) + random.bits() % 3;
    return fmt::format("2025-{:02}-15,{} stars,{},{}\n", month, stars,
                       theme == 1 && random.uniform() < 0.5 ? "north"
                       : random.uniform() < 0.5             ? "north"
                                                            : "south",
                       text);
  }

  // In four months, refunds go from 10% to 10% + 3 · `rise`.
  LabelProject start(double rise, const ReadOptions& options = {}) {
    std::string lines = kHeader;
    for (int month = 0; month < 4; ++month) {
      for (int row = 0; row < kMonthRows; ++row)
        lines += lineOfTheme(random.uniform() < 0.1 + rise * month ? 0 : 1 + random.bits() % 2,
                             month + 1);
    }
    auto project = make("a.csv", lines, options);
    for (const auto* name : std::span(kThemeNames).first(3))
      project.record({{Change::Kind::Class, name}});
    features = computeFeatures(project.rows().texts, "");
    return project;
  }

  Suggestions guess(const LabelProject& project) const {
    return suggest(project.labelling(), features);
  }

  void answer(LabelProject& project, std::span<const NextText> texts) const {
    project.record(changesOfOffering(project.labelling(), texts));
    for (const auto& next : texts) {
      const auto row = project.labelling().statuses[next.text].row;
      give(project, row, kThemeNames.at(truth[row]));
    }
  }

  void label(LabelProject& project, std::size_t count) const {
    answer(project, chooseNext(project.labelling(), guess(project), {}, count));
  }

  double accuracy(const LabelProject& project) const {
    const auto suggestions = guess(project);
    double right = 0;
    for (std::size_t row = 0; row < truth.size(); ++row)
      right += suggestions.answerTo(project.rows().rows[row].text) ==
                       LabelSet{static_cast<int>(truth[row])}
                   ? 1
                   : 0;
    return right / static_cast<double>(truth.size());
  }

  Findings find(const LabelProject& project, const FindingsRequest& request) const {
    return findingsOf(project.labelling(), guess(project), features, request);
  }

  static constexpr const char* kHeader = "date,rating,region,text\n";
  Random random{1};
  std::vector<std::size_t> truth;
  TextFeatures features;
};

TEST_F(Finding, GuessesFromNamesAloneAndAGuessIsNoLabel) {
  const auto project = start(0);
  EXPECT_GT(accuracy(project), 0.95);
  EXPECT_EQ(project.labelling().counts().labelled, 0U);
  EXPECT_THAT(find(project, {}).overall.ofClass, IsEmpty());
}

TEST_F(Finding, GuessesSeveralLabelsFromNames) {
  EXPECT_GT(accuracy(start(0.1, {.target = kMultiple})), 0.85);
}

TEST_F(Finding, FollowsADescriptionAndSuggestsAClassWithoutALabel) {
  auto project = start(0.1);
  project.record({{Change::Kind::Rename, "refund", "money"}});
  project.record({{Change::Kind::Class, "money", "It is about a parcel"}});
  for (std::size_t row = 0; row < 60; ++row) {
    if (truth[row] != 0) give(project, row, kThemeNames.at(truth[row]));
  }
  const double misled = accuracy(project);
  project.record({{Change::Kind::Class, "money", "They ask for a refund"}});
  EXPECT_GT(accuracy(project), std::max(0.95, misled + 0.1));
}

TEST_F(Finding, LetsLabelsOverruleMisleadingNames) {
  auto project = start(0.1);
  for (auto& theme : truth) theme = (theme + 1) % 3;
  EXPECT_LT(accuracy(project), 0.05);
  for (int round = 0; round < 3; ++round) label(project, 20);
  EXPECT_GT(accuracy(project), 0.95);
}

TEST_F(Finding, NamesARiseAndHoldsEachMonthsShareNarrowly) {
  auto project = start(0.1);
  label(project, 120);
  const auto shares = find(project, {.by = {"date"}}).byColumns.at(0);
  ASSERT_THAT(shares.parts, testing::SizeIs(4));
  for (std::ptrdiff_t month = 0; const auto& part : shares.parts) {
    const double share =
        1.0 * std::ranges::count(std::span(truth).subspan(kMonthRows * month++, kMonthRows), 0U) /
        kMonthRows;
    EXPECT_LE(part.ofClass[0].low, share + 1e-9);
    EXPECT_GE(part.ofClass[0].high, share - 1e-9);
    EXPECT_LT(part.ofClass[0].high - part.ofClass[0].low, 0.1);
  }
  EXPECT_THAT(shares.inWords().at(0).text(), testing::StartsWith("By date, \"refund\" rises"));
}

TEST_F(Finding, NamesNoChangeWithoutOneButWhereAClassStandsOut) {
  auto project = start(0);
  label(project, 120);
  const auto findings = find(project, {.by = {"date", "region"}});
  EXPECT_THAT(findings.byColumns[0].contrasts, IsEmpty());
  EXPECT_THAT(findings.byColumns[1].inWords().at(0).text(),
              HasSubstr("\"parcel\" stands out where region is north"));
}

TEST(FindingOrder, IsThatOfTimeAndNotOfCodes) {
  const std::vector<RowsWithValue> numbers{{"1"}, {"2"}, {"10"}};
  EXPECT_TRUE(haveAnOrder(numbers, "Week"));
  EXPECT_FALSE(haveAnOrder(numbers, "store"));
  EXPECT_TRUE(haveAnOrder(std::vector<RowsWithValue>{{"2025-03"}, {"2025-04"}, {""}}, "posted"));
}

TEST_F(Finding, ComparesRatings) {
  auto project = start(0.1);
  label(project, 120);
  EXPECT_THAT(ratingColumnsOf(project.rows()), testing::ElementsAre("rating"));
  const auto lowest = find(project, {.rating = "rating"}).ratings.at(0);
  EXPECT_TRUE(lowest.label == 0 && lowest.isClear);
  EXPECT_NEAR(lowest.mean, 2, 0.2);
  EXPECT_LT(lowest.difference.low, -2);
  EXPECT_GT(lowest.difference.high, -2);
  EXPECT_THROW(find(project, {.rating = "region"}), InputError);
}

TEST_F(Finding, ShowsANewThemeAndOffersChecksInItsFile) {
  auto project = start(0);
  label(project, 120);
  for (const int month : {5, 6}) {
    std::string lines = kHeader;
    for (int row = 0; row < kMonthRows; ++row)
      lines += lineOfTheme(month == 6 && row < 30 ? 3 : random.bits() % 2 + 1, month);
    add(project, folder.write(month == 5 ? "may.csv" : "june.csv", lines));
    features = computeFeatures(project.rows().texts, "");
    EXPECT_THAT(findNewGroups(features, project.rows()), testing::SizeIs(month - 5));
    const auto waiting = find(project, {.by = {"file"}});
    EXPECT_THAT(waiting.byColumns[0].parts.back().ofClass, IsEmpty());
    answer(project, waiting.checksToAdd);
    EXPECT_THAT(find(project, {.by = {"file"}}).byColumns[0].parts.back().ofClass, Not(IsEmpty()));
  }
  const auto groups = groupTexts(features, project.rows(), 1);
  EXPECT_EQ(groups[0].newIn, "june.csv");
  EXPECT_NEAR(groups[0].rows, 30, 3);
  EXPECT_THAT(groups[0].words.at(0), testing::StartsWith("voucher"));
  std::size_t rows = 0;
  for (const auto& group : groups) {
    rows += group.rows;
    EXPECT_THAT(group.words, Not(testing::Contains(testing::AnyOf("n't", "an"))));
  }
  EXPECT_EQ(rows, truth.size());
}

TEST_F(Finding, KeepsUsersTextAsTextInTheReportAndMasksQuotes) {
  std::string lines = "<i>shop,text,label\n";
  for (int row = 0; row < 8; ++row)
    lines += fmt::format(
        "<q>{},=1+{} <script mail ann@example.org or 13812345678 or 4111 1111 1111 1111,{}\n",
        row % 2, row, row < 2 ? "<img src=x>" : "fine");
  const auto project = make("a.csv", lines);
  features = computeFeatures(project.rows().texts, "");
  const auto findings = find(project, {.by = {"<i>shop"}});
  writeReport(folder / "report.html", "<u>", project.labelling(), findings, {});
  const auto page = test::contentsOf(folder / "report.html");
  for (const auto* raw :
       {"<script", "<img", "<i>", "<u>", "<q>", "example.org", "13812345678", "4111"})
    EXPECT_THAT(page, Not(HasSubstr(raw)));
  EXPECT_THAT(
      page, testing::AllOf(HasSubstr("&#60;img src=x&#62;"), HasSubstr("<svg"), HasSubstr("=1+")));

  writeReport(folder / "report.xlsx", "themes", project.labelling(), findings, {});
  Table table(folder / "report.xlsx",
              {.sheet = "Shares", .textColumns = {"Class"}, .labelColumn = kNoColumn},
              Purpose::Preview);
  Record row;
  ASSERT_TRUE(table.next(row));
  EXPECT_THAT(row.cells, testing::ElementsAre("fine", "75", "75", "75", "6", "6"));  // as numbers
  EXPECT_THROW(writeReport(folder / "report.pdf", "", project.labelling(), findings, {}),
               InputError);
}

TEST_F(Finding, MakesAModelOfTheLabelsAndScoresItOnTheChecks) {
  auto project = start(0.1);
  EXPECT_THROW(modelOfProject("themes", project.labelling(), features), InputError);
  label(project, 120);
  const auto card = modelOfProject("themes", project.labelling(), features).card().value();
  EXPECT_EQ(card.scoredRows, project.labelling().counts().checks);
  EXPECT_EQ(card.trainRows + card.scoredRows, 120);
  EXPECT_GT(card.score, 0.9);
}

}  // namespace
}  // namespace attune
