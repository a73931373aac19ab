#include "ui/label/label_desk.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>
#include <numeric>

#include "core/label/intake.h"
#include "core/text/unicode.h"
#include "ui/common/text.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/inspect/item_table.h"
#include "ui/label/class_panel.h"
#include "ui/label/text_panel.h"

namespace attune::ui {

LabelDesk::LabelDesk(LabelSession& session)
    : session_(session),
      queue_(makeComboBox(tr("Which rows to list"))),
      search_(new QLineEdit),
      count_(new ElidedLabel("muted")),
      table_(new ItemTable("projectRows", tr("Rows"))),
      text_(new TextPanel(session)),
      noLabel_(makeAction(this, "noLabel", tr("None applies"))),
      undo_(makeAction(this, "undoLabel", tr("Undo"), {}, QKeySequence::Undo)),
      redo_(makeAction(this, "redoLabel", tr("Redo"))),
      accuracy_(makeParagraph()) {
  auto* classes = new ClassPanel(session);
  connect(classes, &ClassPanel::given, this, &LabelDesk::give);
  connect(classes, &ClassPanel::listRequested, this, &LabelDesk::listClass);
  connect(classes, &ClassPanel::edited, this, &LabelDesk::focusRows);
  connect(text_, &TextPanel::given, this, &LabelDesk::give);
  connect(text_, &TextPanel::taken, this, [this](const LabelSet& labels) { settle(labels); });
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(
      makeSplitter("labelAcross", Qt::Horizontal, {classes, buildRows(), buildSide()}, {5, 12, 6}));

  connect(&session, &LabelSession::opened, this, [this] {
    accuracy_->clear();
    chooseQueue(Useful);
  });
  connect(&session, &LabelSession::recorded, this, [this] {
    table_->fitColumns();
    showInHand();
  });
  connect(&session, &LabelSession::advised, this, [this] {
    const auto& advice = *session_.advice();
    accuracy_->setText(qs(advice.accuracy));
    queue_->setItemText(Disputed, tr("Disputed (%1)").arg(countText(advice.disputed)));
    queue_->setItemText(Edited, tr("Edited texts (%1)").arg(countText(advice.edited)));
    if (queue_->currentIndex() == Useful) extendQueue();
    showInHand();
  });
}

QWidget* LabelDesk::buildRows() {
  queue_->setObjectName("labelQueue");
  queue_->setMinimumContentsLength(15);
  queue_->addItems({tr("Most useful next"), tr("Unsure"), tr("Probably wrong"), tr("All rows"),
                    tr("Disputed (%1)").arg(0), tr("Edited texts (%1)").arg(0)});
  connect(queue_, &QComboBox::activated, this, [this](int queue) {
    if (queue != Listed) chooseQueue(static_cast<Queue>(queue));
    focusRows();
  });
  search_->setObjectName("labelSearch");
  search_->setPlaceholderText(tr("Search for words"));
  search_->setAccessibleName(search_->placeholderText());
  search_->setClearButtonEnabled(true);
  connect(search_, &QLineEdit::textEdited, this, [this] { search(false); });
  connect(search_, &QLineEdit::returnPressed, this, &LabelDesk::focusRows);
  auto* alike = makeAction(this, "findAlike", tr("More like these"));
  alike->setToolTip(tr("List the rows that are most like the selected ones"));
  connect(alike, &QAction::triggered, this, [this] { search(true); });
  table_->setSelectionMode(QAbstractItemView::ExtendedSelection);
  table_->installEventFilter(this);
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &LabelDesk::showInHand);
  count_->setObjectName("listedCount");
  count_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

  auto* bar = new QHBoxLayout;
  bar->addWidget(queue_);
  bar->addWidget(search_, 1);
  bar->addWidget(makeButton(alike));
  auto* card = new Card;
  card->body()->addLayout(bar);
  card->body()->addWidget(table_, 1);
  card->body()->addWidget(count_);
  return card;
}

