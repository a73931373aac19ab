#include "core/data/split.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>

#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/data/records.h"
#include "core/data/sources.h"

namespace attune {
namespace {

constexpr std::size_t kTinyClass = 5;

struct Row {
  std::string text;
  Fingerprint fingerprint = 0;
  int label = 0;
};
using Rows = std::vector<Row>;

// The rows that share a text. They go to one side together.
struct Group {
  std::size_t first = 0;  // among rows that are shuffled
  std::size_t size = 0;
};

Rows toRows(LabelledTexts texts, std::span<const Fingerprint> fingerprints) {
  Rows rows(texts.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rows[i] = {std::move(texts.texts[i]), fingerprints[i], texts.labels[i]};
  }
  return rows;
}

LabelledTexts toTexts(Rows rows, std::span<const int> newLabels) {
  LabelledTexts texts;
  texts.texts.reserve(rows.size());
  texts.labels.reserve(rows.size());
  for (auto& row : rows) {
    texts.texts.push_back(std::move(row.text));
    texts.labels.push_back(newLabels[row.label]);
  }
  return texts;
}

// SplitMix64's finaliser: unlike the standard library's shuffles, the same everywhere.
std::uint64_t mix(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EB;
  return value ^ (value >> 31U);
}

// An order of the rows that depends on their texts and the seed, and not on the file's order.
// Repeated texts are neighbours in it.
std::vector<std::size_t> shuffledOrder(const Rows& rows, std::uint64_t seed) {
  std::vector<std::tuple<std::uint64_t, int, std::size_t>> keys(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    keys[i] = {mix(rows[i].fingerprint + mix(seed + 1)), rows[i].label, i};
  }
  std::ranges::sort(keys);
  std::vector<std::size_t> order(rows.size());
  std::ranges::transform(keys, order.begin(), [](auto& key) { return std::get<2>(key); });
  return order;
}

void shuffle(Rows& rows, std::uint64_t seed) {
  Rows shuffled;
  shuffled.reserve(rows.size());
  for (const auto index : shuffledOrder(rows, seed)) shuffled.push_back(std::move(rows[index]));
  rows = std::move(shuffled);
}

// Moves the marked rows out. Both parts keep their order.
Rows takeMarked(Rows& rows, const std::vector<bool>& marked) {
  Rows taken;
  Rows kept;
  kept.reserve(rows.size());
  for (std::size_t i = 0; i < rows.size(); ++i) {
    (marked[i] ? taken : kept).push_back(std::move(rows[i]));
  }
  rows = std::move(kept);
  return taken;
}

std::vector<std::size_t> classSizes(const Rows& rows, std::size_t classes) {
  std::vector<std::size_t> sizes(classes);
  for (const auto& row : rows) ++sizes[row.label];
  return sizes;
}

// Chooses whole groups of each class. Every class keeps a group, so that it is trained.
class Chooser {
 public:
  Chooser(const Rows& rows, std::size_t classes, std::uint64_t seed)
      : order_(shuffledOrder(rows, seed)), groups_(classes), marked_(rows.size()) {
    for (std::size_t first = 0, end = 0; first < order_.size(); first = end) {
      const auto& row = rows[order_[first]];
      while (end < order_.size() && rows[order_[end]].fingerprint == row.fingerprint) ++end;
      groups_[row.label].push_back({first, end - first});
    }
  }

  // About `share` of each class. What rounding costs one class is made up in the next.
  std::vector<bool> share(double share) && {
    double owed = 0;
    bool any = false;
    for (const auto& groups : groups_) {
      for (const auto& group : groups) owed += share * static_cast<double>(group.size);
      for (std::size_t i = 1; i < groups.size(); ++i) {
        if (static_cast<double>(groups[i].size) > owed + 0.5) continue;
        owed -= static_cast<double>(groups[i].size);
        mark(groups[i]);
        any = true;
      }
      owed = std::min(owed, 1.0);
    }
    const auto& largest = *std::ranges::max_element(groups_, {}, &std::vector<Group>::size);
    if (!any && largest.size() > 1) mark(*std::ranges::min_element(largest, {}, &Group::size));
    return std::move(marked_);
  }

