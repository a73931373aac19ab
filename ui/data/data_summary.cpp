#include "ui/data/data_summary.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QToolTip>

#include "core/data/labels.h"
#include "core/io/csv_line.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

enum { labelColumn, nameColumn, rowsColumn, shareColumn };

constexpr std::size_t mostBins = 50;

// A bar whose length, from 0 to 1, is the item's UserRole, with the item's text after it.
class BarDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    QRectF bar = option.rect.adjusted(gap, 0, -lines(3.4), 0);
    bar = {bar.left(), bar.center().y() - 4, bar.width() * index.data(Qt::UserRole).toDouble(), 8};
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(theme().muted);
    painter->drawText(option.rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter,
                      index.data().toString());
    painter->setPen(Qt::NoPen);
    painter->setBrush(theme().accent);
    painter->drawRoundedRect(bar, 2, 2);
    painter->restore();
  }
};

// 1, 2, 5, 10, 20...
std::size_t roundStep(std::size_t least) {
  for (std::size_t power = 1;; power *= 10) {
    for (const std::size_t step : {power, 2 * power, 5 * power}) {
      if (step >= least) return step;
    }
  }
}

}  // namespace

ClassTable::ClassTable() : QTableWidget(0, 4) {
  setObjectName("classes");
  styleTable(this, tr("Classes"));
  setHorizontalHeaderLabels({tr("Label"), tr("Train as"), tr("Rows"), {}});
  setSelectionMode(QAbstractItemView::NoSelection);
  setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
  setItemDelegateForColumn(shareColumn, new BarDelegate(this));
  verticalHeader()->setDefaultSectionSize(lines(1.5));
  setColumnWidth(labelColumn, lines(7.5));
  setColumnWidth(nameColumn, lines(6.5));
  setColumnWidth(rowsColumn, lines(4.2));
  setColumnWidth(shareColumn, lines(4));
  connect(this, &QTableWidget::cellChanged, this, [this](int row) { readEdit(row); });
  connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) {
    if (column == nameColumn) editItem(item(row, column));
  });
}

void ClassTable::setLabels(const std::vector<LabelCount>& labels, const ClassMap& map,
                           std::size_t texts) {
  texts_ = texts;
  labels_ = labels;
  map_ = map;
  std::map<std::string, std::string> names;
  for (const auto& [from, to] : map) names[labelKey(from)] = to;
  const auto nameOf = [&](const LabelCount& count) {
    const auto found = names.find(labelKey(count.label));
    return found == names.end() ? count.label : found->second;
  };
  double total = 0;
  double most = 0;
  for (const auto& count : labels) {
    if (nameOf(count).empty()) continue;
    total += static_cast<double>(count.rows);
    most = std::max(most, static_cast<double>(count.rows));
  }
  if (texts > 0) total = static_cast<double>(texts);
  filling_ = true;
  setRowCount(static_cast<int>(labels.size()));
  for (int row = 0; const auto& count : labels) {
    const auto name = nameOf(count);
    const bool kept = !name.empty();
    const auto put = [&](int column, const QString& text, Qt::ItemFlags flags = {}) {
      if (item(row, column) == nullptr) setItem(row, column, new QTableWidgetItem);
      auto* cell = item(row, column);
      cell->setText(text);
      cell->setFlags(flags | (kept || column == labelColumn ? Qt::ItemIsEnabled : Qt::NoItemFlags));
      return cell;
    };
    auto* label = put(labelColumn, qs(count.label), Qt::ItemIsUserCheckable);
    label->setCheckState(kept ? Qt::Checked : Qt::Unchecked);
    label->setToolTip(plainTip(qs(count.label)));
    put(nameColumn, kept ? qs(name) : tr("dropped"), Qt::ItemIsEditable)
        ->setToolTip(tr("Click to rename. Labels with the same name become one class."));
    put(rowsColumn, countText(static_cast<std::int64_t>(count.rows)));
    const auto rows = static_cast<double>(count.rows);
    put(shareColumn, kept ? percentText(rows / total) : QString())
        ->setData(Qt::UserRole, kept ? rows / most : 0);
    ++row;
  }
  filling_ = false;
}

void ClassTable::readEdit(int row) {
  if (filling_) return;
  const auto& label = labels_.at(row).label;
  auto map = map_;
  const auto isThis = [&](const auto& entry) { return labelKey(entry.first) == labelKey(label); };
  std::erase_if(map, isThis);
  const bool wasKept = item(row, nameColumn)->flags().testFlag(Qt::ItemIsEnabled);
  const auto name = labelSpelling(item(row, nameColumn)->text().toStdString());
  if (item(row, labelColumn)->checkState() != Qt::Checked) {
    map[label] = "";
  } else if (wasKept && !name.empty() && name != label) {
    map[label] = name;
  }
  const bool changed = map != map_;
  setLabels(std::vector(labels_), map, texts_);
  if (changed) emit mapChanged(map);
}

LengthHistogram::LengthHistogram() : Figure(nullptr) {
  setAccessibleName(tr("Histogram of text lengths"));
  setMinimumSize(lines(10), lines(4));
}

void LengthHistogram::setLengths(const std::shared_ptr<const TokenReport>& report,
                                 std::size_t maxTokens) {
  bins_.clear();
  maxTokens_ = maxTokens;
  if (report) {
    // A few very long texts would squeeze all the others into one bar.
    const auto reach = std::min(report->lengthAt(1), report->lengthAt(0.99) * 5 / 4);
    binWidth_ = roundStep(reach / mostBins + 1);
    bins_.resize(std::max<std::size_t>(reach / binWidth_ + 1, 10));
    openEnded_ = report->lengthAt(1) > bins_.size() * binWidth_;
    for (const auto& [length, count] : report->textsByLength) {
      bins_[std::min((std::max<std::size_t>(length, 1) - 1) / binWidth_, bins_.size() - 1)] +=
          count;
    }
  }
  placeButton();
  update();
}

