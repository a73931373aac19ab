#include "core/data/splitting/parts.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

#include "core/data/messages.h"
#include "core/data/splitting/near_copies.h"
#include "core/settings/upgrade.h"

namespace attune {
namespace {

using Rows = std::vector<std::size_t>;

// SplitMix64's finaliser: unlike the standard library's shuffles, the same everywhere.
std::uint64_t mixBits(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EB;
  return value ^ (value >> 31U);
}

// An order that depends on the rows' keys and the seed, and not on the file's order. Rows with one
// key are neighbours in it, the lowest rank first.
Rows shuffled(const Rows& rows, std::span<const Fingerprint> keys, std::span<const int> ranks,
              std::uint64_t seed) {
  std::vector<std::tuple<std::uint64_t, int, std::size_t>> sorted;
  sorted.reserve(rows.size());
  for (const auto row : rows) {
    sorted.emplace_back(mixBits(keys[row] + mixBits(seed + 1)), ranks[row], row);
  }
  std::ranges::sort(sorted);
  Rows order(rows.size());
  std::ranges::transform(sorted, order.begin(), [](auto& one) { return std::get<2>(one); });
  return order;
}

// Chooses whole groups of each class. Every class keeps a group, so that it is trained.
class GroupChooser {
 public:
  // A group belongs to the class of its first row in `order`.
  GroupChooser(Rows order, const RowPool& pool, const Grouping& grouping)
      : order_(std::move(order)), groups_(pool.stratumCount()) {
    for (std::size_t first = 0, end = 0; first < order_.size(); first = end) {
      const auto row = order_[first];
      while (end < order_.size() && grouping.keys[order_[end]] == grouping.keys[row]) ++end;
      if (grouping.staysInTraining[row]) continue;
      groups_[pool.strata[row]].push_back(std::span(order_).subspan(first, end - first));
    }
  }

  // About `share` of each class. What rounding costs one class is made up in the next.
  Rows share(double share) const {
    Rows chosen;
    double owed = 0;
    for (const auto& groups : groups_) {
      for (const auto group : groups) owed += share * static_cast<double>(group.size());
      for (std::size_t i = 1; i < groups.size(); ++i) {
        if (static_cast<double>(groups[i].size()) > owed + 0.5) continue;
        owed -= static_cast<double>(groups[i].size());
        std::ranges::copy(groups[i], std::back_inserter(chosen));
      }
      owed = std::min(owed, 1.0);
    }
    const auto& largest = *std::ranges::max_element(groups_, {}, &std::vector<Group>::size);
    if (chosen.empty() && largest.size() > 1) {
      std::ranges::copy(*std::ranges::min_element(largest, {}, &Group::size),
                        std::back_inserter(chosen));
    }
    return chosen;
  }

  // Deals each class out to the folds, so that every group is in exactly one.
  Rows fold(std::size_t fold, std::size_t folds) const {
    Rows chosen;
    std::vector<std::pair<std::size_t, std::size_t>> sizes(folds);  // in this class, and in all
    for (const auto& groups : groups_) {
      for (auto& size : sizes) size.first = 0;
      for (const auto group : groups) {
        const auto smallest = std::ranges::min_element(sizes);
        smallest->first += group.size();
        smallest->second += group.size();
        if (static_cast<std::size_t>(smallest - sizes.begin()) == fold) {
          std::ranges::copy(group, std::back_inserter(chosen));
        }
      }
    }
    return chosen;
  }

 private:
  using Group = std::span<const std::size_t>;

  Rows order_;
  std::vector<std::vector<Group>> groups_;  // by class
};

class PartChooser {
 public:
  PartChooser(const RowPool& pool, Parts given, const Settings& settings,
              std::vector<Message>& warnings)
      : pool_(pool),
        settings_(settings),
        warnings_(warnings),
        seed_(settings.integer("split_seed")),
        parts_(std::move(given)),
        grouping_{pool.spellings, std::vector<bool>(pool.examples.size())},
        ranks_(pool.strata) {}

