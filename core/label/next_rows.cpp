#include "core/label/next_rows.h"

#include <deque>
#include <unordered_set>

#include "core/label/checks.h"
#include "core/nn/random.h"

namespace attune {
namespace {

// In an order that depends only on the texts themselves and the seed.
std::vector<std::size_t> candidatesToTeach(const Labelling& labelling) {
  const auto random = Random(labelling.seed).keyed("training");
  const auto& rows = *labelling.rows;
  std::vector<std::pair<std::uint64_t, std::size_t>> ranked;
  for (std::size_t text = 0; text < rows.texts.size(); ++text) {
    if (seemsUnlabelled(labelling.statuses[text]))
      ranked.emplace_back(random.keyed(rows.keys[text]).bits(), text);
  }
  std::ranges::sort(ranked);
  std::vector<std::size_t> texts(ranked.size());
  std::ranges::transform(ranked, texts.begin(), [](auto& one) { return one.second; });
  return texts;
}

class TextChooser {
 public:
  TextChooser(const Labelling& labelling, const Suggestions& suggestions,
              std::span<const TextGroup> groups, bool forOwner)
      : labelling_(labelling), lastWasCheck_(labelling.lastWasCheck) {
    const auto sample = sampleOfChecks(labelling);
    toDraw_.assign(sample.toDraw.begin(), sample.toDraw.end());
    lagging_ = sample.lags();
    for (std::size_t text = 0; const auto& status : labelling.statuses) {
      const bool away = status.sent && status.open > 0;
      if (status.check ? status.open == 0 || away : (status.labels && !status.bulk) || away)
        ++(status.check ? checks_ : teaching_);
      if (forOwner && labelling.rows->copies[text] > 0 && (status.owed || away))
        (status.owed ? owed_ : away_).push_back(text);
      ++text;
    }
    const auto candidates = candidatesToTeach(labelling);
    byChance_.assign(candidates.begin(), candidates.end());
    if (forOwner) listWeighty(candidates, groups);
    if (suggestions.ready()) listDoubtful(candidates, suggestions);
  }

  void take(const NextText& next) {
    taken_.insert(next.text);
    if (next.check) checksWaiting_.insert(next.text);
    if (!labelling_.statuses[next.text].sent) ++(next.check ? checks_ : teaching_);
    lastWasCheck_ = next.check;
  }

  // What is with a colleague comes only when nothing else is left.
  std::vector<NextText> choose(std::size_t count) {
    std::vector<NextText> chosen;
    while (chosen.size() < count) {
      auto next = nextOf(owed_);
      if (!next) next = checkIsDue() ? nextCheck() : nextToTeach();
      if (!next) next = checkIsDue() ? nextToTeach() : nextCheck();
      if (!next) next = nextOf(away_);
      if (!next) break;
      take(chosen.emplace_back(std::move(*next)));
    }
    return chosen;
  }

 private:
  std::optional<NextText> nextOf(std::deque<std::size_t>& texts) const {
    while (!texts.empty() && taken_.contains(texts.front())) texts.pop_front();
    if (texts.empty()) return {};
    return NextText{texts.front(), labelling_.statuses[texts.front()].check};
  }

  // One label in four is a check, and one in nine once they are many. New rows get every second.
  bool checkIsDue() const {
    constexpr std::size_t kManyChecks = 200;
    const auto wanted = std::min(
        teaching_ / 3, kManyChecks + (teaching_ - std::min(teaching_, 3 * kManyChecks)) / 8);
    return !lastWasCheck_ && (lagging_ || checks_ < wanted);
  }

  // Texts with very many copies, and then the most typical text of each group that has no label.
  void listWeighty(std::span<const std::size_t> candidates, std::span<const TextGroup> groups) {
    const auto& rows = *labelling_.rows;
    std::ranges::copy_if(candidates, std::back_inserter(weighty_), [&](std::size_t text) {
      return rows.copies[text] >= std::max<std::size_t>(5, rows.present / 200);
    });
    for (const auto& group : groups) {
      const auto teaches = [&](std::size_t text) { return labelling_.statuses[text].teaches(); };
      const auto typical = std::ranges::find_if(group.texts, [&](std::size_t text) {
        return seemsUnlabelled(labelling_.statuses[text]);
      });
      if (std::ranges::none_of(group.texts, teaches) && typical != group.texts.end())
        weighty_.push_back(*typical);
    }
  }

