#include "ui/charts/chart.h"

#include <QElapsedTimer>
#include <QMenu>
#include <QToolTip>
#include <algorithm>

#include "ui/charts/chart_overlay.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

constexpr int quickestRedraw = 40;  // milliseconds
constexpr int slowestRedraw = 500;
constexpr int graphsPerCurve = 3;  // two for the band or the raw values, and the line
constexpr std::size_t mostDots = 80;

class PercentTicker : public QCPAxisTicker {
 protected:
  QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/,
                       int /*precision*/) override {
    return QString::number(100 * tick, 'g', 5) + '%';
  }
};

QSharedPointer<QCPAxisTicker> tickerFor(bool percent) {
  return percent ? QSharedPointer<PercentTicker>::create()
                 : QSharedPointer<QCPAxisTicker>::create();
}

QColor withAlpha(QColor colour, float alpha) {
  colour.setAlphaF(alpha);
  return colour;
}

}  // namespace

Chart::Chart() : plot_(new QCustomPlot(this)), overlay_(new ChartOverlay(plot_, content_)) {
  setLayout(vbox({withName("plot", plot_)}));
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  plot_->setFocusProxy(this);
  plot_->setAttribute(Qt::WA_NoMousePropagation, false);  // or the context menu would end there
  plot_->installEventFilter(this);
  plot_->axisRect()->setAutoMargins(QCP::msLeft | QCP::msBottom);
  plot_->axisRect()->setMinimumMargins({lines(2.6), 0, 0, 0});
  plot_->setPlottingHint(QCP::phFastPolylines);
  redrawTimer_.setSingleShot(true);
  redrawTimer_.setInterval(quickestRedraw);
  connect(&redrawTimer_, &QTimer::timeout, this, [this] {
    if (isVisible()) redraw();
  });
}

ChartContent& Chart::edit() {
  if (!redrawTimer_.isActive()) redrawTimer_.start();
  return content_;
}

void Chart::setView(std::optional<Span> view) {
  if (view == view_) return;
  view_ = view;
  if (!redrawTimer_.isActive() || redrawTimer_.remainingTime() > 10) redrawTimer_.start(10);
  emit viewChanged();
}

Chart::Span Chart::wholeSpan() const {
  if (!content_.xLabels.isEmpty()) {
    const double room = content_.hasBars() ? 0.6 : 0.3;
    return {-room, static_cast<double>(content_.xLabels.size()) - 1 + room};
  }
  if (const auto& values = content_.xValues; values.size() > 1) {
    const double ratio = content_.xLog ? std::pow(values.back() / values.front(), 0.04) : 1;
    const double room = content_.xLog ? 0 : 0.04 * (values.back() - values.front());
    return {values.front() / ratio - room, values.back() * ratio + room};
  }
  double last = content_.marks.empty() ? 0 : content_.marks.back().x;
  for (const auto& curve : content_.curves) {
    if (!curve.points.empty()) last = std::max(last, curve.points.x(curve.points.size() - 1));
  }
  return {0, last > 0 ? last * 1.02 : 1};
}

void Chart::zoom(double factor, double centre) {
  const auto whole = wholeSpan();
  const auto now = view_.value_or(whole);
  const double width = (now.to - now.from) * factor;
  if (width >= whole.to - whole.from) {
    setView({});
  } else if (width > (whole.to - whole.from) * 1e-6) {
    const double from =
        std::clamp(centre - (centre - now.from) * factor, whole.from, whole.to - width);
    setView(Span{from, from + width});
  }
}

void Chart::pan(double distance) {
  if (!view_) return;
  const auto whole = wholeSpan();
  const double width = view_->to - view_->from;
  const double from = std::max(whole.from, std::min(view_->from + distance, whole.to - width));
  setView(Span{from, from + width});
}

