#include "app/cli/worker.h"

#include <iostream>
#include <list>

#include "app/cli/commands.h"
#include "app/cli/shared_json.h"
#include "app/cli/signals.h"
#include "core/explain/heatmap_html.h"
#include "core/io/error.h"

namespace attune::cli {
namespace {

// The module never changes a file that it has named, so a model that was read stays good.
std::shared_ptr<const Predictor> modelOf(const Json& request) {
  constexpr std::size_t kMostKept = 4;
  static std::list<std::pair<std::string, std::shared_ptr<const Predictor>>> recent;
  const auto file = request.at("model").get<std::string>();
  const auto found = std::ranges::find(recent, file, [](const auto& entry) { return entry.first; });
  if (found != recent.end()) {
    recent.splice(recent.begin(), recent, found);
  } else {
    recent.emplace_front(file, Predictor::load(file));
    recent.resize(std::min(recent.size(), kMostKept));
  }
  return recent.front().second;
}

// A copy, because a run's model may change, and a study's lacks its encoder.
Json adopt(const Json& request) {
  const auto model = Predictor::load(request.at("source").get<std::string>());
  model->save(request.at("model").get<std::string>());
  return {{"classes", model->classes()},
          {"several", model->several()},
          {"settings", settingsJson(model->settings())}};
}

Json rowsJson(const std::vector<TokenWeights>& rows) {
  auto json = Json::object();
  for (const auto& row : rows) json[row.name] = row.weights;
  return json;
}

Json answer(const Json& request, bool explains) {
  const auto model = modelOf(request);
  const auto texts = request.at("texts").get<std::vector<std::string>>();
  const PredictOptions options{
      .explain = explains, .attribute = explains, .threads = request.at("threads")};
  const Progress progress{.report =
                              [told = 0.0](double share) mutable {
                                if (share >= told + 0.01) sendToPython({{"share", told = share}});
                              },
                          .stop = interruption()};
  auto answers = Json::array();
  model->predictEach(texts, options, progress, [&](std::size_t index, Prediction&& said) {
    auto& json =
        answers.emplace_back(Json{{"labels", said.labels}, {"probabilities", said.probabilities}});
    if (!explains) return;
    json.update({{"tokens", said.tokens},
                 {"attention", rowsJson(said.attention)},
                 {"attribution", rowsJson(said.attribution)}});
    const ExplainedText explained{texts[index], {}, std::move(said)};
    json["html"] = heatmapFragment(model->classes(), {&explained, 1});
  });
  return answers;
}

Json carryOut(const Json& request) {
  const auto job = request.at("do").get<std::string>();
  if (job == "fit") return fitForPython(request);
  if (job == "adopt") return adopt(request);
  if (job != "save") return answer(request, job == "explain");
  modelOf(request)->save(request.at("target").get<std::string>());
  return {};
}

void serve(const Arguments& /*arguments*/) {
  showFlagsInMessages(false);
  while (const auto request = receiveFromPython()) {
    try {
      sendToPython({{"result", carryOut(*request)}});
    } catch (const Cancelled&) {
      throw;
    } catch (const std::exception& error) {
      sendToPython(errorJson(error));
    }
  }
}

}  // namespace

void sendToPython(const Json& line) {
  printJson(line);
  flushOutput();
}

std::optional<Json> receiveFromPython() {
  std::string line;
  if (!std::getline(std::cin, line)) return {};
  return Json::parse(line);
}

Json errorJson(const std::exception& error) {
  const auto* own = dynamic_cast<const Error*>(&error);
  const std::string_view what = error.what();  // LibTorch adds a stack trace
  return {{"error",
           own != nullptr ? own->message().text() : std::string(what.substr(0, what.find('\n')))},
          {"input", dynamic_cast<const InputError*>(&error) != nullptr}};
}

Command workerCommand() {
  return {.name = "worker",
          .summary = phrase("CommandLine", "Compute for the Python module, which calls this"),
          .run = serve,
          .savesOnSignal = true,
          .hidden = true};
}

}  // namespace attune::cli
