#pragma once

#include <memory>

#include "core/data/readers/records.h"
#include "core/data/report.h"
#include "ui/inspect/item_table.h"

namespace attune {
class Table;
}

namespace attune::ui {

// The first rows of a file, as they stand in it.
struct Preview {
  FileLayout layout;
  std::vector<Record> rows;
};

Preview readPreview(Table table, const Progress& progress);

// Lists the rows of a file, or what was found in them. Selected rows can be copied.
class LazyTable : public ItemTable {
  Q_OBJECT

 public:
  LazyTable(const char* name, const QString& accessibleName);

  void clear() { setContent({}, 0); }
  void showPreview(const std::shared_ptr<const Preview>& preview, bool withLabel);
  void scrollToNonAscii();  // to where a preview shows whether the encoding is right
  void showRows(const std::shared_ptr<const DataReport>& report,
                const std::shared_ptr<const TokenReport>& tokens);
  void showLabelPairs(const std::shared_ptr<const DataReport>& report);
  void showFindings(const std::shared_ptr<const DataReport>& report, const QStringList& moreNotes);

 protected:
  void keyPressEvent(QKeyEvent* event) override;

 private:
  QString textAt(Item row, int column) const {
    return model()->index(static_cast<int>(row), column).data().toString();
  }
};

// A message of the core, without the folder of `file`, which the page already shows.
QString withoutFolders(QString message, const std::filesystem::path& file);

}  // namespace attune::ui
