#pragma once

#include "core/io/error.h"
#include "core/serve/batcher.h"

// The JSON that the server takes and gives. docs/serving.md describes it.
namespace attune {

// A request that gets no answer. Its kind is one of text-embeddings-inference's error types.
struct RefusedRequest : InputError {
  RefusedRequest(int status, const char* kind, Message reason)
      : InputError(std::move(reason)), status(status), kind(kind) {}
  int status;
  const char* kind;
};

inline constexpr std::size_t kMostServedTextBytes = 100'000;

struct TextsRequest {
  std::vector<std::string> texts;
  bool explain = false;
  std::function<std::string(const PredictionOrder&)> writeAnswer;
};

// Both throw RefusedRequest. The clients of Hugging Face's Inference API post to the root, and
// take any list for a batch.
TextsRequest readPredictRequest(const std::string& body, bool atRoot);
TextsRequest readClassifyRequest(const std::string& body);

}  // namespace attune
