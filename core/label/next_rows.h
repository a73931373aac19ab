#pragma once

#include "core/label/suggestions.h"
#include "core/label/text_groups.h"

// Which texts a person should look at. docs/labelling.md gives the rules and their reasons.
namespace attune {

struct NextText {
  std::size_t text = 0;
  bool check = false;               // to be shown without a suggestion
  std::vector<std::size_t> passed;  // checks that would have been chosen in its place
};

// The same until something is labelled. `listed` are before the person already.
std::vector<NextText> chooseNext(const Labelling& labelling, const Suggestions& suggestions,
                                 std::span<const TextGroup> groups, std::size_t count,
                                 std::span<const NextText> listed = {});

// Random texts that nobody has or was sent, with their share of checks.
std::vector<NextText> chooseForColleague(const Labelling& labelling, std::size_t count);

// What the log must know once these texts are put before a person: the checks drawn, and passed.
std::vector<Change> changesOfOffering(const Labelling& labelling, std::span<const NextText> texts);

// How the labels so far cover a group.
struct GroupCover {
  std::size_t labelled = 0;      // texts
  std::optional<int> commonest;  // class among those
  std::size_t ofCommonest = 0;
  bool uncovered = false;  // it is large, and has far fewer labels than its size would bring
};

std::vector<GroupCover> coverOf(std::span<const TextGroup> groups, const Labelling& labelling);

}  // namespace attune
