#include "ui/label/label_desk.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QSplitter>
#include <QToolButton>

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
      accuracy_(makeParagraph()) {
  auto* classes = new ClassPanel(session);
  connect(classes, &ClassPanel::given, this, &LabelDesk::give);
  connect(classes, &ClassPanel::listRequested, this, &LabelDesk::listClass);
  connect(classes, &ClassPanel::edited, this, &LabelDesk::focusRows);
  connect(text_, &TextPanel::given, this, &LabelDesk::give);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(
      makeSplitter("labelAcross", Qt::Horizontal, {classes, buildRows(), buildSide()}, {5, 12, 6}));

  connect(&session, &LabelSession::opened, this, [this] {
    offered_.clear();
    accuracy_->clear();
    chooseQueue(Useful);
  });
  connect(&session, &LabelSession::recorded, this, &LabelDesk::showInHand);
  connect(&session, &LabelSession::advised, this, [this] {
    accuracy_->setText(qs(session_.advice()->accuracy));
    if (queue_->currentIndex() == Useful) extendQueue();
    showInHand();
  });
}

QWidget* LabelDesk::buildRows() {
  queue_->setObjectName("labelQueue");
  queue_->setMinimumContentsLength(15);
  queue_->addItems({tr("Most useful next"), tr("Unsure"), tr("Probably wrong"), tr("All rows")});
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
  setColumns();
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
  connect(unsure, &QAction::triggered, this, [this] {
    if (record([](const TextStatus&) { return std::nullopt; })) advance();
  });
  connect(noLabel_, &QAction::triggered, this, [this] {
    if (record([](const TextStatus&) { return LabelSet(); })) advance();
  });
  connect(undo_, &QAction::triggered, this, &LabelDesk::undo);
  addAction(undo_);
  auto* buttons = new QHBoxLayout;
  for (auto* action : {unsure, noLabel_, undo_}) buttons->addWidget(makeButton(action, "flat"));
  buttons->addStretch();
  text_->body()->addLayout(buttons);
  text_->body()->addWidget(makeRule());
  accuracy_->setObjectName("labelAccuracy");
  accuracy_->setFixedHeight(lines(3.2));
  text_->body()->addWidget(accuracy_);
  return text_;
}

void LabelDesk::setColumns() {
  const auto rows = [this]() -> const ProjectRows& { return *session_.project()->rows(); };
  const auto colour = [this](std::size_t text) {
    return session_.project()->statusOf(text).labels ? &Theme::text : &Theme::muted;
  };
  table_->setContent(
      {{.title = tr("Row"),
        .width = 3,
        .text =
            [rows](std::size_t text) {
              return QString::number(rows().rows[rows().firstRows[text]].record.line);
            },
        .colour = [](std::size_t) { return &Theme::muted; }},
       {tr("Text"), 0, [rows](std::size_t text) { return qs(excerpt(rows().texts[text], 600)); }},
       {.title = tr("Label"),
        .width = 6.5,
        .text = [this](std::size_t text) { return labelOf(text); },
        .colour = colour},
       {.title = tr("By"),
        .width = 5.8,
        .text = [this](std::size_t text) { return chooserOf(text); },
        .colour = colour}},
      0);
}

bool LabelDesk::isCheck(std::size_t text) const {
  return session_.project()->statusOf(text).check ||
         (offered_.contains(text) && offered_.at(text).check);
}

// In the queue, guesses would show which rows are checks before their turn, and sway the eye.
QString LabelDesk::labelOf(std::size_t text) const {
  const auto status = session_.project()->statusOf(text);
  if (status.labels) return qs(joinedName(*status.labels, session_.project()->book().classNames()));
  if (status.unsure) return tr("unsure");
  const auto& advice = session_.advice();
  if (queue_->currentIndex() == Useful || isCheck(text) || !advice || !advice->suggestions.ready())
    return {};
  return qs(joinedName(advice->suggestions.answerTo(text), advice->labelling.classes));
}

