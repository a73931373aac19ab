#include "core/data/column_names.h"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "core/data/labels.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kLongestNameBytes = 120;

// The likeliest first.
constexpr std::string_view kLabelNames[] = {
    "label",     "labels", "标签",     "標籤",       "class",      "classes",  "类别",   "類別",
    "sentiment", "情感",   "polarity", "emotion",    "情绪",       "category", "分类",   "target",
    "intent",    "topic",  "liked",    "rating",     "stars",      "star",     "评分",   "星级",
    "score",     "tag",    "tags",     "categories", "classindex", "y",        "overall"};
constexpr std::string_view kTextNames[] = {
    "text",     "texts",       "sentence", "review",      "reviews",  "reviewtext", "reviewbody",
    "content",  "comment",     "comments", "commenttext", "body",     "message",    "tweet",
    "abstract", "description", "document", "feedback",    "question", "utterance",  "phrase",
    "texta",    "文本",        "内容",     "內容",        "评论",     "評論",       "评价",
    "评论内容", "评价内容",    "正文",     "句子"};

constexpr std::string_view kOnlyLabels[] = {"label", "labels",   "标签",    "標籤", "sentiment",
                                            "情感",  "polarity", "emotion", "情绪", "intent"};
// Words that say whose text or label it is, and give no opinion.
constexpr std::string_view kQualifiers[] = {
    "customer", "user",  "client", "guest",      "student", "patient",  "employee", "buyer",
    "product",  "movie", "hotel",  "restaurant", "survey",  "news",     "article",  "email",
    "post",     "full",  "raw",    "clean",      "cleaned", "original", "input",    "free",
    "gold",     "用户",  "用戶",   "客户",       "客戶",    "顾客",     "顧客",     "买家",
    "学生",     "商品",  "产品",   "电影",       "酒店",    "微博",     "新闻",     "原始"};

bool isLower(char c) {
  return c >= 'a' && c <= 'z';
}
bool isUpper(char c) {
  return c >= 'A' && c <= 'Z';
}

// The length of the familiar Chinese word that the text starts with, or 0.
std::size_t chineseWordAt(std::string_view text) {
  std::size_t size = 0;
  for (const auto words : std::initializer_list<std::span<const std::string_view>>{
           kLabelNames, kTextNames, kQualifiers}) {
    for (const auto word : words) {
      if (!isAscii(word) && text.starts_with(word)) size = std::max(size, word.size());
    }
  }
  return size;
}

std::optional<std::size_t> rankIn(std::span<const std::string_view> names, std::string_view key) {
  const auto found = std::ranges::find(names, key);
  if (found == names.end()) return std::nullopt;
  return found - names.begin();
}

std::optional<std::size_t> wholeRank(std::span<const std::string_view> names,
                                     std::string_view cell) {
  if (cell.size() > kLongestNameBytes) return std::nullopt;
  auto key = comparisonKey(cell);
  std::erase_if(key, [](char c) { return c == '_' || c == '-' || c == '*' || c == '#'; });
  return rankIn(names, key.substr(key.rfind('.') + 1));
}

std::optional<FamiliarName> findName(std::span<const std::string_view> names,
                                     std::string_view cell) {
  if (cell.size() > kLongestNameBytes) return std::nullopt;
  if (const auto rank = wholeRank(names, cell))
    return FamiliarName{NameMatch::Whole, *rank, rankIn(kOnlyLabels, names[*rank]).has_value()};
  // A remark does not count: "Rating (1-5)".
  const auto words = wordsOfName(cell.substr(0, std::min(cell.find('('), cell.find("（"))));
  const bool predicted = !words.empty() && words.front().starts_with("pred");
  for (auto word = words.rbegin(); word != words.rend(); ++word) {
    if (const auto rank = rankIn(names, *word); rank && word->size() > 1) {
      const bool last = word == words.rbegin() && !predicted;
      return FamiliarName{last ? NameMatch::LastWord : NameMatch::Inside, *rank,
                          rankIn(kOnlyLabels, *word).has_value()};
    }
  }
  return std::nullopt;
}

}  // namespace

