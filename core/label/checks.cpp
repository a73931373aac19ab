#include "core/label/checks.h"

#include <cmath>

#include "core/nn/random.h"

namespace attune {
namespace {

// How far the checks have come among the texts of one batch of rows.
struct BatchProgress {
  std::vector<std::size_t> checks;
  std::size_t answered = 0;
  std::size_t skipped = 0;
  std::size_t counted = 0;  // of `checks`
  double reach = 0;         // the turn of the last one that counts
  double next = HUGE_VAL;   // and that of the first text after it without an answer
};

}  // namespace

bool CheckSample::lags() const {
  constexpr std::size_t kEnough = 30;
  return strata.size() > 1 && strata.back().checks.size() < kEnough;
}

// Each text's turn comes after an exponential wait, at a rate of its rows. What has been answered
// up to some turn is a sample in proportion to copies. A few may have been skipped.
CheckSample sampleOfChecks(const Labelling& labelling) {
  const auto& rows = *labelling.rows;
  const auto random = Random(labelling.seed).keyed("checks");
  std::vector<std::pair<double, std::size_t>> turns;
  for (std::size_t text = 0; const auto& status : labelling.statuses) {
    if (seemsUnlabelled(status)) {
      const double chance =
          static_cast<double>(random.keyed(rows.keys[text]).bits() >> 11U) * 0x1p-53;
      turns.emplace_back(-std::log1p(-chance) / static_cast<double>(status.keyed), text);
    }
    ++text;
  }
  std::ranges::sort(turns);

  CheckSample sample;
  std::map<std::size_t, BatchProgress> batches;
  for (const auto& [turn, text] : turns) {
    const auto& status = labelling.statuses[text];
    auto& batch = batches[rows.batches[text]];
    if (status.open > 0 && status.sent && !status.owed) continue;  // it is with a colleague
    if (status.open > 0) {
      sample.toDraw.push_back(text);
      ++batch.skipped;
      batch.next = std::min(batch.next, turn);
      continue;
    }
    if (!status.passed) batch.checks.push_back(text);
    if (10 * batch.skipped > 10 + ++batch.answered) continue;
    batch.counted = batch.checks.size();
    batch.reach = turn;
    batch.next = HUGE_VAL;
  }
  // A batch that has caught up with the others is one sample with them.
  while (!batches.empty()) {
    auto& stratum = sample.strata.emplace_back();
    for (const auto& [number, batch] : batches)
      stratum.reach = std::max(stratum.reach, batch.reach);
    std::erase_if(batches, [&](const auto& entry) {
      const auto& [number, batch] = entry;
      if (batch.next < stratum.reach) return false;
      sample.stratumOfBatch[number] = sample.strata.size() - 1;
      std::copy_n(batch.checks.begin(), batch.counted, std::back_inserter(stratum.checks));
      return true;
    });
  }
  return sample;
}

}  // namespace attune
