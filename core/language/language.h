#pragma once

#include <optional>
#include <string_view>

#include "core/io/translator_scope.h"

namespace attune {

enum class Language { English, Chinese };

// Names a language whatever the locale, for a program and those that it starts.
inline constexpr auto languageVariable = "ATTUNE_LANGUAGE";

const char* codeOf(Language language);  // "en" or "zh_CN"

// Takes a code or a locale's name, such as zh_CN.UTF-8. Empty for a language that Attune lacks.
std::optional<Language> languageNamed(std::string_view name);

// ATTUNE_LANGUAGE, else `chosen`, else the first language that LANGUAGE or the locale names and
// that Attune has, else English. The locale need not be installed.
Language userLanguage(std::optional<Language> chosen = {});

// False when the locale names an encoding that is not UTF-8, such as zh_CN.GB18030.
bool terminalTakesUtf8();

const char* inLanguage(Language language, const Phrase& phrase);

// Every phrase is in this language from now on.
void speak(Language language);

// While one lives, the calling thread's phrases are.
struct LanguageScope : TranslatorScope {
  explicit LanguageScope(Language language)
      : TranslatorScope([language](const Phrase& phrase) { return inLanguage(language, phrase); }) {
  }
};

}  // namespace attune
