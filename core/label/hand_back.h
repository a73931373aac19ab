#pragma once

#include "core/label/suggestions.h"

namespace attune {

struct HandedBack {
  std::size_t byPerson = 0;  // rows
  std::size_t byModel = 0;
  std::size_t ties = 0;
};

// Writes the user's rows with their labels added, as .xlsx or .csv, and the model's guess where no
// person gave one. One workbook comes back as a copy of itself, and several files as one table.
// `files` chooses among them by their keys; none means all.
HandedBack handBack(const std::filesystem::path& output, const Labelling& labelling,
                    const Suggestions& suggestions, std::span<const std::uint64_t> files = {},
                    const Progress& progress = {});

}  // namespace attune
