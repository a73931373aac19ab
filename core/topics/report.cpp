#include "core/topics/report.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/io/csv_line.h"
#include "core/output/output_file.h"
#include "core/topics/catalog.h"
#include "core/topics/messages.h"

namespace attune::topics {
namespace {

Measure measureOf(const Results& results) {
  return results.settings.text("score") == "macro_f1" ? Measure::MacroF1 : Measure::Accuracy;
}

template <typename Value>
Spread spreadOver(const Row& row, const Value& valueOf) {
  std::vector<double> values(row.fits.size());
  std::ranges::transform(row.fits, values.begin(), valueOf);
  return spreadOf(values);
}

std::optional<Difference> differenceOf(const Results& results, const Row& row, const Row& against,
                                       std::size_t probe) {
  const auto outcomeOf = [&](const Fit& fit) {
    return Outcome{.trainRows = std::ssize(results.split->train.texts),
                   .labels = results.scored().labels,
                   .predicted = fit.probes[probe].predicted};
  };
  std::vector<OutcomePair> pairs;
  for (const auto& fit : row.fits) {
    const auto other = std::ranges::find(against.fits, fit.seed, &Fit::seed);
    if (other != against.fits.end()) pairs.push_back({outcomeOf(fit), outcomeOf(*other)});
  }
  return pairedDifference(pairs, measureOf(results));
}

std::string modelOf(const Row& row) {
  return translate(modelChoice(row.model).title);
}

std::string inputOf(const Row& row) {
  return translate(inputChoice(row.input).title);
}

// Model, input, `third`, and the probes.
TextTable startTable(const Results& results, const Phrase& third) {
  TextTable table(1);
  table[0] = {translate(messages::headModel), translate(messages::headInput), translate(third)};
  for (const auto& probe : results.experiment.probes) {
    table[0].push_back(translate(probeChoice(probe).title));
  }
  return table;
}

std::string spreadText(const Spread& spread, double scale, int decimals) {
  if (spread.count == 0) return "";
  auto text = fmt::format("{:.{}f}", scale * spread.mean, decimals);
  if (spread.count > 1) text += fmt::format(" ± {:.{}f}", scale * spread.deviation, decimals);
  return text;
}

std::string wordsOf(const Topic& topic, std::string_view separator) {
  return fmt::format("{}", fmt::join(topic.words, separator));
}

}  // namespace

double scoreOf(const Results& results, const ProbeAnswers& answers) {
  return measureOf(results) == Measure::Accuracy ? answers.accuracy : answers.macroF1;
}

Spread probeSpread(const Results& results, const Row& row, std::size_t probe) {
  return spreadOver(row, [&](const Fit& fit) { return scoreOf(results, fit.probes[probe]); });
}

Spread coherenceSpread(const Row& row) {
  return spreadOver(row, &Fit::coherence);
}

std::vector<Contrast> contrastsOf(const Results& results) {
  const auto& rows = results.rows;
  std::vector<Contrast> contrasts;
  const auto addAll = [&](const auto& belong) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t against = 0; against < rows.size(); ++against) {
        if (row == against || !belong(rows[row], rows[against])) continue;
        Contrast contrast{row, against};
        for (std::size_t probe = 0; probe < results.experiment.probes.size(); ++probe) {
          const auto difference = differenceOf(results, rows[row], rows[against], probe);
          if (difference) contrast.differences.push_back(*difference);
        }
        if (!contrast.differences.empty()) contrasts.push_back(std::move(contrast));
      }
    }
  };
  addAll([](const Row& row, const Row& against) {
    return row.input == against.input && modelChoice(row.model).control == against.model;
  });
  addAll([](const Row& row, const Row& against) {
    return row.model == against.model && row.input == "tf";
  });
  return contrasts;
}

TextTable scoreTable(const Results& results) {
  auto table = startTable(results, messages::headSeeds);
  table[0].push_back(translate(messages::headMajority));
  table[0].push_back(translate(messages::headCoherence));
  for (const auto& row : results.rows) {
    std::vector cells{modelOf(row), inputOf(row), std::to_string(row.fits.size())};
    for (std::size_t probe = 0; probe < results.experiment.probes.size(); ++probe) {
      cells.push_back(spreadText(probeSpread(results, row, probe), 100, 1));
    }
    cells.push_back(spreadText({1, scoreOf(results, results.majority)}, 100, 1));
    cells.push_back(spreadText(coherenceSpread(row), 1, 3));
    table.push_back(std::move(cells));
  }
  return table;
}

TextTable contrastTable(const Results& results, std::span<const Contrast> contrasts) {
  auto table = startTable(results, messages::headAgainst);
  for (const auto& contrast : contrasts) {
    const auto& row = results.rows[contrast.row];
    const auto& against = results.rows[contrast.against];
    std::vector cells{modelOf(row), inputOf(row),
                      row.model == against.model ? inputOf(against) : modelOf(against)};
    for (const auto& difference : contrast.differences) {
      cells.push_back(Message(messages::difference, signedPoints(difference.mean),
                              signedPoints(difference.low), signedPoints(difference.high))
                          .text());
    }
    table.push_back(std::move(cells));
  }
  return table;
}

