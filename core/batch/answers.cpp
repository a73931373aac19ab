#include "core/batch/answers.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>
#include <unordered_set>

#include "core/batch/messages.h"
#include "core/output/annotated_sheet.h"
#include "core/output/output_file.h"

namespace attune {
namespace {

constexpr std::size_t kKeyTokens = 5;

// Keys keep their order, and a probability has the digits of a float.
using Json = nlohmann::basic_json<nlohmann::ordered_map, std::vector, std::string, bool,
                                  std::int64_t, std::uint64_t, float>;

std::string compact(const Json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Json byName(const std::vector<TokenWeights>& rows) {
  auto object = Json::object();
  for (const auto& row : rows) object[row.name] = row.weights;
  return object;
}

// A cell that came as a JSON number or list goes out as it came: an id may exceed 64 bits.
std::string rowJson(const Answer& answer, const std::vector<std::string>& columns) {
  const auto& row = answer.row;
  std::vector<std::string> members;
  std::unordered_set<std::string> earlier;
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    auto name = i < columns.size() ? columns[i] : std::to_string(i + 1);
    if (!earlier.insert(name).second) name += '_' + std::to_string(i + 1);
    const auto& cell = row.cells[i];
    const bool literal = i < row.literal.size() && row.literal[i] != 0;
    members.push_back(compact(Json(name)) + ':' +
                      (!literal       ? compact(Json(cell))
                       : cell.empty() ? "null"
                                      : cell));
  }
  return fmt::format("{{{}}}", fmt::join(members, ","));
}

class JsonLinesWriter : public AnswerWriter {
 public:
  JsonLinesWriter(const std::filesystem::path& file, const Predictor& model, bool explain)
      : file_(file), model_(model), explain_(explain) {}

  void write(std::span<const Answer> answers, const std::vector<std::string>& columns) override {
    for (const auto& answer : answers) file_.write(answerJson(answer, columns, model_, explain_));
  }

  void finish() override { file_.commit(); }

 private:
  OutputFile file_;
  Predictor model_;
  bool explain_;
};

// The input's columns, and then the answer's.
class SheetWriter : public AnswerWriter {
 public:
  SheetWriter(const std::filesystem::path& file, FileLayout input, const Predictor& model,
              bool explain)
      : input_(std::move(input)),
        classes_(model.classes()),
        listsDoubts_(model.target().isMultiLabel()),
        explain_(explain),
        sheet_(file, input_, addedColumns()) {}

  void write(std::span<const Answer> answers, const std::vector<std::string>&) override {
    for (const auto& answer : answers) {
      if (answer.row.cells.size() > input_.columns.size()) {
        throw InputError(messages::lateColumns, input_.file, answer.row.line);
      }
      auto& cells = sheet_.startRow(answer.row);
      const auto& prediction = answer.prediction;
      const auto share = [&](float value) { cells.share(answer.isBlank() ? NAN : value); };
      cells.text(answer.isBlank() ? "" : joinedName(prediction.labels, classes_));
      share(answer.confidence());
      cells.text(answer.needsReview ? "yes" : "no");
      std::ranges::for_each(prediction.probabilities, share);
      if (explain_) cells.text(keyTokens(prediction));
      cells.text(prediction.wasCut ? "yes" : "no");
      const auto& doubtful = answer.doubtfulLabels;
      if (listsDoubts_) cells.text(doubtful.empty() ? "" : joinedName(doubtful, classes_));
      cells.endRow();
    }
  }

  void finish() override { sheet_.commit(); }

 private:
  std::vector<std::string> addedColumns() const {
    std::vector<std::string> added{"predicted_label", "confidence", "needs_review"};
    for (const auto& name : classes_) added.push_back("probability_" + name);
    if (explain_) added.emplace_back("key_tokens");
    added.emplace_back("text_cut");
    if (listsDoubts_) added.emplace_back("review_labels");
    return added;
  }

  FileLayout input_;
  std::vector<std::string> classes_;
  bool listsDoubts_;
  bool explain_;
  AnnotatedSheet sheet_;
};

}  // namespace

std::unique_ptr<AnswerWriter> openAnswerFile(const std::filesystem::path& file,
                                             const FileLayout& input, const Predictor& model,
                                             bool explain) {
  checkOutput(file);
  const auto ending = endingOf(file);
  if (ending == ".jsonl") return std::make_unique<JsonLinesWriter>(file, model, explain);
  if (ending != ".csv" && ending != ".xlsx") throw InputError(messages::answerFormatUnknown, file);
  return std::make_unique<SheetWriter>(file, input, model, explain);
}

std::string answerJson(const Answer& answer, const std::vector<std::string>& columns,
                       const Predictor& model, bool explain) {
  const auto& classes = model.classes();
  const auto& prediction = answer.prediction;
  Json json{{"label", nullptr},
            {"labels", Json::array()},
            {"probabilities", nullptr},
            {"needs_review", answer.needsReview},
            {"text_cut", prediction.wasCut},
            {"line", answer.row.line}};
  if (!answer.isBlank()) {
    if (model.target().isMultiLabel() || !prediction.labels.empty())
      json["label"] = classes[prediction.label];
    json["labels"] = namesOf(prediction.labels, classes);
    for (std::size_t i = 0; i < classes.size(); ++i)
      json["probabilities"][classes[i]] = prediction.probabilities[i];
  }
  if (model.target().isMultiLabel())
    json["review_labels"] = namesOf(answer.doubtfulLabels, classes);
  if (explain) {
    json["explained"] = classes[prediction.explained];
    json["tokens"] = prediction.tokens;
    json["cut_off"] = prediction.cutOff;
    json["attention"] = byName(prediction.attention);
    json["attribution"] = byName(prediction.attribution);
  }
  auto line = compact(json);
  return line.insert(line.size() - 1, R"(,"row":)" + rowJson(answer, columns)) + '\n';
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
