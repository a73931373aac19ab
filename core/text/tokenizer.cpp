#include "core/text/tokenizer.h"

#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include <algorithm>
#include <bitset>
#include <unordered_set>

#include "core/io/error.h"
#include "core/text/chinese_words.h"
#include "core/text/html.h"
#include "core/text/masks.h"
#include "core/text/messages.h"
#include "core/text/typing.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kLongestEmoticon = 8;  // characters between the brackets
constexpr char32_t kJoiner = 0x200D;

bool has(char32_t c, UProperty property) {
  return u_hasBinaryProperty(static_cast<UChar32>(c), property) != 0;
}

// Each of the functions below measures, in bytes, what starts the text. 0 means that none does.

// Weibo's emoticons are Chinese words in brackets, apart from a few such as [good].
std::size_t emoticonLength(std::string_view text) {
  if (text.front() != '[') return 0;
  for (const std::string_view latin : {"[good]", "[ok]", "[doge]", "[haha]", "[no]", "[cry]"}) {
    if (startsWithAnyCase(text, latin)) return latin.size();
  }
  bool chinese = false;
  std::size_t end = 1;
  for (std::size_t count = 0; count <= kLongestEmoticon; ++count) {
    const auto c = characterAt(text, end);
    end += c.size;
    if (c.code == ']') return chinese ? end : 0;
    if (!isHan(c.code) && !isAsciiLetter(c.code)) break;
    chinese = chinese || isHan(c.code);
  }
  return 0;
}

// An emoji with its skin tone and all that is joined to it, or a flag.
std::size_t emojiLength(std::string_view text) {
  const auto first = characterAt(text, 0);
  if (first.code < 0x80) return 0;
  auto end = first.size;
  if (has(first.code, UCHAR_REGIONAL_INDICATOR)) {
    const auto second = characterAt(text, end);
    return has(second.code, UCHAR_REGIONAL_INDICATOR) ? end + second.size : end;
  }
  if (!has(first.code, UCHAR_EXTENDED_PICTOGRAPHIC)) return 0;
  for (;;) {
    const auto c = characterAt(text, end);
    const auto next = characterAt(text, end + c.size);
    if (has(c.code, UCHAR_EMOJI_MODIFIER)) {
      end += c.size;
    } else if (c.code == kJoiner && has(next.code, UCHAR_EXTENDED_PICTOGRAPHIC)) {
      end += c.size + next.size;
    } else {
      return end;
    }
  }
}

// The endings that the Penn Treebank, and so most vector files, split from a word.
std::size_t cliticLength(std::string_view text) {
  if (!text.starts_with('\'') && !text.substr(1).starts_with('\'')) return 0;
  for (const std::string_view clitic : {"n't", "'s", "'re", "'ve", "'ll", "'d", "'m"}) {
    if (startsWithAnyCase(text, clitic) &&
        !isWordCharacter(characterAt(text, clitic.size()).code)) {
      return clitic.size();
    }
  }
  return 0;
}

// Letters and digits, with the marks inside 3.5, 1,000, 10:30 and o'clock.
std::size_t wordLength(std::string_view text) {
  std::size_t end = 0;
  for (char32_t previous = 0; end < text.size();) {
    const auto c = characterAt(text, end);
    if (end > 0 && cliticLength(text.substr(end)) > 0) break;
    if (!isWordCharacter(c.code)) {
      const auto next = characterAt(text, end + c.size).code;
      const bool inNumber =
          (c.code == '.' || c.code == ',' || c.code == ':') && isAsciiDigit(previous);
      const bool inWord = c.code == '\'' && end > 0;
      if (!(inNumber && isAsciiDigit(next)) && !(inWord && isWordCharacter(next))) break;
    }
    previous = c.code;
    end += c.size;
  }
  return end;
}

