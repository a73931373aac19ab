#include "core/serve/requests.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "core/batch/classify.h"
#include "core/explain/heatmap_html.h"
#include "core/serve/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

namespace say = messages::serve;
using nlohmann::json;

[[noreturn]] void refuseAsInvalid(const Phrase& reason, int status = 422) {
  throw RefusedRequest(status, "Validation", Message(reason));
}

json parsedBody(const std::string& body) {
  // The parser does not recurse, but copying a value does, and a list takes 50 times its bytes.
  const auto modest = [values = 0](int depth, json::parse_event_t, const json&) mutable {
    if (depth > 8) refuseAsInvalid(say::notJson, 400);
    if (++values > 20'000) refuseAsInvalid(say::tooManyValues, 413);
    return true;
  };
  auto parsed = json::parse(body, modest, false);
  if (!parsed.is_object()) refuseAsInvalid(say::notJson, 400);
  return parsed;
}

std::vector<std::string> checkedTexts(const json::array_t& list) {
  if (list.empty()) throw RefusedRequest(400, "Empty", Message(say::emptyBatch));
  std::vector<std::string> texts;
  for (const auto& text : list) {
    if (texts.emplace_back(trim(text.get_ref<const std::string&>())).size() > kMostServedTextBytes)
      throw RefusedRequest(413, "Validation", Message(say::textTooLong, kMostServedTextBytes));
  }
  return texts;
}

// Best first. A raw score is a logit that gives the probability back.
std::string rankedJson(const Predictor& model, const Prediction& said, bool raw, std::size_t most) {
  std::vector<std::size_t> ranks(said.probabilities.size());
  std::iota(ranks.begin(), ranks.end(), 0);
  std::ranges::stable_sort(ranks, std::greater(), [&](auto i) { return said.probabilities[i]; });
  ranks.resize(std::min(ranks.size(), most));
  std::vector<std::string> entries;
  for (const auto label : ranks) {
    const auto logOf = [](float share) { return std::log(std::max(share, 1e-30F)); };
    const float p = said.probabilities[label];
    const float score = !raw ? p : logOf(p) - (model.target().isMultiLabel() ? logOf(1 - p) : 0);
    entries.push_back(fmt::format(R"({{"label":{},"score":{}}})",
                                  json(model.classes()[label]).dump(),
                                  std::isfinite(score) ? fmt::to_string(score) : "null"));
  }
  return fmt::format("[{}]", fmt::join(entries, ","));
}

std::string answersJson(const PredictionOrder& order, bool withHeatmap) {
  const auto& model = *order.model;
  std::vector<std::string> answers;
  std::vector<ExplainedText> explained;
  for (std::size_t i = 0; i < order.texts.size(); ++i) {
    const Record row{.line = i + 1, .cells = {order.texts[i]}};
    const auto answer = answerOf(row, order.texts[i], order.predictions[i], model, {});
    answers.push_back(answerJson(answer, {"text"}, model, order.explain));
    if (withHeatmap) explained.push_back({order.texts[i], {}, order.predictions[i]});
  }
  const auto heatmap = [&] { return json(heatmapFragment(model.classes(), explained)).dump(); };
  return fmt::format(R"({{"answers":[{}]{}}})", fmt::join(answers, ","),
                     withHeatmap ? R"(,"heatmap":)" + heatmap() : "");
}

}  // namespace

TextsRequest readPredictRequest(const std::string& body, bool atRoot) try {
  const auto given = parsedBody(body);
  const auto& inputs = given.at("inputs");
  auto list = inputs.is_string() ? json::array_t{inputs} : inputs.get<json::array_t>();
  const bool isBatch = atRoot || (!list.empty() && list.front().is_array());
  if (!isBatch && list.size() > 1) refuseAsInvalid(say::noPairs);
  for (auto& item : list) {
    if (item.is_array() && item.size() > 1) refuseAsInvalid(say::noPairs);
    if (item.is_array()) item = json(item.at(0));
  }
  const auto option = [](const json& object, const char* key, const json& fallback) {
    return object.contains(key) && !object[key].is_null() ? object[key] : fallback;
  };
  const auto parameters = option(given, "parameters", {});
  const bool raw = option(given, "raw_scores", false).get<bool>() ||
                   option(parameters, "function_to_apply", {}) == "none";
  const auto most = option(parameters, "top_k", INT32_MAX).get<std::int64_t>();
  if (most < 1) refuseAsInvalid(say::notInputs);
  auto texts = checkedTexts(list);
  if (std::ranges::count(texts, "") > 0)
    throw RefusedRequest(400, "Empty", Message(say::blankText));
  return {std::move(texts), false, [isBatch, raw, most](const PredictionOrder& order) {
            std::vector<std::string> lists;
            lists.reserve(order.predictions.size());
            for (const auto& said : order.predictions)
              lists.push_back(rankedJson(*order.model, said, raw, most));
            return isBatch ? fmt::format("[{}]", fmt::join(lists, ",")) : lists.front();
          }};
} catch (const json::exception&) {
  refuseAsInvalid(say::notInputs);
}

TextsRequest readClassifyRequest(const std::string& body) try {
  const auto given = parsedBody(body);
  const bool withHeatmap = given.value("heatmap", false);
  return {checkedTexts(given.at("texts").get_ref<const json::array_t&>()),
          given.value("explain", false) || withHeatmap,
          [withHeatmap](const PredictionOrder& order) { return answersJson(order, withHeatmap); }};
} catch (const json::exception&) {
  refuseAsInvalid(say::notTexts);
}

}  // namespace attune
