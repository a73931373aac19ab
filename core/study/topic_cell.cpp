#include "core/study/topic_cell.h"

#include <chrono>
#include <nlohmann/json.hpp>

#include "core/io/atomic_file.h"
#include "core/io/csv_line.h"
#include "core/io/system.h"
#include "core/store/messages.h"
#include "core/store/run_files.h"
#include "core/study/outside.h"
#include "core/topics/catalog.h"
#include "core/topics/fit.h"
#include "core/topics/messages.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

constexpr std::int64_t kTopicsFormat = 1;
constexpr const char* kTopicsFile = "topics.json";

std::string csvOfVectors(const Split& split, const topics::Fit& fit) {
  const auto& [train, valid, test] = fit.vectors;
  auto head = CsvLine().text("part").text("label").text("text");
  for (std::size_t k = 1; k <= train.columns; ++k) head.text("topic_" + std::to_string(k));
  auto text = std::string(csvByteOrderMark) + head.line();
  const auto add = [&](const char* name, const Examples& part, const topics::Matrix& vectors) {
    for (std::size_t i = 0; i < part.size(); ++i) {
      auto line = CsvLine().text(name).text(split.classes[part.labels[i]]).text(part.texts[i]);
      for (const float value : vectors[i]) line.number(value);
      text += line.line();
    }
  };
  add("train", split.train, train);
  add("valid", split.valid, valid);
  add("test", split.test, test);
  return text;
}

// Fits each probe once, for the validation rows and then the test rows. Writes the outcomes of
// all but the first.
Outcome askProbes(const fs::path& folder, const topics::Probing& probing, Split split,
                  const topics::Fit& fit, RunSummary& summary, const Progress& progress) {
  const auto& [train, valid, test] = fit.vectors;
  auto asked = valid;
  asked.values.insert(asked.values.end(), test.values.begin(), test.values.end());
  asked.rows += test.rows;
  const bool onTest = probing.scoreOn == "test" && test.rows > 0;
  if (!onTest) split.test = split.valid;  // an outcome is of the split's test rows
  const auto& scored = split.test.labels;
  summary.scores["majority"] =
      scoresOf({scored, std::vector(scored.size(), topics::majorityOf(split.train.labels))});
  Outcome outcome;
  for (auto probe = probing.probes.size(); probe-- > 0;) {
    const auto answers = topics::probeChoice(probing.probes[probe])
                             .answer(train, split.train.labels, asked, progress);
    const auto toValid = std::span(answers).first(valid.rows);
    std::vector<LabelSet> sets;
    for (const int answer : onTest ? std::span(answers).last(test.rows) : toValid)
      sets.push_back({answer});
    outcome = outcomeOf(split, sets);
    if (probe > 0) {
      makeFolders(folderOfProbe(folder, probe));
      writeOutcome(folderOfProbe(folder, probe), outcome);
    } else {
      summary.scores["valid"] = scoresOf({split.valid.labels, toValid});
      if (onTest) summary.scores["test"] = scoresOf(outcome.verdicts());
    }
  }
  return outcome;
}

}  // namespace

double FittedTopics::coherence() const {
  double mean = 0;
  for (const auto& topic : topics) mean += topic.coherence / static_cast<double>(topics.size());
  return mean;
}

Outcome fitTopicCell(const fs::path& folder, const Study& study, const Cell& cell,
                     const RunObserver& observer, const std::stop_token& stop) {
  const auto seconds = [start = std::chrono::steady_clock::now()] {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  const auto files = filesOf(study, cell.data);
  const auto& model = study.variants[cell.variant].topicModel.value().model;
  const auto data =
      topics::prepare(files, cell.settings, topics::affects(model, "skip_gram"), observer, stop);
  makeFolders(folder);
  writeFileAtomically(folder / kTopicRecordFile,
                      runfiles::toText(makeRunRecord(files, data.settings, {.stop = stop})));
  RunSummary summary{.state = RunState::Finished,
                     .epoch = static_cast<double>(data.settings.integer("epochs")),
                     .version = programVersion(),
                     .computer = describeComputer()};
  const double prepared = seconds();
  topics::Fit fit;
  try {
    fit = topics::fit(data, model, study.probing.topWords, {.stop = stop});
  } catch (const Error& error) {
    if (error.message().is(topics::messages::diverged))
      writeFileAtomically(folder / runfiles::summary,
                          runfiles::toText(RunSummary{.state = RunState::Diverged}));
    throw;
  }
  summary.trainSeconds = seconds() - prepared;
  auto outcome = askProbes(folder, study.probing, data.split, fit, summary, {.stop = stop});
  summary.wallSeconds = seconds();

  nlohmann::json json{{"format", kTopicsFormat},
                      {"score", data.settings.text("score")},
                      {"train_rows", data.split.train.size()},
                      {"probes", study.probing.probes}};
  for (const auto& topic : fit.topics)
    json["topics"].push_back({{"npmi", topic.coherence}, {"words", topic.words}});
  writeFileAtomically(folder / kTopicsFile, json.dump() + '\n');
  writeFileAtomically(folder / kTopicVectorsFile, csvOfVectors(data.split, fit));
  writeFileAtomically(folder / runfiles::summary, runfiles::toText(summary));
  return outcome;
}

FittedTopics readTopics(const fs::path& folder) {
  const auto file = folder / kTopicsFile;
  try {
    const auto json = nlohmann::json::parse(readSmallFile(file, 256U << 20U));
    if (const std::int64_t format = json.at("format"); format > kTopicsFormat)
      throw InputError(messages::formatTooNew, file, format, kTopicsFormat);
    FittedTopics fitted{
        .measure = json.at("score") == "macro_f1" ? Measure::MacroF1 : Measure::Accuracy,
        .trainRows = json.at("train_rows")};
    for (const auto& topic : json.at("topics"))
      fitted.topics.push_back(
          {topic.at("words").get<std::vector<std::string>>(), topic.at("npmi")});
    for (std::size_t probe = 1; probe < json.at("probes").size(); ++probe)
      readOutcome(folderOfProbe(folder, probe));
    return fitted;
  } catch (const nlohmann::json::exception&) {
    throw InputError(messages::runFileDamaged, file);
  }
}

fs::path folderOfProbe(const fs::path& folder, std::size_t probe) {
  return probe == 0 ? folder : folder / ("probe-" + std::to_string(probe + 1));
}

}  // namespace attune
