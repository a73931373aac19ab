#include "ui/heatmap/heat_drawing.h"

#include <QPainter>
#include <algorithm>
#include <memory>

#include "core/io/csv_line.h"
#include "ui/common/theme.h"
#include "ui/heatmap/heatmap.h"

namespace attune::ui {
namespace {

using Names = std::vector<std::string>;

Names rowsIn(const std::vector<HeatBlock>& blocks) {
  Names names;
  for (const auto& block : blocks) {
    for (const auto* rows : {&block.prediction.attention, &block.prediction.attribution}) {
      for (const auto& row : *rows) {
        if (std::ranges::count(names, row.name) == 0) names.push_back(row.name);
      }
    }
  }
  return names;
}

// Measures what is added, and paints it later, when the sheet's height is known.
class Column {
 public:
  explicit Column(const Sheet& sheet) : sheet_(sheet) {}

  void add(int height, std::function<void(QPainter&)> paint) {
    parts_.emplace_back(std::exchange(height_, height_ + height), std::move(paint));
  }
  void skip(double lineCount) { height_ += height_ > 0 ? lines(lineCount) : 0; }

  void addText(const QString& text, QColor colour, QFont::Weight weight = QFont::Normal) {
    if (text.isEmpty()) return;
    auto font = sheet_.font();
    font.setWeight(weight);
    const QRect box(0, 0, sheet_.width(),
                    QFontMetrics(font)
                        .boundingRect({0, 0, sheet_.width(), 0}, Qt::TextWordWrap, text)
                        .height());
    add(box.height(), [=](QPainter& painter) {
      painter.setFont(font);
      painter.setPen(colour);
      painter.drawText(box, Qt::TextWordWrap | Qt::TextDontClip, text);
    });
  }

  void paint() const {
    QPainter painter;
    sheet_.begin(painter, height_);
    for (const auto& [top, part] : parts_) {
      painter.save();
      painter.translate(0, top);
      part(painter);
      painter.restore();
    }
  }

 private:
  const Sheet& sheet_;
  std::vector<std::pair<int, std::function<void(QPainter&)>>> parts_;
  int height_ = 0;
};

// No line breaks within a row's entry.
QString rangesOf(const Heatmap& heatmap) {
  QStringList ranges;
  for (std::size_t row = 0; row < heatmap.rows().size(); ++row) {
    ranges << QString(heatmap.rows()[row].name + ' ' + heatmap.rangeText(row))
                  .replace(' ', QChar::Nbsp)
                  .replace("–", "\u2060–\u2060");
  }
  return ranges.join("   ");
}

void paintBlocks(const Sheet& sheet, const std::vector<HeatBlock>& blocks, const QString& towards) {
  const auto names = rowsIn(blocks);
  const auto unchosen = [&](const TokenWeights& row) {
    return !sheet.chosen(std::ranges::find(names, row.name) - names.begin());
  };
  const int width = sheet.width();
  Column column(sheet);
  HeatScales scales{.attention = false, .flat = false, .unknown = false};
  for (const auto& block : blocks) {
    column.skip(block.heading.isEmpty() ? 0.3 : 0.8);
    column.addText(block.heading.retold(), theme().text, QFont::Bold);
    column.addText(block.caption.retold(), theme().text);
    auto prediction = block.prediction;
    std::erase_if(prediction.attention, unchosen);
    std::erase_if(prediction.attribution, unchosen);
    const auto heatmap = std::make_shared<Heatmap>();
    heatmap->setFont(sheet.font());
    heatmap->setCompact(true);
    heatmap->setCaption({}, towards);
    heatmap->setPrediction(prediction, block.removed);
    if (!heatmap->rows().empty()) {
      column.add(heatmap->heightForWidth(width) + 2,
                 [=](QPainter& painter) { heatmap->paintAt(painter, width); });
      column.addText(rangesOf(*heatmap), theme().muted);
      const auto own = heatmap->scales();
      scales.attention |= own.attention;
      if (!own.towards.isEmpty()) scales.towards = own.towards;
      scales.flat |=
          std::ranges::any_of(heatmap->rows(), [](const auto& row) { return row.scale.flat; });
      scales.unknown |= std::ranges::count(prediction.unknown, true) > 0;
    }
  }
  column.skip(0.3);
  column.add(legendSize(sheet.font(), scales, width).height(),
             [&](QPainter& painter) { paintLegend(painter, sheet.font(), {}, scales, width); });
  column.paint();
}

// With several blocks, each line begins with its block's heading and caption.
std::string numbersOf(const std::vector<HeatBlock>& blocks) {
  QStringList titles;
  for (const auto& name : rowsIn(blocks)) titles << rowTitle(name);
  const bool namesBlocks = blocks.size() > 1;
  auto header = namesBlocks ? CsvLine().text("case").text("model") : CsvLine();
  header.text("position").text("token");
  for (const auto& title : titles) header.text(title.toStdString());
  auto text = header.line();
  std::string heading;
  for (const auto& block : blocks) {
    if (!block.heading.isEmpty()) heading = block.heading.toStdString();
    Heatmap heatmap;
    heatmap.setPrediction(block.prediction, block.removed);
    for (int token = 0; token < heatmap.tokens().size(); ++token) {
      auto line =
          namesBlocks ? CsvLine().text(heading).text(block.caption.toStdString()) : CsvLine();
      line.integer(token + 1).text(heatmap.tokens()[token].toStdString());
      for (const auto& title : titles) {
        const auto row = std::ranges::find(heatmap.rows(), title, &Heatmap::Row::name);
        row != heatmap.rows().end() ? line.number(row->weights[token]) : line.blank();
      }
      text += line.line();
    }
  }
  return text;
}

}  // namespace

Drawing heatDrawing(const QString& name, const std::vector<HeatBlock>& blocks,
                    const QString& towards) {
  Drawing drawing{name,
                  [blocks, towards](const Sheet& sheet) { paintBlocks(sheet, blocks, towards); },
                  [text = numbersOf(blocks)] { return text; }};
  for (const auto& row : rowsIn(blocks)) drawing.choices.push_back({rowTitle(row)});
  return drawing;
}

}  // namespace attune::ui
