#include "core/study/variants.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/io/error.h"
#include "core/models/catalog.h"
#include "core/study/messages.h"
#include "core/train/epsilon.h"

namespace attune {
namespace {

// A sweep would plot a ramp that is cut short at the length that it never had.
void checkRampFits(const Cell& cell) {
  const auto& settings = cell.settings;
  if (!cell.choice.has("epsilon_ramp") || !settings.has("epochs")) return;
  if (const double ramp = rampEpochs(settings); ramp < settings.real("epsilon_ramp")) {
    throw InputError(messages::studyRampTooLong, settings.real("epsilon_ramp"),
                     settings.integer("epochs"), ramp);
  }
}

}  // namespace

Settings effectiveSettings(const Settings& given, const DataProfile& data, const Variant& variant) {
  auto complete = withDefaults(given, data);
  if (!complete.flag("epsilon_on") || complete.real("epsilon") == 0)
    complete.set("perturbation", "none");
  if (!complete.flag("lambda_on")) complete.set("lambda", 0.0);
  complete.set("epsilon_ramp", rampEpochs(complete));
  const bool perturbed = complete.text("perturbation") != "none";
  Settings effective;
  for (const auto& key : modelInfo(complete.text("model")).settings) {
    if (variant.topicModel && !topics::affects(variant.topicModel->model, key)) continue;
    if (affects(complete, key) && (perturbed || !key.starts_with("epsilon")))
      effective.set(key, complete.value(key));
  }
  for (const char* key :
       {"epsilon_on", "lambda_on", "attack_epsilon", "control", "threads", "precision_goal"})
    effective.erase(key);
  return effective;
}

void checkVariantsDiffer(const Study& study, std::span<const Cell> cells) {
  // A given value may equal the default for one kind of data only, so two opposite kinds are tried.
  const DataProfile kProfiles[] = {{100, 2, true, true}, {100'000, 2, false, false}};
  using Training = std::tuple<std::size_t, std::size_t, Settings::Values>;
  std::vector<std::set<Training>> trainings(study.variants.size());
  for (const auto& cell : cells) {
    checkRampFits(cell);
    if (cell.seed != cells.front().seed || cell.fold != cells.front().fold) break;
    for (std::size_t kind = 0; kind < std::size(kProfiles); ++kind) {
      trainings[cell.variant].emplace(
          cell.data, kind,
          effectiveSettings(cell.settings, kProfiles[kind], study.variants[cell.variant]).given());
    }
  }
  for (std::size_t second = 1; second < trainings.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      if (study.variants[first].isOutside() || study.variants[second].isOutside() ||
          trainings[first] != trainings[second] ||
          study.variants[first].topicModel != study.variants[second].topicModel ||
          study.variants[first].pretrain != study.variants[second].pretrain) {
        continue;
      }
      throw InputError(messages::studyVariantsAlike, study.variants[first].name,
                       study.variants[second].name);
    }
  }
}

std::vector<Message> notesOnVariants(const Study& study, std::span<const Cell> cells) {
  constexpr std::size_t kMostListed = 6;
  std::vector<Message> notes;
  const auto reference =
      std::ranges::find_if(cells, [](const Cell& cell) { return cell.predictions.empty(); });
  if (reference == cells.end() || study.isOfTopics()) return notes;
  const auto first = effectiveSettings(reference->settings, {});
  for (auto variant = reference->variant + 1; variant < study.variants.size(); ++variant) {
    if (study.variants[variant].isOutside()) continue;
    const auto& cell = *std::ranges::find(cells, variant, &Cell::variant);
    const auto own = effectiveSettings(cell.settings, {});
    std::vector<std::string> differences;
    for (const auto& spec : settingsTable()) {
      const auto& key = spec.key;
      if (key == "model" || !own.has(key) || !first.has(key) ||
          own.value(key) == first.value(key) || cell.choice.has(key) ||
          reference->choice.has(key)) {
        continue;
      }
      differences.push_back(fmt::format("{}={} ({})", key, formatSetting(own.value(key)),
                                        formatSetting(first.value(key))));
    }
    const bool sameModel = own.text("model") == first.text("model");
    if (differences.size() < (sameModel ? 2 : 1)) continue;
    if (differences.size() > kMostListed) {
      differences.resize(kMostListed);
      differences.emplace_back("…");
    }
    notes.emplace_back(messages::noteVariantDiffers, study.variants[variant].name,
                       study.variants[reference->variant].name,
                       fmt::format("{}", fmt::join(differences, ", ")));
  }
  return notes;
}

}  // namespace attune
