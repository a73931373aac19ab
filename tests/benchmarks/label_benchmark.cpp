// Simulates labelling projects, with a file's true labels as the person.
//   label_benchmark FILE ROWS PROJECTS [ENCODER [CASE]]
// Each project gives 300 labels, checks included, in rounds of 20. ENCODER may be "". The cases:
//   rare=CLASS  That class is thinned to 3%.
//   repeats     Two fifths of the rows are 100 short texts, the first far oftener than the last.
//   unsure      The person is unsure of the longest quarter of the texts, and of 10% of the others.
//   second      A file of half as many short texts comes, 90% of one class; then 60 more labels.
//   near        Each text stands five times, with another word at its end.
//   slips       5% of the labels are wrong.

#include <fmt/format.h>

#include <numeric>

#include "core/data/interpretation/dataset.h"
#include "core/explain/mean.h"
#include "core/io/csv_line.h"
#include "core/label/estimates.h"
#include "core/label/intake.h"
#include "core/label/next_rows.h"
#include "core/label/shares.h"
#include "core/label/slips.h"
#include "core/nn/random.h"
#include "tests/support/files.h"

namespace attune {
namespace {

constexpr std::size_t kLabels = 300;
constexpr std::size_t kLaterLabels = 60;
constexpr std::size_t kRound = 20;

class Simulation {
 public:
  Simulation(const Dataset& data, std::size_t size, std::string encoder, std::string kind)
      : classes_(data.classes),
        target_(data.rows.target),
        encoder_(std::move(encoder)),
        kind_(std::move(kind)) {
    const auto& all = data.rows;
    if (kind_.starts_with("rare="))
      rare_ = static_cast<int>(std::ranges::find(classes_, kind_.substr(5)) - classes_.begin());
    std::vector<std::size_t> rest;
    std::size_t rareRows = 0;
    const auto own = kind_ == "repeats" ? 3 * size / 5 : size;
    for (std::size_t row = 0; row < all.size(); ++row) {
      if (holds(all.labelsOf(row), rare_) && 100 * ++rareRows > 3 * size) continue;
      if (files_[0].size() >= own) {
        rest.push_back(row);
      } else if (kind_ == "near") {
        for (const char* word : {" thanks", " regards", " cheers", " bye", " sincerely"})
          put(0, all.texts[row] + word, all.labelsOf(row));
      } else {
        put(0, all.texts[row], all.labelsOf(row));
      }
    }
    std::ranges::stable_sort(rest, {}, [&](std::size_t row) { return all.texts[row].size(); });
    for (std::size_t i = 0; kind_ == "repeats" && i < 100; ++i) {
      const auto copies = static_cast<std::size_t>(0.4 * size / 18.6 / std::sqrt(i + 1.0));
      for (std::size_t copy = 0; copy < copies; ++copy)
        put(0, all.texts[rest.at(i)], all.labelsOf(rest.at(i)));
    }
    std::array<std::size_t, 2> room{size / 20, 9 * size / 20};
    for (const auto row : kind_ == "second" ? rest : std::vector<std::size_t>()) {
      auto& left = room.at(holds(all.labelsOf(row), 0) ? 1 : 0);
      if (left <= 0) continue;
      --left;
      put(1, all.texts[row], all.labelsOf(row));
    }
    if (kind_ == "unsure") makeUnsure();
  }

