#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace attune {

// A field of a message in the wire format of Protocol Buffers.
struct ProtobufField {
  std::uint64_t number = 0;
  std::uint64_t integer = 0;  // of a varint
  std::string_view bytes;     // of any other kind; they point into the message
};

std::string sizedField(std::uint8_t number, std::string_view bytes);
std::string integerField(std::uint8_t number, std::int64_t value);
std::string floatField(std::uint8_t number, float value);

// Empty for a damaged message.
std::optional<std::vector<ProtobufField>> protobufFields(std::string_view message);

}  // namespace attune
