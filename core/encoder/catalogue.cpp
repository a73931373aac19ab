#include "core/encoder/catalogue.h"

#include <algorithm>
#include <regex>
#include <set>

#include "core/encoder/hub_hash.h"
#include "core/io/file.h"
#include "core/text/tokenizer.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// English is written in ASCII letters, and has more of its own function words than of others'.
bool readsAsEnglish(std::span<const std::string> texts) {
  static const std::set<std::string_view> english{
      "the", "and", "of", "to", "is", "it", "i", "my", "for", "what", "not", "this", "you", "with"};
  static const std::set<std::string_view> foreign{
      "de",  "la",  "el",  "que", "y",   "le", "les", "et",   "est", "und", "der", "ist", "nicht",
      "het", "een", "van", "il",  "che", "di", "um",  "yang", "dan", "nie", "och", "ang", "na"};
  const Tokenizer tokenizer;
  double words = 0;
  double beyondAscii = 0;
  std::int64_t lead = 0;
  for (const auto& text : texts) {
    for (const auto& token : tokenizer.tokenize(excerpt(text, 500))) {
      if (!carriesMeaning(token) || isPictograph(characterAt(token, 0).code)) continue;
      ++words;
      beyondAscii += isAscii(token) ? 0 : 1;
      lead += english.contains(token) ? 1 : foreign.contains(token) ? -1 : 0;
    }
  }
  return beyondAscii <= 0.04 * words && lead >= 0;
}

}  // namespace

std::span<const CatalogueEntry> encoderCatalogue() {
  static const std::vector<CatalogueEntry> catalogue{
      {.name = "intfloat/e5-small-v2",
       .language = EncoderLanguage::English,
       .licence = "MIT",
       .commit = "ffb93f3bd4047442299a41ebb6fa998a38507c52",
       .bytes = 133'698'741,
       .shape = {.width = 384, .innerWidth = 1536, .layers = 12},
       .prefix = "query: ",
       .files = {{"config.json",
                  "5dfb0363cd0243be179c03bcaafd1542d0fbb95e8cbcf575fff3e229342adc2f"},
                 {"tokenizer_config.json",
                  "ae83fa6ca0333117ff12606020af925d648667ef70d92ff7f27d781ba0ca4544"},
                 {"vocab.txt", "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"},
                 {"model.safetensors",
                  "45bfa60070649aae2244fbc9d508537779b93b6f353c17b0f95ceccb1c5116c1"}}},
      {.name = "intfloat/e5-base-v2",
       .language = EncoderLanguage::English,
       .licence = "MIT",
       .commit = "f52bf8ec8c7124536f0efb74aca902b2995e5bcd",
       .bytes = 438'187'984,
       .shape = {.width = 768, .innerWidth = 3072, .layers = 12},
       .prefix = "query: ",
       .files = {{"config.json",
                  "01cc39aa39538a8179aa131c8a16adc03b506c92009f091502e4eb0c702f5f78"},
                 {"tokenizer_config.json",
                  "ae83fa6ca0333117ff12606020af925d648667ef70d92ff7f27d781ba0ca4544"},
                 {"vocab.txt", "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3"},
                 {"model.safetensors",
                  "d0d559c47d5f71b1d280b13b62a2657f3e3bc70c0786f9ab91a36545e6a8f693"}}},
      {.name = "google-bert/bert-base-chinese",
       .language = EncoderLanguage::Chinese,
       .licence = "Apache-2.0",
       .commit = "8f23c25b06e129b6c986331a13d8d025a92cf0ea",
       .bytes = 411'664'001,
       .shape = {.width = 768, .innerWidth = 3072, .layers = 12},
       .tunedLayers = 2,
       .bestTunedLayers = 4,
       .files = {{"config.json",
                  "88af762cfb15fa9ce183c84dcbfdc9d635196ba635dfe81f265fdd21d67f4c4c"},
                 {"tokenizer_config.json",
                  "0f6d13e6f4da6f9e24f22ada6bc3be571123d858d7c0c05a8a7cd55a9c23c2e8"},
                 {"vocab.txt", "45bbac6b341c319adc98a532532882e91a9cefc0329aa57bac9ae761c27b291c"},
                 {"model.safetensors",
                  "3404a1ffd8da507042e8161013ba2a4fc49858b4e3f8fbf5ce5724f94883aec3"}}},
      {.name = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
       .language = EncoderLanguage::Many,
       .licence = "Apache-2.0",
       .commit = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
       .bytes = 475'711'822,
       .shape = {.width = 384, .innerWidth = 1536, .layers = 12},
       .files = {{"config.json",
                  "6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e"},
                 {"tokenizer_config.json",
                  "5036ea374ffedd706e3bef33e2e0d6953cb868ef8a490e76e32ba0faa37a6b9b"},
                 {"sentencepiece.bpe.model",
                  "cfc8146abe2a0488e9e2a0c56de7952f7c11ab059eca145a0a727afce0db2865"},
                 {"model.safetensors",
                  "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b"}}},
  };
  return catalogue;
}

