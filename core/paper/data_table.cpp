// A data set's statistics: its classes, lengths and vocabulary in each part of the split.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <unordered_set>

#include "core/explain/rows.h"
#include "core/models/catalog.h"
#include "core/paper/parts.h"
#include "core/store/open_model.h"

namespace attune::paper {
namespace {

struct ClassShare {
  double count = 0;
  double rows = 0;
  double share() const { return count / rows; }
};

// By five points or by a factor of two, and by more than three standard errors.
bool differsMuch(ClassShare first, ClassShare second) {
  const auto [low, high] = std::minmax({first.share(), second.share()});
  const double pooled = (first.count + second.count) / (first.rows + second.rows);
  const double error = std::sqrt(pooled * (1 - pooled) * (1 / first.rows + 1 / second.rows));
  return (high - low >= 0.05 || high >= 2 * low) && high - low > 3 * error;
}

std::string percentOf(double share) {
  return fmt::format("{:.1f}%", 100 * share);
}

void addClasses(PaperTable& table, const Split& split, std::span<const Examples* const> parts) {
  std::vector<std::vector<std::size_t>> counts;
  for (const auto* part : parts) counts.push_back(part->countLabels(split.classes.size()));
  std::vector<std::string> shifted;
  for (std::size_t label = 0; label < split.classes.size(); ++label) {
    const auto shareIn = [&](std::size_t part) {
      return ClassShare{static_cast<double>(counts[part][label]),
                        static_cast<double>(parts[part]->size())};
    };
    auto& row = table.body.emplace_back(PaperTable::Row{{split.classes[label]}});
    for (std::size_t part = 0; part < parts.size(); ++part) {
      const bool differs = differsMuch(shareIn(0), shareIn(part));
      row.push_back(
          {fmt::format("{} ({})", withThousands(static_cast<std::int64_t>(counts[part][label])),
                       percentOf(shareIn(part).share())),
           false, differs ? "†" : ""});
      if (differs && std::ranges::count(shifted, split.classes[label]) == 0)
        shifted.push_back(split.classes[label]);
    }
  }
  if (shifted.empty()) return;
  table.notes.push_back(say(phrase("Paper",
                                   "† The share differs from that in the training rows by five "
                                   "points or a factor of two, and beyond chance: {0}."),
                            listed(shifted)));
}

void addTexts(PaperTable& table, const Predictor& model, std::span<const Examples* const> parts,
              const Progress& progress) {
  std::array<PaperTable::Row, 6> rows{{{{say(phrase("Paper", "All texts"))}},
                                       {{say(phrase("Paper", "Mean length"))}},
                                       {{say(phrase("Paper", "Median length"))}},
                                       {{say(phrase("Paper", "Greatest length"))}},
                                       {{say(phrase("Paper", "Vocabulary"))}},
                                       {{say(phrase("Paper", "Tokens unseen in training"))}}}};
  std::unordered_set<std::string> trained;
  for (const auto* part : parts) {
    std::unordered_set<std::string> vocabulary;
    std::vector<double> lengths;
    double tokens = 0;
    double unseen = 0;
    for (const auto& text : part->texts) {
      progress.throwIfCancelled();
      const auto words = model.tokenize(text);
      tokens += lengths.emplace_back(static_cast<double>(words.size()));
      for (const auto& word : words) unseen += trained.contains(word) ? 0 : 1;
      vocabulary.insert(words.begin(), words.end());
    }
    std::ranges::sort(lengths);
    const auto texts = lengths.size();
    const bool isTraining = part == parts.front();
    const std::array values{
        withThousands(std::ssize(lengths)),
        fmt::format("{:.1f}", tokens / static_cast<double>(texts)),
        fmt::format("{:g}", (lengths[(texts - 1) / 2] + lengths[texts / 2]) / 2),
        withThousands(std::llround(lengths.back())),
        withThousands(std::ssize(vocabulary)),
        isTraining ? kNoValue : percentOf(unseen / std::max(tokens, 1.0))};
    for (std::size_t row = 0; row < rows.size(); ++row) rows.at(row).push_back({values.at(row)});
    if (isTraining) trained = std::move(vocabulary);
  }
  table.body.insert(table.body.end(), rows.begin(), rows.end());
  table.notes.push_back(say(phrase("Paper", "Lengths and the vocabulary count tokens ({0})."),
                            valueInWords("tokenizer", model.settings().value("tokenizer"))));
}

}  // namespace

std::optional<PaperTable> dataTable(const StudyResults& results, Rows rows,
                                    const Progress& progress) {
  const auto cells = trainedCells(results, rows);
  if (cells.empty() || results.study.isOfTopics()) return {};  // it takes a run's split and model
  const auto& study = results.study;
  // A model without an encoder is quicker to open.
  const auto run = results.runOf(std::ranges::min(
      cells, {}, [&](std::size_t cell) { return usesEncoder(results.cells[cell].cell.settings); }));
  const auto split =
      readRunSplit(run, filesOf(study, rows.front().data).train.front().parent_path(), progress);
  PaperTable table{
      .id = "data",
      .caption = say(phrase("Paper", "Statistics of {0}"), study.data[rows.front().data].name),
      .header = {{{say(kClass)},
                  {say(phrase("Paper", "Training rows"))},
                  {say(phrase("Paper", "Validation rows"))}}}};
  std::vector parts{&split.train, &split.valid};
  if (split.test.size() > 0) {
    parts.push_back(&split.test);
    table.header.back().push_back({say(phrase("Paper", "Test rows"))});
  }
  addClasses(table, split, parts);
  addTexts(table, *openModel(run), parts, progress);
  if (study.folds > 0 || study.resplit)
    table.notes.push_back(say(phrase("Paper", "This is the first of the study's splits.")));
  return table;
}

}  // namespace attune::paper
