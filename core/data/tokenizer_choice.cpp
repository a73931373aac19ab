#include "core/data/tokenizer_choice.h"

#include <algorithm>

#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/io/input.h"
#include "core/io/reading_messages.h"
#include "core/settings/upgrade.h"
#include "core/text/unicode.h"
#include "core/text/word_vectors.h"

namespace attune {
namespace {

constexpr std::size_t kMaxDictionaryWords = 2'000'000;
constexpr std::size_t kMostVectorWords = 200'000;  // vector files list the commonest first
constexpr std::size_t kLongestVectorWord = 8;      // characters

// A line is a word or a phrase. It may go on, as jieba's do, with a frequency and a tag.
std::string_view wordOfLine(std::string_view line) {
  line = trim(line.substr(0, line.find('\t')));
  for (auto space = line.find(' '); space != line.npos; space = line.find(' ', space + 1)) {
    const auto field = line.substr(space + 1, line.find(' ', space + 1) - space - 1);
    if (labelNumber(field) || !isAscii(line.substr(0, space))) return line.substr(0, space);
  }
  return line;
}

std::vector<std::string> readDictionary(const std::filesystem::path& file) {
  std::vector<std::string> words;
  try {
    const auto text = decode(openBytes(file), "").text;
    while (const auto line = text->readLine()) {
      if (const auto word = wordOfLine(*line); !word.empty()) words.emplace_back(word);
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

}  // namespace

Tokenizer chooseTokenizer(const DataSpec& data, const Settings& settings,
                          std::span<const std::string> trainingTexts, const Progress& progress) {
  TokenizerOptions options{.lowercase = settings.flag("lowercase"),
                           .stripHtml = settings.flag("strip_html"),
                           .maskLinks = settings.flag("mask_links"),
                           .maskContacts = conventionsOf(settings).masksContacts,
                           .emoticons = settings.flag("emoticons"),
                           .simplify = settings.flag("simplify"),
                           .dropStopWords = settings.flag("drop_stop_words")};
  const double chinese = chineseShare(trainingTexts);
  const auto& unit = settings.text("tokenizer");
  // A Chinese word has a third of an English word's letters, so a third is about half the text.
  const bool noWords = chinese > 0.3 && data.vectors.empty() && data.dictionary.empty();
  if (unit == "characters" || (unit == "auto" && noWords)) options.unit = TokenUnit::Characters;
  if (unit == "spaces") options.unit = TokenUnit::Spaces;

  auto& words = options.dictionary;
  const Tokenizer plain(options);
  if (!data.dictionary.empty()) words = readDictionary(data.dictionary);
  if (options.unit == TokenUnit::Words && !data.vectors.empty() && chinese > 0.01 &&
      settings.flag("match_vectors")) {
    // Only the words are wanted here, so they are collected and every vector is declined.
    const auto collect = [&words,
                          limit = words.size() + kMostVectorWords](const std::string& word) {
      if (words.size() < limit && isChineseWord(word)) words.push_back(word);
      return false;
    };
    readWordVectors(data.vectors, plain, collect, 0, progress);
  }
  std::ranges::sort(words);
  words.erase(std::unique(words.begin(), words.end()), words.end());
  return Tokenizer(std::move(options));
}

}  // namespace attune
