#include "core/data/splitting/split.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/data/readers/records.h"
#include "core/data/splitting/parts.h"
#include "core/data/splitting/sources.h"
#include "core/settings/upgrade.h"

namespace attune {
namespace {

constexpr std::size_t kTinyClass = 5;

bool labelBeforeByBytes(const std::string& left, const std::string& right) {
  return std::pair(labelNumber(left).value_or(INFINITY), left) <
         std::pair(labelNumber(right).value_or(INFINITY), right);
}

std::vector<RowId> idsOf(std::span<const Origin> origins) {
  std::vector<RowId> ids;
  ids.reserve(origins.size());
  for (std::size_t row = 0; row < origins.size(); ++row) {
    const bool sharesLine = row > 0 && origins[row] == origins[row - 1];
    ids.push_back({static_cast<std::int64_t>(origins[row].file),
                   static_cast<std::int64_t>(origins[row].line),
                   sharesLine ? ids.back().place + 1 : 0});
  }
  return ids;
}

template <typename To, typename From, typename Convert>
PartsOf<To> converted(const PartsOf<From>& parts, const Convert& convert) {
  const auto each = [&](const std::vector<From>& rows) {
    std::vector<To> result(rows.size());
    std::ranges::transform(rows, result.begin(), convert);
    return result;
  };
  return {each(parts.train), each(parts.valid), each(parts.test), each(parts.rest)};
}

// Pools the files' rows, has them divided, and hands each part its rows.
class Splitter {
 public:
  Splitter(Sources sources, const Settings& settings, bool planned)
      : settings_(settings),
        conventions_(conventionsOf(settings)),
        file_(sources.train.data.rows.files.front().file),
        pool_{.classes = sources.train.data.classes, .equivalence = sources.equivalence} {
    if (!planned && !conventions_.ordersClassesByNumber) order_ = labelBeforeByBytes;
    std::ranges::sort(pool_.classes, order_);
    const auto folds = settings.integer("folds");
    if (!planned && (folds == 1 || (folds > 1 && settings.integer("fold") > folds))) {
      throw InputError(messages::foldOutOfRange, settings.integer("fold"), folds);
    }
    split_.warnings = std::move(sources.warnings);
    split_.unlabelled = std::move(sources.unlabelled);
    const bool pooled = folds > 1 || settings.flag("pool");
    addTrained(std::move(sources.train));
    if (pooled && (sources.valid || sources.test))
      split_.warnings.emplace_back(messages::filesPooled);
    if (pooled && sources.valid) addTrained(std::move(*sources.valid));
    if (pooled && sources.test) addTrained(std::move(*sources.test));
    if (pool_.classes.size() < 2)
      throw InputError(messages::onlyOneClass, file_,
                       pool_.classes.empty() ? kNoLabel : pool_.classes.front());
    warnOfTrainingRows();
    const auto trained = pool_.classes.size();
    if (!pooled && sources.valid) addScored(std::move(*sources.valid), trained, given_.valid);
    if (!pooled && sources.test) addScored(std::move(*sources.test), trained, given_.test);
  }

  Split finish(const SplitPlan* plan, const Progress& progress) && {
    const auto ids = idsOf(pool_.examples.origins);
    if (plan == nullptr || !plan->nearWords) {
      pool_.spellings =
          fingerprints(pool_.examples.texts, Equivalence::Spelling, partOf(progress, 0, 0.2));
      pool_.strata = pool_.examples.strata();
    }
    Parts parts;
    if (plan != nullptr) {
      split_.plan = *plan;
      parts = converted<std::size_t>(plan->parts, [&](const RowId& id) { return find(id, ids); });
    } else {
      auto chosen = chooseParts(pool_, std::move(given_), settings_, split_.warnings,
                                partOf(progress, 0.2, 0.9));
      parts = std::move(chosen.parts);
      split_.plan = {converted<RowId>(parts, [&](std::size_t row) { return ids[row]; }),
                     pool_.equivalence, chosen.nearWords};
    }
    if (!split_.plan.nearWords)
      split_.plan.nearWords = nearWordsOf(pool_, parts.train, {.stop = progress.stop});
    for (const auto row : parts.rest) split_.unlabelled.push_back(pool_.examples.texts[row]);
    orderClasses(parts);
    split_.plan.classes = split_.classes;
    split_.skewed = !pool_.examples.target.isMultiLabel() && isSkewed(parts.train);
    split_.train = take(parts.train);
    split_.valid = take(parts.valid);
    split_.test = take(parts.test);
    dropScoredFromUnlabelled();
    if (!conventions_.groupsCopies) dropTrainedFromTest();
    return std::move(split_);
  }

