#pragma once

#include <cstdint>

#include "core/settings/settings.h"

// The one place that knows how earlier versions of Attune worked.
namespace attune {

// The version of model files, runs' records and study files. It rises when a new setting's default
// differs from how the program worked without it.
inline constexpr std::int64_t kStoredSettingsVersion = 4;

// Adds the settings that a study's definition of `version` lacks, with the values that it meant.
void upgradeDefinition(Settings& settings, std::int64_t version);

// The same for what was trained already: a model, a run, or the study in a folder of runs.
void upgradeStored(Settings& settings, std::int64_t version);

// The same for a run, which may go on.
void upgradeRun(Settings& settings, std::int64_t version);

bool isOfEarlierEdition(const Settings& settings);

// For the settings that a person gives to a new run. Throws InputError.
void refuseEarlierEdition(const Settings& settings);

// The defaults in which the settings' edition differs from the table.
Settings defaultsOfEdition(const Settings& settings);

// Of a study's run: the settings that its folder is named by. A name never changes with a release.
Settings namingSettings(Settings settings, bool modelPools);

// How a run derives its rows, tokens, decision and kept weights from its files. A resume derives
// them again, so a run of edition 1 keeps all of these off.
struct Conventions {
  bool ordersClassesByNumber = true;  // else only labels that are numbers as a whole
  bool groupsCopies = true;  // else only texts that differ in case or spacing stay together
  bool latestTokens = true;  // see maskContacts, mendTyping and byFrequency of TokenizerOptions
  bool wordsByHash = true;   // else equally common words stand in the order of the texts
  bool favoursRareClasses = true;  // where one class dominates
  bool tempersLongTexts = true;    // those longer than any in training

  // These are off in edition 2 as well.
  bool waitsForRamp = true;         // ε's ramp ends within the run, and no weights from it are kept
  bool dropsRareWords = true;       // see kFewestFamilies
  bool separatesNearCopies = true;  // of a given part's texts, from the training rows
  bool doubtsFewRows = true;        // see BlendProblem
  bool sumsInEightLanes = true;     // see SumLanes
  bool encodesWrittenText = true;   // see EncoderInput
  bool readsEncodersThoroughly = true;  // with added tokens, a cased vocabulary, and large states
  bool usesProbe = true;       // in the blend on an encoder, whose head has today's defaults
  bool attendsToWords = true;  // on an encoder, AVBC's α and β leave out what ends a clause
};

Conventions conventionsOf(const Settings& settings);

}  // namespace attune
