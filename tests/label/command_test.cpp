// The command `label`, with the texts' own words as the person.

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <random>
#include <set>
#include <sstream>

#include "core/data/splitting/split.h"
#include "core/label/project_data.h"
#include "tests/cli/program.h"
#include "tests/support/tiny_encoder.h"

namespace attune::test {
namespace {

using nlohmann::json;

class LabelCommand : public CommandLine {
 protected:
  json label(const std::string& action, const Words& more = {}) const {
    return json::parse(callCli(Words{"label", action, project, "--json"} + more).output);
  }

  // Returns the checks' texts.
  Words answer(int count) const {
    Words checks;
    std::string lines;
    const auto rows = label("next", {"--count", std::to_string(count)})["rows"];
    EXPECT_EQ(label("next", {"--count", std::to_string(count)})["rows"], rows);
    for (const auto& row : rows) {
      const std::string text = row["text"];
      lines +=
          row["id"].get<std::string>() + '\t' + text.substr(18, text.find(' ', 18) - 18) + '\n';
      if (row["purpose"] != "check") continue;
      EXPECT_TRUE(row["suggestion"].is_null());
      checks.push_back(text);
    }
    label("set", {folder.write("answers.tsv", lines)});
    return checks;
  }

  std::filesystem::path project = folder / "project";
  std::filesystem::path messages = folder.write("messages.csv", customerMessages(500));
};

TEST_F(LabelCommand, SavesItsSuggestionsAsAProbeThatKnowsNothingOfALoneText) {
  const auto caches = ownCaches(folder);
  const auto encoder = writeTinyEncoder(folder / "Tiny");
  label("new", {messages, "--label-column", "none", "--encoder", encoder, "--classes",
                "refund,parcel,password"});
  const auto model = folder / "themes.safetensors";
  label("model", {"--out", model});  // from the names alone
  answer(100);
  label("model", {"--out", model});
  label("export", {"--out", folder / "back.csv"});
  callCli({"predict", model, messages, "--out", folder / "answers.csv"});
  const auto answers = rowsOfCsv(folder / "answers.csv");
  int same = 0;
  for (std::size_t i = 0; const auto& row : rowsOfCsv(folder / "back.csv"))
    same += row.at("final_label") == answers.at(i++).at("predicted_label") ? 1 : 0;
  EXPECT_GT(same, 425);
  EXPECT_THAT(contentsOf(model), testing::Not(testing::HasSubstr(folder.path().string())));

  // Whichever text is the only one of a class, the model is the same.
  label("classes", {"--classes", "lone"});
  const auto rows = label("next", {"--count", "3"})["rows"];
  std::set<std::string> outputs;
  for (const auto& row : rows) {
    if (row["purpose"] == "check") continue;
    label("set", {folder.write("one.tsv", row["id"].get<std::string>() + "\tlone\n")});
    label("model", {"--out", model});
    outputs.insert(callCli({"predict", model, messages, "--json"}).output);
    label("undo");
  }
  EXPECT_EQ(outputs.size(), 1U);
}

TEST_F(LabelCommand, ReportsAndSaysWhenAFileIsUnfamiliarOrAModelNoBetter) {
  label("new", {messages, "--label-column", "none"});
  answer(300);
  const auto status = label("status", {"--by", "date"});
  EXPECT_EQ(status["changes"], json::array());
  EXPECT_EQ(status["new_groups"], json::array());
  label("report", {"--out", folder / "report.html", "--by", "date"});
  EXPECT_THAT(contentsOf(folder / "report.html"), testing::HasSubstr("2025-02"));
  EXPECT_EQ(label("next", {"--queue", "checks", "--by", "date"})["rows"][0]["purpose"], "check");

  label("model", {"--out", folder / "themes.safetensors"});
  auto next = customerMessages(300, 7);
  const auto warnings = [&] {
    return callCli({"predict", folder / "themes.safetensors", folder.write("next.csv", next)})
        .errors;
  };
  EXPECT_THAT(warnings(), testing::Not(testing::HasSubstr("unlike")));
  for (int row = 0; row < 60; ++row)
    next += fmt::format("2025-03-01,my voucher number {} has expired\n", row);
  EXPECT_THAT(warnings(), testing::ContainsRegex("unlike.*voucher"));
  EXPECT_THAT(callCli(trainLinear(project, run)).errors, testing::HasSubstr("too close to tell"));
}

TEST_F(LabelCommand, LeadsFromTextsToSharesAndAModelThatNeverSawTheChecks) {
  EXPECT_EQ(label("new", {messages, "--label-column", "none"})["rows"], 500);
  const auto checks = answer(40) + answer(60);
  const auto status = label("status", {"--by", "date"});
  EXPECT_EQ(status["labelled"], 100);
  EXPECT_EQ(status["checked"], checks.size());
  EXPECT_EQ(status["accuracy"]["value"], 1);
  EXPECT_NEAR(status["shares"]["refund"]["value"], 0.2, 0.03);
  EXPECT_NEAR(status["groups"]["2025-02"]["parcel"]["value"], 0.4, 0.05);

  EXPECT_EQ(label("export", {"--out", folder / "back.csv"})["model"], 400);
  for (const auto& row : rowsOfCsv(folder / "back.csv"))
    EXPECT_THAT(row.at("message"), testing::HasSubstr(row.at("final_label")));
  callCli({"inspect", folder / "back.csv"}, 2);  // its final_label holds guesses, and is not taken

  const auto trained = json::parse(callCli(trainLinear(project, run) + Words{"--json"}).output);
  EXPECT_EQ(trained["test"]["rows"], checks.size());
  answer(8);
  EXPECT_EQ(
      json::parse(callCli({"analyze", "errors", run, "--part", "test", "--json"}).output)["rows"],
      checks.size());
  const auto study = folder.write(
      "study.toml",
      "format = 3\nseeds = 1\n[[data]]\ntrain = \"project\"\n[[variant]]\nmodel = \"linear\"\n");
  EXPECT_EQ(
      json::parse(callCli({"study", study, "--out", folder / "study", "--json"}).output)["done"],
      1);
}

TEST_F(LabelCommand, TrainsOnNoNearCopyOfTheChecksThatItTestsOn) {
  constexpr std::array kEndings{"thanks", "regards", "cheers"};
  std::string lines = "id,text\n";
  std::mt19937 random(1);
  for (int row = 0; row < 300;) {
    std::string text = random() % 2 == 0 ? "this one is about good " : "this one is about bad ";
    for (int letter = 1; letter <= 48; ++letter)
      text += static_cast<char>(letter % 6 == 0 ? ' ' : 'a' + random() % 26);
    for (const auto* ending : kEndings) lines += std::to_string(++row) + ',' + text + ending + '\n';
  }
  label("new", {folder.write("near.csv", lines)});
  std::set<std::string> checked;  // each text without its ending
  const auto stemOf = [](const std::string& text) { return text.substr(0, text.rfind(' ')); };
  for (const auto& text : answer(300)) checked.insert(stemOf(text));
  const auto split = loadSplit(withProjectsAsFiles({.train = {project}}), Settings());
  EXPECT_GE(split.test.size(), checked.size());
  EXPECT_EQ(split.train.size() + split.valid.size(), 300 - kEndings.size() * checked.size());
  for (const auto& text : split.train.texts) EXPECT_FALSE(checked.contains(stemOf(text))) << text;
}

// Release 0.2 made the project, on model-written texts, and wrote exported.csv from it.
TEST_F(LabelCommand, OpensAProjectOfRelease02WithEveryLabel) {
  copy(sourceFile("tests/label/formats/project-0.2"), folder.path(),
       std::filesystem::copy_options::recursive);
  const auto peoplesLabels = [&](const char* file) {
    Words labels;
    for (const auto& row : rowsOfCsv(folder / file))
      labels.push_back(row.at("label_source") == "person" ? row.at("final_label") : "");
    return labels;
  };
  for (int opened = 0; opened < 2; ++opened) {  // the second time, after it was written to
    EXPECT_EQ(label("export", {"--out", folder / "now.csv"})["person"], 42);
    EXPECT_EQ(peoplesLabels("now.csv"), peoplesLabels("exported.csv"));
    EXPECT_EQ(label("status")["checked"], 9);
    EXPECT_EQ(label("next", {"--queue", "unsure"})["rows"].size(), 1U);
    EXPECT_EQ(label("classes")["classes"], json({"delivery", "price", "quality", "other"}));
  }
}

TEST_F(LabelCommand, RecordsAllLinesOrNone) {
  label("new", {messages, "--target", "multiple"});
  const auto rows = label("next", {"--count", "3"})["rows"];
  const auto lines = rows[0]["id"].get<std::string>() + "\ta; b\n" +
                     rows[1]["id"].get<std::string>() + "\t(none)\n" +
                     rows[2]["id"].get<std::string>() + "\t?\n";
  EXPECT_THAT(
      callCli({"label", "set", project, folder.write("bad.tsv", lines + "t0\ta\n")}, 2).errors,
      testing::HasSubstr("bad.tsv:4"));
  EXPECT_EQ(label("status")["labelled"], 0);
  label("set", {folder.write("good.tsv", lines)});
  EXPECT_EQ(label("status")["labelled"], 2);
  EXPECT_EQ(label("classes")["classes"], json({"a", "b"}));
  EXPECT_EQ(label("next", {"--queue", "unsure"})["rows"][0]["id"], rows[2]["id"]);
}

TEST_F(LabelCommand, PointsOutAThemeThatNoLabelCovers) {
  std::string file;
  std::istringstream lines(customerMessages(500));
  for (std::string line; std::getline(lines, line);) {
    const bool labelled =
        !file.empty() && file.size() < 8000 && line.find("refund") == std::string::npos;
    file += line +
            (file.empty()             ? ",label"
             : !labelled              ? ","
             : line.ends_with("late") ? ",post"
                                      : ",login") +
            '\n';
  }
  label("new", {folder.write("some.csv", file)});
  const auto groups = label("groups")["groups"];
  for (const auto& group : groups) {
    EXPECT_EQ(group["uncovered"], group["examples"][0]["text"].get<std::string>().ends_with("back"))
        << group;
  }
}

}  // namespace
}  // namespace attune::test
