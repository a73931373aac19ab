#include "ui/charts/confusion_matrix.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/io/csv_line.h"
#include "ui/charts/colours.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

constexpr int barWidth = 10;

// The floor keeps one mistake visible beside a thousand right answers.
QColor cellColour(double value) {
  return theme().heatColour(0.08 + 0.84 * value);
}

}  // namespace

QRect ConfusionMatrix::Grid::rectOf(Cell place) const {
  const auto corner = [this](int row, int column) {
    return area.topLeft() - scrolled +
           QPoint(qRound(column * cell.width()), qRound(row * cell.height()));
  };
  return {corner(place.truth, place.predicted),
          corner(place.truth + 1, place.predicted + 1) - QPoint(1, 1)};
}

ConfusionMatrix::ConfusionMatrix()
    : across_(new QScrollBar(Qt::Horizontal, this)), down_(new QScrollBar(Qt::Vertical, this)) {
  setMouseTracking(true);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  setAccessibleName(tr("Confusion matrix"));
  for (auto* bar : {across_, down_}) {
    connect(bar, &QScrollBar::valueChanged, this, [this] {
      grid_.scrolled = {across_->value(), down_->value()};
      update();
    });
  }
}

void ConfusionMatrix::setCounts(const QStringList& classes, Counts counts) {
  classes_ = classes;
  counts_ = std::move(counts);
  totals_.clear();
  largest_ = 0;
  for (int truth = 0; truth < classCount(); ++truth) {
    const auto& row = counts_.at(truth);
    totals_.push_back(std::accumulate(row.begin(), row.end(), std::int64_t{0}));
    largest_ = std::max(largest_, std::ranges::max(row));
  }
  selected_ = hovered_ = std::nullopt;
  layOut();
}

void ConfusionMatrix::setOverview(bool overview) {
  overview_ = overview;
  layOut();
  select(selected_);
}

void ConfusionMatrix::setShares(bool shares) {
  shares_ = shares;
  layOut();
}

double ConfusionMatrix::valueOf(Cell cell) const {
  return static_cast<double>(counts_[cell.truth][cell.predicted]) /
         static_cast<double>(shares_ ? totals_[cell.truth] : largest_);
}

QSize ConfusionMatrix::smallestCell() const {
  const QFontMetrics metrics(smallFont(this));
  return {metrics.horizontalAdvance(QString::number(shares_ ? 100 : largest_)) + 4,
          metrics.height() + 2};
}

// Its area is all the room that there is. Unless it shrinks, the cells may reach beyond that.
ConfusionMatrix::Grid ConfusionMatrix::gridIn(QSize size, bool shrinks) const {
  const QFontMetrics metrics(smallFont(this));
  const double count = std::max(classCount(), 1);
  const int left =
      std::min(std::max(widestName_, metrics.horizontalAdvance(tr("Labelled ↓")) + 2) + gap,
               size.width() * 2 / 5);
  Grid grid;
  if ((size.width() - left) / count < widestName_ + 2)
    grid.uprightNames = std::min({widestName_, size.height() / 4, lines(9)});
  const int top = metrics.height() + std::max(grid.uprightNames, metrics.height()) + gap;
  grid.area = QRect({}, size).adjusted(left, top, 0, 0);
  const QSizeF largest(std::max(lines(12), widestName_ + gap), lines(10));
  grid.cell = (QSizeF(grid.area.size()) / count).boundedTo(largest);
  // Square, unless the names above or the numbers within need more width.
  grid.cell.setWidth(std::min(grid.cell.width(),
                              std::max<double>({grid.cell.height(), 1.0 * smallestCell().width(),
                                                grid.uprightNames > 0 ? 0 : widestName_ + 2.0})));
  grid.cell.setHeight(std::min(grid.cell.height(), grid.cell.width()));
  if (!shrinks) grid.cell = grid.cell.expandedTo(smallestCell());
  grid.labelled = grid.cell.expandedTo(smallestCell()) == grid.cell;
  return grid;
}

