#include "core/batch/answers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "core/batch/messages.h"
#include "core/output/output_file.h"
#include "core/output/sheet_file.h"

namespace attune {
namespace {

constexpr std::size_t kKeyTokens = 5;

std::string jsonString(const std::string& text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::string jsonNumber(float number) {
  return std::isfinite(number) ? fmt::format("{}", number) : "null";
}

// The items' JSON, between the two brackets.
std::string jsonList(std::size_t count, const char* brackets,
                     const std::function<std::string(std::size_t)>& item) {
  std::string list(1, brackets[0]);
  for (std::size_t i = 0; i < count; ++i) list += (i > 0 ? "," : "") + item(i);
  return list + brackets[1];
}

std::string jsonStrings(const std::vector<std::string>& texts) {
  return jsonList(texts.size(), "[]", [&](auto i) { return jsonString(texts[i]); });
}

std::string jsonWeights(const std::vector<TokenWeights>& rows) {
  return jsonList(rows.size(), "{}", [&](auto row) {
    const auto& weights = rows[row].weights;
    return jsonString(rows[row].name) + ':' +
           jsonList(weights.size(), "[]", [&](auto i) { return jsonNumber(weights[i]); });
  });
}

class JsonLinesWriter : public AnswerWriter {
 public:
  JsonLinesWriter(const std::filesystem::path& file, std::vector<std::string> classes, bool explain)
      : file_(file), classes_(std::move(classes)), explain_(explain) {}

  void write(std::span<const Answer> answers, const std::vector<std::string>& columns) override {
    for (const auto& answer : answers) file_.write(answerJson(answer, columns, classes_, explain_));
  }

  void finish() override { file_.commit(); }

 private:
  OutputFile file_;
  std::vector<std::string> classes_;
  bool explain_;
};

// The input's columns, and then the answer's.
class SheetWriter : public AnswerWriter {
 public:
  SheetWriter(const std::filesystem::path& file, FileLayout input, std::vector<std::string> classes,
              bool explain)
      : input_(std::move(input)), classes_(std::move(classes)), explain_(explain) {
    std::vector<std::string> added{"predicted_label", "confidence", "needs_review"};
    for (const auto& name : classes_) added.push_back("probability_" + name);
    if (explain_) added.emplace_back("key_tokens");
    added.emplace_back("text_cut");
    auto header = input_.columns;
    for (auto& name : added) {
      while (std::ranges::count(input_.columns, name) > 0) name += "_new";
      header.push_back(std::move(name));
    }
    sheet_ = openSheet(file, header, input_.textColumns);
  }

  void write(std::span<const Answer> answers, const std::vector<std::string>&) override {
    for (const auto& answer : answers) {
      const auto& cells = answer.row.cells;
      if (cells.size() > input_.columns.size()) {
        throw InputError(messages::lateColumns, input_.file, answer.row.line);
      }
      for (std::size_t i = 0; i < cells.size(); ++i) {
        std::ranges::count(input_.textColumns, i) > 0 ? sheet_->text(cells[i])
                                                      : sheet_->cell(cells[i]);
      }
      const auto& prediction = answer.prediction;
      const auto share = [&](float value) { sheet_->share(answer.isBlank() ? NAN : value); };
      sheet_->text(answer.isBlank() ? "" : classes_[prediction.label]);
      share(answer.confidence());
      sheet_->text(answer.needsReview ? "yes" : "no");
      std::ranges::for_each(prediction.probabilities, share);
      if (explain_) sheet_->text(keyTokens(prediction));
      sheet_->text(prediction.wasCut ? "yes" : "no").endRow();
    }
  }

  void finish() override { sheet_->commit(); }

 private:
  FileLayout input_;
  std::vector<std::string> classes_;
  bool explain_;
  std::unique_ptr<SheetFile> sheet_;
};

}  // namespace

std::unique_ptr<AnswerWriter> openAnswerFile(const std::filesystem::path& file,
                                             const FileLayout& input,
                                             const std::vector<std::string>& classes,
                                             bool explain) {
  checkOutput(file);
  const auto ending = endingOf(file);
  if (ending == ".jsonl") return std::make_unique<JsonLinesWriter>(file, classes, explain);
  if (ending != ".csv" && ending != ".xlsx") throw InputError(messages::answerFormatUnknown, file);
  return std::make_unique<SheetWriter>(file, input, classes, explain);
}

std::string answerJson(const Answer& answer, const std::vector<std::string>& columns,
                       const std::vector<std::string>& classes, bool explain) {
  const auto& row = answer.row;
  const auto& prediction = answer.prediction;
  const auto probabilities = jsonList(classes.size(), "{}", [&](auto i) {
    return jsonString(classes[i]) + ':' + jsonNumber(prediction.probabilities[i]);
  });
  const auto cells = jsonList(row.cells.size(), "{}", [&](std::size_t i) {
    auto name = i < columns.size() ? columns[i] : std::to_string(i + 1);
    const auto earlier = std::span(columns).first(std::min(i, columns.size()));
    if (std::ranges::count(earlier, name) > 0) name += '_' + std::to_string(i + 1);
    const bool literal = i < row.literal.size() && row.literal[i];
    const auto& cell = row.cells[i];
    return jsonString(name) + ':' + (!literal ? jsonString(cell) : cell.empty() ? "null" : cell);
  });
  auto line = fmt::format(
      R"({{"label":{},"probabilities":{},"needs_review":{},"text_cut":{},"line":{},"row":{})",
      answer.isBlank() ? "null" : jsonString(classes[prediction.label]),
      answer.isBlank() ? "null" : probabilities, answer.needsReview, prediction.wasCut, row.line,
      cells);
  if (explain) {
    line += fmt::format(R"(,"tokens":{},"cut_off":{},"attention":{},"attribution":{})",
                        jsonStrings(prediction.tokens), jsonStrings(prediction.cutOff),
                        jsonWeights(prediction.attention), jsonWeights(prediction.attribution));
  }
  return line + "}\n";
}

std::string keyTokens(const Prediction& prediction) {
  if (prediction.attribution.empty()) return {};
  const auto& weights = prediction.attribution.front().weights;
  std::vector<std::size_t> order(std::min(weights.size(), prediction.tokens.size()));
  std::iota(order.begin(), order.end(), 0);
  std::erase_if(order, [&](auto i) { return !(weights[i] > 0); });
  std::ranges::stable_sort(order, std::greater(), [&](auto i) { return weights[i]; });
  std::vector<std::string_view> tokens;
  for (const auto i : order) {
    const auto& token = prediction.tokens[i];
    if (tokens.size() < kKeyTokens && std::ranges::count(tokens, token) == 0)
      tokens.push_back(token);
  }
  return fmt::format("{}", fmt::join(tokens, " "));
}

}  // namespace attune
