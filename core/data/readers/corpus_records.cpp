// The formats of research corpora: plain lines, fastText, class folders and the NLPCC files.

#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "core/data/column_names.h"
#include "core/data/messages.h"
#include "core/data/readers/cells.h"
#include "core/data/readers/file_names.h"
#include "core/data/readers/records.h"
#include "core/io/error.h"
#include "core/text/html.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

class LinesReader : public StreamReader {
 public:
  using StreamReader::StreamReader;

  std::vector<std::string> names() const override { return {"text"}; }
  bool isReady() const override { return input().hasLine(); }

  bool next(Record& record) override {
    const auto line = input().readLine();
    if (!line) return false;
    record.reset(input().lineNumber());
    record.cells.emplace_back(*line);
    return true;
  }
};

class SpacedLabelReader : public StreamReader {
 public:
  SpacedLabelReader(std::unique_ptr<Input> text, bool labelFirst, bool sureLabels)
      : StreamReader(std::move(text)), labelFirst_(labelFirst), sureLabels_(sureLabels) {}

  std::vector<std::string> names() const override { return {"label", "text"}; }

  bool next(Record& record) override {
    const auto whole = input().readLine();
    if (!whole) return false;
    record.reset(input().lineNumber());
    const auto line = trim(*whole);
    auto space = labelFirst_ ? line.size() : 0;
    for (std::size_t at = 0; at < line.size(); at += characterAt(line, at).size) {
      if (isBlank(characterAt(line, at).code)) space = labelFirst_ ? std::min(space, at) : at;
    }
    record.cells = {std::string(trim(line.substr(0, space))),
                    std::string(trim(line.substr(space)))};
    if (!labelFirst_) std::swap(record.cells[0], record.cells[1]);
    if (isColumnName(record.cells[0]) && isColumnName(record.cells[1])) record.cells.clear();
    if (sureLabels_ && record.filledCells() > 0 && !isSurelyALabel(record.cells[0])) {
      record.cells = {"", std::string(line)};
      record.problem = Message(messages::rowLacksLabelWord);
    }
    return true;
  }

 private:
  bool labelFirst_;
  bool sureLabels_;
};

// Line n of one file is the label of line n of the other.
class PairedLinesReader : public StreamReader {
 public:
  PairedLinesReader(std::unique_ptr<Input> texts, std::unique_ptr<Input> labels)
      : StreamReader(std::move(texts)), labels_(std::move(labels)) {}

  std::vector<std::string> names() const override { return {"label", "text"}; }

  bool next(Record& record) override {
    const auto text = input().readLine();
    const auto label = labels_->readLine();
    if (!text && !label) return false;
    record.reset(std::max(input().lineNumber(), labels_->lineNumber()));
    record.cells = {std::string(label.value_or("")), std::string(text.value_or(""))};
    const bool names = record.line == 1 && isColumnName(record.cells[0]);
    if (((!text || !label) && record.filledCells() > 0) ||
        (names && !isColumnName(record.cells[1])))
      throw InputError(messages::labelLinesDiffer, input().file(), labels_->file(), record.line);
    if (names) record.cells.clear();
    return true;
  }

 private:
  std::unique_ptr<Input> labels_;
};

class FastTextReader : public StreamReader {
 public:
  FastTextReader(std::unique_ptr<Input> text, bool sureLabels) : StreamReader(std::move(text)) {
    if (sureLabels && !tabEndsLabel_) refuseLabelsWithSpaces();
  }

  std::vector<std::string> names() const override { return {"label", "text"}; }

  bool next(Record& record) override {
    auto line = input().readLine();
    if (!line) return false;
    record.reset(input().lineNumber());
    line = line->substr(0, line->find(" __comment__"));  // doccano's
    std::vector<std::string> labels;
    std::string text;
    for (auto at = line->find(kPrefix); at != std::string::npos; at = line->find(kPrefix)) {
      text += line->substr(0, at);
      line->remove_prefix(at + kPrefix.size());
      const bool toTab = tabEndsLabel_ && line->find('\t') < line->find(kPrefix);
      const auto label = line->substr(0, line->find_first_of(toTab ? "\t" : " \t,"));
      if (std::ranges::count(labels, label) == 0) labels.emplace_back(label);
      line->remove_prefix(std::min(label.size() + 1, line->size()));
    }
    record.cells = {labels.empty() ? "" : labels.front(), std::string(trim(text += *line))};
    if (labels.size() > 1) record.severalLabels = std::move(labels);
    return true;
  }

 private:
  static constexpr std::string_view kPrefix = "__label__";

