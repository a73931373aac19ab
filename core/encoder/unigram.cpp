// XLM-RoBERTa's tokenizer: a sentencepiece model whose ids are shifted to make room for <pad>.

#include <sentencepiece_processor.h>

#include "core/encoder/splitter.h"

namespace attune {
namespace {

class UnigramSplitter : public PieceSplitter {
 public:
  bool load(std::string_view model) {
    if (!processor_.LoadFromSerializedProto(model).ok() || processor_.unk_id() != 0) return false;
    pieces = processor_.GetPieceSize() + 1;
    opening = 0;
    closing = 2;
    unknown = 3;
    return true;
  }

  std::vector<Piece> split(std::string_view text) const override {
    const auto encoded = processor_.EncodeAsImmutableProto(text);
    std::vector<Piece> found;
    for (const auto& piece : encoded.pieces()) {
      const auto id = static_cast<std::int32_t>(piece.id());
      found.push_back({id == 0 ? unknown : id + 1, piece.begin(), piece.end()});
    }
    return found;
  }

 private:
  sentencepiece::SentencePieceProcessor processor_;
};

}  // namespace

std::unique_ptr<PieceSplitter> unigramSplitter(std::string_view model) {
  auto splitter = std::make_unique<UnigramSplitter>();
  if (!splitter->load(model)) return nullptr;
  return splitter;
}

}  // namespace attune
