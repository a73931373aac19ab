#include "core/io/message.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <atomic>
#include <mutex>
#include <utility>

#include "core/io/translator_scope.h"

namespace attune {
namespace {

constexpr auto flagInBrackets = phrase("FlagInBrackets", " ({0})");

std::mutex translatorMutex;
std::function<std::string(const Phrase&)> currentTranslator;
thread_local const TranslatorScope* innermostScope = nullptr;

std::atomic<bool> flagsAreShown = true;

// `brackets` go around a flag.
std::string fill(std::string_view pattern, const std::string& brackets, const Phrase& phrase,
                 const std::vector<std::string>& arguments) {
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const auto& argument : arguments) store.push_back(argument);
  const auto hint = [&](const char* flag) {
    if (flag == nullptr || !flagsAreShown) return std::string();
    return fmt::format(fmt::runtime(brackets), fmt::vformat(flag, store));
  };
  store.push_back(fmt::arg("flag", hint(phrase.flag)));
  store.push_back(fmt::arg("flag2", hint(phrase.flag2)));
  return fmt::vformat(pattern, store);
}

}  // namespace

TranslatorScope::TranslatorScope(std::function<std::string(const Phrase&)> translator)
    : translator_(std::move(translator)), outer_(std::exchange(innermostScope, this)) {}

TranslatorScope::~TranslatorScope() {
  innermostScope = outer_;
}

std::string translate(const Phrase& phrase) {
  if (innermostScope != nullptr) return (*innermostScope)(phrase);
  const std::scoped_lock lock(translatorMutex);
  return currentTranslator ? currentTranslator(phrase) : phrase.english;
}

void setTranslator(std::function<std::string(const Phrase&)> translator) {
  const std::scoped_lock lock(translatorMutex);
  currentTranslator = std::move(translator);
}

void showFlagsInMessages(bool show) {
  flagsAreShown = show;
}

std::string Message::text() const {
  return fill(translate(phrase_), translate(flagInBrackets), phrase_, arguments_);
}

std::string Message::english() const {
  return fill(phrase_.english, flagInBrackets.english, phrase_, arguments_);
}

std::string Message::toArgument(double number) {
  return fmt::format("{:g}", number);
}

}  // namespace attune