void ConfusionMatrix::layOut() {
  const QFontMetrics metrics(smallFont(this));
  widestName_ = 0;
  for (const auto& name : classes_) {
    widestName_ = std::clamp(metrics.horizontalAdvance(name) + 2, widestName_, lines(18));
  }
  grid_ = gridIn(size() - QSize(barWidth, barWidth + lines(1.2)), overview_);
  grid_.scrolled = {across_->value(), down_->value()};
  const auto room = grid_.area;
  const auto whole = (grid_.cell * std::max(classCount(), 1)).toSize();
  grid_.area.setSize(whole.boundedTo(room.size()));

  across_->setGeometry(room.left(), grid_.area.bottom() + 1, grid_.area.width(), barWidth);
  down_->setGeometry(grid_.area.right() + 1, room.top(), barWidth, grid_.area.height());
  const auto fit = [](QScrollBar* bar, int all, int shown, double step) {
    bar->setRange(0, all - shown);
    bar->setPageStep(shown);
    bar->setSingleStep(qRound(step));
    bar->setVisible(all > shown);
  };
  fit(across_, whole.width(), grid_.area.width(), grid_.cell.width());
  fit(down_, whole.height(), grid_.area.height(), grid_.cell.height());
  placeButton();
  update();
}

std::optional<ConfusionMatrix::Cell> ConfusionMatrix::cellAt(QPoint position) const {
  if (isBlank() || !grid_.area.contains(position)) return {};
  const auto inside = position - grid_.area.topLeft() + grid_.scrolled;
  const auto index = [this](int offset, double size) {
    return std::min(static_cast<int>((offset + 0.5) / size), classCount() - 1);
  };
  return Cell{index(inside.y(), grid_.cell.height()), index(inside.x(), grid_.cell.width())};
}

QString ConfusionMatrix::describe(Cell cell) const {
  const auto count = counts_.at(cell.truth).at(cell.predicted);
  const auto total = totals_[cell.truth];
  const double share = total > 0 ? static_cast<double>(count) / static_cast<double>(total) : 0;
  return tr("Labelled %1\nPredicted %2\n%3 of %4 (%5)")
      .arg(classes_[cell.truth], classes_[cell.predicted], countText(count), countText(total),
           percentText(share));
}

void ConfusionMatrix::select(std::optional<Cell> cell) {
  selected_ = cell;
  update();
  setAccessibleDescription(cell ? describe(*cell) : QString());
  if (!cell) return;
  const auto box = cellRect(*cell);
  const auto beyond = [](int before, int after) {
    return std::min(before, 0) + std::max(after, 0);
  };
  across_->setValue(across_->value() +
                    beyond(box.left() - grid_.area.left(), box.right() - grid_.area.right()));
  down_->setValue(down_->value() +
                  beyond(box.top() - grid_.area.top(), box.bottom() - grid_.area.bottom()));
}

void ConfusionMatrix::choose(Cell cell) {
  select(cell);
  emit cellChosen(cell.truth, cell.predicted);
}

bool ConfusionMatrix::event(QEvent* event) {
  const auto* mouse = static_cast<QMouseEvent*>(event);
  switch (event->type()) {
    case QEvent::Resize:
    case QEvent::FontChange:
      layOut();
      break;
    case QEvent::MouseMove:
      hovered_ = cellAt(mouse->position().toPoint());
      QToolTip::showText(mouse->globalPosition().toPoint(),
                         hovered_ ? plainTip(describe(*hovered_)) : QString(), this);
      update();
      break;
    case QEvent::Leave:
      hovered_.reset();
      update();
      break;
    case QEvent::MouseButtonPress:
      if (const auto cell = cellAt(mouse->position().toPoint());
          cell && mouse->button() == Qt::LeftButton) {
        choose(*cell);
      }
      break;
    case QEvent::Wheel: {
      const auto turn = static_cast<QWheelEvent*>(event)->angleDelta();
      const bool sideways =
          std::abs(turn.x()) > std::abs(turn.y()) ||
          static_cast<QWheelEvent*>(event)->modifiers().testFlag(Qt::ShiftModifier);
      auto* bar = sideways ? across_ : down_;
      bar->setValue(bar->value() - (turn.x() + turn.y()) * bar->singleStep() / 40);
      return true;
    }
    default:
      break;
  }
  return Figure::event(event);
}

