// Delimited text, JSON with the labelling tools' layouts, fastText and the NLPCC formats, with
// their detection and the split.

#include <array>

#include "core/data/splitting/sources.h"
#include "core/text/unicode.h"
#include "tests/fuzz/fuzz_input.h"

using namespace attune;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  constexpr std::array extensions{".txt", ".csv", ".tsv", ".json", ".jsonl"};
  const fuzz::InputFile file(fuzz::asText(data, size), extensions.at(size % extensions.size()));
  try {
    auto sources = readSources({.train = {file.path()}});
    const auto rows = sources.train.data.rows.size();
    for (const auto& text : sources.train.data.rows.texts) {
      fuzz::require(!text.empty() && isValidUtf8(text));
    }
    const auto split = splitSources(std::move(sources), {});
    fuzz::require(split.train.size() + split.valid.size() + split.test.size() <= rows);
    fuzz::require(split.valid.size() > 0 && split.trainedClasses >= 2);
  } catch (const InputError& error) {
    fuzz::require(!error.message().text().empty());
  }
  return 0;
}
