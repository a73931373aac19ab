#include "core/data/readers/tool_layouts.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/data/messages.h"

namespace attune {
namespace {

using Node = nlohmann::ordered_json;

constexpr const char* kOnlyQuestion = "label";
constexpr std::array kStudioKinds{"choices", "taxonomy", "rating"};

// Null where there is no such member.
const Node& memberOf(const Node& object, std::string_view key) {
  static const Node none;
  const auto found = object.find(key);
  return found == object.end() ? none : *found;
}

std::string asLabel(const Node& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

// The place of an answer among the record's, and the name of whoever gave it, if any.
using Person = std::pair<std::size_t, std::string>;

Person personOf(std::size_t place, const Node& who) {
  const auto& name = who.is_object() ? memberOf(who, who.contains("email") ? "email" : "id") : who;
  return {place, name.is_null() ? "" : asLabel(name)};
}

struct Responses {
  std::map<std::string, std::map<Person, std::set<std::string>>> given;  // by question
  bool dismissed = false;  // an answer was rejected, cancelled or never submitted
  bool inColumns = false;  // the record is flat, and LabelColumns reads it as it reads a CSV file

  void add(const std::string& question, const Person& person, const Node& labels) {
    auto& people = given[question];
    if (labels.is_null()) return;
    const auto names = itemsInJson(labels);
    people[person].insert(names.begin(), names.end());
  }

  void addIf(bool stands, const std::string& question, const Person& person, const Node& labels) {
    add(question, person, stands ? labels : Node());
    dismissed = dismissed || !stands;
  }
};

bool readLabelStudio(Node& record, Responses& responses) {
  const auto& all =
      memberOf(record, record.contains("completions") ? "completions" : "annotations");
  if (!all.is_array() || !memberOf(record, "data").is_object()) return false;
  for (int person = 0; const auto& annotation : all) {
    const bool stands =
        memberOf(annotation, "was_cancelled") != true && memberOf(annotation, "skipped") != true;
    responses.dismissed = responses.dismissed || !stands;
    ++person;
    for (const auto& result : memberOf(annotation, "result")) {
      const auto& question = memberOf(result, "from_name");
      for (const auto* kind : kStudioKinds) {
        if (const auto& labels = memberOf(memberOf(result, "value"), kind); !labels.is_null())
          responses.addIf(stands, question.is_null() ? kOnlyQuestion : asLabel(question),
                          personOf(person, memberOf(annotation, "completed_by")), labels);
      }
    }
  }
  return true;
}

bool readDoccano(Node& record, Responses& responses) {
  if (record.contains("Comments") && memberOf(record, "label") == Node::array())
    record["label"] = nullptr;  // nobody has opened the row
  const auto& all = memberOf(record, "annotations");
  const auto hasLabel = [](const Node& one) {
    return one.contains("label") && !one.contains("start_offset");
  };
  if (!all.is_array() || !record.contains("text") || record.contains("label") ||
      !std::all_of(all.begin(), all.end(), hasLabel))
    return false;
  responses.add(kOnlyQuestion, {}, {});
  for (const auto& one : all)
    responses.add(kOnlyQuestion, personOf(0, memberOf(one, "user")), one.at("label"));
  return true;
}

bool readProdigy(Node& record, Responses& responses) {
  const auto& verdict = memberOf(record, "answer");
  const bool judged = verdict == "accept" || verdict == "reject" || verdict == "ignore";
  if (!record.contains("_task_hash") &&
      !(judged && (record.contains("label") || record.contains("accept"))))
    return false;
  auto labels = memberOf(record, record.contains("accept") ? "accept" : "label");
  for (auto& label : labels) {
    for (const auto& option : memberOf(record, "options")) {
      if (label.is_number() && memberOf(option, "id") == label && option.contains("text"))
        label = option.at("text");
    }
  }
  record[kOnlyQuestion] = std::move(labels);
  if (!judged) record["answer"] = "ignore";
  responses.inColumns = true;
  return true;
}

// Version 2 has QUESTION.responses or responses.QUESTION, and version 1 QUESTION or annotation.
bool readArgilla(Node& record, Responses& responses) {
  // Where an answer has no status, only its record's tells a draft.
  const auto isSubmitted = [&](const Node& status) {
    return status.is_null() ? memberOf(record, "status") != "pending" : status == "submitted";
  };
  const auto itemOf = [&](const std::string& key, std::size_t place) {
    const auto& list = memberOf(record, key);
    return list.is_array() && place < list.size() ? list[place] : Node();
  };
  const auto addEach = [&](const std::string& question, const Node& answers) {
    responses.add(question, {}, {});
    for (int person = 0; const auto& answer : answers)
      responses.addIf(isSubmitted(memberOf(answer, "status")), question,
                      personOf(++person, memberOf(answer, "user_id")), memberOf(answer, "value"));
  };
  for (const auto& [key, value] : record.items()) {
    if (constexpr std::string_view kEnd = ".responses"; key.ends_with(kEnd)) {
      const auto question = key.substr(0, key.size() - kEnd.size());
      responses.add(question, {}, {});
      for (std::size_t i = 0; value.is_array() && i < value.size(); ++i)
        responses.addIf(isSubmitted(itemOf(key + ".status", i)), question,
                        personOf(i, itemOf(key + ".users", i)), value[i]);
    } else if (key == "responses" && value.is_object() && record.contains("fields")) {
      for (const auto& [question, answers] : value.items()) addEach(question, answers);
    } else if (key == "responses" && record.contains("fields")) {
      for (int person = 0; const auto& answer : value) {
        ++person;
        for (const auto& [question, given] : memberOf(answer, "values").items())
          responses.addIf(isSubmitted(memberOf(answer, "status")), question,
                          personOf(person, memberOf(answer, "user_id")), memberOf(given, "value"));
      }
    } else if (key.ends_with(".suggestion")) {
      responses.addIf(value.is_null(), key.substr(0, key.rfind('.')), {}, {});
    } else if (record.contains(key + "-suggestion")) {
      addEach(key, value);
    } else if (key == "annotation" && record.contains("prediction")) {
      responses.addIf(memberOf(record, "status") != "Discarded", kOnlyQuestion, {}, value);
    }
  }
  return !responses.given.empty() || (record.contains("fields") && record.contains("responses"));
}

// A value between 0 and 1 is a model's score.
bool readSpacy(Node& record, Responses& responses) {
  const auto& categories = memberOf(record, "cats");
  if (!categories.is_object()) return false;
  auto labels = Node::array();
  bool scored = false;
  for (const auto& [name, value] : categories.items()) {
    if (value == 1 || value == true) labels.push_back(name);
    scored = scored || (value.is_number() && value != 0 && value != 1);
  }
  if (categories.size() == 1 && labels.empty()) labels.push_back("not " + categories.begin().key());
  responses.addIf(!scored, "cats", {}, categories.empty() ? Node() : labels);
  return true;
}

constexpr std::pair<const char*, bool (*)(Node&, Responses&)> kToolLayouts[] = {
    {"Label Studio", readLabelStudio},
    {"Prodigy", readProdigy},
    {"doccano", readDoccano},
    {"Argilla", readArgilla},
    {"spaCy", readSpacy}};

}  // namespace

bool isStudioAnswer(const Node& value) {
  return value.is_object() && value.size() == 1 &&
         std::ranges::any_of(kStudioKinds, [&](auto kind) {
           return value.contains(kind) && (value.front().is_array() || value.front().is_number());
         });
}

std::vector<std::string> itemsInJson(const Node& list) {
  std::vector<std::string> items;
  for (const auto& item : list) {
    if (isStudioAnswer(item)) {
      std::ranges::move(itemsInJson(item.front()), std::back_inserter(items));
    } else if (item.is_array()) {
      items.push_back(fmt::format("{}", fmt::join(itemsInJson(item), " > ")));
    } else if (!item.is_null()) {
      items.push_back(asLabel(item));
    }
  }
  return items;
}

void ToolAnswers::settle(Node& record, Record& row) {
  Responses responses;
  const auto* layout = std::ranges::find_if(
      kToolLayouts, [&](const auto& one) { return one.second(record, responses); });
  if (layout == std::end(kToolLayouts)) return;
  tool_ = layout->first;
  if (responses.inColumns) return;
  bool labelled = false;
  bool disputed = false;
  for (const auto& question : questions()) responses.add(question, {}, {});
  for (const auto& [question, people] : responses.given) {
    const bool isNew =
        std::ranges::count(questions_, question) == 0 && questions_.size() < kMaxColumns;
    if (isNew && (!people.empty() || question != kOnlyQuestion)) questions_.push_back(question);
    std::map<std::string, std::size_t> votes;
    std::size_t withNone = 0;
    for (const auto& [person, labels] : people) {
      for (const auto& label : labels) ++votes[label];
      if (!person.second.empty())
        row.answers.push_back({question, person.second, {labels.begin(), labels.end()}});
      withNone += labels.empty() ? 1 : 0;
    }
    auto& answer = record[question] = 2 * withNone > people.size() ? Node::array() : Node();
    for (const auto& [label, count] : votes) {
      if (2 * count > people.size()) answer.push_back(label);
      disputed = disputed || count < people.size();
    }
    labelled = labelled || !people.empty();
  }
  row.dismissed = responses.dismissed && !labelled;
  if (row.dismissed) dismissed_.add(row.line);
  if (disputed) disputed_.add(row.line);
}

std::vector<std::string> ToolAnswers::questions() const {
  return !tool_.empty() && questions_.empty() ? std::vector<std::string>{kOnlyQuestion}
                                              : questions_;
}

std::vector<Message> ToolAnswers::warnings(const std::filesystem::path& file) const {
  std::vector<Message> all;
  dismissed_.report(all, messages::answersDismissed, file, tool_);
  disputed_.report(all, messages::peopleDisagree, file);
  return all;
}

}  // namespace attune
