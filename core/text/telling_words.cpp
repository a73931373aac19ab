#include "core/text/telling_words.h"

#include <numeric>
#include <set>
#include <utility>

#include "core/text/tokenizer.h"

namespace attune {
namespace {

// A classifier needs these, so they are no stop words. But they name no theme.
bool namesNoTheme(std::string_view word) {
  static const std::set<std::string_view> words{
      "n't",   "not",    "no",   "'ll",   "'d",   "ca",     "wo",   "can",   "could", "will",
      "would", "should", "may",  "what",  "why",  "how",    "when", "where", "if",    "but",
      "so",    "than",   "then", "about", "up",   "out",    "any",  "some",  "all",   "also",
      "just",  "very",   "too",  "more",  "here", "please", "不",   "没",    "没有",  "也",
      "都",    "就",     "还",   "又",    "很",   "太",     "挺",   "有",    "会",    "要",
      "能",    "给",     "吗",   "吧",    "呀",   "哦",     "啦",   "就是",  "还是",  "但是",
      "而且",  "因为",   "所以", "什么",  "这样", "那么",   "除了", "让",    "怎么"};
  return !carriesMeaning(word) || word.find_first_not_of("0123456789") == word.npos ||
         isStopWord(word) || words.contains(word);
}

std::vector<std::size_t> textsWithEachWord(const Corpus& corpus,
                                           std::span<const std::size_t> texts) {
  std::vector<std::size_t> counts(corpus.spellings().size());
  std::vector<std::size_t> lastSeenIn(counts.size(), SIZE_MAX);
  for (const auto text : texts) {
    for (const auto word : corpus.texts()[text])
      counts[word] += std::exchange(lastSeenIn[word], text) != text ? 1 : 0;
  }
  return counts;
}

}  // namespace

// A word counts by its share of the texts, times the square of how much rarer it is elsewhere.
std::vector<std::string> tellingWords(const Corpus& corpus, std::span<const std::size_t> texts) {
  constexpr std::size_t kWords = 8;
  std::vector<std::size_t> all(corpus.size());
  std::iota(all.begin(), all.end(), 0);
  const auto inAll = textsWithEachWord(corpus, all);
  const auto inside = textsWithEachWord(corpus, texts);
  std::vector<std::pair<double, std::size_t>> ranked;
  for (std::size_t word = 0; word < inside.size(); ++word) {
    if (inside[word] < 2 || namesNoTheme(corpus.spellings()[word])) continue;
    const double share = static_cast<double>(inside[word]) / static_cast<double>(texts.size());
    const double elsewhere = (1.0 + inAll[word] - inside[word]) / (2.0 + all.size() - texts.size());
    if (share > 1.5 * elsewhere)
      ranked.emplace_back(-share * std::pow(std::log(share / elsewhere), 2), word);
  }
  std::ranges::sort(ranked);
  std::vector<std::string> telling(std::min(kWords, ranked.size()));
  for (std::size_t i = 0; i < telling.size(); ++i)
    telling[i] = corpus.spellings()[ranked[i].second];
  return telling;
}

}  // namespace attune
