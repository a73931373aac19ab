#include "core/text/word_vectors.h"

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <cstring>
#include <unordered_map>
#include <utility>

#include "core/io/input.h"
#include "core/text/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

static_assert(std::endian::native == std::endian::little, "binary vectors are little-endian");

constexpr std::size_t kMaxWidth = 4096;
constexpr std::size_t kLongestBinaryWord = 4096;

// Only ASCII separates fields: a word may hold U+3000 or a no-break space.
void splitFields(std::string_view line, std::vector<std::string_view>& fields) {
  fields.clear();
  const auto separates = [](char c) { return c == ' ' || c == '\t' || c == '\r'; };
  for (const char* at = line.begin(); at != line.end();) {
    const char* end = std::find_if(at, line.end(), separates);
    if (end != at) fields.emplace_back(at, end);
    at = end == line.end() ? end : end + 1;
  }
}

template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  Number value{};
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc() && end == text.end() ? std::optional(value) : std::nullopt;
}

// Walks the rows of any of the formats. A row's numbers are parsed only when they are asked for.
class VectorFile {
 public:
  explicit VectorFile(const std::filesystem::path& file) : input_(openBytes(file)) {
    if (input_->peek(3).starts_with("\xEF\xBB\xBF")) input_->skip(3);
    splitFields(nextLine(), fields_);
    if (fields_.size() < 2 || !parseNumber<double>(fields_.back())) {
      throw InputError(messages::notWordVectors, file);
    }
    width_ = fields_.size() - 1;
    if (width_ == 1) announced_ = parseNumber<std::size_t>(fields_[0]);
    if (announced_) {
      width_ = parseNumber<std::size_t>(fields_[1]).value_or(0);
      input_->readLine();
    } else if (!parseNumber<double>(fields_[1])) {
      throw InputError(messages::notWordVectors, file);
    }
    if (width_ == 0) throw InputError(messages::notWordVectors, file);
    if (width_ > kMaxWidth) throw InputError(messages::vectorsTooWide, file, width_, kMaxWidth);
    binary_ = announced_ && !continuesAsText();
  }

  std::size_t width() const { return width_; }
  std::size_t rows() const { return rows_; }
  std::optional<std::size_t> announced() const { return announced_; }
  double share() const { return input_->share(); }

  std::optional<std::string_view> nextWord() { return binary_ ? nextBinary() : nextText(); }

  // A few bad rows are left out. Many show that the file is of another kind.
  std::optional<Message> judgeBadRows() const {
    if (badRows_ == 0) return {};
    if (10 * badRows_ > rows_) throw InputError(*firstBad_);
    return Message(messages::vectorRowsLeftOut, badRows_, *firstBad_);
  }

  // Returns false, and leaves `target` as it is, if the row has something else than numbers.
  bool readValues(float* target) {
    auto& values = values_;
    values.resize(width_);
    if (binary_) std::memcpy(values.data(), bytes_.data(), bytes_.size());
    for (std::size_t i = 0; i < width_; ++i) {
      if (binary_) {
        if (std::isfinite(values[i])) continue;
        return leaveOut(Message(messages::vectorNotNumber, input_->file(), rows_ + 1, values[i]));
      }
      const auto field = fields_[fields_.size() - width_ + i];
      const auto value = parseNumber<double>(field);
      if (!value || !(std::abs(*value) <= std::numeric_limits<float>::max())) {
        return leaveOut(Message(messages::vectorNotNumber, input_->file(), input_->lineNumber(),
                                excerpt(field)));
      }
      values[i] = static_cast<float>(*value);
    }
    std::ranges::copy(values, target);
    return true;
  }

 private:
  bool leaveOut(Message reason) {
    constexpr std::size_t kMostBadRows = 1000;
    if (badRows_++ == 0) firstBad_ = std::move(reason);
    if (badRows_ > kMostBadRows) throw InputError(*firstBad_);
    return false;
  }

  std::string_view nextLine() {
    const auto head = input_->peek(kMegabyte);
    return head.substr(0, head.find('\n'));
  }

  // Binary floats do not pass for digits, even in the few bytes of one row.
  bool continuesAsText() {
    const auto head = input_->peek(kMegabyte);
    const auto start = std::min(head.find_first_of(" \t"), head.size());
    auto numbers = head.substr(start, 4 * width_ + 1);
    if (const auto end = numbers.find('\n'); end != std::string_view::npos && end >= 4) {
      numbers = numbers.substr(0, end);
    }
    return std::ranges::all_of(numbers, [](char c) {
      return (c >= ' ' && c <= '~') || c == '\t' || c == '\r' || c == '\n';
    });
  }

