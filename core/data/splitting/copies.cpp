#include "core/data/splitting/copies.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>
#include <unordered_map>
#include <utility>

#include <cmath>
#include <unordered_set>
#include "core/data/splitting/near_copies.h"
#include "core/io/checksum.h"
#include "core/text/html.h"
#include "core/text/masks.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// FNV-1a.
constexpr std::uint64_t kFnvStart = 0xCBF29CE484222325;
constexpr std::uint64_t fnvStep(std::uint64_t hash, std::uint64_t value) {
  return (hash ^ value) * 0x100000001B3;
}

Fingerprint spellingFingerprint(std::string_view text) {
  auto hash = kFnvStart;
  for (const unsigned char byte : comparisonKey(text)) hash = fnvStep(hash, byte);
  return hash;
}

std::size_t maskedLength(std::string_view text) {
  if (text.front() == '@') return nameLength(text);
  if (const auto length = urlLength(text)) return length;
  if (const auto length = emailLength(text)) return length;
  return longNumberLength(text);
}

// Calls visit(character, whether it starts a word) for each character of a word.
template <typename Visit>
void forEachInWord(std::string_view text, bool skipsMasked, const Visit& visit) {
  bool inWord = false;
  for (std::size_t at = 0; at < text.size();) {
    const auto byte = static_cast<unsigned char>(text[at]);
    if (skipsMasked && !inWord && byte > ' ' && byte < 0x80) {
      if (const auto masked = maskedLength(text.substr(at))) {
        at += masked;
        continue;
      }
    }
    const auto [code, size] = byte < 0x80 ? Character{byte, 1} : characterAt(text, at);
    at += size;
    const bool ofWord = isAsciiLetter(code) || isWordCharacter(code);
    if (ofWord) {
      visit(code, !inWord);
    } else if (isUnspaced(code) || isPictograph(code)) {
      visit(simplified(code), true);
    }
    inWord = ofWord;
  }
}

// Where nearly all words hold digits, as in an anonymised corpus, those are what the text says.
bool isWrittenInCodes(std::string_view text) {
  std::size_t words = 0;
  std::size_t codes = 0;
  bool counted = false;
  forEachInWord(text, true, [&](char32_t code, bool startsWord) {
    words += startsWord ? 1 : 0;
    counted = counted && !startsWord;
    if (isAsciiDigit(code) && !std::exchange(counted, true)) ++codes;
  });
  return codes >= 3 && 3 * codes > 2 * words;
}

// The same for the characters that the equivalence compares.
template <typename Visit>
void forEachCompared(std::string_view original, Equivalence equivalence, const Visit& visit) {
  const auto text = foldedForm(stripHtml(original));
  const bool loose = equivalence == Equivalence::Loose;
  const bool skipsDigits =
      loose && std::ranges::any_of(text, isAsciiDigit) && !isWrittenInCodes(text);
  forEachInWord(text, loose, [&](char32_t code, bool startsWord) {
    if (!skipsDigits || !isAsciiDigit(code)) visit(code, startsWord);
  });
}

Fingerprint fingerprintOf(std::string_view text, Equivalence equivalence) {
  auto hash = kFnvStart;
  if (equivalence != Equivalence::Spelling) {
    forEachCompared(text, equivalence, [&](char32_t code, bool) { hash = fnvStep(hash, code); });
  }
  // A text of nothing but marks, digits or links is compared by those.
  return hash != kFnvStart ? hash : spellingFingerprint(text);
}

std::uint64_t salted(Fingerprint fingerprint, std::uint64_t salt) {
  const auto bytes = std::bit_cast<std::array<char, 8>>(fingerprint);
  return hashOfBytes({bytes.data(), bytes.size()}, salt);
}

std::uint64_t highestBits(std::uint64_t hash, int bits) {
  return hash >> (64 - bits) << (64 - bits);
}

bool isShort(std::string_view text) {
  constexpr std::size_t kMostWords = 5;  // two characters of Chinese count as one
  std::vector<std::uint32_t> words;
  const auto unspaced = appendWordHashes(text, words);
  return 2 * words.size() - unspaced <= 2 * kMostWords;
}

TrainedTexts::Hashes shortened(TrainedTexts::Hashes hashes, int spareBits) {
  hashes.bits =
      std::min(hashes.bits, spareBits + static_cast<int>(std::bit_width(hashes.values.size())));
  for (auto& hash : hashes.values) hash = highestBits(hash, hashes.bits);
  return hashes;
}

