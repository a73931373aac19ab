// The commands that list what there is to choose from: models and settings.

#include "core/models/catalog.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "app/cli/commands.h"
#include "app/cli/messages.h"
#include "app/cli/shared_json.h"
#include "core/io/translator_scope.h"

namespace attune::cli {
namespace {

std::string assignments(const Settings& settings) {
  std::vector<std::string> parts;
  for (const auto& [key, value] : settings.given()) {
    parts.push_back(fmt::format("`{}={}`", key, formatSetting(value)));
  }
  return fmt::format("{}", fmt::join(parts, ", "));
}

Json modelsJson() {
  Json json{{"models", Json::array()}, {"presets", Json::array()}};
  for (const auto& model : modelCatalog()) {
    auto losses = Json::array();
    for (const auto& term : model.losses) losses.push_back(term.key);
    json["models"].push_back({{"id", model.id},
                              {"title", translate(model.title)},
                              {"description", translate(model.description)},
                              {"settings", model.settings},
                              {"defaults", settingsJson(model.defaults)},
                              {"losses", losses},
                              {"attention_rows", model.attentionRows}});
  }
  for (const auto& one : presets()) {
    json["presets"].push_back({{"name", one.name},
                               {"description", translate(one.description)},
                               {"settings", settingsJson(one.settings)}});
  }
  return json;
}

void listModels(const Arguments& arguments) {
  if (arguments.has("--json")) return printJson(modelsJson());
  TextTable table;
  for (const auto& model : modelCatalog())
    table.push_back({model.id, translate(model.description)});
  printLine(Message(messages::modelsHeading));
  printTable(table);
  table.clear();
  for (const auto& one : presets()) table.push_back({one.name, translate(one.description)});
  print("\n");
  printLine(Message(messages::presetsHeading));
  printTable(table);
}

std::string allowedValues(const SettingSpec& spec) {
  switch (spec.type()) {
    case SettingType::Flag:
      return "true, false";
    case SettingType::Integer:
      return Message(messages::valueRange, std::llround(spec.minimum), std::llround(spec.maximum))
          .text();
    case SettingType::Real:
      return Message(messages::valueRange, spec.minimum, spec.maximum).text();
    case SettingType::Text:
      break;
  }
  if (spec.key == "model") return translate(messages::seeModels);
  return fmt::format("{}", fmt::join(spec.choices, ", "));
}

// The table; for a model, only the rows that affect it, with its own defaults.
std::vector<SettingSpec> specsFor(const Arguments& arguments) {
  std::vector<SettingSpec> specs(settingsTable().begin(), settingsTable().end());
  if (!arguments.has("--model")) return specs;
  const auto& model = modelInfo(arguments.text("--model"));
  std::erase_if(specs, [&](const SettingSpec& spec) {
    return spec.key == "model" || std::ranges::count(model.settings, spec.key) == 0;
  });
  for (auto& spec : specs) {
    if (model.defaults.has(spec.key)) spec.fallback = model.defaults.value(spec.key);
  }
  return specs;
}

Json specsJson(std::span<const SettingSpec> specs) {
  constexpr std::array typeNames{"flag", "integer", "real", "text"};
  auto list = Json::array();
  for (const auto& spec : specs) {
    Json json{{"key", spec.key},
              {"type", typeNames.at(static_cast<std::size_t>(spec.type()))},
              {"default", valueJson(spec.fallback)},
              {"live", spec.live},
              {"section", translate(spec.section)},
              {"help", translate(spec.help)}};
    if (spec.type() == SettingType::Integer || spec.type() == SettingType::Real) {
      json["minimum"] = spec.minimum;
      json["maximum"] = spec.maximum;
    }
    if (!spec.choices.empty()) json["choices"] = spec.choices;
    list.push_back(std::move(json));
  }
  return {{"settings", list}};
}

void printSpecs(std::span<const SettingSpec> specs) {
  std::string section;
  for (const auto& spec : specs) {
    if (auto own = translate(spec.section); own != section) {
      print(fmt::format("{}{}\n", section.empty() ? "" : "\n", own));
      section = std::move(own);
    }
    print(fmt::format("  {} = {}  ({}{})\n      {}\n", spec.key, formatSetting(spec.fallback),
                      allowedValues(spec), spec.live ? "; " + translate(messages::isLive) : "",
                      translate(spec.help)));
  }
}

// docs/settings.md, which is English.
void printMarkdown(std::span<const SettingSpec> specs) {
  const EnglishOnly stored;
  print(R"(# Settings

This page is the output of `attune-cli settings --markdown`; `core/settings/table.cpp` is its source.

Give a setting with `--set KEY=VALUE`, in a [config file](command-line.md#config-files), in a
[study](studies.md), or in the window's form. A live setting may change in mid-run and in a fork.
`attune-cli settings --model ID` lists those that affect one model. Some defaults also adapt to the
size of the data; a run's `settings.toml` has the values that it used.
)");
  std::string_view section;
  for (const auto& spec : specs) {
    if (spec.section.english != section) {
      section = spec.section.english;
      print(fmt::format(
          "\n## {}\n\n| Key | Default | Values | Live | Meaning |\n|---|---|---|---|---|\n",
          section));
    }
    print(fmt::format("| `{}` | `{}` | {} | {} | {} |\n", spec.key, formatSetting(spec.fallback),
                      allowedValues(spec), spec.live ? "yes" : "", spec.help.english));
  }
  print("\n## Models\n\n| Model | What it is | Its own defaults |\n|---|---|---|\n");
  for (const auto& model : modelCatalog()) {
    print(fmt::format("| `{}` | {} | {} |\n", model.id, model.description.english,
                      assignments(model.defaults)));
  }
  print("\n## Presets\n\n| Preset | What it is | Settings |\n|---|---|---|\n");
  for (const auto& one : presets()) {
    print(fmt::format("| `{}` | {} | {} |\n", one.name, one.description.english,
                      assignments(one.settings)));
  }
}

void listSettings(const Arguments& arguments) {
  arguments.refuseBoth("--json", "--markdown");
  const auto specs = specsFor(arguments);
  if (arguments.has("--json")) {
    printJson(specsJson(specs));
  } else if (arguments.has("--markdown")) {
    printMarkdown(specs);
  } else {
    printSpecs(specs);
  }
}

}  // namespace

Command modelsCommand() {
  return {.name = "models",
          .summary = phrase("CommandLine", "List the models and the presets"),
          .options = {jsonFlag()},
          .run = listModels};
}

Command settingsCommand() {
  return {.name = "settings",
          .summary = phrase("CommandLine", "List the settings"),
          .options = {{"--model", "ID", phrase("CommandLine", "Only those that affect this model")},
                      {"--markdown", "", phrase("CommandLine", "Print a Markdown page")},
                      jsonFlag()},
          .run = listSettings};
}

}  // namespace attune::cli
