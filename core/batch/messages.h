#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto answerFormatUnknown = phrase(
    "AnswerFormatUnknown", "{0}: end the name with .xlsx, .csv or .jsonl, to choose the format.");
inline constexpr auto answersOverInput =
    phrase("AnswersOverInput", "{0} is the file to classify. Save the answers under another name.");
inline constexpr auto workbookFull =
    phrase("WorkbookFull", "{0}: a sheet holds at most {1} rows. Save as .csv or .jsonl instead.");
inline constexpr auto workbookNotWritten =
    phrase("WorkbookNotWritten", "{0} could not be written: {1} Check the free disk space.");
inline constexpr auto cellsShortened =
    phrase("CellsShortened",
           "{0}: cells cut to a workbook's limit of 32,767 characters: {1}. The whole texts were "
           "classified, and .csv or .jsonl would keep them.");
inline constexpr auto lateColumnsLeftOut =
    phrase("LateColumnsLeftOut",
           "{0}: columns that first appear at line {1} or later were left out. Save as .jsonl to "
           "keep them.");
inline constexpr auto rowsInDoubt =
    phrase("RowsInDoubt",
           "{0}: rows that could not be read well, and are marked for review: {1}. The first is "
           "line {2}: {3}");

}  // namespace attune::messages
