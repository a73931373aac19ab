#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/io/progress.h"

namespace attune {

// What may differ between two texts that count as copies. Each allows what the one before it does.
enum class Equivalence {
  Spelling,  // case, character width and spacing
  Literal,   // punctuation, HTML, and traditional or simplified script
  Loose,     // digits, links, @names and e-mail addresses
};

// As files store it: spelling, literal or loose.
std::string_view nameOf(Equivalence equivalence);
std::optional<Equivalence> parseEquivalence(std::string_view name);

// Equal for copies, on every platform. Splits and model files depend on it, so it must not change.
using Fingerprint = std::uint64_t;

std::vector<Fingerprint> fingerprints(std::span<const std::string> texts, Equivalence equivalence,
                                      const Progress& progress = {});

// How many independent rows the texts are worth, since copies are right or wrong together: n²/Σm²,
// where each text occurs m times.
double effectiveRows(std::span<const std::string> texts, Equivalence equivalence);

// Appends a hash of each word that Equivalence::Loose compares. A character of Chinese counts as
// one, and the result is the number of those.
std::size_t appendWordHashes(std::string_view text, std::vector<std::uint32_t>& words);

// What a model knows of its training texts, so that they are left out of its scores.
struct TrainedTexts {
  Equivalence equivalence = Equivalence::Loose;
  std::uint64_t salt = 0;  // differs from one training set to another

  // Of the fingerprints with the salt, sorted. Only the highest `bits` of each are not 0.
  struct Hashes {
    std::vector<std::uint64_t> values;
    int bits = 64;
  };
  Hashes ofLong;   // in a model of Attune 0.2, of all texts
  Hashes ofShort;  // texts of a few words, which a search through likely phrases would hit on

  // Only where the run's data is at hand: the texts, and in how many words a near-copy may differ.
  std::vector<std::string> texts;
  int nearWords = 0;

  static TrainedTexts of(std::span<const std::string> texts, Equivalence equivalence,
                         const Progress& progress = {});

  // As a file holds them. One in some 100,000 other texts then matches too, and one in about 20
  // short ones. That buries the true ones in any search, yet shows whether a file holds many.
  TrainedTexts blurred() const;

  // For each text, whether it is a copy or a near-copy of a training text.
  std::vector<bool> recognise(std::span<const std::string> scored,
                              const Progress& progress = {}) const;
};

}  // namespace attune
