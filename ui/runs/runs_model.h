#pragma once

#include <QAbstractTableModel>
#include <vector>

#include "core/store/workspace.h"

namespace attune::ui {

// The runs of a folder, as a table whose names and notes can be edited.
class RunsModel : public QAbstractTableModel {
  Q_OBJECT

 public:
  enum Column : std::uint8_t {
    Name,
    State,
    Model,
    Changes,
    Data,
    Started,
    Epochs,
    Valid,
    Test,
    NetworkTest,
    Time,
    Notes
  };
  static constexpr int sortRole = Qt::UserRole;

  using QAbstractTableModel::QAbstractTableModel;

  // Touches only the rows that differ, so that the selection and the scrolling stay.
  void update(const std::vector<RunEntry>& listing);
  const RunEntry& entry(int row) const { return entries_.at(row); }
  int rowOf(const std::filesystem::path& folder) const;  // -1 when it is not there

  int rowCount(const QModelIndex& parent = {}) const override;
  int columnCount(const QModelIndex& parent = {}) const override;
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
  Qt::ItemFlags flags(const QModelIndex& index) const override;
  bool setData(const QModelIndex& index, const QVariant& value, int role) override;

 signals:
  void failed(const QString& reason);

 private:
  static QString text(const RunEntry& run, int column);
  static QVariant sortKey(const RunEntry& run, int column);

  std::vector<RunEntry> entries_;
};

}  // namespace attune::ui
