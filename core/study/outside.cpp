#include "core/study/outside.h"

#include <algorithm>

#include "core/data/splitting/split.h"
#include "core/explain/outside_answers.h"
#include "core/io/error.h"
#include "core/models/catalog.h"
#include "core/study/messages.h"

namespace attune {
namespace {

Split splitOf(const Study& study, std::size_t data, const Settings& settings,
              const Progress& progress) {
  return loadSplit(filesOf(study, data), withDefaults(settings, {}), progress);
}

// Every labelled row of each data set, since folds and seeds test different ones.
std::vector<Split> wholeSets(const Study& study, const Variant& variant, const Progress& progress) {
  std::vector<Split> sets;
  for (std::size_t data = 0; data < study.data.size(); ++data) {
    auto& set = sets.emplace_back(
        splitOf(study, data, settingsOf(study, study.data[data], variant), progress));
    set.test.append(std::move(set.train));
    set.test.append(std::move(set.valid));
  }
  return sets;
}

std::optional<std::string> earlierPlace(const Study* earlier, const std::filesystem::path& file) {
  if (earlier == nullptr) return {};
  for (const auto& variant : earlier->variants) {
    for (const auto& [data, files] : variant.predictions) {
      if (std::ranges::count(files, file) > 0)
        return data.empty() ? earlier->data.front().name : data;
    }
  }
  return {};
}

}  // namespace

void checkPredictions(const Study& study, const Variant& variant) {
  if (!variant.isOutside()) return;
  if (variant != Variant{.name = variant.name, .predictions = variant.predictions})
    throw InputError(messages::outsideHasSettings, variant.name);
  for (const auto& [name, files] : variant.predictions) {
    if (files.empty()) throw InputError(messages::studyNeedsValues, "predictions");
    if (name.empty() && study.data.size() > 1) continue;  // checked once they are placed
    if (!name.empty() && std::ranges::count(study.data, name, &StudyData::name) == 0)
      throw InputError(messages::outsideDataUnknown, variant.name, name);
    if (files.size() % study.runsPerSeed() != 0)
      throw InputError(messages::outsideNeedsFolds, variant.name, study.folds);
    if (files.size() > study.seeds.size() * study.runsPerSeed()) {
      throw InputError(messages::outsideNeedsSeeds, variant.name, files.size(),
                       files.size() / study.runsPerSeed());
    }
  }
}

std::filesystem::path predictionsFor(const Study& study, const Cell& cell, std::int64_t seed,
                                     std::int64_t fold) {
  if (!study.sizes.empty() && cell.size != std::ranges::max(study.sizes, {}, rowsAt)) return {};
  const auto& all = study.variants[cell.variant].predictions;
  auto files = all.find(study.data[cell.data].name);
  if (files == all.end() && cell.data == 0) files = all.find("");
  const auto repeat =
      static_cast<std::size_t>(std::ranges::find(study.seeds, seed) - study.seeds.begin());
  const auto place = repeat * study.runsPerSeed() + std::max<std::size_t>(fold, 1) - 1;
  if (files == all.end() || place >= files->second.size()) return {};
  return study.dataFolder / files->second[place];
}

void placePredictions(Study& study, const Study* earlier, const Progress& progress) {
  if (study.data.size() < 2) return;
  std::vector<Split> sets;
  for (auto& variant : study.variants) {
    if (!variant.predictions.contains("")) continue;
    if (sets.empty()) sets = wholeSets(study, variant, progress);
    const auto files = variant.predictions.extract("").mapped();
    for (const auto& file : files) {
      if (const auto kept = earlierPlace(earlier, file); kept && !exists(study.dataFolder / file)) {
        variant.predictions[*kept].push_back(file);
        continue;
      }
      std::vector<std::size_t> answered(sets.size());
      std::ranges::transform(sets, answered.begin(), [&](const Split& set) {
        return countAnswered(study.dataFolder / file, set.test);
      });
      const auto best = std::ranges::max_element(answered) - answered.begin();
      variant.predictions[study.data[best].name].push_back(file);
    }
  }
}

Outcome readOutsideOutcome(const Study& study, const Cell& cell, const Progress& progress) {
  const auto split = splitOf(study, cell.data, cell.settings, progress);
  return outcomeOf(split, readOutsideAnswers(cell.predictions, split.test, split.classes));
}

Score scoresOf(const Verdicts& verdicts) {
  Score score{std::ssize(verdicts.labels), scoreOf(verdicts, Measure::Accuracy),
              scoreOf(verdicts, Measure::MacroF1)};
  if (!verdicts.sets.empty()) score.microF1 = scoreOf(verdicts, Measure::MicroF1);
  return score;
}

}  // namespace attune