constexpr std::array<std::string_view, 3> kEquivalenceNames{"spelling", "literal", "loose"};

}  // namespace

std::string_view nameOf(Equivalence equivalence) {
  return kEquivalenceNames.at(static_cast<std::size_t>(equivalence));
}

std::optional<Equivalence> parseEquivalence(std::string_view name) {
  const auto* found = std::ranges::find(kEquivalenceNames, name);
  if (found == kEquivalenceNames.end()) return std::nullopt;
  return static_cast<Equivalence>(found - kEquivalenceNames.begin());
}

std::vector<Fingerprint> fingerprints(std::span<const std::string> texts, Equivalence equivalence,
                                      const Progress& progress) {
  std::vector<Fingerprint> result(texts.size());
  for (std::size_t row = 0; row < texts.size(); ++row) {
    if (row % 1024 == 0) {
      progress.update(static_cast<double>(row) / static_cast<double>(texts.size()));
    }
    result[row] = fingerprintOf(texts[row], equivalence);
  }
  return result;
}

std::size_t appendWordHashes(std::string_view text, std::vector<std::uint32_t>& words) {
  const auto first = words.size();
  std::size_t unspaced = 0;
  forEachCompared(text, Equivalence::Loose, [&](char32_t code, bool startsWord) {
    if (startsWord || words.size() == first) words.push_back(0);
    words.back() = (words.back() ^ code) * 0x9E3779B1U + 1;
    unspaced += isUnspaced(code) ? 1 : 0;
  });
  return unspaced;
}

double effectiveRows(std::span<const std::string> texts, Equivalence equivalence) {
  std::unordered_map<Fingerprint, double> copies;
  double squares = 0;
  for (const auto text : fingerprints(texts, equivalence)) squares += 2 * copies[text]++ + 1;
  const auto rows = static_cast<double>(texts.size());
  return texts.empty() ? 0 : rows * rows / squares;
}

TrainedTexts TrainedTexts::of(std::span<const std::string> texts, Equivalence equivalence,
                              const Progress& progress) {
  const auto all = fingerprints(texts, equivalence, progress);
  // The salt follows from the texts, so that the same run gives the same file.
  TrainedTexts trained{equivalence, salted(std::reduce(all.begin(), all.end()), all.size())};
  for (std::size_t row = 0; row < texts.size(); ++row)
    (isShort(texts[row]) ? trained.ofShort : trained.ofLong)
        .values.push_back(salted(all[row], trained.salt));
  for (auto* hashes : {&trained.ofLong.values, &trained.ofShort.values}) {
    std::ranges::sort(*hashes);
    hashes->erase(std::unique(hashes->begin(), hashes->end()), hashes->end());
  }
  return trained;
}

TrainedTexts TrainedTexts::blurred() const {
  return {equivalence, salt, shortened(ofLong, 16), shortened(ofShort, 4)};
}

std::vector<bool> TrainedTexts::recognise(std::span<const std::string> scored,
                                          const Progress& progress) const {
  using Views = std::vector<std::string_view>;
  auto known = hasNearCopyAmong(Views(scored.begin(), scored.end()),
                                Views(texts.begin(), texts.end()), nearWords, progress);
  const auto all = fingerprints(scored, equivalence, progress);
  const auto holds = [&](const Hashes& hashes, Fingerprint text) {
    return std::ranges::binary_search(hashes.values, highestBits(salted(text, salt), hashes.bits));
  };
  std::unordered_set<Fingerprint> matched;  // of the different short texts
  std::unordered_set<Fingerprint> unmatched;
  for (std::size_t row = 0; row < scored.size(); ++row) {
    if (holds(ofLong, all[row])) known[row] = true;
    if (isShort(scored[row])) (holds(ofShort, all[row]) ? matched : unmatched).insert(all[row]);
  }
  // Short texts count if the rows plainly overlap the training texts, or far more match than by
  // chance.
  const double byChance = std::ldexp(ofShort.values.size(), -ofShort.bits) *
                          static_cast<double>(matched.size() + unmatched.size());
  if (ofShort.bits == 64 || static_cast<double>(std::ranges::count(known, true)) > byChance ||
      static_cast<double>(matched.size()) > byChance + 4 * std::sqrt(byChance) + 1) {
    for (std::size_t row = 0; row < scored.size(); ++row)
      known[row] = known[row] || matched.contains(all[row]);
  }
  return known;
}

}  // namespace attune
