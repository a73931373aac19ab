#pragma once

#include "core/io/message.h"

namespace attune::messages {

// The frame
inline constexpr auto programSummary = phrase(
    "ProgramSummary", "Trains, compares and runs classifiers of short Chinese and English texts.");
inline constexpr auto errorLine = phrase("ErrorLine", "Error: {0}");
inline constexpr auto warningLine = phrase("WarningLine", "Warning: {0}");
inline constexpr auto timeLeft = phrase("TimeLeft", "{0} left");
inline constexpr auto wrongCall = phrase("WrongCall", "{0}. See `attune-cli {1}`.");
inline constexpr auto unknownCommand =
    phrase("UnknownCommand", "There is no command \"{0}\". `attune-cli --help` lists them.");
inline constexpr auto optionRepeated = phrase("OptionRepeated", "{0} may be given only once.");
inline constexpr auto optionNeedsInteger =
    phrase("OptionNeedsInteger", "{0} cannot be \"{1}\". Give a whole number from {2} to {3}.");
inline constexpr auto notAChoice =
    phrase("NotAChoice", "{0} cannot be \"{1}\". Choose one of: {2}.");
inline constexpr auto optionsExclude = phrase("OptionsExclude", "Give {0} or {1}, not both.");
inline constexpr auto optionNeedsOption = phrase("OptionNeedsOption", "{0} works only with {1}.");
inline constexpr auto optionIsEmpty = phrase("OptionIsEmpty", "{0} is empty. Give it a path.");
inline constexpr auto cannotPrint = phrase("CannotPrint", "Cannot write the output: {0}.");
inline constexpr auto outOfMemory = phrase(
    "OutOfMemory", "Out of memory. Use fewer rows, or lower batch_size, max_tokens or the widths.");

// Progress
inline constexpr auto barReading = phrase("BarReading", "Reading");
inline constexpr auto barScoring = phrase("BarScoring", "Scoring");
inline constexpr auto barWriting = phrase("BarWriting", "Writing {0}");
inline constexpr auto barTraining = phrase("BarTraining", "epoch {0}, {1} texts a second");
inline constexpr auto barStudy = phrase("BarStudy", "{0} of {1} runs");
inline constexpr auto barSlurm = phrase("BarSlurm", "{0} tasks in the queue");

// Tables
inline constexpr auto columnAccuracy = phrase("ColumnAccuracy", "Accuracy");
inline constexpr auto columnChanges = phrase("ColumnChanges", "Changes");
inline constexpr auto columnInterval = phrase("ColumnInterval", "95% interval");
inline constexpr auto columnNetwork = phrase("ColumnNetwork", "Network alone");
inline constexpr auto columnClass = phrase("ColumnClass", "Class");
inline constexpr auto columnConfusion = phrase("ColumnConfusion", "True \\ predicted");
inline constexpr auto columnFolder = phrase("ColumnFolder", "Folder");
inline constexpr auto columnLoss = phrase("ColumnLoss", "Loss");
inline constexpr auto columnMacroF1 = phrase("ColumnMacroF1", "Macro-F1");
inline constexpr auto columnModel = phrase("ColumnModel", "Model");
inline constexpr auto columnName = phrase("ColumnName", "Name");
inline constexpr auto columnPrecision = phrase("ColumnPrecision", "Precision");
inline constexpr auto columnRecall = phrase("ColumnRecall", "Recall");
inline constexpr auto columnRows = phrase("ColumnRows", "Rows");
inline constexpr auto columnState = phrase("ColumnState", "State");
inline constexpr auto columnSteps = phrase("ColumnSteps", "Steps");
inline constexpr auto columnThreshold = phrase("ColumnThreshold", "Threshold");
inline constexpr auto columnToken = phrase("ColumnToken", "Token");
inline constexpr auto rowValid = phrase("RowValid", "Validation");
inline constexpr auto rowTest = phrase("RowTest", "Test");
inline constexpr auto rowNetwork = phrase("RowNetwork", "Test, network alone");
inline constexpr auto rowBaseline = phrase("RowBaseline", "Test, linear baseline");
inline constexpr auto metricsLine =
    phrase("MetricsLine", "Accuracy {0}, macro-F1 {1} and loss {2} on {3} rows.");
inline constexpr auto intervalsLine =
    phrase("IntervalsLine", "95% intervals: {0} for the accuracy, and {1} for macro-F1.");
inline constexpr auto f1Line = phrase("F1Line", "Macro-F1 is {0} ({1}), and micro-F1 {2} ({3}).");
inline constexpr auto refusalsLine = phrase(
    "RefusalsLine",
    "\"None of these\" is the answer to {0} of the {1} texts of other classes, and to {2} of "
    "the {3} texts of the model's own.");
inline constexpr auto modelsHeading =
    phrase("ModelsHeading", "Models (--model), the default first:");
inline constexpr auto presetsHeading = phrase("PresetsHeading", "Presets (--preset):");
inline constexpr auto valueRange = phrase("ValueRange", "{0} to {1}");
inline constexpr auto seeModels = phrase("SeeModels", "see `attune-cli models`");
inline constexpr auto isLive = phrase("IsLive", "live");

// `inspect` and `predict`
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

// Runs
inline constexpr auto needsOutOrName = phrase(
    "NeedsOutOrName",
    "Say where the run goes: --out FOLDER, or --name NAME for a new folder in the workspace.");
inline constexpr auto settingNeedsEncoder =
    phrase("SettingNeedsEncoder", "The setting {0} has no effect without --encoder.");
inline constexpr auto settingNeedsTunedLayers =
    phrase("SettingNeedsTunedLayers", "The setting {0} has no effect while tuned_layers is 0.");
inline constexpr auto settingIdleOnEncoder =
    phrase("SettingIdleOnEncoder", "The setting {0} has no effect on a pretrained encoder.");
inline constexpr auto settingHasNoEffect =
    phrase("SettingHasNoEffect",
           "The setting {0} does not affect the model {1}. `attune-cli settings --model {1}` lists "
           "those that do.");
inline constexpr auto configIsEmpty = phrase("ConfigIsEmpty", "{0} holds no settings.");
inline constexpr auto runStarted = phrase(
    "RunStarted",
    "Training {0} on {1} rows in {4} classes, with {2} for validation and {3} for the test.");
inline constexpr auto baselineFitted =
    phrase("BaselineFitted", "Linear baseline ({0}): validation accuracy {1}, macro-F1 {2}");
inline constexpr auto validated =
    phrase("Validated", "Epoch {0}: training accuracy {1}, validation accuracy {2}, macro-F1 {3}");
inline constexpr auto validatedBest =
    phrase("ValidatedBest",
           "Epoch {0}: training accuracy {1}, validation accuracy {2}, macro-F1 {3} (best)");
inline constexpr auto validatedRamping = phrase(
    "ValidatedRamping",
    "Epoch {0}: training accuracy {1}, validation accuracy {2}, macro-F1 {3} (ε still rising)");
inline constexpr auto settingChanged = phrase("SettingChanged", "After step {0}: {1}={2}");
inline constexpr auto runTook = phrase("RunTook", "{0} steps in {1}.");
inline constexpr auto runWasSteered = phrase("RunWasSteered", "Changed in mid-run: {0}.");
inline constexpr auto validatedPerplexity =
    phrase("ValidatedPerplexity", "Epoch {0}: validation perplexity {1}, probe's accuracy {2}");
inline constexpr auto pretrainingEnded =
    phrase("PretrainingEnded",
           "Its validation perplexity is {0}; the scores above are those of a linear probe on its "
           "states. To start a run from it, give `train` the option --pretrained {1}");
inline constexpr auto modelIsAt = phrase("ModelIsAt", "The model is {0}");
inline constexpr auto runInterrupted =
    phrase("RunInterrupted",
           "Interrupted after step {0}, with a checkpoint. To go on: attune-cli resume {1}");
inline constexpr auto runFailed = phrase("RunFailed", "{0} To go on: attune-cli resume {1}");
inline constexpr auto notAWorkspace =
    phrase("NotAWorkspace", "{0} is not a folder. Give the folder that holds the runs.");
inline constexpr auto noRunsIn = phrase("NoRunsIn", "There are no runs in {0}.");

// Studies
inline constexpr auto studyNeedsOut =
    phrase("StudyNeedsOut", "Give the folder for the study's runs and results: --out DIR.");
inline constexpr auto cellDone = phrase("CellDone", "{0}: validation accuracy {1}");
inline constexpr auto cellFailed = phrase("CellFailed", "{0} failed: {1}");
inline constexpr auto cellRetried =
    phrase("CellRetried", "{0} failed last time, and is tried again: {1}");
inline constexpr auto taskInterrupted = phrase("TaskInterrupted", "Interrupted after step {0}.");
inline constexpr auto studyInterrupted =
    phrase("StudyInterrupted", "Interrupted. The same command goes on from here.");
inline constexpr auto studyIncomplete =
    phrase("StudyIncomplete",
           "{0} of {1} runs did not finish; {2}/runs.csv and the logs beside it say why. The same "
           "command tries again those that did not diverge.");
inline constexpr auto runsUnfinished = phrase("RunsUnfinished", "{0} of {1} runs did not finish.");
inline constexpr auto reportsAreIn =
    phrase("ReportsAreIn", "The results are in {0}, as CSV, Markdown and LaTeX.");
inline constexpr auto reportsNotWritten =
    phrase("ReportsNotWritten", "The result files were not written anew: {0}");
inline constexpr auto slurmSubmitted =
    phrase("SlurmSubmitted", "Submitted {0} runs to Slurm (job {1}).");
inline constexpr auto slurmStillQueued =
    phrase("SlurmStillQueued", "{0} runs were in the queue already.");
inline constexpr auto slurmRemaining =
    phrase("SlurmRemaining",
           "{0} runs remain, since the cluster's limit on your jobs has no room for them. Run this "
           "command again when some have ended, or add --wait.");
inline constexpr auto slurmWaitsForRoom =
    phrase("SlurmWaitsForRoom",
           "{0} runs remain, and are submitted as the cluster's limit on your jobs has room.");
inline constexpr auto slurmAskedAgain = phrase("SlurmAskedAgain", "{0} Asking again.");
inline constexpr auto slurmCollectLater =
    phrase("SlurmCollectLater",
           "Run the same command again to collect the results, and to resubmit what is missing.");

}  // namespace attune::messages
