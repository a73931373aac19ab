// Reads the tokenizer in an encoder's folder, and refuses any step of it that Attune does not have.

#include <openssl/evp.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/encoder/messages.h"
#include "core/encoder/piece_tokenizer.h"
#include "core/encoder/protobuf_fields.h"
#include "core/encoder/shape.h"
#include "core/io/error.h"
#include "core/io/file.h"
#include "core/io/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

using nlohmann::json;
using KnownNames = std::initializer_list<std::string_view>;

// Flags may be null, which means their default.
bool flagIn(const json& object, const char* key, bool fallback) {
  return object.contains(key) && object[key].is_boolean() ? object[key].get<bool>() : fallback;
}

class TokenizerFiles {
 public:
  TokenizerFiles(std::filesystem::path folder, bool thorough)
      : folder_(std::move(folder)), thorough_(thorough) {}

  void read() {
    constexpr std::uint64_t kLargestFile = 64U << 20U;
    options_ = objectIn("tokenizer_config.json");
    if (const auto kind = options_.value("tokenizer_class", json());
        thorough_ && kind.is_string()) {
      const auto& name = kind.get_ref<const std::string&>();
      require("tokenizer_class", name.substr(0, name.rfind("Fast")),
              {"BertTokenizer", "DistilBertTokenizer", "ElectraTokenizer", "RobertaTokenizer",
               "XLMRobertaTokenizer", "PreTrainedTokenizer", "TokenizersBackend"});
    }
    if (thorough_ || !(has("vocab.txt") || has("sentencepiece.bpe.model")))
      whole_ = objectIn("tokenizer.json");
    if (has("sentencepiece.bpe.model")) {
      vocabulary = readSmallFile(file = folder_ / "sentencepiece.bpe.model", kLargestFile);
    } else if (has("vocab.txt")) {
      vocabulary = readSmallFile(file = folder_ / "vocab.txt", kLargestFile);
      describeWordPiece(options_, "do_lower_case", "tokenize_chinese_chars");
    } else if (!whole_.empty()) {
      readWhole();
    } else {
      throw InputError(messages::encoderFileMissing, folder_, "tokenizer.json");
    }
    if (thorough_) readAddedTokens();
  }

  json description{{"kind", "unigram"},
                   {"lowercase", false},
                   {"strip_accents", false},
                   {"split_chinese", false}};
  std::string vocabulary;
  std::filesystem::path file;  // that was read last

 private:
  bool has(const char* name) const { return std::filesystem::exists(folder_ / name); }

  json objectIn(const char* name) {
    return has(name) ? readJsonObject(file = folder_ / name) : json::object();
  }

  void require(const char* key, const std::string& value, KnownNames known) const {
    if (std::ranges::count(known, value) == 0)
      throw InputError(messages::encoderKindUnknown, folder_, key, excerpt(value));
  }

  // One stage of tokenizer.json, as a list of its steps.
  json stepsOf(const char* stage, const char* list, KnownNames known) const {
    const auto step = whole_.value(stage, json());
    auto steps = step.is_null() ? json::array() : step.value(list, json::array({step}));
    for (const auto& one : steps) require(stage, one.at("type"), known);
    return steps;
  }

  // Where no file says whether to lower-case, the vocabulary does.
  void describeWordPiece(const json& source, const char* lowercaseKey, const char* chineseKey) {
    const auto startsCapital = [](char before, char letter) {
      return before == '\n' && letter >= 'A' && letter <= 'Z';
    };
    const bool cased =
        thorough_ && std::ranges::adjacent_find(vocabulary, startsCapital) != vocabulary.end();
    const bool lowercase = flagIn(source, lowercaseKey,
                                  flagIn(whole_.value("normalizer", json()), "lowercase", !cased));
    description = {{"kind", "wordpiece"},
                   {"lowercase", lowercase},
                   {"strip_accents", flagIn(source, "strip_accents", lowercase)},
                   {"split_chinese", flagIn(source, chineseKey, true)}};
  }

  void listPieces(const json& ids) {
    std::vector<std::string> pieces(ids.size() + 1);
    for (const auto& [piece, id] : ids.items()) {
      if (id.get<std::size_t>() >= pieces.size() || piece.find('\n') != std::string::npos)
        throw InputError(messages::encoderFileDamaged, file, "vocab");
      pieces[id.get<std::size_t>()] = piece;
    }
    if (pieces.back().empty()) pieces.pop_back();
    for (const auto& piece : pieces) vocabulary += piece + '\n';
  }

