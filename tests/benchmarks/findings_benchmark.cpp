// Simulates projects on 3,000 rows of a file, with its true labels as the person.
//   findings_benchmark JOB FILE PROJECTS ENCODER [CLASS=DESCRIPTION]...
// ENCODER may be "". The jobs:
//   names   The accuracy after 0, 50 and 200 labels, with the names and without; and the groups.
//   months  260 labels, and six months in which the first class rises from 4% to 20%, or none does.
//   new     A second file of 300 rows, of which 15% are of a class that the first lacks, or none
//   are.

#include <fmt/format.h>

#include <map>
#include <ranges>

#include "core/data/interpretation/dataset.h"
#include "core/explain/mean.h"
#include "core/io/csv_line.h"
#include "core/label/findings.h"
#include "core/label/project.h"
#include "core/nn/random.h"
#include "tests/support/files.h"

namespace attune {
namespace {

constexpr std::size_t kRows = 3000;

class FindingsSimulation {
 public:
  explicit FindingsSimulation(std::span<const std::string> words)
      : data_(readDataset(std::vector<std::filesystem::path>{words[1]}, {})),
        projects_(std::stoul(words[2])),
        encoder_(words[3]) {
    for (const auto& name : data_.classes) {
      auto& one = classes_.emplace_back(ProjectClass{name});
      for (const auto& word : words.subspan(4)) {
        if (word.starts_with(name + '=')) one.description = word.substr(name.size() + 1);
      }
    }
  }

  void names() {
    const auto rows = firstRows();
    for (std::uint64_t seed = 1; seed <= projects_; ++seed) {
      for (const bool named : {true, false}) {
        auto project = start({rows}, seed);
        for (std::size_t given = 0; const std::size_t labels : {0, 50, 200}) {
          label(project, labels - std::exchange(given, labels), 10, named);
          const auto suggestions = suggestFor(project, named);
          auto& right = figures_[fmt::format("Right {} names, after {:3} labels",
                                             named ? "with" : "without", labels)];
          right.add(suggestions.ready() ? accuracyOf(project.labelling(), suggestions) : 0);
        }
        if (named) judgeGroups(project);
      }
    }
  }

  void months() {
    const auto rows = firstRows(12 * kRows / 100);
    for (std::uint64_t seed = 1; seed <= projects_; ++seed) {
      auto project = start({rows}, seed);
      label(project, 260, 52, true);
      const auto& labelling = project.labelling();
      const auto suggestions = suggestFor(project, true);
      figures_["Suggestions right"].add(accuracyOf(labelling, suggestions));
      figures_["Anything named where nothing changes"].add(
          compareShares(labelling, suggestions, "level").contrasts.empty() ? 0 : 1);
      const auto shares = compareShares(labelling, suggestions, "rising");
      figures_["The rise named"].add(std::ranges::count_if(shares.contrasts, [](auto& one) {
        return one.label == 0 && one.kind == ShareContrast::Kind::Rises;
      }));
      judgeShares(labelling, shares);
    }
  }

  void news() {
    for (std::uint64_t seed = 1; seed <= projects_; ++seed) {
      const int novel = static_cast<int>(seed % classes_.size());
      auto rows = firstRows();
      Random(seed).shuffle(rows);
      const auto theirs = std::ranges::stable_partition(
          rows, [&](std::size_t row) { return !holds(data_.rows.labelsOf(row), novel); });
      for (const std::ptrdiff_t count : {45, 0}) {
        const auto split = theirs.begin() - (300 - count);
        features_.reset();
        const auto project = start(
            {{rows.begin(), split}, {split, theirs.begin() + std::min(count, std::ssize(theirs))}},
            seed);
        const auto groups = findNewGroups(*features_, project.rows());
        figures_[count > 0 ? "The new class shown" : "False alarms"].add(groups.empty() ? 0 : 1);
        if (groups.empty() || count == 0) continue;
        const auto found = std::ranges::count_if(groups[0].texts, [&](std::size_t text) {
          return holds(truthOf(project.labelling(), text), novel);
        });
        figures_["Of the largest group's texts, those of that class"].add(1.0 * found /
                                                                          groups[0].texts.size());
        figures_["Of that class's texts, those in that group"].add(1.0 * found / count);
      }
    }
  }

  void report() const {
    for (const auto& [name, mean] : figures_)
      fmt::print("{}: {:.2f} ± {:.2f}\n", name, 100 * mean.value(), 100 * mean.margin());
  }

 private:
  std::vector<std::size_t> firstRows(std::optional<std::size_t> ofFirstClass = {}) const {
    std::array room{kRows - ofFirstClass.value_or(0), ofFirstClass.value_or(0)};
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < data_.rows.size(); ++row) {
      auto& left = room.at(ofFirstClass && holds(data_.rows.labelsOf(row), 0) ? 1 : 0);
      if (left == 0) continue;
      --left;
      rows.push_back(row);
    }
    return rows;
  }

  std::string linesOf(std::span<const std::size_t> rows, Random random) {
    std::string lines = "rising,level,text\n";
    for (const auto row : rows) {
      const auto& text = data_.rows.texts[row];
      const bool rises =
          holds(truth_.try_emplace(keysOfTexts({&text, 1}).front(), data_.rows.labelsOf(row))
                    .first->second,
                0);
      std::uint64_t month = 0;
      for (double chance = 0; random.uniform() >= chance;) {  // by rejection
        month = random.bits() % 6;
        const double share = 0.04 + 0.032 * static_cast<double>(month);
        chance = rises ? share : 1 - share;
      }
      lines += CsvLine()
                   .text(fmt::format("2025-0{}", month + 1))
                   .text(fmt::format("2025-0{}", random.bits() % 6 + 1))
                   .text(text)
                   .line();
    }
    return lines;
  }

