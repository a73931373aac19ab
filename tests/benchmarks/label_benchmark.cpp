// Simulates labelling projects, with a file's true labels as the person.
//   label_benchmark FILE ROWS PROJECTS [ENCODER [RARE_CLASS]]
// Each project gives 300 labels, checks included, in rounds of 20. RARE_CLASS is thinned to 3%.

#include <fmt/format.h>

#include <numeric>

#include "core/data/interpretation/dataset.h"
#include "core/explain/mean.h"
#include "core/label/estimates.h"
#include "core/label/next_rows.h"
#include "core/nn/random.h"

namespace attune {
namespace {

constexpr std::size_t kLabels = 300;
constexpr std::size_t kRound = 20;

class Simulation {
 public:
  Simulation(const Dataset& data, std::size_t size, const std::string& encoder,
             const std::string& rareClass)
      : classes_(data.classes), several_(data.rows.target.isMultiLabel()) {
    auto rows = std::make_shared<ProjectRows>();
    const auto keys = keysOfTexts(data.rows.texts);
    rare_ = static_cast<int>(std::ranges::find(classes_, rareClass) - classes_.begin());
    std::size_t rareRows = 0;
    for (std::size_t row = 0; row < keys.size() && rows->rowsWithText < size; ++row) {
      if (holds(data.rows.labelsOf(row), rare_) && 100 * ++rareRows > 3 * size) continue;
      const auto text = rows->addText(data.rows.texts[row], keys[row]);
      if (text == truth_.size()) truth_.push_back(data.rows.labelsOf(row));
      ++rows->copies[text];
      ++rows->rowsWithText;
    }
    features_ = computeFeatures(rows->texts, encoder);
    rows_ = std::move(rows);
  }

  void run(std::uint64_t seed) {
    Labelling labelling{rows_, classes_, several_, seed};
    const auto groups = groupTexts(features_, rows_->copies, seed);
    for (std::size_t given = 0; given < kLabels;) {
      for (const auto& next :
           chooseNext(labelling, suggest(labelling, features_), groups, kRound)) {
        labelling.statuses[next.text] = {
            .labels = truth_[next.text], .check = next.check, .order = ++given};
        labelling.lastWasCheck = next.check;
        for (const auto text : next.passed) labelling.statuses[text].passed = true;
      }
    }
    const auto suggestions = suggest(labelling, features_);
    const double accuracy = accuracyOf(labelling, suggestions);
    const double byChance = accuracyByChance(seed, teachingTexts(labelling).size());
    chosen_.add(accuracy);
    byChance_.add(byChance);
    gain_.add(accuracy - byChance);
    judgeIntervals(Estimates(labelling, suggestions), accuracy);
  }

  void report() const {
    const auto text = [](const Mean& mean) {
      return fmt::format("{:.1f} ± {:.1f}", 100 * mean.value(), 100 * mean.margin());
    };
    fmt::print("Right: {}; with as many random rows: {}; gain: {}\n", text(chosen_),
               text(byChance_), text(gain_));
    fmt::print(
        "Intervals that hold the truth: accuracy {:.1f}%, shares {:.1f}% (mean width {:.1f} "
        "points)",
        100 * accuracyHeld_.value(), 100 * sharesHeld_.value(), 100 * width_.value());
    fmt::print(rare_ < std::ssize(classes_) ? fmt::runtime(", the rare class {:.1f}%\n")
                                            : fmt::runtime("\n"),
               100 * rareHeld_.value());
  }

 private:
  double accuracyOf(const Labelling& labelling, const Suggestions& suggestions) const {
    Mean right;
    for (std::size_t text = 0; text < truth_.size(); ++text) {
      for (std::size_t copy = 0; copy < rows_->copies[text] && !labelling.statusOf(text).labels;
           ++copy)
        right.add(suggestions.answerTo(text) == truth_[text] ? 1 : 0);
    }
    return right.value();
  }

  double accuracyByChance(std::uint64_t seed, std::size_t labels) const {
    Labelling labelling{rows_, classes_, several_, seed};
    std::vector<std::size_t> texts(truth_.size());
    std::iota(texts.begin(), texts.end(), 0);
    Random(seed).shuffle(texts);
    for (const auto text : std::span(texts).first(labels))
      labelling.statuses[text].labels = truth_[text];
    return accuracyOf(labelling, suggest(labelling, features_));
  }

  void judgeIntervals(const Estimates& estimates, double accuracy) {
    const auto held = [](const ShareEstimate& estimate, double truth) {
      return estimate.low <= truth && truth <= estimate.high ? 1 : 0;
    };
    accuracyHeld_.add(held(estimates.accuracy().value(), accuracy));
    for (int label = 0; const auto& estimate : estimates.shares()) {
      double rows = 0;
      for (std::size_t text = 0; text < truth_.size(); ++text)
        rows += holds(truth_[text], label) ? rows_->copies[text] : 0;
      const int holdsTruth = held(estimate, rows / static_cast<double>(rows_->rowsWithText));
      sharesHeld_.add(holdsTruth);
      width_.add(estimate.high - estimate.low);
      if (label++ == rare_) rareHeld_.add(holdsTruth);
    }
  }

  std::vector<std::string> classes_;
  bool several_;
  int rare_ = 0;
  std::shared_ptr<const ProjectRows> rows_;
  std::vector<LabelSet> truth_;
  TextFeatures features_;
  Mean chosen_, byChance_, gain_, accuracyHeld_, sharesHeld_, rareHeld_, width_;
};

}  // namespace
}  // namespace attune

int main(int argc, char** argv) try {
  std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() < 3)
    throw std::runtime_error("Usage: label_benchmark FILE ROWS PROJECTS [ENCODER [RARE_CLASS]]");
  words.resize(5);
  const std::vector<std::filesystem::path> files{words[0]};
  attune::Simulation simulation(attune::readDataset(files, {}), std::stoul(words[1]), words[3],
                                words[4]);
  for (std::uint64_t seed = 1; seed <= std::stoul(words[2]); ++seed) simulation.run(seed);
  simulation.report();
  return 0;
} catch (const std::exception& error) {
  std::fputs((error.what() + std::string("\n")).c_str(), stderr);
  return 1;
}
