#pragma once

#include "core/predict/predictor.h"

namespace attune {

// Takes a model file or a run folder. `device` is auto, cpu or cuda. Throws InputError.
std::shared_ptr<const Predictor> openModel(const std::filesystem::path& path,
                                           std::string_view device = "cpu");

}  // namespace attune