void appendIcuWords(std::string_view run, std::vector<std::string>& tokens) {
  UErrorCode status = U_ZERO_ERROR;
  thread_local std::unique_ptr<icu::BreakIterator> breaks;
  if (!breaks) breaks.reset(icu::BreakIterator::createWordInstance(icu::Locale::getRoot(), status));
  const icu::LocalUTextPointer text(
      utext_openUTF8(nullptr, run.data(), static_cast<std::int64_t>(run.size()), &status));
  if (U_FAILURE(status)) throw Error(messages::unicodeDataMissing, u_errorName(status));
  breaks->setText(text.getAlias(), status);
  for (int start = breaks->first(), end = breaks->next(); end != icu::BreakIterator::DONE;
       start = end, end = breaks->next()) {
    tokens.emplace_back(run.substr(start, end - start));
  }
}

// Copies a text from left to right, as an encoder is to read it.
struct WrittenCopy {
  std::string_view source;
  bool simplifies;
  std::string& written;
  std::size_t copied = 0;

  void upTo(std::size_t end) {
    while (copied < end) {
      const auto [code, size] = characterAt(source, copied);
      appendCharacter(written, simplifies ? simplified(code) : code);
      copied += size;
    }
  }

  // Returns the token's place in the copy. A `mask` stands in for it, unless that is empty.
  TokenizedText::Span token(TokenizedText::Span origin, std::string_view mask) {
    upTo(origin.begin);
    const auto begin = written.size();
    written += mask;
    if (!mask.empty()) copied = origin.end;
    upTo(origin.end);
    return {begin, written.size()};
  }
};

}  // namespace

struct Tokenizer::Rules {
  TokenizerOptions options;
  std::vector<std::string> words;                     // the dictionary: normalised and sorted
  std::bitset<256> firstBytes;                        // of those words
  std::unordered_set<std::string_view> chineseWords;  // views into the options
  std::unordered_set<std::string> stopWords;          // as tokens are spelt

  std::string mended(std::string_view text) const {
    return options.mendTyping ? mendTyping(text) : std::string(text);
  }

  std::string normalise(std::string_view text) const { return normaliseMended(mended(text)); }

  std::string normaliseMended(std::string_view text) const {
    auto source = compatibilityForm(text);
    if (options.mendTyping) rejoinThaiVowels(source);
    std::string result;
    result.reserve(source.size());
    for (std::size_t at = 0; at < source.size();) {
      if (const char byte = source[at]; static_cast<unsigned char>(byte) < 0x80) {
        const bool lower = options.lowercase && byte >= 'A' && byte <= 'Z';
        result += lower ? static_cast<char>(byte - 'A' + 'a') : byte;
        ++at;
        continue;
      }
      auto [code, size] = characterAt(source, at);
      at += size;
      if (code != kJoiner && !isBlank(code) && has(code, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) {
        continue;
      }
      if (code == U'’') code = '\'';
      if (options.lowercase) code = u_foldCase(static_cast<UChar32>(code), U_FOLD_CASE_DEFAULT);
      appendCharacter(result, options.simplify ? simplified(code) : code);
    }
    return result;
  }

  // The same, unit by unit. `origins` gets the unit that each byte of the result comes from.
  std::string normaliseMended(std::string_view text,
                              std::vector<TokenizedText::Span>& origins) const {
    const auto continues = [](char32_t code) {  // Thai's and Lao's vowel may be rejoined
      return !startsCompatibilityUnit(code) || code == U'\u0E32' || code == U'\u0EB2';
    };
    std::string result;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
      do {
        end += characterAt(text, end).size;
      } while (end < text.size() && continues(characterAt(text, end).code));
      result += normaliseMended(text.substr(begin, end - begin));
      origins.resize(result.size(), {begin, end});
    }
    return result;
  }

  // The longest dictionary word that starts the text and does not end inside a Latin word.
  std::size_t matchLength(std::string_view text) const {
    if (!firstBytes[static_cast<unsigned char>(text.front())]) return 0;
    std::size_t longest = 0;
    auto candidate = words.begin();
    for (std::size_t end = 0; end < text.size();) {
      const auto last = characterAt(text, end);
      end += last.size;
      const auto prefix = text.substr(0, end);
      candidate = std::lower_bound(candidate, words.end(), prefix);
      if (candidate == words.end() || !candidate->starts_with(prefix)) break;
      if (candidate->size() == end &&
          !(isWordCharacter(last.code) && isWordCharacter(characterAt(text, end).code))) {
        longest = end;
      }
    }
    return longest;
  }

