#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/predict/predictor.h"

// A model's encoder and probe, for programs that have ONNX Runtime and Hugging Face's tokenizers.
namespace attune {

// Writes the folder as Hugging Face's Optimum lays it out, and returns what to say of it.
// Throws InputError for a model that has no probe.
std::vector<Message> exportOnnx(const Predictor& model, const std::filesystem::path& folder);

// The files model.onnx and tokenizer.json, of a model that is a probe alone.
std::string onnxGraphOf(const TrainedModel& model);
nlohmann::json hubTokenizerOf(const TrainedModel& model);

}  // namespace attune