  // Deals each class out to the folds, so that every row is in exactly one.
  std::vector<bool> fold(std::size_t fold, std::size_t folds) && {
    std::vector<std::pair<std::size_t, std::size_t>> sizes(folds);  // in this class, and in all
    for (const auto& groups : groups_) {
      for (auto& size : sizes) size.first = 0;
      for (const auto& group : groups) {
        const auto smallest = std::ranges::min_element(sizes);
        smallest->first += group.size;
        smallest->second += group.size;
        if (static_cast<std::size_t>(smallest - sizes.begin()) == fold) mark(group);
      }
    }
    return std::move(marked_);
  }

 private:
  void mark(const Group& group) {
    for (std::size_t i = 0; i < group.size; ++i) marked_[order_[group.first + i]] = true;
  }

  std::vector<std::size_t> order_;
  std::vector<std::vector<Group>> groups_;  // by class
  std::vector<bool> marked_;
};

class Splitter {
 public:
  Splitter(Sources sources, const Settings& settings)
      : settings_(settings),
        seed_(settings.integer("split_seed")),
        file_(sources.train.data.files.front().file),
        classes_(sources.train.data.classes) {
    const auto folds = settings.integer("folds");
    if (folds == 1 || (folds > 1 && settings.integer("fold") > folds)) {
      throw InputError(messages::foldOutOfRange, settings.integer("fold"), folds);
    }
    split_.warnings = std::move(sources.warnings);
    split_.unlabelled = std::move(sources.unlabelled);
    const bool pool = folds > 1 || settings.flag("pool");
    addToTraining(std::move(sources.train));
    if (pool && (sources.valid || sources.test))
      split_.warnings.emplace_back(messages::filesPooled);
    if (!pool && sources.valid && sources.test) {
      const auto& test = *sources.test;
      if (const auto overlap = findOverlap(test.fingerprints, sources.valid->fingerprints).size()) {
        split_.warnings.emplace_back(messages::textsInValidation, test.data.files.front().file,
                                     overlap, test.fingerprints.size());
      }
    }
    if (pool && sources.valid) addToTraining(std::move(*sources.valid));
    if (pool && sources.test) addToTraining(std::move(*sources.test));
    if (classes_.size() < 2) throw InputError(messages::onlyOneClass, file_, classes_.front());
    const auto texts = warnOfTrainingRows();
    const auto trained = classes_.size();
    if (!pool && sources.valid) valid_ = scored(std::move(*sources.valid), trained, texts);
    if (!pool && sources.test) test_ = scored(std::move(*sources.test), trained, texts);
  }

  Split finish(const Progress& progress) && {
    progress.update(0.2);
    const auto rows = train_.size();
    const auto setAside = [&](const std::vector<bool>& marked) {
      auto taken = takeMarked(train_, marked);
      if (taken.empty()) throw InputError(messages::tooFewToSplit, file_, rows);
      shuffle(taken, seed_);
      return taken;
    };
    if (const auto folds = settings_.integer("folds"); folds > 1) {
      test_ = setAside(chooser(0).fold(settings_.integer("fold") - 1, folds));
    } else if (test_.empty() && settings_.real("test_share") > 0) {
      test_ = setAside(chooser(0).share(settings_.real("test_share")));
    }
    progress.update(0.5);
    const auto rest = train_.size();
    if (settings_.flag("rest_unlabelled")) {
      keepFirstRowsLabelled(settings_.integer("train_rows"));
    } else {
      keepFirstRows(settings_.integer("train_rows"));
    }
    if (valid_.empty()) {
      // A share of all the rows, so that 0.1 and 0.1 give 80/10/10.
      const double scale =
          train_.size() < rest ? 1 : static_cast<double>(rows) / static_cast<double>(rest);
      valid_ = setAside(chooser(1).share(std::min(0.6, settings_.real("valid_share") * scale)));
    }
    progress.update(0.8);
    shuffle(train_, seed_);
    dropScoredFromUnlabelled();
    const auto newLabels = orderClasses();
    split_.train = toTexts(std::move(train_), newLabels);
    split_.valid = toTexts(std::move(valid_), newLabels);
    split_.test = toTexts(std::move(test_), newLabels);
    return std::move(split_);
  }