  // Then a label may have spaces.
  bool tabsEndLabels() {
    const auto head = input().peek(kMegabyte / 16);
    std::vector<std::string_view> labels;
    std::size_t untabbed = 0;
    for (auto at = head.find(kPrefix); at != head.npos; at = head.find(kPrefix, at + 1)) {
      const auto rest = head.substr(at + kPrefix.size(), 200);
      const auto label = rest.substr(0, rest.find_first_of("\t\n"));
      if (label.find(kPrefix) != label.npos) continue;
      rest.substr(label.size()).starts_with('\t') ? labels.push_back(label) : void(++untabbed);
    }
    return 10 * untabbed <= labels.size() && looksLikeLabels(labels);
  }

  // doccano writes "very good" as it is. Such a label is followed by few different words, and is
  // no class by itself, or else those words stand before the start of a sentence.
  void refuseLabelsWithSpaces() {
    std::map<std::string, std::vector<std::string_view>> nextWords;
    std::map<std::string, std::size_t> beforeSentences;
    const auto head = input().peek(kMegabyte / 16);
    for (auto at = head.find(kPrefix); at != head.npos; at = head.find(kPrefix, at + 1)) {
      auto rest = head.substr(at + kPrefix.size(), 200);
      rest = rest.substr(0, rest.find_first_of("\t\r\n"));
      const auto first = rest.find(' ');
      const auto second = first == rest.npos ? first : rest.find(' ', first + 1);
      const auto word = second == rest.npos ? "" : rest.substr(first + 1, second - first - 1);
      if (word.empty() || !isAsciiLetter(word[0])) continue;
      const std::string label(rest.substr(0, first));
      nextWords[label].push_back(word);
      const auto after = characterAt(rest, second + 1).code;
      beforeSentences[label] +=
          (after >= 'A' && after <= 'Z') || after == '_' || isHan(after) ? 1 : 0;
    }
    for (const auto& [label, words] : nextWords) {
      const bool modifies =
          wordsOfName(label).size() == 1 &&
          hasWord(label, {"very", "slightly", "somewhat", "strongly", "extremely"});
      if (modifies || (words.size() >= 4 && 4 * countDistinct(words) <= words.size() &&
                       10 * beforeSentences[label] >= 9 * words.size()))
        throw InputError(messages::labelHasSpace, input().file(), excerpt(label),
                         excerpt(label + ' ' + std::string(words[0])));
    }
  }

  bool tabEndsLabel_ = tabsEndLabels();
};

// A format that is read into memory whole, and reports lines by offset.
class DocumentReader : public RecordReader {
 public:
  explicit DocumentReader(Input& text)
      : file_(text.file()), source_(text.readAll(kMaxDocumentBytes / 4)) {}

  double share() const override {
    return static_cast<double>(counted_) / static_cast<double>(source_.size() + 1);
  }

 protected:
  std::string_view source() const { return source_; }

  std::size_t lineAt(std::size_t offset) {
    offset = std::clamp(offset, counted_, source_.size());
    line_ += std::ranges::count(source().substr(counted_, offset - counted_), '\n');
    counted_ = offset;
    return line_;
  }

  [[noreturn]] void damaged(std::size_t offset, std::string_view what) {
    throw InputError(messages::xmlDamaged, file_, lineAt(offset), what);
  }

 private:
  std::filesystem::path file_;
  std::string source_;
  std::size_t counted_ = 0;
  std::size_t line_ = 1;
};

class EmotionXmlReader : public DocumentReader {
 public:
  explicit EmotionXmlReader(Input& text) : DocumentReader(text) {
    const auto result = document_.load_buffer(source().data(), source().size(), pugi::parse_default,
                                              pugi::encoding_utf8);
    if (!result) damaged(result.offset, result.description());
    for (const auto post : document_.document_element().children("weibo")) {
      for (const auto sentence : post.children("sentence")) sentences_.push_back(sentence);
    }
  }

  std::vector<std::string> names() const override {
    return {"weibo_id", "sentence_id", "label", "text"};
  }

  bool next(Record& record) override {
    if (next_ == sentences_.size()) return false;
    const auto sentence = sentences_[next_++];
    record.reset(lineAt(sentence.offset_debug()));
    // The task's unlabelled files have none of these attributes.
    const bool judged =
        !sentence.attribute("opinionated").empty() || !sentence.attribute("emotion_tag").empty();
    record.cells = {sentence.parent().attribute("id").value(), sentence.attribute("id").value(),
                    sentence.attribute("emotion-1-type").as_string(judged ? "none" : ""),
                    sentence.text().get()};
    // A character reference can name half of a surrogate pair.
    if (!std::ranges::all_of(record.cells, isValidUtf8)) damaged(sentence.offset_debug(), "&#…;");
    return true;
  }

 private:
  pugi::xml_document document_;
  std::vector<pugi::xml_node> sentences_;
  std::size_t next_ = 0;
};

// <review> blocks look like XML, but have no root, and their texts are not always escaped.
class ReviewBlocksReader : public DocumentReader {
 public:
  explicit ReviewBlocksReader(Input& text)
      : DocumentReader(text), labelled_(source().find("label=\"") != std::string::npos) {}

