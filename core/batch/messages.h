#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto answerFormatUnknown = phrase(
    "AnswerFormatUnknown", "{0}: end the name with .xlsx, .csv or .jsonl, to choose the format.");
inline constexpr auto rowsInDoubt =
    phrase("RowsInDoubt",
           "{0}: rows that could not be read well, and are marked for review: {1}. The first is "
           "line {2}: {3}");
inline constexpr auto lateColumns =
    phrase("LateColumns",
           "{0}:{1}: a new column appears here, after the header was written. Give a file and not "
           "a pipe, or save as .jsonl.");
inline constexpr auto severalSheets =
    phrase("SeveralSheets",
           "{0} has several sheets with rows: {1}. Choose the one to classify{flag}.")
        .withFlags("--sheet");
inline constexpr auto quoteSwallowsRows =
    phrase("QuoteSwallowsRows",
           "{0}:{1}: a quote opens here, and the lines up to the next quote look like rows, which "
           "would get no answers. Remove the stray quote or, if they are one text, name the "
           "format{flag}.")
        .withFlags("--format {2}");
inline constexpr auto textsCut =
    phrase("TextsCut",
           "Texts that were too long for the network, which read at most {0} tokens of each: {1}.");

}  // namespace attune::messages
