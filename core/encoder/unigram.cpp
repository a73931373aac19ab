// XLM-RoBERTa's tokenizer: a SentencePiece Unigram model whose ids are shifted to make room for
// <pad>. Debian's libsentencepiece cannot be used: it exports a copy of protobuf 3.14, LibTorch
// loads protobuf 3.21, and a program that links both crashes in either order.

#include <algorithm>
#include <cstring>
#include <unordered_map>
#include <utility>

#include "core/encoder/protobuf_fields.h"
#include "core/encoder/splitter.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::string_view kWordStart = "▁";

// The model's rules of normalisation: the size of a double-array trie over UTF-8 bytes, the trie,
// and the replacements that its leaves point to, each ending in NUL.
class CharacterMap {
 public:
  bool load(std::string_view stored) {
    std::uint32_t bytes = 0;
    if (stored.size() < sizeof bytes) return stored.empty();
    std::memcpy(&bytes, stored.data(), sizeof bytes);
    stored.remove_prefix(sizeof bytes);
    if (bytes > stored.size() || bytes < sizeof bytes) return false;
    units_.resize(bytes / sizeof bytes);
    std::memcpy(units_.data(), stored.data(), units_.size() * sizeof bytes);
    replacements_ = stored.substr(bytes);
    return true;
  }

  // What the start of the text becomes by the longest rule, and how many bytes that takes.
  std::pair<std::string_view, std::size_t> replaceStart(std::string_view text) const {
    constexpr std::uint32_t kIsValue = 1U << 31U;
    constexpr std::uint32_t kHasLeaf = 1U << 8U;
    const auto unitAt = [&](std::size_t at) { return at < units_.size() ? units_[at] : kIsValue; };
    const auto offsetOf = [](std::uint32_t unit) { return (unit >> 10U) << ((unit >> 6U) & 8U); };
    std::pair found(text.substr(0, characterAt(text, 0).size),
                    std::size_t{characterAt(text, 0).size});
    std::size_t node = offsetOf(unitAt(0));
    for (std::size_t taken = 1; taken <= text.size(); ++taken) {
      const auto byte = static_cast<std::uint8_t>(text[taken - 1]);
      const auto unit = unitAt(node ^= byte);
      if ((unit & (kIsValue | 0xFFU)) != byte) break;
      node ^= offsetOf(unit);
      const auto start = unitAt(node) & ~kIsValue;
      if ((unit & kHasLeaf) != 0 && start < replacements_.size())
        found = {replacements_.c_str() + start, taken};
    }
    return found;
  }

 private:
  std::vector<std::uint32_t> units_;
  std::string replacements_;
};

class UnigramSplitter : public PieceSplitter {
 public:
  // The field numbers are those of sentencepiece_model.proto.
  bool load(std::string_view model) {
    constexpr int kUnigram = 1;
    model_ = model;
    opening = 0;
    closing = 2;
    unknown = 3;
    pieces = 1;
    const auto parts = protobufFields(model_);
    if (!parts) return false;
    for (const auto& part : *parts) {
      const auto number = part.number;
      const auto fields = protobufFields(part.bytes);
      if (!fields) return false;
      std::string_view text;
      Entry entry{pieces};
      bool isOrdinary = true;
      for (const auto& field : *fields) {
        const auto is = [&](std::uint64_t owner, std::uint64_t wanted) {
          return number == owner && field.number == wanted;
        };
        if (is(1, 1)) text = field.bytes;
        if (is(1, 2) && field.bytes.size() == sizeof entry.score)
          std::memcpy(&entry.score, field.bytes.data(), sizeof entry.score);
        if (is(1, 3)) isOrdinary = field.integer == 1;
        if (is(2, 3) && field.integer != kUnigram) return false;
        if (is(3, 2) && !rules_.load(field.bytes)) return false;
      }
      if (number != 1) continue;
      if (pieces++ == 1 && text != "<unk>") return false;
      if (isOrdinary) add(text, entry);
    }
    return pieces > unknown && !entries_.empty();
  }

  // The likeliest pieces, by Viterbi's algorithm.
  std::vector<Piece> split(std::string_view original) const override {
    constexpr float kUnknownPenalty = 10;
    std::vector<Piece> origins;
    const auto normalised = normalise(original, origins);
    const std::string_view text = normalised;
    struct Path {
      float score = 0;
      std::size_t lastStart = SIZE_MAX;
      std::int32_t lastId = 0;
    };
    std::vector<Path> best(text.size() + 1);  // by where it ends
    for (std::size_t start = 0; start < text.size(); start += characterAt(text, start).size) {
      const auto extend = [&](std::size_t end, Entry entry) {
        const float score = best[start].score + entry.score;
        if (best[end].lastStart == SIZE_MAX || score > best[end].score)
          best[end] = {score, start, entry.id};
      };
      const auto second = start + characterAt(text, start).size;
      for (auto end = second; end == second || end - start <= longest_;
           end += characterAt(text, end).size) {
        const auto found = entries_.find(text.substr(start, end - start));
        if (found != entries_.end()) {
          extend(end, found->second);
        } else if (end == second) {
          extend(end, {unknown, lowestScore_ - kUnknownPenalty});
        }
        if (end == text.size()) break;
      }
    }
    std::vector<Piece> found;
    for (auto end = text.size(); end > 0; end = best[end].lastStart) {
      const Piece piece{best[end].lastId, origins[best[end].lastStart].begin, origins[end - 1].end};
      if (piece.id == unknown && !found.empty() && found.back().id == unknown) {
        found.back().begin = piece.begin;
      } else {
        found.push_back(piece);
      }
    }
    std::ranges::reverse(found);
    return found;
  }

 private:
  struct Entry {
    std::int32_t id = 0;
    float score = 0;
  };

  void add(std::string_view text, Entry entry) {
    entries_[text] = entry;
    longest_ = std::max(longest_, std::min<std::size_t>(text.size(), UINT8_MAX));
    lowestScore_ = std::min(lowestScore_, entry.score);
  }

  // Each word starts with kWordStart, and no space is left. `origins` gets each byte's source.
  std::string normalise(std::string_view text, std::vector<Piece>& origins) const {
    std::string result;
    bool startsWord = true;
    for (std::size_t at = 0; at < text.size();) {
      const auto [replacement, taken] = rules_.replaceStart(text.substr(at));
      for (const char byte : replacement) {
        const bool wasBetweenWords = std::exchange(startsWord, byte == ' ');
        if (byte == ' ') continue;
        if (wasBetweenWords) result += kWordStart;
        origins.resize(result.size(), {0, at, at});
        result += byte;
        origins.push_back({0, at, at + taken});
      }
      at += taken;
    }
    return result;
  }

  std::string model_;
  std::unordered_map<std::string_view, Entry> entries_;  // into that
  std::size_t longest_ = 0;
  float lowestScore_ = 0;
  CharacterMap rules_;
};

}  // namespace

std::unique_ptr<PieceSplitter> unigramSplitter(std::string_view model) {
  auto splitter = std::make_unique<UnigramSplitter>();
  if (!splitter->load(model)) return nullptr;
  return splitter;
}

}  // namespace attune
