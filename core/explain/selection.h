#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/explain/inspection.h"

namespace attune {

enum class RowOrder { Row, Confidence, Loss };

// Every condition that is given must hold. A cell of the confusion matrix gives both classes.
struct RowQuery {
  std::optional<int> label;
  std::optional<int> predicted;
  bool onlyWrong = false;
  std::string search;  // a part of the text, in any case
  RowOrder order = RowOrder::Row;
  bool descending = false;  // ties stay in the order of the rows

  // Rows that have a label and were not given it, or the reverse. With both, either will do.
  std::optional<int> missed;
  std::optional<int> wronglyGiven;
};

// Indexes into the inspection's rows.
std::vector<std::size_t> selectRows(const Inspection& inspection, const RowQuery& query,
                                    const Progress& progress = {});

// The same among some rows only, such as a side of a ModelComparison.
std::vector<std::size_t> selectRows(const Inspection& inspection,
                                    std::span<const std::size_t> among, const RowQuery& query,
                                    const Progress& progress = {});

// row, label, predicted, confidence, loss, network, linear, text; as a RowSheet.
void writeRows(const std::filesystem::path& file, const Inspection& inspection,
               std::span<const std::size_t> rows, const Progress& progress = {});

}  // namespace attune
