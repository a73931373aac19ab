#pragma once

#include <optional>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/predict/metrics.h"

namespace attune::cli {

Json metricsJson(const std::optional<Metrics>& metrics);  // null when there are none

// The totals, each class, and the confusion matrix where it fits a terminal.
void printMetrics(const Metrics& metrics, bool holdsTrained);
void printRemarks(const Metrics& metrics);
std::string intervalText(Interval interval);  // 71.2–78.9%

Option withTrainedFlag();

}  // namespace attune::cli
