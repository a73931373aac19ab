#pragma once

#include <filesystem>

namespace attune {

// The bytes that this process may still take: the least of the computer's memory, the limits of its
// control groups (as a container or Slurm sets them) and its own limits (ulimit -v and -d), each
// less what the process holds now. `root` stands for / in tests.
double availableMemory(const std::filesystem::path& root = "/");

// Hands the pages that the allocator keeps for later back to the system.
void returnFreedMemory();

}  // namespace attune
