#pragma once

#include <span>
#include <vector>

#include "core/data/examples.h"
#include "core/data/splitting/copies.h"

// Which rows a split must keep together.
namespace attune {

// Loose, unless the texts are so few templates, filled with numbers or links, that no split of
// whole templates could train. `loose` are the rows' fingerprints.
Equivalence chooseEquivalence(const Examples& rows, std::span<const Fingerprint> loose,
                              const Progress& progress = {});

// What the grouping knows of each row. `values` is empty without a group column.
struct GroupedRows {
  const Examples& examples;
  std::span<const Fingerprint> spellings;
  std::span<const Fingerprint> copies;
  std::span<const std::string> values;
  std::span<const int> strata;
};

struct Grouping {
  // Indexed like the examples. A group's key is the least spelling among its rows, so it does not
  // depend on their order.
  std::vector<Fingerprint> keys;
  std::vector<bool> staysInTraining;  // its group would outweigh the other scored rows
  bool templated = false;             // near-copies were too many to keep together
  int nearWords = 0;                  // texts that differ in at most so many words were joined
};

// Of the listed rows. Copies, near-copies and rows with one value are joined, as far as enough
// groups remain to split. `muchCopied` marks the rows that thinCopies kept of a flood.
Grouping groupRows(const GroupedRows& all, std::span<const std::size_t> rows,
                   const std::vector<bool>& muchCopied, const Progress& progress = {});

// For each text, a number that it shares with its copies, and with those that a chain of
// near-copies leads to. A long chain is a template, which a model must be able to learn, and makes
// no family.
std::vector<Fingerprint> familiesOf(std::span<const std::string> texts, Equivalence equivalence,
                                    int nearWords, const Progress& progress = {});

// Removes the surplus from `rows` where a text has far more copies than the others, and returns a
// mark, indexed like the examples, on those of its copies that stay.
std::vector<bool> thinCopies(const GroupedRows& all, std::vector<std::size_t>& rows);

}  // namespace attune
