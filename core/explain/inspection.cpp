#include "core/explain/inspection.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/data/interpretation/dataset.h"
#include "core/data/readers/records.h"
#include "core/explain/messages.h"
#include "core/explain/outside_answers.h"
#include "core/explain/sampling.h"

namespace attune {
namespace {

// The rows' labels, without their texts, as indexes into `classes`. Those start as the model's.
Examples truthFor(const Predictor& model, const InspectedRows& source,
                  std::vector<std::string>& classes) {
  const auto& rows = source.rows;
  if (rows.target.isMultiLabel() && !model.target().isMultiLabel())
    throw InputError(messages::rowsHaveSeveralLabels);
  const auto known = static_cast<int>(classes.size());
  auto truth = relabel({.classes = source.classes,
                        .rows = {.labels = rows.labels, .target = rows.target, .sets = rows.sets}},
                       classes);
  const auto counts = truth.countLabels(classes.size());
  if (std::reduce(counts.begin(), counts.begin() + known) == 0 && std::ssize(classes) > known &&
      !model.mayRefuse()) {
    throw InputError(messages::rowsShareNoClass,
                     quotedList({classes.begin() + known, classes.end()}),
                     quotedList(model.classes()));
  }
  if (model.target() != truth.target) {
    for (const int label : std::exchange(truth.labels, {})) truth.sets.push_back({label});
    truth.target = model.target();
  } else if (model.mayRefuse()) {
    classes.resize(known);
    classes.emplace_back(kNoLabel);
    for (int& label : truth.labels) label = std::min(label, known);
  }
  return truth;
}

// The largest of softmax(margins), from softmax(scale · margins).
float unscaledConfidence(std::span<const float> probabilities, double scale) {
  const double largest = std::ranges::max(probabilities);
  double sum = 0;
  for (const float probability : probabilities) sum += std::pow(probability / largest, 1 / scale);
  return static_cast<float>(1 / sum);
}

}  // namespace

Inspection inspect(std::shared_ptr<const Predictor> model,
                   std::shared_ptr<const InspectedRows> source, int threads,
                   const Progress& progress) {
  Inspection result{.model = std::move(model), .source = std::move(source), .threads = threads};
  result.classes = result.model->classes();
  const auto& predictor = *result.model;
  const auto target = predictor.target();
  const auto truth = truthFor(predictor, *result.source, result.classes);
  auto numberOf = target.numbering(result.classes.size());
  const auto partSays = [&](std::span<const float> probabilities, const Blend& alone) {
    if (probabilities.empty()) return std::pair(-1, 0.0F);
    const auto given = target.decide(probabilities, alone.thresholds);
    return std::pair(numberOf(given), target.confidence(probabilities, given));
  };

  Answers answers;
  predictor.predictEach(
      result.texts(), {.threads = threads}, progress, [&](std::size_t index, Prediction&& said) {
        if (said.labels.empty() && predictor.mayRefuse())
          said.labels = {static_cast<int>(predictor.classes().size())};
        const auto labels = truth.labelsOf(index);
        ScoredRow row{numberOf(labels), numberOf(said.labels), said.confidence,
                      static_cast<float>(target.crossEntropy(said.probabilities, labels))};
        std::tie(row.networkPredicted, row.networkConfidence) =
            partSays(said.network, predictor.networkBlend());
        std::tie(row.linearPredicted, row.linearConfidence) = partSays(said.linear, {});
        result.rows.push_back(row);
        answers.add(said.probabilities, std::move(said.labels));
        const bool hasNetwork = row.networkPredicted >= 0;
        if (!hasNetwork && said.linear.empty()) {  // a probe's margins have no scale of their own
          result.rawPredicted.push_back(row.predicted);
          result.rawConfidence.push_back(row.confidence);
          return;
        }
        result.rawPredicted.push_back(hasNetwork              ? row.networkPredicted
                                      : target.isMultiLabel() ? row.linearPredicted
                                                              : said.label);
        result.rawConfidence.push_back(
            hasNetwork              ? row.networkConfidence
            : target.isMultiLabel() ? row.linearConfidence
                                    : unscaledConfidence(said.linear, predictor.linearScale()));
      });
  result.metrics = computeMetrics(answers, truth, result.classes, predictor.commonestLabels());
  result.probabilities = std::move(answers.probabilities);
  result.sets = numberOf.sets();
  result.metrics.trainedRows = result.source->trainedRows;
  const auto* trained = result.model->trainedTexts();
  result.metrics.effectiveRows =
      effectiveRows(result.texts(), trained ? trained->equivalence : Equivalence::Spelling);
  return result;
}

Inspection inspectOutside(const std::filesystem::path& file, const InspectedRows& all,
                          std::shared_ptr<const InspectedRows> source) {
  const auto given = readOutsideAnswers(file, all.rows, all.classes);
  Inspection result{.source = std::move(source), .classes = all.classes};
  const auto& rows = result.source->rows;
  auto numberOf = rows.target.numbering(all.classes.size());
  Answers answers;
  for (std::size_t row = 0, place = 0; row < rows.size(); ++row, ++place) {
    while (all.rows.origins.at(place) != rows.origins[row] ||
           all.rows.texts[place] != rows.texts[row])
      ++place;
    result.rows.push_back({numberOf(rows.labelsOf(row)), numberOf(given[place]), NAN, NAN});
    std::vector<float> certain(all.classes.size());
    for (const int label : given[place]) certain[label] = 1;
    answers.add(certain, given[place]);
  }
  result.metrics = computeMetrics(answers, rows, result.classes);
  result.sets = numberOf.sets();
  return result;
}

}  // namespace attune
