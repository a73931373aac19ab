#pragma once

#include <span>
#include <string>

#include <string_view>
#include <unordered_set>
#include <vector>

// Chinese words, by the frequencies of jieba's dictionary, which is compiled in.
namespace attune {

bool isDictionaryWord(std::string_view word);

// Appends the likeliest words that spell `run`. If `allowed` is not empty, only those and single
// characters are taken.
void appendChineseWords(std::string_view run, const std::unordered_set<std::string_view>& allowed,
                        std::vector<std::string>& tokens);

// How many of the tokens each word takes: Chinese characters that stand alone join into words.
std::vector<std::size_t> wordLengths(std::span<const std::string> tokens);

}  // namespace attune
