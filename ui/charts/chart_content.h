#pragma once

#include <QStringList>
#include <algorithm>
#include <optional>
#include <vector>

#include "ui/charts/marks.h"
#include "ui/charts/series.h"

namespace attune::ui {

struct Curve {
  enum class Kind {
    Noisy,  // a value for each step: drawn faintly, under a smoothed line
    Line,
    Points,  // a line with a dot at each value
    Bars,
  };
  Wording name;
  int colour = 0;  // an index into the theme's series
  Kind kind = Kind::Line;
  bool dashed = false;
  Series points;
  Series bandLow;  // both empty, or both at the same x
  Series bandHigh;
  bool hidden = false;
};

// A level to compare the curves with, such as a baseline's score.
struct Level {
  Wording name;
  double y = 0;
};

// What a chart shows.
struct ChartContent {
  Wording title;
  Wording xName;
  bool percent = false;  // y is a share from 0 to 1
  QStringList xLabels;   // when given, x counts these from 0
  QString placeholder;   // shown while there are no points
  std::vector<Curve> curves;
  std::optional<Level> level;
  std::vector<Mark> marks;  // in order of x
  Wording yName;            // for exports, where it is not the title
  bool xPercent = false;
  std::vector<double> xValues;  // when given, rising: x spans these, and need not start at 0
  bool xLog = false;            // for those

  bool hasBars() const { return std::ranges::count(curves, Curve::Kind::Bars, &Curve::kind) > 0; }
};

}  // namespace attune::ui
