#include "core/text/chinese_words.h"

#include <charconv>
#include <cmath>
#include <unordered_map>

#include "core/text/unicode.h"

asm(".pushsection .rodata\n"
    "attuneWordFrequencies: .incbin \"" ATTUNE_JIEBA_DICTIONARY
    "\"\n"
    ".byte 0\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const char attuneWordFrequencies[];

namespace attune {
namespace {

struct WordCounts {
  // A line has a word, its count and its part of speech.
  WordCounts() {
    counts.reserve(500'000);
    for (std::string_view rest = attuneWordFrequencies; !rest.empty();) {
      const auto line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
      const auto word = line.substr(0, line.find(' '));
      int& count = counts[word];
      std::from_chars(word.end() + 1, line.end(), count);
      total += count;
      for (auto end = characterAt(word, 0).size; end < word.size();
           end += characterAt(word, end).size)
        counts.try_emplace(word.substr(0, end), 0);
    }
  }

  std::unordered_map<std::string_view, int> counts;  // 0 for what only starts a word
  double total = 0;
};

const WordCounts& wordCounts() {
  static const WordCounts words;
  return words;
}

}  // namespace

bool isDictionaryWord(std::string_view word) {
  const auto found = wordCounts().counts.find(word);
  return found != wordCounts().counts.end() && found->second > 0;
}

void appendChineseWords(std::string_view run, const std::unordered_set<std::string_view>& allowed,
                        std::vector<std::string>& tokens) {
  const auto& [counts, total] = wordCounts();
  std::vector<std::size_t> starts{0};
  while (starts.back() < run.size())
    starts.push_back(starts.back() + characterAt(run, starts.back()).size);
  // From each character on: the best log-probability of the rest, and where its first word ends.
  std::vector<std::pair<double, std::size_t>> best(starts.size());
  for (auto first = starts.size() - 1; first-- > 0;) {
    best[first] = {best[first + 1].first - std::log(total), first + 1};
    for (auto end = first + 1; end < starts.size(); ++end) {
      const auto found = counts.find(run.substr(starts[first], starts[end] - starts[first]));
      if (found == counts.end()) break;
      if (found->second > 0 &&
          (end == first + 1 || allowed.empty() || allowed.contains(found->first)))
        best[first] =
            std::max(best[first], {best[end].first + std::log(found->second / total), end});
    }
  }
  for (std::size_t first = 0; first + 1 < starts.size(); first = best[first].second)
    tokens.emplace_back(run.substr(starts[first], starts[best[first].second] - starts[first]));
}

std::vector<std::size_t> wordLengths(std::span<const std::string> tokens) {
  const auto isCharacter = [](const std::string& token) {
    return token.size() == 3 && isHan(characterAt(token, 0).code);
  };
  std::vector<std::size_t> lengths;
  for (auto next = tokens.begin(); next != tokens.end();) {
    std::string run;
    for (; next != tokens.end() && isCharacter(*next); ++next) run += *next;
    if (run.empty()) {
      lengths.push_back(1);
      ++next;
      continue;
    }
    std::vector<std::string> words;
    appendChineseWords(run, {}, words);
    for (const auto& word : words) lengths.push_back(word.size() / 3);
  }
  return lengths;
}

}  // namespace attune
