#include "core/study/report_csv.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/io/checksum.h"
#include "core/io/csv_line.h"
#include "core/output/output_file.h"
#include "core/store/workspace.h"

namespace attune {
namespace {

// In the order of their enums.
constexpr std::array cellStateNames{"waiting", "running", "done", "diverged", "failed"};
constexpr std::array standingNames{"", "best", "tie"};
constexpr std::array coverageNames{"rows", "seeds_and_rows", "splits"};

std::string header(std::string_view columns) {
  return std::string(csvByteOrderMark) + "data,variant,size," + std::string(columns) + '\n';
}

CsvLine lineFor(const StudyResults& results, const auto& place) {
  return CsvLine()
      .text(results.study.data[place.data].name)
      .text(results.study.variants[place.variant].name)
      .integer(place.size);
}

void addSpread(CsvLine& line, const Spread& spread) {
  spread.count > 0 ? line.number(spread.mean) : line.blank();
  spread.count > 1 ? line.number(spread.deviation) : line.blank();
}

void addComparison(CsvLine& line, const StudyResults& results, const Comparison& comparison) {
  if (!comparison.difference) {
    for (int column = 0; column < 8; ++column) line.blank();
    return;
  }
  const auto& difference = *comparison.difference;
  line.text(results.study.variants[results.rows[comparison.against].variant].name)
      .integer(difference.pairs)
      .number(difference.mean)
      .number(difference.low)
      .number(difference.high)
      .number(difference.pValue)
      .text(coverageNames.at(static_cast<std::size_t>(difference.coverage)))
      .text(difference.withinNoise() ? "within noise" : (difference.mean > 0 ? "better" : "worse"));
}

std::string runsCsv(const StudyResults& results) {
  auto text = header(
      "seed,fold,settings,run,state,chosen,steps,best_epoch,train_seconds,valid_accuracy,"
      "valid_macro_f1,test_accuracy,test_macro_f1,network_accuracy,network_macro_f1,"
      "baseline_accuracy,baseline_macro_f1,problem");
  std::vector<bool> chosen(results.cells.size());
  for (const auto& row : results.rows) {
    for (const auto index : row.cells) chosen[index] = true;
  }
  for (std::size_t index = 0; index < results.cells.size(); ++index) {
    const auto& [cell, status] = results.cells[index];
    const auto& summary = status.summary;
    auto line = lineFor(results, cell);
    line.integer(cell.seed).integer(cell.fold).text(describe(cell.choice)).text(cell.name);
    line.text(cellStateNames.at(static_cast<std::size_t>(status.state)))
        .integer(chosen[index] ? 1 : 0);
    line.integer(summary.steps).integer(summary.bestEpoch).number(summary.trainSeconds);
    for (const char* part : {"valid", "test", "network", "baseline"}) {
      const auto* score = status.score(part);
      score != nullptr ? line.number(score->accuracy).number(score->macroF1) : line.blank().blank();
    }
    text += line.text(status.problem).line();
  }
  return text;
}

std::string curvesCsv(const StudyResults& results, std::vector<Message>& damage,
                      const Progress& progress) {
  auto text = header("curve,epoch,runs,mean,sd");
  for (std::size_t row = 0; row < results.rows.size(); ++row) {
    progress.update(static_cast<double>(row) / results.rows.size());
    for (const auto& [name, points] : curvesOf(results, row, &damage)) {
      for (const auto& point : points) {
        auto line = lineFor(results, results.rows[row]);
        addSpread(line.text(name).number(point.epoch).integer(point.value.count), point.value);
        text += line.line();
      }
    }
  }
  return text;
}

std::string labelsCsv(const StudyResults& results) {
  auto text = header(
      "label,rows,precision_mean,precision_sd,recall_mean,recall_sd,f1_mean,f1_sd,f1_low,f1_high");
  for (std::size_t row = 0; row < results.rows.size(); ++row) {
    for (const auto& label : labelResultsOf(results, row)) {
      auto line = lineFor(results, results.rows[row]).text(label.name).number(label.rows);
      for (const auto& spread : {label.precision, label.recall, label.f1}) addSpread(line, spread);
      text += line.number(label.f1Interval.low).number(label.f1Interval.high).line();
    }
  }
  return text;
}

std::string sweepsCsv(const StudyResults& results) {
  auto text = header("setting,value,runs,valid_mean,valid_sd,test_mean,test_sd");
  for (const auto& key : sweptKeys(results)) {
    for (const auto& sweep : sweepsOf(results, key, results.measure)) {
      for (const auto& point : sweep.points) {
        auto line = lineFor(results, sweep);
        line.text(key).text(formatSetting(point.value)).integer(point.valid.count);
        addSpread(line, point.valid);
        addSpread(line, point.test);
        text += line.line();
      }
    }
  }
  return text;
}

// The lines of each finished fit, row by row. They end with the fit's `run` where its model, input
// and seed do not tell it from the others.
std::string fitsCsv(
    const StudyResults& results, const char* columns,
    const std::function<std::vector<CsvLine>(const CsvLine&, std::size_t cell)>& linesOf) {
  const auto& study = results.study;
  std::set<std::string> kinds;
  for (const auto& variant : study.variants) kinds.insert(variant.topicModel.value().id());
  const bool named = results.cells.size() > kinds.size() * study.seeds.size();
  std::vector<std::string> texts(study.variants.size());
  for (std::size_t index = 0; index < results.cells.size(); ++index) {
    const auto& [cell, status] = results.cells[index];
    if (status.state != CellState::Done) continue;
    const auto& [model, input] = study.variants[cell.variant].topicModel.value();
    for (auto& line : linesOf(CsvLine().text(model).text(input).integer(cell.seed), index))
      texts[cell.variant] += (named ? line.text(cell.name) : line).line();
  }
  return fmt::format("{}model,input,seed,{}{}\n{}", csvByteOrderMark, columns, named ? ",run" : "",
                     fmt::join(texts, ""));
}

std::string probesCsv(const StudyResults& results) {
  const auto linesOf = [&](const CsvLine& start, std::size_t cell) {
    const auto& status = results.cells[cell].status;
    std::vector<CsvLine> lines;
    for (const auto& probe : results.study.probing.probes) {
      const auto outcome = results.outcomeOf(cell, lines.size());
      auto& line = lines.emplace_back(start);
      line.text(probe).text(status.summary.scores.contains("test") ? "test" : "valid");
      for (const auto measure : {Measure::Accuracy, Measure::MacroF1})
        line.number(scoreOf(outcome.verdicts(), measure));
      line.number(status.summary.scores.at("majority").accuracy).number(status.fitted.coherence());
    }
    return lines;
  };
  return fitsCsv(results, "probe,scored_on,accuracy,macro_f1,majority_accuracy,npmi", linesOf);
}

// They are large, so a file is written only when it changes. One that was deleted stays so.
void copyVectors(const StudyResults& results, const ResultRow& row) {
  const auto source = results.runOf(row.cells.front()) / kTopicVectorsFile;
  const auto file = results.folder / vectorsNameOf(results.study, row);
  if (exists(source) && (!exists(file) || checksumOfPath(file) != checksumOfPath(source)))
    writeOutput(file, vectorsCsv(results, row));
}

}  // namespace

std::string toCsv(const StudyResults& results) {
  if (results.study.isOfTopics()) return probesCsv(results);
  auto text = header(
      "settings,runs,score,valid_mean,valid_sd,test_mean,test_sd,network_mean,network_sd,"
      "baseline_mean,baseline_sd,test_accuracy_mean,test_accuracy_sd,test_macro_f1_mean,"
      "test_macro_f1_sd,seconds_mean,seconds_sd,against,pairs,difference,low,high,p,covers,"
      "verdict,planned,rank,majority,test_micro_f1_mean,test_micro_f1_sd,"
      "test_macro_precision_mean,test_macro_precision_sd,test_macro_recall_mean,"
      "test_macro_recall_sd,p_holm");
  for (std::size_t index = 0; index < results.rows.size(); ++index) {
    const auto& row = results.rows[index];
    auto line = lineFor(results, row);
    line.text(describe(row.choices)).integer(row.cells.size()).text(nameOf(results.measure));
    for (const auto& spread :
         {row.valid, row.test, row.network, row.baseline, row.in({Measure::Accuracy}),
          row.in({Measure::MacroF1}), row.seconds}) {
      addSpread(line, spread);
    }
    const auto found = std::ranges::find(results.comparisons, index, &Comparison::row);
    const auto comparison = found != results.comparisons.end() ? *found : Comparison();
    addComparison(line, results, comparison);
    line.integer(row.planned).text(standingNames.at(static_cast<std::size_t>(row.standing)));
    row.majority.count > 0 ? line.number(row.majority.mean) : line.blank();
    for (const auto measure : {Measure::MicroF1, Measure::MacroPrecision, Measure::MacroRecall})
      addSpread(line, row.in({measure}));
    comparison.difference ? line.number(comparison.holmP) : line.blank();
    text += line.line();
  }
  return text;
}

std::string wordsCsv(const StudyResults& results) {
  return fitsCsv(results, "topic,npmi,words", [&](const CsvLine& start, std::size_t cell) {
    std::vector<CsvLine> lines;
    for (const auto& topic : results.cells[cell].status.fitted.topics) {
      auto& line = lines.emplace_back(start);
      line.integer(lines.size()).number(topic.coherence);
      line.text(fmt::format("{}", fmt::join(topic.words, " ")));
    }
    return lines;
  });
}

std::string vectorsCsv(const StudyResults& results, const ResultRow& row) {
  return readSmallFile(results.runOf(row.cells.at(0)) / kTopicVectorsFile, UINT32_MAX);
}

std::string vectorsNameOf(const Study& study, const ResultRow& row) {
  return "vectors-" + folderNameOf(study.variants[row.variant].name) + groupSuffix(study, row) +
         ".csv";
}

std::vector<Message> writeCsvReports(const StudyResults& results, const Progress& progress) {
  writeOutput(results.folder / "results.csv", toCsv(results));
  writeOutput(results.folder / "runs.csv", runsCsv(results));
  writeOutput(results.folder / "sweeps.csv", sweepsCsv(results));
  std::vector<Message> damage;
  if (results.study.isOfTopics()) {
    writeOutput(results.folder / "words.csv", wordsCsv(results));
    for (const auto& row : results.rows) {
      if (!row.cells.empty()) copyVectors(results, row);
    }
  } else {
    writeOutput(results.folder / "labels.csv", labelsCsv(results));
    writeOutput(results.folder / "curves.csv", curvesCsv(results, damage, progress));
  }
  return damage;
}

}  // namespace attune
