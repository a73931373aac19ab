#pragma once

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QToolButton>
#include <functional>

#include "ui/common/boxes.h"

class QTableView;

// The small parts that pages are made of. A `role` names a look in resources/style.qss.
namespace attune::ui {

template <typename Object>
Object* withName(const QString& name, Object* object) {
  object->setObjectName(name);
  return object;
}

// Sets a property that the style sheet reads, on a widget that may be showing.
void setStyleProperty(QWidget* widget, const char* name, const QVariant& value);

// Shows its text as it is, never as markup.
QLabel* makeLabel(const QString& text = {}, const char* role = nullptr);
QLabel* makeParagraph(const QString& text = {}, const char* role = nullptr);
QToolButton* makeButton(QAction* action, const char* role = nullptr);
QToolButton* makeIconButton(const QString& iconName, const QString& purpose);
QAction* makeAction(QObject* parent, const char* name, const QString& text,
                    const QString& iconName = {}, const QKeySequence& shortcut = {});

// An action that calls `act`, which may be a member or a signal of its owner.
template <typename Owner, typename Act>
QAction* makeCommand(Owner* owner, const char* name, const QString& text, Act act,
                     const QString& iconName = {}) {
  auto* action = makeAction(owner, name, text, iconName);
  QObject::connect(action, &QAction::triggered, owner, act);
  return action;
}
void setTipWithShortcut(QAction* action, const QString& tip);

QComboBox* makeComboBox(const QString& accessibleName);
// As wide as its longest choice.
QComboBox* makeChoice(const char* name, const QString& accessibleName, const QStringList& choices);
QLineEdit* makeField(const QString& placeholder, const QString& accessibleName = {});
// Ctrl+F goes to it.
QLineEdit* makeSearchField(const QString& placeholder, const QString& accessibleName = {});
QProgressBar* makeProgressBar(const QString& accessibleName, int height = 4);
QFrame* makeRule();
// Upright only, with no frame of its own.
QScrollArea* makeScrollArea(QWidget* content, const QString& accessibleName);
void styleTable(QTableView* table, const QString& accessibleName);

// Keeps the wheel for scrolling the page until the widget has the focus.
void ignoreIdleWheel(QWidget* widget);

// One line that is shortened to fit, with the whole text in its tooltip.
class ElidedLabel : public QLabel {
 public:
  explicit ElidedLabel(const char* role = nullptr);
  QSize minimumSizeHint() const override;

 protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
};

class Switch : public QCheckBox {
 public:
  explicit Switch(const QString& text = {});
  QSize sizeHint() const override;
  QSize minimumSizeHint() const override { return sizeHint(); }

 protected:
  bool hitButton(const QPoint& point) const override { return rect().contains(point); }
  void paintEvent(QPaintEvent* event) override;
};

class Card : public QFrame {
 public:
  explicit Card(const QString& title = {});
  QHBoxLayout* header() const { return header_; }  // after the title; null without one
  QVBoxLayout* body() const { return body_; }

 private:
  QHBoxLayout* header_ = nullptr;
  QVBoxLayout* body_;
};

Card* makeCard(BoxItems body);
Card* makeCard(const QString& title, BoxItems header, BoxItems body);
Card* makeCard(QWidget* content, const QString& title = {});

// A message within a page. Hidden until there is something to say.
class Notice : public QFrame {
  Q_OBJECT

 public:
  enum class Kind { Info, Success, Warning, Error };
  explicit Notice(bool closable = true);

  void post(Kind kind, const QString& text);  // replaces the last message and its buttons
  void postError(const QString& reason) { post(Kind::Error, reason); }
  void attempt(const std::function<void()>& act);  // posts whatever it throws
  void addButton(const QString& text, const std::function<void()>& action);
  void setText(const QString& text) { label_->setText(text); }
  QString text() const { return isHidden() ? QString() : label_->text(); }

 private:
  QLabel* label_ = makeParagraph();
  QHBoxLayout* buttons_ = hbox({});
};

// Puts the notices at the foot of the page, which makes room for them. What does not fit in a fifth
// of the page scrolls.
void dockNotices(QWidget* page, const QList<Notice*>& notices);

// Stands in for content that is not there yet, and says what to do next.
class EmptyState : public QWidget {
 public:
  EmptyState(const QString& iconName, const QString& title, const QString& advice);
  void setText(const QString& title, const QString& advice);
  QPushButton* addButton(const QString& text, const std::function<void()>& action);

 private:
  QLabel* title_;
  QLabel* advice_;
  QHBoxLayout* buttons_ = hbox({spring(), spring()});
};

}  // namespace attune::ui
