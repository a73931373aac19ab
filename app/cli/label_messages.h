#pragma once

#include "core/io/message.h"

namespace attune::messages::labelling {

inline constexpr auto unknownAction =
    phrase("LabelUnknownAction", "`label` has no action \"{0}\". Choose one of: {1}.");
inline constexpr auto idleOption = phrase("LabelIdleOption", "`label {0}` does not take {1}.");
inline constexpr auto needsOption = phrase("LabelNeedsOption", "`label {0}` needs {1}.");
inline constexpr auto made =
    phrase("LabelMade",
           "{0} has {1} rows, of which {2} are labelled. `attune-cli label next` gives "
           "the rows to label.");
inline constexpr auto reading = phrase("LabelReading", "Reading the texts");
inline constexpr auto lineUnclear = phrase(
    "LabelLineUnclear",
    "{0}:{1}: nothing was labelled, since this line is not an id from `label next`, a tab, and a "
    "label. Write ? for a row that you are unsure of.");
inline constexpr auto recorded = phrase("LabelRecorded", "Labels recorded: {0}.");
inline constexpr auto settled = phrase("LabelSettled", "Disputes settled: {0}. Left: {1}.");
inline constexpr auto disputes = phrase(
    "LabelDisputes", "Disputed rows: {0}. `attune-cli label next --queue disputed` lists them.");
inline constexpr auto dryRun =
    phrase("LabelDryRun", "This was a dry run, and nothing has changed.");
inline constexpr auto needsOneFile =
    phrase("LabelNeedsOneFile", "`label {0}` takes one file at a time.");
inline constexpr auto overlapUnclear =
    phrase("LabelOverlapUnclear",
           "--overlap cannot be \"{0}\". Give a share from 0 to 1, or a percentage such as 25%.");
inline constexpr auto nothingToRedo = phrase("LabelNothingToRedo", "There is nothing to redo.");
inline constexpr auto nothingToUndo = phrase("LabelNothingToUndo", "There is nothing to undo.");
inline constexpr auto classLacking =
    phrase("LabelClassLacking",
           "The project has no class \"{0}\" to rename to \"{1}\". Its classes are: {2}.");
inline constexpr auto merged = phrase(
    "LabelMerged", "\"{0}\" is merged into \"{1}\". `attune-cli label undo` takes that back.");
inline constexpr auto renamesChained =
    phrase("LabelRenamesChained",
           "\"{0}\" is both renamed and given as a new name, which would merge classes. Rename one "
           "class at a time.");
inline constexpr auto joinedTable =
    phrase("LabelJoinedTable",
           "The files became one plain table. To get a workbook back with its formats and "
           "formulas, name it: `label export PROJECT FILE`.");
inline constexpr auto counts =
    phrase("LabelCounts", "Rows: {0}. Labelled by a person: {1}. Checks: {2}.");
inline constexpr auto handedBack =
    phrase("LabelHandedBack", "Wrote {0}, with {1} labels from a person and {2} from the model.");
inline constexpr auto wrote = phrase("LabelWrote", "Wrote {0}.");
inline constexpr auto needsOneColumn =
    phrase("LabelNeedsOneColumn",
           "`label {0}` takes --by only once. `label report` takes it several times.");
inline constexpr auto share = phrase("LabelShare", "Share");
inline constexpr auto words = phrase("LabelWords", "Telling words");
inline constexpr auto uncovered = phrase("LabelUncovered", "no class covers it");

}  // namespace attune::messages::labelling
