#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/data/examples.h"
#include "core/io/message.h"
#include "core/predict/measure.h"

namespace attune {

// A 95% interval.
struct Interval {
  double low = 0;
  double high = 1;
};

// Wilson's, for a share of so many rows.
Interval intervalOfShare(double share, double rows);

struct ClassMetrics {
  std::string name;
  std::int64_t rows = 0;
  double precision = 0;
  double recall = 0;
  double f1 = 0;
  std::int64_t given = 0;  // rows that the model gave it to
  std::int64_t hits = 0;

  Interval precisionInterval() const { return intervalOfShare(precision, given); }
  Interval recallInterval() const { return intervalOfShare(recall, rows); }
  Interval f1Interval() const;
};

ClassMetrics classMetricsOf(std::string name, const LabelTally& tally);

struct Metrics {
  std::int64_t rows = 0;
  double accuracy = 0;
  double macroF1 = 0;  // over the classes that occur or are predicted
  double loss = 0;     // mean cross-entropy of the rows whose class the model knows
  std::vector<ClassMetrics> perClass;
  std::vector<std::vector<std::int64_t>> confusion;  // [true class][predicted]; empty for several
  double macroPrecision = 0;                         // both over the classes of macroF1
  double macroRecall = 0;

  // The accuracy of always answering the commonest training class, and how many rows were left out
  // because they were trained on. Both are empty for a model of Attune 0.1 without its run.
  std::optional<double> majority;
  std::optional<std::int64_t> trainedRows;

  std::optional<double> effectiveRows;  // what the intervals rest on: see core/data/copies.h

  Target target;  // with several labels, the loss is summed over them
  double microF1 = 0;
  double macroF1Variance = 0;  // both from the draw of the rows
  double microF1Variance = 0;

  double value(Measure measure) const;
  Interval accuracyInterval() const {
    return intervalOfShare(accuracy, effectiveRows.value_or(rows));
  }
  Interval macroF1Interval() const;
  Interval microF1Interval() const;
  Interval interval(Measure measure) const;  // of one of those three
  Measure usualMeasure() const { return measureNamed(target.usualMeasure()); }
  std::vector<std::string> neverPredicted() const;  // of the classes that have rows
};

// What to say beside a score: the commonest class's, and any class that is never predicted.
std::vector<Message> remarksOn(std::optional<double> majority,
                               const std::vector<std::string>& neverPredicted, Target target = {});

// What a model says of some texts.
struct Answers {
  std::vector<float> probabilities;  // [texts, classes that the model knows]
  std::vector<LabelSet> labels;

  void add(std::span<const float> ofText, LabelSet given);
};

// `classes` may name more than the model knows. With one label, each answer must have one.
Metrics computeMetrics(const Answers& answers, const Examples& rows,
                       std::span<const std::string> classes,
                       const std::optional<LabelSet>& commonest = std::nullopt);

}  // namespace attune