  ChosenParts choose(const Progress& progress) && {
    const bool groupsCopies = conventionsOf(settings_).groupsCopies;
    if (groupsCopies) separateGivenParts({.stop = progress.stop});
    if (groupsCopies) groupTrainingRows(progress);
    progress.update(0.6);
    const auto rows = parts_.train.size();
    if (const auto folds = settings_.integer("folds"); folds > 1) {
      parts_.test = setAside(chooser(0).fold(settings_.integer("fold") - 1, folds), rows);
    } else if (parts_.test.empty() && settings_.real("test_share") > 0) {
      parts_.test = setAside(chooser(0).share(settings_.real("test_share")), rows);
    }
    progress.update(0.8);
    const auto remaining = parts_.train;
    keepFirstRows(settings_.integer("train_rows"));
    if (settings_.flag("rest_unlabelled")) {
      parts_.rest = remaining;
      removeLike(parts_.rest, parts_.train, pool_.spellings);
    }
    if (parts_.valid.empty()) {
      // A share of all the rows, so that 0.1 and 0.1 give 80/10/10.
      const double scale = parts_.train.size() < remaining.size()
                               ? 1
                               : static_cast<double>(rows) / static_cast<double>(remaining.size());
      parts_.valid =
          setAside(chooser(1).share(std::min(0.6, settings_.real("valid_share") * scale)), rows);
    }
    if (groupsCopies && !pool_.groupValues.empty()) {  // copies may cross the column's groups
      auto left = removeLike(parts_.train, parts_.valid, pool_.copies);
      left += removeLike(parts_.train, parts_.test, pool_.copies);
      if (auto test = parts_.test;
          removeLike(test, parts_.valid, pool_.copies) < parts_.test.size()) {
        left += parts_.test.size() - test.size();
        parts_.test = std::move(test);
      }
      if (left > 0) warnings_.emplace_back(messages::copiesAcrossGroups, left);
    }
    parts_.train = shuffled(parts_.train, pool_.spellings, pool_.strata, seed_);
    return {std::move(parts_), nearWords_};
  }

 private:
  const std::filesystem::path& fileOf(const Rows& part) const {
    return pool_.examples.fileOf(part.front());
  }

  // Removes the rows that share their key with one of `others`, and returns how many.
  template <typename Key>
  static std::size_t removeLike(Rows& rows, const Rows& others, const std::vector<Key>& keys) {
    std::unordered_set<Key> taken;
    for (const auto row : others) taken.insert(keys[row]);
    taken.erase(Key());
    return std::erase_if(rows, [&](std::size_t row) { return taken.contains(keys[row]); });
  }

  // The same for the copies and near-copies of `others`.
  std::size_t removeCopies(Rows& rows, const Rows& others, const Progress& progress) const {
    const auto textsOf = [&](const Rows& part) {
      std::vector<std::string_view> texts;
      texts.reserve(part.size());
      for (const auto row : part) texts.emplace_back(pool_.examples.texts[row]);
      return texts;
    };
    const auto copies = removeLike(rows, others, pool_.copies);
    const auto near =
        hasNearCopyAmong(textsOf(rows), textsOf(others), nearWords_.value_or(0), progress);
    std::vector<bool> leaves(pool_.examples.size());
    for (std::size_t i = 0; i < rows.size(); ++i) leaves[rows[i]] = near[i];
    return copies + std::erase_if(rows, [&](std::size_t row) { return leaves[row]; });
  }

  // A text of a given file is scored, and so not trained on. One in both files only validates.
  void separateGivenParts(const Progress& progress) {
    if (parts_.valid.empty() && parts_.test.empty()) return;
    if (conventionsOf(settings_).separatesNearCopies)
      nearWords_ = nearWordsOf(pool_, parts_.train, progress);
    if (!parts_.valid.empty() && !parts_.test.empty()) {
      const auto file = fileOf(parts_.test);
      const auto rows = parts_.test.size();
      const auto shared = removeCopies(parts_.test, parts_.valid, progress);
      if (parts_.test.empty()) throw InputError(messages::testIsValidation, file);
      if (shared > 0) warnings_.emplace_back(messages::textsInValidation, file, shared, rows);
    }
    for (const auto* scored : {&parts_.valid, &parts_.test}) {
      if (scored->empty()) continue;
      const auto rows = parts_.train.size();
      auto shared = removeCopies(parts_.train, *scored, progress);
      if (!pool_.groupValues.empty())
        shared += removeLike(parts_.train, *scored, pool_.groupValues);
      if (shared == 0) continue;
      const auto sizes = classSizes();
      if (std::ssize(sizes) - std::ranges::count(sizes, 0U) < 2) {
        throw InputError(messages::nothingLeftToTrainOn, fileOf(*scored), shared, rows);
      }
      warnings_.emplace_back(messages::textsInTraining, fileOf(*scored), shared, rows);
    }
  }

