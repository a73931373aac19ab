#include "core/explain/wrong_labels.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <thread>
#include <unordered_set>

#include "core/explain/messages.h"
#include "core/explain/row_sheet.h"
#include "core/explain/sampling.h"
#include "core/models/linear.h"

namespace attune {
namespace {

constexpr std::size_t kFewestTexts = 20;

// [rows, the inspection's classes], from both kinds of linear model, fitted without the row's fold.
std::vector<float> crossFit(const Inspection& inspection, std::span<const Fingerprint> texts,
                            const Progress& progress) {
  const auto rows = inspection.rows.size();
  const auto classes = inspection.classes.size();
  const int threads = inspection.threads > 0
                          ? inspection.threads
                          : std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 8);
  Corpus all;
  const auto target = inspection.model->target();
  std::vector<int> labels;
  std::vector<LabelSet> sets;
  for (std::size_t row = 0; row < rows; ++row) {
    if (target.isMultiLabel()) sets.push_back(inspection.truthOf(row));
    progress.throwIfCancelled();
    all.add(inspection.model->tokenize(inspection.texts()[row]));
    labels.push_back(inspection.rows[row].label);
  }

  auto margins =
      outOfFoldMargins({all, labels, classes, false, threads, false, sets}, texts, progress);
  PartScores scores{.classes = classes, .linear = std::move(margins[0]), .target = target};
  std::ranges::transform(scores.linear, margins[1], scores.linear.begin(),
                         [](float tfIdf, float bayes) { return (tfIdf + bayes) / 2; });

  if (target.isMultiLabel())
    return fitBlend({.scores = scores, .sets = sets}).probabilities(scores);

  // One number is fitted, so a part of the rows will do.
  constexpr std::size_t kRowsToScale = 5000;
  PartScores some{.classes = classes};
  std::vector<int> someLabels;
  for (const auto row : sampleRows(rows, kRowsToScale, Random(1))) {
    std::copy_n(&scores.linear[row * classes], classes, std::back_inserter(some.linear));
    someLabels.push_back(labels[row]);
  }
  return fitBlend({some, someLabels}).probabilities(scores);
}

// The geometric mean of two answers. The first may lack the last classes, which then get nothing.
std::vector<float> combined(std::span<const float> first, std::span<const float> second,
                            Target target) {
  constexpr float kFloor = 1e-15F;
  std::vector<float> mean(first.size());
  for (std::size_t i = 0; i < mean.size(); ++i) {
    mean[i] = std::sqrt(std::max(first[i], kFloor) * std::max(second[i], kFloor));
  }
  if (target.isMultiLabel()) return mean;
  const float sum = std::accumulate(mean.begin(), mean.end(), 0.0F);
  for (float& value : mean) value /= sum;
  return mean;
}

}  // namespace

WrongLabels findWrongLabels(const Inspection& inspection, LabelJudge judge,
                            const Progress& progress) {
  const auto texts =
      fingerprints(inspection.texts(), Equivalence::Literal, {.stop = progress.stop});
  const auto different = std::unordered_set(texts.begin(), texts.end()).size();
  if (const auto part = inspection.source->part; judge == LabelJudge::Automatic) {
    judge = part == RowPart::Train               ? LabelJudge::CrossFitted
            : !part && different >= kFewestTexts ? LabelJudge::Both
                                                 : LabelJudge::Model;
  }
  std::vector<float> crossFitted;
  if (judge != LabelJudge::Model) {
    if (different < kFewestTexts) {
      throw InputError(messages::tooFewRowsToCrossFit, kFewestTexts, different);
    }
    crossFitted = crossFit(inspection, texts, progress);
  }

  WrongLabels result{.judge = judge};
  const auto target = inspection.model->target();
  const auto classes = inspection.classes.size();
  for (std::size_t row = 0; row < inspection.rows.size(); ++row) {
    progress.throwIfCancelled();
    const auto& truth = inspection.truthOf(row);
    auto answer = inspection.probabilitiesOf(row);
    const bool modelKnows = truth.empty() || truth.back() < std::ssize(answer);
    std::vector<float> mean;
    if (judge != LabelJudge::Model) {
      const auto others = std::span(crossFitted).subspan(row * classes, classes);
      if (judge == LabelJudge::Both && modelKnows) mean = combined(answer, others, target);
      answer = mean.empty() ? others : mean;
    } else if (!modelKnows) {
      continue;
    }
    if (auto suspect = disputeLabels(row, answer, truth, target))
      result.suspects.push_back(std::move(*suspect));
  }
  sortBySuspicion(result.suspects);
  return result;
}

std::optional<SuspectLabel> disputeLabels(std::size_t row, std::span<const float> probabilities,
                                          const LabelSet& truth, Target target) {
  std::vector against(probabilities.begin(), probabilities.end());
  LabelSet kept;  // of several labels, only the least likely decision is turned round
  if (target.isMultiLabel()) kept = truth;
  for (const int label : kept) against[label] = 1 - against[label];
  const int rival = argmax(against);
  SuspectLabel suspect{
      row, {}, against[rival], target.isMultiLabel() ? 1 - against[rival] : against[truth.front()]};
  if (!(suspect.suggestedProbability > suspect.labelProbability)) return {};
  std::ranges::set_symmetric_difference(kept, LabelSet{rival},
                                        std::back_inserter(suspect.suggested));
  return suspect;
}

void sortBySuspicion(std::vector<SuspectLabel>& suspects) {
  std::ranges::stable_sort(suspects, {}, [](const SuspectLabel& suspect) {
    return suspect.labelProbability / suspect.suggestedProbability;
  });
}

void writeWrongLabels(const std::filesystem::path& file, const Inspection& inspection,
                      const WrongLabels& found, const Progress& progress) {
  const auto& source = inspection.source->rows;
  RowSheet output(file, {"rank", "row", "label", "suggested", "p(label)", "p(suggested)"},
                  source.spansFiles());
  for (std::size_t rank = 1; const auto& suspect : found.suspects) {
    progress.throwIfCancelled();
    auto& cells = output.cells();
    cells.integer(rank++).integer(source.lineOf(suspect.row));
    cells.text(inspection.nameOf(inspection.rows[suspect.row].label));
    cells.text(joinedName(suspect.suggested, inspection.classes));
    cells.number(suspect.labelProbability).number(suspect.suggestedProbability);
    output.endRow(source, suspect.row);
  }
  output.commit();
}

}  // namespace attune