void Chart::styleXTicks() {
  const auto font = smallFont(this);
  plot_->xAxis->setScaleType(content_.xLog ? QCPAxis::stLogarithmic : QCPAxis::stLinear);
  plot_->xAxis->setTickLabelRotation(0);
  if (content_.xLog) {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    const double perPixel = std::log(content_.xValues.back() / content_.xValues.front()) / width();
    for (double next = 0; const double value : content_.xValues) {
      if (value < next) continue;  // its label would run into the last
      ticker->addTick(value, QString::number(value));
      next = value * std::exp(perPixel * lines(3));
    }
    plot_->xAxis->setTicker(ticker);
  } else if (!content_.xValues.empty() &&
             std::ranges::all_of(content_.xValues, [](double x) { return x == std::round(x); })) {
    const auto ticker = QSharedPointer<QCPAxisTickerFixed>::create();
    ticker->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);  // of 1
    plot_->xAxis->setTicker(ticker);
  } else if (content_.xLabels.isEmpty()) {
    plot_->xAxis->setTicker(tickerFor(content_.xPercent));
  } else {
    const auto ticker = QSharedPointer<QCPAxisTickerText>::create();
    const auto count = content_.xLabels.size();
    const int room = std::max(width() - lines(4), 1);
    const bool namesAll =
        (onPaper() || (content_.hasBars() && height() > lines(12))) && count * lines(1.2) < room;
    const auto stride = namesAll ? 1 : 1 + count * lines(3.5) / room;
    const bool slanted = (onPaper() || namesAll) && count * lines(5) > room;
    const int longest =
        slanted ? lines(onPaper() ? 7 : 5) : static_cast<int>(room * stride / count);
    plot_->xAxis->setTickLabelRotation(slanted ? 60 : 0);
    for (qsizetype i = 0; i < content_.xLabels.size(); i += stride) {
      ticker->addTick(static_cast<double>(i),
                      QFontMetrics(font).elidedText(content_.xLabels[i], Qt::ElideMiddle, longest));
    }
    plot_->xAxis->setTicker(ticker);
  }
}

void Chart::styleAxes() {
  const auto font = smallFont(this);
  plot_->setFont(this->font());
  plot_->setBackground(theme().surface);
  styleXTicks();
  plot_->yAxis->setTicker(tickerFor(content_.percent));
  const bool hasPoints = !isBlank();
  for (auto* axis : {plot_->xAxis, plot_->yAxis}) {
    const bool upright = axis == plot_->yAxis;
    axis->ticker()->setTickCount(
        std::clamp(upright ? height() / lines(3.2) : width() / lines(onPaper() ? 4 : 6), 2, 8));
    axis->setTickLabels(hasPoints);
    axis->setTickLabelFont(font);
    axis->setTickLabelColor(theme().muted);
    axis->setTickLabelPadding(4);
    axis->setLabelFont(this->font());
    axis->setLabelColor(theme().text);
    axis->setNumberFormat("g");
    axis->setPadding(upright ? 0 : 1);
    axis->setTickPen(onPaper() && !upright ? QPen(theme().outline, 0) : QPen(Qt::NoPen));
    axis->setTickLength(0, onPaper() && !upright ? 3 : 0);
    axis->setSubTicks(false);
    axis->setBasePen(upright ? QPen(Qt::NoPen) : QPen(theme().outline, 0));
    axis->grid()->setPen(QPen(theme().border, 0));
    axis->grid()->setZeroLinePen(Qt::NoPen);
    axis->grid()->setVisible(upright && hasPoints);
  }
  // On the screen, the name of x stands at the end of its ticks, which saves a line.
  const int nameWidth = onPaper() ? 0 : QFontMetrics(font).horizontalAdvance(content_.xName);
  const int lastTickOverhang = lines(onPaper() ? 0.9 : 1.6);
  plot_->axisRect()->setMargins({0, overlay_->headerHeight(), nameWidth + lastTickOverhang, 0});
}

