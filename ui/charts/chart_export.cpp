// A chart on paper, and its numbers.

#include <algorithm>

#include "core/io/csv_line.h"
#include "ui/charts/chart.h"
#include "ui/charts/chart_overlay.h"
#include "ui/common/theme.h"

namespace attune::ui {
namespace {

std::string numbersOf(const ChartContent& content) {
  const QString yName = content.yName.isEmpty() ? content.title : content.yName;
  const bool bands = std::ranges::any_of(content.curves,
                                         [](const Curve& curve) { return !curve.bandLow.empty(); });
  auto header = CsvLine().text("curve");
  header.text(content.xName.isEmpty() ? "x" : content.xName.toStdString());
  header.text(yName.toStdString());
  if (bands) header.text("low").text("high");
  auto text = header.line();
  const auto end = [&](CsvLine line) { text += (bands ? line.blank().blank() : line).line(); };
  for (const auto& curve : content.curves) {
    const auto start = CsvLine().text(curve.name.toStdString());
    for (std::size_t i = 0; !curve.hidden && i < curve.points.size(); ++i) {
      auto line = start;
      const double x = curve.points.x(i);
      content.xLabels.isEmpty() ? line.number(x)
                                : line.text(content.xLabels.value(qRound(x)).toStdString());
      line.number(curve.points.y(i));
      if (i < curve.bandLow.size() && i < curve.bandHigh.size()) {
        text += line.number(curve.bandLow.y(i)).number(curve.bandHigh.y(i)).line();
      } else {
        end(line);
      }
    }
  }
  if (content.level) {
    end(CsvLine().text(content.level->name.toStdString()).blank().number(content.level->y));
  }
  for (const auto& mark : content.marks) {
    end(CsvLine().text(mark.label.toStdString()).number(mark.x).blank());
  }
  return text;
}

// A paper has captions, so the title goes, unless y has no other name.
ChartContent forPaper(ChartContent content) {
  if (content.yName.isEmpty()) content.yName = content.title;
  content.title = {};
  content.xName.retell();
  content.yName.retell();
  for (auto& curve : content.curves) curve.name.retell();
  for (auto& mark : content.marks) mark.label.retell();
  if (content.level) content.level->name.retell();
  return content;
}

QString inTwoLines(QString text) {
  const auto space = text.indexOf(' ', text.size() * 2 / 5);
  return space < 0 ? text.insert(text.size() / 2, '\n') : text.replace(space, 1, '\n');
}

}  // namespace

Drawing Chart::drawing() const {
  auto result = drawingOf(content_, view_);
  result.name = title();
  return result;
}

Drawing Chart::drawingOf(const ChartContent& content, std::optional<Span> view) {
  const auto paint = [content, view](const Sheet& sheet) {
    Chart copy;
    copy.content_ = forPaper(content);
    copy.view_ = view;
    copy.paintPaper(sheet);
  };
  return {content.yName, paint, [content] { return numbersOf(content); }};
}

void Chart::paintPaper(const Sheet& sheet) {
  setFont(sheet.font());
  plot_->setFont(sheet.font());
  plot_->setPlottingHints(QCP::phNone);
  plot_->setViewport({0, 0, sheet.width(), 1});
  overlay_->putOnPaper();
  const int axes = std::clamp(sheet.width() * 2 / 3, lines(11), lines(20));
  const bool slanted = content_.xLabels.size() * lines(5) > sheet.width() - lines(4);
  resize(sheet.width(), overlay_->headerHeight() + axes + (slanted ? lines(4) : 0));
  plot_->setViewport(rect());
  styleAxes();
  plot_->xAxis->setLabel(content_.xName);
  const bool fits = fontMetrics().horizontalAdvance(content_.yName) < axes - lines(2);
  plot_->yAxis->setLabel(fits ? QString(content_.yName) : inTwoLines(content_.yName));
  fillGraphs(view_.value_or(wholeSpan()));
  QCPPainter painter;
  sheet.begin(painter, height());
  painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNonCosmetic);
  plot_->toPainter(&painter, width(), height());
}

}  // namespace attune::ui