  void run(std::uint64_t seed) {
    const test::TempFolder folder;
    NewProject wanted{{write(folder, 0)}, {.labelColumn = kNoColumn, .target = target_.name()}};
    wanted.seed = seed;
    for (const auto& name : classes_) wanted.classes.push_back({name});
    LabelProject::create(folder / "project", wanted);
    LabelProject project(folder / "project", LabelLog::Access::Read);
    const auto unlabelled = project.draft();
    label(project, kLabels);
    if (kind_ == "second") {
      addFile(project = project.draft(), write(folder, 1), {.labelColumn = kNoColumn});
      const auto early = suggest(project.labelling(), featuresOf(project));
      shownEarly_.add(Estimates(project.labelling(), early).accuracy() ? 1 : 0);
      label(project, kLaterLabels);
    }
    const auto& labelling = project.labelling();
    const auto suggestions = suggest(labelling, featuresOf(project));
    const double accuracy = accuracyOf(labelling, suggestions);
    chosen_.add(accuracy);
    judgeIntervals(labelling, suggestions, accuracy);
    judgeSuspects(labelling, suggestions);
    if (!kind_.empty()) return;
    const double byChance = accuracyByChance(unlabelled, teachingTexts(labelling).size());
    byChance_.add(byChance);
    gain_.add(accuracy - byChance);
  }

  void report() const {
    const auto text = [](const Mean& mean) {
      return fmt::format("{:.1f} ± {:.1f}", 100 * mean.value(), 100 * mean.margin());
    };
    fmt::print("Right: {}; by the checks: {}\n", text(chosen_), text(estimated_));
    if (kind_.empty())
      fmt::print("With as many random rows: {}; gain: {}\n", text(byChance_), text(gain_));
    fmt::print(
        "Intervals that hold the truth: accuracy {:.1f}%, shares {:.1f}% (mean width {:.1f} "
        "points)\n",
        100 * accuracyHeld_.value(), 100 * sharesHeld_.value(), 100 * width_.value());
    if (rare_ >= 0 || kind_ == "unsure")
      fmt::print("Of the {} share: {:.1f}%\n", rare_ >= 0 ? "rare" : "unsure",
                 100 * specialHeld_.value());
    if (kind_ == "second")
      fmt::print("An accuracy before the new file's checks: in {:.1f}%\n",
                 100 * shownEarly_.value());
    fmt::print("Probably wrong, in a project: {:.2f} listed, of which {:.2f} are; {:.2f} in all\n",
               listed_.value(), found_.value(), slips_.value());
  }

 private:
  void put(std::size_t file, const std::string& text, const LabelSet& labels) {
    files_.at(file).push_back(text);
    truth_.try_emplace(keysOfTexts({&text, 1}).front(), labels);
  }

  void makeUnsure() {
    auto texts = files_[0];
    std::ranges::sort(texts, {}, &std::string::size);
    for (std::size_t place = 0; const auto key : keysOfTexts(texts)) {
      if (4 * place++ >= 3 * texts.size() || Random(key).uniform() < 0.1) truth_.at(key).reset();
    }
  }

  std::filesystem::path write(const test::TempFolder& folder, std::size_t file) const {
    std::string lines = "id,text\n";
    for (std::size_t id = 0; const auto& text : files_.at(file))
      lines += CsvLine().integer(++id).text(text).line();
    return folder.write(fmt::format("{}.csv", file), lines);
  }

  const TextFeatures& featuresOf(const LabelProject& project) {
    const auto [entry, isNew] = features_.try_emplace(project.rows().files.size());
    if (isNew) entry->second = computeFeatures(project.rows().texts, encoder_);
    return entry->second;
  }

  const std::optional<LabelSet>& truthOf(const Labelling& labelling, std::size_t row) const {
    return truth_.at(labelling.rows->keys[labelling.rows->rows[row].text]);
  }

  GivenLabels answerTo(const Labelling& labelling, std::size_t text) const {
    const auto row = labelling.statuses[text].row;
    auto labels = truthOf(labelling, row);
    if (auto random = Random(labelling.seed).keyed(row);
        kind_ == "slips" && random.uniform() < 0.05)
      labels = {static_cast<int>((labels->at(0) + 1 + random.bits() % (classes_.size() - 1)) %
                                 classes_.size())};
    return {row, labels ? std::optional(namesOf(*labels, classes_)) : std::nullopt};
  }

