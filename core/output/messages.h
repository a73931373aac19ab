#pragma once

#include "core/io/message.h"

namespace attune::messages {
inline constexpr auto outputIsInput =
    phrase("OutputIsInput",
           "{0} is an input of this work: its texts, its model, or the data of its run. Attune "
           "never writes over those. Choose another name.");
inline constexpr auto outputIsRunFile =
    phrase("OutputIsRunFile",
           "{0} is one of the files that a run or a study keeps for itself. Choose another name.");
inline constexpr auto outputEndingMisleads = phrase(
    "OutputEndingMisleads",
    "{0}: this would be a {1} file under a name that says otherwise. End the name with {1}.");
inline constexpr auto workbookFull =
    phrase("WorkbookFull", "{0}: a sheet holds at most {1} rows. Save as .csv instead.");
inline constexpr auto workbookCellTooLong =
    phrase("WorkbookCellTooLong",
           "{0}: a cell of row {1} is longer than a workbook's limit of 32,767 characters. Save as "
           ".csv instead.");
inline constexpr auto workbookTooWide =
    phrase("WorkbookTooWide", "{0}: the sheet has no room for more columns. Save as .csv instead.");
inline constexpr auto workbookRangeInTheWay =
    phrase("WorkbookRangeInTheWay",
           "{0}: the table or formula in {1} is in the way of the added columns. Move it to "
           "another sheet, or save as .csv instead.");
inline constexpr auto workbookChanged =
    phrase("WorkbookChanged", "{0} has changed since it was read. Open it again.");
inline constexpr auto workbookNotWritten =
    phrase("WorkbookNotWritten", "{0} could not be written: {1}. Save as .csv instead.");

}  // namespace attune::messages
