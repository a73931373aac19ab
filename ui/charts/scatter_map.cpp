#include "ui/charts/scatter_map.h"

#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <QVector2D>
#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/io/csv_line.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

constexpr int screenLegendLines = 2;
constexpr int paperLegendLines = 40;
constexpr double reach = 10;  // pixels from the pointer to a point that it may mean
constexpr int longestTip = 300;

// Colours repeat after eight classes; the shape then changes, and after five shapes is hollow.
// In grey, each class has another shape, filling or shade.
void paintMarker(QPainter& painter, QPointF centre, int group, double radius, float opacity) {
  constexpr std::array corners{0, 4, 3, 4, 3};
  const int round = inGrey() ? group : group / static_cast<int>(theme().series.size());
  const auto shape = round % corners.size();
  auto colour = inGrey() ? theme().heatColour(round / (2 * corners.size()) % 2 == 0 ? 1 : 0.45)
                         : theme().seriesColour(group);
  colour.setAlphaF(opacity);
  const bool hollow = (inGrey() ? round : round / corners.size()) % 2 == 1;
  painter.setPen(hollow ? QPen(colour, 1.2) : QPen(Qt::NoPen));
  painter.setBrush(hollow ? QBrush() : QBrush(colour));
  if (shape == 0) {
    painter.drawEllipse(centre, radius, radius);
    return;
  }
  QPolygonF outline;
  for (int i = 0; i < corners.at(shape); ++i) {
    const double angle = std::numbers::pi * (2 * i + (shape < 3 ? 1 : 0)) / corners.at(shape);
    outline << centre + 1.3 * radius * QPointF(std::sin(angle), std::cos(angle));
  }
  painter.drawPolygon(outline);
}

double length(QPointF offset) {
  return std::hypot(offset.x(), offset.y());
}

}  // namespace