// Splits at spaces, punctuation and camelCase, and around familiar Chinese words.
std::vector<std::string> wordsOfName(std::string_view cell) {
  const auto name = compatibilityForm(cell);
  std::vector<std::string> words(1);
  for (std::size_t at = 0; at < name.size(); ++at) {
    const char c = name[at];
    if (const auto size = chineseWordAt(std::string_view(name).substr(at))) {
      words.push_back(name.substr(at, size));
      words.emplace_back();
      at += size - 1;
    } else if (isAsciiLetter(c) || isAsciiDigit(c) || static_cast<unsigned char>(c) >= 0x80) {
      if (isUpper(c) && at > 0 && isLower(name[at - 1])) words.emplace_back();
      words.back() += isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
    } else {
      words.emplace_back();
    }
  }
  std::erase(words, "");
  return words;
}

bool isClassWord(std::string_view word) {
  constexpr std::string_view kWords[] = {
      "pos",   "neg",     "neu",  "positive", "negative",  "neutral",    "spam",
      "ham",   "good",    "bad",  "subj",     "obj",       "subjective", "objective",
      "true",  "false",   "fake", "real",     "yes",       "no",         "toxic",
      "anger", "disgust", "fear", "joy",      "happiness", "sadness",    "surprise",
      "好评",  "中评",    "差评", "正面",     "负面",      "中性",       "积极",
      "消极",  "正向",    "负向", "褒义",     "贬义",      "垃圾",       "正常"};
  return rankIn(kWords, comparisonKey(word)).has_value();
}

bool isSurelyALabel(std::string_view word) {
  constexpr double kLargest = 999;
  if (const auto number = labelNumber(word)) return *number <= kLargest;
  const bool joined = !word.empty() && word.find_first_of(":_", 1) < word.size() - 1;
  return isClassWord(word) ||
         (joined && isAscii(word) && isAsciiLetter(word.front()) && word.find('/') == word.npos);
}

bool isTitleName(std::string_view cell) {
  constexpr std::string_view kNames[] = {"title",       "subject",        "headline",
                                         "reviewtitle", "reviewheadline", "posttitle",
                                         "标题",        "標題",           "评论标题"};
  return wholeRank(kNames, cell).has_value();
}

bool isBookkeepingName(std::string_view cell) {
  constexpr std::string_view kNames[] = {"status",
                                         "progress",
                                         "finished",
                                         "duration(inseconds)",
                                         "distributionchannel",
                                         "userlanguage",
                                         "locationlatitude",
                                         "locationlongitude",
                                         "ipaddress",
                                         "collectorid",
                                         "project",
                                         "fileupload",
                                         "verified",
                                         "所用时间",
                                         "来源",
                                         "来源详情",
                                         "来自ip"};
  return wholeRank(kNames, cell) || isToolsOwnName(cell);
}

bool isCoderName(std::string_view cell) {
  constexpr std::string_view kNames[] = {"annotator", "annotatorid", "completedby", "coder",
                                         "raterid",   "workerid",    "labeler",     "labeller",
                                         "标注员",    "标注人",      "标注者"};
  return wholeRank(kNames, cell) || cell == "_session_id";
}

bool isToolsOwnName(std::string_view cell) {
  constexpr std::string_view kNames[] = {"annotationid", "leadtime", "updatedby", "viewid",
                                         "workspaceid"};
  return wholeRank(kNames, cell) || isCoderName(cell);
}

bool hasWord(std::string_view cell, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(wordsOfName(cell), [&](const std::string& own) {
    return std::ranges::any_of(
        words, [&](auto word) { return own == word || (!isAscii(word) && own.ends_with(word)); });
  });
}

std::optional<FamiliarName> textName(std::string_view cell) {
  return findName(kTextNames, cell);
}

std::optional<FamiliarName> labelName(std::string_view cell) {
  return findName(kLabelNames, cell);
}

bool isColumnName(std::string_view cell) {
  return wholeRank(kTextNames, cell) || wholeRank(kLabelNames, cell);
}

bool isCompoundName(std::string_view cell) {
  if (cell.size() > kLongestNameBytes || std::ranges::any_of(cell, isAsciiDigit)) return false;
  const auto words = wordsOfName(cell);
  if (words.size() < 2 || !isColumnName(words.back())) return false;
  const bool identifier = cell.find('_') != cell.npos && cell.find(' ') == cell.npos;
  return identifier || std::ranges::all_of(words, [](const std::string& word) {
           return isColumnName(word) || rankIn(kQualifiers, word);
         });
}

}  // namespace attune
