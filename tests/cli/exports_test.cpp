// Surveys, tickets and labelling exports are opened as their makers mean them.

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/io/input.h"
#include "tests/cli/program.h"

namespace attune::test {
namespace {

using nlohmann::json;
using testing::AllOf;
using testing::HasSubstr;

class Exported : public CommandLine {
 protected:
  static std::string file(const std::string& name) { return caseFile("exports/" + name); }
  static json answerOf(const Words& command) {
    return json::parse(callCli(command + Words{"--json"}).output);
  }

  // The target, the labelled and the unlabelled rows, and each class with its rows.
  static std::string summaryOf(const json& report) {
    EXPECT_TRUE(report["conflicts"].empty() && report["skipped"].empty());
    auto text = fmt::format("{} {}+{}:", report["target"].get<std::string>(), report["rows"].dump(),
                            report["unlabelled"].dump());
    for (const auto& [name, rows] : report["classes"].items())
      text += ' ' + name + '=' + rows.dump();
    return text;
  }

  Words newProject(const std::string& path) const { return {"label", "new", project, path}; }
  std::string partOfOutput(const std::string& part) const {
    return unzip(contentsOf(out), part, 1U << 20U, out).value_or("");
  }

  std::filesystem::path project = folder / "project";
  std::filesystem::path out = folder / "out.xlsx";
};

TEST_F(Exported, FilesGiveTheirLabels) {
  const std::string four = "multiple 40+0: delivery=21 price=20 quality=18 service=17";
  const std::string ticks = "multiple 40+0: delivery=18 price=15 quality=15 service=15";
  const std::string shares = "multiple 40+0: delivery=21 price=17 quality=18 service=19";
  const std::string places = "multiple 40+0: 1=20 2=21 3=18 4=17";
  const std::string paths = "multiple 40+0: food > hot=27 price > low=26";
  const std::tuple<std::string, Words, std::string> cases[] = {
      {"row-per-label.csv", {"--target", "multiple"}, four},
      {"sleuth.csv", {}, "multiple 18+0: delivery=9 price=9 quality=6 service=9"},
      {"taxonomy.csv",
       {},
       "multiple 30+0: goods > quality=12 goods > service=14 order > delivery=18 order > price=15"},
      {"space-labels.csv", {"--target", "multiple"}, four},
      {"hot-string.tsv", {"--target", "multiple"}, places},
      {"hot-string.tsv", {}, places},
      {"repeated-label-columns.csv", {"--label-column", "3,4,5"}, four},
      {"repeated-label-columns.csv", {"--label-column", "Labels"}, four},
      {"repeated-label-columns.csv", {}, four},
      {"named-ticks.csv", {"--label-column", "3,4,5,6"}, ticks},
      {"named-ticks.csv", {}, ticks},
      {"redcap.csv", {"--label-column", "3,4,5,6"}, four},
      {"redcap.csv", {}, four},
      {"share-columns.csv", {"--label-column", "2,3,4,5"}, shares},
      {"share-columns.csv", {"--label-cutoff", "0.5"}, shares},
      {"columns-and-vector.csv", {}, four},
      {"wrong-candidates.csv",
       {"--label-column", "Ticket Type"},
       "single 40+0: delivery=10 price=10 quality=10 service=10"},
      {"ls-taxonomy.csv", {}, paths},
      {"ls-min-taxonomy.json", {}, paths},
      {"ls-min-multi.json", {}, "multiple 40+0: food=27 price=26"},
      {"ls-rating.csv", {}, "single 40+0: 1=8 2=8 3=8 4=8 5=8"},
      {"doccano-multi.jsonl", {}, "multiple 24+36: food=16 price=16"},
      {"doccano-multi.jsonl", {"--blank-is-none"}, "multiple 60+0: food=16 price=16"},
      {"prodigy-binary.jsonl", {}, "single 40+0: POSITIVE=20 not POSITIVE=20"},
      {"prodigy-binary2.jsonl", {}, "multiple 40+0: FOOD=20 PRICE=20"},
      {"argilla-to-json.json", {}, "single 30+10: neg=15 pos=15"}};
  for (const auto& [name, flags, summary] : cases)
    EXPECT_EQ(summaryOf(answerOf(Words{"inspect", file(name)} + flags)), summary) << name;
  EXPECT_THAT(answerOf({"inspect", file("argilla-to-json.json")})["warnings"].dump(),
              HasSubstr("10 such rows"));
}

TEST_F(Exported, FilesThatLeaveDoubtAreAskedAbout) {
  const std::pair<std::string, std::string> cases[] = {
      {"wrong-candidates.csv", R"(either "Ticket Type", "Customer Gender" or "Ticket Status")"},
      {"space-labels.csv", "--target multiple"},
      {"row-per-label.csv", "--target multiple"},
      {"share-columns.csv", "price,delivery,quality,service"},
      {"doccano-ft.txt", "go on after a space"}};
  for (const auto& [name, question] : cases)
    EXPECT_THAT(callCli({"inspect", file(name)}, 2).errors, HasSubstr(question));
  EXPECT_THAT(callCli(newProject(file("chat-log.txt")), 2).errors,
              AllOf(HasSubstr("chat export"), HasSubstr("Convert it")));
}

TEST_F(Exported, AModelReadsLaterFilesByItsOwnCutoff) {
  callCli(trainLinear(file("share-columns.csv"), run) +
          Words{"--label-cutoff", "0.9", "--blank-is-none"});
  EXPECT_THAT(contentsOf(run / "settings.toml"),
              HasSubstr("label_cutoff = 0.9\nblank_is_none = true"));
  const auto later = folder.write(
      "later.csv", "comment;price;delivery;quality;service\nnew words;0.8;1;0;0\nmore;;;;\n");
  const auto scored = callCli({"eval", run, later, "--json"});
  EXPECT_EQ(json::parse(scored.output)["rows"], 2);
  EXPECT_THAT(scored.errors, HasSubstr("at least 0.9"));
  callCli({"replay", run, "--out", folder / "again"});
}

TEST_F(Exported, DatesAreTakenByMonth) {
  callCli(newProject(file("export-dates.csv")) + Words{"--label-column", "label"});
  const auto groups = answerOf({"label", "status", project, "--by", "日期"})["groups"];
  EXPECT_TRUE(groups.size() == 2 && groups.contains("2024-03") && groups.contains("2024-04"))
      << groups;
}

TEST_F(Exported, DatesThatCouldBeSwappedAreAskedAbout) {
  callCli(newProject(
      folder.write("a.csv", "text,label,day\nfine food,a,01/02/24\ncold soup,b,03/02/24\n")));
  EXPECT_THAT(callCli({"label", "status", project, "--by", "day"}, 2).errors, HasSubstr("day:dmy"));
  EXPECT_EQ(answerOf({"label", "status", project, "--by", "day:dmy"})["groups"].size(), 1U);
  EXPECT_EQ(answerOf({"label", "status", project, "--by", "day:mdy"})["groups"].size(), 2U);
}

TEST_F(Exported, AProjectHasOneRowForTheLinesOfAText) {
  EXPECT_EQ(answerOf(newProject(file("row-per-label.csv")) + Words{"--target", "multiple"})["rows"],
            40);
  project = folder / "other";
  EXPECT_EQ(answerOf(newProject(file("sleuth.csv")))["rows"], 18);
}

TEST_F(Exported, AnnotatorsBecomeTheProjectsCoders) {
  std::string texts = "text\n";
  std::string lines = "id,annotator,text,choice\n";
  std::string tasks;
  for (int row = 0; row < 20; ++row) {  // Bo differs from Ann in the last four rows
    const auto text = fmt::format("what customer {} wrote", static_cast<char>('a' + row));
    const char ann = row % 2 == 0 ? 'x' : 'y';
    const char bo = row < 16 ? ann : 'z';
    texts += text + '\n';
    lines += fmt::format("{0},Ann,{1},{2}\n{0},Bo,{1},{3}\n", row, text, ann, bo);
    const auto by = [](const char* who, char label) {
      return json{
          {"completed_by", {{"email", who}}},
          {"result",
           json::array({{{"from_name", "choice"},
                         {"value", {{"choices", json::array({std::string(1, label)})}}}}})}};
    };
    tasks += json{{"data", {{"text", text}}},
                  {"annotations", json::array({by("Ann", ann), by("Bo", bo)})}}
                 .dump() +
             '\n';
  }
  for (const auto& exported :
       {folder.write("lines.csv", lines), folder.write("tasks.jsonl", tasks)}) {
    for (const bool imported : {false, true}) {
      std::filesystem::remove_all(project);
      EXPECT_EQ(
          answerOf(newProject(imported ? folder.write("texts.csv", texts) : exported))["rows"], 20);
      if (imported) callCli({"label", "import", project, exported, "--label-column", "choice"});
      const auto agreement = answerOf({"label", "agreement", project});
      ASSERT_EQ(agreement["pairs"].size(), 1U) << exported << imported;
      EXPECT_EQ(agreement["pairs"][0]["coders"], json::array({"Ann", "Bo"}));
      EXPECT_NEAR(agreement["pairs"][0]["agreement"]["value"], 0.8, 1e-9);
      EXPECT_EQ(agreement["disputes"], 4);
    }
  }
}

TEST_F(Exported, LabelsStandInsideTheFilterAndAreVisible) {
  const std::pair<std::string, std::string> cases[] = {
      {"filter-gap.xlsx", R"(<autoFilter ref="A2:H26")"},
      {"hidden-columns.xlsx", R"(<col min="9" max="16384")"}};
  for (const auto& [name, element] : cases) {
    std::filesystem::remove_all(project);
    std::filesystem::remove(out);
    callCli(newProject(file(name)) + Words{"--label-column", "label"});
    callCli({"label", "export", project, "--out", out});
    EXPECT_THAT(partOfOutput("xl/worksheets/sheet1.xml"), HasSubstr(element));
  }
}

TEST_F(Exported, AnExcelTableKeepsItsTotalsAndGetsDifferentNames) {
  callCli(trainLinear(reviews, run));
  callCli({"predict", run, file("table-case.xlsx"), "--out", out});
  EXPECT_THAT(partOfOutput("xl/tables/table1.xml"),
              AllOf(HasSubstr(R"(name="confidence_new")"), Not(HasSubstr(R"(name="confidence")"))));
  EXPECT_EQ(
      answerOf({"predict", run, file("table-total.xlsx"), "--out", folder / "totals.xlsx"})["rows"],
      12);
}

}  // namespace
}  // namespace attune::test
