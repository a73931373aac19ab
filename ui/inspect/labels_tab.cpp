#include "ui/inspect/labels_tab.h"

#include <QBoxLayout>
#include <QSplitter>

#include "ui/common/text.h"
#include "ui/inspect/csv_button.h"
#include "ui/inspect/explanation.h"
#include "ui/inspect/row_list.h"

namespace attune::ui {
namespace {

// The suggested class against the label. The list is ordered by this.
QString oddsText(const SuspectLabel& suspect) {
  constexpr double longest = 9999;
  if (suspect.suggestedProbability > longest * suspect.labelProbability) {
    return QString("> %1 : 1").arg(longest);
  }
  const double odds = suspect.suggestedProbability / suspect.labelProbability;
  return QString("%1 : 1").arg(odds, 0, 'f', odds < 10 ? 1 : 0);
}

}  // namespace

LabelsTab::LabelsTab()
    : InspectTab(Needs::Rows),
      note_(makeParagraph({}, "muted")),
      table_(new ItemTable("suspects", tr("Likely wrong labels"))),
      explanation_(new Explanation(Explanation::Form::Compact)) {
  connect(table_, &ItemTable::chosen, this, [this](std::size_t item) {
    explanation_->explainRow(*inspection(), found_->suspects[item].row);
  });
  connect(table_, &ItemTable::opened, this,
          [this](std::size_t item) { openRow(found_->suspects[item].row); });
  explanation_->offerEditing();
  connect(explanation_, &Explanation::editRequested, this, &InspectTab::sentenceOpened);
  auto* card = new Card(tr("Likely wrong labels"));
  card->header()->addStretch();
  card->header()->addWidget(new CsvButton("exportSuspects", tr("wrong-labels"), [this] {
    return [all = inspection(), found = found_](const std::filesystem::path& file,
                                                const Progress& progress) {
      writeWrongLabels(file, *all, *found, progress);
    };
  }));
  card->body()->addWidget(note_);
  card->body()->addWidget(table_, 1);
  setContent(makeSplitter("labelsUpright", Qt::Vertical, {card, explanation_}, {4, 3}));
}

void LabelsTab::refresh() {
  analyse(
      tr("Judging the labels"),
      [all = inspection()](const Progress& progress) {
        return std::make_shared<const WrongLabels>(
            findWrongLabels(*all, LabelJudge::Automatic, progress));
      },
      [this](std::shared_ptr<const WrongLabels> found) {
        found_ = std::move(found);
        listSuspects();
      });
}

void LabelsTab::listSuspects() {
  const auto all = inspection();
  const auto found = found_;
  const auto ofSuspect = [found](ItemTable::Column column) {
    column.text = [found, text = column.text](std::size_t i) {
      return text(found->suspects[i].row);
    };
    return column;
  };
  auto label = ofSuspect(trueClassColumn(all));
  label.width = 8;
  explanation_->clear();
  table_->setContent(
      {ofSuspect(rowNumberColumn(all)),
       ofSuspect(textColumn(all)),
       label,
       {tr("Suggested"), 8,
        [all, found](std::size_t i) {
          return qs(joinedName(found->suspects[i].suggested, all->classes));
        }},
       {tr("Sure"), 4,
        [found](std::size_t i) { return percentText(found->suspects[i].suggestedProbability); }},
       {tr("Odds"), 6, [found](std::size_t i) { return oddsText(found->suspects[i]); }}},
      found->suspects.size());
  table_->chooseFirst();

  QStringList notes{
      tr("%1 of %2 labels are disputed, ordered by the odds against them. Many further down are "
         "just hard texts.")
          .arg(countText(std::ssize(found->suspects)), countText(std::ssize(all->rows)))};
  if (found->judge == LabelJudge::CrossFitted) {
    notes << tr(
        "The model learned these labels, so each is judged by a linear model that was "
        "fitted without it.");
  } else if (found->judge == LabelJudge::Both) {
    notes << tr("Each is judged by the model, and by a linear model fitted on the other rows.");
  } else if (all->source->part) {
    notes << tr("To clean the training rows, choose them at the top of the page.");
  }
  note_->setText(notes.join(' '));
}

}  // namespace attune::ui
