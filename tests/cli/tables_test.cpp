// Outside predictions in a study, and the tables for a paper.

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/data/interpretation/table.h"
#include "tests/cli/program.h"

namespace attune::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class Tables : public testing::Test {
 protected:
  static constexpr int kTestRows = 40;
  static constexpr const char* kFirst = "R&D 50%";
  static constexpr const char* kSecond = "=cost";

  // Three test rows in four have the first class, and half of the training rows do.
  static std::string textOf(int row, bool first) {
    return fmt::format("{} {}{}{}", first ? "new lab" : "@too dear",
                       static_cast<char>('a' + row % 26), static_cast<char>('a' + row / 26),
                       static_cast<char>('a' + row * 7 % 26));
  }
  static std::string labelled(int from, int to, int everyNth) {
    std::string text = "label\ttext\n";
    for (int row = from; row < to; ++row) {
      const bool first = row % everyNth != 0;
      text += fmt::format("{}\t{}\n", first ? kFirst : kSecond, textOf(row, first));
    }
    return text;
  }
  // Wrong on the rows below `mistakes`, and in the opposite order to the test file.
  static std::string predictions(int mistakes, int from = 0) {
    std::string text = "text,predicted_label\n";
    for (int row = kTestRows; row-- > from;) {
      const bool first = row % 4 != 0;
      text +=
          fmt::format("{},{}\n", textOf(row, first), first == (row >= mistakes) ? kFirst : kSecond);
    }
    return text;
  }

  ProcessOutput study(const std::string& files, int status = 0) const {
    const auto file = folder.write(
        "study.toml",
        "name = \"A & B\"\nseeds = 2\nmodels = [\"linear\"]\n[[data]]\nname = \"d_1\"\ntrain = "
        "\"train.tsv\"\n"
        "test = \"test.tsv\"\ntarget = \"single\"\n[[variant]]\nname = \"=LLM_1\"\npredictions = " +
            files + '\n');
    return callCli({"study", file, "--out", out, "--json"}, status);
  }

  TempFolder folder;
  std::filesystem::path train = folder.write("train.tsv", labelled(100, 600, 2));
  std::filesystem::path test = folder.write("test.tsv", labelled(0, kTestRows, 4));
  std::filesystem::path one = folder.write("one.csv", predictions(12));
  std::filesystem::path out = folder / "out";
};

TEST_F(Tables, OneFileOfPredictionsIsScoredAndPairedWithEverySeed) {
  const auto result = json::parse(study("\"one.csv\"").output);
  const auto& measures = result["rows"][1]["measures"];
  // Of 30 and 10 rows, 21 and 7 are found, among 24 and 16 answers.
  EXPECT_NEAR(measures["accuracy"]["mean"], 0.7, 1e-12);
  EXPECT_NEAR(measures["macro_precision"]["mean"], (21.0 / 24 + 7.0 / 16) / 2, 1e-12);
  EXPECT_NEAR(measures["macro_recall"]["mean"], 0.7, 1e-12);
  EXPECT_NEAR(measures["macro_f1"]["mean"], (42.0 / 54 + 14.0 / 26) / 2, 1e-12);
  EXPECT_EQ(result["comparisons"][0]["pairs"], 2);
  EXPECT_NEAR(result["comparisons"][0]["difference"], -0.3, 1e-12);

  std::filesystem::remove(one);  // the study keeps its answers
  EXPECT_EQ(json::parse(study("\"one.csv\"").output)["rows"][1], result["rows"][1]);
}

TEST_F(Tables, PredictionsThatDoNotFitAreRefusedByNameBeforeAnythingRuns) {
  folder.write("short.csv", predictions(0, 1) + "stray text,=cost\n");
  EXPECT_THAT(study("\"short.csv\"", 2).errors,
              AllOf(HasSubstr("test.tsv, line 2: " + textOf(0, false)),
                    HasSubstr("short.csv, line 41: stray text")));
  folder.write("ids.csv", predictions(0, 1) + textOf(0, false) + ",LABEL_1\n");
  EXPECT_THAT(study("\"ids.csv\"", 2).errors, AllOf(HasSubstr("ids.csv:41"), HasSubstr("LABEL_1")));
  folder.write("blank.csv", predictions(0, 1) + textOf(0, false) + ",\n");
  EXPECT_THAT(study("\"blank.csv\"", 2).errors, HasSubstr("no predicted label"));
  EXPECT_THAT(study("\"test.tsv\"", 2).errors, HasSubstr("predicted_label"));
  EXPECT_THAT(study(R"(["one.csv", "one.csv", "one.csv"])", 2).errors, HasSubstr("3 seeds"));
  EXPECT_FALSE(exists(out / "runs"));
}

