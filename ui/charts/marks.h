#pragma once

#include <QString>
#include <functional>
#include <vector>

#include "ui/common/wording.h"

namespace attune::ui {

struct Mark {
  double x = 0;
  Wording label;
};

struct PlacedMark {
  double x = 0;
  QString label;          // "3 changes" for marks that would run together
  bool labelled = false;  // whether there is room for it
  double left = 0;        // of the label
  double width = 0;
};

// Lays out marks, given in pixels and in order, between `left` and `right`. No two labels overlap,
// and the latest get room first.
std::vector<PlacedMark> placeMarks(const std::vector<Mark>& marks, double left, double right,
                                   const std::function<double(const QString&)>& widthOf);

}  // namespace attune::ui
