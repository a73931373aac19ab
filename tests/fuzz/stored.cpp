// safetensors, the container of models and checkpoints, and the lines of a run's event log.

#include <numeric>

#include "core/io/error.h"
#include "core/io/safetensors.h"
#include "core/store/run_files.h"
#include "tests/fuzz/fuzz_input.h"

using namespace attune;
using namespace attune::runfiles;

namespace {

void readArrays(std::string_view bytes) {
  const fuzz::InputFile file(bytes, ".safetensors");
  try {
    for (const auto& [name, array] : readSafetensors(file.path()).arrays) {
      const std::vector<std::byte> copy(array.bytes.begin(), array.bytes.end());
      const auto elements =
          std::reduce(array.shape.begin(), array.shape.end(), std::uint64_t{1}, std::multiplies());
      fuzz::require(elements == 0 ? copy.empty() : copy.size() % elements == 0);
    }
  } catch (const InputError& error) {
    fuzz::require(!error.message().text().empty());
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto text = fuzz::asText(data, size);
  if (const auto event = parseEvent(text)) fuzz::require(parseEvent(toText(*event)).has_value());
  readArrays(text);
  // Again under a header length that fits, which mutation would seldom keep.
  const std::uint64_t length = std::min(text.find('\f'), size);
  readArrays(std::string(reinterpret_cast<const char*>(&length), sizeof length).append(text));
  return 0;
}