ScatterMap::ScatterMap() {
  setMouseTracking(true);
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void ScatterMap::setContent(Content content) {
  content_ = std::move(content);
  QPolygonF places;
  for (const auto& point : content_.points) places << point.place;
  const auto bounds = places.boundingRect();
  const auto room = [](double size) { return size > 0 ? size * 0.04 : 1; };
  const double across = room(bounds.width());
  const double down = room(bounds.height());
  whole_ = bounds.adjusted(-across, -down, across, down);
  setAccessibleName(content_.title);
  select({});
  setView(whole_);
  placeButton();
}

void ScatterMap::setView(const QRectF& view) {
  view_.setSize(view.size().boundedTo(whole_.size()));
  view_.moveTo(std::max(whole_.left(), std::min(view.left(), whole_.right() - view_.width())),
               std::max(whole_.top(), std::min(view.top(), whole_.bottom() - view_.height())));
  picture_ = {};
  update();
}

void ScatterMap::zoom(double factor, QPointF centre) {
  if (view_.width() * factor < whole_.width() * 1e-3) return;
  setView({centre + (view_.topLeft() - centre) * factor, view_.size() * factor});
}

void ScatterMap::select(std::optional<int> point) {
  selected_ = point;
  update();
  if (!point) return;
  const auto& chosen = content_.points.at(*point);
  setAccessibleDescription(tr("%1: %2").arg(content_.groups.value(chosen.group), chosen.text));
  if (!view_.contains(chosen.place)) setView(view_.translated(chosen.place - view_.center()));
}

void ScatterMap::choose(std::optional<int> point) {
  if (!point) return;
  select(point);
  emit pointChosen(*point);
}

std::vector<QRect> ScatterMap::layOutLegend(int width, int mostLines) const {
  const QFontMetrics metrics(smallFont(this));
  std::vector<QRect> boxes;
  QPoint next(0, onPaper() ? 0 : lines(1.3));
  int line = 1;
  for (const auto& name : content_.groups) {
    const int wide = lines(0.9) + std::min(metrics.horizontalAdvance(name) + 2, lines(16));
    if (next.x() > 0 && next.x() + wide > width) {
      if (++line > mostLines) break;
      next = {0, next.y() + metrics.height()};
    }
    boxes.emplace_back(next, QSize(wide, metrics.height()));
    next.rx() += wide + gap;
  }
  return boxes;
}

QRect ScatterMap::plotArea(QSize size, int legendLines) const {
  const auto legend = layOutLegend(size.width(), legendLines);
  const int top = 5 + (legend.empty() ? lines(1.3) : legend.back().bottom());
  return QRect({}, size).adjusted(lines(1.2), top, -1, -lines(1.2));
}

QTransform ScatterMap::toPixels(const QRect& area) const {
  return QTransform()
      .translate(area.left(), area.bottom())
      .scale(area.width() / view_.width(), -area.height() / view_.height())
      .translate(-view_.left(), -view_.top());
}

QPoint ScatterMap::pixelOf(int point) const {
  return toPixels(plotArea(size(), screenLegendLines))
      .map(content_.points.at(point).place)
      .toPoint();
}

std::optional<int> ScatterMap::pointNear(QPointF pixel) const {
  const auto transform = toPixels(plotArea(size(), screenLegendLines));
  std::optional<int> nearest;
  double least = reach;
  for (int i = 0; i < std::ssize(content_.points); ++i) {
    const auto& place = content_.points[i].place;
    const auto offset = transform.map(place) - pixel;
    if (offset.manhattanLength() > 2 * reach || !view_.contains(place)) continue;
    if (length(offset) >= least) continue;
    least = length(offset);
    nearest = i;
  }
  return nearest;
}

std::optional<int> ScatterMap::neighbour(QPointF direction) const {
  if (!selected_) return 0;
  const auto transform = toPixels(plotArea(size(), screenLegendLines));
  const auto from = transform.map(content_.points[*selected_].place);
  std::optional<int> nearest;
  double least = HUGE_VAL;
  for (int i = 0; i < std::ssize(content_.points); ++i) {
    const auto offset = transform.map(content_.points[i].place) - from;
    const double ahead = QPointF::dotProduct(offset, direction);
    const double cost = ahead + 3 * (offset.manhattanLength() - ahead);  // rather straight on
    if (ahead <= 0 || cost >= least) continue;
    least = cost;
    nearest = i;
  }
  return nearest;
}

bool ScatterMap::event(QEvent* event) {
  const auto type = event->type();
  if (type == QEvent::Resize || type == QEvent::PaletteChange || type == QEvent::FontChange) {
    picture_ = {};
  }
  if (isBlank() || !event->isSinglePointEvent()) return Figure::event(event);
  const auto* pointer = static_cast<QSinglePointEvent*>(event);
  const auto pixel = pointer->position();
  const auto toPlaces = toPixels(plotArea(size(), screenLegendLines)).inverted();
  if (type == QEvent::Wheel) {
    zoom(std::pow(0.8, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0),
         toPlaces.map(pixel));
  } else if (type == QEvent::MouseButtonPress && pointer->button() == Qt::LeftButton) {
    dragFrom_ = pixel;
    dragged_ = false;
  } else if (type == QEvent::MouseButtonRelease) {
    if (std::exchange(dragFrom_, {}) && !dragged_) choose(pointNear(pixel));
  } else if (type == QEvent::MouseButtonDblClick) {
    setView(whole_);
  } else if (type == QEvent::MouseMove && dragFrom_) {
    dragged_ = dragged_ || length(pixel - *dragFrom_) > 3;
    if (!dragged_) return true;
    setView(view_.translated(toPlaces.map(*dragFrom_) - toPlaces.map(pixel)));
    dragFrom_ = pixel;
  } else if (type == QEvent::MouseMove) {
    QString tip;
    if (const auto near = pointNear(pixel)) {
      const auto& point = content_.points[*near];
      tip = plainTip(content_.groups.value(point.group) + '\n' + point.text.left(longestTip));
    }
    QToolTip::showText(pointer->globalPosition().toPoint(), tip, this);
  } else {
    return Figure::event(event);
  }
  return true;
}

void ScatterMap::keyPressEvent(QKeyEvent* event) {
  const int key = event->key();
  const QPointF direction((key == Qt::Key_Right) - (key == Qt::Key_Left),
                          (key == Qt::Key_Down) - (key == Qt::Key_Up));
  if (isBlank()) {
    event->ignore();
  } else if (!direction.isNull()) {
    choose(neighbour(direction));
  } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
    zoom(key == Qt::Key_Minus ? 1.5 : 1 / 1.5,
         selected_ ? content_.points[*selected_].place : view_.center());
  } else if (key == Qt::Key_0 || key == Qt::Key_Home) {
    setView(whole_);
  } else {
    Figure::keyPressEvent(event);
  }
}

void ScatterMap::addOwnActions(QMenu& menu) {
  menu.addAction(tr("Show everything"), this, [this] { setView(whole_); })
      ->setEnabled(view_ != whole_);
}

