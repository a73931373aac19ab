#pragma once

#include <QCheckBox>
#include <QFrame>
#include <QLabel>
#include <functional>

class QAction;
class QBoxLayout;
class QComboBox;
class QHBoxLayout;
class QPushButton;
class QScrollArea;
class QTableView;
class QToolButton;
class QVBoxLayout;

// The small parts that pages are made of. A `role` names a look in resources/style.qss.
namespace attune::ui {

inline constexpr int pageMargin = 12;
inline constexpr int gap = 8;

// Sets a property that the style sheet reads, on a widget that may be showing.
void setStyleProperty(QWidget* widget, const char* name, const QVariant& value);

// Shows its text as it is, never as markup.
QLabel* makeLabel(const QString& text = {}, const char* role = nullptr);
QLabel* makeParagraph(const QString& text = {}, const char* role = nullptr);
QToolButton* makeButton(QAction* action, const char* role = nullptr);
QToolButton* makeIconButton(const QString& iconName, const QString& purpose);
QAction* makeAction(QObject* parent, const char* name, const QString& text,
                    const QString& iconName = {}, const QKeySequence& shortcut = {});
QComboBox* makeComboBox(const QString& accessibleName);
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

// A message within a page. Hidden until there is something to say.
class Notice : public QFrame {
  Q_OBJECT

 public:
  enum class Kind { Info, Success, Warning, Error };
  explicit Notice(bool closable = true);

  void post(Kind kind, const QString& text);  // replaces the last message and its buttons
  void addButton(const QString& text, const std::function<void()>& action);
  void setText(const QString& text) { label_->setText(text); }
  QString text() const { return isHidden() ? QString() : label_->text(); }

 private:
  QLabel* label_;
  QHBoxLayout* buttons_;
};

// Lays the notices over the foot of the page, so that none moves or squeezes what is on it. What
// does not fit in a third of the page scrolls.
void floatNotices(QWidget* page, const QList<Notice*>& notices,
                  Qt::Alignment side = Qt::AlignRight);

// Stands in for content that is not there yet, and says what to do next.
class EmptyState : public QWidget {
 public:
  EmptyState(const QString& iconName, const QString& title, const QString& advice);
  void setText(const QString& title, const QString& advice);
  QPushButton* addButton(const QString& text, const std::function<void()>& action);

 private:
  QLabel* title_;
  QLabel* advice_;
  QHBoxLayout* buttons_;
};

}  // namespace attune::ui
