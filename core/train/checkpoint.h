#pragma once

#include "core/train/branch.h"

namespace attune {

// Frozen word vectors are left out: they are read again from their file.
void writeCheckpoint(const std::filesystem::path& file, const Branch& run,
                     const std::optional<Branch>& control, std::uint64_t logLength);

// Overwrites new branches of the same run, and asks for the control if the file has one. Returns
// the length of the log. Throws InputError when the file does not fit.
std::uint64_t readCheckpoint(const std::filesystem::path& file, Branch& run,
                             const std::function<Branch&()>& makeControl);

}  // namespace attune