  LabelProject start(const std::vector<std::vector<std::size_t>>& files, std::uint64_t seed) {
    const test::TempFolder folder;
    NewProject wanted{
        {},
        {.textColumns = {"text"}, .labelColumn = kNoColumn, .target = data_.rows.target.name()},
        encoder_,
        classes_,
        seed};
    for (const auto& rows : files)
      wanted.files.push_back(
          folder.write(fmt::format("{}.csv", wanted.files.size()), linesOf(rows, Random(seed))));
    LabelProject::create(folder / "project", wanted);
    auto project = LabelProject(folder / "project", LabelLog::Access::Read).draft();
    if (!features_) features_ = computeFeatures(project.rows().texts, project.header().encoder);
    if (groups_.empty() && files.size() == 1) groups_ = groupTexts(*features_, project.rows(), 1);
    return project;
  }

  const LabelSet& truthOf(const Labelling& labelling, std::size_t text) const {
    return truth_.at(labelling.rows->keys[text]);
  }

  Suggestions suggestFor(const LabelProject& project, bool named) const {
    auto labelling = project.labelling();
    if (!named) labelling.descriptions.clear();
    return suggest(labelling, features_.value());
  }

  void label(LabelProject& project, std::size_t count, std::size_t round, bool named) const {
    const auto& labelling = project.labelling();
    for (std::size_t given = 0; given < count; given += round) {
      const auto texts = chooseNext(labelling, suggestFor(project, named), groups_, round);
      project.record(changesOfOffering(labelling, texts), Action::Kind::Note);
      for (const auto& next : texts)
        project.answer(
            std::array{GivenLabels{labelling.statuses[next.text].row,
                                   namesOf(truthOf(labelling, next.text), labelling.classes)}});
    }
  }

  // Of several labels, each decision counts.
  double accuracyOf(const Labelling& labelling, const Suggestions& suggestions) const {
    Mean right;
    for (std::size_t row = 0; row < labelling.verdicts.size(); ++row) {
      const auto text = labelling.rows->rows[row].text;
      if (labelling.verdicts[row]) continue;
      const auto answer = suggestions.answerTo(text);
      LabelSet wrong;
      std::ranges::set_symmetric_difference(answer, truthOf(labelling, text),
                                            std::back_inserter(wrong));
      right.add(labelling.target.isMultiLabel() ? 1 - 1.0 * wrong.size() / classes_.size()
                : wrong.empty()                 ? 1
                                                : 0);
    }
    return right.value();
  }

  void judgeGroups(const LabelProject& project) {
    double commonest = 0;
    for (const auto& group : groupTexts(*features_, project.rows(), project.header().seed)) {
      std::map<LabelSet, double> counts;
      for (const auto text : group.texts) ++counts[truthOf(project.labelling(), text)];
      commonest += std::ranges::max(counts | std::views::values);
    }
    figures_["Texts of their group's commonest class"].add(commonest /
                                                           static_cast<double>(features_->size()));
  }

  void judgeShares(const Labelling& labelling, const SharesByColumn& shares) {
    for (const auto& part : shares.parts) {
      for (int label = 0; label < std::ssize(classes_); ++label) {
        const double truth =
            1.0 *
            std::ranges::count_if(part.rows,
                                  [&](std::size_t row) {
                                    return holds(truthOf(labelling, labelling.rows->rows[row].text),
                                                 label);
                                  }) /
            part.rows.size();
        const auto [value, low, high] = part.ofClass.at(label);
        const double held = low <= truth + 1e-9 && truth - 1e-9 <= high ? 1 : 0;
        figures_["Intervals that hold the truth"].add(held);
        if (label == 0) figures_["Intervals that hold the truth, of the rising class"].add(held);
        figures_["Mean width"].add(high - low);
        figures_["Mean error"].add(std::abs(value - truth));
        figures_["Mean error of a plain count"].add(std::abs(part.counted[label] - truth));
      }
    }
  }

  Dataset data_;
  std::size_t projects_;
  std::string encoder_;
  std::vector<ProjectClass> classes_;
  std::unordered_map<Fingerprint, LabelSet> truth_;
  std::optional<TextFeatures> features_;
  std::vector<TextGroup> groups_;
  std::map<std::string, Mean> figures_;
};

}  // namespace
}  // namespace attune

int main(int argc, char** argv) try {
  using attune::FindingsSimulation;
  const std::vector<std::string> words(argv + 1, argv + argc);
  const std::map<std::string, void (FindingsSimulation::*)()> jobs{
      {"names", &FindingsSimulation::names},
      {"months", &FindingsSimulation::months},
      {"new", &FindingsSimulation::news}};
  if (words.size() < 4 || !jobs.contains(words[0]))
    throw std::runtime_error(
        "Usage: findings_benchmark names|months|new FILE PROJECTS ENCODER [CLASS=DESCRIPTION]...");
  FindingsSimulation simulation(words);
  (simulation.*jobs.at(words[0]))();
  simulation.report();
  return 0;
} catch (const std::exception& error) {
  std::fputs((error.what() + std::string("\n")).c_str(), stderr);
  return 1;
}
