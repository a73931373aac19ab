#pragma once

#include <QAbstractTableModel>
#include <QTableView>
#include <functional>
#include <memory>

#include "core/data/readers/records.h"
#include "core/data/report.h"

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

// A read-only table whose cells are made when they are shown, since there may be millions.
class LazyTable : public QTableView {
  Q_OBJECT

 public:
  LazyTable(const char* name, const QString& accessibleName);

  void clear();
  void showPreview(const std::shared_ptr<const Preview>& preview, bool withLabel);
  void scrollToNonAscii();  // to where a preview shows whether the encoding is right
  void showRows(const std::shared_ptr<const DataReport>& report,
                const std::shared_ptr<const TokenReport>& tokens);
  void showLabelPairs(const std::shared_ptr<const DataReport>& report);
  void showFindings(const std::shared_ptr<const DataReport>& report, const QStringList& moreNotes);

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  struct Column {
    QString title;
    double width = 0;  // in lines of text; those with 0 share the rest
    bool muted = false;
  };
  using Cell = std::function<QString(std::size_t row, std::size_t column)>;
  class Model;

  void fill(std::vector<Column> columns, std::size_t rows, Cell cell);
  void fitColumns();

  Model* model_;
};

int countFindings(const DataReport& report);

// A message of the core, without the folder of `file`, which the page already shows.
QString withoutFolders(QString message, const std::filesystem::path& file);

}  // namespace attune::ui
