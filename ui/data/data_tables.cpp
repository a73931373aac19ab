#include "ui/data/data_tables.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QScrollBar>
#include <ranges>

#include "core/data/interpretation/table.h"
#include "core/text/unicode.h"
#include "ui/common/text.h"

namespace attune::ui {
namespace {

constexpr std::size_t previewRows = 200;
constexpr std::size_t searchedRows = 100'000;
constexpr std::size_t longestShown = 600;  // characters of a cell, which its tooltip shows
constexpr std::size_t columnsInView = 3;
constexpr int mostCopied = 10'000;

constexpr FindingKind findingKinds[] = {FindingKind::Note, FindingKind::Skipped,
                                        FindingKind::Conflict, FindingKind::Overlap,
                                        FindingKind::Duplicate};

constexpr auto muted = [](std::size_t) { return &Theme::muted; };

QString placeText(const std::filesystem::path& file, std::size_t line) {
  return qs(file.filename()) + ':' + QString::number(line);
}

}  // namespace

Preview readPreview(Table table, const Progress& progress) {
  Preview preview{table.layout()};
  const auto plain = [](const Record& row) { return std::ranges::all_of(row.cells, isAscii); };
  const auto keep = [&](Record& row) {
    for (auto& cell : row.cells) cell = excerpt(cell, longestShown);
    preview.rows.push_back(row);
  };
  Record row;
  bool telling = false;
  while (preview.rows.size() < previewRows && table.next(row)) {
    telling = telling || !plain(row);
    keep(row);
  }
  // ASCII reads the same in every encoding, so a later row is added that does not.
  for (auto seen = previewRows; !telling && seen < searchedRows && table.next(row); ++seen) {
    if (seen % 256 == 0) progress.throwIfCancelled();
    telling = !plain(row);
    if (telling) keep(row);
  }
  return preview;
}

LazyTable::LazyTable(const char* name, const QString& accessibleName)
    : ItemTable(name, accessibleName) {
  setSelectionMode(ExtendedSelection);
}

void LazyTable::keyPressEvent(QKeyEvent* event) {
  if (!event->matches(QKeySequence::Copy)) return ItemTable::keyPressEvent(event);
  QStringList copied;
  const auto rows = selectedItems();
  for (const auto row : rows | std::views::take(mostCopied)) {
    QStringList cells;
    for (int column = 0; column < model()->columnCount(); ++column) cells << textAt(row, column);
    copied << cells.join('\t');
  }
  QApplication::clipboard()->setText(copied.join('\n'));
}

void LazyTable::showPreview(const std::shared_ptr<const Preview>& preview, bool withLabel) {
  const auto& layout = preview->layout;
  const bool wide = layout.columns.size() > columnsInView;
  std::vector<Column> columns{
      {tr("Line"),
       3.2,
       [preview](Item row) { return QString::number(preview->rows[row].line); },
       {},
       muted}};
  for (std::size_t i = 0; i < layout.columns.size(); ++i) {
    const auto name = layout.named ? qs(layout.columns[i]) : tr("Column %1").arg(i + 1);
    const auto cell = [preview, i](Item row) { return qs(preview->rows[row].cells[i]); };
    if (layout.holdsText(i)) {
      columns.push_back({name == "text" ? name : tr("%1 → text").arg(name), wide ? 18.0 : 0, cell});
    } else if (withLabel && layout.holdsLabels(i)) {
      columns.push_back({name == "label" ? name : tr("%1 → label").arg(name), 7, cell});
    } else {
      columns.push_back({name, 5, cell, {}, muted});
    }
  }
  // In a wide file, the columns that are read come first, where they can be seen.
  if (wide)
    std::stable_partition(columns.begin() + 1, columns.end(),
                          [](auto& one) { return !one.colour; });
  setContent(std::move(columns), preview->rows.size());
}

void LazyTable::scrollToNonAscii() {
  for (const auto row : items()) {
    for (int column = 0; column < model()->columnCount(); ++column) {
      if (isAscii(textAt(row, column).remove(u'…').toStdString())) continue;
      selectRow(static_cast<int>(row));
      return scrollTo(currentIndex(), PositionAtTop);
    }
  }
}

void LazyTable::showRows(const std::shared_ptr<const DataReport>& report,
                         const std::shared_ptr<const TokenReport>& tokens) {
  const std::shared_ptr<const Examples> rows(report, &report->training().rows);
  const auto place = [rows](Item row) {
    return rows->files.size() > 1 ? placeText(rows->fileOf(row), rows->lineOf(row))
                                  : QString::number(rows->lineOf(row));
  };
  const auto labels = [=](Item row) {
    return qs(joinedName(rows->labelsOf(row), report->training().classes));
  };
  const auto text = [rows](Item row) { return excerpt(rows->texts[row], longestShown); };
  const auto tokensOf = [=](Item row) {
    QStringList shown;
    if (tokens) {
      for (const auto& token : tokens->tokenizer.tokenize(text(row))) shown << qs(token);
    }
    return shown.join(" │ ");
  };
  const auto top = items().size() == rows->size() ? verticalScrollBar()->value() : 0;
  setContent({{tr("Line"), rows->files.size() > 1 ? 12 : 4.0, place, {}, muted},
              {rows->target.isMultiLabel() ? tr("Labels") : tr("Class"),
               rows->target.isMultiLabel() ? 11 : 6.5, labels},
              {tr("Text"), 0, [=](Item row) { return qs(text(row)); }},
              {tr("Tokens"), 0, tokensOf, {}, muted}},
             rows->size());
  verticalScrollBar()->setValue(top);
}

void LazyTable::showLabelPairs(const std::shared_ptr<const DataReport>& report) {
  const auto pair = [report](Item row) { return report->labelPairs()[row]; };
  const auto name = [report](int label) { return qs(report->training().classes[label]); };
  setContent({{tr("Label"), 0, [=](Item row) { return name(pair(row).first); }},
              {tr("Together with"), 0, [=](Item row) { return name(pair(row).second); }},
              {tr("Rows"), 5, [=](Item row) { return countText(pair(row).rows); }},
              {tr("Times as often as by chance"), 14,
               [=](Item row) { return QString::number(pair(row).timesChance, 'f', 1); }}},
             report->labelPairs().size());
}

void LazyTable::showFindings(const std::shared_ptr<const DataReport>& report,
                             const QStringList& moreNotes) {
  const auto findingAt = [report, moreNotes](Item row) {
    if (std::cmp_less(row, moreNotes.size()))
      return std::pair(FindingKind::Note, moreNotes[static_cast<int>(row)]);
    row -= moreNotes.size();
    const auto* kind = std::begin(findingKinds);
    while (row >= report->count(*kind)) row -= report->count(*kind++);
    const auto finding = report->finding(*kind, row);
    return std::pair(
        *kind, finding.file.empty()
                   ? withoutFolders(qs(finding.detail), report->training().rows.files[0].file)
                   : QString(placeText(finding.file, finding.line) + ": " + qs(finding.detail)));
  };
  std::size_t count = moreNotes.size();
  for (const auto kind : findingKinds) count += report->count(kind);
  setContent(
      {{tr("Kind"), 8.5, [=](Item row) { return qs(titleOf(findingAt(row).first)); }, {}, muted},
       {tr("Finding"), 0, [=](Item row) { return findingAt(row).second; }}},
      count);
}

QString withoutFolders(QString message, const std::filesystem::path& file) {
  const auto folder = qs(file.parent_path());
  return folder.size() > 1 ? message.remove(folder + '/') : message;
}

}  // namespace attune::ui