  void label(LabelProject& project, std::size_t count) {
    const auto& labelling = project.labelling();
    const auto& features = featuresOf(project);
    const auto groups = groupTexts(features, project.rows(), labelling.seed);
    for (std::size_t given = 0; given < count; given += kRound) {
      const auto texts = chooseNext(labelling, suggest(labelling, features), groups, kRound);
      project.record(changesOfOffering(labelling, texts), Action::Kind::Note);
      for (const auto& next : texts) project.answer(std::array{answerTo(labelling, next.text)});
    }
  }

  double accuracyOf(const Labelling& labelling, const Suggestions& suggestions) const {
    Mean right;
    for (std::size_t row = 0; row < labelling.verdicts.size(); ++row) {
      if (!labelling.verdicts[row])
        right.add(suggestions.answerTo(labelling.rows->rows[row].text) == truthOf(labelling, row)
                      ? 1
                      : 0);
    }
    return right.value();
  }

  double accuracyByChance(LabelProject project, std::size_t labels) {
    const auto& labelling = project.labelling();
    std::vector<std::size_t> texts(labelling.statuses.size());
    std::iota(texts.begin(), texts.end(), 0);
    Random(labelling.seed).shuffle(texts);
    for (const auto text : std::span(texts).first(labels))
      project.answer(std::array{answerTo(labelling, text)});
    return accuracyOf(labelling, suggest(labelling, featuresOf(project)));
  }

  // A figure that is not shown counts as a miss.
  void judgeIntervals(const Labelling& labelling, const Suggestions& suggestions, double accuracy) {
    const Estimates estimates(labelling, suggestions);
    const auto held = [](const std::optional<IntervalEstimate>& estimate, double truth) {
      return estimate && estimate->low <= truth && truth <= estimate->high ? 1 : 0;
    };
    accuracyHeld_.add(held(estimates.accuracy(), accuracy));
    if (estimates.accuracy()) estimated_.add(estimates.accuracy()->value);
    const auto shares = overallShares(labelling, suggestions).ofClass;
    const auto shareOf = [&](int label) {
      Mean share;
      for (std::size_t row = 0; row < labelling.verdicts.size(); ++row)
        share.add(holds(truthOf(labelling, row).value_or(LabelSet{-1}), label) ? 1 : 0);
      return share.value();
    };
    for (int label = 0; label < std::ssize(classes_); ++label) {
      const auto estimate = shares.empty() ? std::nullopt : std::optional(shares[label]);
      sharesHeld_.add(held(estimate, shareOf(label)));
      if (estimate) width_.add(estimate->high - estimate->low);
      if (label == rare_) specialHeld_.add(held(estimate, shareOf(label)));
    }
    if (kind_ == "unsure") specialHeld_.add(shares.empty() ? 0 : held(shares.back(), shareOf(-1)));
  }

  void judgeSuspects(const Labelling& labelling, const Suggestions& suggestions) {
    const auto isWrong = [&](std::size_t row) {
      return labelling.labelsOf(row) != truthOf(labelling, row);
    };
    const auto suspects = probablyWrong(labelling, suggestions);
    listed_.add(static_cast<double>(suspects.size()));
    found_.add(static_cast<double>(std::ranges::count_if(suspects, isWrong, &SuspectLabel::row)));
    slips_.add(static_cast<double>(std::ranges::count_if(labelling.statuses, [&](auto& status) {
      return status.teaches() && isWrong(status.row);
    })));
  }

  std::vector<std::string> classes_;
  Target target_;
  std::string encoder_;
  std::string kind_;
  int rare_ = -1;
  std::array<std::vector<std::string>, 2> files_;
  std::unordered_map<Fingerprint, std::optional<LabelSet>> truth_;
  std::map<std::size_t, TextFeatures> features_;  // by the number of files
  Mean chosen_, estimated_, byChance_, gain_, accuracyHeld_, sharesHeld_, specialHeld_, width_;
  Mean shownEarly_, listed_, found_, slips_;
};

}  // namespace
}  // namespace attune

int main(int argc, char** argv) try {
  std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() < 3)
    throw std::runtime_error("Usage: label_benchmark FILE ROWS PROJECTS [ENCODER [CASE]]");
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
