#include "core/encoder/piece_tokenizer.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/io/error.h"

#include "core/io/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

bool hasWordCharacter(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size) {
    if (isWordCharacter(characterAt(text, at).code)) return true;
  }
  return false;
}

}  // namespace

PieceTokenizer::PieceTokenizer(const nlohmann::json& description, std::string vocabulary,
                               std::int64_t mostPieces)
    : description_(description.dump()),
      prefix_(description.at("prefix")),
      vocabulary_(std::move(vocabulary)),
      mostPieces_(mostPieces) {
  const WordPieceOptions options{description.value("lowercase", false),
                                 description.value("strip_accents", false),
                                 description.value("split_chinese", false)};
  const auto& kind = description.at("kind");
  splitter_ = kind == "unigram" ? unigramSplitter(vocabulary_)
              : kind == "bpe"   ? bytePairSplitter(vocabulary_, description.at("prefix_space"))
                                : wordPieceSplitter(vocabulary_, options);
  if (!splitter_) throw InputError(messages::badModelPart, "encoder/vocabulary");
  lacksCapitals_ = splitter_->split("E").back().id == splitter_->unknown;  // as Chinese BERT does
  if (!description.contains("added")) return;
  std::vector<AddedToken> added;
  for (const auto& token : description.at("added")) {
    added.push_back({token.at("content"), token.at("id"),
                     lacksCapitals_ || (options.lowercase && token.value("normalized", true)),
                     token.value("single_word", false), token.value("lstrip", false),
                     token.value("rstrip", false)});
    if (added.back().id < 0 || added.back().id == INT32_MAX || added.back().text.empty())
      throw InputError(messages::badModelPart, "encoder/added");
  }
  splitter_ = withAddedTokens(splitter_, std::move(added));
}

nlohmann::json PieceTokenizer::description() const {
  return nlohmann::json::parse(description_);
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
  for (const auto& token : tokens) {
    std::size_t at = 0;
    while (at < token.size() && endsClause(characterAt(token, at).code))
      at += characterAt(token, at).size;
    result.endsClause.push_back(at == token.size());
  }
  result.endsClause.resize(spans.size());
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
