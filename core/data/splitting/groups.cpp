#include "core/data/splitting/groups.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <unordered_map>

#include "core/data/splitting/near_copies.h"

namespace attune {
namespace {

class DisjointSets {
 public:
  explicit DisjointSets(std::size_t size) : parents_(size) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  std::size_t find(std::size_t item) {
    while (parents_[item] != item) item = parents_[item] = parents_[parents_[item]];
    return item;
  }
  void join(std::size_t first, std::size_t second) { parents_[find(first)] = find(second); }

 private:
  std::vector<std::size_t> parents_;
};

// The rows of each fingerprint: `rows` in the order of those, and where each run of them ends.
struct Runs {
  std::vector<std::size_t> rows;
  std::vector<std::size_t> ends;

  Runs(std::span<const std::size_t> listed, std::span<const Fingerprint> fingerprints) {
    std::vector<std::pair<Fingerprint, std::size_t>> sorted;
    sorted.reserve(listed.size());
    for (const auto row : listed) sorted.emplace_back(fingerprints[row], row);
    std::ranges::sort(sorted);
    for (std::size_t i = 0; i < sorted.size(); ++i) {
      rows.push_back(sorted[i].second);
      if (i + 1 == sorted.size() || sorted[i + 1].first != sorted[i].first) ends.push_back(i + 1);
    }
  }

  std::size_t size() const { return ends.size(); }
  std::span<std::size_t> operator[](std::size_t run) {
    const auto start = run == 0 ? 0 : ends[run - 1];
    return std::span(rows).subspan(start, ends[run] - start);
  }
};

// Counts groups, to say whether a split of whole ones can train and score.
class GroupTally {
 public:
  void add(int label, std::size_t rows) {
    ++groups_;
    ++byClass_[label].groups;
    byClass_[label].rows += rows;
  }

  // `finer` is the number of groups there would be with a stricter idea of a copy.
  bool canSplit(std::size_t finer) const {
    constexpr std::size_t kParts = 3;
    constexpr std::size_t kFewestTemplates = 10;
    constexpr std::size_t kVariantsOfATemplate = 8;
    std::size_t rows = 0;
    std::size_t inAllParts = 0;
    for (const auto& [label, tally] : byClass_) {
      rows += tally.rows;
      if (tally.groups >= kParts) inAllParts += tally.rows;
    }
    return byClass_.size() > 1 && 2 * inAllParts > rows &&
           (groups_ >= kFewestTemplates || finer < kVariantsOfATemplate * groups_);
  }

