#include "core/run/timeline.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>

#include "core/io/file.h"
#include "core/run/timeline_file.h"
#include "core/text/unicode.h"
#include "core/train/messages.h"

namespace attune {
namespace {

using nlohmann::json;

constexpr int kFormat = 1;

std::string lineOf(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace) + '\n';
}

// Four digits are more than a heatmap shows, and keep the file small.
double shortened(float value) {
  return std::isfinite(value) ? json::parse(fmt::format("{:.4g}", value)).get<double>() : 0;
}

json rowsJson(std::span<const TokenWeights> rows) {
  auto list = json::array();
  for (const auto& row : rows) {
    std::vector<double> weights(row.weights.size());
    std::ranges::transform(row.weights, weights.begin(), shortened);
    list.push_back({{"name", row.name}, {"weights", weights}});
  }
  return list;
}

std::vector<TokenWeights> rowsFrom(const json& list) {
  std::vector<TokenWeights> rows;
  for (const auto& row : list) {
    rows.push_back(
        {row.at("name").get<std::string>(), row.at("weights").get<std::vector<float>>()});
  }
  return rows;
}

// Takes the file's lines in order. One that does not fit is passed over: a power cut may damage
// any.
class Reader {
 public:
  explicit Reader(std::filesystem::path file) : file_(std::move(file)) {}

  void take(std::string_view line) {
    const auto value = json::parse(line, nullptr, false);
    try {
      if (value.contains("format")) {
        takeHeader(value);
      } else if (value.at("type") == "sentence") {
        takeSentence(value);
      } else if (value.at("type") == "frame") {
        takeFrame(value);
      }
    } catch (const json::exception&) {
      return;
    }
  }

  Timeline timeline;

 private:
  void takeHeader(const json& value) {
    const auto format = value.at("format").get<std::int64_t>();
    if (format > kFormat) throw InputError(messages::timelineTooNew, file_, format, kFormat);
    if (timeline.classes.empty()) value.at("classes").get_to(timeline.classes);
  }

  void takeSentence(const json& value) {
    TimelineSentence sentence{value.at("text").get<std::string>(),
                              value.at("label").get<std::string>(), value.at("pinned").get<bool>(),
                              value.at("tokens").get<std::vector<std::string>>()};
    if (places_.emplace(value.at("id").get<std::int64_t>(), timeline.sentences.size()).second) {
      timeline.sentences.push_back(std::move(sentence));
    }
  }

  void takeFrame(const json& value) {
    const auto place = places_.find(value.at("sentence").get<std::int64_t>());
    if (place == places_.end()) return;
    auto& sentence = timeline.sentences[place->second];
    TimelineFrame frame{value.at("step").get<std::int64_t>(), value.at("epoch").get<double>(),
                        value.at("predicted").get<int>(),     value.at("confidence").get<float>(),
                        rowsFrom(value.at("attention")),      rowsFrom(value.at("attribution"))};
    const auto fits = [&](const TokenWeights& row) {
      return row.weights.size() == sentence.tokens.size();
    };
    if (frame.predicted >= 0 && frame.predicted < std::ssize(timeline.classes) &&
        std::ranges::all_of(frame.attention, fits) &&
        std::ranges::all_of(frame.attribution, fits) &&
        (sentence.frames.empty() || sentence.frames.back().step < frame.step)) {
      sentence.frames.push_back(std::move(frame));
    }
  }

  std::filesystem::path file_;
  std::map<std::int64_t, std::size_t> places_;  // by id
};

}  // namespace

Timeline readTimeline(const std::filesystem::path& run, const Progress& progress) {
  constexpr std::uint64_t kLargest = 1U << 30U;
  const auto file = run / timelinefile::name;
  if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return {};
  const auto text = readSmallFile(file, kLargest);
  Reader reader(file);
  for (std::size_t start = 0, end = 0; (end = text.find('\n', start)) != std::string::npos;
       start = end + 1) {
    progress.update(static_cast<double>(start) / static_cast<double>(text.size()));
    reader.take(std::string_view(text).substr(start, end - start));
  }
  return std::move(reader.timeline);
}

namespace timelinefile {

std::string headerLine(std::span<const std::string> classes) {
  return lineOf({{"format", kFormat}, {"classes", std::vector(classes.begin(), classes.end())}});
}

std::string sentenceLine(std::size_t id, const TimelineSentence& sentence) {
  return lineOf({{"type", "sentence"},
                 {"id", id},
                 {"text", sentence.text},
                 {"label", sentence.label},
                 {"pinned", sentence.pinned},
                 {"tokens", sentence.tokens}});
}

std::string frameLine(std::size_t id, const TimelineFrame& frame) {
  return lineOf({{"type", "frame"},
                 {"sentence", id},
                 {"step", frame.step},
                 {"epoch", frame.epoch},
                 {"predicted", frame.predicted},
                 {"confidence", shortened(frame.confidence)},
                 {"attention", rowsJson(frame.attention)},
                 {"attribution", rowsJson(frame.attribution)}});
}

}  // namespace timelinefile
}  // namespace attune
