#pragma once

#include "core/io/message.h"

namespace attune::topics::messages {

inline constexpr auto unknownModel =
    phrase("TopicsUnknownModel", "There is no topic model \"{0}\". Choose from: {1}.");
inline constexpr auto unknownInput =
    phrase("TopicsUnknownInput", "There is no input \"{0}\". Choose from: {1}.");
inline constexpr auto unknownProbe =
    phrase("TopicsUnknownProbe", "There is no probe \"{0}\". Choose from: {1}.");
inline constexpr auto unknownPart =
    phrase("TopicsUnknownPart", "Probes cannot be scored on \"{0}\". Choose from: {1}.");
inline constexpr auto keyIsAxis =
    phrase("TopicsKeyIsAxis",
           "A topic experiment does not take {0} as a setting. Its list of {1} decides that.");
inline constexpr auto topicsTakeNoEncoder =
    phrase("TopicsTakeNoEncoder",
           "Topic models read words, and take no pretrained encoder. Leave it out.");
inline constexpr auto needsTwoTopics =
    phrase("TopicsNeedsTwo", "One topic tells no texts apart. Set topics to 2 or more.");
inline constexpr auto diverged =
    phrase("TopicsDiverged", "Its training gave a number that is not finite. Lower {0}.");
inline constexpr auto needsOneLabel =
    phrase(
        "TopicsNeedOneLabel",
        "{0} has several labels for a text, and the topic models' probes predict one. Choose one "
        "label column{flag}.")
        .withFlags("--label-column");

}  // namespace attune::topics::messages
