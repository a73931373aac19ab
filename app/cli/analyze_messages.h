#pragma once

#include "core/io/message.h"

// What `analyze` says.
namespace attune::messages::analyze {

inline constexpr auto idleOption =
    phrase("AnalyzeIdleOption", "`analyze {0}` does not take {1}. It takes: {2}.");
inline constexpr auto needsOption = phrase("AnalyzeNeedsOption", "`analyze {0}` needs {1}.");
inline constexpr auto onlyOnce = phrase("AnalyzeOnlyOnce", "`analyze {0}` takes {1} only once.");
inline constexpr auto needsRows =
    phrase("AnalyzeNeedsRows",
           "{0} is a model file, which holds no rows. Name a labelled file after it, or give the "
           "folder of its run.");
inline constexpr auto flagNeedsFile =
    phrase("AnalyzeFlagNeedsFile",
           "The options that say how to read a file need FILE. A run's rows are read as they were "
           "for training.");
inline constexpr auto badEpsilons =
    phrase("AnalyzeBadEpsilons",
           "--epsilons cannot be \"{0}\". Give up to 100 numbers from 0 to 1000, such as 0,0.5,1.");
inline constexpr auto noSuchToken = phrase(
    "AnalyzeNoSuchToken", "--remove cannot be \"{0}\". Give a token's number, from 1 to {1}.");
inline constexpr auto tooManyHeatmaps =
    phrase("AnalyzeTooManyHeatmaps", "A page holds {0} heatmaps at most. Lower --limit.");
inline constexpr auto noTimeline =
    phrase("AnalyzeNoTimeline",
           "{0} keeps no sentences through training. Give the folder of a network's run.");

inline constexpr auto working = phrase("AnalyzeWorking", "Analyzing");
inline constexpr auto wrote = phrase("AnalyzeWrote", "Wrote {0}. Rows: {1}.");
inline constexpr auto listed = phrase("AnalyzeListed", "Rows: {0}. Listed: {1}.");
inline constexpr auto comparison =
    phrase("AnalyzeComparison",
           "Both right: {0}. Both wrong: {1}. Only {2}: {3}. Only {4}: {5}. McNemar's p: {6}.");
inline constexpr auto first = phrase("AnalyzeFirst", "First");
inline constexpr auto second = phrase("AnalyzeSecond", "Second");
inline constexpr auto difference = phrase("AnalyzeDifference", "Difference");
inline constexpr auto badPoints = phrase("AnalyzeBadPoints",
                                         "--require-no-worse {0} is not understood. Write points "
                                         "of accuracy from 0 to 100, such as 1.5.");
inline constexpr auto lostAClass =
    phrase("AnalyzeLostAClass",
           "{0} has lost the class \"{1}\". If that is intended, compare on rows without it.");
inline constexpr auto mayBeWorse =
    phrase("AnalyzeMayBeWorse",
           "{0} may be {1} points worse than {2}, and less than {3} is required. Keep the old "
           "model, or compare on more rows.");
inline constexpr auto onlyRight =
    phrase("AnalyzeOnlyRight", "Only {0} is right, where {1} answers:");
inline constexpr auto leftOut =
    phrase("AnalyzeLeftOut",
           "The page holds the first {0} of {1} rows. --limit asks for more, up to {2}.");
inline constexpr auto timeline = phrase(
    "AnalyzeTimeline",
    "The network's answer at each validation, and the token that each heatmap row ranks highest:");
inline constexpr auto networkTemperature =
    phrase("AnalyzeNetworkTemperature", "Temperature of the network: {0}");
inline constexpr auto linearTemperature =
    phrase("AnalyzeLinearTemperature", "Temperature of the linear model: {0}");
inline constexpr auto calibrationError = phrase(
    "AnalyzeCalibrationError", "Expected calibration error: {0}, and {1} with no temperature");
inline constexpr auto judgedBy =
    phrase("AnalyzeJudgedBy", "Judged by: {0}. Disputed labels: {1} of {2}.");
inline constexpr auto faithfulness =
    phrase("AnalyzeFaithfulness",
           "The fall of the predicted class's probability when a row's top tokens are removed, "
           "over {0} texts:");
inline constexpr auto agreement = phrase(
    "AnalyzeAgreement",
    "Texts judged: {0}, of which the model labels {1} right. Left out: {2} that it was "
    "trained on, and {3} whose phrase is no part of the tokens that it reads, or all of them.");
inline constexpr auto robustness =
    phrase("AnalyzeRobustness", "{0}: accuracy on {1} texts, when the network is attacked");
inline constexpr auto flips =
    phrase("AnalyzeFlips", "The network's answer changes from {0} to {1} at ε = {2}.");
inline constexpr auto holds =
    phrase("AnalyzeHolds", "The network's answer stays {0} up to ε = {1}.");
inline constexpr auto blendFlips =
    phrase("AnalyzeBlendFlips", "The blend's answer changes at ε = {0}.");
inline constexpr auto topicsInUse =
    phrase("AnalyzeTopicsInUse", "Topics: {0}. Directions in use: {1}. Distinct top words: {2}.");
inline constexpr auto topicTitle = phrase("AnalyzeTopicTitle", "Topic {0}, with the spread {1}");
inline constexpr auto mapAxes =
    phrase("AnalyzeMapAxes", "The axes hold {0} and {1} of the variance.");

inline constexpr auto row = phrase("AnalyzeColumns", "Row");
inline constexpr auto label = phrase("AnalyzeColumns", "Label");
inline constexpr auto predicted = phrase("AnalyzeColumns", "Predicted");
inline constexpr auto suggested = phrase("AnalyzeColumns", "Suggested");
inline constexpr auto confidence = phrase("AnalyzeColumns", "Confidence");
inline constexpr auto text = phrase("AnalyzeColumns", "Text");
inline constexpr auto meanConfidence = phrase("AnalyzeColumns", "Mean confidence");
inline constexpr auto answered = phrase("AnalyzeColumns", "Answered");
inline constexpr auto judgedAnswered = phrase("JudgedAnswered", "Others: answered");
inline constexpr auto judgedAccuracy = phrase("JudgedAccuracy", "Others: accuracy");
inline constexpr auto thresholdHalves =
    phrase("ThresholdHalves",
           "Choose a threshold by the first columns, which are of half of the rows. Report what it "
           "gives on the others.");
inline constexpr auto heatmapRow = phrase("AnalyzeColumns", "Heatmap row");
inline constexpr auto overRandom = phrase("AnalyzeColumns", "Over random");
inline constexpr auto hits = phrase("AnalyzeColumns", "Top token marked");
inline constexpr auto timesChance = phrase("AnalyzeColumns", "Times chance");
inline constexpr auto whenRight = phrase("AnalyzeColumns", "When right");
inline constexpr auto averagePrecision = phrase("AnalyzeColumns", "Average precision");
inline constexpr auto chance = phrase("AnalyzeColumns", "Chance");
inline constexpr auto epoch = phrase("AnalyzeColumns", "Epoch");
inline constexpr auto adversarial = phrase("AnalyzeColumns", "Adversarial");
inline constexpr auto random = phrase("AnalyzeColumns", "Random");
inline constexpr auto blendAdversarial = phrase("AnalyzeColumns", "Blend, adversarial");
inline constexpr auto blendRandom = phrase("AnalyzeColumns", "Blend, random");
inline constexpr auto perturbation = phrase("AnalyzeColumns", "Share of the perturbation");
inline constexpr auto highEnd = phrase("AnalyzeColumns", "High end");
inline constexpr auto lowEnd = phrase("AnalyzeColumns", "Low end");
inline constexpr auto lean = phrase("AnalyzeColumns", "Lean");
inline constexpr auto typical = phrase("AnalyzeColumns", "Typical");
inline constexpr auto network = phrase("AnalyzeColumns", "Network");
inline constexpr auto linear = phrase("AnalyzeColumns", "Linear");
inline constexpr auto beforeRemoval = phrase("AnalyzeColumns", "With every token");

}  // namespace attune::messages::analyze
