#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/io/progress.h"

namespace attune {

// What may differ between two texts that count as copies. Each allows what the one before it does.
enum class Likeness {
  Spelling,  // case, character width and spacing
  Literal,   // punctuation, HTML, and traditional or simplified script
  Loose,     // digits, links, @names and e-mail addresses
};

// As files store it: spelling, literal or loose.
std::string_view nameOf(Likeness likeness);
std::optional<Likeness> parseLikeness(std::string_view name);

// Equal for copies, on every platform. Splits and model files depend on it, so it must not change.
using Fingerprint = std::uint64_t;

std::vector<Fingerprint> fingerprints(std::span<const std::string> texts, Likeness likeness,
                                      const Progress& progress = {});

// How many independent rows the texts are worth, since copies are right or wrong together: n²/Σm²,
// where each text occurs m times.
double effectiveRows(std::span<const std::string> texts, Likeness likeness);

// Appends a hash of each word that Likeness::Loose compares. A character of Chinese counts as one,
// and the result is the number of those.
std::size_t appendWordHashes(std::string_view text, std::vector<std::uint32_t>& words);

// What a model keeps of its training texts: enough to recognise a copy, and not to read one.
struct TrainedTexts {
  Likeness likeness = Likeness::Loose;
  std::uint64_t salt = 0;             // differs from one training set to another
  std::vector<std::uint64_t> hashes;  // of the fingerprints with the salt, sorted

  static TrainedTexts of(std::span<const std::string> texts, Likeness likeness,
                         const Progress& progress = {});

  // For each text, whether it is a copy of a training text.
  std::vector<bool> recognise(std::span<const std::string> texts,
                              const Progress& progress = {}) const;
};

}  // namespace attune
