#pragma once

#include <span>

#include "core/data/data_spec.h"
#include "core/data/examples.h"
#include "core/data/interpretation/label_cell.h"

// Decides from all the rows whether a text has one label or several, and what joins them.
namespace attune {

// One of the different things that rows say of their labels.
struct WrittenLabels {
  LabelCell cell;
  Origin first;
  std::size_t rows = 0;
};

struct LabelReading {
  Target target;
  // For each of the written cells. No value: not labelled yet. No labels: none applies.
  std::vector<std::optional<std::vector<std::string>>> labels;
};

// Follows the options' target, labelSeparator and knownLabels. Throws InputError where the cells
// can be read both ways, or where a row has several labels and the options allow one.
LabelReading readLabels(std::span<const WrittenLabels> written, const ReadOptions& options,
                        std::span<const FileLayout> files);

}  // namespace attune