void ScatterMap::paintPoints(QPainter& painter, const QRect& area) const {
  const double inView =
      static_cast<double>(content_.points.size()) * view_.width() / whole_.width();
  const double radius = lines(1) * std::clamp(6 / std::sqrt(inView), 0.11, 0.22);
  // On the screen a marker is drawn once and stamped, which is many times quicker.
  std::vector<QPixmap> stamps(onPaper() ? 0 : content_.groups.size());
  const int half = static_cast<int>(1.3 * radius) + 2;
  for (int group = 0; group < std::ssize(stamps); ++group) {
    auto& stamp = stamps[group] = QPixmap(QSize(2 * half, 2 * half) * devicePixelRatio());
    stamp.setDevicePixelRatio(devicePixelRatio());
    stamp.fill(Qt::transparent);
    QPainter stamper(&stamp);
    stamper.setRenderHint(QPainter::Antialiasing);
    paintMarker(stamper, QPointF(half, half), group, radius, 0.75F);
  }
  const auto transform = toPixels(area);
  for (const auto& point : content_.points) {
    if (!view_.contains(point.place)) continue;
    const auto centre = transform.map(point.place);
    if (onPaper()) {
      paintMarker(painter, centre, point.group, radius, 0.75F);
    } else {
      painter.drawPixmap(centre.toPoint() - QPoint(half, half), stamps.at(point.group));
    }
  }
}

void ScatterMap::paintAll(QPainter& painter, QSize size) const {
  auto bold = font();
  bold.setWeight(QFont::DemiBold);
  painter.setFont(bold);
  painter.setPen(theme().text);
  painter.drawText(
      QRect({}, size), Qt::AlignTop,
      painter.fontMetrics().elidedText(title(), Qt::ElideRight, size.width() - buttonSize()));
  const int legendLines = onPaper() ? paperLegendLines : screenLegendLines;
  const auto area = plotArea(size, legendLines);
  painter.setPen(theme().outline);
  painter.drawRect(area);
  painter.setRenderHint(QPainter::Antialiasing);
  paintPoints(painter, area);

  painter.setFont(smallFont(this));
  const QFontMetrics metrics(smallFont(this));
  const auto legend = layOutLegend(size.width(), legendLines);
  for (int group = 0; group < std::ssize(legend); ++group) {
    const auto words = legend[group].adjusted(lines(0.9), 0, 0, 0);
    paintMarker(painter, QPointF(legend[group].left() + lines(0.4), words.center().y() + 1), group,
                lines(1) * 0.24, 1);
    painter.setPen(theme().muted);
    painter.drawText(words, Qt::AlignVCenter | Qt::TextDontClip,
                     metrics.elidedText(content_.groups[group], Qt::ElideMiddle, words.width()));
  }
  painter.setPen(theme().muted);
  const QRect below(area.left(), area.bottom() + 2, area.width(), lines(1.1));
  painter.drawText(below, Qt::AlignCenter, content_.xName);
  if (const auto more = content_.groups.size() - std::ssize(legend); more > 0) {
    painter.drawText(below, Qt::AlignRight | Qt::AlignVCenter, tr("%1 more classes").arg(more));
  }
  painter.translate(0, area.bottom());
  painter.rotate(-90);
  painter.drawText(QRect(0, 0, area.height(), lines(1.1)), Qt::AlignCenter, content_.yName);
}

void ScatterMap::paintEvent(QPaintEvent* /*event*/) {
  if (isBlank()) return;
  if (picture_.isNull()) {
    picture_ = QPixmap(size() * devicePixelRatio());
    picture_.setDevicePixelRatio(devicePixelRatio());
    picture_.fill(theme().surface);
    QPainter painter(&picture_);
    paintAll(painter, size());
  }
  QPainter painter(this);
  painter.drawPixmap(0, 0, picture_);
  paintFocus(painter);
  if (!selected_ || !view_.contains(content_.points[*selected_].place)) return;
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(theme().text, 2));
  painter.setBrush(theme().surface);
  painter.drawEllipse(pixelOf(*selected_), lines(0.45), lines(0.45));
  paintMarker(painter, pixelOf(*selected_), content_.points[*selected_].group, lines(1) * 0.24, 1);
}

Drawing ScatterMap::drawing() const {
  const auto paint = [content = content_, view = view_](const Sheet& sheet) {
    ScatterMap copy;
    copy.setFont(sheet.font());
    copy.setContent(
        {{}, content.xName.retold(), content.yName.retold(), content.groups, content.points});
    for (auto& group : copy.content_.groups) group.retell();
    copy.setView(view);
    const int width = sheet.width();
    const QSize size(width, copy.plotArea({width, width}, paperLegendLines).top() + width * 5 / 6);
    QPainter painter;
    sheet.begin(painter, size.height());
    copy.paintAll(painter, size);
  };
  const auto numbers = [content = content_] {
    auto text = CsvLine().text("x").text("y").text("label").text("text").line();
    for (const auto& point : content.points) {
      const QVector2D place(point.place);
      auto line = CsvLine().number(place.x()).number(place.y());
      line.text(content.groups.value(point.group).toStdString());
      text += line.text(point.text.toStdString()).line();
    }
    return text;
  };
  return {title(), paint, numbers};
}

}  // namespace attune::ui