 private:
  Chooser chooser(std::uint64_t purpose) const {
    return {train_, classes_.size(), seed_ + (purpose << 32U)};
  }

  void addToTraining(Source source) {
    auto& data = source.data;
    split_.warnings.insert(split_.warnings.end(), data.warnings.begin(), data.warnings.end());
    if (!data.unlabelled.empty()) {
      split_.warnings.emplace_back(messages::rowsUnlabelled, data.unlabelled.size());
    }
    std::ranges::move(data.unlabelled, std::back_inserter(split_.unlabelled));
    auto rows = toRows(relabel(std::move(data), classes_), source.fingerprints);
    std::ranges::move(rows, std::back_inserter(train_));
  }

  std::vector<Fingerprint> warnOfTrainingRows() {
    std::vector<Fingerprint> texts;
    std::vector<int> labels;
    for (const auto& row : train_) {
      texts.push_back(row.fingerprint);
      labels.push_back(row.label);
    }
    const auto repeats = findRepeats(texts, labels);
    auto& warnings = split_.warnings;
    if (const auto n = repeats.duplicates.size()) warnings.emplace_back(messages::textsRepeated, n);
    if (const auto n = repeats.conflicts.size()) warnings.emplace_back(messages::labelsConflict, n);
    std::vector<std::string> tiny;
    for (std::size_t label = 0; const auto size : classSizes(train_, classes_.size())) {
      if (size < kTinyClass) tiny.push_back(classes_[label]);
      ++label;
    }
    if (!tiny.empty()) warnings.emplace_back(messages::classesTiny, kTinyClass, quotedList(tiny));
    return texts;
  }

  Rows scored(Source source, std::size_t trained, std::span<const Fingerprint> trainingTexts) {
    if (const auto overlap = findOverlap(source.fingerprints, trainingTexts).size()) {
      split_.warnings.emplace_back(messages::textsInTraining, source.data.files.front().file,
                                   overlap, source.fingerprints.size());
    }
    return toRows(rowsToScore(std::move(source.data), classes_, trained, split_.warnings),
                  source.fingerprints);
  }

  void keepFirstRows(std::size_t count) {
    if (count > train_.size()) {
      split_.warnings.emplace_back(messages::fewerRowsThanAsked, count, train_.size());
    }
    if (count == 0 || count >= train_.size()) return;
    std::size_t changes = 0;
    for (std::size_t i = 1; i < train_.size(); ++i) {
      changes += train_[i].label != train_[i - 1].label ? 1 : 0;
    }
    if (changes >= 3 * classes_.size() || 4 * changes >= train_.size()) {
      train_.resize(count);
      return;
    }
    split_.warnings.emplace_back(messages::firstRowsOfEachClass);
    auto quotas = classSizes(train_, classes_.size());
    for (std::size_t before = 0; auto& quota : quotas) {
      const auto upTo = before + quota;
      quota = upTo * count / train_.size() - before * count / train_.size();
      before = upTo;
    }
    std::vector<bool> surplus(train_.size());
    for (std::size_t i = 0; i < train_.size(); ++i) {
      auto& quota = quotas[train_[i].label];
      surplus[i] = quota == 0;
      if (quota > 0) --quota;
    }
    takeMarked(train_, surplus);
  }

  void keepFirstRowsLabelled(std::size_t count) {
    auto all = train_;
    keepFirstRows(count);
    std::unordered_set<Fingerprint> kept;
    for (const auto& row : train_) kept.insert(row.fingerprint);
    for (auto& row : all) {
      if (!kept.contains(row.fingerprint)) split_.unlabelled.push_back(std::move(row.text));
    }
  }

  void dropScoredFromUnlabelled() {
    auto& texts = split_.unlabelled;
    if (texts.empty()) return;
    std::vector<Fingerprint> scoredTexts;
    for (const auto* part : {&valid_, &test_}) {
      for (const auto& row : *part) scoredTexts.push_back(row.fingerprint);
    }
    for (const auto& repeat : findOverlap(fingerprints(texts), scoredTexts)) {
      texts[repeat.row].clear();
    }
    std::erase(texts, "");
  }

