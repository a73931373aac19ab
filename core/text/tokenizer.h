#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "core/text/tokenized_text.h"

namespace attune {

enum class TokenUnit { Words, Characters, Spaces };

// What a pretrained encoder reads. Tokens also serves where there is none.
enum class EncoderInput { Tokens, Written, WrittenInSimplified };

struct TokenizerOptions {
  // Characters splits Chinese into characters, and keeps Latin words and numbers whole.
  TokenUnit unit = TokenUnit::Words;
  bool lowercase = true;
  bool stripHtml = true;  // drop tags, decode entities
  bool maskLinks = true;  // URLs and @names become one placeholder token each
  // With maskLinks: so do e-mail addresses and long numbers, and a name ends before a clause.
  bool maskContacts = true;
  bool emoticons = true;  // [泪] and emoji are single tokens
  bool simplify = false;  // traditional to simplified Chinese
  bool dropStopWords = false;
  std::vector<std::string> dictionary;    // words found by longest match, before the rest is split
  bool mendTyping = true;                 // see typing.h
  bool byFrequency = true;                // Chinese is split by chinese_words.h, and else by ICU
  std::vector<std::string> chineseWords;  // with byFrequency: if any, only these are taken
  std::vector<std::string> stopWords;     // the user's own, which are always dropped
  EncoderInput encoderInput = EncoderInput::Tokens;

  bool operator==(const TokenizerOptions&) const = default;
};

// The form in which a model file stores the options. Parsing throws InputError.
std::string toJson(const TokenizerOptions& options);
TokenizerOptions tokenizerOptionsFromJson(std::string_view json);

// Cheap to copy, and safe to use from several threads at once.
class Tokenizer {
 public:
  explicit Tokenizer(TokenizerOptions options = {});

  const TokenizerOptions& options() const;

  // Normalised tokens of the whole text; none for a blank one.
  TokenizedText tokenize(std::string_view text) const;

  // A word of a vector file or a dictionary, as tokenize would spell it.
  std::string normalise(std::string_view word) const;

 private:
  struct Rules;
  std::shared_ptr<const Rules> rules_;
};

bool isStopWord(std::string_view token);  // one of the commonest function words

// Whether the token is a word or an emoji, and not a mark or the placeholder of a mask.
bool carriesMeaning(std::string_view token);

// The share of the texts' letters that are Chinese characters.
double chineseShare(std::span<const std::string> texts);

// Whether Chinese characters abound in the texts, and are not those of Japanese.
bool areChinese(std::span<const std::string> texts);

}  // namespace attune
