#include "ui/charts/figure.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QContextMenuEvent>
#include <QFileInfo>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QPdfWriter>
#include <QPointer>
#include <QSvgGenerator>
#include <QToolButton>
#include <QToolTip>
#include <cmath>

#include "core/io/csv_line.h"
#include "core/output/output_file.h"
#include "ui/common/dialogs.h"
#include "ui/common/paper.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

constexpr int sheetMargin = 10;
constexpr double imageScale = 3.125;  // 300 dots an inch, for a screen of 96
constexpr double mostPixels = 40e6;
constexpr int longestName = 50;

}  // namespace

QFont smallFont(const QWidget* widget) {
  auto font = widget->font();
  font.setPointSizeF(font.pointSizeF() * 0.9);
  return font;
}

void reportSaved(QWidget* button, const QString& file) {
  QToolTip::showText(button->mapToGlobal(QPoint()),
                     plainTip(Figure::tr("Saved %1.").arg(pathText(toPath(file)))));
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
  const auto offer = [this] { showMenu(button_->mapToGlobal(button_->rect().bottomLeft())); };
  connect(button_, &QToolButton::clicked, this, offer);
  auto* shortcut = makeAction(this, "exportFigureByKey", tr("Export"), {}, tr("Ctrl+E"));
  shortcut->setShortcutContext(Qt::WidgetWithChildrenShortcut);
  connect(shortcut, &QAction::triggered, this, offer);
  addAction(shortcut);
  setFocusPolicy(Qt::StrongFocus);
  connect(&writer_, &Job::failed, this,
          [this](const QString& reason) { reportNotSaved(this, reason); });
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
  showMenu(static_cast<QContextMenuEvent*>(event)->globalPos());
  return true;
}

void Figure::showMenu(QPoint place) {
  if (isBlank()) return;
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  addOwnActions(*menu);
  menu->addSeparator();
  for (const auto& [text, filter] : {std::pair(tr("Save as &PNG…"), tr("PNG image (*.png)")),
                                     {tr("Save as &SVG…"), tr("SVG drawing (*.svg)")},
                                     {tr("Save as P&DF…"), tr("PDF document (*.pdf)")},
                                     {tr("Save the &numbers as CSV…"), tr("CSV (*.csv)")}}) {
    connect(
        menu->addAction(text), &QAction::triggered, this,
        [this, chosen = filter] { askAndSave(chosen); }, Qt::QueuedConnection);
  }
  menu->addAction(tr("&Copy the picture"), this,
                  [this] { QApplication::clipboard()->setImage(image()); });
  menu->popup(place);
}

void Figure::askAndSave(const QString& filter) {
  const QPointer<Figure> self(this);  // a run may replace its charts while the dialog is open
  const auto name = title().simplified().left(longestName).remove('.');
  const auto file = askSavePath(window(), tr("Export"), name, filter);
  if (self && !file.isEmpty()) save(file);
}

QSize Figure::sheetSize() const {
  return paperSize().grownBy({sheetMargin, sheetMargin, sheetMargin, sheetMargin});
}

void Figure::startSheet(QPainter& painter) const {
  painter.fillRect(QRect({}, sheetSize()), theme().surface);
  painter.translate(sheetMargin, sheetMargin);
  painter.setFont(font());
}

void Figure::paintTitle(QPainter& painter, const QRect& box) const {
  auto bold = font();
  bold.setWeight(QFont::DemiBold);
  painter.setFont(bold);
  painter.setPen(theme().text);
  painter.drawText(box, Qt::AlignTop | Qt::TextDontClip,
                   QFontMetrics(bold).elidedText(title(), Qt::ElideRight, box.width()));
}

void Figure::paintFocus(QPainter& painter) const {
  if (!hasFocus() || !window()->testAttribute(Qt::WA_KeyboardFocusChange)) return;
  painter.setPen(QPen(theme().accent, 1, Qt::DotLine));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

QImage Figure::image() const {
  const PaperColours light;
  const auto size = sheetSize();
  const double scale = std::min(imageScale, std::sqrt(mostPixels / size.width() / size.height()));
  QImage picture(size * scale, QImage::Format_RGB32);
  picture.setDevicePixelRatio(scale);
  picture.fill(theme().surface);
  paintPaper(picture);
  // Only now, because fonts are sized by it.
  picture.setDotsPerMeterX(qRound(picture.dotsPerMeterX() * scale));
  picture.setDotsPerMeterY(picture.dotsPerMeterX());
  return picture;
}

Figure::Bytes Figure::contents(const QString& suffix) const {
  if (suffix == "csv") {
    return [rows = numbers()] { return std::string(csvByteOrderMark) + rows(); };
  }
  if (suffix != "svg" && suffix != "pdf") {
    return [picture = image()] {
      QBuffer png;
      picture.save(&png, "PNG");
      return png.data().toStdString();
    };
  }
  const PaperColours light;
  QBuffer drawing;
  drawing.open(QIODevice::WriteOnly);
  if (suffix == "svg") {
    QSvgGenerator svg;
    svg.setOutputDevice(&drawing);
    svg.setResolution(logicalDpiX());
    svg.setSize(sheetSize());
    svg.setViewBox(QRect({}, sheetSize()));
    paintPaper(svg);
  } else {
    QPdfWriter pdf(&drawing);
    pdf.setTitle(title());
    pdf.setResolution(logicalDpiX());
    const auto inches = QSizeF(sheetSize()) / logicalDpiX();
    pdf.setPageSize(QPageSize(inches, QPageSize::Inch, {}, QPageSize::ExactMatch));
    pdf.setPageMargins({});
    paintPaper(pdf);
  }
  return [bytes = drawing.data()] { return bytes.toStdString(); };
}

void Figure::save(const QString& file) {
  writer_.start(
      [file, bytes = contents(QFileInfo(file).suffix().toLower())](const Progress&) {
        writeOutput(toPath(file), bytes());
        return file;
      },
      [this](const QString& written) {
        reportSaved(button_, written);
        emit saved(written);
      });
}

}  // namespace attune::ui
