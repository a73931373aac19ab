#include "core/language/language.h"

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <sstream>
#include <string>

#include "core/language/chinese.h"

namespace attune {
namespace {

std::string firstSet(std::initializer_list<const char*> variables) {
  for (const char* variable : variables) {
    const char* value = std::getenv(variable);
    if (value != nullptr && *value != '\0') return value;
  }
  return {};
}

}  // namespace

const char* codeOf(Language language) {
  return language == Language::Chinese ? "zh_CN" : "en";
}

std::optional<Language> languageNamed(std::string_view name) {
  name = name.substr(0, name.find_first_of(".@"));
  if (name == "en" || name.starts_with("en_")) return Language::English;
  if (name == "zh" || name == "zh_CN" || name == "zh_SG" || name.starts_with("zh_Hans")) {
    return Language::Chinese;
  }
  return {};
}

Language userLanguage(std::optional<Language> chosen) {
  if (const auto named = languageNamed(firstSet({languageVariable}))) return *named;
  if (chosen) return *chosen;
  const auto locale = firstSet({"LC_ALL", "LC_MESSAGES", "LANG"});
  // As with gettext, a script that sets LC_ALL=C gets English whatever LANGUAGE says.
  if (locale == "C" || locale == "POSIX") return Language::English;
  std::istringstream wishes(firstSet({"LANGUAGE"}) + ':' + locale);
  for (std::string wish; std::getline(wishes, wish, ':');) {
    if (const auto named = languageNamed(wish)) return *named;
  }
  return Language::English;
}

bool terminalTakesUtf8() {
  const auto locale = firstSet({"LC_ALL", "LC_CTYPE", "LANG"});
  const auto dot = locale.find('.');
  if (dot == std::string::npos) return true;
  auto encoding = locale.substr(dot + 1, locale.find('@', dot) - dot - 1);
  std::ranges::transform(encoding, encoding.begin(),
                         [](unsigned char one) { return std::tolower(one); });
  return encoding == "utf-8" || encoding == "utf8";
}

const char* inLanguage(Language language, const Phrase& phrase) {
  const char* text = language == Language::Chinese ? inChinese(phrase.id, phrase.english) : nullptr;
  return text != nullptr ? text : phrase.english;
}

void speak(Language language) {
  setTranslator([language](const Phrase& phrase) { return inLanguage(language, phrase); });
}

}  // namespace attune
