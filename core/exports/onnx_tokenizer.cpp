// Says what Tokenizer and PieceTokenizer do to a text, in the terms of Hugging Face's tokenizers.

#include <openssl/evp.h>

#include <cstring>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/encoder/encoder_states.h"
#include "core/encoder/protobuf_fields.h"
#include "core/exports/onnx.h"
#include "core/predict/trained_model.h"
#include "core/text/html.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

using nlohmann::json;

json replacing(const char* kind, const std::string& pattern, const std::string& content) {
  return {{"type", "Replace"}, {"pattern", {{kind, pattern}}}, {"content", content}};
}

// These follow core/text/html.cpp, typing.cpp and masks.cpp, in all but rare cases.
json cleaningSteps(const TokenizerOptions& options) {
  auto steps = json::array();
  const auto add = [&](const std::string& pattern, const std::string& content) {
    steps.push_back(replacing("Regex", pattern, content));
  };
  if (options.stripHtml) {
    std::string tags(trim(htmlTagNames()));
    std::ranges::replace(tags, ' ', '|');
    add("<!--[^<>]*-->|</?(?i:" + tags + R"()(?:\s[^<>=]*=[^<>]*|\s*/?\s*)>)", " ");
    for (const auto* entity : {"&lt;", "&gt;", "&quot;", "&apos;", "&#39;", "&nbsp;", "&amp;"})
      add(entity, decodeEntities(entity));
  }
  add("(?<=[A-Za-z])[`´ʼ‘‛′ʹ｀](?=[A-Za-z])", "'");
  if (!options.maskLinks) return steps;
  const std::string start = "(?<![A-Za-z0-9])";
  add(start + R"((?i:https?://|www\.(?=[a-z]))[!#-;=-Z\\-~]*[#-&(*+\-/-9=>@-Z\\-~])", "<url> ");
  add(start + R"([A-Za-z0-9][A-Za-z0-9._%+'-]{0,63}@[A-Za-z0-9.-]+\.[A-Za-z][A-Za-z0-9]*)",
      "<email>");
  const std::string letter = R"([\p{L}\p{N}_-])";
  const std::string latin = R"((?:(?![一-鿿])[\p{L}\p{N}_-]))";
  const auto withChinese = [&](const char* most) {
    return "(?=" + letter + ")" + latin + "*(?:[一-鿿]" + latin + "*){0," + most + "}";
  };
  add(start + "@(?:" + withChinese("15") + "(?=[:：])|" + withChinese("6") + R"((?=[@\s])|)" +
          latin + "{1,30})",
      "<user>");
  add(start +
          R"((?<![0-9][.,:])(?:[+(]?[0-9](?:(?:(?!\. )[ .()-]){0,2}[0-9]){6,18}(?![0-9])|(?:[A-Za-z]*[0-9]){7})[A-Za-z0-9]*)",
      "<number>");
  return steps;
}

// A step for each character that Attune respells, where the encoder can tell.
void addSpellings(const TokenizerOptions& options, const PieceTokenizer& pieces, json& steps) {
  const auto spelt = [](char32_t code) {
    std::string text;
    appendCharacter(text, code);
    return text;
  };
  const auto add = [&](const std::string& from, const std::string& to) {
    if (from != to && pieces.idsOf(from) != pieces.idsOf(to))
      steps.push_back(replacing("String", from, to));
  };
  for (char32_t code = 0x3400; code < 0xA000; ++code) {
    if (options.encoderInput == EncoderInput::WrittenInSimplified)
      add(spelt(code), spelt(simplified(code)));
  }
  if (pieces.idsOf("E") == pieces.piecesOf(Tokenizer(options).tokenize("E")).ids)
    return;  // it has capitals
  steps.push_back({{"type", "Lowercase"}});
  for (char32_t code = U'０'; code <= U'ｚ'; ++code) {
    if (isWordCharacter(code)) add(spelt(code), foldedForm(spelt(code)));
  }
}

// Each of these three adds the model and its steps, and returns the pieces by their ids.
std::vector<std::string> describeWordPieces(const json& stored, const std::string& vocabulary,
                                            json& whole) {
  whole["normalizer"]["normalizers"].push_back(
      {{"type", "BertNormalizer"},
       {"clean_text", true},
       {"handle_chinese_chars", stored.at("split_chinese")},
       {"strip_accents", stored.at("strip_accents")},
       {"lowercase", stored.at("lowercase")}});
  whole["pre_tokenizer"] = {{"type", "BertPreTokenizer"}};
  auto& model = whole["model"] = {{"type", "WordPiece"},
                                  {"unk_token", "[UNK]"},
                                  {"continuing_subword_prefix", "##"},
                                  {"max_input_chars_per_word", 100}};
  std::vector<std::string> pieces;
  std::istringstream lines(vocabulary);
  for (std::string line; std::getline(lines, line); pieces.push_back(line)) {
    if (line.ends_with('\r')) line.pop_back();
    model["vocab"][line] = pieces.size();
  }
  return pieces;
}

