#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <ranges>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/data_flags.h"
#include "app/cli/messages.h"
#include "core/data/readers/records.h"
#include "core/data/report.h"
#include "core/label/project_data.h"

namespace attune::cli {
namespace {

constexpr std::size_t examplesShown = 5;
constexpr std::size_t filesShown = 20;

struct DataInspection {
  DataReport report;
  TokenReport tokens;
  std::size_t maxTokens = 0;
};

const char* unitName(const Tokenizer& tokenizer) {
  constexpr const char* names[] = {"words", "characters", "spaces"};
  return names[static_cast<int>(tokenizer.options().unit)];
}

Json findingsJson(const DataReport& report, FindingKind kind) {
  auto list = Json::array();
  for (std::size_t i = 0; i < report.count(kind); ++i) {
    const auto finding = report.finding(kind, i);
    if (kind == FindingKind::Note) {
      list.push_back(finding.detail.text());
      continue;
    }
    Json entry{{"file", finding.file.string()}, {"line", finding.line}};
    if (kind == FindingKind::Skipped) {
      entry["reason"] = finding.detail.text();
    } else {
      entry["first_file"] = report.training().rows.files[finding.earlier.file].file.string();
      entry["first_line"] = finding.earlier.line;
    }
    list.push_back(std::move(entry));
  }
  return list;
}

Json layoutJson(const FileLayout& layout) {
  return {{"path", layout.file.string()},
          {"format", formatInfo(layout.format).id},
          {"encoding", layout.encoding.empty() ? Json() : Json(layout.encoding)},
          {"sheet", layout.sheet.empty() ? Json() : Json(layout.sheet)},
          {"header", layout.header},
          {"columns", layout.columns},
          {"text_columns", layout.textColumnNames()},
          {"label_column", layout.labelColumn ? Json(layout.columns[*layout.labelColumn]) : Json()},
          {"label_columns", layout.labelColumnNames()}};
}

Json inspectionJson(const DataInspection& inspection) {
  const auto& [report, tokens, maxTokens] = inspection;
  const auto& data = report.training();
  Json json{{"rows", data.rows.size()},
            {"target", data.rows.target.name()},
            {"classes", Json::object()},
            {"no_label", report.rowsWithoutLabel()},
            {"together", Json::array()},
            {"skipped", findingsJson(report, FindingKind::Skipped)},
            {"unlabelled", data.unlabelled.size()},
            {"dropped", data.dropped},
            {"duplicates", findingsJson(report, FindingKind::Duplicate)},
            {"conflicts", findingsJson(report, FindingKind::Conflict)},
            {"overlap", findingsJson(report, FindingKind::Overlap)},
            {"files", Json::array()},
            {"split", nullptr},
            {"tokens",
             {{"tokenizer", unitName(tokens.tokenizer)},
              {"total", tokens.tokens},
              {"distinct", tokens.vocabulary},
              {"median", tokens.lengthAt(0.5)},
              {"p95", tokens.lengthAt(0.95)},
              {"longest", tokens.lengthAt(1)},
              {"max_tokens", maxTokens},
              {"cut_off", tokens.shareCutOff(maxTokens)}}},
            {"vectors", nullptr},
            {"warnings", findingsJson(report, FindingKind::Note)}};
  for (std::size_t i = 0; i < data.classes.size(); ++i) {
    json["classes"][data.classes[i]] = report.classSizes()[i];
  }
  for (const auto& pair : report.labelPairs()) {
    json["together"].push_back({{"labels", namesOf({pair.first, pair.second}, data.classes)},
                                {"rows", pair.rows},
                                {"times_chance", pair.timesChance}});
  }
  for (const auto& layout : data.rows.files) json["files"].push_back(layoutJson(layout));
  if (const auto& split = report.split()) {
    json["split"] = {{"train", split->train}, {"valid", split->valid}, {"test", split->test}};
  } else {
    json["warnings"].push_back(report.obstacle()->text());
  }
  if (const auto& vectors = tokens.vectors) {
    json["vectors"] = {{"rows", vectors->rows},
                       {"width", vectors->width},
                       {"word_coverage", vectors->words},
                       {"token_coverage", vectors->tokens},
                       {"missing", vectors->commonestMissing}};
    for (const auto& warning : vectors->warnings) json["warnings"].push_back(warning.text());
  }
  return json;
}

void printLayout(const FileLayout& layout) {
  printLine(Message(messages::inspectFile, layout.file, translate(formatInfo(layout.format).title),
                    layout.sheet.empty() ? layout.encoding : layout.sheet));
  if (!layout.hasLabels()) return;
  printLine(Message(layout.named ? messages::inspectColumns : messages::inspectColumnsByNumber,
                    quotedList(layout.textColumnNames()), quotedList(layout.labelColumnNames()),
                    quotedList(layout.columns)));
}

void printClasses(const DataReport& report) {
  const auto& data = report.training();
  TextTable table{{translate(messages::columnClass), translate(messages::columnRows), ""}};
  for (std::size_t i = 0; i < data.classes.size(); ++i) {
    const auto rows = report.classSizes()[i];
    table.push_back({data.classes[i], std::to_string(rows),
                     percent(static_cast<double>(rows) / static_cast<double>(data.rows.size()))});
  }
  printTable(table, 1);
  if (!data.rows.target.isMultiLabel()) return;
  printLine(Message(messages::inspectSeveral, report.rowsWithoutLabel()));
  for (const auto& pair : report.labelPairs() | std::views::take(examplesShown)) {
    printLine(Message(messages::inspectTogether, data.classes[pair.first],
                      data.classes[pair.second], pair.rows, decimal(pair.timesChance, 1)));
  }
}

// Every skipped row is listed. Of the other kinds, --json lists them all.
void printFindings(const DataReport& report, FindingKind kind) {
  const auto count = report.count(kind);
  if (count == 0) return;
  print(fmt::format("\n{} ({})\n", translate(titleOf(kind)), count));
  const bool all = kind == FindingKind::Skipped || kind == FindingKind::Note;
  for (std::size_t i = 0; i < (all ? count : std::min(count, examplesShown)); ++i) {
    const auto finding = report.finding(kind, i);
    const auto place = fmt::format("{}:{}: ", finding.file.filename().string(), finding.line);
    print("  " + printable((finding.file.empty() ? "" : place) + finding.detail.text()) + '\n');
  }
  if (!all && count > examplesShown)
    printLine(Message(messages::inspectMore, count - examplesShown));
}

void printInspection(const DataInspection& inspection) {
  const auto& [report, tokens, maxTokens] = inspection;
  const auto& data = report.training();
  for (std::size_t i = 0; i < std::min(data.rows.files.size(), filesShown); ++i)
    printLayout(data.rows.files[i]);
  if (data.rows.files.size() > filesShown) {
    printLine(Message(messages::inspectMore, data.rows.files.size() - filesShown));
  }
  print("\n");
  printLine(Message(messages::inspectRows, data.rows.size(), data.unlabelled.size(), data.dropped,
                    data.skipped.size()));
  printClasses(report);
  print("\n");
  if (const auto& split = report.split()) {
    printLine(Message(messages::inspectSplit, split->train, split->valid, split->test));
  } else {
    printLine(*report.obstacle());
  }
  printLine(Message(messages::inspectTokens, unitName(tokens.tokenizer), tokens.lengthAt(0.5),
                    tokens.lengthAt(0.95), tokens.lengthAt(1), tokens.vocabulary));
  printLine(Message(messages::inspectCutOff, maxTokens, percent(tokens.shareCutOff(maxTokens))));
  if (const auto& vectors = tokens.vectors) {
    printLine(Message(messages::inspectVectors, vectors->rows, vectors->width,
                      percent(vectors->tokens), percent(vectors->words)));
    if (!vectors->commonestMissing.empty()) {
      printLine(Message(messages::inspectMissing, quotedList(vectors->commonestMissing)));
    }
    for (const auto& warning : vectors->warnings) printLine(warning);
  }
  for (const auto kind : {FindingKind::Note, FindingKind::Skipped, FindingKind::Conflict,
                          FindingKind::Overlap, FindingKind::Duplicate}) {
    printFindings(report, kind);
  }
}

DataInspection readInspection(const Arguments& arguments) {
  const auto settings = arguments.settings();
  const auto files = arguments.all("FILE");
  auto data = dataOf(arguments);
  data.train.assign(files.begin(), files.end());
  data = withProjectsAsFiles(std::move(data), warn);
  ProgressBar bar;
  const auto progress = bar.track(messages::barReading);
  const auto sources = std::make_shared<const Sources>(readSources(data, partOf(progress, 0, 0.3)));
  return {DataReport(sources, settings, partOf(progress, 0.3, 0.4)),
          reportTokens(sources->train.data.rows.texts, data, settings, partOf(progress, 0.4, 1)),
          static_cast<std::size_t>(settings.integer("max_tokens"))};
}

void inspectData(const Arguments& arguments) {
  const auto inspection = readInspection(arguments);
  arguments.has("--json") ? printJson(inspectionJson(inspection)) : printInspection(inspection);
}

}  // namespace

Command inspectCommand() {
  return {
      .name = "inspect",
      .summary = phrase("CommandLine", "Say what is read from labelled files, and what is odd"),
      .options = withDataFlags(
          {{"FILE", "", phrase("CommandLine", "Files or folders, read as one set"), true, true},
           {"--valid", "FILE", phrase("CommandLine", "A validation file to compare with")},
           {"--test", "FILE", phrase("CommandLine", "A test file to compare with")},
           {"--unlabelled", "FILE", phrase("CommandLine", "Texts without labels")},
           {"--vectors", "FILE", phrase("CommandLine", "Word vectors, to measure their coverage")},
           {"--dictionary", "FILE", phrase("CommandLine", "Words to keep whole, one on each line")},
           {"--stopwords", "FILE", phrase("CommandLine", "Words to leave out, one on each line")},
           {"--set", "KEY=VALUE", phrase("CommandLine", "A setting of the tokenizer or the split"),
            false, true},
           jsonFlag()}),
      .run = inspectData};
}

}  // namespace attune::cli
