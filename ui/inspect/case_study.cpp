#include "ui/inspect/case_study.h"

#include "core/models/catalog.h"
#include "ui/classify/answer_card.h"
#include "ui/common/text.h"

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

Prediction readingOf(const Predictor& model, const std::string& text, const Progress& progress) {
  const bool attends = !modelInfo(model.settings().text("model")).attentionRows.empty();
  auto prediction =
      model.predict({&text, 1}, {.explain = true, .attribute = !attends}, {.stop = progress.stop})
          .front();
  std::erase_if(prediction.attribution,
                [](const auto& row) { return row.name != "leave_one_out"; });
  return prediction;
}

}  // namespace

std::vector<HeatBlock> caseStudyOf(const Subjects& subjects, std::span<const std::size_t> rows,
                                   const Progress& progress) {
  const auto& first = *subjects.front().scored;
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
      block.prediction = readingOf(*subject.model, first.texts()[row], progress);
      block.footnote = overruledNote(*subject.model, block.prediction);
    }
  }
  return blocks;
}

}  // namespace attune::ui
