#include "ui/inspect/robustness_tab.h"

#include <algorithm>

#include "ui/common/text.h"

namespace attune::ui {
namespace {

// An ε that a whole text shares is weaker by the root of its length.
AttackOptions optionsFor(bool perToken) {
  constexpr double typicalRootLength = 4;
  AttackOptions options{.perToken = perToken};
  for (double& epsilon : options.epsilons) epsilon *= perToken ? 1 : typicalRootLength;
  return options;
}

}  // namespace

QStringList RobustnessTab::scaleNames() {
  return {tr("ε for each token"), tr("ε for the whole text")};
}

RobustnessTab::RobustnessTab() : InspectTab(Needs::UnseenRowsAndAllModels) {
  connect(part_, &QComboBox::currentIndexChanged, this, &RobustnessTab::draw);
  connect(scale_, &QComboBox::currentIndexChanged, this, &RobustnessTab::restart);
  auto* add =
      makeCommand(this, "addAttacked", tr("Add a model…"), &InspectTab::modelRequested, "plus");
  auto* card = makeCard(tr("How much noise does it stand?"), {spring(), part_, scale_, add},
                        {grow(chart_), note_});
  setContent(makeSplitter("robustUpright", Qt::Vertical, {card, makeCard(table_)}, {4, 1}));
}

void RobustnessTab::refresh() {
  auto attackable = subjects();
  std::erase_if(attackable,
                [](const Subject& one) { return one.isOutside() || !one.model->hasNetwork(); });
  if (attackable.empty()) {
    showAbsence(tr("There is no network to attack"),
                tr("The attack moves a network's word vectors, and a linear model has none."),
                Remedy::Model);
    return;
  }
  analyse(
      tr("Attacking the texts"),
      [attackable, known = measured_,
       perToken = scale_->currentIndex() == 0](const Progress& progress) {
        std::vector<Measured> all;
        const double each = 1.0 / static_cast<double>(attackable.size());
        for (const auto& subject : attackable) {
          const auto found = std::ranges::find(known, subject, &Measured::subject);
          if (found != known.end() && found->perToken == perToken) {
            all.push_back(*found);
            continue;
          }
          const double done = each * static_cast<double>(all.size());
          all.push_back({subject, perToken,
                         measureRobustness(*subject.scored, optionsFor(perToken),
                                           partOf(progress, done, done + each))});
        }
        return all;
      },
      [this](std::vector<Measured> all) {
        measured_ = std::move(all);
        draw();
      });
}

void RobustnessTab::draw() {
  const bool blend = part_->currentIndex() == 1;
  const auto all = std::make_shared<const std::vector<Measured>>(measured_);
  const auto scores = [all, blend](std::size_t i) -> const AttackedAccuracy& {
    const auto& robustness = (*all)[i].robustness;
    return blend && robustness.blend ? *robustness.blend : robustness.network;
  };
  const auto& epsilons = measured_.front().robustness.epsilons;
  ChartContent content{.title = tr("Accuracy under attack"),
                       .xName = [scale = scale_->currentIndex()] { return scaleNames().at(scale); },
                       .percent = true,
                       .yName = [] { return tr("Accuracy"); }};
  for (int i = 0; i < std::ssize(measured_); ++i) {
    const auto& name = measured_[i].subject.name;
    content.curves.push_back({[name] { return tr("%1, adversarial").arg(name); },
                              i,
                              Curve::Kind::Points,
                              false,
                              {epsilons, scores(i).adversarial}});
    content.curves.push_back({[name] { return tr("%1, random").arg(name); },
                              i,
                              Curve::Kind::Points,
                              true,
                              {epsilons, scores(i).random}});
  }
  chart_->edit() = std::move(content);
  chart_->setView({});

  std::vector<ItemTable::Column> columns{
      {tr("Model"), 0, [all](std::size_t i) { return (*all)[i].subject.name; }},
      {tr("Trained with ε"), 7,
       [all](std::size_t i) { return numberText((*all)[i].subject.trainedEpsilon); }}};
  for (std::size_t at = 0; at < epsilons.size(); ++at) {
    const auto value = [scores, at](std::size_t i) { return scores(i).adversarial[at]; };
    columns.push_back({tr("ε %1").arg(numberText(epsilons[at])), 3.9,
                       [value](std::size_t i) { return percentText(value(i)); }, value});
  }
  table_->setContent(std::move(columns), all->size());

  auto note = tr("On %1 texts. The adversarial attack pushes the word vectors where it hurts most; "
                 "the random one is noise of the same size.")
                  .arg(countText(measured_.front().robustness.texts));
  if (blend) note += ' ' + tr("A blend's linear model reads the clean text, which flatters it.");
  if (measured_.size() < subjects().size())
    note += ' ' + tr("Models without a network are left out.");
  note_->setText(note);
}

}  // namespace attune::ui
