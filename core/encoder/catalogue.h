#pragma once

#include <span>

#include "core/encoder/shape.h"
#include "core/io/message.h"

namespace attune {

enum class EncoderLanguage { English, Chinese, Many };

struct CatalogueFile {
  std::string name;
  std::string sha256;
};

// An encoder that Attune was tested with.
struct CatalogueEntry {
  std::string name;  // on the Hub
  EncoderLanguage language;
  std::string licence;
  std::string commit;
  std::int64_t bytes;      // to download
  TransformerShape shape;  // only what its speed depends on
  std::string prefix;
  std::int64_t tunedLayers = 0;  // by default, where the rows are neither very few nor very many
  std::int64_t bestTunedLayers = 0;  // the same for `best`
  std::vector<CatalogueFile> files;  // config.json comes first

  std::string shortName() const { return name.substr(name.find('/') + 1); }
  std::int64_t megabytes() const { return (bytes + 500'000) / 1'000'000; }
};

std::span<const CatalogueEntry> encoderCatalogue();

// By its name, with or without the publisher's. Null for any other.
const CatalogueEntry* catalogueEntry(std::string_view name);

// The same, or for the absolute path of a folder, the entry whose config.json it holds.
const CatalogueEntry* recogniseEncoder(const std::string& name);

// The two choices that follow the texts' language: the quick one, and the most accurate.
inline constexpr const char* kAutoEncoder = "auto";
inline constexpr const char* kBestEncoder = "best";
inline bool isEncoderChoice(std::string_view name) {
  return name == kAutoEncoder || name == kBestEncoder;
}

EncoderLanguage languageOfTexts(std::span<const std::string> texts);
const CatalogueEntry& encoderFor(EncoderLanguage language, std::string_view choice = kAutoEncoder);

// What a choice comes to for the language of the `recommended` encoder, where that is known. Any
// other name stays.
std::string resolvedEncoder(const std::string& name, const std::string& recommended);

Phrase titleOf(EncoderLanguage language);

// What the encoder in this folder wants before each text: what this file says, if it has one.
inline constexpr const char* kPrefixFile = "attune-prefix.txt";
std::string prefixFor(const std::filesystem::path& folder);

}  // namespace attune
