#pragma once

#include <filesystem>
#include <vector>

#include "core/explain/inspection.h"

namespace attune {

// Whose opinion of a label counts. A model has learned its training rows by heart, wrong labels
// too, so those are judged by linear models that were each fitted on the other rows.
enum class LabelJudge {
  Automatic,  // CrossFitted on training rows, Model on held-out ones, Both on a file
  Model,
  CrossFitted,
  Both,  // the mean of their log-probabilities
};

// With several labels, the suggestion adds or takes away the one that is most in doubt.
struct SuspectLabel {
  std::size_t row = 0;
  LabelSet suggested;  // of Inspection::classes
  float suggestedProbability = 0;
  float labelProbability = 0;
};

struct WrongLabels {
  LabelJudge judge = LabelJudge::Model;  // never Automatic
  std::vector<SuspectLabel> suspects;    // every row that the judge disputes, the surest first
};

// Throws InputError when cross-fitting is asked for and there are too few rows for it.
WrongLabels findWrongLabels(const Inspection& inspection, LabelJudge judge = LabelJudge::Automatic,
                            const Progress& progress = {});

// The labels that some probabilities suggest in place of `truth`, if they dispute it.
std::optional<SuspectLabel> disputeLabels(std::size_t row, std::span<const float> probabilities,
                                          const LabelSet& truth, Target target);
void sortBySuspicion(std::vector<SuspectLabel>& suspects);

// rank, row, label, suggested, p(label), p(suggested), text. Rows count from 1.
void writeWrongLabels(const std::filesystem::path& file, const Inspection& inspection,
                      const WrongLabels& found, const Progress& progress = {});

}  // namespace attune
