#pragma once

#include "core/encoder/encoder_states.h"
#include "core/train/fit.h"

// Starting a run from a pretrained encoder.
namespace attune {

// Reads the encoder that complete settings name, and may spell that name out in them.
using EncoderLoader =
    std::function<std::shared_ptr<const FrozenEncoder>(Settings&, const Progress&)>;

// From the user's folder, or from among the downloads.
std::shared_ptr<const FrozenEncoder> loadEncoder(Settings& settings, const Progress& progress);

// The name itself or, for `auto` and `best`, that of the encoder for these texts, which it tells
// the observer.
std::string chooseEncoder(const std::string& name, std::span<const std::string> texts,
                          const RunObserver& observer);

// Computes the states that the cache lacks, and keeps them there.
void cacheStates(const EncoderStates& encoder, std::span<const EncodedText> texts,
                 const RunObserver& observer, const Progress& progress);

}  // namespace attune
