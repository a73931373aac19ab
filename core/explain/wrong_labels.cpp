#include "core/explain/wrong_labels.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <thread>
#include <unordered_map>

#include "core/data/dataset.h"
#include "core/explain/messages.h"
#include "core/explain/sampling.h"
#include "core/io/atomic_file.h"
#include "core/io/csv_line.h"
#include "core/predict/trained_model.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kFewestTexts = 20;

// For each row, a number that it shares only with repeats of its text; the numbers are shuffled.
// Repeats then fall in one fold, where they cannot vouch for each other.
struct TextGroups {
  std::vector<std::size_t> ofRow;
  std::size_t count = 0;
};

TextGroups groupTexts(std::span<const std::string> texts, const Progress& progress) {
  TextGroups groups{std::vector<std::size_t>(texts.size())};
  std::unordered_map<std::string, std::size_t> numbers;
  for (const auto row : sampleRows(texts.size(), texts.size(), Random(1))) {
    progress.throwIfCancelled();
    groups.ofRow[row] = numbers.emplace(comparisonKey(texts[row]), numbers.size()).first->second;
  }
  groups.count = numbers.size();
  return groups;
}

// [rows, the inspection's classes], from both kinds of linear model, fitted without the row's fold.
std::vector<float> crossFit(const Inspection& inspection, const TextGroups& groups,
                            const Progress& progress) {
  constexpr std::size_t kMuchWork = 1'000'000;  // rows times classes
  const auto rows = inspection.rows.size();
  const auto classes = inspection.classes.size();
  const std::size_t folds = rows * classes > kMuchWork ? 3 : 5;
  const int threads = inspection.threads > 0
                          ? inspection.threads
                          : std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, 8);
  Corpus all;
  std::vector<int> labels;
  for (std::size_t row = 0; row < rows; ++row) {
    progress.throwIfCancelled();
    all.add(inspection.model->trained().tokenizer.tokenize(inspection.texts()[row]));
    labels.push_back(inspection.rows[row].label);
  }

  PartScores scores{.classes = classes, .linear = std::vector<float>(rows * classes)};
  for (std::size_t fold = 0; fold < folds; ++fold) {
    const auto ofFold = partOf(progress, static_cast<double>(fold) / static_cast<double>(folds),
                               static_cast<double>(fold + 1) / static_cast<double>(folds));
    ofFold.update(0);
    Corpus others;
    std::vector<int> otherLabels;
    for (std::size_t row = 0; row < rows; ++row) {
      progress.throwIfCancelled();
      if (groups.ofRow[row] % folds == fold) continue;
      others.add(all.tokensOf(row));
      otherLabels.push_back(labels[row]);
    }
    const auto models = fitLinearModels({others, otherLabels, classes, false, threads}, ofFold);
    for (std::size_t row = 0; row < rows; ++row) {
      progress.throwIfCancelled();
      if (groups.ofRow[row] % folds != fold) continue;
      for (const auto& model : models) {
        for (auto at = row * classes; const float margin : model.scores(all.tokensOf(row))) {
          scores.linear[at++] += margin / static_cast<float>(models.size());
        }
      }
    }
  }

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
std::vector<float> combined(std::span<const float> first, std::span<const float> second) {
  constexpr float kFloor = 1e-15F;
  std::vector<float> mean(first.size());
  for (std::size_t i = 0; i < mean.size(); ++i) {
    mean[i] = std::sqrt(std::max(first[i], kFloor) * std::max(second[i], kFloor));
  }
  const float sum = std::accumulate(mean.begin(), mean.end(), 0.0F);
  for (float& value : mean) value /= sum;
  return mean;
}

}  // namespace

WrongLabels findWrongLabels(const Inspection& inspection, LabelJudge judge,
                            const Progress& progress) {
  const auto groups = groupTexts(inspection.texts(), progress);
  if (const auto part = inspection.source->part; judge == LabelJudge::Automatic) {
    judge = part == RowPart::Train                  ? LabelJudge::CrossFitted
            : !part && groups.count >= kFewestTexts ? LabelJudge::Both
                                                    : LabelJudge::Model;
  }
  std::vector<float> crossFitted;
  if (judge != LabelJudge::Model) {
    if (groups.count < kFewestTexts) {
      throw InputError(messages::tooFewRowsToCrossFit, kFewestTexts, groups.count);
    }
    crossFitted = crossFit(inspection, groups, progress);
  }

  WrongLabels result{.judge = judge};
  const auto classes = inspection.classes.size();
  for (std::size_t row = 0; row < inspection.rows.size(); ++row) {
    progress.throwIfCancelled();
    const int label = inspection.rows[row].label;
    auto answer = inspection.probabilitiesOf(row);
    const bool modelKnows = label < std::ssize(answer);  // else it has no opinion of the label
    std::vector<float> mean;
    if (judge != LabelJudge::Model) {
      const auto others = std::span(crossFitted).subspan(row * classes, classes);
      if (judge == LabelJudge::Both && modelKnows) mean = combined(answer, others);
      answer = mean.empty() ? others : mean;
    } else if (!modelKnows) {
      continue;
    }
    const int suggested = largestAt(answer);
    if (answer[suggested] > answer[label]) {
      result.suspects.push_back({row, suggested, answer[suggested], answer[label]});
    }
  }
  std::ranges::stable_sort(result.suspects, {}, [](const SuspectLabel& suspect) {
    return suspect.labelProbability / suspect.suggestedProbability;
  });
  return result;
}

void writeWrongLabelsCsv(const std::filesystem::path& file, const Inspection& inspection,
                         const WrongLabels& found, const Progress& progress) {
  AtomicFile output(file);
  output.write(csvByteOrderMark);
  output.write("rank,row,label,suggested,p(label),p(suggested),text\n");
  for (long long rank = 1; const auto& suspect : found.suspects) {
    progress.throwIfCancelled();
    CsvLine line;
    line.integer(rank++).integer(suspect.row + 1);
    line.text(inspection.classes[inspection.rows[suspect.row].label]);
    line.text(inspection.classes[suspect.suggested]);
    line.number(suspect.labelProbability).number(suspect.suggestedProbability);
    output.write(line.text(inspection.texts()[suspect.row]).line());
  }
  output.commit();
}

}  // namespace attune
