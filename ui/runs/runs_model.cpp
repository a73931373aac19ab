#include "ui/runs/runs_model.h"

#include <QDateTime>
#include <algorithm>
#include <unordered_map>

#include "core/models/catalog.h"
#include "core/predict/metrics.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace attune::ui {
namespace {

QString stateText(const RunEntry& run) {
  if (run.problem) return RunsModel::tr("unreadable");
  if (run.inUse) return RunsModel::tr("running");
  switch (run.summary.state) {
    case RunState::Running:
      return RunsModel::tr("crashed");
    case RunState::Interrupted:
      return RunsModel::tr("interrupted");
    case RunState::Diverged:
      return RunsModel::tr("diverged");
    case RunState::Stopped:
      return RunsModel::tr("stopped");
    case RunState::Finished:
      break;
  }
  return RunsModel::tr("finished");
}

QColor stateColour(const RunEntry& run) {
  if (run.inUse) return theme().accent;
  if (run.problem || run.crashed() || run.summary.state == RunState::Diverged)
    return theme().danger;
  return run.summary.state == RunState::Interrupted ? theme().warning : theme().muted;
}

const Score* scoreOf(const RunEntry& run, int column) {
  const auto found = run.summary.scores.find(column == RunsModel::Valid         ? "valid"
                                             : column == RunsModel::Test        ? "test"
                                             : column == RunsModel::NetworkTest ? "network"
                                                                                : "");
  return found == run.summary.scores.end() ? nullptr : &found->second;
}

QString scoreTip(const RunEntry& run, const Score& score, int column) {
  QStringList lines{RunsModel::tr("Accuracy %1 and macro-F1 %2, on %3 rows.")
                        .arg(shareWithInterval(score.accuracy, score.independentRows()),
                             percentText(score.macroF1), countText(score.rows))};
  const auto never =
      column == RunsModel::Test ? run.summary.neverPredicted : std::vector<std::string>();
  for (const auto& remark : remarksOn(score.majority, never, Target(score.microF1.has_value())))
    lines << qs(remark);
  for (const auto& line : describeKeptEpoch(run.summary)) lines << qs(line);
  return plainTip(lines.join('\n'));
}

QString changesText(const RunEntry& run) {
  auto changes = qs(run.changes());
  if (run.record.forkedFrom.empty()) return changes;
  return changes.isEmpty() ? RunsModel::tr("fork") : RunsModel::tr("fork: %1").arg(changes);
}

}  // namespace

void RunsModel::update(const std::vector<RunEntry>& listing) {
  std::unordered_map<std::string, const RunEntry*> unmatched;
  for (const auto& run : listing) unmatched[run.folder.string()] = &run;
  const auto isGone = [&](int row) { return !unmatched.contains(entries_[row].folder.string()); };

  for (int row = rowCount() - 1; row >= 0; --row) {
    if (isGone(row)) {
      const int last = row;
      while (row > 0 && isGone(row - 1)) --row;
      beginRemoveRows({}, row, last);
      entries_.erase(entries_.begin() + row, entries_.begin() + last + 1);
      endRemoveRows();
      continue;
    }
    const auto* now = unmatched.extract(entries_[row].folder.string()).mapped();
    if (now->stamp == entries_[row].stamp && now->inUse == entries_[row].inUse) continue;
    entries_[row] = *now;
    emit dataChanged(index(row, 0), index(row, Notes));
  }
  if (unmatched.empty()) return;
  beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(unmatched.size()) - 1);
  for (const auto& run : listing) {
    if (unmatched.contains(run.folder.string())) entries_.push_back(run);
  }
  endInsertRows();
}

int RunsModel::rowOf(const std::filesystem::path& folder) const {
  const auto found = std::ranges::find(entries_, folder, &RunEntry::folder);
  return found == entries_.end() ? -1 : static_cast<int>(found - entries_.begin());
}