std::vector<std::string> describeBytePairs(const json& stored, const std::string& vocabulary,
                                           json& whole) {
  whole["pre_tokenizer"] = {{"type", "ByteLevel"},
                            {"add_prefix_space", stored.at("prefix_space")},
                            {"trim_offsets", true}};
  auto& model = whole["model"] = {{"type", "BPE"}, {"merges", json::array()}};
  std::vector<std::string> pieces;
  std::istringstream lines(vocabulary);
  for (std::string line; std::getline(lines, line) && !line.empty(); pieces.push_back(line))
    model["vocab"][line] = pieces.size();
  for (std::string line; std::getline(lines, line);) model["merges"].push_back(line);
  return pieces;
}

// The field numbers and the ids are as in core/encoder/unigram.cpp.
std::vector<std::string> describeUnigram(const json& /*stored*/, const std::string& vocabulary,
                                         json& whole) {
  std::vector<std::string> pieces{""};
  std::vector<float> scores{0};
  for (const auto& part : protobufFields(vocabulary).value_or(std::vector<ProtobufField>())) {
    for (const auto& field : protobufFields(part.bytes).value_or(std::vector<ProtobufField>())) {
      if (part.number == 1 && field.number == 1) pieces.emplace_back(field.bytes);
      scores.resize(pieces.size());
      if (part.number == 1 && field.number == 2 && field.bytes.size() == sizeof(float))
        std::memcpy(&scores.back(), field.bytes.data(), sizeof(float));
      if (part.number != 3 || field.number != 2 || field.bytes.empty()) continue;
      std::string rules(2 * field.bytes.size() + 4, 0);
      rules.resize(EVP_EncodeBlock(reinterpret_cast<unsigned char*>(rules.data()),
                                   reinterpret_cast<const unsigned char*>(field.bytes.data()),
                                   static_cast<int>(field.bytes.size())));
      whole["normalizer"]["normalizers"].push_back(
          {{"type", "Precompiled"}, {"precompiled_charsmap", rules}});
    }
  }
  std::ranges::copy(std::array{"<s>", "<pad>", "</s>", "<unk>"}, pieces.begin());
  whole["pre_tokenizer"] = {
      {"type", "Sequence"},
      {"pretokenizers",
       {{{"type", "WhitespaceSplit"}},
        {{"type", "Metaspace"}, {"replacement", "▁"}, {"prepend_scheme", "always"}}}}};
  auto& model = whole["model"] = {{"type", "Unigram"}, {"unk_id", 3}};
  for (std::size_t id = 0; id < pieces.size(); ++id)  // a text that spells a mark stays ordinary
    model["vocab"].push_back(json::array({pieces[id], id < 4 ? -1000 : scores[id]}));
  return pieces;
}

}  // namespace

json hubTokenizerOf(const TrainedModel& model) {
  const auto& encoder = model.encoder->encoder();
  const auto& tokenizer = encoder.tokenizer();
  const auto stored = tokenizer.description();
  const auto& kind = stored.at("kind");
  auto steps = cleaningSteps(model.tokenizer.options());
  addSpellings(model.tokenizer.options(), tokenizer, steps);

  // The prefix is a few more opening pieces, unless its last space belongs to the first word.
  auto opening = tokenizer.idsOf("");
  const auto closing = opening.back();
  opening.resize(kind == "bpe" ? 1 : opening.size() - 1);
  if (kind == "bpe") steps.push_back({{"type", "Prepend"}, {"prepend", stored.at("prefix")}});

  json whole{{"version", "1.0"},
             {"added_tokens", json::array()},
             {"normalizer", {{"type", "Sequence"}, {"normalizers", steps}}}};
  const auto describe = kind == "unigram" ? describeUnigram
                        : kind == "bpe"   ? describeBytePairs
                                          : describeWordPieces;
  auto pieces = describe(stored, tokenizer.vocabulary(), whole);
  pieces.resize(tokenizer.pieces());
  for (const auto& token : stored.value("added", json::array())) {
    auto& added = whole["added_tokens"].emplace_back(json{{"single_word", false},
                                                          {"lstrip", false},
                                                          {"rstrip", false},
                                                          {"normalized", true},
                                                          {"special", false}});
    added.update(token);
  }

  const auto mark = [&](const char* name, const std::vector<std::int32_t>& ids) {
    auto& entry = whole["post_processor"]["special_tokens"][name] = {{"id", name}, {"ids", ids}};
    for (const auto id : ids) entry["tokens"].push_back(pieces.at(id));
    return json{{"SpecialToken", {{"id", name}, {"type_id", 0}}}};
  };
  const auto text = [](const char* name) {
    return json{{"Sequence", {{"id", name}, {"type_id", 0}}}};
  };
  const auto first = mark("opening", opening);
  const auto last = mark("closing", {closing});
  whole["post_processor"].update({{"type", "TemplateProcessing"},
                                  {"single", {first, text("A"), last}},
                                  {"pair", {first, text("A"), text("B"), last}}});
  const auto pad =
      std::ranges::find_if(pieces, [](auto& one) { return one == "[PAD]" || one == "<pad>"; });
  const std::size_t padId = pad != pieces.end() ? pad - pieces.begin() : closing;
  whole["padding"] = {{"strategy", "BatchLongest"},
                      {"direction", "Right"},
                      {"pad_id", padId},
                      {"pad_type_id", 0},
                      {"pad_token", pieces.at(padId)}};
  whole["truncation"] = {{"max_length", encoder.shape().positions},
                         {"strategy", "LongestFirst"},
                         {"stride", 0},
                         {"direction", "Right"}};
  return whole;
}

}  // namespace attune
