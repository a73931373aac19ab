#pragma once

#include <nlohmann/json.hpp>

#include "core/io/message.h"

namespace attune {

// Finds what people answered in the JSON records of a labelling tool.
class ToolAnswers {
 public:
  // If a tool wrote the record, gives it a plain member for each question, which holds the labels
  // that most people gave, or null. A rejected, cancelled or suggested label is never among them.
  void settle(nlohmann::ordered_json& record, std::size_t line);

  std::vector<std::string> questions() const;  // of the records so far
  std::vector<Message> warnings(const std::filesystem::path& file) const;

 private:
  struct Tally {
    std::size_t rows = 0;
    std::size_t firstLine = 0;

    void add(std::size_t line) { firstLine = rows++ == 0 ? line : firstLine; }
  };

  const char* tool_ = nullptr;
  std::vector<std::string> questions_;
  Tally dismissed_;
  Tally disputed_;
};

}  // namespace attune
