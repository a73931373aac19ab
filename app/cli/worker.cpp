#include "app/cli/worker.h"

#include <iostream>
#include <list>

#include "app/cli/commands.h"
#include "app/cli/shared_json.h"
#include "app/cli/signals.h"
#include "core/batch/classify.h"
#include "core/data/labels.h"
#include "core/encoder/frozen_encoder.h"
#include "core/encoder/hub.h"
#include "core/explain/heatmap_html.h"
#include "core/io/error.h"
#include "core/store/open_model.h"
#include "core/store/workspace.h"
#include "core/text/unicode.h"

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
    recent.emplace_front(file, openModel(file));
    recent.resize(std::min(recent.size(), kMostKept));
  }
  return recent.front().second;
}

// A model file keeps only the last name of its encoder's folder. That must not pass for a name on
// the Hub, so a folder that this computer does not know is looked for beside the file.
std::string encoderOfFile(const std::filesystem::path& file, const Settings& settings) {
  const auto& name = settings.text("encoder");
  if (name.empty() || name.find('/') != std::string::npos) return name;
  auto options = EncoderOptions::from(settings);
  options.device = "cpu";
  for (const auto& folder : foldersLocatedBefore(name)) {
    try {
      if (FrozenEncoder::ofFolder(folder, options)->checksum() ==
          FrozenEncoder::ofModel(readSafetensors(file), "cpu")->checksum())
        return folder;
    } catch (const InputError&) {
      continue;  // it holds something else by now
    }
  }
  return isDownloaded(name) ? name : (file.parent_path() / name).string();
}

// The keywords with which a new fit would train as this model was trained.
Json recipeOf(const Predictor& model, const std::filesystem::path& source) {
  auto recipe = settingsJson(model.settings());
  if (model.run().empty()) {
    recipe["encoder"] = encoderOfFile(source, model.settings());
    return recipe;
  }
  const auto record = readRunEntry(model.run()).record;
  if (const auto& encoder = record.settings.text("encoder"); encoder.starts_with('/'))
    recipe["encoder"] = encoder;
  for (const auto& [key, path] : kDataFiles) {
    if (!(record.data.*path).empty()) recipe[key] = (record.data.*path).string();
  }
  return recipe;
}

// A copy, because a run's model may change, and a study's lacks its encoder.
Json adopt(const Json& request) {
  const auto model = openModel(request.at("source").get<std::string>());
  model->copyTo(request.at("model").get<std::string>());
  return {{"classes", model->classes()},
          {"several", model->target().isMultiLabel()},
          {"settings", settingsJson(model->settings())},
          {"recipe", recipeOf(*model, request.at("source").get<std::string>())}};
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
    const auto text = trim(texts[index]);
    const bool isBlank = text.empty() || isMissingValue(text);  // as in a file, and in a fit
    if (isBlank) {
      said.labels.clear();
      std::ranges::fill(said.probabilities, model->target().isMultiLabel()
                                                ? 0
                                                : 1 / static_cast<float>(model->classes().size()));
    }
    const bool needsReview = isBlank || answerOf({}, texts[index], said, *model, {}).needsReview;
    auto& json = answers.emplace_back(Json{{"labels", said.labels},
                                           {"probabilities", said.probabilities},
                                           {"blank", isBlank},
                                           {"needs_review", needsReview}});
    if (!explains) return;
    json.update({{"tokens", said.tokens},
                 {"attention", weightsJson(said.attention)},
                 {"attribution", weightsJson(said.attribution)}});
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
  return {{"error", reasonOf(error)},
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