QWidget* LabelDesk::buildSide() {
  auto* unsure = makeAction(this, "unsure", tr("Unsure (U)"));
  connect(unsure, &QAction::triggered, this, [this] { settle(std::nullopt); });
  connect(noLabel_, &QAction::triggered, this, [this] { settle(LabelSet()); });
  connect(undo_, &QAction::triggered, this, [this] { step(true); });
  connect(redo_, &QAction::triggered, this, [this] { step(false); });
  redo_->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
  addActions({undo_, redo_});
  auto* buttons = new QHBoxLayout;
  buttons->setSpacing(0);
  for (auto* action : {unsure, noLabel_, undo_, redo_})
    buttons->addWidget(makeButton(action, "flat"));
  buttons->addStretch();
  text_->body()->addLayout(buttons);
  text_->body()->addWidget(makeRule());
  accuracy_->setObjectName("labelAccuracy");
  accuracy_->setFixedHeight(lines(4.2));
  text_->body()->addWidget(accuracy_);
  return text_;
}

// Disputed rows get a column for each of their first few coders.
void LabelDesk::setRows(std::vector<std::size_t> rows, int selected) {
  constexpr std::size_t mostCoders = 4;
  const auto colour = [this](std::size_t row) {
    const auto* verdict = visibleVerdict(row);
    return verdict == nullptr ? &Theme::muted : verdict->disputed ? &Theme::danger : &Theme::text;
  };
  std::vector<ItemTable::Column> columns{
      {.title = tr("Row"),
       .width = 3,
       .text =
           [this](std::size_t row) {
             return QString::number(labelling().rows->lineOf(row).record.line);
           },
       .colour = [](std::size_t) { return &Theme::muted; }},
      {tr("Text"), 0, [this](std::size_t row) { return qs(labelling().rows->textOf(row)); }}};
  std::vector<std::string> coders;
  for (const auto row :
       queue_->currentIndex() == Disputed ? std::span(rows) : std::span<std::size_t>()) {
    for (const auto& answer : labelling().verdicts[row]->answers) {
      if (coders.size() < mostCoders && std::ranges::count(coders, answer.coder) == 0)
        coders.push_back(answer.coder);
    }
  }
  for (const auto& coder : coders) {
    columns.push_back({qs(coderTitle(coder)), 4, [this, coder](std::size_t row) {
                         QStringList names;
                         const auto& verdict = labelling().verdicts[row];
                         for (const auto& one :
                              verdict ? verdict->answers : std::vector<RowAnswer>()) {
                           if (one.coder == coder && !one.settles) names << nameOf(one.labels);
                         }
                         return names.join(" / ");
                       }});
  }
  int widest = 0;  // of the labels to come
  for (const auto& name : session_.project() ? labelling().classes : std::vector<std::string>())
    widest =
        std::max(widest, table_->fontMetrics().horizontalAdvance(qs(name).left(200)) + lines(1));
  columns.push_back({.title = tr("Label"),
                     .width = std::max(6.5, 1.0 * std::min(widest, table_->width() / 4) / lines(1)),
                     .text = [this](std::size_t row) { return labelOf(row); },
                     .colour = colour});
  if (coders.empty()) {
    columns.push_back({.title = tr("By"),
                       .width = 5.8,
                       .text = [this](std::size_t row) { return chooserOf(row); },
                       .colour = colour});
  }
  table_->setContent(std::move(columns), std::move(rows));
  table_->selectRows(0, selected);
  showInHand();
}

const TextStatus& LabelDesk::statusOf(std::size_t row) const {
  return labelling().statuses[labelling().rows->rows[row].text];
}

// Of a row that the owner is to label too, the colleague's answer stays hidden until then.
const Verdict* LabelDesk::visibleVerdict(std::size_t row) const {
  return statusOf(row).owed ? nullptr : labelling().verdicts[row].get();
}

// What a key adds to or takes from. In the queue, that is never a colleague's answer.
LabelSet LabelDesk::labelsInHand(std::size_t row) const {
  const auto* verdict = visibleVerdict(row);
  if (verdict == nullptr) return {};
  const auto own = std::ranges::find(verdict->answers, kOwner, &RowAnswer::coder);
  return (offered_.contains(row) && own != verdict->answers.end() ? own->labels : verdict->labels)
      .value_or(LabelSet());
}