  // Appends the token or tokens that start the text, and returns the bytes that they took.
  std::size_t take(std::string_view text, bool afterWord, std::vector<std::string>& tokens) const {
    const auto emit = [&](std::size_t length, std::string_view token = {}) {
      tokens.emplace_back(token.empty() ? text.substr(0, length) : token);
      return length;
    };
    if (options.maskLinks) {
      if (const auto length = urlLength(text)) return emit(length, "<url>");
      const auto measureName = options.maskContacts ? nameLength : longestNameLength;
      if (const auto length = afterWord ? 0 : measureName(text)) return emit(length, "<user>");
    }
    if (options.maskLinks && options.maskContacts) {
      if (const auto length = emailLength(text)) return emit(length, "<email>");
      if (const auto length = longNumberLength(text)) return emit(length, "<number>");
    }
    if (options.unit == TokenUnit::Spaces) {
      std::size_t end = 0;
      for (auto c = characterAt(text, 0); !isBlank(c.code); c = characterAt(text, end)) {
        end += c.size;
      }
      return emit(end);
    }
    if (options.emoticons) {
      if (const auto length = emoticonLength(text) + emojiLength(text)) return emit(length);
    }
    if (const auto length = matchLength(text)) return emit(length);
    if (const auto length = cliticLength(text)) return emit(length);
    if (const auto length = wordLength(text)) return emit(length);
    if (text.starts_with("..")) {
      return emit(std::min(text.find_first_not_of('.'), text.size()), "...");
    }
    const auto first = characterAt(text, 0);
    if (options.unit == TokenUnit::Characters || !isUnspaced(first.code)) return emit(first.size);
    auto end = first.size;
    bool chinese = options.byFrequency && isHan(first.code);
    for (auto c = characterAt(text, end); isUnspaced(c.code) && matchLength(text.substr(end)) == 0;
         c = characterAt(text, end)) {
      end += c.size;
      chinese = chinese && isHan(c.code);
    }
    if (end == first.size) return emit(end);
    chinese ? appendChineseWords(text.substr(0, end), chineseWords, tokens)
            : appendIcuWords(text.substr(0, end), tokens);
    return end;
  }
};

Tokenizer::Tokenizer(TokenizerOptions options) {
  auto rules = std::make_shared<Rules>();
  rules->options = std::move(options);
  for (const auto& entry : rules->options.dictionary) {
    std::string word(trim(rules->normalise(entry)));
    if (word.empty()) continue;
    rules->firstBytes.set(static_cast<unsigned char>(word.front()));
    rules->words.push_back(std::move(word));
  }
  for (const auto& entry : rules->options.stopWords) {
    const auto word = *rules->stopWords.emplace(trim(rules->normalise(entry))).first;
    // A word of the list is dropped whole, even where it would be split, as "don't" is.
    if (countCharacters(word) < 2 ||
        (rules->options.unit == TokenUnit::Words && word.find_first_of("' ") == word.npos))
      continue;
    rules->firstBytes.set(static_cast<unsigned char>(word.front()));
    rules->words.push_back(word);
  }
  std::ranges::sort(rules->words);
  rules->chineseWords.insert(rules->options.chineseWords.begin(),
                             rules->options.chineseWords.end());
  rules_ = std::move(rules);
}

const TokenizerOptions& Tokenizer::options() const {
  return rules_->options;
}

