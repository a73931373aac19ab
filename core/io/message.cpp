#include "core/io/message.h"

#include <fmt/args.h>
#include <fmt/format.h>

#include <mutex>

namespace attune {
namespace {

std::mutex translatorMutex;
std::function<std::string(const Phrase&)> currentTranslator;

std::string fill(std::string_view pattern, const std::vector<std::string>& arguments) {
  fmt::dynamic_format_arg_store<fmt::format_context> store;
  for (const auto& argument : arguments) store.push_back(argument);
  return fmt::vformat(pattern, store);
}

}  // namespace

std::string translate(const Phrase& phrase) {
  const std::scoped_lock lock(translatorMutex);
  return currentTranslator ? currentTranslator(phrase) : phrase.english;
}

void setTranslator(std::function<std::string(const Phrase&)> translator) {
  const std::scoped_lock lock(translatorMutex);
  currentTranslator = std::move(translator);
}

std::string Message::text() const {
  return fill(translate(phrase_), arguments_);
}

std::string Message::english() const {
  return fill(phrase_.english, arguments_);
}

std::string Message::toArgument(double number) {
  return fmt::format("{:g}", number);
}

}  // namespace attune
