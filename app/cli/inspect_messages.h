#pragma once

#include "core/io/message.h"

// What `inspect` and `predict` say.
namespace attune::messages {

inline constexpr auto inspectFile = phrase("InspectFile", "{0}: {1} ({2})");
inline constexpr auto inspectColumns =
    phrase("InspectColumns", "  Text from {0} and label from {1}, of the columns {2}");
inline constexpr auto inspectColumnsByNumber = phrase(
    "InspectColumnsByNumber", "  No header. Text from {0} and label from {1}, of the columns {2}");
inline constexpr auto inspectRows =
    phrase("InspectRows", "Rows: {0} labelled, {1} unlabelled, {2} dropped by class, {3} skipped");
inline constexpr auto inspectSeveral =
    phrase("InspectSeveral", "A text may have several labels. Rows to which none applies: {0}.");
inline constexpr auto inspectTogether =
    phrase("InspectTogether",
           "\"{0}\" and \"{1}\" go together in {2} rows, {3} times as often as by chance.");
inline constexpr auto inspectSplit =
    phrase("InspectSplit", "Split: {0} for training, {1} for validation, {2} for testing");
inline constexpr auto inspectTokens =
    phrase("InspectTokens",
           "Tokens ({0}): median {1} in a text, 95% up to {2}, longest {3}; {4} different");
inline constexpr auto inspectCutOff =
    phrase("InspectCutOff", "Cut off by max_tokens={0}: {1} of texts");
inline constexpr auto inspectVectors =
    phrase("InspectVectors",
           "Vectors: {0} of width {1}, covering {2} of all tokens and {3} of the different ones");
inline constexpr auto inspectMissing = phrase("InspectMissing", "Commonest without a vector: {0}");
inline constexpr auto inspectMore = phrase("InspectMore", "  and {0} more, which --json lists");

inline constexpr auto predictNeedsOneInput =
    phrase("PredictNeedsOneInput", "Give one of: a file, - for standard input, or --text TEXT.");
inline constexpr auto predictTextToFile =
    phrase("PredictTextToFile", "--out is for a file or -. To save the answer for --text, use >.");
inline constexpr auto predictTextNotUtf8 =
    phrase("PredictTextNotUtf8", "The text after --text is not UTF-8. Use a UTF-8 terminal.");
inline constexpr auto reviewBelowInvalid =
    phrase("ReviewBelowInvalid", "--review-below cannot be \"{0}\". Give a number from 0 to 1.");
inline constexpr auto predictColumns =
    phrase("PredictColumns", "Classifying {0}, of the columns {1}. --text-column chooses others.");
inline constexpr auto predictActivity = phrase("PredictActivity", "Classifying");
inline constexpr auto predictWrote =
    phrase("PredictWrote", "Wrote {0}. Rows: {1}. Marked for review: {2}.");
inline constexpr auto predictToken = phrase("PredictToken", "Token");

}  // namespace attune::messages
