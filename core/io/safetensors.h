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

enum class ElementType { F32, F64, I64, U8, I32, F16, BF16, I8 };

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

template <typename Value>
constexpr ElementType elementTypeOf() {
  static_assert(sizeof(Value) == 4 || sizeof(Value) == 8);
  if (std::is_integral_v<Value>) return sizeof(Value) == 4 ? ElementType::I32 : ElementType::I64;
  return sizeof(Value) == 4 ? ElementType::F32 : ElementType::F64;
}

// Shares the values, which must outlive the array. Without a shape it has one dimension.
template <typename Value>
StoredArray arrayOver(const std::vector<Value>& values, std::vector<std::int64_t> shape = {}) {
  if (shape.empty()) shape = {std::ssize(values)};
  return {elementTypeOf<Value>(), std::move(shape), std::as_bytes(std::span(values))};
}

// Throws InputError when the array is missing or of another type.
std::span<const std::byte> bytesOfArray(const ArrayFile& file, const std::string& name,
                                        ElementType type);

template <typename Value>
std::vector<Value> valuesOfArray(const ArrayFile& file, const std::string& name) {
  const auto bytes = bytesOfArray(file, name, elementTypeOf<Value>());
  const std::span values(reinterpret_cast<const Value*>(bytes.data()),
                         bytes.size() / sizeof(Value));
  return {values.begin(), values.end()};
}

// Throws InputError for a file that is missing, cut off, foreign or past the limits.
ArrayFile readSafetensors(const std::filesystem::path& file);

// Of the metadata and the arrays, apart from any checksum among them.
std::string checksumOfContents(const ArrayFile& contents);

// Throws InputError when the contents differ from their checksum, or lack one that is `required`.
void verifyChecksum(const std::filesystem::path& file, const ArrayFile& contents, bool required);

// Replaces the file by write, sync, rename, and adds a checksum of the contents to the metadata.
// Equal contents give equal bytes.
void writeSafetensors(const std::filesystem::path& file, const ArrayFile& contents);

}  // namespace attune
