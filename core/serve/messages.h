#pragma once

#include "core/io/message.h"

namespace attune::messages::serve {

inline constexpr auto cannotListen = phrase("ServeCannotListen",
                                            "Cannot listen on {0}, port {1}: {2}. Choose an IP "
                                            "address of this computer, and a port that is free.");
inline constexpr auto needsKey = phrase("ServeNeedsKey",
                                        "Other computers can reach {0}, so the server needs a key. "
                                        "Write one into a file, and name it with --api-key-file.");
inline constexpr auto badKey =
    phrase("ServeBadKey",
           "{0} must hold one key of at least {1} ASCII letters, digits or marks, without spaces.");
inline constexpr auto listening =
    phrase("ServeListening", "Serving {0} at {1}. SIGHUP loads it anew, and Ctrl+C stops.");
inline constexpr auto reloaded = phrase("ServeReloaded", "Loaded {0} anew.");
inline constexpr auto notReloaded =
    phrase("ServeNotReloaded", "The model from before goes on serving. {0}");
inline constexpr auto foreignHost =
    phrase("ServeForeignHost",
           "Without a key, this server answers only as localhost or a loopback address. Use one of "
           "those, or start it with a key.");
inline constexpr auto foreignOrigin = phrase("ServeForeignOrigin",
                                             "A page of another site may not use this server. Call "
                                             "it from a program, or from its own page.");
inline constexpr auto wrongKey = phrase(
    "ServeWrongKey",
    "The key is missing or wrong. Send it in the header Authorization, after the word Bearer.");
inline constexpr auto noSuchRoute = phrase(
    "ServeNoSuchRoute",
    "There is no such route. Use POST /predict or /classify, or GET /health, /info or /metrics.");
inline constexpr auto notHttp = phrase("ServeNotHttp",
                                       "This is no whole HTTP request, or its headers are too "
                                       "long. Send it again with an ordinary client.");
inline constexpr auto notJson =
    phrase("ServeNotJson", "The body must be one JSON object in UTF-8, at most eight levels deep.");
inline constexpr auto tooManyValues =
    phrase("ServeTooManyValues", "The body has too many JSON values. Send fewer texts at a time.");
inline constexpr auto notInputs =
    phrase("ServeNotInputs",
           "The key \"inputs\" must hold a text, or a batch such as [[\"one\"], [\"two\"]]. If "
           "given, \"raw_scores\" is true or false, and \"top_k\" at least 1.");
inline constexpr auto notTexts = phrase("ServeNotTexts",
                                        "The key \"texts\" must hold a list of strings. If given, "
                                        "\"explain\" and \"heatmap\" are true or false.");
inline constexpr auto noPairs =
    phrase("ServeNoPairs",
           "A list of several strings means a pair of sentences, which this model does not take. "
           "Send a batch as [[\"one\"], [\"two\"]].");
inline constexpr auto emptyBatch =
    phrase("ServeEmptyBatch", "The batch is empty. Send at least one text.");
inline constexpr auto blankText =
    phrase("ServeBlankText",
           "A text is blank. Leave it out, or use /classify, which marks it for review.");
inline constexpr auto textTooLong =
    phrase("ServeTextTooLong", "A text has more than {0} bytes. Send a part of it.");
inline constexpr auto batchTooLarge = phrase(
    "ServeBatchTooLarge", "The batch has {0} texts, and the limit is {1}. Send fewer at a time.");
inline constexpr auto bodyTooLarge =
    phrase("ServeBodyTooLarge", "The body has more than {0} bytes. Send fewer texts at a time.");
inline constexpr auto queueFull = phrase(
    "ServeQueueFull", "The queue of {0} texts has no room for these. Try again in a moment.");
inline constexpr auto tooManyConnections = phrase(
    "ServeTooManyConnections", "The server has its {0} connections open. Try again in a moment.");
inline constexpr auto cameTooSlowly =
    phrase("ServeCameTooSlowly", "The request did not arrive whole within {0} s. Send it again.");
inline constexpr auto tookTooLong =
    phrase("ServeTookTooLong",
           "There was no answer within {0} s. Send fewer or shorter texts, or try again later.");
inline constexpr auto failed =
    phrase("ServeFailed",
           "The model could not answer, perhaps for lack of memory. Try again with fewer texts.");
inline constexpr auto pageTitle = phrase("ServePageTitle", "Classify a text");
inline constexpr auto pageHint = phrase("ServePageHint", "Type or paste a text…");
inline constexpr auto pageKey = phrase("ServePageKey", "Key");
inline constexpr auto pageGone =
    phrase("ServePageGone", "The server does not answer. Start it again.");
inline constexpr auto pageNoLabel = phrase("ServePageNoLabel", "No label applies");
inline constexpr auto pageReview = phrase("ServePageReview", "Needs review");

}  // namespace attune::messages::serve
