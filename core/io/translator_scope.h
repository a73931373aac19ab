#pragma once

#include <functional>
#include <string>

#include "core/io/message.h"

namespace attune {

// While one lives, it translates the calling thread's phrases, whatever the user's language.
class TranslatorScope {
 public:
  explicit TranslatorScope(std::function<std::string(const Phrase&)> translator);
  ~TranslatorScope();
  TranslatorScope(const TranslatorScope&) = delete;
  TranslatorScope& operator=(const TranslatorScope&) = delete;

  std::string operator()(const Phrase& phrase) const { return translator_(phrase); }

 private:
  std::function<std::string(const Phrase&)> translator_;
  const TranslatorScope* outer_;
};

// Files that are stored are written under one, so that they do not depend on the language of
// whoever made them.
struct EnglishOnly : TranslatorScope {
  EnglishOnly() : TranslatorScope([](const Phrase& phrase) { return phrase.english; }) {}
};

}  // namespace attune
