#pragma once

#include <cstdlib>
#include <map>
#include <optional>
#include <string>

namespace attune::test {

// Sets variables, for this program and those that it starts, until it is destroyed.
class Environment {
 public:
  explicit Environment(std::initializer_list<std::pair<const std::string, std::string>> values) {
    for (const auto& [name, value] : values) {
      auto& before = before_[name];
      if (const char* set = std::getenv(name.c_str())) before = set;
      setenv(name.c_str(), value.c_str(), 1);
    }
  }
  ~Environment() {
    for (const auto& [name, value] : before_) {
      value ? setenv(name.c_str(), value->c_str(), 1) : unsetenv(name.c_str());
    }
  }
  Environment(const Environment&) = delete;
  Environment& operator=(const Environment&) = delete;

 private:
  std::map<std::string, std::optional<std::string>> before_;
};

// Nothing but LANG speaks for a language.
inline Environment onlyLocale(const std::string& name) {
  return Environment{{"ATTUNE_LANGUAGE", ""}, {"LANGUAGE", ""}, {"LC_ALL", ""},
                     {"LC_MESSAGES", ""},     {"LC_CTYPE", ""}, {"LANG", name}};
}

}  // namespace attune::test
