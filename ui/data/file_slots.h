#pragma once

#include <QStringList>

#include "core/data/data_spec.h"
#include "ui/common/widgets.h"

class QGridLayout;

namespace attune::ui {

struct SortedFiles {
  DataSpec data;
  std::vector<std::filesystem::path> leftOut;  // given, or other parts of the set, but in no slot
};

// Sorts dropped or chosen paths into slots by their names, with the test and validation files
// that lie beside the training files. Without a training file among them, they join `current`.
SortedFiles sortIntoSlots(const QStringList& paths, const DataSpec& current);

bool usesFile(const DataSpec& data, const std::filesystem::path& file);

// The files of a run, each of which can be chosen, replaced or removed.
class FileSlots : public Card {
  Q_OBJECT

 public:
  FileSlots();
  void setData(const DataSpec& data);

 signals:
  void changed(const attune::DataSpec& data);
  void chooseRequested();

 private:
  void addTrainingRows();
  void addSlot(const QString& name, const QString& title, const QString& help,
               std::filesystem::path DataSpec::* slot, const QString& whenEmpty);
  void addRow(const QString& name, const QString& title, const QString& text, const QString& tip,
              const std::function<void()>& choose, const std::function<void()>& remove);
  void change(const std::function<void(DataSpec&)>& edit);

  DataSpec data_;
  QGridLayout* grid_;
  int rows_ = 0;
};

}  // namespace attune::ui
