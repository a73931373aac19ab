#pragma once

#include <QPainter>

namespace attune::ui {

// For the numbers in and beside the cells.
QFont rangeFont(QFont font);

// A flat row keeps its pattern, washed out and hatched so that nobody takes it for signal.
// Returns the cell's colour.
QColor paintCell(QPainter& painter, const QRect& cell, float share, bool flat, bool isSigned);

}  // namespace attune::ui