void Chart::fillGraphs(Span span) {
  const int needed = static_cast<int>(content_.curves.size()) * graphsPerCurve;
  while (plot_->graphCount() > needed) plot_->removeGraph(plot_->graphCount() - 1);
  while (plot_->graphCount() < needed) plot_->addGraph()->setAdaptiveSampling(false);

  std::optional<QCPRange> fit;
  const auto include = [&fit](double y) { fit = fit.value_or(QCPRange(y, y)).expanded({y, y}); };
  if (content_.level) include(content_.level->y);
  const auto most = static_cast<std::size_t>(std::max(width() / 2, 50));
  std::vector<double> breaks(content_.marks.size());
  std::ranges::transform(content_.marks, breaks.begin(), &Mark::x);
  int next = 0;
  for (const auto& curve : content_.curves) {
    auto* low = plot_->graph(next++);
    auto* high = plot_->graph(next++);
    auto* line = plot_->graph(next++);
    for (auto* graph : {low, high, line}) graph->data()->clear();
    if (curve.hidden) continue;
    const auto colour = theme().seriesColour(curve.colour);
    const bool noisy = curve.kind == Curve::Kind::Noisy;

    auto buckets = curve.points.summarise(span.from, span.to, most);

    if (noisy) smooth(buckets, breaks);
    for (const auto& bucket : buckets) {
      line->addData(bucket.x, bucket.mean);
      include(bucket.mean);
      // One stroke through the extremes: filling between two jagged lines is far slower.
      if (bucket.low < bucket.high) high->addData(bucket.x, bucket.low);
      if (noisy || bucket.low < bucket.high) high->addData(bucket.x, bucket.high);
    }
    if (!curve.bandHigh.empty()) high->data()->clear();
    for (const auto& [band, graph] : {std::pair(&curve.bandLow, low), {&curve.bandHigh, high}}) {
      for (const auto& bucket : band->summarise(span.from, span.to, most)) {
        graph->addData(bucket.x, bucket.mean);
        include(bucket.mean);
      }
    }

    const bool bars = curve.kind == Curve::Kind::Bars;
    const bool whiskers = bars || inGrey();  // grey bands could not be told apart
    const bool filled = !low->data()->isEmpty() && !whiskers;
    low->setPen(bars       ? QPen(theme().text, 1.4)
                : whiskers ? QPen(theme().faint, 0.7)
                           : QPen(Qt::NoPen));
    low->setLayer(bars ? "axes" : "main");
    if (whiskers && !curve.bandLow.empty()) {  // a stroke across each point, and a gap between
      for (auto* graph : {low, high}) graph->data()->clear();
      for (std::size_t i = 0; i < curve.bandLow.size(); ++i) {
        for (const double y : {curve.bandLow.y(i), curve.bandHigh.y(i), qQNaN()})
          low->addData(curve.bandLow.x(i), y);
      }
    }
    high->setPen(filled ? QPen(Qt::NoPen) : QPen(withAlpha(colour, 0.12F), 0));
    high->setBrush(filled ? QBrush(withAlpha(colour, 0.14F)) : QBrush());
    high->setChannelFillGraph(filled ? low : nullptr);

    high->setAntialiased(buckets.size() <= mostDots);  // a dense zigzag is slow to smooth
    line->setPen(linePen(content_, curve));
    const bool dots = curve.kind == Curve::Kind::Points ? buckets.size() <= mostDots || onPaper()
                                                        : buckets.size() == 1;
    constexpr int mostMarkersOnPaper = 12;
    line->setScatterSkip(onPaper() ? (static_cast<int>(buckets.size()) - 1) / mostMarkersOnPaper
                                   : 0);
    line->setLineStyle(bars ? QCPGraph::lsImpulse : QCPGraph::lsLine);
    if (bars) {
      const double places = content_.xLabels.isEmpty() ? 10 : span.to - span.from;
      line->setPen(barPen(curve, std::min<double>(0.6 * width() / places, lines(3))));
      include(0);
    }
    line->setScatterStyle(dots && !bars ? markerOf(content_, curve) : QCPScatterStyle());
  }

  auto range = fit.value_or(QCPRange(0, 1));
  const double room = range.size() > 0 ? range.size() * 0.12 : std::abs(range.lower) * 0.1 + 0.01;
  const double floor = range.lower >= 0 ? 0 : range.lower - room;
  range = {std::max(range.lower - room, floor), range.upper + room};
  if (content_.percent) range.upper = std::min(range.upper, 1 + room / 3);
  plot_->xAxis->setRange(span.from, span.to);
  plot_->yAxis->setRange(range);
}