 private:
  void addRows(Examples rows, Source& source, std::vector<std::string> groups,
               std::vector<std::size_t>& part) {
    for (std::size_t i = 0; i < rows.size(); ++i) part.push_back(pool_.examples.size() + i);
    pool_.examples.append(std::move(rows));
    std::ranges::copy(source.fingerprints, std::back_inserter(pool_.copies));
    std::ranges::move(groups, std::back_inserter(pool_.groupValues));
  }

  void addTrained(Source source) {
    auto& data = source.data;
    split_.warnings.insert(split_.warnings.end(), data.warnings.begin(), data.warnings.end());
    if (!data.unlabelled.empty()) {
      split_.warnings.emplace_back(
          data.rows.target.isMultiLabel() ? messages::blanksMayBeNone : messages::rowsUnlabelled,
          data.unlabelled.size());
    }
    std::ranges::move(data.unlabelled, std::back_inserter(split_.unlabelled));
    auto groups = std::move(data.groups);
    addRows(relabel(std::move(data), pool_.classes), source, std::move(groups), given_.train);
  }

  void addScored(Source source, std::size_t trained, std::vector<std::size_t>& part) {
    auto groups = std::move(source.data.groups);
    addRows(rowsToScore(std::move(source.data), pool_.classes, trained, split_.warnings), source,
            std::move(groups), part);
  }

  void warnOfTrainingRows() {
    const auto repeats = findRepeats(pool_.copies, pool_.examples.kinds());
    auto& warnings = split_.warnings;
    if (const auto n = repeats.duplicates.size()) warnings.emplace_back(messages::textsRepeated, n);
    if (const auto n = repeats.conflicts.size()) warnings.emplace_back(messages::labelsConflict, n);
    std::vector<std::string> tiny;
    for (std::size_t label = 0; const auto size : classSizes(given_.train)) {
      if (size < kTinyClass) tiny.push_back(pool_.classes[label]);
      ++label;
    }
    if (!tiny.empty()) warnings.emplace_back(messages::classesTiny, kTinyClass, quotedList(tiny));
  }

  // The files are read in order, so the ids are sorted.
  std::size_t find(const RowId& id, std::span<const RowId> ids) const {
    const auto found = std::ranges::lower_bound(ids, id);
    if (found == ids.end() || *found != id) {
      const auto& files = pool_.examples.files;
      throw InputError(messages::plannedRowMissing,
                       id.file >= 0 && id.file < std::ssize(files) ? files[id.file].file : file_,
                       id.line);
    }
    return found - ids.begin();
  }

  std::vector<std::size_t> classSizes(std::span<const std::size_t> rows) const {
    std::vector<std::size_t> sizes(pool_.classes.size());
    for (const auto row : rows) {
      for (const int label : pool_.examples.labelsOf(row)) ++sizes[label];
    }
    return sizes;
  }

  bool isSkewed(std::span<const std::size_t> rows) const {
    std::vector<std::pair<Fingerprint, int>> texts;
    texts.reserve(rows.size());
    for (const auto row : rows) texts.emplace_back(pool_.copies[row], pool_.examples.labels[row]);
    std::ranges::sort(texts);
    texts.erase(std::unique(texts.begin(), texts.end()), texts.end());
    std::vector<std::size_t> sizes(pool_.classes.size());
    for (const auto& [text, label] : texts) ++sizes[label];
    return 5 * std::ranges::max(sizes) > 4 * texts.size();
  }

