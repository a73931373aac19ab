#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace attune {

enum class ElementType { F32, F64, I64, U8 };

// An array in row-major order. `owner` keeps `bytes` alive, so that nothing is copied to save it.
struct StoredArray {
  ElementType type = ElementType::F32;
  std::vector<std::int64_t> shape;
  std::span<const std::byte> bytes;  // aligned for `type`
  std::shared_ptr<const void> owner;
};

// The contents of a safetensors file.
struct ArrayFile {
  std::map<std::string, std::string> metadata;
  std::map<std::string, StoredArray> arrays;
};

// Throws InputError for a file that is missing, cut off, foreign or past the limits.
ArrayFile readSafetensors(const std::filesystem::path& file);

// Replaces the file by write, sync, rename. Equal contents give equal bytes.
void writeSafetensors(const std::filesystem::path& file, const ArrayFile& contents);

}  // namespace attune