  std::vector<std::string> names() const override {
    if (labelled_) return {"id", "text", "label"};
    return {"id", "text"};
  }

  bool next(Record& record) override {
    const auto start = opening(position_);
    if (start == std::string::npos) return false;
    const auto body = source().find('>', start);
    position_ = source().find("</review>", start);
    if (position_ == std::string::npos || body > position_ || opening(body) < position_) {
      damaged(start, "<review>");
    }
    const auto tag = source().substr(start, body - start);
    record.reset(lineAt(start));
    record.cells = {attribute(tag, "id"),
                    decodeEntities(trim(source().substr(body + 1, position_ - body - 1)))};
    if (labelled_) record.cells.push_back(attribute(tag, "label"));
    return true;
  }

 private:
  std::size_t opening(std::size_t from) const {
    auto at = source().find("<review", from);
    while (at != std::string::npos &&
           source().substr(at + 7, 1).find_first_of(" \t>") == std::string::npos) {
      at = source().find("<review", at + 1);
    }
    return at;
  }

  static std::string attribute(std::string_view tag, const std::string& name) {
    const auto at = tag.find(name + "=\"");
    if (at == std::string::npos) return {};
    tag.remove_prefix(at + name.size() + 2);
    return std::string(tag.substr(0, tag.find('"')));
  }

  bool labelled_;
  std::size_t position_ = 0;
};

// A folder for each class and a file for each text. With no subfolders, the files have no class.
class FoldersReader : public RecordReader {
 public:
  FoldersReader(std::filesystem::path folder, std::string encoding, bool substitute)
      : folder_(std::move(folder)), encoding_(std::move(encoding)), substitute_(substitute) {
    std::vector<std::filesystem::path> loose;
    for (const auto& entry : visibleEntries(folder_)) {
      if (isFolder(entry)) {
        collect(entry, nameAsText(entry, entry.filename(), encoding_));
      } else {
        loose.push_back(entry);
      }
    }
    if (files_.empty()) {
      for (const auto& file : loose) files_.emplace_back(file, "");
    } else if (!loose.empty()) {
      warnings_.emplace_back(messages::looseFilesLeftOut, folder_, loose.size(),
                             loose.front().filename());
    }
  }

  std::vector<std::string> names() const override { return {"file", "label", "text"}; }
  std::vector<Message> warnings() const override { return warnings_; }
  double share() const override {
    return static_cast<double>(next_) / static_cast<double>(files_.size() + 1);
  }

  bool next(Record& record) override {
    if (next_ == files_.size()) return false;
    const auto& [file, label] = files_[next_++];
    const auto text = decode(openBytes(file), encoding_, substitute_).text->readAll(kMaxLineBytes);
    const auto name = file.lexically_relative(folder_).string();
    record.reset(next_);
    record.cells = {compatibilityForm(name), label, std::string(trim(text))};
    if (record.cells.back().empty()) record.problem = Message(messages::rowFileIsEmpty, name);
    return true;
  }

 private:
  void collect(const std::filesystem::path& folder, const std::string& label) {
    for (const auto& entry : visibleEntries(folder)) {
      if (!isFolder(entry)) {
        files_.emplace_back(entry, label);
      } else if (!is_symlink(entry)) {  // a link may lead in a circle
        collect(entry, label);
      }
    }
  }

  std::filesystem::path folder_;
  std::string encoding_;
  bool substitute_;
  std::vector<std::pair<std::filesystem::path, std::string>> files_;
  std::vector<Message> warnings_;
  std::size_t next_ = 0;
};

}  // namespace

std::unique_ptr<RecordReader> corpusReader(std::unique_ptr<Input> text, Format format,
                                           bool sureLabels) {
  if (format == Format::Lines) return std::make_unique<LinesReader>(std::move(text));
  if (format == Format::FastText)
    return std::make_unique<FastTextReader>(std::move(text), sureLabels);
  if (format == Format::NlpccEmotion) return std::make_unique<EmotionXmlReader>(*text);
  if (format == Format::NlpccReviews) return std::make_unique<ReviewBlocksReader>(*text);
  return std::make_unique<SpacedLabelReader>(std::move(text), format == Format::LabelFirst,
                                             sureLabels);
}

std::unique_ptr<RecordReader> pairedLinesReader(std::unique_ptr<Input> texts,
                                                std::unique_ptr<Input> labels) {
  return std::make_unique<PairedLinesReader>(std::move(texts), std::move(labels));
}

std::unique_ptr<RecordReader> foldersReader(const std::filesystem::path& folder,
                                            const std::string& encoding, bool substitute) {
  return std::make_unique<FoldersReader>(folder, encoding, substitute);
}

}  // namespace attune
