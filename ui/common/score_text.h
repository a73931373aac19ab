#pragma once

#include <QString>

#include "core/predict/metrics.h"

namespace attune::ui {

// What stands beside a score: the intervals of accuracy and macro-F1, the commonest class's score,
// and any class that is never predicted.
QString certaintyText(const Metrics& metrics);

// Whether the score deserves plain good news: it rests on enough rows, lies clearly above the
// commonest class's, and leaves no class out.
bool isConvincing(const Metrics& metrics);

}  // namespace attune::ui