void ConfusionMatrix::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const int down = (key == Qt::Key_Down) - (key == Qt::Key_Up) +
                   10 * ((key == Qt::Key_PageDown) - (key == Qt::Key_PageUp));
  const int right = (key == Qt::Key_Right) - (key == Qt::Key_Left);
  if (isBlank() || (down == 0 && right == 0)) {
    Figure::keyPressEvent(event);
    return;
  }
  hovered_.reset();
  const auto moved = [this](int index) { return std::clamp(index, 0, classCount() - 1); };
  choose(selected_ ? Cell{moved(selected_->truth + down), moved(selected_->predicted + right)}
                   : Cell());
}

void ConfusionMatrix::paintCells(QPainter& painter, const Grid& grid) const {
  painter.setFont(grid.cell.height() >= lines(2) ? font() : smallFont(this));
  painter.fillRect(grid.area, theme().window);
  const int decimals = grid.cell.width() > painter.fontMetrics().horizontalAdvance("100.0") ? 1 : 0;
  const int seam = grid.labelled ? 1 : 0;
  for (int truth = 0; truth < classCount(); ++truth) {
    const auto first = grid.rectOf({truth, 0});
    if (first.bottom() < grid.area.top() || first.top() > grid.area.bottom()) continue;
    if (grid.labelled) {
      painter.fillRect(grid.area.left(), first.bottom(), grid.area.width(), 1, theme().surface);
    }
    for (int predicted = 0; predicted < classCount(); ++predicted) {
      const auto count = counts_[truth][predicted];
      if (count == 0) continue;
      auto box = grid.rectOf({truth, predicted}).adjusted(0, 0, -seam, -seam);
      box.setSize(box.size().expandedTo({1, 1}));
      const double value = valueOf({truth, predicted});
      const auto colour = cellColour(value);
      painter.fillRect(box, colour);
      if (!grid.labelled) continue;
      painter.setPen(inkOn(colour));
      painter.drawText(
          box, Qt::AlignCenter | Qt::TextDontClip,
          shares_ ? QString::number(100 * value, 'f', decimals) : QString::number(count));
    }
  }
  for (int column = 0; grid.labelled && column < classCount(); ++column) {
    painter.fillRect(grid.rectOf({0, column}).right(), grid.area.top(), 1, grid.area.height(),
                     theme().surface);
  }
}

void ConfusionMatrix::paintNames(QPainter& painter, const Grid& grid,
                                 std::optional<Cell> marked) const {
  painter.setFont(smallFont(this));
  const QFontMetrics metrics(smallFont(this));
  const auto& area = grid.area;
  const int line = metrics.height();
  const int nameWidth = area.left() - gap;
  const auto elided = [&metrics](const QString& text, int width) {
    return metrics.elidedText(text, Qt::ElideMiddle, width);
  };
  const int toRight = Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip;
  const int centred = Qt::AlignCenter | Qt::TextDontClip;

  painter.setPen(theme().muted);
  painter.drawText(QRect(0, area.top() - line - 2, area.left() - gap, line), toRight,
                   tr("Labelled ↓"));
  painter.drawText(QRect(area.left(), 0, area.width(), line), centred, tr("Predicted"));

  // An overview names every few classes, and the one under the pointer.
  const auto stride = [](int needed, double size) {
    return static_cast<int>(std::ceil(needed / size));
  };
  const int rowStride = stride(line, grid.cell.height());
  const int columnStride = stride(line - 2, grid.cell.width());
  const auto shows = [](int index, int every, int special) {
    if (index == special || every <= 1) return true;
    return index % every == 0 && (special < 0 || std::abs(index - special) >= every);
  };
  for (int i = 0; i < classCount(); ++i) {
    const auto centre = grid.rectOf({i, i}).center();
    const int markedRow = marked ? marked->truth : -1;
    if (centre.y() >= area.top() && centre.y() <= area.bottom() && shows(i, rowStride, markedRow)) {
      const int top = centre.y() - line / 2;
      painter.setPen(i == markedRow ? theme().accent : theme().text);
      painter.drawText(QRect(0, top, nameWidth, line), toRight, elided(classes_[i], nameWidth));
    }
    const int markedColumn = marked ? marked->predicted : -1;
    if (centre.x() >= area.left() && centre.x() <= area.right() &&
        shows(i, columnStride, markedColumn)) {
      painter.setPen(i == markedColumn ? theme().accent : theme().text);
      painter.save();
      painter.translate(centre.x(), area.top() - 3);
      if (grid.uprightNames > 0) {
        painter.rotate(-90);
        painter.drawText(QRect(0, -line / 2, 1, line), Qt::AlignVCenter | Qt::TextDontClip,
                         elided(classes_[i], grid.uprightNames));
      } else {
        painter.drawText(QRect(0, -line, 1, line), centred, elided(classes_[i], widestName_));
      }
      painter.restore();
    }
  }
}

