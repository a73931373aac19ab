#include "ui/inspect/case_study.h"

#include "ui/common/text.h"
#include "ui/heatmap/heatmap.h"

namespace attune::ui {
namespace {

// A model's proper name, unless another on the page has the same.
Wording nameAmong(const Subjects& subjects, const Subject& subject) {
  const auto titleOf = [](const Subject& one) {
    return one.model ? modelTitle(one.model->settings()) : one.name;
  };
  if (!subject.model || std::ranges::count(subjects, titleOf(subject), titleOf) > 1)
    return subject.name;
  return [settings = subject.model->settings()] { return modelTitle(settings); };
}

}  // namespace

std::vector<HeatBlock> caseStudyOf(const Subjects& subjects, std::span<const std::size_t> rows,
                                   const Progress& progress) {
  const auto& first = *subjects.front().scored;
  const PredictOptions options{
      .explain = true, .attribute = true, .byCharacters = Heatmap::showsCharacters()};
  std::vector<HeatBlock> blocks;
  for (std::size_t number = 1; const auto row : rows) {
    progress.update(static_cast<double>(number - 1) / static_cast<double>(rows.size()));
    blocks.push_back(
        {.heading = [place = number++, truth = qs(first.nameOf(first.rows[row].label))] {
          return QObject::tr("(%1) True label: %2").arg(QString::number(place), truth);
        }});
    for (const auto& subject : subjects) {
      const auto& said = subject.scored->rows[row];
      auto& block = &subject == &subjects.front() ? blocks.back() : blocks.emplace_back();
      block.caption = [name = nameAmong(subjects, subject), right = said.right(),
                       answer = qs(subject.scored->nameOf(said.predicted))] {
        return (right ? QObject::tr("%1: %2 (right)") : QObject::tr("%1: %2 (wrong)"))
            .arg(name.retold(), answer);
      };
      if (!subject.model) continue;
      block.prediction =
          subject.model->predict({&first.texts()[row], 1}, options, {.stop = progress.stop})
              .front();
    }
  }
  return blocks;
}

}  // namespace attune::ui
