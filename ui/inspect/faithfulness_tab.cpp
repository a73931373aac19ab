#include "ui/inspect/faithfulness_tab.h"

#include <algorithm>

#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/heatmap/heatmap.h"

namespace attune::ui {
namespace {

bool beatsRandom(const RemovalCurve& row) {
  return row.overRandom > row.margin;
}

QString pointsText(double share) {
  return QString::number(100 * share, 'f', 1);
}

}  // namespace

QStringList FaithfulnessTab::measureNames() {
  return {tr("Fall of the probability"), tr("Fall in the network alone"),
          tr("Answers that change")};
}

FaithfulnessTab::FaithfulnessTab() : InspectTab(Needs::UnseenRows) {
  connect(measure_, &QComboBox::currentIndexChanged, this, &FaithfulnessTab::draw);
  auto* about = makeParagraph(
      tr("The tokens that a row ranks highest are taken out of each text. The more "
         "the answer suffers, beyond what random tokens do, the more faithful the row."),
      "muted");
  auto* left =
      makeCard(tr("Is the attention faithful?"), {spring(), measure_}, {grow(chart_), about});

  connect(phraseTask_, &Task::failed, phraseNote_, &QLabel::setText);
  auto* choose = makeCommand(this, "markedPhrases", tr("Choose a file…"),
                             &FaithfulnessTab::measurePhrases, "open");
  auto* phrases = makeCard(tr("Against marked phrases"), {spring(), phraseTask_, choose},
                           {phraseNote_, grow(phrases_)});
  auto* rows = makeCard({verdict_, grow(rows_)});
  auto* right = makeSplitter("faithfulRight", Qt::Vertical, {rows, phrases}, {1, 1});
  setContent(makeSplitter("faithfulAcross", Qt::Horizontal, {left, right}, {4, 3}));
}

void FaithfulnessTab::refresh() {
  phraseTask_->drop();
  phrases_->setContent({}, 0);
  phraseNote_->setText(
      tr("If you have texts in which the reason for the label is marked, see how "
         "often each row finds it. The file needs the columns label, text and "
         "key_phrase."));
  analyse(
      tr("Taking tokens out of the texts"),
      [all = inspection()](const Progress& progress) {
        return measureFaithfulness(*all, {}, progress);
      },
      [this](Faithfulness result) {
        result_ = std::move(result);
        draw();
        listRows();
      });
}

void FaithfulnessTab::draw() {
  constexpr std::array measures{&RemovalCurve::fall, &RemovalCurve::networkFall,
                                &RemovalCurve::flipped};
  constexpr int grey = 7;
  ChartContent content{
      .title = tr("Without the top tokens"),
      .xName = [] { return tr("tokens removed"); },
      .percent = true,
      .placeholder = tr("This model has no network."),
      .yName = [measure = measure_->currentIndex()] { return measureNames().at(measure); },
      .xPercent = true};
  const auto add = [&](const RemovalCurve& row, Curve curve) {
    const auto& values = row.*measures.at(measure_->currentIndex());
    if (!values.empty()) curve.points.append(0, 0);
    for (std::size_t i = 0; i < values.size(); ++i)
      curve.points.append(result_.shares[i], values[i]);
    content.curves.push_back(std::move(curve));
  };
  for (int i = 0; i < std::ssize(result_.rows); ++i) {
    add(result_.rows[i],
        {[name = result_.rows[i].name] { return rowTitle(name); }, i, Curve::Kind::Points});
  }
  add(result_.random, {[] { return tr("random tokens"); }, grey, Curve::Kind::Points, true});
  chart_->edit() = std::move(content);
}

void FaithfulnessTab::listRows() {
  const auto rows = std::make_shared<const std::vector<RemovalCurve>>(result_.rows);
  const auto over = [rows](std::size_t i) { return (*rows)[i].overRandom; };
  rows_->setContent(
      {{tr("Row"), 0, [rows](std::size_t i) { return rowTitle((*rows)[i].name); }},
       {tr("Mean fall"), 5, [rows](std::size_t i) { return pointsText((*rows)[i].meanFall); }},
       {tr("Over random"), 7,
        [rows, over](std::size_t i) {
          return tr("%1 ± %2").arg(pointsText(over(i)), pointsText((*rows)[i].margin));
        },
        over},
       {.title = tr("Beats random"),
        .width = 6.5,
        .text = [rows](std::size_t i) { return beatsRandom((*rows)[i]) ? tr("yes") : tr("no"); },
        .colour =
            [rows](std::size_t i) {
              return beatsRandom((*rows)[i]) ? &Theme::success : &Theme::warning;
            }}},
      rows->size());
  const auto best = std::ranges::max_element(*rows, {}, &RemovalCurve::overRandom);
  const bool any = best != rows->end() && beatsRandom(*best);
  verdict_->setText((any ? tr("The most faithful row is “%1”.").arg(rowTitle(best->name))
                         : tr("No row does clearly better than random tokens.")) +
                    ' ' +
                    tr("Falls are in points of probability, over %1 texts, with 95% intervals.")
                        .arg(countText(result_.texts)));
}

void FaithfulnessTab::measurePhrases() {
  const auto file = askOpenPath(this, tr("Open a file of marked phrases"));
  if (file.isEmpty()) return;
  const auto model = subjects().front().model;
  const bool knowsTraining = model->trainedTexts() != nullptr;
  phraseTask_->start(
      [model, file](const Progress& progress) {
        const auto marked = readKeyPhrases(toPath(file), {}, {.stop = progress.stop});
        return measureAgreement(*model, marked, {}, progress);
      },
      [this, knowsTraining](const Agreement& agreement) {
        listPhrases(agreement);
        const auto chance = tr("On %1 texts, a random token is marked %2 of the time.")
                                .arg(countText(agreement.texts), percentText(agreement.chance));
        const auto leak = knowsTraining ? tr("%1 that the model was trained on are left out.")
                                              .arg(countText(agreement.leaked))
                                        : tr("Make sure that the model was not trained on them.");
        phraseNote_->setText(chance + ' ' + leak);
      });
}

void FaithfulnessTab::listPhrases(const Agreement& agreement) {
  const auto rows = std::make_shared<const std::vector<RowAgreement>>(agreement.rows);
  const auto times = [rows](std::size_t i) { return (*rows)[i].timesChance; };
  phrases_->setContent(
      {{tr("Row"), 0, [rows](std::size_t i) { return rowTitle((*rows)[i].name); }},
       {tr("Top token is marked"), 10,
        [rows](std::size_t i) {
          return tr("%1 ± %2").arg(percentText((*rows)[i].hitRate), pointsText((*rows)[i].margin));
        }},
       {tr("Times chance"), 7, [times](std::size_t i) { return QString::number(times(i), 'f', 2); },
        times}},
      rows->size());
}

}  // namespace attune::ui
