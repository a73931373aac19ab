#include "core/label/next_rows.h"

#include <deque>
#include <unordered_set>

#include "core/nn/random.h"

namespace attune {
namespace {

// The texts that pass, in an order that depends only on the texts themselves and the seed.
template <typename Passes>
std::vector<std::size_t> inRandomOrder(const Labelling& labelling, std::string_view purpose,
                                       const Passes& passes) {
  const auto random = Random(labelling.seed).keyed(purpose);
  const auto& rows = *labelling.rows;
  std::vector<std::pair<std::uint64_t, std::size_t>> ranked;
  for (std::size_t text = 0; text < rows.texts.size(); ++text) {
    if (rows.copies[text] > 0 && passes(labelling.statusOf(text)))
      ranked.emplace_back(random.keyed(rows.keys[text]).bits(), text);
  }
  std::ranges::sort(ranked);
  std::vector<std::size_t> texts(ranked.size());
  std::ranges::transform(ranked, texts.begin(), [](auto& one) { return one.second; });
  return texts;
}

// The choice for training must not know which texts are checks, or they would be no random sample
// of the rest.
bool seemsUnlabelled(const TextStatus& status) {
  return !status.teaches() && (status.check || !status.unsure);
}

class TextChooser {
 public:
  TextChooser(const Labelling& labelling, const Suggestions& suggestions,
              std::span<const TextGroup> groups)
      : labelling_(labelling), lastWasCheck_(labelling.lastWasCheck) {
    const auto sample = sampleOfChecks(labelling);
    toDraw_.assign(sample.toDraw.begin(), sample.toDraw.end());
    lagging_ = sample.lagging;
    for (const auto& [text, status] : labelling.statuses) {
      if (status.teaches() && status.by != LabelledBy::Bulk) ++teaching_;
      if (status.check && (status.labels || status.unsure)) ++checks_;
      if (status.check && !status.labels && !status.unsure) checksWaiting_.insert(text);
    }
    const auto candidates = inRandomOrder(labelling, "training", seemsUnlabelled);
    byChance_.assign(candidates.begin(), candidates.end());
    listWeighty(candidates, groups);
    if (suggestions.ready()) listDoubtful(candidates, suggestions);
  }

  void take(const NextText& next) {
    taken_.insert(next.text);
    ++(next.check ? checks_ : teaching_);
    lastWasCheck_ = next.check;
  }

  std::optional<NextText> next() {
    auto chosen = checkIsDue() ? nextCheck() : nextToTeach();
    if (!chosen) chosen = checkIsDue() ? nextToTeach() : nextCheck();
    if (chosen) take(*chosen);
    return chosen;
  }

 private:
  // One label in four is a check, and one in nine once they are many.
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
      return rows.copies[text] >= std::max<std::size_t>(5, rows.rowsWithText / 200);
    });
    for (const auto& group : groups) {
      const auto teaches = [&](std::size_t text) { return labelling_.statusOf(text).teaches(); };
      const auto typical = std::ranges::find_if(group.texts, [&](std::size_t text) {
        return seemsUnlabelled(labelling_.statusOf(text));
      });
      if (std::ranges::none_of(group.texts, teaches) && typical != group.texts.end() &&
          rows.copies[*typical] > 0)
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
      if (taken_.contains(toDraw_.front())) continue;
      checksWaiting_.insert(toDraw_.front());
      return NextText{toDraw_.front(), true};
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
        const bool check =
            labelling_.statusOf(chosen.text).check || checksWaiting_.contains(chosen.text);
        if (check && deliberate) chosen.passed.push_back(chosen.text);
        if (!check && !taken_.contains(chosen.text)) return chosen;
      }
    }
    return {};
  }

  const Labelling& labelling_;
  bool lastWasCheck_;
  bool lagging_ = false;
  std::size_t teaching_ = 0;
  std::size_t checks_ = 0;
  std::deque<std::size_t> toDraw_;
  std::deque<std::size_t> weighty_;
  std::deque<std::size_t> doubtful_;
  std::deque<std::size_t> byChance_;
  std::unordered_set<std::size_t> checksWaiting_;
  std::unordered_set<std::size_t> taken_;
};

}  // namespace

// Every text has a place in one random order, new ones too. The sample is the longest start of that
// order of which nearly every text was drawn.
CheckSample sampleOfChecks(const Labelling& labelling) {
  constexpr double kMostUndrawn = 0.1;
  const auto order = inRandomOrder(labelling, "checks", seemsUnlabelled);
  CheckSample sample;
  std::size_t counted = 0;
  std::size_t drawn = 0;
  for (const auto text : order) {
    const auto& status = labelling.statusOf(text);
    if (!status.labels && !status.unsure) {
      sample.toDraw.push_back(text);
      continue;
    }
    if (status.labels && !status.passed) sample.answered.push_back(text);
    if (static_cast<double>(sample.toDraw.size()) <=
        1 + kMostUndrawn * static_cast<double>(++drawn))
      counted = sample.answered.size();
  }
  sample.lagging = counted < sample.answered.size();
  sample.answered.resize(counted);
  return sample;
}

std::vector<NextText> chooseNext(const Labelling& labelling, const Suggestions& suggestions,
                                 std::span<const TextGroup> groups, std::size_t count,
                                 const std::optional<NextText>& inHand) {
  TextChooser chooser(labelling, suggestions, groups);
  if (inHand) chooser.take(*inHand);
  std::vector<NextText> chosen;
  while (chosen.size() < count) {
    auto next = chooser.next();
    if (!next) break;
    chosen.push_back(std::move(*next));
  }
  return chosen;
}

std::vector<LabelEvent> eventsOfOffering(const LabelProject& project,
                                         std::span<const NextText> texts) {
  std::vector<std::size_t> drawn;
  std::vector<std::size_t> passed;
  for (const auto& next : texts) {
    if (next.check && !project.statusOf(next.text).check) drawn.push_back(next.text);
    std::ranges::copy_if(next.passed, std::back_inserter(passed),
                         [&](std::size_t text) { return !project.statusOf(text).passed; });
  }
  std::vector events{project.eventOn(LabelEvent::Kind::Draw, drawn),
                     project.eventOn(LabelEvent::Kind::Pass, passed)};
  std::erase_if(events, [](const LabelEvent& event) { return event.texts.empty(); });
  return events;
}

std::vector<SuspectLabel> disputedLabels(const Labelling& labelling,
                                         const Suggestions& suggestions) {
  std::vector<SuspectLabel> suspects;
  for (const auto& [text, status] : labelling.statuses) {
    if (!status.teaches() || !suggestions.ready() || labelling.rows->copies[text] == 0) continue;
    if (auto suspect =
            disputeLabels(text, suggestions.of(text), *status.labels, Target(labelling.several)))
      suspects.push_back(std::move(*suspect));
  }
  sortBySuspicion(suspects);
  return suspects;
}

std::vector<GroupCover> coverOf(std::span<const TextGroup> groups, const Labelling& labelling) {
  const auto& rows = *labelling.rows;
  std::vector<GroupCover> covers;
  std::size_t labelled = 0;
  for (const auto& group : groups) {
    auto& cover = covers.emplace_back();
    std::vector<std::size_t> counts(labelling.classes.size());
    for (const auto text : group.texts) {
      const auto& labels = labelling.statusOf(text).labels;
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
    covers[i].uncovered = 50 * groups[i].rows >= rows.rowsWithText && expected >= 2 &&
                          covers[i].labelled <= std::min(expected / 5, 2.0);
  }
  return covers;
}

}  // namespace attune
