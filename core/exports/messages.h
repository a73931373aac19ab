#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto exportNeedsModel = phrase(
    "ExportNeedsModel", "{0} has no saved model yet. Let it train for an epoch, or resume it.");
inline constexpr auto exportNeedsTestRows =
    phrase("ExportNeedsTestRows",
           "{0} has no test rows. Train with a test file, or a test_share above 0.");
inline constexpr auto exportNeedsTopics =
    phrase("ExportNeedsTopics", "The model {0} has no topic vectors. Train avbc to get them.");
inline constexpr auto exportNeedsSentenceVectors =
    phrase("ExportNeedsSentenceVectors",
           "The model {0} has no sentence vectors. Train a network to get them.");
inline constexpr auto exportWouldMix = phrase(
    "ExportWouldMix",
    "{0} is not of this run, and would stay among its files. Remove it, or choose another folder.");

}  // namespace attune::messages
