// Checks a study, and expands it into its runs.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <set>

#include "core/io/checksum.h"
#include "core/models/catalog.h"
#include "core/settings/upgrade.h"
#include "core/store/toml_file.h"
#include "core/store/workspace.h"
#include "core/study/messages.h"
#include "core/study/outside.h"
#include "core/study/study.h"

namespace attune {
namespace {

constexpr std::size_t maxCells = 100'000;

void checkCount(double runs) {
  if (runs > maxCells) throw InputError(messages::studyTooLarge, maxCells);
}

template <typename Value>
void checkDistinct(std::string_view key, const std::vector<Value>& values) {
  std::set<Value> seen;
  for (const auto& value : values) {
    if (!seen.insert(value).second) {
      throw InputError(messages::studyValueRepeated, key, formatSetting(value));
    }
  }
}

template <typename Named>
void checkNames(const std::vector<Named>& all) {
  std::set<std::string_view> seen;
  for (const auto& one : all) {
    if (!seen.insert(one.name).second) throw InputError(messages::studyNameRepeated, one.name);
  }
}

void checkSettings(const Study& study, const Settings& settings) {
  const auto refuse = [&](const char* key, const char* axis) {
    if (settings.has(key)) throw InputError(messages::studyKeyIsAxis, key, axis);
  };
  if (study.isOfTopics()) topics::checkGiven(settings);
  refuse("seed", "seeds");
  if (&settings != &study.settings) refuse("edition", "[settings]");
  if (!study.isOfTopics() || study.folds > 0) {  // `topics` may be given a single fold
    refuse("fold", "folds");
    refuse("folds", "folds");
  }
  if (!study.sizes.empty()) refuse("train_rows", "sizes");
  if (study.resplit) refuse("split_seed", "resplit = false");
}

std::vector<std::string> keysOf(const Search& search) {
  std::vector<std::string> keys;
  keys.reserve(search.grid.size() + search.random.size());
  for (const auto& [key, values] : search.grid) keys.push_back(key);
  for (const auto& [key, source] : search.random) keys.push_back(key);
  return keys;
}

void checkRange(const std::string& key, const SearchRange& range) {
  const auto type = settingSpec(key).type();
  if ((type != SettingType::Integer && type != SettingType::Real) || !(range.low < range.high) ||
      (range.log && range.low <= 0)) {
    throw InputError(messages::studyBadRange, key);
  }
  checkSetting(key, range.low);
  checkSetting(key, range.high);
}

void checkSearch(const Search& search, const Settings& beside) {
  const auto keys = keysOf(search);
  for (const auto& key : keys) {
    if (!isSearchable(key)) throw InputError(messages::studyKeyNotSearchable, key);
    if (beside.has(key) || std::ranges::count(keys, key) > 1) {
      throw InputError(messages::studyKeySearchedTwice, key);
    }
  }
  for (const auto& [key, values] : search.grid) {
    if (values.empty()) throw InputError(messages::studyNeedsValues, key);
    checkDistinct(key, values);
  }
  for (const auto& [key, source] : search.random) {
    if (const auto* range = std::get_if<SearchRange>(&source)) {
      checkRange(key, *range);
    } else if (std::get<0>(source).empty() || search.trials < 1) {
      throw InputError(messages::studyNeedsValues, key);
    }
  }
}

void checkStudy(const Study& study) {
  if (study.data.empty()) throw InputError(messages::studyNeedsData);
  if (study.variants.empty()) throw InputError(messages::studyNeedsVariant);
  if (study.seeds.empty()) throw InputError(messages::studyNeedsSeed);
  if (study.folds != 0 && (study.folds < 2 || study.folds > 100)) {
    throw InputError(messages::studyNeedsFolds, study.folds);
  }
  checkDistinct("seeds", study.seeds);
  checkDistinct("sizes", study.sizes);
  if (study.probing.probes.empty()) throw InputError(messages::studyNeedsValues, "probes");
  checkDistinct("probes", study.probing.probes);
  topics::check(study.probing);
  checkNames(study.data);
  checkNames(study.variants);
  checkSettings(study, study.settings);
  checkSearch(study.search, study.settings);
  for (const auto& data : study.data) {
    if (data.files.train.empty()) throw InputError(messages::studyNeedsTrain, data.name);
    if (data.settings.has("model")) throw InputError(messages::studyKeyIsAxis, "model", "models");
    checkSettings(study, data.settings);
    checkSearch(study.search, data.settings);
  }
  for (const auto& variant : study.variants) {
    checkSettings(study, variant.settings);
    checkSearch(variant.search, variant.settings);
    checkPredictions(study, variant);
    if (study.isOfTopics() ? !variant.topicModel || variant.pretrain
                           : variant.topicModel || study.probing != topics::Probing())
      throw InputError(messages::studyMixesKinds, variant.name);
  }
}

// From 0 up to 1. It depends on nothing else, so more trials or keys leave the earlier draws as
// they were, on any computer.
double draw(std::int64_t seed, std::int64_t trial, const std::string& key) {
  const auto digits = checksumOfBytes(fmt::format("{} {} {}", seed, trial, key));
  return std::ldexp(std::stoull(digits.substr(0, 12), nullptr, 16), -48);
}

SettingValue valueIn(const SearchRange& range, SettingType type, double share) {
  const double high = type == SettingType::Integer ? range.high + 1 : range.high;
  double value =
      range.log ? range.low * std::pow(high / range.low, share) : std::lerp(range.low, high, share);
  if (type == SettingType::Integer) return std::min(std::floor(value), range.high);
  // Short numbers, but with a hundred steps at least in a narrow range.
  const auto extra = std::max(0.0, std::ceil(std::log10(high / (high - range.low)) - 0.5));
  const auto digits = fmt::format("{:.{}g}", value, 3 + static_cast<int>(extra));
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  return std::clamp(value, range.low, range.high);
}

std::vector<Settings> crossed(const std::vector<Settings>& left,
                              const std::vector<Settings>& right) {
  checkCount(static_cast<double>(left.size()) * static_cast<double>(right.size()));
  std::vector<Settings> points;
  for (const auto& first : left) {
    for (const auto& second : right) points.emplace_back(first).overlay(second);
  }
  return points;
}

std::vector<Settings> trialsOf(const Search& search) {
  checkCount(search.trials);
  std::vector<Settings> trials;
  std::set<Settings::Values> seen;
  for (std::int64_t trial = 0; trial < search.trials; ++trial) {
    Settings point;
    for (const auto& [key, source] : search.random) {
      const auto share = draw(search.seed, trial, key);
      if (const auto* range = std::get_if<SearchRange>(&source)) {
        point.set(key, valueIn(*range, settingSpec(key).type(), share));
      } else {
        const auto& values = std::get<0>(source);
        point.set(key, values[static_cast<std::size_t>(share * values.size())]);
      }
    }
    if (seen.insert(point.given()).second) trials.push_back(std::move(point));
  }
  return trials;
}

std::vector<Settings> pointsOf(const Search& search) {
  std::vector<Settings> points(1);
  for (const auto& [key, values] : search.grid) {
    std::vector<Settings> axis;
    for (const auto& value : values) axis.push_back({{key, value}});
    points = crossed(points, axis);
  }
  return search.random.empty() ? points : crossed(points, trialsOf(search));
}

// A preset, too, can bring a split of its own.
void checkSameRows(const Study& study, const StudyData& data) {
  const auto first = settingsOf(study, data, study.variants.front());
  for (const auto& variant : study.variants) {
    const auto settings = settingsOf(study, data, variant);
    for (const char* key : {"pool", "split_seed", "valid_share", "test_share"}) {
      if (settings.value(key) == first.value(key)) continue;
      throw InputError(messages::studyRowsDiffer, study.variants.front().name, variant.name, key);
    }
  }
}

// Whether another setting leaves this one nothing to do.
bool isSwitchedOff(const std::string& key, const Settings& point, const Settings& beneath) {
  const auto holding = [&](std::string_view other) { return point.has(other) ? &point : &beneath; };
  const bool shapesEpsilon = key.starts_with("epsilon");
  if (shapesEpsilon && holding("perturbation")->text("perturbation") == "none") return true;
  const auto& switchKey = settingSpec(shapesEpsilon ? "epsilon" : key).switchKey;
  return !switchKey.empty() && key != switchKey && !holding(switchKey)->flag(switchKey);
}

// Points that differ only in settings that are switched off for every data set become one.
std::vector<Settings> distinctPoints(const Study& study, const Variant& variant,
                                     const std::vector<Settings>& points) {
  std::vector<Settings> beneath;
  beneath.reserve(study.data.size());
  for (const auto& data : study.data) {
    beneath.push_back(withDefaults(settingsOf(study, data, variant), {}));
  }
  std::vector<Settings> distinct;
  std::set<Settings::Values> seen;
  for (const auto& point : points) {
    auto kept = point;
    for (const auto& entry : point.given()) {
      const auto isOff = [&](const Settings& one) {
        return isSwitchedOff(entry.first, point, one);
      };
      if (std::ranges::all_of(beneath, isOff)) kept.erase(entry.first);
    }
    if (seen.insert(kept.given()).second) distinct.push_back(std::move(kept));
  }
  return distinct;
}

// Each variant's points. Throws for a searched key that would change nothing.
std::vector<std::vector<Settings>> choicesOf(const Study& study) {
  std::vector<std::vector<Settings>> choices;
  auto idleKeys = keysOf(study.search);
  for (const auto& variant : study.variants) {
    if (variant.isOutside()) {
      choices.emplace_back(1);
      continue;
    }
    const auto& model = modelInfo(settingsOf(study, {}, variant).text("model"));
    const auto affects = [&](const auto& key) {
      return variant.topicModel ? topics::affects(variant.topicModel->model, key) : model.uses(key);
    };
    const auto own = keysOf(variant.search);
    const auto closed = [&](const auto& entry) {
      const auto& key = entry.first;
      return !affects(key) || variant.settings.has(key) || std::ranges::count(own, key) > 0;
    };
    auto shared = study.search;
    std::erase_if(shared.grid, closed);
    std::erase_if(shared.random, closed);
    const auto points =
        distinctPoints(study, variant, crossed(pointsOf(shared), pointsOf(variant.search)));
    const auto isTried = [&](const std::string& key) {
      return std::ranges::any_of(points, [&](const Settings& point) { return point.has(key); });
    };
    for (const auto& key : own) {
      if (!affects(key) || !isTried(key)) throw InputError(messages::studyKeyIdle, key);
    }
    for (const auto& key : keysOf(shared)) {
      if (isTried(key)) std::erase(idleKeys, key);
    }
    choices.push_back(points);
  }
  if (!idleKeys.empty()) throw InputError(messages::studyKeyIdle, idleKeys.front());
  return choices;
}

void nameCell(const Study& study, const std::string& dataIdentity, Cell& cell) {
  const auto& keys = modelInfo(cell.settings.text("model")).settings;
  const auto settings = namingSettings(cell.settings, std::ranges::count(keys, "pooling") > 0);
  const auto& variant = study.variants[cell.variant];
  auto identity = dataIdentity + tomlfile::literal(variant.name) + tomlfile::lines(settings);
  if (variant.pretrain) identity += "pretrain\n" + tomlfile::lines(*variant.pretrain);
  if (const auto& [probes, scoreOn, topWords] = study.probing; variant.topicModel) {
    identity += fmt::format("{} {} {} {}", variant.topicModel->model, fmt::join(probes, ","),
                            scoreOn, topWords);
  }
  const auto hash = checksumOfBytes(identity);
  auto name = folderNameOf(study.data[cell.data].name) + '-' + folderNameOf(variant.name);
  if (cell.size > 0) name += fmt::format("-n{}", cell.size);
  name += fmt::format("-s{}", cell.seed);
  if (cell.fold > 0) name += fmt::format("-f{}", cell.fold);
  if (!cell.predictions.empty()) name += "-outside";
  cell.name = name.substr(name.find_first_not_of('-')) + '-' + hash.substr(0, 12);
}

// The cells of one seed and fold, not yet named.
std::vector<Cell> cellsOfOneRepeat(const Study& study) {
  const auto choices = choicesOf(study);
  const auto sizes = study.everySize();
  double count = 0;
  for (const auto& points : choices) count += points.size();
  checkCount(count * study.data.size() * sizes.size() * study.seeds.size() *
             std::max<std::int64_t>(study.folds, 1));

  std::vector<Cell> cells;
  for (std::size_t data = 0; data < study.data.size(); ++data) {
    checkSameRows(study, study.data[data]);
    for (const auto size : sizes) {
      for (std::size_t variant = 0; variant < study.variants.size(); ++variant) {
        auto settings = settingsOf(study, study.data[data], study.variants[variant]);
        if (size != 0) settings.set("train_rows", size);
        for (const auto& choice : choices[variant]) {
          cells.push_back({.data = data,
                           .variant = variant,
                           .choice = choice,
                           .size = size,
                           .settings = settings});
          auto& own = cells.back().settings;
          own.overlay(choice);
          if (study.isOfTopics()) topics::checkGiven(choice);
          checkTakesEncoder(own);
          if (!usesEncoder(own)) own.erase("encoder");  // a linear run keeps its name beside one
        }
      }
    }
  }
  return cells;
}

}  // namespace

Settings settingsOf(const Study& study, const StudyData& data, const Variant& variant) {
  if (variant.isOutside()) {
    const auto trained = std::ranges::find_if_not(study.variants, &Variant::isOutside);
    const auto all =
        settingsOf(study, data, trained != study.variants.end() ? *trained : Variant());
    Settings split;
    for (const auto& [key, value] : all.given()) {
      if (key == "edition" || settingSpec(key).shapes == Shapes::Split) split.set(key, value);
    }
    return split;
  }
  Settings settings = study.settings;
  if (!variant.preset.empty()) {
    const auto& chosen = preset(variant.preset).settings;
    settings = chosen;
    settings.overlay(study.settings);
    if (chosen.has("model")) settings.set("model", chosen.value("model"));
  }
  settings.overlay(data.settings);
  settings.overlay(variant.settings);
  // The linear model's share in a blend would hide the difference between two networks.
  if (!settings.has("blend")) settings.set("blend", false);
  return variant.topicModel ? topics::settingsFor(*variant.topicModel, settings) : settings;
}

std::vector<std::int64_t> firstSeeds(std::int64_t count) {
  std::vector<std::int64_t> seeds(count);
  std::iota(seeds.begin(), seeds.end(), 1);
  return seeds;
}

bool isSearchable(std::string_view key) {
  constexpr std::array<std::string_view, 13> axes{
      "model", "edition",     "seed",       "train_rows", "split_seed", "pool",         "folds",
      "fold",  "valid_share", "test_share", "score",      "threads",    "until_stopped"};
  return std::ranges::count(axes, key) == 0;
}

std::vector<Cell> cellsOf(const Study& study) {
  checkStudy(study);
  std::vector<std::string> identities(study.data.size());
  std::ranges::transform(study.data, identities.begin(), identityOf);
  const auto repeat = cellsOfOneRepeat(study);
  std::vector<Cell> cells;
  for (const auto seed : study.seeds) {
    for (std::int64_t fold = study.folds > 0 ? 1 : 0; fold <= study.folds; ++fold) {
      for (const auto& pattern : repeat) {
        if (pattern.settings.flag("until_stopped")) throw InputError(messages::studyNeverEnds);
        const auto predictions = predictionsFor(study, pattern, seed, fold);
        if (study.variants[pattern.variant].isOutside() && predictions.empty()) continue;
        auto& cell = cells.emplace_back(pattern);
        cell.predictions = predictions;
        cell.seed = seed;
        cell.fold = fold;
        cell.settings.set("seed", seed);
        if (study.resplit) cell.settings.set("split_seed", seed);
        if (fold > 0) cell.settings.overlay({{"folds", study.folds}, {"fold", fold}});
        nameCell(study, identities[cell.data], cell);
      }
    }
  }
  return cells;
}

std::string identityOf(const StudyData& data) {
  auto files = data.files;
  for (auto* path : files.paths()) *path = path->filename();
  return tomlfile::literal(data.name) + '\n' + tomlfile::lines(files);
}

DataSpec filesOf(const Study& study, std::size_t data) {
  auto files = study.data.at(data).files;
  for (auto* path : files.paths()) *path = study.dataFolder / *path;
  return files;
}

}  // namespace attune