bool LabelDesk::isCheck(std::size_t row) const {
  return statusOf(row).check || (offered_.contains(row) && offered_.at(row).check);
}

QString LabelDesk::nameOf(const std::optional<LabelSet>& labels) const {
  return labels ? qs(joinedName(*labels, labelling().classes)) : tr("unsure");
}

// In the queue, guesses would show which rows are checks before their turn, and sway the eye.
QString LabelDesk::labelOf(std::size_t row) const {
  if (const auto* verdict = visibleVerdict(row))
    return verdict->isTie() ? tr("disputed") : nameOf(verdict->labels);
  const auto& advice = session_.advice();
  if (queue_->currentIndex() == Useful || isCheck(row) || statusOf(row).owed || !advice ||
      !advice->suggestions.ready())
    return {};
  return qs(joinedName(advice->suggestions.answerTo(labelling().rows->rows[row].text),
                       advice->labelling.classes));
}

QString LabelDesk::chooserOf(std::size_t row) const {
  const auto* verdict = visibleVerdict(row);
  if (verdict == nullptr) return labelOf(row).isEmpty() ? QString() : tr("a guess");
  const auto coders = qs(verdict->coders(coderTitle));
  return verdict->ofCopy       ? tr("%1, for a copy").arg(coders)
         : statusOf(row).check ? tr("%1, check").arg(coders)
                               : coders;
}

void LabelDesk::focusRows() {
  table_->setFocus();
}

void LabelDesk::chooseQueue(Queue queue) {
  searcher_.cancel();
  search_->clear();
  queue_->setCurrentIndex(queue);
  queue_->removeItem(Listed);
  offered_.clear();
  std::vector<std::size_t> rows;
  if (session_.project() == nullptr) return setRows({});
  if (queue == Unsure) rows = labelling().unsureRows();
  if (queue == Disputed) rows = labelling().disputedRows();
  if (queue == Edited) rows = labelling().editedRows();
  if (queue == AllRows) {
    rows.resize(labelling().rows->present);
    std::iota(rows.begin(), rows.end(), 0);
  }
  if (queue == Wrong && session_.advice()) {
    for (const auto& suspect : session_.advice()->wrong) rows.push_back(suspect.row);
  }
  setRows(std::move(rows));
  if (queue == Useful && session_.advice()) extendQueue();
  showInHand();
}

// A row that is listed stays where it is, so new advice only adds to the end. The rows ahead are
// few, since each was chosen without the labels that come before it.
void LabelDesk::extendQueue() {
  constexpr std::ptrdiff_t rowsAhead = 12;
  const auto selected = table_->selectionModel()->selection();
  const auto listed = std::ssize(table_->items());
  const std::ptrdiff_t inHand = selected.isEmpty() ? listed : selected.front().top();
  std::vector<std::size_t> added;
  for (const auto& next : session_.advice()->next) {
    const auto& status = labelling().statuses[next.text];
    if (listed + std::ssize(added) - inHand < rowsAhead && status.needsAnswer() &&
        offered_.try_emplace(status.row, next).second)
      added.push_back(status.row);
  }
  table_->appendItems(added);
  if (selected.isEmpty()) table_->selectRows(static_cast<int>(listed));
  showInHand();
}

void LabelDesk::listTexts(std::span<const std::size_t> texts, const QString& title, int selected) {
  std::vector<std::size_t> rows;
  for (const auto text : texts) {
    if (labelling().rows->copies[text] > 0) rows.push_back(labelling().statuses[text].row);
  }
  listRows(std::move(rows), title, selected);
}

void LabelDesk::listRows(std::vector<std::size_t> rows, const QString& title, int selected) {
  offered_.clear();
  queue_->removeItem(Listed);
  queue_->addItem(title);
  queue_->setCurrentIndex(Listed);
  setRows(std::move(rows), selected);
}

