#include "core/encoder/piece_tokenizer.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/encoder/messages.h"
#include "core/encoder/shape.h"
#include "core/io/error.h"
#include "core/io/file.h"
#include "core/io/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::uint64_t kLargestVocabularyFile = 64U << 20U;

// Flags may be null, which means their default.
nlohmann::json wordPieceDescription(const nlohmann::json& source, const char* lowercaseKey,
                                    const char* chineseKey) {
  const auto flag = [&](const char* key, bool fallback) {
    return source.contains(key) && source[key].is_boolean() ? source[key].get<bool>() : fallback;
  };
  const bool lowercase = flag(lowercaseKey, true);
  return {{"kind", "wordpiece"},
          {"lowercase", lowercase},
          {"strip_accents", flag("strip_accents", lowercase)},
          {"split_chinese", flag(chineseKey, true)}};
}

// Newer folders have no vocab.txt. Returns its lines.
std::string readTokenizerJson(const std::filesystem::path& file, nlohmann::json& description) {
  const auto json = readJsonObject(file);
  const auto& model = json.at("model");
  if (model.value("type", model.contains("max_input_chars_per_word") ? "WordPiece" : "") !=
      "WordPiece") {
    throw InputError(messages::encoderFileMissing, file.parent_path(), "sentencepiece.bpe.model");
  }
  description = wordPieceDescription(json.at("normalizer"), "lowercase", "handle_chinese_chars");
  std::vector<std::string> pieces(model.at("vocab").size() + 1);
  for (const auto& [piece, id] : model.at("vocab").items()) {
    if (id.get<std::size_t>() >= pieces.size() || piece.find('\n') != std::string::npos)
      throw InputError(messages::encoderFileDamaged, file, "vocab");
    pieces[id.get<std::size_t>()] = piece;
  }
  if (pieces.back().empty()) pieces.pop_back();
  std::string lines;
  for (const auto& piece : pieces) lines += piece + '\n';
  return lines;
}

bool hasWordCharacter(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size) {
    if (isWordCharacter(characterAt(text, at).code)) return true;
  }
  return false;
}

}  // namespace

PieceTokenizer PieceTokenizer::ofFolder(const std::filesystem::path& folder,
                                        const std::string& prefix, std::int64_t mostPieces) {
  const auto has = [&](const char* name) { return std::filesystem::exists(folder / name); };
  nlohmann::json description{{"kind", "unigram"}};
  auto file = folder / "sentencepiece.bpe.model";
  std::string vocabulary;
  try {
    if (has("sentencepiece.bpe.model")) {
      vocabulary = readSmallFile(file, kLargestVocabularyFile);
    } else if (has("vocab.txt")) {
      const auto options = has("tokenizer_config.json")
                               ? readJsonObject(folder / "tokenizer_config.json")
                               : nlohmann::json::object();
      if (const auto kind = options.find("tokenizer_class");
          kind != options.end() && kind->dump().find("Japanese") != std::string::npos) {
        throw InputError(messages::encoderKindUnknown, folder, "tokenizer_class",
                         excerpt(kind->get<std::string>()));
      }
      description = wordPieceDescription(options, "do_lower_case", "tokenize_chinese_chars");
      vocabulary = readSmallFile(file = folder / "vocab.txt", kLargestVocabularyFile);
    } else if (has("tokenizer.json")) {
      vocabulary = readTokenizerJson(file = folder / "tokenizer.json", description);
    } else {
      throw InputError(messages::encoderFileMissing, folder, "vocab.txt");
    }
    description["prefix"] = prefix;
    return {description, std::move(vocabulary), mostPieces};
  } catch (const nlohmann::json::exception&) {
    throw InputError(messages::encoderFileDamaged, file, "model");
  } catch (const InputError& error) {
    if (!error.message().is(messages::badModelPart)) throw;
    throw InputError(messages::encoderFileDamaged, file,
                     Message(phrase("Encoders", "a special piece")));
  }
}

PieceTokenizer::PieceTokenizer(const nlohmann::json& description, std::string vocabulary,
                               std::int64_t mostPieces)
    : unigram_(description.at("kind") == "unigram"),
      options_{description.value("lowercase", false), description.value("strip_accents", false),
               description.value("split_chinese", false)},
      prefix_(description.at("prefix")),
      vocabulary_(std::move(vocabulary)),
      mostPieces_(mostPieces),
      splitter_(unigram_ ? unigramSplitter(vocabulary_)
                         : wordPieceSplitter(vocabulary_, options_)) {
  if (!splitter_) throw InputError(messages::badModelPart, "encoder/vocabulary");
  lacksCapitals_ = splitter_->split("E").back().id == splitter_->unknown;  // as Chinese BERT does
}

nlohmann::json PieceTokenizer::description() const {
  return {{"kind", unigram_ ? "unigram" : "wordpiece"},
          {"lowercase", options_.lowercase},
          {"strip_accents", options_.stripAccents},
          {"split_chinese", options_.splitChinese},
          {"prefix", prefix_}};
}

std::vector<Piece> PieceTokenizer::read(std::string_view text, bool& wasCut) const {
  auto pieces = splitter_->split(text);
  const auto room = mostPieces_ - 2;
  wasCut = pieces.size() > room;
  if (wasCut) {
    const auto tail = static_cast<std::ptrdiff_t>(room / 2);
    pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(room) - tail, pieces.end() - tail);
  }
  pieces.insert(pieces.begin(), {splitter_->opening});
  pieces.push_back({splitter_->closing, SIZE_MAX, SIZE_MAX});
  return pieces;
}

std::vector<std::int32_t> PieceTokenizer::idsOf(std::string_view text) const {
  bool wasCut = false;
  std::vector<std::int32_t> ids;
  for (const auto& piece : read(prefix_ + std::string(text), wasCut)) ids.push_back(piece.id);
  return ids;
}

Pieces PieceTokenizer::piecesOf(const TokenizedText& tokens) const {
  if (tokens.spans.size() != tokens.size()) return piecesOf(tokens.rejoined());
  auto text = prefix_;
  auto copyUpTo = [&, copied = std::size_t{0}](std::size_t end) mutable {
    const auto part = std::string_view(tokens.written).substr(copied, end - copied);
    text += lacksCapitals_ && hasWordCharacter(part) ? foldedForm(part) : std::string(part);
    copied = end;
    return text.size();
  };
  std::vector<TokenizedText::Span> spans;
  spans.reserve(tokens.size());
  for (const auto [begin, end] : tokens.spans) spans.push_back({copyUpTo(begin), copyUpTo(end)});
  copyUpTo(tokens.written.size());
  if (spans.empty()) spans.emplace_back();  // a blank text is read as one unknown word

  Pieces result;
  const auto pieces = read(text, result.wasCut);
  for (const auto& piece : pieces) result.ids.push_back(piece.id);
  std::int32_t first = 0;
  for (const auto& span : spans) {
    while (pieces[first].end <= span.begin) ++first;
    auto last = first;
    while (pieces[last].begin < span.end) ++last;
    result.ofToken.push_back(last > first ? std::pair(first, last) : std::pair(0, 1));
  }
  return result;
}

bool PieceTokenizer::knows(std::string_view token) const {
  const auto pieces = splitter_->split(lacksCapitals_ ? foldedForm(token) : std::string(token));
  return !pieces.empty() && std::ranges::count(pieces, splitter_->unknown, &Piece::id) == 0;
}

}  // namespace attune
