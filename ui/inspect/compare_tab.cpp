#include "ui/inspect/compare_tab.h"

#include "ui/common/text.h"

namespace attune::ui {

CompareTab::CompareTab() : InspectTab(Needs::UnseenRowsAndAllModels) {
  first_->setModelName(tr("First:"));
  second_->setModelName(tr("Second:"));
  connect(others_, &QComboBox::activated, this, &CompareTab::compare);
  connect(side_, &QComboBox::currentIndexChanged, this, &CompareTab::listSide);
  adopt(list_);
  list_->filters()->addWidget(side_);
  connect(list_->table(), &ItemTable::chosen, this, [this](std::size_t row) {
    first_->explainRow(*list_->scope().inspection, row);
    if (const auto& other = *list_->scope().other; other.model) second_->explainRow(other, row);
  });
  for (auto* view : {first_, second_}) connect(list_, &RowList::emptied, view, &Explanation::clear);

  auto* left = makePanel(vbox({makeCard({others_, summary_}), grow(list_)}, gap));
  auto* right = makeSplitter("compareRight", Qt::Vertical, {first_, second_}, {1, 1});
  setContent(makeSplitter("compareAcross", Qt::Horizontal, {left, right}, {3, 4}));
}

const Subject& CompareTab::second() const {
  return subjects().at(1 + others_->currentIndex());
}

void CompareTab::refresh() {
  others_->clear();
  if (subjects().size() < 2) {
    showAbsence(tr("Choose a second model"),
                tr("See the sentences that one model gets right and the other wrong, with both "
                   "heatmaps."),
                Remedy::Model);
    return;
  }
  for (const auto& other : std::span(subjects()).subspan(1)) others_->addItem(other.name);
  others_->setCurrentIndex(others_->count() - 1);
  others_->setVisible(others_->count() > 1);
  compare();
}

void CompareTab::compare() {
  second_->setVisible(!second().isOutside());
  analyse(
      tr("Comparing the models"),
      [first = inspection(), other = second().scored](const Progress&) {
        return std::make_shared<const ModelComparison>(compareModels(*first, *other));
      },
      [this](std::shared_ptr<const ModelComparison> comparison) {
        comparison_ = std::move(comparison);
        const auto line = [](const QString& form, const Subject& subject, const auto& rows) {
          return form.arg(subject.name, percentText(subject.scored->metrics.accuracy),
                          countText(std::ssize(rows)));
        };
        constexpr double significant = 0.05;
        QStringList difference;
        for (const auto& sentence : comparison_->inWords()) difference << qs(sentence);
        summary_->setText(
            QStringList{line(tr("First: %1, with %2. Rows that only it gets right: %3."),
                             subjects().front(), comparison_->onlyFirstRight),
                        line(tr("Second: %1, with %2. Rows that only it gets right: %3."), second(),
                             comparison_->onlySecondRight),
                        difference.join(' '),
                        (comparison_->pValue < significant
                             ? tr("Chance alone seldom gives such a difference (McNemar, p = %1).")
                             : tr("Chance alone could give this difference (McNemar, p = %1)."))
                            .arg(QString::number(comparison_->pValue, 'g', 2))}
                .join('\n'));
        listSide();
      });
}

void CompareTab::listSide() {
  const auto& rows =
      side_->currentIndex() == 0 ? comparison_->onlyFirstRight : comparison_->onlySecondRight;
  list_->setScope({.inspection = inspection(),
                   .among = {comparison_, &rows},
                   .description = tr("Sentences"),
                   .other = second().scored});
}

}  // namespace attune::ui
