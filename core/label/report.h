#pragma once

#include "core/label/findings.h"

namespace attune {

// The findings, what is new, the method and the coders' agreement, in the calling thread's
// language: as a workbook of tables, or as one HTML page with charts and without scripts. Throws
// InputError.
void writeReport(const std::filesystem::path& file, const std::string& project,
                 const Labelling& labelling, const Findings& findings,
                 std::span<const TextGroup> groups);

}  // namespace attune