TEST_F(Tables, FilesFindTheirDataSetsAndABlankAmongSeveralLabelsIsNone) {
  std::string several = "label\ttext\n";
  for (int row = 0; row < 200; ++row)
    several += fmt::format("{}\ttag {}\n", row % 2 == 0 ? "a;b" : "a", textOf(row, row % 2 == 0));
  folder.write("tags.tsv", several);
  folder.write("tags-test.tsv",
               "label\ttext\na;b\tfirst one\n(none)\tsecond one\na\tthird one\nb\tfourth one\n");
  const auto tags = folder.write(
      "tags.csv", "text,predicted_label\nfirst one,b; a\nsecond one,\nthird one,a\nfourth one,\n");
  const auto file = folder.write("two.toml", R"(seeds = 1
data = [{train = "train.tsv", test = "test.tsv", target = "single"}, {train = "tags.tsv", test = "tags-test.tsv", target = "multiple"}]
variant = [{predictions = ["tags.csv", "one.csv"]}]
)");
  for (int time = 0; time < 2; ++time) {
    const auto rows = json::parse(callCli({"study", file, "--out", out, "--json"}).output)["rows"];
    EXPECT_NEAR(rows[0]["measures"]["accuracy"]["mean"], 0.7, 1e-12);
    EXPECT_NEAR(rows[1]["measures"]["accuracy"]["mean"], 0.75, 1e-12);
    std::filesystem::remove(tags);
  }
}

TEST_F(Tables, AnyMeasureIsTabledWithoutTrainingAndNamesStayText) {
  folder.write("two.csv", predictions(16));
  study(R"(["one.csv", "two.csv"])");
  const auto run = std::filesystem::directory_iterator(out / "logs")->path();
  const auto trainedAt = last_write_time(run);
  const auto paper = folder / "paper";
  callCli({"tables", out, "--out", paper, "--measures", "macro_recall", "--against", "=LLM_1"});
  EXPECT_EQ(last_write_time(run), trainedAt);

  EXPECT_THAT(
      contentsOf(paper / "table-main.tex"),
      AllOf(HasSubstr(R"(\caption{A \& B})"), HasSubstr(R"(Macro recall (\%))"),
            HasSubstr(R"(Linear & \textbf{\boldmath 100.00 $\pm$ 0.00}\textsuperscript{{*})"),
            HasSubstr(R"(=LLM\_1 & 65.00 $\pm$ 7.07 \\)"), Not(HasSubstr("Accuracy"))));
  EXPECT_THAT(
      contentsOf(paper / "table-data.tex"),
      AllOf(HasSubstr(R"(R\&D 50\% & )"), HasSubstr(R"(30 (75.0\%)\textsuperscript{$\dagger$})")));
  EXPECT_THAT(contentsOf(paper / "all-tables.html"), HasSubstr(">R&#38;D 50%</td>"));
  EXPECT_THAT(contentsOf(paper / "all-tables.md"),
              AllOf(HasSubstr("| Software | Attune "), HasSubstr("| Random seeds | 1, 2 |"),
                    Not(HasSubstr("not recorded"))));

  std::vector<std::string> firstCells;
  Table sheet(paper / "all-tables.xlsx", {.sheet = "data", .header = false}, Purpose::Preview);
  for (Record row; sheet.next(row);) firstCells.push_back(row.cells.at(0));
  EXPECT_THAT(firstCells, AllOf(Contains(kFirst), Contains(kSecond)));

  callCli({"tables", out, "--out", paper, "--language", "zh"});
  EXPECT_THAT(contentsOf(paper / "all-tables.tex"),
              AllOf(HasSubstr("{ctex}"), HasSubstr("准确率")));
}

TEST_F(Tables, AModelIsComparedWithPredictionsAndItsOwnAnswersAreSuchAFile) {
  const auto run = folder / "run";
  callCli({"train", "--train", train, "--test", test, "--model", "linear", "--target", "single",
           "--out", run});
  const auto compare = [&](const std::filesystem::path& file) {
    return json::parse(
        callCli({"analyze", "compare", run, "--part", "test", "--against", file, "--json"}).output);
  };
  const auto result = compare(one);
  EXPECT_EQ(result["only_first"], 12);
  EXPECT_NEAR(result["p"], 2.0 / 4096, 1e-12);
  callCli({"predict", run, test, "--out", folder / "own.csv"});
  EXPECT_EQ(compare(folder / "own.csv")["both_right"], kTestRows);
}

}  // namespace
}  // namespace attune::test