 private:
  struct ClassTally {
    std::size_t groups = 0;
    std::size_t rows = 0;
  };
  std::size_t groups_ = 0;
  std::map<int, ClassTally> byClass_;
};

// The rows' groups, each with its least spelling.
std::vector<Fingerprint> keysOf(DisjointSets& sets, const GroupedRows& all,
                                std::span<const std::size_t> rows) {
  std::vector<Fingerprint> keys(all.examples.size(), UINT64_MAX);
  for (const auto row : rows) {
    auto& least = keys[sets.find(row)];
    least = std::min(least, all.spellings[row]);
  }
  for (const auto row : rows) keys[row] = keys[sets.find(row)];
  return keys;
}

// A group counts for each class that it has rows of.
void addGroup(GroupTally& tally, std::span<const std::size_t> group, std::span<const int> labels) {
  if (group.size() == 1) {
    tally.add(labels[group.front()], 1);
    return;
  }
  std::map<int, std::size_t> rows;
  for (const auto row : group) ++rows[labels[row]];
  for (const auto& [label, count] : rows) tally.add(label, count);
}

void joinValues(DisjointSets& sets, const GroupedRows& all, std::span<const std::size_t> rows) {
  if (all.values.empty()) return;
  std::unordered_map<std::string_view, std::size_t> firstRows;
  for (const auto row : rows) {
    if (all.values[row].empty()) continue;
    sets.join(row, firstRows.try_emplace(all.values[row], row).first->second);
  }
}

}  // namespace

Equivalence chooseEquivalence(const Examples& rows, std::span<const Fingerprint> loose,
                              const Progress& progress) {
  std::vector<std::size_t> all(rows.size());
  std::iota(all.begin(), all.end(), 0);
  Runs groups(all, loose);
  GroupTally tally;
  const auto strata = rows.strata();
  for (std::size_t i = 0; i < groups.size(); ++i) addGroup(tally, groups[i], strata);
  if (tally.canSplit(rows.size())) return Equivalence::Loose;
  const auto literal = Runs(all, fingerprints(rows.texts, Equivalence::Literal, progress)).size();
  return literal <= groups.size() || tally.canSplit(literal) ? Equivalence::Loose
                                                             : Equivalence::Literal;
}

Grouping groupRows(const GroupedRows& all, std::span<const std::size_t> rows,
                   const std::vector<bool>& muchCopied, const Progress& progress) {
  constexpr std::size_t kEnoughToScore = 500;
  Runs copies(rows, all.copies);
  std::vector<std::string_view> texts;
  for (std::size_t i = 0; i < copies.size(); ++i) {
    const auto row = std::ranges::min(copies[i], {}, [&](auto one) { return all.spellings[one]; });
    texts.emplace_back(all.examples.texts[row]);
  }
  const auto nearCopies = findNearCopies(texts, progress);

  // Near-copies form chains. Where those take in too much, only the nearer ones count, then none.
  // With a group column, copies may also chain its groups: at -1 it stands alone.
  const int leastWords = all.values.empty() ? 0 : -1;
  for (int words = 2;; --words) {
    progress.throwIfCancelled();
    DisjointSets sets(all.examples.size());
    joinValues(sets, all, rows);
    for (std::size_t i = 0; words >= 0 && i < copies.size(); ++i) {
      for (const auto row : copies[i]) sets.join(row, copies[i].front());
    }
    for (const auto& pair : nearCopies) {
      if (pair.words <= words) sets.join(copies[pair.first].front(), copies[pair.second].front());
    }
    Grouping grouping{keysOf(sets, all, rows), std::vector<bool>(all.examples.size())};
    Runs groups(rows, grouping.keys);
    GroupTally tally;
    std::size_t freeRows = 0;
    for (std::size_t i = 0; i < groups.size(); ++i) {
      const auto group = groups[i];
      const bool stays =
          all.values.empty() &&
          ((words > 0 && 5 * group.size() > rows.size()) ||
           std::ranges::any_of(group, [&](std::size_t row) { return muchCopied[row]; }));
      for (const auto row : group) grouping.staysInTraining[row] = stays;
      if (stays || (words >= 0 && 2 * group.size() > rows.size())) continue;
      addGroup(tally, group, all.strata);
      freeRows += group.size();
    }
    if (words == leastWords ||
        (tally.canSplit(copies.size()) && freeRows >= std::min(kEnoughToScore, rows.size() / 5))) {
      grouping.templated = words < 1 && all.values.empty() && 2 * nearCopies.size() > copies.size();
      grouping.nearWords = std::max(words, 0);
      return grouping;
    }
  }
}

std::vector<Fingerprint> familiesOf(std::span<const std::string> texts, Equivalence equivalence,
                                    int nearWords, const Progress& progress) {
  auto keys = fingerprints(texts, equivalence, progress);
  if (nearWords == 0) return keys;
  std::vector<std::size_t> rows(texts.size());
  std::iota(rows.begin(), rows.end(), 0);
  Runs copies(rows, keys);
  std::vector<std::string_view> different;
  std::vector<Fingerprint> ownKeys;
  for (std::size_t i = 0; i < copies.size(); ++i) {
    different.emplace_back(texts[copies[i].front()]);
    ownKeys.push_back(keys[copies[i].front()]);
  }
  DisjointSets sets(copies.size());
  for (const auto& pair : findNearCopies(different, progress)) {
    if (pair.words <= nearWords) sets.join(pair.first, pair.second);
  }
  std::vector<std::size_t> sizes(copies.size());
  for (std::size_t i = 0; i < copies.size(); ++i) ++sizes[sets.find(i)];
  const auto largest = std::max<std::size_t>(20, copies.size() / 100);
  for (std::size_t i = 0; i < copies.size(); ++i) {
    if (sizes[sets.find(i)] > largest) continue;
    for (const auto row : copies[i]) keys[row] = ownKeys[sets.find(i)];
  }
  return keys;
}

std::vector<bool> thinCopies(const GroupedRows& all, std::vector<std::size_t>& rows) {
  std::vector<bool> muchCopied(all.examples.size());
  if (rows.empty()) return muchCopied;
  Runs copies(rows, all.copies);
  std::vector<std::size_t> sizes(copies.size());
  std::adjacent_difference(copies.ends.begin(), copies.ends.end(), sizes.begin());
  const auto median = sizes.begin() + std::ssize(sizes) / 2;
  std::ranges::nth_element(sizes, median);
  const auto most = std::max<std::size_t>({5, copies.size() / 100, 3 * *median});

  std::vector<bool> surplus(all.examples.size());
  for (std::size_t i = 0; i < copies.size(); ++i) {
    const auto group = copies[i];
    if (group.size() <= most) continue;
    // Evenly spaced among the labels, so that those keep their proportions.
    std::ranges::stable_sort(
        group, {}, [&](std::size_t row) { return std::pair(all.strata[row], all.spellings[row]); });
    for (const auto row : group) surplus[row] = true;
    for (std::size_t kept = 0; kept < most; ++kept) {
      const auto row = group[(2 * kept + 1) * group.size() / (2 * most)];
      surplus[row] = false;
      muchCopied[row] = true;
    }
  }
  std::erase_if(rows, [&](std::size_t row) { return surplus[row]; });
  return muchCopied;
}

}  // namespace attune