  // Trained classes first. Returns the new index of each class.
  std::vector<int> orderClasses() {
    const auto sizes = classSizes(train_, classes_.size());
    std::vector<int> order(classes_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](int left, int right) {
      if ((sizes[left] > 0) != (sizes[right] > 0)) return sizes[left] > 0;
      return labelBefore(classes_[left], classes_[right]);
    });
    split_.trainedClasses = sizes.size() - std::ranges::count(sizes, 0U);
    if (split_.trainedClasses < 2) {
      if (const auto rows = settings_.integer("train_rows")) {
        throw InputError(messages::oneClassInFirstRows, rows);
      }
      throw InputError(messages::onlyOneClass, file_, classes_[order.front()]);
    }
    std::vector<int> newLabels(order.size());
    for (const int label : order) {
      newLabels[label] = static_cast<int>(split_.classes.size());
      split_.classes.push_back(classes_[label]);
      const auto warned = [&](const Message& warning) {
        return warning.is(messages::classUnseen) && warning.arguments()[1] == classes_[label];
      };
      if (sizes[label] == 0 && std::ranges::none_of(split_.warnings, warned)) {
        const auto rows = std::ranges::count(valid_, label, &Row::label) +
                          std::ranges::count(test_, label, &Row::label);
        split_.warnings.emplace_back(messages::classUnseen, file_, classes_[label], rows);
      }
    }
    return newLabels;
  }

  const Settings& settings_;
  std::uint64_t seed_;
  std::filesystem::path file_;
  std::vector<std::string> classes_;
  Rows train_;
  Rows valid_;
  Rows test_;
  Split split_;
};

Source readSource(std::span<const std::filesystem::path> files, const ReadOptions& options,
                  const Progress& progress,
                  const std::optional<ReadOptions>& trained = std::nullopt) {
  Source source{readDataset(files, options, partOf(progress, 0, 0.8), trained)};
  source.fingerprints = fingerprints(source.data.rows.texts, partOf(progress, 0.8, 1));
  return source;
}

}  // namespace

Sources readSources(const DataSpec& data, const Progress& progress) {
  // The training files take twice the time of each of the others, for want of a better guess.
  double total = 2;
  for (const auto* file : {&data.valid, &data.test, &data.unlabelled})
    total += file->empty() ? 0 : 1;
  double done = 0;
  const auto step = [&](double weight) {
    done += weight;
    return partOf(progress, (done - weight) / total, done / total);
  };
  Sources sources{readSource(data.train, data.options, step(2))};
  const auto trained = optionsAsRead(sources.train.data, data.options);
  if (!data.valid.empty()) {
    sources.valid = readSource({&data.valid, 1}, data.options, step(1), trained);
  }
  if (!data.test.empty()) {
    sources.test = readSource({&data.test, 1}, data.options, step(1), trained);
  }
  if (!data.unlabelled.empty()) {
    sources.unlabelled = readUnlabelled(data.unlabelled, trained, sources.warnings, step(1));
  }
  for (const auto& rename : data.options.classMap) {
    const auto has = [key = labelKey(rename.first)](const Source& source) {
      return std::ranges::any_of(source.data.labels,
                                 [&](auto& count) { return labelKey(count.label) == key; });
    };
    if (!has(sources.train) && !(sources.valid && has(*sources.valid)) &&
        !(sources.test && has(*sources.test))) {
      sources.warnings.emplace_back(messages::mappedLabelMissing, rename.first);
    }
  }
  return sources;
}

Split splitSources(Sources sources, const Settings& settings, const Progress& progress) {
  return Splitter(std::move(sources), settings).finish(progress);
}

Split loadSplit(const DataSpec& data, const Settings& settings, const Progress& progress,
                ReadOptions& asRead) {
  auto sources = readSources(data, partOf(progress, 0, 0.9));
  asRead = optionsAsRead(sources.train.data, data.options);
  auto split = splitSources(std::move(sources), settings, partOf(progress, 0.9, 1));
  progress.update(1);
  return split;
}

Split loadSplit(const DataSpec& data, const Settings& settings, const Progress& progress) {
  ReadOptions asRead;
  return loadSplit(data, settings, progress, asRead);
}

}  // namespace attune
