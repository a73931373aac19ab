#pragma once

#include "core/models/probe.h"
#include "core/train/training_data.h"

namespace attune {

struct FittedLinear;

// The probe of a run on an encoder, and what its left-out answers say of the blend.
struct RunProbe {
  FittedProbe fitted;  // on the training rows
  std::vector<float> validMargins;
  double scale = 1;  // of the probe by itself
  Anchor anchor;

  // Where many rows are of classes too small for a probe to hide their texts, it is fitted on those
  // too, and then only calibrates the network and is no part of the model.
  bool isWithheld() const { return anchor.networkShare == 1; }
};

bool hasProbe(const Settings& settings);
FittedProbe fitProbeOf(const TrainingData& data, const Progress& progress);
RunProbe anchoredOn(FittedProbe probe, const FittedLinear& linear, const TrainingData& data,
                    const Progress& progress);

}  // namespace attune
