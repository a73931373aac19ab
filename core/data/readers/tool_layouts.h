#pragma once

#include <nlohmann/json.hpp>

#include "core/data/readers/records.h"

namespace attune {

// The items of a list, or a single value, as texts. A taxonomy's path becomes "food > hot".
std::vector<std::string> itemsInJson(const nlohmann::ordered_json& list);

// Whether it is one answer as Label Studio writes it, such as {"choices": ["a", "b"]}.
bool isStudioAnswer(const nlohmann::ordered_json& value);

// Finds what people answered in the JSON records of a labelling tool.
class ToolAnswers {
 public:
  // If a tool wrote the record, gives it a plain member for each question, which holds the labels
  // that most people gave, or null. A rejected, cancelled or suggested label is never among them.
  void settle(nlohmann::ordered_json& record, Record& row);

  std::vector<std::string> questions() const;  // of the records so far
  std::vector<Message> warnings(const std::filesystem::path& file) const;

 private:
  std::string_view tool_;
  std::vector<std::string> questions_;
  RowTally dismissed_;
  RowTally disputed_;
};

}  // namespace attune