QRectF LengthHistogram::plot() const {
  return QRectF(rect()).adjusted(4, 2, -lines(1), -lines(1.2));
}

bool LengthHistogram::event(QEvent* event) {
  if (event->type() != QEvent::ToolTip || bins_.empty()) return Figure::event(event);
  const auto* help = static_cast<QHelpEvent*>(event);
  const auto last = static_cast<double>(bins_.size() - 1);
  const auto bin = static_cast<std::size_t>(
      std::clamp((help->x() - plot().left()) / plot().width() * (last + 1), 0.0, last));
  const auto range =
      openEnded_ && bin + 1 == bins_.size()
          ? tr("More than %1 tokens").arg(bin * binWidth_)
          : tr("%1 to %2 tokens").arg(bin * binWidth_ + 1).arg((bin + 1) * binWidth_);
  QToolTip::showText(
      help->globalPos(),
      tr("%1: %2 texts").arg(range, countText(static_cast<std::int64_t>(bins_[bin]))));
  return true;
}

void LengthHistogram::paintEvent(QPaintEvent* /*event*/) {
  if (bins_.empty()) return;
  QPainter painter(this);
  paintFocus(painter);
  paintBins(painter, plot());
}

QString LengthHistogram::title() const {
  return tr("Lengths of the texts");
}

void LengthHistogram::paintPaper(const Sheet& paper) const {
  const QRect sheet(0, 0, paper.width(), std::clamp(paper.width() * 3 / 5, lines(9), lines(18)));
  QPainter painter;
  paper.begin(painter, sheet.height());
  const auto area = sheet.adjusted(lines(3.5), lines(0.5), -lines(1), -lines(2.5));
  painter.drawText(sheet.adjusted(area.left(), 0, 0, 0), Qt::AlignHCenter | Qt::AlignBottom,
                   tr("tokens"));
  painter.drawText(sheet, Qt::AlignVCenter, tr("texts"));
  paintBins(painter, area);
  painter.setPen(theme().muted);
  const QRect ticks(0, area.top() - lines(0.5), area.left() - 6, area.height() + lines(1));
  painter.drawText(ticks, Qt::AlignRight | Qt::AlignTop,
                   countText(static_cast<std::int64_t>(std::ranges::max(bins_))));
  painter.drawText(ticks, Qt::AlignRight | Qt::AlignBottom, "0");
}

Drawing LengthHistogram::drawing() const {
  const auto paint =
      [state = std::tuple(bins_, binWidth_, maxTokens_, openEnded_)](const Sheet& sheet) {
        LengthHistogram copy;
        copy.setFont(sheet.font());
        std::tie(copy.bins_, copy.binWidth_, copy.maxTokens_, copy.openEnded_) = state;
        copy.paintPaper(sheet);
      };
  auto text = CsvLine().text("from").text("to").text("texts").line();
  for (std::size_t bin = 0; bin < bins_.size(); ++bin) {
    auto line = CsvLine().integer(bin * binWidth_ + 1);
    openEnded_&& bin + 1 == bins_.size() ? line.blank() : line.integer((bin + 1) * binWidth_);
    text += line.integer(bins_[bin]).line();
  }
  return {title(), paint, [text] { return text; }};
}

void LengthHistogram::paintBins(QPainter& painter, const QRectF& area) const {
  const auto reach = bins_.size() * binWidth_;
  const auto xOf = [&](std::size_t length) {
    return area.left() + area.width() * static_cast<double>(length) / static_cast<double>(reach);
  };
  const auto tallest = static_cast<double>(std::ranges::max(bins_));
  for (std::size_t i = 0; i < bins_.size(); ++i) {
    if (bins_[i] == 0) continue;
    const double height = std::max(1.0, area.height() * static_cast<double>(bins_[i]) / tallest);
    painter.fillRect(QRectF(QPointF(std::round(xOf(i * binWidth_)), area.bottom() - height),
                            QPointF(std::round(xOf((i + 1) * binWidth_)) - 1, area.bottom())),
                     i * binWidth_ >= maxTokens_ ? theme().warning : theme().accent);
  }
  painter.setPen(theme().outline);
  painter.drawLine(area.bottomLeft(), area.bottomRight());
  painter.setPen(theme().muted);
  const auto step = roundStep(reach * lines(3) / std::max(1, qRound(area.right())) + 1);
  for (std::size_t length = 0; length <= reach; length += step) {
    painter.drawText(QRectF(xOf(length) - 50, area.bottom() + 2, 100, lines(1.1)), Qt::AlignHCenter,
                     QString::number(length) + (openEnded_ && length == reach ? "+" : ""));
  }
  if (maxTokens_ >= reach) return;
  const double x = xOf(maxTokens_);
  painter.setPen(QPen(theme().warning, 1, Qt::DashLine));
  painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
  const auto note = tr("cut at %1").arg(maxTokens_);
  const int noteWidth = fontMetrics().horizontalAdvance(note) + 4;
  painter.setPen(theme().text);
  painter.drawText(
      QPointF(x + noteWidth < area.right() ? x + 4 : x - noteWidth, area.top() + lines(0.8)), note);
}

}  // namespace attune::ui