void LabelDesk::listChecks(std::span<const NextText> checks) {
  listRows({}, tr("More checks"));
  for (const auto& next : checks) {
    const auto row = labelling().statuses[next.text].row;
    offered_[row] = next;
    table_->appendItems({&row, 1});
  }
  table_->selectRows(0);
  showInHand();
}

void LabelDesk::listClass(int label) {
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < labelling().rows->present; ++row) {
    if (const auto& labels = labelling().labelsOf(row); labels && holds(*labels, label))
      rows.push_back(row);
  }
  listRows(std::move(rows), qs(labelling().classes[label]));
  focusRows();
}

void LabelDesk::search(bool bySimilarity) {
  const auto wanted = searchKey(search_->text().toStdString());
  const auto clustering = session_.advice() ? session_.advice()->clustering : nullptr;
  if (!bySimilarity && wanted.empty()) return chooseQueue(Useful);
  if (bySimilarity && (!clustering || table_->selectedItems().empty())) return;
  searcher_.start(
      [bySimilarity, wanted, clustering, rows = labelling().rows,
       examples = table_->selectedItems()](const Progress& progress) {
        constexpr std::size_t mostAlike = 200;
        std::vector<std::size_t> found;  // texts that are alike, or else rows
        if (bySimilarity) {
          for (const auto row : examples) found.push_back(rows->rows[row].text);
          found = rankBySimilarity(clustering->features, found);
          found.resize(std::min(found.size(), mostAlike + examples.size()));
        }
        for (std::size_t row = 0; !bySimilarity && row < rows->present; ++row) {
          progress.throwIfCancelled();
          if (searchKey(rows->textOf(row)).find(wanted) != std::string::npos) found.push_back(row);
        }
        return found;
      },
      [this, bySimilarity](std::vector<std::size_t> found) {
        if (!bySimilarity) return listRows(std::move(found), tr("Rows with these words"));
        listTexts(found, tr("Rows that are alike"));
        focusRows();
      });
}

void LabelDesk::showInHand() {
  const auto* project = session_.project();
  const auto row = project != nullptr ? table_->currentItem() : std::nullopt;
  text_->showRow(row, row && isCheck(*row), table_->selectedItems().size(), offered_.empty());
  std::vector<NextText> waiting;
  for (const auto listed : offered_.empty() ? std::span<const std::size_t>() : table_->items()) {
    if (offered_.contains(listed) && statusOf(listed).needsAnswer())
      waiting.push_back(offered_.at(listed));
  }
  session_.setListed(std::move(waiting));
  noLabel_->setVisible(project != nullptr && project->header().target.isMultiLabel());
  undo_->setEnabled(project != nullptr && project->book().undoable() != nullptr);
  redo_->setVisible(project != nullptr && project->book().redoable() != nullptr);
  table_->viewport()->update();
  const auto listed = countText(std::ssize(table_->items()));
  count_->setText(
      queue_->currentIndex() == Useful
          ? tr("These rows teach the most. Some are drawn by chance, as checks.")
      : queue_->currentIndex() == Wrong
          ? tr("Labels that the others speak against, the surest first: %1.").arg(listed)
          : tr("Rows listed: %1. Shift and Ctrl select several.").arg(listed));
}

bool LabelDesk::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::KeyPress || session_.project() == nullptr) return false;
  const auto* press = static_cast<QKeyEvent*>(event);
  if ((press->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) != 0)
    return false;
  const auto letter = press->text().toUpper();
  const auto label = letter.size() == 1 ? QString(classKeys).indexOf(letter) : -1;
  const bool enter = press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter;
  const bool side =
      text_->showsAnswers() && (press->key() == Qt::Key_Left || press->key() == Qt::Key_Right);
  if (label < 0 && !enter && !side && letter != "U") return false;
  if (press->isAutoRepeat()) return true;  // a key that is held would label rows unread
  if (enter) accept();
  if (side) text_->choose(press->key() == Qt::Key_Left ? 0 : 1);
  if (letter == "U") findChild<QAction*>("unsure")->trigger();
  if (label >= 0 && label < std::ssize(session_.project()->book().classes()))
    give(static_cast<int>(label));
  return true;
}

