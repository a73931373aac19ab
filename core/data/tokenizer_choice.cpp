#include "core/data/tokenizer_choice.h"

#include <algorithm>

#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/io/input.h"
#include "core/io/reading_messages.h"
#include "core/settings/upgrade.h"
#include "core/text/chinese_words.h"
#include "core/text/unicode.h"
#include "core/text/word_vectors.h"

namespace attune {
namespace {

constexpr std::size_t kMaxDictionaryWords = 2'000'000;
constexpr std::size_t kMostVectorWords = 200'000;  // vector files list the commonest first
constexpr std::size_t kLongestVectorWord = 8;      // characters

// A line is a word or a phrase. It may end, as jieba's do, with a frequency and a tag.
std::string_view phraseOfLine(std::string_view line) {
  line = trim(line.substr(0, line.find('\t')));
  const auto last = [](std::string_view text) { return text.substr(text.rfind(' ') + 1); };
  const auto rest = [&](std::string_view text) {
    return trim(text.substr(0, text.size() - last(text).size()));
  };
  const auto tag = last(line);
  const bool mayBeTag =
      tag.size() <= 4 && std::ranges::all_of(tag, [](char c) { return c >= 'a' && c <= 'z'; });
  if (mayBeTag && !rest(rest(line)).empty() && labelNumber(last(rest(line))))
    return rest(rest(line));
  const bool isTag =
      mayBeTag && !isAscii(last(rest(line))) && (tag.size() <= 2 || tag.starts_with("nr"));
  return !rest(line).empty() && (isTag || labelNumber(tag)) ? rest(line) : line;
}

// In edition 1, a Chinese entry ends at its first space.
std::string_view wordOfLine(std::string_view line) {
  line = trim(line.substr(0, line.find('\t')));
  for (auto space = line.find(' '); space != line.npos; space = line.find(' ', space + 1)) {
    const auto field = line.substr(space + 1, line.find(' ', space + 1) - space - 1);
    if (labelNumber(field) || !isAscii(line.substr(0, space))) return line.substr(0, space);
  }
  return line;
}

std::vector<std::string> readWordList(const std::filesystem::path& file,
                                      std::string_view (*entryOf)(std::string_view)) {
  std::vector<std::string> words;
  try {
    const auto text = decode(openBytes(file), "").text;
    while (const auto line = text->readLine()) {
      if (const auto word = entryOf(*line); !word.empty()) words.emplace_back(word);
      if (words.size() > kMaxDictionaryWords) {
        throw InputError(messages::dictionaryTooLarge, file, kMaxDictionaryWords);
      }
    }
  } catch (const InputError& error) {
    // The usual remedy, --encoding, is for the data and does not reach this file.
    const auto& message = error.message();
    if (!message.is(messages::invalidByte) && !message.is(messages::notText)) throw;
    throw InputError(messages::dictionaryNotUtf8, file, message.arguments()[1]);
  }
  if (words.empty()) throw InputError(messages::dictionaryEmpty, file);
  return words;
}

// Single characters count, or ICU would join those left over into words that have no vector.
bool isChineseWord(std::string_view word) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < word.size(); ++count) {
    const auto c = characterAt(word, at);
    if (!isHan(c.code)) return false;
    at += c.size;
  }
  return count >= 1 && count <= kLongestVectorWord;
}

bool isContraction(std::string_view word) {
  const auto mark = word.find('\'');
  return mark > 0 && mark < word.size() - 1 && word != "n't" &&
         std::ranges::count_if(word, isAsciiLetter) + 1 == std::ssize(word);
}

// So that the tokens are words that have a vector.
void matchVectorWords(const std::filesystem::path& file, bool chinese, TokenizerOptions& options,
                      const Progress& progress) {
  std::size_t rows = 0;
  std::size_t chineseWords = 0;
  const auto take = [&](std::string word) {
    if (options.mendTyping && ++rows <= kMostVectorWords && isContraction(word))
      options.dictionary.push_back(word);
    if (!chinese) return rows < kMostVectorWords;
    if (!isChineseWord(word)) return true;
    if (!options.byFrequency) {
      options.dictionary.push_back(std::move(word));
      return ++chineseWords < kMostVectorWords;
    }
    if (isDictionaryWord(word)) options.chineseWords.push_back(std::move(word));
    return true;
  };
  forEachVectorWord(file, Tokenizer(options), take, progress);
}

}  // namespace

Tokenizer chooseTokenizer(const DataSpec& data, const Settings& settings,
                          std::span<const std::string> trainingTexts, const Progress& progress) {
  const bool latest = conventionsOf(settings).latestTokens;
  TokenizerOptions options{.lowercase = settings.flag("lowercase"),
                           .stripHtml = settings.flag("strip_html"),
                           .maskLinks = settings.flag("mask_links"),
                           .maskContacts = latest,
                           .emoticons = settings.flag("emoticons"),
                           .simplify = settings.flag("simplify"),
                           .dropStopWords = settings.flag("drop_stop_words"),
                           .mendTyping = latest,
                           .byFrequency = latest};
  const double chinese = chineseShare(trainingTexts);
  const auto& unit = settings.text("tokenizer");
  // A Chinese word has a third of an English word's letters, so a third is about half the text.
  const bool noWords = chinese > 0.3 && data.vectors.empty() && data.dictionary.empty();
  if (unit == "characters" || (unit == "auto" && noWords)) options.unit = TokenUnit::Characters;
  if (unit == "spaces") options.unit = TokenUnit::Spaces;

  auto& words = options.dictionary;
  if (options.unit == TokenUnit::Words && !data.vectors.empty() && settings.flag("match_vectors") &&
      (latest || chinese > 0.01))
    matchVectorWords(data.vectors, chinese > 0.01, options, progress);
  if (!data.dictionary.empty())
    std::ranges::move(readWordList(data.dictionary, latest ? phraseOfLine : wordOfLine),
                      std::back_inserter(words));
  if (!data.stopWords.empty()) options.stopWords = readWordList(data.stopWords, trim);
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return Tokenizer(std::move(options));
}

}  // namespace attune
