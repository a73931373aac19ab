#include "ui/charts/figure.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>

#include "ui/charts/export_dialog.h"
#include "ui/common/widgets.h"

namespace attune::ui {

QFont smallFont(const QWidget* widget) {
  auto font = widget->font();
  if (!onPaper()) font.setPointSizeF(font.pointSizeF() * 0.9);
  return font;
}

QFont rangeFont(QFont font) {
  if (!onPaper()) font.setPointSizeF(font.pointSizeF() * 0.85);
  return font;
}

void reportNotSaved(QWidget* parent, const QString& reason) {
  auto* box = new QMessageBox(QMessageBox::Warning, Figure::tr("Export"), reason, QMessageBox::Ok,
                              parent->window());
  box->setTextFormat(Qt::PlainText);
  box->setAttribute(Qt::WA_DeleteOnClose);
  box->open();
}

Figure::Figure(QWidget* parent)
    : QWidget(parent), button_(makeIconButton("save", tr("Export as a picture or CSV (Ctrl+E)"))) {
  setAccessibleName(tr("Empty figure"));  // until it has a title
  button_->setParent(this);
  button_->setObjectName("exportFigure");
  button_->hide();
  connect(button_, &QToolButton::clicked, this, &Figure::openExport);
  auto* shortcut = makeAction(this, "exportFigureByKey", tr("Export"), {}, tr("Ctrl+E"));
  shortcut->setShortcutContext(Qt::WidgetWithChildrenShortcut);
  connect(shortcut, &QAction::triggered, this, &Figure::openExport);
  addAction(shortcut);
  setFocusPolicy(Qt::StrongFocus);
}

int Figure::buttonSize() {
  return lines(1) + 4;
}

QPoint Figure::buttonPlace() const {
  return {width() - buttonSize(), 0};
}

void Figure::placeButton() {
  button_->setGeometry({buttonPlace(), QSize(buttonSize(), buttonSize())});
  button_->setVisible(!isBlank());
  if (children().back() != button_) button_->raise();
}

bool Figure::event(QEvent* event) {
  if (event->type() == QEvent::Resize) placeButton();
  if (event->type() != QEvent::ContextMenu) return QWidget::event(event);
  if (isBlank()) return true;
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  addOwnActions(*menu);
  menu->addAction(tr("&Export…"), this, &Figure::openExport);
  menu->popup(static_cast<QContextMenuEvent*>(event)->globalPos());
  return true;
}

// The dialog is the window's: a run may replace its charts while it is open.
void Figure::openExport() {
  if (!isBlank()) (new ExportDialog({drawing()}, window()))->open();
}

void Figure::paintFocus(QPainter& painter) const {
  if (!hasFocus() || !window()->testAttribute(Qt::WA_KeyboardFocusChange)) return;
  painter.setPen(QPen(theme().accent, 1, Qt::DotLine));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

}  // namespace attune::ui
