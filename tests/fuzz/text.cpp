// Word vector files, the tokenizer with its HTML, and the tokenizer's stored form.

#include "core/text/unicode.h"
#include "core/text/word_vectors.h"
#include "tests/fuzz/fuzz_input.h"

using namespace attune;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto text = fuzz::asText(data, size);
  const Tokenizer tokenizer({.unit = static_cast<TokenUnit>(size % 3),
                             .simplify = size % 2 == 0,
                             .dictionary = {"外卖", "性价比", "new york"}});
  for (const auto& token : tokenizer.tokenize(text)) {
    fuzz::require(!token.empty() && isValidUtf8(token));
  }
  try {
    if (text.starts_with('{')) {
      const auto options = tokenizerOptionsFromJson(text);
      fuzz::require(tokenizerOptionsFromJson(toJson(options)) == options);
      Tokenizer(options).tokenize(text);
    } else {
      const fuzz::InputFile file(text, ".vec");
      const auto vectors = readWordVectors(file.path(), tokenizer, {}, size);
      fuzz::require(vectors.values.size() == vectors.words.size() * vectors.width);
    }
  } catch (const InputError& error) {
    fuzz::require(!error.message().text().empty());
  }
  return 0;
}
