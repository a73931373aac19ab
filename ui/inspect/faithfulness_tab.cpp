#include "ui/inspect/faithfulness_tab.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>
#include <QToolButton>
#include <algorithm>

#include "ui/charts/chart.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/heatmap/heatmap.h"
#include "ui/inspect/item_table.h"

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

FaithfulnessTab::FaithfulnessTab()
    : InspectTab(Needs::UnseenRows),
      measure_(makeChoice("removalMeasure", tr("What the chart measures"), measureNames())),
      chart_(new Chart),
      verdict_(makeParagraph()),
      rows_(new ItemTable("faithfulRows", tr("Faithfulness of each row"))),
      phraseNote_(makeParagraph({}, "muted")),
      phrases_(new ItemTable("phraseRows", tr("Agreement with marked phrases"))),
      phraseTask_(new Task) {
  chart_->setObjectName("removalChart");
  verdict_->setObjectName("faithfulVerdict");
  connect(measure_, &QComboBox::currentIndexChanged, this, &FaithfulnessTab::draw);
  auto* chart = makeCard(chart_, tr("Is the attention faithful?"));
  chart->header()->addStretch();
  chart->header()->addWidget(measure_);
  chart->body()->addWidget(makeParagraph(
      tr("The tokens that a row ranks highest are taken out of each text. The more "
         "the answer suffers, beyond what random tokens do, the more faithful the row."),
      "muted"));
  auto* rows = new Card;
  rows->body()->addWidget(verdict_);
  rows->body()->addWidget(rows_, 1);
  setContent(makeSplitter(
      "faithfulAcross", Qt::Horizontal,
      {chart, makeSplitter("faithfulRight", Qt::Vertical, {rows, buildPhrases()}, {1, 1})},
      {4, 3}));
}

QWidget* FaithfulnessTab::buildPhrases() {
  auto* choose = makeAction(this, "markedPhrases", tr("Choose a file…"), "open");
  connect(choose, &QAction::triggered, this, &FaithfulnessTab::measurePhrases);
  connect(phraseTask_, &Task::failed, phraseNote_, &QLabel::setText);
  phraseNote_->setObjectName("phraseNote");
  auto* card = new Card(tr("Against marked phrases"));
  card->header()->addStretch();
  card->header()->addWidget(phraseTask_);
  card->header()->addWidget(makeButton(choose));
  card->body()->addWidget(phraseNote_);
  card->body()->addWidget(phrases_, 1);
  return card;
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
                        .arg(countText(static_cast<std::int64_t>(result_.texts))));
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
        phraseNote_->setText(tr("On %1 texts, a random token is marked %2 of the time.")
                                 .arg(countText(static_cast<std::int64_t>(agreement.texts)),
                                      percentText(agreement.chance)) +
                             ' ' +
                             (knowsTraining
                                  ? tr("%1 that the model was trained on are left out.")
                                        .arg(countText(static_cast<std::int64_t>(agreement.leaked)))
                                  : tr("Make sure that the model was not trained on them.")));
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