  std::optional<std::string_view> nextText() {
    while (const auto line = input_->readLine()) {
      splitFields(*line, fields_);
      if (fields_.empty()) continue;
      ++rows_;
      if (fields_.size() == width_ && line->starts_with(' ')) return " ";
      // GloVe has words such as ". . .", but a number too many is damage.
      const auto wordFields = fields_.size() - std::min(width_, fields_.size());
      if (wordFields == 1 || (wordFields > 1 && !parseNumber<double>(fields_[wordFields - 1])))
        return std::string_view(fields_.front().begin(), fields_[wordFields - 1].end());
      leaveOut(Message(messages::vectorRowWidth, input_->file(), input_->lineNumber(),
                       fields_.size() - 1, width_));
    }
    return std::nullopt;
  }

  std::optional<std::string_view> nextBinary() {
    while (input_->peek(1).starts_with('\n')) input_->skip(1);
    const auto rowBytes = width_ * sizeof(float);
    const auto rest = input_->peek(kLongestBinaryWord + rowBytes);
    if (rest.empty()) return std::nullopt;
    ++rows_;
    const auto space = rest.substr(0, kLongestBinaryWord).find(' ');
    if (space == std::string_view::npos || rest.size() < space + 1 + rowBytes) {
      throw InputError(messages::vectorsCutOff, input_->file(), rows_);
    }
    bytes_ = rest.substr(space + 1, rowBytes);
    input_->skip(space + 1 + rowBytes);
    return rest.substr(0, space);
  }

  std::unique_ptr<Input> input_;
  std::vector<std::string_view> fields_;  // of the current text row
  std::string_view bytes_;                // of the current binary row
  std::optional<std::size_t> announced_;
  std::size_t width_ = 0;
  std::size_t rows_ = 0;
  bool binary_ = false;
  std::vector<float> values_;
  std::size_t badRows_ = 0;
  std::optional<Message> firstBad_;
};

}  // namespace

WordVectors readWordVectors(const std::filesystem::path& file, const Tokenizer& tokenizer,
                            const std::function<bool(const std::string&)>& wanted,
                            std::size_t others, const Progress& progress) {
  struct Kept {
    std::size_t row = 0;
    bool exact = false;  // the file spells the word as the tokenizer does
  };
  VectorFile source(file);
  WordVectors result{.width = source.width()};
  std::unordered_map<std::string, Kept> kept;
  std::size_t repeated = 0;
  std::size_t invalid = 0;
  std::size_t firstInvalid = 0;
  while (const auto spelling = source.nextWord()) {
    if (source.rows() % 256 == 1) progress.update(source.share());
    if (!isValidUtf8(*spelling)) {
      if (invalid++ == 0) firstInvalid = source.rows();
      continue;
    }
    auto word = tokenizer.normalise(*spelling);
    const bool exact = word == *spelling;
    if (const auto found = kept.find(word); found != kept.end()) {
      // Of "Good" and "good", the token "good" takes the second wherever it stands.
      if (exact && found->second.exact) ++repeated;
      if (exact && !std::exchange(found->second.exact, true)) {
        source.readValues(&result.values[found->second.row * result.width]);
      }
      continue;
    }
    if (!wanted || !wanted(word)) {
      if (others == 0) continue;
      --others;
    }
    result.values.resize((result.words.size() + 1) * result.width);
    if (!source.readValues(&result.values[result.words.size() * result.width])) continue;
    kept.emplace(word, Kept{result.words.size(), exact});
    result.words.push_back(std::move(word));
  }
  result.values.resize(result.words.size() * result.width);
  if (auto warning = source.judgeBadRows()) result.warnings.push_back(std::move(*warning));
  result.rowsInFile = source.rows();
  if (source.rows() == 0) throw InputError(messages::notWordVectors, file);
  if (source.announced().value_or(source.rows()) != source.rows()) {
    result.warnings.emplace_back(messages::vectorCountDiffers, file, *source.announced(),
                                 source.rows());
  }
  if (repeated > 0) result.warnings.emplace_back(messages::vectorWordsRepeated, file, repeated);
  if (invalid > 0) {
    result.warnings.emplace_back(messages::vectorWordsInvalid, file, invalid, firstInvalid);
  }
  progress.update(1);
  return result;
}

void forEachVectorWord(const std::filesystem::path& file, const Tokenizer& tokenizer,
                       const std::function<bool(std::string)>& take, const Progress& progress) {
  VectorFile source(file);
  while (const auto spelling = source.nextWord()) {
    if (source.rows() % 256 == 1) progress.update(source.share());
    if (isValidUtf8(*spelling) && !take(tokenizer.normalise(*spelling))) break;
  }
}

}  // namespace attune