TextTable wordTable(const Fit& fit) {
  TextTable table(1);
  table[0] = {translate(messages::headTopic), translate(messages::headCoherence),
              translate(messages::headWords)};
  for (const auto& topic : fit.topics) {
    table.push_back({std::to_string(table.size()), fmt::format("{:+.3f}", topic.coherence),
                     wordsOf(topic, ", ")});
  }
  return table;
}

Message titleOf(const Row& row) {
  return Message(messages::fitting, modelOf(row), inputOf(row), row.fits.front().seed);
}

std::vector<Message> footnotes(const Results& results) {
  using namespace messages;
  const auto trainRows = results.split->train.size();
  const Message measure(measureOf(results) == Measure::Accuracy ? accuracy : macroF1);
  std::vector notes{
      Message(results.onTest() ? noteOnTest : noteOnValid, results.settings.integer("topics"),
              trainRows, measure, results.scored().size()),
      Message(noteColumns)};
  if (results.experiment.seeds.size() > 1) notes.emplace_back(noteSpread);
  if (trainRows > kMostSvmRows && std::ranges::count(results.experiment.probes, "svm") > 0) {
    notes.emplace_back(noteSvmSample, kMostSvmRows);
  }
  if (results.done() < results.planned()) {
    notes.emplace_back(noteUnfinished, results.done(), results.planned());
  }
  notes.insert(notes.end(), results.failures.begin(), results.failures.end());
  return notes;
}

std::string toMarkdown(const Results& results) {
  auto text =
      "# " + translate(messages::title) + "\n\n" + markdownTable(plainTable(scoreTable(results)));
  for (const auto& note : footnotes(results)) text += "- " + markdownText(note.text()) + '\n';
  text += '\n';
  if (const auto contrasts = contrastsOf(results); !contrasts.empty()) {
    text += markdownTable(plainTable(contrastTable(results, contrasts)));
    text += translate(messages::noteDifferences) + "\n\n";
  }
  for (const auto& row : results.rows) {
    if (row.fits.empty()) continue;
    text += "## " + titleOf(row).text() + "\n\n" +
            markdownTable(plainTable(wordTable(row.fits.front())));
  }
  return text;
}

std::string scoresCsv(const Results& results) {
  auto text = std::string(csvByteOrderMark) +
              "model,input,seed,probe,scored_on,accuracy,macro_f1,majority_accuracy,npmi\n";
  for (const auto& row : results.rows) {
    for (const auto& fit : row.fits) {
      for (std::size_t probe = 0; probe < fit.probes.size(); ++probe) {
        CsvLine line;
        line.text(row.model).text(row.input).integer(fit.seed);
        line.text(results.experiment.probes[probe]).text(results.onTest() ? "test" : "valid");
        line.number(fit.probes[probe].accuracy).number(fit.probes[probe].macroF1);
        text += line.number(results.majority.accuracy).number(fit.coherence).line();
      }
    }
  }
  return text;
}

std::string wordsCsv(const Results& results) {
  auto text = std::string(csvByteOrderMark) + "model,input,seed,topic,npmi,words\n";
  for (const auto& row : results.rows) {
    for (const auto& fit : row.fits) {
      int number = 0;
      for (const auto& topic : fit.topics) {
        CsvLine line;
        line.text(row.model).text(row.input).integer(fit.seed).integer(++number);
        text += line.number(topic.coherence).text(wordsOf(topic, " ")).line();
      }
    }
  }
  return text;
}

std::string vectorsCsv(const Results& results, const Row& row) {
  const auto& split = *results.split;
  const auto& [train, valid, test] = *row.vectors;
  CsvLine head;
  head.text("part").text("label").text("text");
  for (std::size_t k = 1; k <= train.columns; ++k) head.text(fmt::format("topic_{}", k));
  auto text = std::string(csvByteOrderMark) + head.line();
  const auto add = [&](const char* name, const Examples& part, const Matrix& vectors) {
    for (std::size_t i = 0; i < part.size(); ++i) {
      CsvLine line;
      line.text(name).text(split.classes[part.labels[i]]).text(part.texts[i]);
      for (const float value : vectors[i]) line.number(value);
      text += line.line();
    }
  };
  add("train", split.train, train);
  add("valid", split.valid, valid);
  add("test", split.test, test);
  return text;
}

std::string vectorsNameOf(const Row& row) {
  return fmt::format("vectors-{}-{}.csv", row.model, row.input);
}

void writeReports(const Results& results, const std::filesystem::path& folder) {
  writeOutput(folder / "results.md", toMarkdown(results));
  writeOutput(folder / "results.csv", scoresCsv(results));
  writeOutput(folder / "words.csv", wordsCsv(results));
  for (const auto& row : results.rows) {
    const auto file = folder / vectorsNameOf(row);
    if (!row.fits.empty() && !std::filesystem::exists(file)) {
      writeOutput(file, vectorsCsv(results, row));
    }
  }
}

}  // namespace attune::topics
