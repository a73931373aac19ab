#include <clocale>

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "core/batch/classify.h"
#include "core/store/open_model.h"
#include "tests/cli/program.h"
#include "tests/support/environment.h"
#include "tests/support/refusal.h"
#include "tests/support/tiny_run.h"

namespace attune {
namespace {

using nlohmann::json;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;
using Strings = std::vector<std::string>;

std::vector<json> jsonLines(const std::string& text) {
  std::vector<json> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(json::parse(line));
  return lines;
}

std::vector<Strings> cellsOf(const std::filesystem::path& file) {
  Table table(file, {.header = false}, Purpose::Texts);
  std::vector<Strings> rows;
  for (Record row; table.next(row);) rows.push_back(row.cells);
  return rows;
}

class ClassifyingFiles : public test::TinyRuns {
 protected:
  ClassifyingFiles() {
    run(request("run", {{"model", "linear"}}));
    model_ = openModel(folder_ / "run");
  }

  BatchSummary classify(const std::filesystem::path& input, const std::string& output,
                        const BatchOptions& options = {}, const Progress& progress = {}) const {
    auto table = openToClassify(*model_, input, {});
    const auto writer = openAnswerFile(folder_ / output, table.layout(), *model_, false);
    return classifyRows(*model_, table, *writer, options, progress);
  }

