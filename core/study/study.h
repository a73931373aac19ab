#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/data/data_spec.h"
#include "core/settings/settings.h"
#include "core/topics/spec.h"

namespace attune {

struct SearchRange {
  double low = 0;
  double high = 0;
  bool log = false;  // even in the logarithm, as suits a rate
  bool operator==(const SearchRange&) const = default;
};

// The settings to try: every point of the grid, with each of the random trials.
struct Search {
  std::map<std::string, std::vector<SettingValue>> grid;
  std::map<std::string, std::variant<std::vector<SettingValue>, SearchRange>> random;
  std::int64_t trials = 10;  // these two count only with `random`
  std::int64_t seed = 1;
  bool operator==(const Search&) const = default;
};

struct StudyData {
  std::string name;
  DataSpec files;  // relative paths start from the study's data folder
  Settings settings;
  bool operator==(const StudyData&) const = default;
};

// One of the things compared: a model with its own settings. A key that it sets or searches is
// left out of the study's search for it, and so is a key that does not affect its model.
struct Variant {
  std::string name;
  std::string preset;
  Settings settings;  // `model` above all
  Search search;
  std::optional<Settings> pretrain;        // of a language model that its runs start from
  std::optional<topics::Spec> topicModel;  // in place of a model; then all variants have one

  // In place of a model: files of an outside model's answers, by the name of their data set, seed
  // by seed and within a seed fold by fold. Those under "" are placed when the study is run.
  std::map<std::string, std::vector<std::filesystem::path>> predictions;

  bool isOutside() const { return !predictions.empty(); }
  bool operator==(const Variant&) const = default;
};

// Data sets × variants × searched settings × sizes × seeds × folds. Later settings win: the
// variant's preset, the study's, the data set's, the variant's, the searched ones.
struct Study {
  std::string name;
  std::filesystem::path dataFolder;
  std::vector<StudyData> data;
  std::vector<Variant> variants;  // the others are compared with the first
  Settings settings;              // split_seed and pool go here
  Search search;
  std::vector<std::int64_t> sizes;  // values of train_rows; 0 is all rows
  std::vector<std::int64_t> seeds{1, 2, 3};
  std::int64_t folds = 0;   // 0: no cross-validation
  bool resplit = false;     // each seed is also the split's seed
  topics::Probing probing;  // of a topic study. Its first probe gives the study's score

  bool isOfTopics() const { return !variants.empty() && variants.front().topicModel; }
  std::vector<std::int64_t> everySize() const {
    return sizes.empty() ? std::vector<std::int64_t>{0} : sizes;
  }
  std::size_t probeCount() const { return isOfTopics() ? probing.probes.size() : 1; }
  std::size_t runsPerSeed() const { return folds > 0 ? static_cast<std::size_t>(folds) : 1; }
  bool operator==(const Study&) const = default;
};

// Throws InputError. The data folder comes back absolute; it is the file's own unless it names one.
// `hasRuns` is for the copy in a study's folder, whose format says how its runs were made.
Study readStudyFile(const std::filesystem::path& file, bool hasRuns = false);
void writeStudyFile(const std::filesystem::path& file, const Study& study);

std::vector<std::int64_t> firstSeeds(std::int64_t count);  // from 1

// By which sizes are ordered: 0, for all rows, is the largest.
constexpr std::int64_t rowsAt(std::int64_t size) {
  return size == 0 ? INT64_MAX : size;
}

// One run of a study.
struct Cell {
  std::string name;  // of its folder. It stays the same when other cells are added to the study.
  std::size_t data = 0;  // indexes into the study
  std::size_t variant = 0;
  Settings choice;  // its point in the search
  std::int64_t size = 0;
  std::int64_t seed = 0;
  std::int64_t fold = 0;              // from 1; 0 without folds
  Settings settings;                  // all that the run is given
  std::filesystem::path predictions;  // of an outside model. Then there is no run, only an outcome
};

// Seed by seed, so that a study that is cut short has tried everything once. Reads no file. Throws
// InputError for a study that cannot run as it stands, so a dialog can check with it.
std::vector<Cell> cellsOf(const Study& study);

// All that a variant's runs on a data set are given, short of the search, the size and the seed.
// For an outside model, what decides the test rows.
Settings settingsOf(const Study& study, const StudyData& data, const Variant& variant);

// Whether a search may vary this setting. The model, the seed and the split are axes of their own.
bool isSearchable(std::string_view key);

// What a run's result depends on, short of its settings and its files' contents and folders.
std::string identityOf(const StudyData& data);

// A data set's files, with the data folder put before relative paths.
DataSpec filesOf(const Study& study, std::size_t data);

}  // namespace attune
