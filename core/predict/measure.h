#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "core/data/label_set.h"
#include "core/io/message.h"

namespace attune {

// With several labels, the accuracy is the share of rows that are wholly right. The macro measures
// are means over the classes that occur or are predicted.
enum class Measure { Accuracy, MacroF1, MicroF1, MacroPrecision, MacroRecall };

// In that order, as the setting `score` and JSON name them.
inline constexpr std::array<std::string_view, 5> kMeasureNames{"accuracy", "macro_f1", "micro_f1",
                                                               "macro_precision", "macro_recall"};

inline std::string_view nameOf(Measure measure) {
  return kMeasureNames.at(static_cast<std::size_t>(measure));
}
Measure measureNamed(std::string_view name);  // one of those
Phrase titleOf(Measure measure);

// The true and the given labels of some rows, as indexes into `sets`. Without those, as classes.
struct Verdicts {
  std::span<const int> labels;
  std::span<const int> predicted;
  std::span<const LabelSet> sets;
};

struct LabelTally {
  double rows = 0;   // that have the label
  double given = 0;  // that were given it
  double hits = 0;   // both

  double precision() const { return given > 0 ? hits / given : 0; }
  double recall() const { return rows > 0 ? hits / rows : 0; }
  double f1() const { return rows + given > 0 ? 2 * hits / (rows + given) : 0; }
};

// For at least so many classes.
std::vector<LabelTally> tallyLabels(const Verdicts& verdicts, std::size_t classes = 0);

// A value for each row, whose mean is the score and whose variance is that of drawing the rows.
// Where the score is no mean over rows, it is the row's first-order influence on it.
std::vector<double> contributions(const Verdicts& verdicts, Measure measure);

double scoreOf(const Verdicts& verdicts, Measure measure);  // 0 without rows

}  // namespace attune
