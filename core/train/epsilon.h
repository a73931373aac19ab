#pragma once

#include "core/store/run_record.h"

// The ε that a run trains with, is attacked with, and has reached in the model that it keeps.
namespace attune {

// After the ramp; 0 without a perturbation.
double trainingEpsilon(const Settings& settings);

// The length of the ramp in a run that starts with these settings. It is cut short so that the
// last epoch, or the second half of an only epoch, trains at the full ε.
double rampEpochs(const Settings& atStart);

// The attack that validation meets unless `attack_epsilon` names another. It does not depend on ε,
// so curves under attack compare within a run and between runs.
double standardAttack(const Settings& settings);
double attackEpsilon(const Settings& settings);  // 0 when validation is not attacked

// What the kept weights last trained with: the live changes made before them and, if they are from
// within the ramp, the ε that it had reached.
Settings keptSettings(const Settings& atStart, const RunSummary& summary);
bool keptWithinRamp(const Settings& atStart, const RunSummary& summary);

}  // namespace attune
