#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/io/message.h"

namespace attune {

struct ClassMetrics {
  std::string name;
  std::int64_t rows = 0;
  double precision = 0;
  double recall = 0;
  double f1 = 0;
};

// A 95% interval.
struct Interval {
  double low = 0;
  double high = 1;
};

// Wilson's, for a share of so many rows.
Interval intervalOfShare(double share, double rows);

struct Metrics {
  std::int64_t rows = 0;
  double accuracy = 0;
  double macroF1 = 0;  // over the classes that occur or are predicted
  double loss = 0;     // mean cross-entropy of the rows whose class the model knows
  std::vector<ClassMetrics> perClass;
  std::vector<std::vector<std::int64_t>> confusion;  // [true class][predicted class]
  double macroPrecision = 0;                         // both over the classes of macroF1
  double macroRecall = 0;

  // The accuracy of always answering the commonest training class, and how many rows were left out
  // because they were trained on. Both are empty for a model of Attune 0.1 without its run.
  std::optional<double> majority;
  std::optional<std::int64_t> trainedRows;

  std::optional<double> effectiveRows;  // what the intervals rest on: see core/data/copies.h

  Interval accuracyInterval() const {
    return intervalOfShare(accuracy, effectiveRows.value_or(rows));
  }
  Interval macroF1Interval() const;
  std::vector<std::string> neverPredicted() const;  // of the classes that have rows
};

// What to say beside a score: the commonest class's, and any class that is never predicted.
std::vector<Message> remarksOn(std::optional<double> majority,
                               const std::vector<std::string>& neverPredicted);

// probabilities [rows, classes that the model knows]; `classes` may name more than those.
Metrics computeMetrics(std::span<const float> probabilities, std::span<const int> labels,
                       std::span<const std::string> classes,
                       std::optional<int> commonestClass = std::nullopt);

}  // namespace attune
