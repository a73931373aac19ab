// The commands for pretrained encoders: encoders and encode.

#include "app/cli/encoders.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/data_flags.h"
#include "app/cli/signals.h"
#include "core/batch/classify.h"
#include "core/encoder/catalogue.h"
#include "core/encoder/frozen_encoder.h"
#include "core/encoder/hub.h"
#include "core/encoder/state_cache.h"
#include "core/io/system.h"
#include "core/models/catalog.h"
#include "core/output/output_file.h"
#include "core/train/encoder_setup.h"

namespace attune::cli {
namespace {

constexpr auto encodersNeedsAction = phrase(
    "EncodersNeedsAction", "Give `encoders` alone, `encoders get NAME`, or `encoders clear`.");
constexpr auto encodeNeedsInput =
    phrase("EncodeNeedsInput", "Give a FILE, or pipe lines of text to standard input.");
constexpr auto encodeTakesNoSetting =
    phrase("EncodeTakesNoSetting",
           "{0} has no effect on `encode`, which takes encoder_layers, precision and device.");
constexpr auto statesAreCached =
    phrase("StatesAreCached",
           "Cached states of your texts take {0} MB in {1}. `attune-cli encoders clear` deletes "
           "them.");

void listEncoders(const Arguments& arguments) {
  TextTable table{titles({phrase("Encoders", "Name"), phrase("Encoders", "Language"),
                          phrase("Encoders", "Licence"), phrase("Encoders", "Downloaded")})};
  table.front().emplace_back("MB");
  auto list = Json::array();
  for (const auto& entry : encoderCatalogue()) {
    const auto folder = findEncoder(entry.name);
    table.push_back({entry.name, translate(titleOf(entry.language)), entry.licence,
                     translate(folder ? phrase("Encoders", "yes") : phrase("Encoders", "no")),
                     std::to_string(entry.megabytes())});
    list.push_back({{"name", entry.name},
                    {"language", titleOf(entry.language).english},
                    {"licence", entry.licence},
                    {"bytes", entry.bytes},
                    {"commit", entry.commit},
                    {"folder", folder ? Json(folder->string()) : Json()}});
  }
  const auto cached = cachedStateBytes();
  if (arguments.has("--json"))
    return printJson({{"encoders", list}, {"cached_state_bytes", cached}});
  printTable(table, 4);
  if (cached > 0) printLine(Message(statesAreCached, cached / 1'000'000 + 1, stateCacheFolder()));
}

void manageEncoders(const Arguments& arguments) {
  const auto action = arguments.text("ACTION");
  if ((action == "get") != arguments.has("NAME")) throw InputError(encodersNeedsAction);
  if (action == "get") {
    download(arguments.text("NAME"), {.stop = interruption()});
    const auto folder = locateEncoder(arguments.text("NAME"));
    FrozenEncoder::ofFolder(folder, {});  // refuses now what training would
    arguments.has("--json") ? printJson({{"folder", folder.string()}})
                            : print(printable(folder.string()) + '\n');
  } else if (action == "clear") {
    const auto bytes = cachedStateBytes();
    clearCachedStates();
    if (arguments.has("--json")) printJson({{"cleared_bytes", bytes}});
    note(Message(phrase("Encoders", "Deleted {0} MB of cached states."), bytes / 1'000'000));
  } else if (action.empty()) {
    listEncoders(arguments);
  } else {
    throw InputError(encodersNeedsAction);
  }
}

Settings settingsToEncodeWith(const Arguments& arguments) {
  Settings settings{{"device", "cpu"}};
  settings.overlay(arguments.settings());
  for (const auto& [key, value] : settings.given()) {
    if (key != "encoder_layers" && key != "precision" && key != "device" && key != "threads")
      throw InputError(encodeTakesNoSetting, key);
  }
  if (arguments.has("--threads")) settings.set("threads", arguments.text("--threads"));
  return settings;
}

std::shared_ptr<const FrozenEncoder> encoderToEncodeWith(const std::string& asked,
                                                         const Settings& settings,
                                                         std::span<const std::string> texts) {
  const auto name = chooseEncoder(asked, texts, {.note = note});
  download(name, {.stop = interruption()});
  auto options = EncoderOptions::from(settings);
  if (options.form == WeightForm::Half) options.form = WeightForm::Exact;
  return FrozenEncoder::ofFolder(locateEncoder(name), options, {.stop = interruption()});
}

void encodeFile(const Arguments& arguments) {
  if (!arguments.has("FILE") && isTerminal(stdin)) throw InputError(encodeNeedsInput);
  const auto settings = settingsToEncodeWith(arguments);
  const auto asked = pathOf(arguments, "--encoder").string();
  const std::filesystem::path input = arguments.has("FILE") ? arguments.text("FILE") : "-";
  const auto out = pathOf(arguments, "--out");
  const InputClaim claim({input, asked});
  Table table(input, readOptionsFrom(arguments), Purpose::Texts);
  const bool json = arguments.has("--json") || endingOf(out) == ".jsonl";
  const bool commas = endingOf(out) == ".csv";
  std::optional<OutputFile> file;
  if (!out.empty()) file.emplace(out, json ? ".jsonl" : commas ? ".csv" : ".tsv");

  ProgressBar bar;
  const auto progress = file ? bar.track(phrase("Activities", "Encoding the texts"))
                             : Progress{.stop = interruption()};
  std::shared_ptr<const FrozenEncoder> encoder;
  for (auto chunk = readRowChunk(table); !chunk.rows.empty(); chunk = readRowChunk(table)) {
    if (!encoder) encoder = encoderToEncodeWith(asked, settings, chunk.texts);
    std::vector<std::vector<std::int32_t>> ids;
    ids.reserve(chunk.texts.size());
    for (const auto& text : chunk.texts) ids.push_back(encoder->tokenizer().idsOf(text));
    const auto means = encoder->meanStates(std::vector<PieceIds>(ids.begin(), ids.end()),
                                           settings.integer("threads"), {.stop = progress.stop});
    const auto width = means.size() / ids.size();
    for (std::size_t i = 0; i < ids.size(); ++i) {
      const auto vector = std::span(means).subspan(i * width, width);
      const auto line = json ? fmt::format("{{\"ids\":[{}],\"vector\":[{}]}}\n",
                                           fmt::join(ids[i], ","), fmt::join(vector, ","))
                             : fmt::format("{}\n", fmt::join(vector, commas ? "," : "\t"));
      file ? file->write(line) : print(line);
    }
    flushOutput();
    progress.update(table.share());
  }
  for (const auto& warning : table.warnings()) warn(warning);
  if (file) file->commit();
}

}  // namespace

Option encoderFlag() {
  return {
      "--encoder", "E",
      phrase(
          "CommandLine",
          "A pretrained encoder: auto, best, a name on the Hub, or a folder. It is downloaded if "
          "it is missing")};
}

void settleEncoder(Settings& settings) {
  if (const auto& name = settings.text("encoder");
      !isEncoderChoice(name) && std::filesystem::is_directory(name))
    settings.set("encoder", std::filesystem::canonical(name).string());
  checkTakesEncoder(settings);
}

void download(const std::string& name, const Progress& progress) {
  const Message activity(phrase("Encoders", "Downloading {0}"), name);
  fetchEncoder(name, {ProgressBar().track(activity).report, progress.stop});
}

Command encodersCommand() {
  return {.name = "encoders",
          .summary = phrase("CommandLine",
                            "List the pretrained encoders, download one, or clear their cache"),
          .options = {{"ACTION", "",
                       phrase("CommandLine",
                              "get downloads an encoder, and clear deletes the cached states")},
                      {"NAME", "", phrase("CommandLine", "The encoder to get")},
                      jsonFlag()},
          .run = manageEncoders};
}

Command encodeCommand() {
  auto encoder = encoderFlag();
  encoder.required = true;
  return {.name = "encode",
          .summary = phrase("CommandLine", "Turn texts into a pretrained encoder's vectors"),
          .options = withReadingFlags(
              {{"FILE", "", phrase("CommandLine", "The texts, or - for lines from standard input")},
               encoder,
               {"--out", "FILE",
                phrase("CommandLine", "Write the vectors to a .tsv, .csv or .jsonl file")},
               kSetFlag,
               kThreadsFlag,
               jsonFlag()}),
          .run = encodeFile};
}

}  // namespace attune::cli
