#pragma once

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/label/features.h"
#include "core/label/findings.h"
#include "core/label/project.h"

// The actions of the command `label`, and what they share.
namespace attune::cli {

LabelProject openProject(const Arguments& given, LabelLog::Access access);
TextFeatures featuresOf(const LabelProject& project);
std::string sourceNamedBy(const Arguments& given);  // FILE, with any --sheet
FindingsRequest findingsAsked(const Arguments& given);
Json examplesJson(const TextGroup& group, const Labelling& labelling);

void listNextRows(const Arguments& given);
void setLabels(const Arguments& given);
void listTextGroups(const Arguments& given);
void sendSheet(const Arguments& given);

void showLabelStatus(const Arguments& given);
void showAgreement(const Arguments& given);
void exportLabels(const Arguments& given);
void saveReport(const Arguments& given);
void saveModel(const Arguments& given);

}  // namespace attune::cli