  // Moves the texts out of the pool.
  Examples take(std::span<const std::size_t> rows) {
    auto& all = pool_.examples;
    auto part = all.withoutRows();
    for (const auto row : rows) {
      part.texts.push_back(std::move(all.texts[row]));
      part.addLabelsOf(all, row);
    }
    return part;
  }

  void dropScoredFromUnlabelled() {
    auto& texts = split_.unlabelled;
    if (texts.empty()) return;
    const auto equivalence = conventions_.groupsCopies ? pool_.equivalence : Equivalence::Spelling;
    auto scored = fingerprints(split_.valid.texts, equivalence);
    std::ranges::copy(fingerprints(split_.test.texts, equivalence), std::back_inserter(scored));
    for (const auto& repeat : findOverlap(fingerprints(texts, equivalence), scored)) {
      texts[repeat.row].clear();
    }
    std::erase(texts, "");
  }

  // The training rows of an old run are fixed, so it is the test file that gives way.
  void dropTrainedFromTest() {
    const auto trained = TrainedTexts::of(split_.train.texts, Equivalence::Spelling);
    std::vector<std::size_t> unseen;
    for (std::size_t row = 0; const bool seen : trained.recognise(split_.test.texts)) {
      if (!seen) unseen.push_back(row);
      ++row;
    }
    split_.trainedTestRows = split_.test.size() - unseen.size();
    if (split_.trainedTestRows == 0) return;
    split_.warnings.emplace_back(messages::trainedRowsLeftOut, split_.trainedTestRows,
                                 split_.test.size());
    split_.test = split_.test.select(unseen);
  }

  // Trained classes first, and as the plan has them. The pool's labels follow.
  void orderClasses(const Parts& parts) {
    const auto& classes = pool_.classes;
    const auto planned = [&](int label) {
      return std::ranges::find(split_.plan.classes, classes[label]);
    };
    const auto sizes = classSizes(parts.train);
    std::vector<int> order(classes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, [&](int left, int right) {
      if ((sizes[left] > 0) != (sizes[right] > 0)) return sizes[left] > 0;
      if (planned(left) != planned(right)) return planned(left) < planned(right);
      return order_(classes[left], classes[right]);
    });
    split_.trainedClasses = sizes.size() - std::ranges::count(sizes, 0U);
    if (split_.trainedClasses < 2) {
      if (const auto rows = settings_.integer("train_rows")) {
        throw InputError(messages::oneClassInFirstRows, rows);
      }
      throw InputError(messages::onlyOneClass, file_, classes[order.front()]);
    }
    const auto validSizes = classSizes(parts.valid);
    const auto testSizes = classSizes(parts.test);
    std::vector<int> newLabels(order.size());
    for (const int label : order) {
      newLabels[label] = static_cast<int>(split_.classes.size());
      split_.classes.push_back(classes[label]);
      const auto warned = [&](const Message& warning) {
        return warning.is(messages::classUnseen) && warning.arguments()[1] == classes[label];
      };
      if (sizes[label] == 0 && std::ranges::none_of(split_.warnings, warned)) {
        split_.warnings.emplace_back(messages::classUnseen, file_, classes[label],
                                     validSizes[label] + testSizes[label]);
      }
    }
    pool_.examples.renumber(newLabels);
  }

  const Settings& settings_;
  Conventions conventions_;
  std::filesystem::path file_;
  decltype(&labelBefore) order_ = labelBefore;  // of classes that no plan lists
  RowPool pool_;
  Parts given_;
  Split split_;
};

}  // namespace

Split splitSources(Sources sources, const Settings& settings, const Progress& progress,
                   const SplitPlan* plan) {
  return Splitter(std::move(sources), settings, plan != nullptr).finish(plan, progress);
}

Split loadSplit(const DataSpec& data, const Settings& settings, const Progress& progress,
                const SplitPlan* plan, const std::optional<ReadOptions>& asBefore) {
  auto sources = readSources(data, partOf(progress, 0, 0.7), asBefore);
  auto asRead = optionsAsRead(sources.train.data, data.options);
  auto split = splitSources(std::move(sources), settings, partOf(progress, 0.7, 1), plan);
  split.asRead = std::move(asRead);
  progress.update(1);
  return split;
}

}  // namespace attune
