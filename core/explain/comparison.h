#pragma once

#include "core/explain/inspection.h"

namespace attune {

// McNemar's exact test, from the rows that only the first gets right, and only the second.
double mcNemar(std::size_t first, std::size_t second);

// Two models' answers to the same rows.
struct PairedTally {
  std::int64_t rows = 0;
  std::int64_t firstRight = 0;
  std::int64_t secondRight = 0;
  std::int64_t bothRight = 0;

  double difference() const;  // of the accuracies: the first's minus the second's
  // Bonett and Price's, with 95%. A row is `worth` less than 1 where texts repeat.
  Interval interval(double worth) const;
};

struct ClassComparison {
  std::string name;
  bool firstKnows = true;
  bool secondKnows = true;
  PairedTally tally;  // of the rows that have it; with several labels, of whether it is given
};

// A model cannot be right on a class that it lacks, so rows of such a class are only in `classes`.
struct ModelComparison {
  PairedTally shared;
  std::vector<std::size_t> onlyFirstRight;
  std::vector<std::size_t> onlySecondRight;
  double pValue = 1;  // McNemar's exact test: the chance of so uneven a split between equals
  double worth = 1;
  std::vector<ClassComparison> classes;  // that have rows

  std::vector<Message> inWords() const;  // the difference, and the classes that were kept apart
};

// Both must have been made from the same source: inspect(other, first.source).
ModelComparison compareModels(const Inspection& first, const Inspection& second);

}  // namespace attune
