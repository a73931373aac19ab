#include "ui/common/widgets.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QRegularExpression>
#include <QShortcut>
#include <QTableView>
#include <QToolTip>

#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/zoom.h"

namespace attune::ui {
namespace {

class IdleWheelFilter : public QObject {
 public:
  using QObject::QObject;
  bool eventFilter(QObject* watched, QEvent* event) override {
    if (event->type() != QEvent::Wheel || static_cast<QWidget*>(watched)->hasFocus()) return false;
    event->ignore();
    return true;
  }
};

}  // namespace

void setStyleProperty(QWidget* widget, const char* name, const QVariant& value) {
  if (widget->property(name) == value) return;
  widget->setProperty(name, value);
  if (!widget->testAttribute(Qt::WA_WState_Polished)) return;
  widget->style()->unpolish(widget);
  widget->style()->polish(widget);
  widget->update();
}

QLabel* makeLabel(const QString& text, const char* role) {
  auto* label = new QLabel;
  label->setTextFormat(Qt::PlainText);
  label->setText(text);
  label->setProperty("role", role);
  return label;
}

QLabel* makeParagraph(const QString& text, const char* role) {
  auto* label = makeLabel(text, role);
  label->setWordWrap(true);
  return label;
}

QToolButton* makeButton(QAction* action, const char* role) {
  auto* button = new QToolButton;
  button->setDefaultAction(action);
  button->setObjectName(action->objectName() + "Button");
  button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly
                                                     : Qt::ToolButtonTextBesideIcon);
  button->setProperty("role", role);
  QObject::connect(action, &QAction::visibleChanged, button,
                   [button, action] { button->setVisible(action->isVisible()); });
  if (action->menu() != nullptr) button->setPopupMode(QToolButton::InstantPopup);
  return button;
}

QToolButton* makeIconButton(const QString& iconName, const QString& purpose) {
  auto* button = new QToolButton;
  button->setIcon(icon(iconName, &Theme::muted));
  button->setToolTip(purpose);
  button->setAccessibleName(purpose);
  button->setProperty("role", "flat");
  return button;
}

QAction* makeAction(QObject* parent, const char* name, const QString& text, const QString& iconName,
                    const QKeySequence& shortcut) {
  auto* action = new QAction(text, parent);
  action->setObjectName(name);
  // A button keeps the ellipsis and loses the menu's shortcut letter, which Chinese puts in
  // brackets.
  const auto setButtonText = [action] {
    static const QRegularExpression letter(R"(\(&\w\)|&)");
    action->setIconText(action->text().remove(letter));
  };
  setButtonText();
  QObject::connect(action, &QAction::changed, action, setButtonText);
  if (!iconName.isEmpty()) action->setIcon(icon(iconName));
  action->setIconVisibleInMenu(false);
  action->setShortcut(shortcut);
  return action;
}

void setTipWithShortcut(QAction* action, const QString& tip) {
  action->setToolTip(
      QObject::tr("%1 (%2)").arg(tip, action->shortcut().toString(QKeySequence::NativeText)));
}

QComboBox* makeComboBox(const QString& accessibleName) {
  auto* box = new QComboBox;
  box->setAccessibleName(accessibleName);
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setMinimumContentsLength(6);
  box->setMaxVisibleItems(20);
  ignoreIdleWheel(box);
  return box;
}

QComboBox* makeChoice(const char* name, const QString& accessibleName, const QStringList& choices) {
  auto* box = withName(name, makeComboBox(accessibleName));
  box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  box->addItems(choices);
  return box;
}

QLineEdit* makeField(const QString& placeholder, const QString& accessibleName) {
  auto* field = new QLineEdit;
  field->setPlaceholderText(placeholder);
  field->setAccessibleName(accessibleName.isEmpty() ? placeholder : accessibleName);
  return field;
}

QLineEdit* makeSearchField(const QString& placeholder, const QString& accessibleName) {
  auto* field = makeField(placeholder, accessibleName);
  field->setClearButtonEnabled(true);
  new QShortcut(QKeySequence::Find, field, [field] { field->setFocus(); });
  return field;
}

QProgressBar* makeProgressBar(const QString& accessibleName, int height) {
  auto* bar = new QProgressBar;
  bar->setAccessibleName(accessibleName);
  bar->setTextVisible(false);
  bar->setFixedHeight(height);
  return bar;
}

