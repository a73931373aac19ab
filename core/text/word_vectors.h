#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "core/io/progress.h"
#include "core/text/tokenizer.h"

namespace attune {

struct WordVectors {
  std::size_t width = 0;
  std::size_t rowsInFile = 0;
  std::vector<std::string> words;  // normalised and distinct, in the file's order
  std::vector<float> values;       // [words, width]
  std::vector<Message> warnings;
};

// Streams the file, keeping the words that are `wanted` and the first `others` of the rest.
// Words are normalised by the tokenizer first.
WordVectors readWordVectors(const std::filesystem::path& file, const Tokenizer& tokenizer,
                            const std::function<bool(const std::string&)>& wanted,
                            std::size_t others, const Progress& progress = {});

// Calls take(word) with the normalised words of the file, until it returns false.
void forEachVectorWord(const std::filesystem::path& file, const Tokenizer& tokenizer,
                       const std::function<bool(std::string)>& take, const Progress& progress = {});

}  // namespace attune
