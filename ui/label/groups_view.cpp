#include "ui/label/groups_view.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QSplitter>
#include <QToolButton>

#include "core/label/findings.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/inspect/item_table.h"

namespace attune::ui {
namespace {

QString wordsOfGroup(const TextGroup& group, int most = 8) {
  QStringList words;
  for (const auto& word : group.words) words << qs(word);
  return words.mid(0, most).join(GroupsView::tr(", "));
}

}  // namespace

QString uncoveredText(const LabelSession::Advice& advice) {
  if (!advice.covers.empty() && !advice.clustering->groups[0].newIn.empty() &&
      advice.covers[0].labelled < 3)
    return qs(describeNewGroup(advice.clustering->groups[0]));
  const auto cover = std::ranges::find(advice.covers, true, &GroupCover::uncovered);
  if (cover == advice.covers.end()) return {};
  const auto& group = advice.clustering->groups[cover - advice.covers.begin()];
  return GroupsView::tr("No class covers a group of %1 rows yet: %2.")
      .arg(countText(group.rows), wordsOfGroup(group, 4));
}

GroupsView::GroupsView(LabelSession& session)
    : session_(session),
      summary_(makeParagraph()),
      groups_(new ItemTable("textGroups", tr("Groups of texts"))),
      examples_(new ItemTable("groupExamples", tr("The group's texts"))) {
  summary_->setObjectName("groupsSummary");
  auto* name = makeAction(this, "nameGroup", tr("Make it a class…"));
  auto* rows = makeAction(this, "listGroup", tr("Label its rows"));
  connect(name, &QAction::triggered, this, &GroupsView::name);
  connect(rows, &QAction::triggered, this, [this] {
    if (const auto group = groups_->currentItem())
      emit listRequested(examples_->items(), tr("Group %1").arg(*group + 1), 1);
  });
  connect(groups_, &ItemTable::opened, rows, &QAction::trigger);
  connect(groups_, &ItemTable::chosen, this, &GroupsView::showExamples);
  connect(&session, &LabelSession::opened, this, &GroupsView::list);
  connect(&session, &LabelSession::advised, this, &GroupsView::list);
  auto* left = new Card;
  left->body()->addWidget(summary_);
  left->body()->addWidget(groups_, 1);
  auto* right = makeCard(examples_, tr("The most typical first"));
  right->header()->addStretch();
  right->header()->addWidget(makeButton(rows));
  right->header()->addWidget(makeButton(name, "primary"));
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(makeSplitter("groupsAcross", Qt::Horizontal, {left, right}, {1, 1}));
}

QString GroupsView::coverText(std::size_t group) const {
  const auto& cover = advice_->covers[group];
  if (const auto& file = advice_->clustering->groups[group].newIn;
      !file.empty() && cover.labelled < 3)
    return tr("New in %1").arg(qs(file));
  if (cover.uncovered) return tr("No class covers it");
  if (!cover.commonest) return {};
  return tr("%1, %2 of %3")
      .arg(qs(advice_->labelling.classes[*cover.commonest]), countText(cover.ofCommonest),
           countText(cover.labelled));
}

void GroupsView::list() {
  const auto before = advice_ ? advice_->clustering : nullptr;
  const auto& now = session_.advice();
  if (!now || !now->clustering) {
    groups_->setContent({}, 0);
    examples_->setContent({}, 0);
    advice_.reset();
    summary_->setText(tr("The groups appear when the texts have been read."));
    return;
  }
  advice_ = now;
  const auto uncovered = uncoveredText(*now);
  summary_->setText(uncovered.isEmpty() ? tr("Texts that are alike stand together. Read some, and "
                                             "make a class of each theme that matters. If you know "
                                             "your classes, type them under Rows.")
                                        : uncovered);
  groups_->viewport()->update();
  if (before == now->clustering) return;
  const auto& groups = now->clustering->groups;
  groups_->setContent(
      {{tr("Rows"), 3, [&groups](std::size_t i) { return countText(groups[i].rows); }},
       {tr("Telling words"), 0, [&groups](std::size_t i) { return wordsOfGroup(groups[i]); }},
       {.title = tr("Labelled as"),
        .width = 9,
        .text = [this](std::size_t i) { return coverText(i); },
        .colour =
            [this](std::size_t i) {
              return advice_->covers[i].uncovered ? &Theme::danger : &Theme::muted;
            }}},
      groups.size());
  const auto cover = std::ranges::find(now->covers, true, &GroupCover::uncovered);
  choose(cover == now->covers.end() || !groups[0].newIn.empty() ? 0 : cover - now->covers.begin());
}

void GroupsView::choose(std::size_t group) {
  groups_->selectRows(static_cast<int>(group));
}

void GroupsView::showExamples(std::size_t group) {
  examples_->setContent(
      {{tr("Text"), 0,
        [rows = advice_->labelling.rows](std::size_t text) { return qs(rows->texts[text]); }}},
      advice_->clustering->groups[group].texts);
}

// The grouping is a guess, so it labels nothing: its most typical rows are only selected.
void GroupsView::name() {
  constexpr int typical = 10;
  const auto group = groups_->currentItem();
  if (!group) return;
  const auto name =
      QInputDialog::getText(this, tr("Make it a class"), tr("Name of the class"), QLineEdit::Normal,
                            wordsOfGroup(advice_->clustering->groups[*group], 1))
          .simplified();
  if (name.isEmpty()) return;
  if (session_.project()->book().findClass(name.toStdString()) ||
      session_.record({{Change::Kind::Class, name.toStdString()}})) {
    emit listRequested(examples_->items(), name, typical);
  }
}

}  // namespace attune::ui
