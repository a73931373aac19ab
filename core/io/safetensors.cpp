#include "core/io/safetensors.h"

#include <algorithm>
#include <array>
#include <bit>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>

#include "core/io/atomic_file.h"
#include "core/io/checksum.h"
#include "core/io/error.h"
#include "core/io/messages.h"

// The layout: the header's length in 8 bytes, the header in JSON, and the arrays end to end.
namespace attune {
namespace fs = std::filesystem;
using Json = nlohmann::json;
namespace {

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");

constexpr std::uint64_t maxHeaderBytes = 100'000'000;
constexpr std::uint64_t maxDataBytes = 32'000'000'000;
constexpr std::size_t maxArrays = 10'000;
constexpr std::size_t maxHeaderValues = 50 * maxArrays;
constexpr std::size_t maxDimensions = 8;
constexpr const char* metadataKey = "__metadata__";
constexpr const char* checksumKey = "checksum";

// Both in the order of ElementType.
constexpr std::array<std::string_view, 8> typeNames{"F32", "F64", "I64",  "U8",
                                                    "I32", "F16", "BF16", "I8"};
constexpr std::array<std::uint64_t, 8> typeBytes{4, 8, 8, 1, 4, 2, 2, 1};

std::uint64_t elementBytes(ElementType type) {
  return typeBytes.at(static_cast<std::size_t>(type));
}

// Empty for a negative or absurd shape, even when one of its extents is 0.
std::optional<std::uint64_t> bytesOfShape(const StoredArray& array) {
  auto bytes = elementBytes(array.type);
  for (const auto extent : array.shape) {
    if (extent < 0 || static_cast<std::uint64_t>(extent) > maxDataBytes / bytes) return {};
    bytes *= std::max<std::int64_t>(extent, 1);
  }
  return std::ranges::count(array.shape, 0) > 0 ? 0 : bytes;
}

struct Placed {
  std::string name;
  StoredArray array;
  std::uint64_t begin = 0;
  std::uint64_t end = 0;
};

[[noreturn]] void throwDamaged(const fs::path& file, std::string_view part) {
  throw InputError(messages::safetensorsDamaged, file, part.substr(0, 100));
}

Json parseHeader(const fs::path& file, const std::string& text) {
  std::size_t names = 0;
  std::size_t values = 0;
  const auto watch = [&](int depth, Json::parse_event_t event, const Json&) {
    if (depth > 3 || (depth > 1 && event == Json::parse_event_t::object_start)) {
      throw InputError(messages::notSafetensors, file);
    }
    if (depth == 1 && event == Json::parse_event_t::key) ++names;
    if (names > maxArrays + 1 || ++values > maxHeaderValues) {
      throw InputError(messages::safetensorsOverLimit, file);
    }
    return true;
  };
  auto header = Json::parse(text, watch, false);
  // Fewer members than names: a name stands twice.
  if (!header.is_object() || header.size() != names)
    throw InputError(messages::notSafetensors, file);
  return header;
}

bool isListOfCounts(const Json& list) {
  return list.is_array() && std::all_of(list.begin(), list.end(),
                                        [](const Json& n) { return n.is_number_unsigned(); });
}

Placed parseArray(const fs::path& file, const std::string& name, Json& entry) {
  if (!entry.is_object()) throwDamaged(file, name);
  const Json& type = entry["dtype"];
  const Json& shape = entry["shape"];
  const Json& offsets = entry["data_offsets"];
  if (!type.is_string() || !isListOfCounts(shape) || shape.size() > maxDimensions ||
      !isListOfCounts(offsets) || offsets.size() != 2) {
    throwDamaged(file, name);
  }
  const auto typeName = type.get<std::string>();
  const auto* known = std::ranges::find(typeNames, typeName);
  if (known == typeNames.end()) {
    throw InputError(messages::safetensorsElementType, file, name.substr(0, 100),
                     typeName.substr(0, 20));
  }
  Placed placed{.name = name,
                .array = {.type = static_cast<ElementType>(known - typeNames.begin()),
                          .shape = shape.get<std::vector<std::int64_t>>()},
                .begin = offsets[0].get<std::uint64_t>(),
                .end = offsets[1].get<std::uint64_t>()};
  if (placed.end < placed.begin || bytesOfShape(placed.array) != placed.end - placed.begin) {
    throwDamaged(file, name);
  }
  return placed;
}

std::map<std::string, std::string> parseMetadata(const fs::path& file, Json& entry) {
  if (!entry.is_object()) throwDamaged(file, metadataKey);
  std::map<std::string, std::string> metadata;
  for (auto& [key, value] : entry.get_ref<Json::object_t&>()) {
    if (!value.is_string()) throwDamaged(file, key);
    metadata[key] = std::move(value.get_ref<std::string&>());
  }
  return metadata;
}

// Sorts the arrays by place, and returns the bytes that they cover with no gap or overlap.
std::uint64_t checkLayout(const fs::path& file, std::vector<Placed>& arrays) {
  std::ranges::sort(arrays, {}, [](const Placed& a) { return std::pair(a.begin, a.end); });
  std::uint64_t end = 0;
  for (const auto& placed : arrays) {
    if (placed.begin != end) throwDamaged(file, placed.name);
    end = placed.end;
  }
  if (end > maxDataBytes) throw InputError(messages::safetensorsOverLimit, file);
  return end;
}

}  // namespace

std::string checksumOfContents(const ArrayFile& contents) {
  std::string listing;
  for (const auto& [key, value] : contents.metadata) {
    if (key != checksumKey) listing += key + '\0' + checksumOfBytes(value);
  }
  for (const auto& [name, array] : contents.arrays) {
    listing += name + '\0' + std::string(typeNames.at(static_cast<std::size_t>(array.type)));
    for (const auto extent : array.shape) listing += ' ' + std::to_string(extent);
    listing += '\0' + checksumOfBytes(
                          {reinterpret_cast<const char*>(array.bytes.data()), array.bytes.size()});
  }
  return checksumOfBytes(listing);
}

std::span<const std::byte> bytesOfArray(const ArrayFile& file, const std::string& name,
                                        ElementType type) {
  const auto found = file.arrays.find(name);
  if (found == file.arrays.end() || found->second.type != type) {
    throw InputError(messages::badModelPart, name);
  }
  return found->second.bytes;
}

void verifyChecksum(const fs::path& file, const ArrayFile& contents, bool required) {
  const auto stored = contents.metadata.find(checksumKey);
  if (stored == contents.metadata.end() ? required
                                        : stored->second != checksumOfContents(contents)) {
    throw InputError(messages::checksumDiffers, file);
  }
}

ArrayFile readSafetensors(const fs::path& file) {
  const auto input = File::toRead(file);
  const auto size = input.size();
  std::uint64_t headerBytes = 0;
  input.read(0, std::as_writable_bytes(std::span(&headerBytes, 1)));
  if (input.read(sizeof headerBytes, 1) != "{" || headerBytes > maxDataBytes) {
    throw InputError(messages::notSafetensors, file);
  }
  if (headerBytes > maxHeaderBytes) throw InputError(messages::safetensorsOverLimit, file);
  const auto dataStart = sizeof headerBytes + headerBytes;
  if (size < dataStart) throw InputError(messages::safetensorsCutOff, file, size, dataStart);

  ArrayFile contents;
  std::vector<Placed> arrays;
  auto header = parseHeader(file, input.read(sizeof headerBytes, headerBytes));
  for (auto& [name, entry] : header.get_ref<Json::object_t&>()) {
    if (name == metadataKey) {
      contents.metadata = parseMetadata(file, entry);
    } else {
      arrays.push_back(parseArray(file, name, entry));
    }
  }
  const auto expected = dataStart + checkLayout(file, arrays);
  if (size < expected) throw InputError(messages::safetensorsCutOff, file, size, expected);
  if (size > expected) throwDamaged(file, "data_offsets");

  // Each array has a block of its own: aligned, and freed as soon as that array is dropped.
  for (auto& [name, array, begin, end] : arrays) {
    const std::shared_ptr<std::byte[]> block(new std::byte[end - begin]);
    const std::span bytes(block.get(), end - begin);
    if (input.read(dataStart + begin, bytes) != bytes.size()) {
      throw InputError(messages::safetensorsCutOff, file, input.size(), expected);
    }
    array.bytes = bytes;
    array.owner = block;
    contents.arrays.emplace(std::move(name), std::move(array));
  }
  return contents;
}

void writeSafetensors(const fs::path& file, const ArrayFile& contents) {
  // The widest elements come first, so that every array is aligned for a reader that maps the file.
  std::vector<const std::pair<const std::string, StoredArray>*> order;
  order.reserve(contents.arrays.size());
  for (const auto& named : contents.arrays) order.push_back(&named);
  std::ranges::stable_sort(order, std::greater{},
                           [](const auto* named) { return elementBytes(named->second.type); });

  auto header = Json::object();
  header[metadataKey] = contents.metadata;
  header[metadataKey][checksumKey] = checksumOfContents(contents);
  std::uint64_t offset = 0;
  for (const auto* named : order) {
    const auto& [name, array] = *named;
    if (name == metadataKey || array.shape.size() > maxDimensions ||
        bytesOfShape(array) != array.bytes.size()) {
      throw std::invalid_argument("the array " + name + " does not match its shape");
    }
    header[name] = {{"dtype", typeNames.at(static_cast<std::size_t>(array.type))},
                    {"shape", array.shape},
                    {"data_offsets", {offset, offset + array.bytes.size()}}};
    offset += array.bytes.size();
  }
  auto text = header.dump();
  text.append((8 - text.size() % 8) % 8, ' ');
  if (text.size() > maxHeaderBytes || order.size() > maxArrays || offset > maxDataBytes) {
    throw Error(messages::safetensorsOverLimit, file);
  }

  AtomicFile output(file);
  const auto length = std::bit_cast<std::array<char, 8>>(std::uint64_t{text.size()});
  output.write({length.data(), length.size()});
  output.write(text);
  for (const auto* named : order) {
    const auto bytes = named->second.bytes;
    output.write({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
  }
  output.commit();
}

}  // namespace attune
