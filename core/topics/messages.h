#pragma once

#include "core/io/message.h"

namespace attune::topics::messages {

// The experiment
inline constexpr auto unknownModel =
    phrase("TopicsUnknownModel", "There is no topic model \"{0}\". Choose from: {1}.");
inline constexpr auto unknownInput =
    phrase("TopicsUnknownInput", "There is no input \"{0}\". Choose from: {1}.");
inline constexpr auto unknownProbe =
    phrase("TopicsUnknownProbe", "There is no probe \"{0}\". Choose from: {1}.");
inline constexpr auto unknownPart =
    phrase("TopicsUnknownPart", "Probes cannot be scored on \"{0}\". Choose from: {1}.");
inline constexpr auto listIsEmpty =
    phrase("TopicsListIsEmpty", "The list of {0} is empty. Give one at least.");
inline constexpr auto listRepeats =
    phrase("TopicsListRepeats", "The list of {0} has {1} twice. Keep one of them.");
inline constexpr auto tooManySeeds = phrase("TopicsTooManySeeds", "Give {0} seeds at most.");
inline constexpr auto needsData =
    phrase("TopicsNeedsData",
           "There are no texts to learn from. Give --train FILE, or an experiment whose [data] "
           "table has train = \"FILE\".");
inline constexpr auto keyIsAxis =
    phrase("TopicsKeyIsAxis",
           "A topic experiment does not take {0} as a setting. Its list of {1} decides that.");
inline constexpr auto topicsTakeNoEncoder =
    phrase("TopicsTakeNoEncoder",
           "Topic models read words, and take no pretrained encoder. Leave it out.");
inline constexpr auto keyIsShared =
    phrase("TopicsKeyIsShared",
           "All models read the same tokens and rows, so {0} cannot be set for one. Move it to "
           "[settings].");
inline constexpr auto needsTwoTopics =
    phrase("TopicsNeedsTwo", "One topic tells no texts apart. Set topics to 2 or more.");
inline constexpr auto diverged =
    phrase("TopicsDiverged", "Its training gave a number that is not finite. Lower {0}.");
inline constexpr auto fitting = phrase("TopicsFitting", "{0} on {1}, seed {2}");
inline constexpr auto fitFailed = phrase("TopicsFitFailed", "{0} is left out. {1}");

// The report
inline constexpr auto title = phrase("TopicsTitle", "Topic models");
inline constexpr auto headModel = phrase("TopicsHeadModel", "Model");
inline constexpr auto headInput = phrase("TopicsHeadInput", "Input");
inline constexpr auto headAgainst = phrase("TopicsHeadAgainst", "Against");
inline constexpr auto headSeeds = phrase("TopicsHeadSeeds", "Seeds");
inline constexpr auto headMajority = phrase("TopicsHeadMajority", "Majority");
inline constexpr auto headCoherence = phrase("TopicsHeadCoherence", "NPMI");
inline constexpr auto headTopic = phrase("TopicsHeadTopic", "Topic");
inline constexpr auto headWords = phrase("TopicsHeadWords", "Top words");
inline constexpr auto difference = phrase("TopicsDifference", "{0} ({1} to {2})");
inline constexpr auto accuracy = phrase("TopicsAccuracy", "accuracy");
inline constexpr auto needsOneLabel =
    phrase(
        "TopicsNeedOneLabel",
        "{0} has several labels for a text, and the topic models' probes predict one. Choose one "
        "label column{flag}.")
        .withFlags("--label-column");
inline constexpr auto macroF1 = phrase("TopicsMacroF1", "macro-F1");
inline constexpr auto noteOnTest =
    phrase("TopicsNoteOnTest",
           "{0} topics from {1} training rows. Probes give {2} in percent on {3} test rows.");
inline constexpr auto noteOnValid =
    phrase("TopicsNoteOnValid",
           "{0} topics from {1} training rows. Probes give {2} in percent on {3} validation rows.");
inline constexpr auto noteColumns =
    phrase("TopicsNoteColumns",
           "Majority always answers with the commonest class. NPMI, from -1 to 1, is how far a "
           "topic's top words share texts.");
inline constexpr auto noteSpread =
    phrase("TopicsNoteSpread", "± is the standard deviation over seeds.");
inline constexpr auto noteSvmSample =
    phrase("TopicsNoteSvmSample", "The SVM learned from a sample of {0} training rows.");
inline constexpr auto noteUnfinished =
    phrase("TopicsNoteUnfinished", "Only {0} of {1} fits are in these results.");
inline constexpr auto noteDifferences =
    phrase("TopicsNoteDifferences",
           "Differences are in points, paired by seed and row, each with its own 95% interval.");

}  // namespace attune::topics::messages
