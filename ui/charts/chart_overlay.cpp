#include "ui/charts/chart_overlay.h"

#include "ui/charts/figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace attune::ui {
namespace {

constexpr int legendLines = 3;

// The piece of line before a legend's text.
int sampleWidth() {
  return inGrey() ? 44 : 20;
}

std::size_t placeAmongShown(const ChartContent& content, const Curve& curve) {
  return std::count_if(content.curves.data(), &curve,
                       [](const Curve& other) { return !other.hidden && !other.points.empty(); });
}

QPen levelPen() {
  return {theme().muted, 1.2, Qt::DashLine, Qt::FlatCap};
}

// Qt's SVG knows no clipping, so what the curves draw beyond their area is painted over.
class Margins : public QCPLayerable {
 public:
  using QCPLayerable::QCPLayerable;

 protected:
  void applyDefaultAntialiasingHint(QCPPainter* painter) const override {
    painter->setAntialiasing(false);
  }
  void draw(QCPPainter* painter) override {
    const auto sheet = clipRect().marginsAdded({20, 20, 20, 20});
    painter->setClipping(false);
    for (const auto& part : QRegion(sheet) - parentPlot()->axisRect()->rect()) {
      painter->fillRect(part, theme().surface);
    }
  }
};

}  // namespace

QPen linePen(const ChartContent& content, const Curve& curve) {
  QPen pen(theme().seriesColour(curve.colour),
           onPaper() || curve.kind == Curve::Kind::Noisy ? 1.4 : 1.8,
           curve.dashed ? Qt::DashLine : Qt::SolidLine);
  if (!inGrey()) return pen;
  // Seven patterns and eight markers, so that no pair of them comes again soon.
  static const std::array<QList<qreal>, 7> dashes{
      {{}, {4, 2}, {1, 1.5}, {5, 1.5, 1, 1.5}, {8, 2}, {4, 1.5, 1, 1.5, 1, 1.5}, {2, 3}}};
  const auto& pattern = dashes.at(placeAmongShown(content, curve) % dashes.size());
  pattern.isEmpty() ? pen.setStyle(Qt::SolidLine) : pen.setDashPattern(pattern);
  pen.setCapStyle(Qt::FlatCap);
  return pen;
}

QCPScatterStyle markerOf(const ChartContent& content, const Curve& curve) {
  const auto colour = theme().seriesColour(curve.colour);
  if (!onPaper()) return {QCPScatterStyle::ssCircle, QPen(colour, 1.4), theme().surface, 5.5};
  constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare,
                              QCPScatterStyle::ssTriangle, QCPScatterStyle::ssDiamond};
  const auto place = placeAmongShown(content, curve);
  const bool solid = (place + place / shapes.size()) % 2 == 1;
  const auto shape = place % shapes.size();
  return {shapes.at(shape), QPen(colour, 1), solid ? colour : theme().surface, shape < 2 ? 5.5 : 7};
}

QPen barPen(const Curve& curve, double width) {
  auto colour = theme().seriesColour(curve.colour);
  colour.setAlphaF(curve.name.isEmpty() ? 0.85F : 0.25F);  // named bars stand behind other curves
  return {colour, width, Qt::SolidLine, Qt::FlatCap};
}

ChartOverlay::ChartOverlay(QCustomPlot* plot, const ChartContent& content)
    : QCPLayerable(plot, "overlay"), content_(content) {}

void ChartOverlay::putOnPaper() {
  parentPlot()->addLayer("margins", parentPlot()->layer("main"));
  new Margins(parentPlot(), "margins");
}

void ChartOverlay::applyDefaultAntialiasingHint(QCPPainter* painter) const {
  painter->setAntialiasing(true);
}

QFont ChartOverlay::titleFont() const {
  auto font = parentPlot()->font();
  font.setWeight(QFont::DemiBold);
  return font;
}

std::vector<ChartOverlay::LegendEntry> ChartOverlay::layOutLegend() const {
  std::vector<LegendEntry> entries;
  for (const auto& curve : content_.curves) {
    if (curve.hidden || curve.points.empty() || curve.name.isEmpty()) continue;
    entries.push_back({&curve, curve.name, {}});
  }
  if (const auto& level = content_.level) {
    const auto value = content_.percent ? percentText(level->y) : numberText(level->y);
    entries.push_back({nullptr, level->name + ' ' + value, {}});
  }
  const QFontMetrics metrics(smallFont(parentPlot()));
  const int height = parentPlot()->fontMetrics().height() + 1;
  const int width = parentPlot()->viewport().width() - (onPaper() ? 0 : Figure::buttonSize());
  QPoint next(QFontMetrics(titleFont()).horizontalAdvance(content_.title) + 14, 0);
  if (content_.title.isEmpty()) next = {};
  for (auto& entry : entries) {
    entry.text = metrics.elidedText(entry.text, Qt::ElideMiddle,
                                    onPaper() ? width - sampleWidth() : width * 2 / 3);
    const int length = sampleWidth() + metrics.horizontalAdvance(entry.text);
    if (next.x() > 0 && next.x() + length > width) next = {0, next.y() + height};
    entry.box = {next, QSize(length + 2, height)};
    next.rx() += length + 10;
  }
  if (onPaper()) return entries;
  // Hovering still names the curves that find no room here.
  std::erase_if(entries, [&](const auto& entry) { return entry.box.y() >= legendLines * height; });
  return entries;
}

