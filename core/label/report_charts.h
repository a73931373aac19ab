#pragma once

#include "core/label/findings.h"

// A report's charts, as SVG for an HTML page. They are empty without estimates.
namespace attune {

std::string chartOfClasses(const Findings& findings);

// A small one for each class, all on one scale.
std::string chartsByColumn(const Findings& findings, const SharesByColumn& shares);

}  // namespace attune
