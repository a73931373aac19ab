#include "ui/label/text_panel.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>
#include <numeric>

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/label/class_panel.h"
#include "ui/label/label_session.h"

namespace attune::ui {

TextPanel::TextPanel(const LabelSession& session)
    : Card(tr("Text")),
      session_(session),
      text_(new QPlainTextEdit),
      cells_(new QPlainTextEdit),
      origin_(new ElidedLabel("muted")),
      hint_(makeParagraph({}, "muted")) {
  text_->setObjectName("rowText");
  text_->setAccessibleName(tr("The whole text"));
  cells_->setObjectName("rowCells");
  cells_->setAccessibleName(tr("The row's other columns"));
  for (auto* field : {text_, cells_}) {
    field->setReadOnly(true);
    field->setFocusPolicy(Qt::TabFocus);
    field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
  }
  hint_->setObjectName("suggestionHint");
  hint_->setFixedHeight(lines(3.2));
  hint_->setAlignment(Qt::AlignBottom);
  origin_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  origin_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  header()->addWidget(origin_, 1);
  body()->addWidget(text_, 2);
  body()->addWidget(cells_, 1);
  body()->addWidget(hint_);
  for (std::size_t i = 0; i < buttons_.size(); ++i) {
    auto* button = buttons_.at(i) = new QPushButton;
    button->setObjectName(QString("suggestion%1").arg(i + 1));
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(tr("Suggestion %1").arg(i + 1));
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    policy.setRetainSizeWhenHidden(true);
    button->setSizePolicy(policy);
    connect(button, &QPushButton::clicked, this, [this, i] { choose(i); });
    body()->addWidget(button);
  }
}

void TextPanel::choose(std::size_t place) {
  if (place >= choices_.size()) return;
  const auto labels = choices_[place];
  emit showsAnswers_ ? taken(labels) : given(labels.front());
}

void TextPanel::showRow(std::optional<std::size_t> row, bool check, std::size_t selected,
                        bool maySettle) {
  constexpr int longestShown = 20'000;
  const auto* project = session_.project();
  choices_.clear();
  showsAnswers_ = false;
  for (auto* button : buttons_) button->hide();
  const auto whole = row ? qs(project->rows().textOf(*row)).left(longestShown) : QString();
  if (text_->toPlainText() != whole) text_->setPlainText(whole);
  origin_->clear();
  hint_->clear();
  if (!row) return cells_->clear();

  showOrigin(*row);
  const auto text = project->rows().rows[*row].text;
  const auto& verdict = project->labelling().verdicts[*row];
  const auto& advice = session_.advice();
  if (selected > 1) {
    hint_->setText(tr("A class's key labels all %1 selected rows.").arg(countText(selected)));
  } else if (project->labelling().statuses[text].owed) {
    hint_->setText(tr("A colleague labels this row too. So it gets no suggestions."));
  } else if (maySettle && verdict && (verdict->disputed || verdict->edited)) {
    offerAnswers(*verdict);
  } else if (check) {
    hint_->setText(tr("This row was drawn by chance, to check the suggestions. So it gets none."));
  } else if (!advice || !advice->suggestions.ready()) {
    hint_->setText(session_.isReading()
                       ? tr("Suggestions begin when the texts have been read.")
                       : tr("Suggestions begin with two classes. Without a language model, each "
                            "needs a row, or a word that the texts use."));
  } else {
    offerSuggestions(text);
  }
}

void TextPanel::showOrigin(std::size_t row) {
  constexpr int longestCell = 300;
  const auto& rows = session_.project()->rows();
  const auto copies = rows.copies[rows.rows[row].text];
  auto origin = tr("Row %1").arg(rows.lineOf(row).record.line);
  if (rows.files.size() > 1)
    origin = tr("%1 of %2").arg(origin, qs(rows.fileTitles()[rows.rows[row].file]));
  origin_->setText(copies > 1 ? tr("%1, and copies: %2").arg(origin, countText(copies - 1))
                              : origin);
  QStringList cells;
  for (const auto& [name, value] : rows.otherCellsOf(row))
    cells << tr("%1: %2").arg(qs(name), qs(value).left(longestCell).simplified());
  if (cells_->toPlainText() != cells.join('\n')) cells_->setPlainText(cells.join('\n'));
  cells_->setVisible(!rows.files[rows.rows[row].file].otherColumns().empty());
}

void TextPanel::offerAnswers(const Verdict& verdict) {
  showsAnswers_ = true;
  hint_->setText(verdict.disputed
                     ? tr("The coders disagree. Settle it with a class's key, or with ← or →.")
                     : tr("The text was edited after it was labelled. Enter confirms the label."));
  std::map<LabelSet, QStringList> sides;
  for (const auto& answer : verdict.answers) {
    if (answer.labels && (verdict.disputed || answer.labels == verdict.labels))
      sides[*answer.labels] << qs(coderTitle(answer.coder));
  }
  for (const auto& answer : verdict.answers) {
    auto side = answer.labels ? sides.extract(*answer.labels) : decltype(sides)::node_type();
    if (!side) continue;
    side.mapped().removeDuplicates();
    offer(side.key(), verdict.disputed ? QString("←→").mid(std::ssize(choices_), 1) : "",
          side.mapped().join(tr(", ")));
  }
}

void TextPanel::offerSuggestions(std::size_t text) {
  const auto& advice = *session_.advice();
  hint_->setText(advice.labelling.target.isMultiLabel()
                     ? tr("A key adds or takes away its label. Enter goes on.")
                     : tr("Suggestions. Enter takes the first."));
  const auto answer = advice.suggestions.of(text);
  std::vector<int> order(answer.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](int label) { return answer[label]; });
  for (const int label : order) {
    const auto now = session_.project()->book().findClassEverNamed(advice.labelling.classes[label]);
    if (now && std::ranges::count(choices_, LabelSet{*now}) == 0)
      offer({*now}, QString(classKeys).mid(*now, 1),
            QString("%1%").arg(qRound(100 * answer[label])));
  }
}

void TextPanel::offer(LabelSet labels, const QString& key, const QString& remark) {
  if (choices_.size() == buttons_.size()) return;
  auto* button = buttons_.at(choices_.size());
  const auto name = qs(joinedName(labels, session_.project()->labelling().classes));
  const auto whole = QString("%1    %2    %3").arg(key, name, remark).trimmed();
  choices_.push_back(std::move(labels));
  button->setText(
      fontMetrics().elidedText(whole, Qt::ElideMiddle, width() - lines(3)).replace('&', "&&"));
  button->setToolTip(plainTip(whole));
  button->setAccessibleDescription(whole);
  button->show();
}

}  // namespace attune::ui
