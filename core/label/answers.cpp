#include "core/label/answers.h"

#include <fmt/ranges.h>

#include <map>
#include <set>

#include "core/label/messages.h"

namespace attune {
namespace {

using Votes = std::set<std::pair<LabelSet, std::string>>;  // with their coders

std::optional<LabelSet> majorityOf(const Votes& votes, Target target) {
  const bool eachAlone = target.isMultiLabel();
  std::map<int, std::size_t> counts;
  for (const auto& [labels, coder] : votes) {
    for (const int label : labels) ++counts[label];
  }
  std::size_t most = 0;
  for (const auto& [label, count] : counts) most = std::max(most, count);
  LabelSet winners;
  for (const auto& [label, count] : counts) {
    if (eachAlone && 2 * count == votes.size()) return {};
    if (eachAlone ? 2 * count > votes.size() : count == most) winners.push_back(label);
  }
  return eachAlone || winners.size() == 1 ? std::optional(winners) : std::nullopt;
}

}  // namespace

std::string coderTitle(const std::string& coder) {
  return coder == kOwner       ? translate(messages::coderOwner)
         : coder == kFileCoder ? translate(messages::coderFile)
                               : coder;
}

bool Verdict::isKeyed() const {
  return std::ranges::any_of(answers, &RowAnswer::reachesCopies);
}

std::string Verdict::coders(std::string (*title)(const std::string&)) const {
  std::set<std::string> names;
  for (const auto& answer : answers) {
    if (!labels || answer.labels == labels)
      names.insert(title != nullptr ? title(answer.coder) : answer.coder);
  }
  return fmt::format("{}", fmt::join(names, "; "));
}

Verdict decideAmong(std::vector<RowAnswer> answers, Target target) {
  Verdict verdict{std::move(answers)};
  Votes votes;
  std::set<LabelSet> heard;
  bool settled = false;
  for (const auto& answer : verdict.answers) {
    const bool isNew = answer.labels && heard.insert(*answer.labels).second;
    if (answer.settles) {
      settled = true;
      verdict.labels = answer.labels;
      verdict.disputed = false;
    } else if (answer.labels) {
      votes.emplace(*answer.labels, answer.coder);
      // Only a label that the settlement did not weigh opens it again.
      verdict.disputed = verdict.disputed || (isNew && (settled || heard.size() > 1));
    }
  }
  if (!settled && !votes.empty()) verdict.labels = majorityOf(votes, target);
  return verdict;
}

}  // namespace attune
