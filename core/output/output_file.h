#pragma once

#include <filesystem>
#include <string_view>

#include "core/io/atomic_file.h"

namespace attune {

// The one guard for paths that the user chose. Throws InputError for a claimed input (see
// core/io/input_claim.h), for a run's or a study's own file, and for a name that promises another
// format than `ending`, such as ".csv". An empty `ending` suits any name.
void checkOutput(const std::filesystem::path& file, std::string_view ending = {});

// An AtomicFile behind that guard.
class OutputFile : public AtomicFile {
 public:
  explicit OutputFile(const std::filesystem::path& file, std::string_view ending = {});
};

void writeOutput(const std::filesystem::path& file, std::string_view bytes,
                 std::string_view ending = {});

// The end of the file's name in lower case, such as ".xlsx".
std::string endingOf(const std::filesystem::path& file);

}  // namespace attune
