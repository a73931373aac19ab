// Written out, because protobuf's own library must be the very one that LibTorch was built with,
// and conda-forge, from which the portable packages are built, has no other reader.

#include "core/encoder/protobuf_fields.h"
#include <array>
#include <bit>

namespace attune {
namespace {

std::string varint(std::uint64_t value) {
  std::string bytes;
  for (; value >= 0x80U; value >>= 7U) bytes += static_cast<char>(value | 0x80U);
  return bytes + static_cast<char>(value);
}

std::optional<std::uint64_t> takeVarint(std::string_view& bytes) {
  std::uint64_t value = 0;
  for (unsigned shift = 0; shift < 64 && !bytes.empty(); shift += 7) {
    const std::uint64_t byte = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    value |= (byte & 0x7fU) << shift;
    if (byte < 0x80U) return value;
  }
  return {};
}

}  // namespace

std::string sizedField(std::uint8_t number, std::string_view bytes) {
  return (varint(8U * number + 2) + varint(bytes.size())).append(bytes);
}

std::string integerField(std::uint8_t number, std::int64_t value) {
  return varint(8U * number) + varint(value);
}

std::string floatField(std::uint8_t number, float value) {
  const auto bytes = std::bit_cast<std::array<char, 4>>(value);
  return varint(8U * number + 5).append(bytes.begin(), bytes.end());
}

std::optional<std::vector<ProtobufField>> protobufFields(std::string_view message) {
  enum WireType : std::uint8_t { Varint = 0, Fixed64 = 1, Sized = 2, Fixed32 = 5 };
  std::vector<ProtobufField> fields;
  while (!message.empty()) {
    const auto key = takeVarint(message);
    if (!key) return {};
    const auto type = *key & 7U;
    std::optional<std::uint64_t> value;  // the integer itself, or the length of the bytes
    if (type == Varint || type == Sized) value = takeVarint(message);
    if (type == Fixed32 || type == Fixed64) value = type == Fixed32 ? 4 : 8;
    if (!value || (type != Varint && *value > message.size())) return {};
    const auto length = type == Varint ? 0 : *value;
    fields.push_back({*key >> 3U, type == Varint ? *value : 0, message.substr(0, length)});
    message.remove_prefix(length);
  }
  return fields;
}

}  // namespace attune
