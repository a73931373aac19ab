#include "ui/charts/marks.h"

#include <QObject>

namespace attune::ui {

std::vector<PlacedMark> placeMarks(const std::vector<Mark>& marks, double left, double right,

                                   const std::function<double(const QString&)>& widthOf) {
  constexpr double together = 8;  // pixels
  std::vector<PlacedMark> placed;
  double freeUpTo = right;
  for (auto mark = marks.rbegin(); mark != marks.rend();) {
    const auto latest = mark;
    while (mark != marks.rend() && latest->x - mark->x < together) ++mark;
    if (latest->x < left - 0.5 || latest->x > right + 0.5) continue;

    PlacedMark next{.x = latest->x, .label = latest->label};
    if (const auto count = mark - latest; count == 2) {
      next.label = std::next(latest)->label + ", " + latest->label;
    } else if (count > 2) {
      next.label = QObject::tr("%1 changes").arg(count);
    }
    next.width = widthOf(next.label);
    // To the right of the line where it fits, else to its left.
    for (const double start : {next.x, next.x - next.width}) {
      if (start < left - 0.5 || start + next.width > freeUpTo + 0.5) continue;
      next.labelled = true;
      next.left = start;
      freeUpTo = start - 3;
      break;
    }
    placed.push_back(next);
  }
  return placed;
}

}  // namespace attune::ui
