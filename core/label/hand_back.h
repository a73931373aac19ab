#pragma once

#include "core/label/suggestions.h"

namespace attune {

struct HandedBack {
  std::size_t byPerson = 0;  // rows
  std::size_t byModel = 0;
};

// Writes the user's rows with final_label and label_source added, as .xlsx or .csv. A person's
// label wins over the model's. One workbook comes back as a copy of itself, and several files as
// one table. `onlyFile` chooses among them.
HandedBack handBack(const std::filesystem::path& output, const Labelling& labelling,
                    const Suggestions& suggestions,
                    std::optional<std::size_t> onlyFile = std::nullopt,
                    const Progress& progress = {});

}  // namespace attune
