#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto notAProject = phrase(
    "NotAProject", "{0} is not a labelling project: it holds no labels.jsonl that Attune wrote.");
inline constexpr auto projectTooNew =
    phrase("ProjectTooNew",
           "{0} has the project format {1}, and this Attune reads up to {2}. Update Attune.");
inline constexpr auto projectInUse =
    phrase("ProjectInUse", "{0} is being labelled in another window or command. Close that first.");
inline constexpr auto projectFolderTaken =
    phrase("ProjectFolderTaken", "{0} exists already. Choose a new name for the project.");
inline constexpr auto projectLineDamaged =
    phrase("ProjectLineDamaged", "{0}:{1}: this line is damaged, and was passed over.");
inline constexpr auto projectFileUnread =
    phrase("ProjectFileUnread",
           "The rows of one file are left out, and their labels are kept. If it has moved, add it "
           "again. {0}");
inline constexpr auto projectNeedsFiles =
    phrase("ProjectNeedsFiles",
           "{0} is a folder or a pipe, and a project needs files that it can read again. Save the "
           "texts in one file.");
inline constexpr auto projectTooLarge =
    phrase("ProjectTooLarge",
           "{0}: a project holds at most {1} rows. Label a sample of them, and "
           "classify the rest with the trained model.");
inline constexpr auto projectHasTooManyClasses =
    phrase("ProjectHasTooManyClasses", "A project holds at most {0} classes. Merge some.");
inline constexpr auto projectHasFewLabels =
    phrase("ProjectHasFewLabels",
           "{0} has too few labels to train on. Label some rows of at least two classes.");
inline constexpr auto labelsTakenFromFile =
    phrase("LabelsTakenFromFile", "{0}: the labels that it has already come from {1}.");
inline constexpr auto labelsLeftInFile =
    phrase("LabelsLeftInFile",
           "{0}: no column was taken for labels. If one holds some already, choose it{flag}.")
        .withFlags("--label-column");
inline constexpr auto labelsOfGoneTexts =
    phrase("LabelsOfGoneTexts",
           "Labelled texts that are no longer in the files, and still teach the model: {0}.");
inline constexpr auto projectLacksColumn =
    phrase("ProjectLacksColumn", "The project's files have no column \"{0}\". Choose one of: {1}.");
inline constexpr auto tooManyValuesToCompare =
    phrase("TooManyValuesToCompare",
           "The column \"{0}\" has more than {1} different values. Choose one with fewer.");
inline constexpr auto datesAmbiguous =
    phrase("DatesAmbiguous",
           "In the column \"{0}\", a date such as {1} may start with its day or with its month. "
           "Write the dates with the year first.");
inline constexpr auto projectLacksFile =
    phrase("ProjectLacksFile", "The project has no file \"{0}\". Choose one of: {1}.");
inline constexpr auto handBackFormatUnknown =
    phrase("HandBackFormatUnknown", "{0}: end the name with .xlsx or .csv.");

inline constexpr auto aboutSoRight =
    phrase("AboutSoRight", "About {0}% right, likely between {1} and {2}, judged by {3} checks.");
inline constexpr auto checksLacking = phrase(
    "ChecksLacking", "How often the suggestions are right will show after a few more checks.");
inline constexpr auto newRowsUnchecked =
    phrase("NewRowsUnchecked",
           "The new rows have had no checks yet. Label some more, and the figures return.");
inline constexpr auto everyRowLabelled =
    phrase("EveryRowLabelled", "Every row has a label from a person, so the shares are exact.");
inline constexpr auto tooEarlyToTell =
    phrase("TooEarlyToTell", "It is too early to tell whether more labelling helps.");
inline constexpr auto labellingStillHelps =
    phrase("LabellingStillHelps",
           "More labelling still helps: the later half of the labels made the suggestions better.");
inline constexpr auto labellingLevelsOff =
    phrase("LabellingLevelsOff",
           "The later half of the labels made no clear difference to the suggestions. More checks "
           "still narrow the intervals.");

}  // namespace attune::messages