  void groupTrainingRows(const Progress& progress) {
    const auto rows = parts_.train.size();
    const auto muchCopied = thinCopies(pool_.grouped(), parts_.train);
    if (parts_.train.size() < rows) {
      warnings_.emplace_back(messages::copiesThinned, rows - parts_.train.size());
    }
    const bool testsOwnRows =
        parts_.test.empty() && (settings_.real("test_share") > 0 || settings_.integer("folds") > 1);
    if (!parts_.valid.empty() && !testsOwnRows) return;
    grouping_ = groupRows(pool_.grouped(), parts_.train, muchCopied, {.stop = progress.stop});
    nearWords_ = std::min(grouping_.nearWords, nearWords_.value_or(grouping_.nearWords));
    if (grouping_.templated || pool_.equivalence == Equivalence::Literal) {
      warnings_.emplace_back(messages::textsTemplated);
    }
    // A group of several classes counts for the rarest, which most needs its share of each part.
    const auto sizes = classSizes();
    std::vector<int> bySize(sizes.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    std::ranges::stable_sort(bySize, {}, [&](int label) { return sizes[label]; });
    std::vector<int> rankOfClass(sizes.size());
    for (int rank = 0; const int label : bySize) rankOfClass[label] = rank++;
    for (auto& rank : ranks_) rank = rankOfClass[rank];
  }

  GroupChooser chooser(std::uint64_t purpose) const {
    return {shuffled(parts_.train, grouping_.keys, ranks_, seed_ + (purpose << 32U)), pool_,
            grouping_};
  }

  Rows setAside(const Rows& chosen, std::size_t rows) {
    if (chosen.empty()) {
      throw InputError(pool_.groupValues.empty() ? messages::tooFewToSplit : messages::tooFewGroups,
                       pool_.examples.files.front().file, rows);
    }
    std::vector<bool> taken(pool_.examples.size());
    for (const auto row : chosen) taken[row] = true;
    std::erase_if(parts_.train, [&](std::size_t row) { return taken[row]; });
    return shuffled(chosen, pool_.spellings, pool_.strata, seed_);
  }

  std::vector<std::size_t> classSizes() const {
    std::vector<std::size_t> sizes(pool_.stratumCount());
    for (const auto row : parts_.train) ++sizes[pool_.strata[row]];
    return sizes;
  }

  void keepFirstRows(std::size_t count) {
    auto& train = parts_.train;
    const auto& labels = pool_.strata;
    if (count > train.size())
      warnings_.emplace_back(messages::fewerRowsThanAsked, count, train.size());
    if (count == 0 || count >= train.size()) return;
    std::size_t changes = 0;
    for (std::size_t i = 1; i < train.size(); ++i) {
      changes += labels[train[i]] != labels[train[i - 1]] ? 1 : 0;
    }
    if (changes >= 3 * pool_.stratumCount() || 4 * changes >= train.size()) {
      train.resize(count);
      return;
    }
    warnings_.emplace_back(messages::firstRowsOfEachClass);
    auto quotas = classSizes();
    for (std::size_t before = 0; auto& quota : quotas) {
      const auto upTo = before + quota;
      quota = upTo * count / train.size() - before * count / train.size();
      before = upTo;
    }
    Rows kept;
    for (const auto row : train) {
      if (quotas[labels[row]] == 0) continue;
      --quotas[labels[row]];
      kept.push_back(row);
    }
    train = std::move(kept);
  }

  const RowPool& pool_;
  const Settings& settings_;
  std::vector<Message>& warnings_;
  std::uint64_t seed_;
  Parts parts_;
  Grouping grouping_;
  std::optional<int> nearWords_;
  std::vector<int> ranks_;  // of each row's class within a group
};

}  // namespace

int nearWordsOf(const RowPool& pool, std::span<const std::size_t> rows, const Progress& progress) {
  return groupRows(pool.grouped(), rows, std::vector<bool>(pool.examples.size()), progress)
      .nearWords;
}

ChosenParts chooseParts(const RowPool& pool, Parts given, const Settings& settings,
                        std::vector<Message>& warnings, const Progress& progress) {
  return PartChooser(pool, std::move(given), settings, warnings).choose(progress);
}

}  // namespace attune