void Chart::redraw() {
  QElapsedTimer clock;
  clock.start();
  redrawTimer_.stop();
  if (!title().isEmpty()) setAccessibleName(title());
  placeButton();
  styleAxes();
  fillGraphs(view_.value_or(wholeSpan()));
  plot_->replot(QCustomPlot::rpQueuedRefresh);
  // Drawing takes its time from training: a chart allows itself about a fiftieth of one core.
  redrawTimer_.setInterval(
      std::clamp(static_cast<int>(clock.nsecsElapsed() / 20'000), quickestRedraw, slowestRedraw));
}

QString Chart::xText(double x) const {
  if (!content_.xLabels.isEmpty()) return content_.xLabels.value(qRound(x));
  return content_.xPercent ? percentText(x) : QString::number(x, 'g', 4);
}

QString Chart::readout(double x) const {
  const auto valueText = [this](double y) {
    return content_.percent ? percentText(y) : QString::number(y, 'g', 4);
  };
  const auto row = [](const QColor& colour, const QString& name, const QString& value) {
    return QString("<tr><td style='color:%1'>●</td><td>%2</td><td align=right>&nbsp;%3</td></tr>")
        .arg(colour.name(), name.toHtmlEscaped(), value.toHtmlEscaped());
  };
  const auto span = view_.value_or(wholeSpan());
  const double near = (span.to - span.from) * 10 / std::max(width(), 1);
  const bool named = !content_.xLabels.isEmpty();
  QString rows;
  for (const auto& curve : content_.curves) {
    if (curve.hidden || curve.points.empty()) continue;
    const auto index = curve.points.nearest(x);
    const double at = curve.points.x(index);
    if (named && std::abs(at - x) > 0.5) continue;
    QString name = curve.name;
    if (!named && std::abs(at - x) > near) name = tr("%1 (at %2)").arg(name, xText(at));
    auto value = valueText(curve.points.y(index));
    if (index < curve.bandHigh.size()) {
      value =
          tr("%1 (%2 to %3)")
              .arg(value, valueText(curve.bandLow.y(index)), valueText(curve.bandHigh.y(index)));
    }
    rows += row(theme().seriesColour(curve.colour), name, value);
  }
  if (rows.isEmpty()) return {};
  if (content_.level)
    rows += row(theme().muted, content_.level->name, valueText(content_.level->y));
  int shown = 0;
  for (const auto& mark : content_.marks) {
    if (std::abs(mark.x - x) > near || ++shown > 12) continue;
    rows += row(theme().faint, mark.label, tr("at %1").arg(numberText(mark.x)));
  }
  return QString("<b>%1 %2</b><table style='white-space:pre'>%3</table>")
      .arg(content_.xName.toHtmlEscaped(), xText(x).toHtmlEscaped(), rows);
}

void Chart::hover(std::optional<QPoint> position) {
  if (position && !plot_->axisRect()->rect().contains(*position)) position.reset();
  overlay_->setPointer(position ? std::optional(position->x()) : std::nullopt);
  overlay_->layer()->replot();
  if (position) {
    QToolTip::showText(plot_->mapToGlobal(*position),
                       readout(plot_->xAxis->pixelToCoord(position->x())), plot_);
  } else {
    QToolTip::hideText();
  }
}

bool Chart::eventFilter(QObject* /*watched*/, QEvent* event) {
  const auto pointer = [event] { return static_cast<QSinglePointEvent*>(event)->position(); };
  const auto* axis = plot_->xAxis;
  switch (event->type()) {
    case QEvent::Wheel:
      zoom(std::pow(0.8, static_cast<QWheelEvent*>(event)->angleDelta().y() / 120.0),
           axis->pixelToCoord(pointer().x()));
      return true;
    case QEvent::MouseButtonPress:
      if (static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
        dragFrom_ = pressedAt_ = pointer().toPoint().x();
        if (picks_) emit picked(axis->pixelToCoord(pointer().x()));
      }
      return true;
    case QEvent::MouseMove:
      if (dragFrom_ && picks_) {
        emit picked(axis->pixelToCoord(pointer().x()));
      } else if (dragFrom_) {
        pan(axis->pixelToCoord(*dragFrom_) - axis->pixelToCoord(pointer().toPoint().x()));
        dragFrom_ = pointer().toPoint().x();
      }
      hover(dragFrom_ ? std::nullopt : std::optional(pointer().toPoint()));
      return true;
    case QEvent::MouseButtonRelease:
      if (pressedAt_ && std::abs(*pressedAt_ - pointer().x()) < 3)
        emit clicked(axis->pixelToCoord(pointer().x()));
      dragFrom_ = pressedAt_ = std::nullopt;
      return true;
    case QEvent::MouseButtonDblClick:
      setView({});
      return true;
    case QEvent::Leave:
      hover({});
      return false;
    case QEvent::Resize:
      redrawTimer_.start(0);
      return false;
    default:
      return false;
  }
}

void Chart::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) edit();
  Figure::changeEvent(event);
}

void Chart::showEvent(QShowEvent* /*event*/) {
  redrawTimer_.start(0);
}

void Chart::keyPressEvent(QKeyEvent* event) {
  const auto span = view_.value_or(wholeSpan());
  const double middle = (span.from + span.to) / 2;
  const int key = event->key();
  if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
    zoom(key == Qt::Key_Minus ? 1.5 : 1 / 1.5, middle);
  } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
    pan((span.to - span.from) * (key == Qt::Key_Left ? -0.1 : 0.1));
  } else if (key == Qt::Key_0 || key == Qt::Key_Home) {
    setView({});
  } else {
    Figure::keyPressEvent(event);
  }
}

QString Chart::title() const {
  if (!content_.title.isEmpty()) return content_.title;
  return content_.yName.isEmpty() ? tr("Chart") : QString(content_.yName);
}

bool Chart::isBlank() const {
  return std::ranges::all_of(content_.curves,
                             [](const auto& curve) { return curve.points.empty(); });
}

void Chart::addOwnActions(QMenu& menu) {
  menu.addAction(tr("Show everything"), this, [this] { setView({}); })->setEnabled(!!view_);
}

}  // namespace attune::ui
