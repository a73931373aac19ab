#include "ui/common/widgets.h"

#include <QPainter>

#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace attune::ui {
namespace {

class Emblem : public QWidget {
 public:
  explicit Emblem(const QString& iconName) : icon_(icon(iconName, &Theme::accent)) {
    setFixedSize(56, 56);
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().accentSoft);
    painter.drawEllipse(rect());
    icon_.paint(&painter, rect().adjusted(14, 14, -14, -14));
  }

 private:
  QIcon icon_;
};

}  // namespace

Notice::Notice(bool closable) {
  setProperty("role", "notice");
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
  label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label_->setMinimumWidth(lines(10));
  setLayout(hbox({grow(label_), buttons_}));
  layout()->setContentsMargins(12, 6, 6, 6);
  if (closable) {
    auto* close = makeIconButton("close", tr("Dismiss"));
    connect(close, &QToolButton::clicked, this, &QWidget::hide);
    layout()->addWidget(close);
  }
  hide();
}

void Notice::post(Kind kind, const QString& text) {
  static constexpr std::array kinds{"info", "success", "warning", "error"};
  setStyleProperty(this, "kind", kinds.at(static_cast<std::size_t>(kind)));
  label_->setText(text);
  setAccessibleName(label_->text());
  while (auto* item = buttons_->takeAt(0)) {
    item->widget()->hide();
    item->widget()->deleteLater();  // its click may be what is running now
    delete item;
  }
  show();
}

void Notice::attempt(const std::function<void()>& act) {
  try {
    act();
  } catch (const std::exception& error) {
    postError(errorText(error));
  }
}

void Notice::addButton(const QString& text, const std::function<void()>& action) {
  auto* button = new QPushButton(text);
  button->setAutoDefault(false);
  button->setFocusPolicy(Qt::TabFocus);  // or a click that hides it sends the focus to the rail
  connect(button, &QPushButton::clicked, this, action);
  buttons_->addWidget(button);
}

EmptyState::EmptyState(const QString& iconName, const QString& title, const QString& advice)
    : title_(makeLabel(title, "figure")), advice_(makeParagraph(advice, "muted")) {
  title_->setAlignment(Qt::AlignCenter);
  advice_->setAlignment(Qt::AlignCenter);
  advice_->setMaximumWidth(lines(32));
  auto* layout = new QVBoxLayout(this);
  layout->setSpacing(10);
  addTo(layout, {spring(),
                 {new Emblem(iconName), Qt::AlignHCenter},
                 title_,
                 hbox({spring(), grow(advice_, 100), spring()}),
                 buttons_,
                 spring()});
}

void EmptyState::setText(const QString& title, const QString& advice) {
  title_->setText(title);
  advice_->setText(advice);
}

QPushButton* EmptyState::addButton(const QString& text, const std::function<void()>& action) {
  auto* button = new QPushButton(text);
  button->setFocusPolicy(Qt::TabFocus);
  if (buttons_->count() == 2) button->setProperty("role", "primary");
  connect(button, &QPushButton::clicked, this, action);
  buttons_->insertWidget(buttons_->count() - 1, button);
  return button;
}

}  // namespace attune::ui
