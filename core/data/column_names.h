#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace attune {

// What a column's name says of its contents.

enum class NameMatch {
  Whole,     // "Review"
  LastWord,  // "Customer Review", "airline_sentiment", "用户评论"
  Inside,    // "review_date", "sentiment_value"
};

struct FamiliarName {
  NameMatch match = NameMatch::Whole;
  std::size_t rank = 0;          // the likeliest name has 0
  bool namesOnlyLabels = false;  // "sentiment" does, while a product has a "category" too
};

inline bool isWhole(const std::optional<FamiliarName>& name) {
  return name && name->match == NameMatch::Whole;
}

std::optional<FamiliarName> textName(std::string_view cell);
std::optional<FamiliarName> labelName(std::string_view cell);

// Whether a cell is, as a whole, a name that people give to a text or a label column.
bool isColumnName(std::string_view cell);

// Such as "positive", "spam" or "好评".
bool isClassWord(std::string_view word);

// A class word, a small number, or a code such as LOC:city: nothing that a sentence starts with.
bool isSurelyALabel(std::string_view word);

// Such as "Title" or "review_headline": the start of the text in another column.
bool isTitleName(std::string_view cell);

// What survey and labelling tools record beside the answers, such as "Progress" or "来源".
bool isBookkeepingName(std::string_view cell);

// Such as "annotator": who gave the row's label.
bool isCoderName(std::string_view cell);

// A column that a labelling tool keeps for itself, and so never the label.
bool isToolsOwnName(std::string_view cell);

// Whether one of the name's words is among these, which are in lower case.
bool hasWord(std::string_view cell, std::initializer_list<std::string_view> words);

// The words of a name, in lower case.
std::vector<std::string> wordsOfName(std::string_view cell);

// A name of several words that is unlikely to be a text: "Customer review", but not "Bad review".
bool isCompoundName(std::string_view cell);

}  // namespace attune
