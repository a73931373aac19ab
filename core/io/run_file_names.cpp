#include "core/io/run_file_names.h"

#include <algorithm>
#include <array>

namespace attune {

bool runfiles::isOwnFile(const std::filesystem::path& file) {
  std::error_code ignored;
  const auto name = file.filename().string();
  if (name == studyCopy) return true;
  const auto folder = file.parent_path();
  const auto shared = folder.parent_path();
  if (shared.filename() == encoders &&
      std::filesystem::exists(shared.parent_path() / studyCopy, ignored))
    return true;
  constexpr std::array kNames{record, summary,    notes, log,    pending,  lock,
                              model,  checkpoint, split, linear, timeline, outcome};
  return std::ranges::count(kNames, name) > 0 && std::filesystem::exists(folder / record, ignored);
}

}  // namespace attune