int RunsModel::rowCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : static_cast<int>(entries_.size());
}

int RunsModel::columnCount(const QModelIndex& parent) const {
  return parent.isValid() ? 0 : Notes + 1;
}

QString RunsModel::text(const RunEntry& run, int column) {
  if (column == Name) return qs(run.name());
  if (column == State) return stateText(run);
  if (run.problem) return column == Notes ? qs(*run.problem) : QString();
  if (const auto* score = scoreOf(run, column)) return percentText(score->accuracy);
  switch (column) {
    case Model:
      return modelTitle(run.record.settings);
    case Changes:
      return changesText(run);
    case Data:
      return dataName(run.record.data);
    case Started:
      return QDateTime::fromString(qs(run.record.created), Qt::ISODate)
          .toLocalTime()
          .toString("yyyy-MM-dd hh:mm");
    case Epochs:
      return QString::number(run.summary.epoch, 'f', 1);
    case Time:
      return durationText(run.summary.trainSeconds);
    default:
      return column == Notes ? qs(run.notes.text) : QString();
  }
}

QVariant RunsModel::sortKey(const RunEntry& run, int column) {
  switch (column) {
    case Started:
      return qs(run.record.created);
    case Epochs:
      return run.summary.epoch;
    case Valid:
    case Test:
    case NetworkTest: {
      const auto* score = scoreOf(run, column);
      return score != nullptr ? score->accuracy : -1.0;
    }
    case Time:
      return run.summary.trainSeconds;
    default:
      return text(run, column);
  }
}

QVariant RunsModel::data(const QModelIndex& index, int role) const {
  const auto& run = entry(index.row());
  const int column = index.column();
  switch (role) {
    case Qt::DisplayRole:
      return text(run, column).simplified();
    case Qt::EditRole:
      return text(run, column);
    case sortRole:
      return sortKey(run, column);

    case Qt::ForegroundRole:
      return column == State ? stateColour(run) : QVariant();
    case Qt::ToolTipRole:
      if (column == Name) return plainTip(text(run, Name) + '\n' + pathText(run.folder));
      if (column == Model && !run.problem) {
        return plainTip(modelTitle(run.record.settings));
      }
      if (const auto* score = scoreOf(run, column)) return scoreTip(run, *score, column);
      return plainTip(text(run, column));
    default:
      return {};
  }
}

QVariant RunsModel::headerData(int section, Qt::Orientation orientation, int role) const {
  if (orientation != Qt::Horizontal) return {};
  if (role == Qt::ToolTipRole && (section == Valid || section == Test)) {
    return plainTip(
        tr("The accuracy of the saved model, which may blend the network with the linear model. "
           "The curves show the network alone."));
  }
  if (role != Qt::DisplayRole) return {};
  return QStringList{tr("Name"),        tr("State"),         tr("Model"),  tr("Changes"),
                     tr("Data"),        tr("Started"),       tr("Epochs"), tr("Saved: valid."),
                     tr("Saved: test"), tr("Network: test"), tr("Time"),   tr("Notes")}
      .value(section);
}

Qt::ItemFlags RunsModel::flags(const QModelIndex& index) const {
  const bool editable =
      (index.column() == Name || index.column() == Notes) && !entry(index.row()).problem;
  return QAbstractTableModel::flags(index) | (editable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

bool RunsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
  if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) return false;
  auto& run = entries_.at(index.row());
  if (value.toString() == text(run, index.column())) return true;
  try {
    auto notes = readRunNotes(run.folder);  // another program may have changed the other half
    (index.column() == Name ? notes.name : notes.text) = value.toString().trimmed().toStdString();
    writeRunNotes(run.folder, notes);
    run.notes = notes;
  } catch (const std::exception& error) {
    emit failed(errorText(error));
    return false;
  }
  emit dataChanged(index.siblingAtColumn(Name), index.siblingAtColumn(Notes));
  return true;
}

}  // namespace attune::ui
