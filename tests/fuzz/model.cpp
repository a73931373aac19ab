// A model file's metadata. The input is a key, a line break and a value, which replaces that entry
// of a whole model; one that still loads must also classify.

#include <nlohmann/json.hpp>

#include "core/io/error.h"
#include "core/io/safetensors.h"
#include "core/predict/predictor.h"
#include "core/store/open_model.h"
#include "tests/fuzz/fuzz_input.h"

using namespace attune;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const auto whole = readSafetensors("tests/train/formats/run-v1/model.safetensors");
  const auto text = fuzz::asText(data, size);
  const auto cut = text.find('\n');
  auto changed = whole;
  const auto entry = changed.metadata.find(std::string(text.substr(0, cut)));
  if (cut == std::string_view::npos || entry == changed.metadata.end()) return -1;
  entry->second = text.substr(cut + 1);

  const fuzz::InputFile file("", ".safetensors");
  try {
    writeSafetensors(file.path(), changed);
  } catch (const nlohmann::json::type_error&) {
    return -1;  // not UTF-8, which a header cannot hold
  }
  try {
    const auto model = openModel(file.path());
    const std::vector<std::string> texts{"the film was not good 很好", ""};
    for (const auto& answer : model->predict(texts, {.explain = true, .threads = 1})) {
      fuzz::require(answer.probabilities.size() == model->classes().size());
    }
  } catch (const InputError& error) {
    fuzz::require(!error.message().text().empty());
  }
  return 0;
}