QString LabelDesk::chooserOf(std::size_t text) const {
  const auto status = session_.project()->statusOf(text);
  if (!status.labels && !status.unsure) return labelOf(text).isEmpty() ? QString() : tr("a guess");
  return status.by == LabelledBy::File ? tr("the file")
         : status.check                ? tr("you, check")
                                       : tr("you");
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
  std::vector<std::size_t> texts;
  if (const auto* project = session_.project()) {
    const auto& rows = *project->rows();
    for (std::size_t text = 0; (queue == AllRows || queue == Unsure) && text < rows.texts.size();
         ++text) {
      if (rows.copies[text] > 0 && (queue == AllRows || project->statusOf(text).unsure))
        texts.push_back(text);
    }
  }
  if (queue == Disputed && session_.advice()) {
    for (const auto& suspect : session_.advice()->disputed) texts.push_back(suspect.row);
  }
  table_->setItems(std::move(texts), 0);
  if (queue == Useful && session_.advice()) extendQueue();
  showInHand();
}

// What has been met stays, and so does the row in hand. Those after it give way to the new advice.
void LabelDesk::extendQueue() {
  constexpr int rowsBehind = 6;
  const auto selected = table_->selectionModel()->selection();
  if (table_->selectedItems().size() > 1) return;
  auto texts = table_->items();
  const auto isOpen = [this](std::size_t text) {
    const auto status = session_.project()->statusOf(text);
    return !status.labels && !status.unsure;
  };
  int inHand = selected.isEmpty() ? static_cast<int>(texts.size()) : selected.front().top();
  if (inHand < std::ssize(texts))
    texts.erase(std::remove_if(texts.begin() + inHand + 1, texts.end(), isOpen), texts.end());
  const int dropped = std::max(0, inHand - rowsBehind);
  texts.erase(texts.begin(), texts.begin() + dropped);
  std::erase_if(offered_,
                [&](const auto& entry) { return std::ranges::count(texts, entry.first) == 0; });
  for (const auto& next : session_.advice()->next) {
    if (!isOpen(next.text) || std::ranges::count(texts, next.text) > 0) continue;
    offered_[next.text] = next;
    texts.push_back(next.text);
  }
  table_->setItems(std::move(texts), inHand - dropped);
}

void LabelDesk::listTexts(std::vector<std::size_t> texts, const QString& title, int selected) {
  std::erase_if(texts,
                [this](std::size_t text) { return session_.project()->rows()->copies[text] == 0; });
  offered_.clear();
  queue_->removeItem(Listed);
  queue_->addItem(title);
  queue_->setCurrentIndex(Listed);
  table_->setItems(std::move(texts), 0, selected);
  showInHand();
}

void LabelDesk::listClass(int label) {
  std::vector<std::size_t> texts;
  for (const auto& [text, status] : session_.project()->labelling().statuses) {
    if (status.labels && holds(*status.labels, label)) texts.push_back(text);
  }
  listTexts(std::move(texts), qs(session_.project()->book().classes()[label].name));
  focusRows();
}

void LabelDesk::search(bool byLikeness) {
  const auto wanted = searchKey(search_->text().toStdString());
  const auto landscape = session_.advice() ? session_.advice()->landscape : nullptr;
  if (!byLikeness && wanted.empty()) return chooseQueue(Useful);
  if (byLikeness && (!landscape || table_->selectedItems().empty())) return;
  searcher_.start(
      [byLikeness, wanted, landscape, rows = session_.project()->rows(),
       examples = table_->selectedItems()](const Progress& progress) {
        constexpr std::size_t mostAlike = 200;
        std::vector<std::size_t> found;
        if (byLikeness) {
          found = rankByLikeness(landscape->features, examples);
          found.resize(std::min(found.size(), mostAlike + examples.size()));
        }
        for (std::size_t text = 0; !byLikeness && text < rows->texts.size(); ++text) {
          progress.throwIfCancelled();
          if (searchKey(rows->texts[text]).find(wanted) != std::string::npos) found.push_back(text);
        }
        return found;
      },
      [this, byLikeness](std::vector<std::size_t> found) {
        listTexts(std::move(found),
                  byLikeness ? tr("Rows that are alike") : tr("Rows with these words"));
        if (byLikeness) focusRows();
      });
}

