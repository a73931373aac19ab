#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <span>

#include "core/encoder/splitter.h"
#include "core/text/tokenized_text.h"
#include "core/text/vocabulary.h"

namespace attune {

// Turns text into what an encoder reads. Safe to share among threads.
class PieceTokenizer {
 public:
  // `prefix` goes before each text, which has at most `mostPieces`. Both throw InputError.
  // A run of Attune 0.2 read less of the folder than a `thorough` one.
  static PieceTokenizer ofFolder(const std::filesystem::path& folder, const std::string& prefix,
                                 std::int64_t mostPieces, bool thorough = true);
  PieceTokenizer(const nlohmann::json& description, std::string vocabulary,
                 std::int64_t mostPieces);

  // The two that a model file stores.
  nlohmann::json description() const;
  const std::string& vocabulary() const { return vocabulary_; }

  std::int64_t pieces() const { return splitter_->pieces; }

  // With the prefix and the special pieces. A text that is too long keeps its start and its end.
  std::vector<std::int32_t> idsOf(std::string_view text) const;

  // The same for a text that Attune's tokenizer has split, with each token's pieces.
  Pieces piecesOf(const TokenizedText& tokens) const;

  bool knows(std::string_view token) const;

 private:
  std::vector<Piece> read(std::string_view text, bool& wasCut) const;

  std::string description_;
  std::string prefix_;
  std::string vocabulary_;
  std::size_t mostPieces_;
  std::shared_ptr<const PieceSplitter> splitter_;
  bool lacksCapitals_ = false;
};

}  // namespace attune
