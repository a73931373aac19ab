#include "ui/label/class_panel.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

#include "ui/common/text.h"
#include "ui/inspect/item_table.h"
#include "ui/label/label_session.h"

namespace attune::ui {

ClassPanel::ClassPanel(LabelSession& session)
    : Card(tr("Classes")),
      session_(session),
      table_(new ItemTable("projectClasses", tr("Classes"))),
      name_(new QLineEdit),
      meaning_(withName("newClassMeaning", makeField(tr("What belongs in it (optional)")))),
      description_(makeParagraph({}, "muted")),
      edit_(makeAction(this, "editClass", tr("Edit"), "arrow-down")) {
  name_->setObjectName("newClass");
  name_->setPlaceholderText(tr("Add a class…"));
  name_->setAccessibleName(tr("Name of a new class"));
  description_->setMaximumHeight(lines(6));
  auto* menu = new QMenu(this);
  menu->addAction(tr("&Rename…"), this, &ClassPanel::rename)->setObjectName("renameClass");
  menu->addAction(tr("&Merge into…"), this, &ClassPanel::merge)->setObjectName("mergeClass");
  menu->addAction(tr("&Describe…"), this, &ClassPanel::describe)->setObjectName("describeClass");
  menu->addAction(tr("&List its rows"), this, [this] { emit listRequested(*chosen()); });
  edit_->setMenu(menu);
  header()->addStretch();
  header()->addWidget(makeButton(edit_, "flat"));
  body()->addWidget(table_, 1);
  body()->addWidget(description_);
  for (auto* field : {name_, meaning_}) {
    body()->addWidget(field);
    connect(field, &QLineEdit::returnPressed, this, &ClassPanel::add);
  }
  connect(table_, &ItemTable::opened, this,
          [this](std::size_t label) { emit given(static_cast<int>(label)); });
  connect(table_, &ItemTable::chosen, this, &ClassPanel::list);
  connect(&session, &LabelSession::opened, this, &ClassPanel::count);
  connect(&session, &LabelSession::recorded, this, &ClassPanel::list);
  connect(&session, &LabelSession::advised, this, &ClassPanel::count);
}

std::optional<int> ClassPanel::chosen() const {
  const auto item = table_->currentItem();
  return item ? std::optional(static_cast<int>(*item)) : std::nullopt;
}

void ClassPanel::count() {
  counts_ = session_.advice() ? session_.advice()->counts.ofClass : std::vector<std::size_t>();
  list();
}

void ClassPanel::list() {
  const auto* project = session_.project();
  const auto classes = project != nullptr ? project->book().classes() : std::vector<ProjectClass>();
  if (table_->items().size() != classes.size()) {
    table_->setContent(
        {{.title = tr("Key"),
          .width = 2,
          .text = [](std::size_t i) { return QString(classKeys).mid(static_cast<int>(i), 1); },
          .colour = [](std::size_t) { return &Theme::accent; }},
         {tr("Class"), 0,
          [this](std::size_t i) { return qs(session_.project()->book().classes().at(i).name); }},
         {tr("Rows"), 2.6,
          [this](std::size_t i) { return countText(i < counts_.size() ? counts_[i] : 0); }}},
        classes.size());
  }
  table_->fitColumns();
  int widest = 0;
  for (const auto& one : classes)
    widest = std::max(widest, table_->fontMetrics().horizontalAdvance(qs(one.name).left(200)));
  table_->setMinimumWidth(std::min(
      window()->width() / 4, widest + table_->columnWidth(0) + table_->columnWidth(2) + lines(2)));
  table_->viewport()->update();
  edit_->setEnabled(chosen().has_value());
  description_->setText(
      classes.empty() ? tr("Type the classes that you want, or find them under Discover. Every row "
                           "gets a guess from their names.")
      : chosen() && !classes[*chosen()].description.empty()
          ? qs(classes[*chosen()].description)
          : tr("Press a class's key, or double-click it, to label the selected rows."));
}

void ClassPanel::add() {
  const auto name = name_->text().simplified();
  if (name.isEmpty()) {
    emit edited();
    return;
  }
  const auto meaning = meaning_->text().trimmed().toStdString();
  if ((!meaning.empty() || !session_.project()->book().findClass(name.toStdString())) &&
      !session_.record({{Change::Kind::Class, name.toStdString(), meaning}}))
    return;
  name_->clear();
  meaning_->clear();
  name_->setFocus();
}

void ClassPanel::rename() {
  const auto from = session_.project()->book().classes()[*chosen()].name;
  const auto to = QInputDialog::getText(this, tr("Rename the class"), tr("New name"),
                                        QLineEdit::Normal, qs(from))
                      .simplified();
  if (!to.isEmpty()) session_.record({{Change::Kind::Rename, from, to.toStdString()}});
  emit edited();
}

void ClassPanel::merge() {
  const auto classes = session_.project()->book().classNames();
  const auto& from = classes[*chosen()];
  QStringList others;
  for (const auto& name : classes) {
    if (name != from) others << qs(name);
  }
  bool accepted = false;
  const auto to = QInputDialog::getItem(this, tr("Merge the class"), tr("Its rows go to"), others,
                                        0, false, &accepted);
  if (accepted && !to.isEmpty()) session_.record({{Change::Kind::Rename, from, to.toStdString()}});
  emit edited();
}

void ClassPanel::describe() {
  const auto described = session_.project()->book().classes()[*chosen()];
  bool accepted = false;
  const auto text = QInputDialog::getMultiLineText(
      this, tr("Describe the class"), tr("What belongs in it. The guesses follow this."),
      qs(described.description), &accepted);
  if (accepted)
    session_.record({{Change::Kind::Class, described.name, text.trimmed().toStdString()}});
  emit edited();
}

}  // namespace attune::ui
