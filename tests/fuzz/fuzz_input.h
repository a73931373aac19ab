#pragma once

#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

namespace attune::fuzz {

inline std::string_view asText(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

// The parsers take files, so each input becomes one.
class InputFile {
 public:
  InputFile(std::string_view bytes, std::string_view extension)
      : path_(std::filesystem::temp_directory_path() /
              ("attune-fuzz-" + std::to_string(getpid()) + std::string(extension))) {
    std::ofstream(path_, std::ios::binary) << bytes;
  }
  ~InputFile() { unlink(path_.c_str()); }
  InputFile(const InputFile&) = delete;
  InputFile& operator=(const InputFile&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

// A broken promise is a finding, like a crash.
inline void require(bool promise) {
  if (!promise) std::abort();
}

}  // namespace attune::fuzz