  std::shared_ptr<const Predictor> model_;
  std::filesystem::path input_ = folder_.write(
      "in.csv",
      "id,text,n\n007,\"great, 好吃\",3\n\n12345678901234567890,=awful+1,1.50\n9,good _x0041_,\n");
};

TEST_F(ClassifyingFiles, AWorkbookKeepsEveryCellAsItWas) {
  classify(input_, "out.xlsx");
  auto rows = cellsOf(folder_ / "out.xlsx");
  EXPECT_THAT(rows.at(0),
              ElementsAre("id", "text", "n", "predicted_label", "confidence", "needs_review",
                          "probability_negative", "probability_positive", "text_cut"));
  EXPECT_EQ(rows.at(2).at(5), "yes");
  for (auto& row : rows) row.resize(4);
  EXPECT_THAT(rows,
              ElementsAre(testing::_, Strings{"007", "great, 好吃", "3", "positive"}, testing::_,
                          Strings{"12345678901234567890", "=awful+1", "1.50", "negative"},
                          Strings{"9", "good _x0041_", "", "positive"}));
  const auto sheet =
      unzip(test::contentsOf(folder_ / "out.xlsx"), "xl/worksheets/sheet1.xml", kMegabyte, {});
  EXPECT_THAT(*sheet, HasSubstr(">=awful+1</t>"));
  EXPECT_THAT(*sheet, HasSubstr(">007</t>"));
}

TEST_F(ClassifyingFiles, AWorkbookIsTheSameWhereNumbersHaveADecimalComma) {
  classify(input_, "plain.xlsx");
  ASSERT_EQ(
      runToEnd({"localedef", "-i", "de_DE", "-f", "UTF-8", folder_ / "de_DE.UTF-8"}).end.status, 0);
  const test::Environment where{{"LOCPATH", folder_.path()}};
  ASSERT_NE(std::setlocale(LC_ALL, "de_DE.UTF-8"), nullptr);
  classify(input_, "german.xlsx");
  std::setlocale(LC_ALL, "C");
  EXPECT_EQ(cellsOf(folder_ / "german.xlsx"), cellsOf(folder_ / "plain.xlsx"));
}

TEST_F(ClassifyingFiles, CsvIsSafeToOpenInASpreadsheet) {
  classify(input_, "out.csv");
  const auto bytes = test::contentsOf(folder_ / "out.csv");
  EXPECT_THAT(bytes, StartsWith("\xEF\xBB\xBFid,text,n,predicted_label,"));
  EXPECT_THAT(bytes, HasSubstr(",'=awful+1,1.50,negative,"));
}

TEST_F(ClassifyingFiles, RowsStayInOrderAndAreMarkedBelowTheConfidence) {
  std::string bytes;
  for (int i = 0; i < 2500; ++i) {
    bytes += json{{"id", i},
                  {"text", i % 3 == 0   ? "awful bad"
                           : i % 3 == 1 ? "good great"
                                        : "hm"}}
                 .dump() +
             '\n';
  }
  const double unsure = std::ranges::max(model_->predict(Strings{"hm"}).front().probabilities);
  const auto summary = classify(folder_.write("in.jsonl", bytes), "out.jsonl", {unsure + 0.01});
  const auto lines = jsonLines(test::contentsOf(folder_ / "out.jsonl"));
  ASSERT_EQ(lines.size(), 2500);
  for (int i = 0; i < 2500; ++i) {
    ASSERT_EQ(lines[i]["row"]["id"], i);
    ASSERT_EQ(lines[i]["needs_review"], i % 3 == 2);
    ASSERT_TRUE(i % 3 == 2 || lines[i]["label"] == (i % 3 == 0 ? "negative" : "positive"));
  }
  EXPECT_EQ(summary.needReview, 833);
}

TEST_F(ClassifyingFiles, NothingIsOverwrittenByMistakeOrByHalf) {
  EXPECT_THAT(test::refusalOf([&] { classify(input_, "in.csv"); }), HasSubstr("another name"));
  EXPECT_THAT(test::refusalOf([&] { classify(input_, "out.doc"); }), HasSubstr(".xlsx"));
  const auto earlier = folder_.write("out.xlsx", "earlier");
  const std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(classify(input_, "out.xlsx", {}, {.stop = stop.get_token()}), Cancelled);
  EXPECT_EQ(test::contentsOf(earlier), "earlier");
}

TEST_F(ClassifyingFiles, PredictAnswersEveryLineOfStandardInput) {
  const auto lines = jsonLines(
      runToEnd({"sh", "-c", R"(printf 'good, great\n\nawful' | "$0" predict "$1" - --json)",
                test::attuneCli({}).front(), folder_ / "run"})
          .output);
  ASSERT_EQ(lines.size(), 3);
  EXPECT_EQ(lines[0]["label"], "positive");
  EXPECT_EQ(lines[1]["needs_review"], true);
  EXPECT_GT(lines[2]["probabilities"]["negative"], 0.5);
  test::callCli({"predict", folder_ / "run", input_, "--review-below", "70"}, 2);
}

TEST_F(ClassifyingFiles, PredictExplainsEachToken) {
  run(request("network", {{"epochs", 1}}));
  const auto answer = json::parse(
      test::callCli({"predict", folder_ / "network", "--text", "Not bad!", "--explain", "--json"})
          .output);
  EXPECT_EQ(answer["tokens"], json(Strings{"not", "bad", "!"}));
  for (const auto* key : {"attention", "attribution"}) {
    EXPECT_FALSE(answer[key].empty());
    for (const auto& weights : answer[key]) EXPECT_EQ(weights.size(), 3);
  }
}

TEST(GuessedColumns, ServeEvalAndPredictToo) {
  const test::TempFolder folder;
  std::string train = "label,Answer\n";
  std::string other = "label,description,Answer\n";
  for (int row = 0; row < 60; ++row) {
    const std::string label = row % 2 == 0 ? "no," : "yes,";
    const auto answer = (row % 2 == 0 ? "bad " : "good ") + std::to_string(row) + '\n';
    train.append(label).append(answer);
    other.append(label)
        .append("steel kettle ")
        .append(std::to_string(row))
        .append(",")
        .append(answer);
  }
  const auto run = folder / "run";
  const auto file = folder.write("other.csv", other);
  test::callCli(
      {"train", "--train", folder.write("train.csv", train), "--out", run, "--model", "linear"});
  EXPECT_EQ(json::parse(test::callCli({"eval", run, file, "--json"}).output)["accuracy"], 1);
  EXPECT_THAT(test::callCli({"predict", run, file}).output, HasSubstr("\tbad 0\n"));
}

TEST(Inspect, PrintsRowsClassesAndSkippedLines) {
  const test::TempFolder folder;
  const auto file = folder.write("a.csv", "stars,a,b\n1,x,y\n2,y,z\n3,z,w\n5,,\n5,v,v\n");
  const auto report = json::parse(test::callCli({"inspect", file, "--text-column", "a,b", "--class",
                                                 "1,2=low", "--class", "3=", "--json"})
                                      .output);
  EXPECT_EQ(report["rows"], 3);
  EXPECT_EQ(report["classes"], json({{"5", 1}, {"low", 2}}));
  EXPECT_EQ(report["skipped"][0]["line"], 5);
  EXPECT_EQ(report["tokens"]["total"], 6);
  EXPECT_THAT(test::callCli({"inspect", file, "--text-column", "a"}).output,
              HasSubstr("a.csv:5: The text is empty."));
}

}  // namespace
}  // namespace attune
