#pragma once

#include "core/io/message.h"

namespace attune::messages {

// TOML files
inline constexpr auto atLineOfFile = phrase("AtLineOfFile", "{0}:{1}: {2}");
inline constexpr auto tomlSyntax =
    phrase("TomlSyntax",
           "{0}:{1}: this is not valid TOML ({2}). Write each line as key = value, with text in "
           "straight quotes, a point for decimals, and / in paths.");
inline constexpr auto tomlNotUtf8 = phrase(
    "TomlNotUtf8", "{0}:{1}: this is not UTF-8 text, as TOML must be. Save the file as UTF-8.");
inline constexpr auto tomlLineTooComplex =
    phrase("TomlLineTooComplex", "{0}:{1}: a line may hold {2} dots at most. Split it.");
inline constexpr auto tomlUnknownKey =
    phrase("TomlUnknownKey", "There is no key \"{0}\" here. The keys are: {1}.");
inline constexpr auto tomlRepeatedKey =
    phrase("TomlRepeatedKey", "{0} is given twice. Keep one of them.");
inline constexpr auto tomlNeedsText = phrase("TomlNeedsText", "{0} needs text in quotes.");
inline constexpr auto tomlNeedsFlag = phrase("TomlNeedsFlag", "{0} needs true or false.");
inline constexpr auto tomlNeedsInteger =
    phrase("TomlNeedsInteger", "{0} needs a whole number from {1} to {2}.");
inline constexpr auto tomlNeedsTable =
    phrase("TomlNeedsTable", "{0} needs a table, such as {0} = {{ key = value }}.");
inline constexpr auto tomlNeedsOneValue =
    phrase("TomlNeedsOneValue",
           "{0} needs one number, text, true or false. To try several values, use a study's grid.");
inline constexpr auto formatTooNew = phrase(
    "FormatTooNew",
    "{0} has format {1}, and this Attune reads up to format {2}. Use a newer version of Attune.");

// Runs
inline constexpr auto notARun =
    phrase("NotARun",
           "{0} is not a run: it has no settings.toml. Give a folder that Attune trained into.");
inline constexpr auto runFileDamaged = phrase(
    "RunFileDamaged", "{0} is damaged, or was not written by Attune. Restore it from a copy.");
inline constexpr auto rowsReadOtherwise = phrase(
    "RowsReadOtherwise",
    "{0} was made by an earlier Attune, which read its data differently. {1} The run's model still "
    "answers, but the run cannot go on, and its rows cannot be shown. Start a new run or study.");
inline constexpr auto rowsDiffer =
    phrase("RowsDiffer", "Today, {0} gives other rows, texts or classes.");
inline constexpr auto runLogDamaged =
    phrase("RunLogDamaged",
           "{0}:{1}: this line is damaged, and was left out ({2} such lines in all). The curves "
           "lack it. If it held a live change, a replay lacks that too.");
inline constexpr auto runExists =
    phrase("RunExists",
           "{0} already holds a run, and a run is never overwritten. Choose a new folder, or go on "
           "with `attune-cli resume`.");
inline constexpr auto runFolderNotEmpty =
    phrase("RunFolderNotEmpty", "{0} exists, and is not an empty folder. Choose a new folder.");
inline constexpr auto runInUse = phrase(
    "RunInUse", "Another program is writing {0}. Wait for it to end, or stop it, and try again.");
inline constexpr auto runCannotLock = phrase(
    "RunCannotLock", "Cannot lock {0}: {1}. Choose a folder on a file system that has locks.");
inline constexpr auto runDataMissing =
    phrase("RunDataMissing",
           "The run's data is no longer at {0}. If it was moved, give its new folder{flag}.")
        .withFlags("--data DIR");
inline constexpr auto runDataNotInFolder =
    phrase("RunDataNotInFolder",
           "The run's data is not at {0}, and {1} has nothing of that name. Give the folder that "
           "holds it.");
inline constexpr auto runDataChanged =
    phrase("RunDataChanged",
           "{0} has changed since the run began: its checksum differs. Restore it, give the folder "
           "of an unchanged copy{flag}, or start a new run.")
        .withFlags("--data DIR");
inline constexpr auto keptEpoch =
    phrase("KeptEpoch", "The saved model is from epoch {0}, at step {1} of {2}.");
inline constexpr auto keptBeforeChange = phrase(
    "KeptBeforeChange",
    "That is before {0} was changed at step {1}, so the scores do not show what the change did.");

}  // namespace attune::messages
