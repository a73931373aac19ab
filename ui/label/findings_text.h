#pragma once

#include <QString>

#include "core/label/findings.h"

namespace attune::ui {

// The findings in sentences, with the quotes of one class, as rich text. Its links are
// rows:LABEL, rows:LABEL/PART and group:GROUP.
QString findingsText(const Findings& findings, std::span<const TextGroup> groups,
                     std::optional<std::size_t> quoted);

}  // namespace attune::ui
