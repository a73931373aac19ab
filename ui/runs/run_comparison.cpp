#include "ui/runs/run_comparison.h"

#include <QHeaderView>
#include <algorithm>

#include "core/models/catalog.h"
#include "core/study/names.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace attune::ui {
namespace {

bool isUsedBy(const RunEntry& run, const std::string& key) {
  const auto models = modelCatalog();
  const auto model = std::ranges::find(models, run.record.settings.text("model"), &ModelInfo::id);
  return key == "model" || model == models.end() || model->uses(key);
}

QString filesText(const std::vector<std::filesystem::path>& files) {
  QStringList names;
  for (const auto& file : files) names << pathText(file);
  return names.join(", ");
}

}  // namespace

RunComparison::RunComparison() {
  connect(chooser_, &QComboBox::currentIndexChanged, this, &RunComparison::drawCurves);

  styleTable(table_, tr("Settings of the selected runs"));
  table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
  table_->setTextElideMode(Qt::ElideMiddle);

  auto* curves = makeCard(tr("Network alone"), {grow(note_), chooser_}, {grow(chart_)});
  auto* settings = makeCard({heading_, grow(table_)});
  setLayout(hbox({makeSplitter("runsAcross", Qt::Horizontal, {curves, settings}, {3, 2})}));
  setRuns({}, 0);
}

RunComparison::Loaded RunComparison::load(const RunEntry& run, const Loaded& earlier,
                                          const Progress& progress) {
  const bool idle = !run.inUse && !earlier.inUse;
  if (earlier.curves && idle && earlier.stamp == run.stamp) return earlier;
  // Only a log that one program has been writing all along is sure to have merely grown.
  const bool grown = earlier.curves && run.inUse && earlier.inUse && earlier.problem.isEmpty();
  const auto curves = std::make_shared<RunCurves>(grown ? *earlier.curves : RunCurves());
  Loaded loaded{curves, run.stamp, run.inUse};
  try {
    curves->read(run.folder, progress);
    if (curves->damage) loaded.problem = qs(*curves->damage);
  } catch (const Error& error) {
    loaded.problem = errorText(error);
  }
  return loaded;
}

void RunComparison::setRuns(std::vector<RunEntry> runs, std::size_t selected) {
  std::erase_if(runs, [](const RunEntry& run) { return run.problem.has_value(); });
  const bool same = std::ranges::equal(runs, runs_, {}, &RunEntry::folder, &RunEntry::folder);
  const bool still = same && !runs.empty() &&
                     std::ranges::equal(runs, runs_, [](const RunEntry& a, const RunEntry& b) {
                       return a.stamp == b.stamp && a.notes == b.notes && !a.inUse && !b.inUse;
                     });
  if (still || (same && job_.isBusy())) return;
  runs_ = std::move(runs);
  note_->setText(selected > mostRuns ? tr("the first %1 of %2 runs").arg(mostRuns).arg(selected)
                 : selected == 1     ? tr("Ctrl+click more runs to compare them")
                                     : QString());
  if (!same || runs_.empty()) {
    chart_->setView({});
    drawCurves();
    listSettings();
  }
  job_.start(
      [runs = runs_, earlier = cache_](const Progress& progress) {
        Cache cache;
        for (const auto& run : runs) {
          const auto found = earlier.find(run.folder);
          cache[run.folder] =
              load(run, found == earlier.end() ? Loaded() : found->second, progress);
        }
        return cache;
      },
      [this](Cache cache) {
        cache_ = std::move(cache);
        std::set<std::string> names;
        for (const auto& [folder, loaded] : cache_) {
          for (const auto& [name, series] : loaded.curves->series) names.insert(name);
          if (!loaded.problem.isEmpty()) note_->setText(loaded.problem);
        }
        chooser_->offer(names);
        drawCurves();
        listSettings();
      });
}

