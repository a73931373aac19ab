#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace attune {

// One of an encoder's own tokens, and the bytes of the text that it stands for.
struct Piece {
  std::int32_t id = 0;
  std::size_t begin = 0;
  std::size_t end = 0;
};

// A way of splitting text into pieces. Safe to share among threads.
class PieceSplitter {
 public:
  virtual ~PieceSplitter() = default;
  virtual std::vector<Piece> split(std::string_view text) const = 0;

  std::int32_t pieces = 0;  // in the vocabulary
  std::int32_t unknown = 0;
  std::int32_t opening = 0;  // the special pieces around a text
  std::int32_t closing = 0;
};

struct WordPieceOptions {
  bool lowercase = true;
  bool stripAccents = true;
  bool splitChinese = true;
};

// Each takes the bytes of its file, vocab.txt or sentencepiece.bpe.model, and gives null if they
// are not that.
std::unique_ptr<PieceSplitter> wordPieceSplitter(std::string_view vocabulary,
                                                 WordPieceOptions options);
std::unique_ptr<PieceSplitter> unigramSplitter(std::string_view model);

// RoBERTa's byte-level BPE. The vocabulary is a line for each piece, an empty line, and then a line
// for each merge.
std::unique_ptr<PieceSplitter> bytePairSplitter(std::string_view vocabulary, bool addsSpace);

// A token that was added to a tokenizer, and is matched before anything else.
struct AddedToken {
  std::string text;
  std::int32_t id = 0;
  bool anyCase = false;
  bool wholeWord = false;
  bool takesSpaceBefore = false;
  bool takesSpaceAfter = false;
};

std::unique_ptr<PieceSplitter> withAddedTokens(std::shared_ptr<const PieceSplitter> inner,
                                               std::vector<AddedToken> tokens);

}  // namespace attune
