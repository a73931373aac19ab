#pragma once

#include <QStringList>
#include <optional>
#include <vector>

#include "ui/charts/figure.h"

class QScrollBar;

namespace attune::ui {

// A row for each true class and a column for each answer, on one colour scale. With many classes it
// scrolls under its names, or shrinks to an overview.
class ConfusionMatrix : public Figure {
  Q_OBJECT

 public:
  using Counts = std::vector<std::vector<std::int64_t>>;  // [true class][predicted class]
  struct Cell {
    int truth = 0;
    int predicted = 0;
    bool operator==(const Cell&) const = default;
  };

  ConfusionMatrix();

  void setCounts(const QStringList& classes, Counts counts);
  void setOverview(bool overview);
  void setShares(bool shares);            // of each row, in place of counts
  void select(std::optional<Cell> cell);  // and scrolls to it; emits nothing
  std::optional<Cell> selected() const { return selected_; }
  QRect cellRect(Cell cell) const { return grid_.rectOf(cell); }
  QString describe(Cell cell) const;

  Drawing drawing() const override;
  QSize sizeHint() const override { return {lines(24), lines(18)}; }
  QSize minimumSizeHint() const override { return {lines(14), lines(9)}; }

 signals:
  void cellChosen(int truth, int predicted);

 protected:
  bool isBlank() const override { return classes_.isEmpty(); }

  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Grid {
    QRect area;  // of the cells in view
    QSizeF cell;
    QPoint scrolled;
    int uprightNames = 0;  // the height of the columns' names, where they do not fit across
    bool labelled = true;  // there is room for text in every row
    QRect rectOf(Cell cell) const;
  };

  int classCount() const { return static_cast<int>(classes_.size()); }
  QSize smallestCell() const;
  Grid gridIn(QSize size, bool shrinks) const;
  double valueOf(Cell cell) const;  // from 0 to 1, for its colour
  void paintPaper(const Sheet& sheet) const;
  void layOut();
  std::optional<Cell> cellAt(QPoint position) const;
  void choose(Cell cell);
  void paintCells(QPainter& painter, const Grid& grid) const;
  void paintNames(QPainter& painter, const Grid& grid, std::optional<Cell> marked) const;
  void paintLegend(QPainter& painter, QPoint origin) const;

  QStringList classes_;
  Counts counts_;
  std::vector<std::int64_t> totals_;  // of each row
  std::int64_t largest_ = 0;
  int widestName_ = 0;
  bool overview_ = false;
  bool shares_ = false;
  Grid grid_;
  std::optional<Cell> selected_;
  std::optional<Cell> hovered_;
  QScrollBar* across_;
  QScrollBar* down_;
};

}  // namespace attune::ui