const CatalogueEntry* catalogueEntry(std::string_view name) {
  for (const auto& entry : encoderCatalogue()) {
    const auto typed = foldedForm(name);
    if (typed == foldedForm(entry.name) || typed == foldedForm(entry.shortName())) return &entry;
  }
  return nullptr;
}

const CatalogueEntry* recogniseEncoder(const std::string& name) try {
  if (!name.starts_with('/')) return catalogueEntry(name);
  for (const auto& entry : encoderCatalogue()) {
    const auto& config = entry.files.front();
    if (hasHubHash(std::filesystem::path(name) / config.name, config.sha256)) return &entry;
  }
  return nullptr;
} catch (const InputError&) {
  return nullptr;  // whoever reads the folder says what is wrong with it
}

// Of a language's encoders, the quickest is listed first and the most accurate last.
const CatalogueEntry& encoderFor(EncoderLanguage language, std::string_view choice) {
  const auto all = encoderCatalogue();
  return choice == kBestEncoder
             ? *std::ranges::find(all.rbegin(), all.rend(), language, &CatalogueEntry::language)
             : *std::ranges::find(all, language, &CatalogueEntry::language);
}

std::string resolvedEncoder(const std::string& name, const std::string& recommended) {
  const auto* entry = catalogueEntry(recommended);
  return isEncoderChoice(name) && entry != nullptr ? encoderFor(entry->language, name).name : name;
}

Phrase titleOf(EncoderLanguage language) {
  if (language == EncoderLanguage::English) return phrase("Encoders", "English");
  if (language == EncoderLanguage::Chinese) return phrase("Encoders", "Chinese");
  return phrase("Encoders", "many languages");
}

EncoderLanguage languageOfTexts(std::span<const std::string> texts) {
  constexpr std::size_t kTextsToRead = 1000;
  std::vector<std::string> sample;
  for (std::size_t i = 0; i < texts.size(); i += 1 + texts.size() / kTextsToRead)
    sample.push_back(texts[i]);
  const auto mostly = [&](const auto& holds) {
    return 5 * std::ranges::count_if(sample, holds) >= 4 * std::ssize(sample);
  };
  // Japanese has Chinese characters too, but hardly a text without hiragana.
  const auto isChinese = [](const std::string& text) {
    for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size) {
      const auto code = characterAt(text, at).code;
      if (code >= U'ぁ' && code <= U'ゖ') return false;
    }
    return chineseShare({&text, 1}) > 0.1;
  };
  if (mostly(isChinese)) return EncoderLanguage::Chinese;
  return readsAsEnglish(sample) ? EncoderLanguage::English : EncoderLanguage::Many;
}

std::string prefixFor(const std::filesystem::path& folder) {
  constexpr std::uint64_t kLongestPrefix = 2000;
  if (std::filesystem::exists(folder / kPrefixFile))
    return readSmallFile(folder / kPrefixFile, kLongestPrefix);
  if (const auto* entry = recogniseEncoder(std::filesystem::absolute(folder))) return entry->prefix;
  static const std::regex ofE5(R"(\be5-(small|base|large))");
  return std::regex_search(folder.string(), ofE5) ? "query: " : "";
}

}  // namespace attune