void ConfusionMatrix::paintLegend(QPainter& painter, QPoint origin) const {
  LegendLine legend(painter, smallFont(this), origin);
  legend.write(shares_ ? tr("% of the row:  0") : tr("texts:  0"));
  legend.scale(cellColour);
  legend.write(countText(shares_ ? 100 : largest_));
}

void ConfusionMatrix::paintEvent(QPaintEvent* /*event*/) {
  if (isBlank()) return;
  QPainter painter(this);
  paintNames(painter, grid_, hovered_ ? hovered_ : selected_);
  paintLegend(painter, {0, std::min(grid_.area.bottom() + barWidth + 4, height() - lines(1.2))});
  paintFocus(painter);
  painter.setClipRect(grid_.area);
  paintCells(painter, grid_);
  if (hovered_ && grid_.uprightNames > 0) {
    auto wash = theme().accent;
    wash.setAlphaF(0.12F);
    const auto box = cellRect(*hovered_);
    painter.fillRect(0, box.top(), width(), box.height(), wash);
    painter.fillRect(box.left(), 0, box.width(), height(), wash);
  }
  if (!selected_) return;
  painter.setPen(QPen(theme().text, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
  painter.setBrush(Qt::NoBrush);
  painter.drawRect(cellRect(*selected_).adjusted(1, 1, -1, -1));
}

void ConfusionMatrix::paintPaper(const Sheet& sheet) const {
  auto grid = gridIn({sheet.width(), 2 * sheet.width()}, true);
  grid.cell.setWidth(std::min<double>(grid.cell.width(), std::max(lines(7), widestName_ + gap)));
  grid.cell.setHeight(grid.cell.width());
  grid.labelled = grid.cell.expandedTo(smallestCell()) == grid.cell;
  grid.area.setSize((grid.cell * classCount()).toSize());
  QPainter painter;
  sheet.begin(painter, grid.area.bottom() + lines(1.6));
  painter.translate(std::floor((sheet.width() - grid.area.right()) / 2.0), 0);
  paintNames(painter, grid, {});
  paintCells(painter, grid);
  paintLegend(painter, {0, grid.area.bottom() + lines(0.4)});
}

Drawing ConfusionMatrix::drawing() const {
  const auto paint = [classes = classes_, counts = counts_](const Sheet& sheet) {
    ConfusionMatrix copy;
    copy.setFont(sheet.font());
    copy.setShares(sheet.chosen(0));
    copy.setCounts(classes, counts);
    copy.paintPaper(sheet);
  };
  const auto numbers = [classes = classes_, counts = counts_] {
    auto header = CsvLine().text("label \\ predicted");
    for (const auto& name : classes) header.text(name.toStdString());
    auto text = header.line();
    for (int truth = 0; truth < classes.size(); ++truth) {
      auto line = CsvLine().text(classes[truth].toStdString());
      for (const auto count : counts[truth]) line.integer(count);
      text += line.line();
    }
    return text;
  };
  return {title(), paint, numbers, {{tr("Shares of a row"), shares_}}};
}

}  // namespace attune::ui