TokenizedText Tokenizer::tokenize(std::string_view text) const {
  const auto& options = rules_->options;
  const auto source = options.stripHtml ? rules_->mended(stripHtml(text)) : rules_->mended(text);
  const bool keepsWriting = options.encoderInput != EncoderInput::Tokens;
  std::vector<TokenizedText::Span> origins;
  const auto normal =
      keepsWriting ? rules_->normaliseMended(source, origins) : rules_->normaliseMended(source);
  TokenizedText result;
  WrittenCopy copy{source, options.encoderInput == EncoderInput::WrittenInSimplified,
                   result.written};
  std::vector<std::string> taken;
  for (std::size_t at = 0; at < normal.size();) {
    const auto c = characterAt(normal, at);
    if (isBlank(c.code) || c.code == kJoiner) {
      at += c.size;
      continue;
    }
    const auto previous = at > 0 ? static_cast<unsigned char>(normal[at - 1]) : U' ';
    taken.clear();
    const auto length = rules_->take(std::string_view(normal).substr(at),
                                     isAsciiLetter(previous) || isAsciiDigit(previous), taken);
    for (auto begin = at; auto& token : taken) {
      const auto end = begin + (taken.size() == 1 ? length : token.size());
      if (keepsWriting) {
        const bool masked =
            token.starts_with('<') && normal.compare(begin, token.size(), token) != 0;
        result.spans.push_back(
            copy.token({origins[begin].begin, origins[end - 1].end}, masked ? token : ""));
      }
      result.push_back(std::move(token));
      begin = end;
    }
    at += length;
  }
  if (keepsWriting) copy.upTo(source.size());
  if (!options.dropStopWords && rules_->stopWords.empty()) return result;
  // They leave the written text too, or an encoder would answer by words that no heatmap shows.
  return result.without([&](std::size_t place) {
    return (options.dropStopWords && isStopWord(result[place])) ||
           rules_->stopWords.contains(result[place]);
  });
}

std::string Tokenizer::normalise(std::string_view word) const {
  return rules_->normalise(word);
}

bool isStopWord(std::string_view token) {
  static const std::unordered_set<std::string_view> words{
      "a",    "an",    "the",  "and",   "or",   "of",   "to",    "in",    "on",    "at",    "by",
      "for",  "with",  "from", "as",    "into", "is",   "am",    "are",   "was",   "were",  "be",
      "been", "being", "has",  "have",  "had",  "do",   "does",  "did",   "i",     "me",    "my",
      "we",   "us",    "our",  "you",   "your", "he",   "him",   "his",   "she",   "her",   "it",
      "its",  "they",  "them", "their", "this", "that", "these", "those", "there", "which", "who",
      "'s",   "'re",   "'ve",  "'m",    "的",   "了",   "着",    "是",    "在",    "和",    "与",
      "及",   "或",    "之",   "把",    "被",   "这",   "那",    "个",    "我",    "你",    "他",
      "她",   "它",    "们",   "我们",  "你们", "他们", "这个",  "那个",  "一个",  "啊",    "呢"};
  return words.contains(comparisonKey(token));
}

bool carriesMeaning(std::string_view token) {
  if (token.starts_with('<') && token.ends_with('>')) return false;
  for (std::size_t at = 0; at < token.size();) {
    const auto [code, size] = characterAt(token, at);
    if (isWordCharacter(code) || isUnspaced(code) || isPictograph(code)) return true;
    at += size;
  }
  return false;
}

double chineseShare(std::span<const std::string> texts) {
  std::size_t chinese = 0;
  std::size_t others = 0;
  for (const auto& text : texts) {
    for (std::size_t at = 0; at < text.size();) {
      const auto [code, size] = characterAt(text, at);
      at += size;
      if (isHan(code)) {
        ++chinese;
      } else if (code < 0x80 ? isAsciiLetter(code) : u_isalpha(static_cast<UChar32>(code)) != 0) {
        ++others;
      }
    }
  }
  return chinese == 0 ? 0 : static_cast<double>(chinese) / static_cast<double>(chinese + others);
}

bool areChinese(std::span<const std::string> texts) {
  const auto hasKana = [](std::string_view text) {
    for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size) {
      if (ublock_getCode(static_cast<UChar32>(characterAt(text, at).code)) == UBLOCK_HIRAGANA)
        return true;
    }
    return false;
  };
  return chineseShare(texts) > 0.3 &&
         10 * std::ranges::count_if(texts, hasKana) < std::ssize(texts);
}

}  // namespace attune