int ChartOverlay::headerHeight() const {
  const auto entries = layOutLegend();
  const int line = parentPlot()->fontMetrics().height();
  const int forMarks = content_.marks.empty() ? 0 : line + 2;
  return 8 + forMarks + (!entries.empty() ? entries.back().box.bottom() : onPaper() ? 0 : line);
}

void ChartOverlay::drawHeader(QCPPainter* painter) const {
  painter->setFont(titleFont());
  painter->setPen(theme().text);
  painter->drawText(parentPlot()->viewport(), Qt::AlignTop, content_.title);
  painter->setFont(smallFont(parentPlot()));
  for (const auto& [curve, text, box] : layOutLegend()) {
    const QPointF start(box.left(), box.center().y());
    painter->setPen(curve == nullptr ? levelPen() : linePen(content_, *curve));
    if (curve != nullptr && curve->kind == Curve::Kind::Bars) painter->setPen(barPen(*curve, 8));
    painter->drawLine(start, start + QPointF(sampleWidth() - 6, 0));
    if (curve != nullptr && curve->kind == Curve::Kind::Points) {
      const auto marker = markerOf(content_, *curve);
      marker.applyTo(painter, {});
      marker.drawShape(painter, start + QPointF(sampleWidth() / 2.0 - 3, 0));
    }
    painter->setPen(theme().muted);
    painter->drawText(box.adjusted(sampleWidth() - 2, 0, 0, 0), Qt::AlignVCenter | Qt::TextDontClip,
                      text);
  }
}

void ChartOverlay::drawMarks(QPainter* painter) const {
  const auto area = parentPlot()->axisRect()->rect();
  const auto metrics = painter->fontMetrics();
  const int height = metrics.height() + 2;
  auto marks = content_.marks;
  for (auto& mark : marks) mark.x = parentPlot()->xAxis->coordToPixel(mark.x);
  const auto placed =
      placeMarks(marks, area.left(), area.left() + area.width(),
                 [&](const QString& label) { return metrics.horizontalAdvance(label) + 8.0; });

  // A mark without a label is dotted. Many would hide the curves, so they shrink to ticks.
  const bool crowded = placed.size() > 8;
  for (const auto& mark : placed) {
    const double x = std::floor(mark.x);
    const bool labelled = mark.labelled;
    const int top = crowded && !labelled ? area.bottom() - 6 : area.top() - 3;
    painter->setPen(QPen(theme().faint, 1, labelled || crowded ? Qt::SolidLine : Qt::DotLine));
    painter->drawLine(QPointF(x, top), QPointF(x, area.bottom()));
  }

  for (const auto& mark : placed) {
    if (!mark.labelled) continue;
    const QRectF box(std::floor(mark.left), area.top() - height - 3, mark.width, height);
    painter->setPen(QPen(theme().faint, 1));
    painter->setBrush(theme().surface);
    painter->drawRoundedRect(box, 3, 3);
    painter->setPen(theme().text);
    painter->drawText(box, Qt::AlignCenter, mark.label);
  }
}

void ChartOverlay::draw(QCPPainter* painter) {
  drawHeader(painter);
  const auto area = parentPlot()->axisRect()->rect();
  painter->setPen(theme().muted);
  if (!parentPlot()->xAxis->tickLabels()) {
    painter->drawText(area, Qt::AlignCenter | Qt::TextWordWrap, content_.placeholder);
    return;
  }
  if (!onPaper()) {
    painter->drawText(parentPlot()->viewport().adjusted(0, 0, -1, -1),
                      Qt::AlignRight | Qt::AlignBottom, content_.xName);
  }
  if (content_.level) {
    const double y = std::round(parentPlot()->yAxis->coordToPixel(content_.level->y));
    painter->setPen(levelPen());
    painter->drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
  }
  drawMarks(painter);
  if (pointer_) {
    painter->setPen(QPen(theme().muted, 1, Qt::DotLine));
    painter->drawLine(QPointF(*pointer_, area.top()), QPointF(*pointer_, area.bottom()));
  }
}

}  // namespace attune::ui
