#pragma once

#include <filesystem>
#include <memory>
#include <vector>

namespace attune {

// Marks files or folders as the input of work in this program, for as long as a copy of it lives.
// Whatever holds a user's data or model holds a claim, and the writers consult all claims.
class InputClaim {
 public:
  InputClaim() = default;
  // "-" is the file behind standard input. Paths that are missing, pipes or devices are passed
  // over.
  explicit InputClaim(const std::vector<std::filesystem::path>& inputs);

  struct Inputs;

 private:
  std::shared_ptr<const Inputs> inputs_;
};

// Whether the file exists and is a claimed one, under any name, or lies in a claimed folder.
bool isClaimed(const std::filesystem::path& file);

// The permission bits that a file or folder at this place may have at most, so that nobody can read
// it who cannot read every claimed input.
unsigned permissionsAllowedAt(const std::filesystem::path& place);

}  // namespace attune