  // The closest calls are often alike, so each stretch of them is shuffled.
  void listDoubtful(std::span<const std::size_t> candidates, const Suggestions& suggestions) {
    constexpr std::size_t kStretch = 60;
    std::vector<std::pair<double, std::size_t>> ranked;  // the margin, and the place by chance
    ranked.reserve(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i)
      ranked.emplace_back(suggestions.marginOf(candidates[i]), i);
    std::ranges::sort(ranked);
    for (std::size_t i = 0; i < ranked.size(); ++i) {
      const std::size_t stretch = i / kStretch;
      ranked[i].first =
          static_cast<double>(stretch) + Random(teaching_).keyed(ranked[i].second).uniform();
    }
    std::ranges::sort(ranked);
    for (const auto& [rank, place] : ranked) doubtful_.push_back(candidates[place]);
  }

  std::optional<NextText> nextCheck() {
    for (; !toDraw_.empty(); toDraw_.pop_front()) {
      const auto text = toDraw_.front();
      if (!taken_.contains(text) && !labelling_.statuses[text].sent) return NextText{text, true};
    }
    return {};
  }

  std::optional<NextText> nextToTeach() {
    constexpr std::size_t kOneByChanceIn = 4;
    const bool byChance = teaching_ % kOneByChanceIn == kOneByChanceIn - 1;
    NextText chosen;
    for (auto* list : {&weighty_, &doubtful_, &byChance_}) {
      const bool deliberate = list != &byChance_;
      for (; !list->empty() && !(byChance && deliberate); list->pop_front()) {
        chosen.text = list->front();
        const auto& status = labelling_.statuses[chosen.text];
        const bool check = status.check || checksWaiting_.contains(chosen.text);
        if (check && deliberate) chosen.passed.push_back(chosen.text);
        if (!check && !status.sent && !taken_.contains(chosen.text)) return chosen;
      }
    }
    return {};
  }

  const Labelling& labelling_;
  bool lastWasCheck_;
  bool lagging_ = false;
  std::size_t teaching_ = 0;
  std::size_t checks_ = 0;
  std::deque<std::size_t> owed_;
  std::deque<std::size_t> away_;
  std::deque<std::size_t> toDraw_;
  std::deque<std::size_t> weighty_;
  std::deque<std::size_t> doubtful_;
  std::deque<std::size_t> byChance_;
  std::unordered_set<std::size_t> checksWaiting_;
  std::unordered_set<std::size_t> taken_;
};

}  // namespace

std::vector<NextText> chooseNext(const Labelling& labelling, const Suggestions& suggestions,
                                 std::span<const TextGroup> groups, std::size_t count,
                                 std::span<const NextText> listed) {
  TextChooser chooser(labelling, suggestions, groups, true);
  for (const auto& next : listed) {
    if (labelling.statuses[next.text].needsAnswer()) chooser.take(next);
  }
  return chooser.choose(count);
}

std::vector<NextText> chooseForColleague(const Labelling& labelling, std::size_t count) {
  return TextChooser(labelling, {}, {}, false).choose(count);
}

std::vector<Change> changesOfOffering(const Labelling& labelling, std::span<const NextText> texts) {
  std::vector<Change> changes{{.kind = Change::Kind::Draw}, {.kind = Change::Kind::Pass}};
  const auto& keys = labelling.rows->keys;
  for (const auto& next : texts) {
    if (next.check && !labelling.statuses[next.text].check)
      changes[0].keys.push_back(keys[next.text]);
    for (const auto text : next.passed) {
      if (!labelling.statuses[text].passed) changes[1].keys.push_back(keys[text]);
    }
  }
  return changes;
}

std::vector<GroupCover> coverOf(std::span<const TextGroup> groups, const Labelling& labelling) {
  const auto& rows = *labelling.rows;
  std::vector<GroupCover> covers;
  std::size_t labelled = 0;
  for (const auto& group : groups) {
    auto& cover = covers.emplace_back();
    std::vector<std::size_t> counts(labelling.classes.size());
    for (const auto text : group.texts) {
      const auto& labels = labelling.statuses[text].labels;
      if (!labels || labels->empty()) continue;
      ++cover.labelled;
      for (const int label : *labels) ++counts[label];
    }
    labelled += cover.labelled;
    if (cover.labelled == 0) continue;
    cover.commonest = static_cast<int>(std::ranges::max_element(counts) - counts.begin());
    cover.ofCommonest = counts[*cover.commonest];
  }
  for (std::size_t i = 0; i < groups.size(); ++i) {
    const double expected =
        1.0 * labelled * groups[i].texts.size() / static_cast<double>(rows.texts.size());
    covers[i].uncovered = 50 * groups[i].rows >= rows.present && expected >= 2 &&
                          covers[i].labelled <= std::min(expected / 5, 2.0);
  }
  return covers;
}

}  // namespace attune