void LabelDesk::showInHand() {
  const auto* project = session_.project();
  const auto text = project != nullptr ? table_->currentItem() : std::nullopt;
  text_->showText(text, text && isCheck(*text), table_->selectedItems().size());
  session_.setInHand(text && offered_.contains(*text) ? std::optional(offered_.at(*text))
                                                      : std::nullopt);
  noLabel_->setVisible(project != nullptr && project->header().several);
  undo_->setEnabled(project != nullptr && project->book().undoable() != nullptr);
  table_->viewport()->update();
  const auto listed = countText(std::ssize(table_->items()));
  count_->setText(
      queue_->currentIndex() == Useful
          ? tr("These rows teach the most. Some are drawn by chance, as checks.")
      : queue_->currentIndex() == Disputed
          ? tr("Labels that the others speak against, the surest first: %1.").arg(listed)
          : tr("Texts listed: %1. Shift and Ctrl select several.").arg(listed));
}

bool LabelDesk::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() != QEvent::KeyPress || session_.project() == nullptr) return false;
  const auto* press = static_cast<QKeyEvent*>(event);
  if ((press->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) != 0)
    return false;
  const auto letter = press->text().toUpper();
  const auto label = letter.size() == 1 ? QString(classKeys).indexOf(letter) : -1;
  const bool enter = press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter;
  if (label < 0 && !enter && letter != "U") return false;
  if (press->isAutoRepeat()) return true;  // a key that is held would label rows unread
  if (enter) accept();
  if (letter == "U") findChild<QAction*>("unsure")->trigger();
  if (label >= 0 && label < std::ssize(session_.project()->book().classes()))
    give(static_cast<int>(label));
  return true;
}

// Texts that get the same labels share an event, which one undo takes back.
bool LabelDesk::record(const std::function<std::optional<LabelSet>(const TextStatus&)>& labelsFor) {
  const auto& project = *session_.project();
  const auto selected = table_->selectedItems();
  std::map<std::optional<LabelSet>, std::vector<std::size_t>> byLabels;
  std::vector<NextText> offered;
  for (const auto text : selected) {
    byLabels[labelsFor(project.statusOf(text))].push_back(text);
    if (selected.size() == 1 && offered_.contains(text)) offered.push_back(offered_.at(text));
  }
  auto events = eventsOfOffering(project, offered);
  for (const auto& [labels, texts] : byLabels) {
    events.push_back(project.labelEvent(
        texts,
        labels ? std::optional(namesOf(*labels, project.book().classNames())) : std::nullopt));
    if (selected.size() > 1) events.back().by = LabelledBy::Bulk;
  }
  focusRows();
  return !selected.empty() && session_.record(std::move(events));
}

void LabelDesk::give(int label) {
  if (!session_.project()->header().several) {
    if (record([label](const TextStatus&) { return LabelSet{label}; })) advance();
    return;
  }
  const bool allHaveIt = std::ranges::all_of(table_->selectedItems(), [&](std::size_t text) {
    return holds(session_.project()->statusOf(text).labels.value_or(LabelSet()), label);
  });
  record([&](const TextStatus& status) {
    auto labels = status.labels.value_or(LabelSet());
    std::erase(labels, label);
    if (!allHaveIt) labels.push_back(label);
    return asLabelSet(std::move(labels));
  });
}

void LabelDesk::accept() {
  const auto text = table_->currentItem();
  if (text && session_.project()->header().several) return advance();
  if (const auto label = text_->likeliest()) give(*label);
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
}

void LabelDesk::undo() {
  const auto* last = session_.project()->book().undoable();
  if (last == nullptr) return;
  const auto keys =
      keysOfTexts(std::span(last->texts).first(std::min<std::size_t>(last->texts.size(), 1)));
  if (!session_.record({{.kind = LabelEvent::Kind::Undo}}) || keys.empty()) return;
  const auto& rows = *session_.project()->rows();
  const auto text = rows.textByKey.find(keys.front());
  if (text == rows.textByKey.end() || rows.copies[text->second] == 0) return;
  auto texts = table_->items();
  auto place = std::ranges::find(texts, text->second);
  if (place == texts.end()) place = texts.insert(texts.begin(), text->second);
  const int row = static_cast<int>(place - texts.begin());
  table_->setItems(std::move(texts), row);
  focusRows();
}

}  // namespace attune::ui
