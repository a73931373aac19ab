#pragma once

#include "core/models/catalog.h"

// How long a run will take, before it starts.
namespace attune {

// Sets the profile's tokensPerText and recommendedEncoder, from a sample of the texts.
void profileTexts(std::span<const std::string> texts, DataProfile& profile);

struct RunDuration {
  double encoding = 0;  // seconds that only the first run on these texts takes
  double training = 0;
};

// From the arithmetic that the run needs, and this processor's speed, which the first call measures
// in a few hundredths of a second. Empty where it cannot tell, as for a graphics card.
std::optional<RunDuration> estimateDuration(const Settings& complete, const DataProfile& data);

}  // namespace attune
