#pragma once

#include <concepts>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace attune {

// A translatable text. Each folder keeps its own in one table, messages.h.
struct Phrase {
  const char* id = "";
  const char* english = "";  // with {0}, {1}... for arguments
  // The command-line flags that do what the text advises, shown at {flag} and {flag2}.
  const char* flag = nullptr;
  const char* flag2 = nullptr;

  constexpr Phrase withFlags(const char* first, const char* second = nullptr) const {
    return {id, english, first, second};
  }
};

// Declares a Phrase. lupdate finds these calls, and takes the id as the context.
constexpr Phrase phrase(const char* id, const char* english) {
  return {id, english};
}

// The phrase in the user's language.
std::string translate(const Phrase& phrase);

// Without a translator, phrases stay English. May be called from any thread.
void setTranslator(std::function<std::string(const Phrase&)> translator);

// The window turns them off, since a flag means nothing there.
void showFlagsInMessages(bool show);

// A phrase with its arguments, translated only when it is shown.
class Message {
 public:
  Message() = default;
  template <typename... Arguments>
  explicit Message(const Phrase& phrase, const Arguments&... arguments)
      : phrase_(phrase), arguments_{toArgument(arguments)...} {}

  std::string_view id() const { return phrase_.id; }
  bool is(const Phrase& phrase) const { return id() == phrase.id; }
  const std::vector<std::string>& arguments() const { return arguments_; }
  std::string text() const;  // in the user's language
  std::string english() const;

 private:
  static std::string toArgument(std::string_view text) { return std::string(text); }
  static std::string toArgument(const std::string& text) { return text; }
  static std::string toArgument(const char* text) { return text; }
  static std::string toArgument(const std::filesystem::path& path) { return path.string(); }
  static std::string toArgument(const Message& message) { return message.text(); }
  static std::string toArgument(double number);
  static std::string toArgument(std::integral auto number) { return std::to_string(number); }

  Phrase phrase_;
  std::vector<std::string> arguments_;
};

}  // namespace attune