bool LabelDesk::record(const std::function<std::optional<LabelSet>(const LabelSet&)>& labelsFor) {
  const auto selected = table_->selectedItems();
  focusRows();
  if (selected.empty()) return false;
  std::vector<GivenLabels> given;
  std::vector<NextText> offered;
  bool inSight = true;
  for (const auto row : selected) {
    const auto labels = labelsFor(labelsInHand(row));
    given.push_back(
        {row, labels ? std::optional(namesOf(*labels, labelling().classes)) : std::nullopt});
    if (selected.size() == 1 && offered_.contains(row)) offered.push_back(offered_.at(row));
    inSight = inSight && !statusOf(row).owed && !offered_.contains(row);
  }
  // Rows whose labels the person may not have in view are never relabelled without a word.
  const bool reachesOthers = selected.size() > 1 || statusOf(selected.front()).keyed > 1;
  const auto before = reachesOthers ? labelling() : Labelling();
  if (!session_.act([&](LabelProject& project) {
        project.record(changesOfOffering(project.labelling(), offered), Action::Kind::Note);
        project.answer(given,
                       {.source = selected.size() > 1 ? AnswerSource::Bulk : AnswerSource::Key},
                       inSight);
      }))
    return false;
  if (const auto effect = reachesOthers ? LabelEffect::between(before, labelling()) : LabelEffect();
      effect.replaced > 0 && (!labelling().target.isMultiLabel() || selected.size() > 1))
    emit session_.told(paragraphOf(effect.inWords()));
  return true;
}

void LabelDesk::settle(const std::optional<LabelSet>& labels) {
  if (record([&](const LabelSet&) { return labels; })) advance();
}

void LabelDesk::give(int label) {
  if (!labelling().target.isMultiLabel()) return settle(LabelSet{label});
  const bool allHaveIt = std::ranges::all_of(
      table_->selectedItems(), [&](std::size_t row) { return holds(labelsInHand(row), label); });
  record([&](LabelSet labels) {
    std::erase(labels, label);
    if (!allHaveIt) labels.push_back(label);
    return asLabelSet(std::move(labels));
  });
}

// A row that waits to be settled or confirmed keeps the label that it has, unless that is a tie.
void LabelDesk::accept() {
  const auto row = table_->currentItem();
  if (!row) return;
  if (!text_->showsAnswers())
    return labelling().target.isMultiLabel() ? advance() : text_->choose(0);
  if (const auto verdict = labelling().verdicts[*row]; !verdict->isTie()) settle(verdict->labels);
}

// Past the last row of the queue, the next advice brings one.
void LabelDesk::advance() {
  int last = -1;
  for (const auto& range : table_->selectionModel()->selection())
    last = std::max(last, range.bottom());
  if (last + 1 < std::ssize(table_->items())) {
    table_->selectRows(last + 1);
  } else if (queue_->currentIndex() == Useful) {
    table_->clearSelection();
  }
  if (queue_->currentIndex() != Useful || !session_.advice()) return;
  extendQueue();
  table_->scrollToBottom();
  table_->scrollTo(table_->currentIndex());
}

// Goes to the row whose label was taken back, or is given again.
void LabelDesk::step(bool back) {
  if (session_.project() == nullptr) return;
  const auto& book = session_.project()->book();
  const auto* action = back ? book.undoable() : book.redoable();
  if (action == nullptr) return;
  const auto row = session_.project()->rowKeyedBy(*action);
  back ? session_.undo() : session_.redo();
  if (!row || session_.project() == nullptr) return;
  const auto place = std::ranges::find(table_->items(), *row) - table_->items().begin();
  if (place == std::ssize(table_->items())) table_->appendItems({&*row, 1});
  table_->selectRows(static_cast<int>(place));
  focusRows();
}

}  // namespace attune::ui