void RunComparison::drawCurves() {
  ChartContent content{.xName = [] { return tr("epoch"); }, .percent = chooser_->isShare()};
  content.yName = curveTitle(chooser_->name());
  content.placeholder = runs_.empty() ? tr("Select a run to see its curves, or several to compare.")
                                      : tr("No values yet");
  const auto colours = static_cast<int>(theme().series.size());
  for (int i = 0; i < std::ssize(runs_); ++i) {
    const auto loaded = cache_.find(runs_[i].folder);
    if (loaded == cache_.end()) continue;
    const auto& curves = *loaded->second.curves;
    const auto series = curves.series.find(chooser_->name());
    if (series == curves.series.end()) continue;
    content.curves.push_back({qs(runs_[i].name()), i,
                              chooser_->isTraining() ? Curve::Kind::Noisy : Curve::Kind::Points,
                              i >= colours, series->second});
    if (runs_.size() > 1) continue;
    for (const auto& change : curves.changes) {
      content.marks.push_back(
          {change.epoch, [change] { return changeText(change.key, change.value); }});
    }
  }
  chart_->edit() = std::move(content);
}

void RunComparison::listSettings() {
  const bool comparing = runs_.size() > 1;
  std::vector<QStringList> rows;
  const auto addRow = [&](const QString& title, const auto& valueOf) {
    QStringList values;
    for (const auto& run : runs_) values << valueOf(run);
    const bool alike = values.count(values.value(0)) == values.size();
    if (comparing ? !alike : !values.value(0).isEmpty())
      rows.push_back(QStringList(title) + values);
  };
  addRow(tr("training file"), [](const RunEntry& run) { return filesText(run.record.data.train); });
  for (const auto& [title, file] : {std::pair(tr("validation file"), &DataSpec::valid),
                                    {tr("test file"), &DataSpec::test},
                                    {tr("unlabelled file"), &DataSpec::unlabelled},
                                    {tr("word vectors"), &DataSpec::vectors},
                                    {tr("dictionary"), &DataSpec::dictionary},
                                    {tr("stop words"), &DataSpec::stopWords},
                                    {tr("language model"), &DataSpec::pretrained}}) {
    addRow(title,
           [member = file](const RunEntry& run) { return pathText(run.record.data.*member); });
  }
  addRow(tr("forked from"), [](const RunEntry& run) {
    if (run.record.forkedFrom.empty()) return QString();
    return tr("%1 at step %2")
        .arg(qs(run.record.forkedFrom.filename()), countText(run.record.forkedAtStep));
  });
  addRow(tr("live changes"), [this](const RunEntry& run) {
    QStringList changes;
    if (const auto loaded = cache_.find(run.folder); loaded != cache_.end()) {
      for (const auto& change : loaded->second.curves->changes) {
        changes << tr("%1 from step %2").arg(changeText(change.key, change.value)).arg(change.step);
      }
    }
    return changes.join("; ");
  });
  for (const auto& spec : settingsTable()) {
    addRow(qs(settingTitle(spec.key)), [&spec](const RunEntry& run) {
      if (!isUsedBy(run, spec.key)) return QString();
      const auto first = settingText(run.record.settings.value(spec.key));
      const auto last = settingText(run.finalSettings().value(spec.key));
      return first == last ? first : first + " → " + last;
    });
  }

  heading_->setText(!comparing     ? tr("Settings")
                    : rows.empty() ? tr("These runs have the same settings")
                                   : tr("Settings that differ"));
  table_->setRowCount(static_cast<int>(rows.size()));
  table_->setColumnCount(runs_.empty() ? 0 : static_cast<int>(runs_.size()) + 1);
  for (int column = 0; column < table_->columnCount(); ++column) {
    auto* header = new QTableWidgetItem(column == 0 ? tr("Setting") : qs(runs_[column - 1].name()));
    header->setToolTip(plainTip(header->text()));
    if (column > 0) {
      QPixmap swatch(8, 8);
      swatch.fill(theme().seriesColour(column - 1));
      header->setData(Qt::DecorationRole, swatch);
    }
    table_->setHorizontalHeaderItem(column, header);
    const int share = (table_->viewport()->width() - lines(9)) / static_cast<int>(runs_.size());
    const int width = column == 0 ? lines(9) : std::max(share, lines(6));
    table_->setColumnWidth(column, width);
    // Names of runs begin with the same date, so their ends tell them apart.
    header->setText(fontMetrics().elidedText(header->text(), Qt::ElideLeft, width - 3 * gap));
    for (int row = 0; row < table_->rowCount(); ++row) {
      const auto& text = rows[row][column];
      auto* item = new QTableWidgetItem(text.isEmpty() ? "–" : text);
      item->setToolTip(plainTip(text.left(2000)));
      table_->setItem(row, column, item);
    }
  }
}

}  // namespace attune::ui
