#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "core/io/error.h"
#include "core/text/messages.h"
#include "core/text/tokenizer.h"

namespace attune {
namespace {

constexpr int kVersion = 4;
constexpr std::array<std::string_view, 3> kUnits{"words", "characters", "spaces"};
constexpr std::array<std::string_view, 3> kEncoderInputs{"tokens", "written",
                                                         "written_in_simplified"};
constexpr std::pair<const char*, bool TokenizerOptions::*> kFlags[] = {
    {"lowercase", &TokenizerOptions::lowercase},
    {"strip_html", &TokenizerOptions::stripHtml},
    {"mask_links", &TokenizerOptions::maskLinks},
    {"mask_contacts", &TokenizerOptions::maskContacts},
    {"emoticons", &TokenizerOptions::emoticons},
    {"simplify", &TokenizerOptions::simplify},
    {"drop_stop_words", &TokenizerOptions::dropStopWords},
    {"mend_typing", &TokenizerOptions::mendTyping},
    {"by_frequency", &TokenizerOptions::byFrequency}};

}  // namespace

std::string toJson(const TokenizerOptions& options) {
  nlohmann::json json{
      {"version", kVersion},
      {"unit", kUnits.at(static_cast<std::size_t>(options.unit))},
      {"encoder_input", kEncoderInputs.at(static_cast<std::size_t>(options.encoderInput))},
      {"dictionary", options.dictionary},
      {"chinese_words", options.chineseWords},
      {"stop_words", options.stopWords}};
  for (const auto& [key, flag] : kFlags) json[key] = options.*flag;
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

TokenizerOptions tokenizerOptionsFromJson(std::string_view text) {
  try {
    auto json = nlohmann::json::parse(text);
    if (!json.at("version").is_number_unsigned()) throw InputError(messages::tokenizerDamaged);
    if (const auto version = json.at("version").get<std::uint64_t>(); version > kVersion) {
      throw InputError(messages::tokenizerTooNew, version);
    }
    if (json.at("version") == 1) json["mask_contacts"] = false;
    if (json.at("version") < 3) {
      json["mend_typing"] = json["by_frequency"] = false;
      json["chinese_words"] = json["stop_words"] = nlohmann::json::array();
    }
    const auto* unit = std::ranges::find(kUnits, json.at("unit").get<std::string>());
    const auto* input = std::ranges::find(kEncoderInputs, json.value("encoder_input", "tokens"));
    if (unit == kUnits.end() || input == kEncoderInputs.end())
      throw InputError(messages::tokenizerDamaged);
    TokenizerOptions options{
        .unit = static_cast<TokenUnit>(unit - kUnits.begin()),
        .encoderInput = static_cast<EncoderInput>(input - kEncoderInputs.begin())};
    for (const auto& [key, flag] : kFlags) options.*flag = json.at(key).get<bool>();
    json.at("dictionary").get_to(options.dictionary);
    json.at("chinese_words").get_to(options.chineseWords);
    json.at("stop_words").get_to(options.stopWords);
    return options;
  } catch (const nlohmann::json::exception&) {
    throw InputError(messages::tokenizerDamaged);
  }
}

}  // namespace attune