QFrame* makeRule() {
  auto* rule = new QFrame;
  rule->setProperty("role", "rule");
  return rule;
}

QScrollArea* makeScrollArea(QWidget* content, const QString& accessibleName) {
  auto* area = new QScrollArea;
  area->setAccessibleName(accessibleName);
  area->setWidgetResizable(true);
  area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  area->setFocusPolicy(Qt::TabFocus);
  area->setWidget(content);
  for (auto* widget : {static_cast<QWidget*>(area), area->viewport(), content}) {
    widget->setProperty("role", "clear");
    widget->setAutoFillBackground(false);
  }
  return area;
}

void styleTable(QTableView* table, const QString& accessibleName) {
  table->setAccessibleName(accessibleName);
  table->setProperty("role", "clear");
  table->setShowGrid(false);
  table->setWordWrap(false);
  table->setTabKeyNavigation(false);
  table->setSelectionBehavior(QAbstractItemView::SelectRows);
  table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
  table->verticalHeader()->hide();
  table->verticalHeader()->setDefaultSectionSize(lines(1.8));
  table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  table->horizontalHeader()->setHighlightSections(false);
  table->horizontalHeader()->setStretchLastSection(true);
  onZoom(table, [table](double factor) {
    auto* rows = table->verticalHeader();
    rows->setDefaultSectionSize(qRound(factor * rows->defaultSectionSize()));
    auto* columns = table->horizontalHeader();
    for (int i = 0; i < columns->count() - (columns->stretchLastSection() ? 1 : 0); ++i) {
      if (columns->isSectionHidden(i)) continue;
      columns->resizeSection(i, qRound(factor * columns->sectionSize(i)));
    }
  });
}

void ignoreIdleWheel(QWidget* widget) {
  widget->setFocusPolicy(Qt::StrongFocus);
  widget->installEventFilter(new IdleWheelFilter(widget));
}

ElidedLabel::ElidedLabel(const char* role) {
  setTextFormat(Qt::PlainText);
  setProperty("role", role);
}

QSize ElidedLabel::minimumSizeHint() const {
  return {lines(2), fontMetrics().height()};
}

bool ElidedLabel::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip || sizeHint().width() <= width()) {
    return QLabel::event(event);
  }
  QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainTip(text()), this);
  return true;
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/) {
  QPainter(this).drawText(rect(), static_cast<int>(alignment()) | Qt::TextSingleLine,
                          fontMetrics().elidedText(text(), Qt::ElideRight, width() + 1));
}

Switch::Switch(const QString& text) : QCheckBox(text) {
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize Switch::sizeHint() const {
  const int words = text().isEmpty() ? 0 : gap + fontMetrics().horizontalAdvance(text());
  return {lines(1.9) + 4 + words, lines(1.1) + 4};
}

void Switch::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setOpacity(isEnabled() ? 1 : 0.45);
  const QRectF track(2, (height() - lines(1.1)) / 2.0, lines(1.9), lines(1.1));
  const double radius = track.height() / 2;
  painter.setPen(hasFocus() ? QPen(theme().text, 1) : QPen(Qt::NoPen));
  painter.setBrush(isChecked() ? theme().accent : theme().faint);
  painter.drawRoundedRect(track, radius, radius);
  painter.setPen(Qt::NoPen);
  painter.setBrush(Qt::white);
  const double knob = isChecked() ? track.right() - radius : track.left() + radius;
  painter.drawEllipse(QPointF(knob, track.center().y()), radius - 2, radius - 2);
  painter.setPen(theme().text);
  painter.drawText(rect().adjusted(lines(1.9) + gap, 0, 0, 0), Qt::AlignVCenter, text());
}

Card::Card(const QString& title) : body_(new QVBoxLayout(this)) {
  setProperty("role", "card");
  body_->setContentsMargins(12, 9, 12, 9);
  body_->setSpacing(6);
  if (title.isEmpty()) return;
  setAccessibleName(title);
  header_ = hbox({makeLabel(title, "heading")}, gap);
  body_->addLayout(header_);
}

Card* makeCard(const QString& title, BoxItems header, BoxItems body) {
  auto* card = new Card(title);
  addTo(card->header(), header);
  addTo(card->body(), body);
  return card;
}

Card* makeCard(BoxItems body) {
  return makeCard({}, {}, body);
}

Card* makeCard(QWidget* content, const QString& title) {
  return makeCard(title, {}, {grow(content)});
}

}  // namespace attune::ui
