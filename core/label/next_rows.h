#pragma once

#include "core/explain/wrong_labels.h"
#include "core/label/project.h"
#include "core/label/suggestions.h"
#include "core/label/text_groups.h"

// Which texts a person should look at. docs/labelling.md gives the rules and their reasons.
namespace attune {

struct NextText {
  std::size_t text = 0;
  bool check = false;               // to be shown without a suggestion
  std::vector<std::size_t> passed;  // checks that would have been chosen in its place
};

// The checks that are a random sample of the rows that have no label.
struct CheckSample {
  std::vector<std::size_t> answered;
  std::vector<std::size_t> toDraw;  // the next ones, in their order
  bool lagging = false;             // new rows have come, which the checks do not stand for yet
};

CheckSample sampleOfChecks(const Labelling& labelling);

// The same until something is labelled. `inHand` is a text that the person is looking at already.
std::vector<NextText> chooseNext(const Labelling& labelling, const Suggestions& suggestions,
                                 std::span<const TextGroup> groups, std::size_t count,
                                 const std::optional<NextText>& inHand = std::nullopt);

// What the log must know once these texts are put before a person: the checks drawn, and passed.
std::vector<LabelEvent> eventsOfOffering(const LabelProject& project,
                                         std::span<const NextText> texts);

// The labels that the other labels dispute, the surest first. `row` is a text. Checks are left out:
// mending only those that the model disputes would flatter it.
std::vector<SuspectLabel> disputedLabels(const Labelling& labelling,
                                         const Suggestions& suggestions);

// How the labels so far cover a group.
struct GroupCover {
  std::size_t labelled = 0;      // texts
  std::optional<int> commonest;  // class among those
  std::size_t ofCommonest = 0;
  bool uncovered = false;  // it is large, and has far fewer labels than its size would bring
};

std::vector<GroupCover> coverOf(std::span<const TextGroup> groups, const Labelling& labelling);

}  // namespace attune