  void readWhole() {
    const auto& model = whole_.at("model");
    const std::string kind = model.value("type", model.contains("merges")   ? "BPE"
                                                 : model.contains("unk_id") ? "Unigram"
                                                                            : "WordPiece");
    require("model", kind, {"WordPiece", "BPE", "Unigram"});
    stepsOf("post_processor", "processors",
            {"TemplateProcessing", "BertProcessing", "RobertaProcessing", "ByteLevel"});
    for (const char* key : {"byte_fallback", "ignore_merges"})
      require(key, flagIn(model, key, false) ? "true" : "false", {"false"});
    for (const char* key : {"continuing_subword_prefix", "end_of_word_suffix"}) {
      if (model.value(key, json()).is_string())
        require(key, model[key], {kind == "WordPiece" ? "##" : ""});
    }
    if (kind == "BPE") return readBytePairs(model);
    if (kind == "Unigram") return readUnigram(model);
    stepsOf("pre_tokenizer", "pretokenizers", {"BertPreTokenizer"});
    listPieces(model.at("vocab"));
    describeWordPiece(stepsOf("normalizer", "normalizers", {"BertNormalizer"}).at(0), "lowercase",
                      "handle_chinese_chars");
  }

  void readBytePairs(const json& model) {
    stepsOf("normalizer", "normalizers", {});
    const auto bytes = stepsOf("pre_tokenizer", "pretokenizers", {"ByteLevel"}).at(0);
    require("use_regex", flagIn(bytes, "use_regex", true) ? "true" : "false", {"true"});
    description = {{"kind", "bpe"},
                   {"prefix_space", flagIn(options_, "add_prefix_space",
                                           flagIn(bytes, "add_prefix_space", false))}};
    listPieces(model.at("vocab"));
    for (const auto& merge : model.at("merges"))
      vocabulary += '\n' + (merge.is_string() ? merge.get<std::string>()
                                              : merge.at(0).get<std::string>() + ' ' +
                                                    merge.at(1).get<std::string>());
  }

  // It is written back into the SentencePiece model that it was made from: see unigram.cpp.
  void readUnigram(const json& model) {
    for (const auto& step :
         stepsOf("pre_tokenizer", "pretokenizers", {"WhitespaceSplit", "Metaspace"}))
      require("prepend_scheme", step.value("prepend_scheme", "always"), {"always"});
    const auto& pieces = model.at("vocab");
    require("unk_id", model.at("unk_id").dump(), {"3"});
    for (const auto* special : {"<unk>", "<s>", "</s>"})
      vocabulary += sizedField(1, sizedField(1, special) + "\x18\x03");  // of the type CONTROL
    for (std::size_t id = 4; id < pieces.size(); ++id) {
      const std::string text = pieces[id].at(0);

      vocabulary += sizedField(1, sizedField(1, text) + floatField(2, pieces[id].at(1)) +
                                      (text == "<mask>" ? "\x18\x03" : ""));
    }
    for (const auto& step :
         stepsOf("normalizer", "normalizers", {"Precompiled", "Strip", "Replace"})) {
      if (step.contains("pattern"))
        require("Replace", step["pattern"].value("Regex", ""), {" {2,}"});
      const auto base64 = step.value("precompiled_charsmap", "");
      std::string rules(base64.size(), 0);
      const int size = EVP_DecodeBlock(reinterpret_cast<unsigned char*>(rules.data()),
                                       reinterpret_cast<const unsigned char*>(base64.data()),
                                       static_cast<int>(base64.size()));
      if (size < 0) throw InputError(messages::encoderFileDamaged, file, "precompiled_charsmap");
      if (size > 0) vocabulary += sizedField(3, sizedField(2, rules.substr(0, size)));
    }
  }

  // A text that spells out one of the tokenizer's own marks stays ordinary text.
  void readAddedTokens() {
    constexpr std::array kMarks{"[CLS]", "[SEP]", "[PAD]", "[UNK]", "[MASK]",
                                "<s>",   "</s>",  "<pad>", "<unk>", "<mask>"};
    auto tokens = whole_.value("added_tokens", json::array());
    const auto decoder =
        tokens.empty() ? options_.value("added_tokens_decoder", json::object()) : json::object();
    for (const auto& [id, token] : decoder.items())
      tokens.emplace_back(token)["id"] = json::parse(id);
    const auto oldest = tokens.empty() ? objectIn("added_tokens.json") : json::object();
    for (const auto& [text, id] : oldest.items()) tokens.push_back({{"content", text}, {"id", id}});
    for (const auto& token : tokens) {
      if (std::ranges::count(kMarks, token.at("content").get<std::string>()) == 0)
        description["added"].push_back(token);
    }
  }

  std::filesystem::path folder_;
  bool thorough_;
  json options_;
  json whole_ = json::object();
};

}  // namespace

PieceTokenizer PieceTokenizer::ofFolder(const std::filesystem::path& folder,
                                        const std::string& prefix, std::int64_t mostPieces,
                                        bool thorough) {
  TokenizerFiles files(folder, thorough);
  try {
    files.read();
    files.description["prefix"] = prefix;
    return {files.description, std::move(files.vocabulary), mostPieces};
  } catch (const json::exception&) {
    throw InputError(messages::encoderFileDamaged, files.file, "model");
  } catch (const InputError& error) {
    if (!error.message().is(messages::badModelPart)) throw;
    throw InputError(messages::encoderFileDamaged, files.file,
                     Message(phrase("Encoders", "a special piece")));
  }
}

}  // namespace attune
