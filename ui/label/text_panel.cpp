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
      origin_(new ElidedLabel("muted")),
      hint_(makeParagraph({}, "muted")) {
  text_->setObjectName("rowText");
  text_->setAccessibleName(tr("The whole text"));
  text_->setReadOnly(true);
  text_->setFocusPolicy(Qt::TabFocus);
  hint_->setObjectName("suggestionHint");
  hint_->setFixedHeight(lines(3.2));
  hint_->setAlignment(Qt::AlignBottom);
  origin_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  origin_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  header()->addWidget(origin_, 1);
  body()->addWidget(text_, 1);
  body()->addWidget(hint_);
  for (std::size_t i = 0; i < buttons_.size(); ++i) {
    auto* button = buttons_.at(i) = new QPushButton;
    button->setObjectName(QString("suggestion%1").arg(i + 1));
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(tr("Suggestion %1").arg(i + 1));
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    policy.setRetainSizeWhenHidden(true);
    button->setSizePolicy(policy);
    connect(button, &QPushButton::clicked, this, [this, i] { emit given(suggested_.at(i)); });
    body()->addWidget(button);
  }
}

std::optional<int> TextPanel::likeliest() const {
  return suggested_.empty() ? std::nullopt : std::optional(suggested_.front());
}

void TextPanel::showText(std::optional<std::size_t> text, bool check, std::size_t selected) {
  constexpr int longestShown = 20'000;
  const auto* project = session_.project();
  const auto& advice = session_.advice();
  suggested_.clear();
  for (auto* button : buttons_) button->hide();
  const auto whole = text ? qs(project->rows()->texts[*text]).left(longestShown) : QString();
  if (text_->toPlainText() != whole) text_->setPlainText(whole);
  origin_->clear();
  hint_->clear();
  if (!text) return;

  const auto& rows = *project->rows();
  const auto& row = rows.rows[rows.firstRows[*text]];
  auto origin = tr("Row %1").arg(row.record.line);
  if (rows.files.size() > 1)
    origin = tr("%1 of %2").arg(origin, qs(rows.files[row.file].file.filename()));
  origin_->setText(rows.copies[*text] > 1
                       ? tr("%1, and copies: %2").arg(origin, countText(rows.copies[*text] - 1))
                       : origin);
  const bool several = project->header().several;
  if (selected > 1) {
    hint_->setText(tr("A class's key labels all %1 selected rows.").arg(countText(selected)));
  } else if (check) {
    hint_->setText(tr("This row was drawn by chance, to check the suggestions. So it gets none."));
  } else if (!advice || !advice->suggestions.ready()) {
    hint_->setText(tr("Suggestions begin once two classes have a row each."));
  } else {
    hint_->setText(several ? tr("A key adds or takes away its label. Enter goes on.")
                           : tr("Suggestions. Enter takes the first."));
    const auto answer = advice->suggestions.of(*text);
    std::vector<int> order(answer.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](int label) { return answer[label]; });
    for (const int label : order) {
      const auto now = project->book().findClass(advice->labelling.classes[label]);
      if (!now || suggested_.size() == buttons_.size() || std::ranges::count(suggested_, *now) > 0)
        continue;
      auto* button = buttons_.at(suggested_.size());
      suggested_.push_back(*now);
      auto name = fontMetrics().elidedText(qs(project->book().classes()[*now].name),
                                           Qt::ElideMiddle, width() - lines(8));
      button->setText(QString("%1    %2    %3%")
                          .arg(QString(classKeys).mid(*now, 1), name.replace('&', "&&"),
                               QString::number(qRound(100 * answer[label]))));
      button->setAccessibleDescription(button->text());
      button->show();
    }
  }
}

}  // namespace attune::ui
