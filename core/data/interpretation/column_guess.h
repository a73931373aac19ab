#pragma once

#include "core/data/data_spec.h"
#include "core/data/readers/cells.h"

// Which of a table's free columns look like its text or its labels, by its first rows.
namespace attune {

struct ColumnGuess {
  std::vector<std::size_t> best;  // several, where they hold the text or the labels together
  std::vector<std::vector<std::size_t>> rivals;  // nearly as likely, the likeliest first
  bool alone = true;                             // no other column could serve at all
};

ColumnGuess guessText(std::span<const Record> rows, const FileLayout& layout, bool mayJoinTitle);
ColumnGuess guessLabels(std::span<const Record> rows, const FileLayout& layout,
                        const ReadOptions& options);

// Whether each row has its different labels in these columns, as many as it needs.
bool holdLabelNames(std::span<const Record> rows, std::span<const std::size_t> columns,
                    const FileLayout& layout);

// Whether a model wrote the column. In the JSON Lines of `predict`, even "label" is its answer.
bool holdsPredictions(const FileLayout& layout, std::string_view name);

}  // namespace attune
