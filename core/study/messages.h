#pragma once

#include "core/io/message.h"

namespace attune::messages {

// The study file
inline constexpr auto studyNeedsData =
    phrase("StudyNeedsData", "The study has no data. Add a [[data]] table with train = \"FILE\".");
inline constexpr auto studyNeedsTrain = phrase(
    "StudyNeedsTrain", "The data set \"{0}\" has no training file. Give it train = \"FILE\".");
inline constexpr auto studyNeedsVariant =
    phrase("StudyNeedsVariant",
           "The study has nothing to run. Add models = [\"avbc\"], or a [[variant]] table.");
inline constexpr auto studyNeedsSeed =
    phrase("StudyNeedsSeed", "The study has no seeds. Give seeds = [1, 2, 3], or their number.");
inline constexpr auto studyNameRepeated =
    phrase("StudyNameRepeated",
           "The study has \"{0}\" twice. Give each data set and each variant a name of its own.");
inline constexpr auto studyValueRepeated =
    phrase("StudyValueRepeated", "{0} lists {1} twice. Keep one of them.");
inline constexpr auto studyNeedsValues =
    phrase("StudyNeedsValues", "{0} lists no values to try. Give one at least.");
inline constexpr auto studyNeedsFolds =
    phrase("StudyNeedsFolds", "folds cannot be {0}. Give 2 to 100, or 0 for none.");
inline constexpr auto studyKeyIsAxis =
    phrase("StudyKeyIsAxis",
           "A study does not take {0} as a setting here. Give {1} at the top of the file.");
inline constexpr auto studyKeyNotSearchable =
    phrase("StudyKeyNotSearchable",
           "{0} cannot be searched, since validation cannot choose it. Use models, seeds, sizes or "
           "folds, or a [[variant]] or [[data]] table for each value.");
inline constexpr auto studyKeySearchedTwice = phrase(
    "StudyKeySearchedTwice", "{0} is both set and searched, or searched twice. Keep one of them.");
inline constexpr auto studyKeyIdle =
    phrase("StudyKeyIdle",
           "The study searches {0}, which affects none of its models that leave it open, or is "
           "switched off in them. Remove it.");
inline constexpr auto studyRowsDiffer =
    phrase("StudyRowsDiffer",
           "The variants \"{0}\" and \"{1}\" differ in {2}, perhaps through a preset, so they "
           "would be scored on different rows. Set {2} once for the whole study.");
inline constexpr auto studyVariantsAlike =
    phrase("StudyVariantsAlike",
           "The variants \"{0}\" and \"{1}\" come to the same training. Remove one, or check for a "
           "setting that switches their difference off, such as epsilon_on or lambda_on.");
inline constexpr auto studyRampTooLong =
    phrase("StudyRampTooLong",
           "The study tries epsilon_ramp={0}, but with epochs={1} the ramp is cut to {2}. Try "
           "shorter ramps, or give more epochs.");
inline constexpr auto studyBadRange = phrase(
    "StudyBadRange",
    "The range of {0} needs a numeric setting, and low below high; with log = true, low above 0.");
inline constexpr auto studyRangeInGrid =
    phrase("StudyRangeInGrid",
           "A grid lists the values of {0}, such as [1, 2]. A range belongs in the table random.");
inline constexpr auto studyNeverEnds =
    phrase("StudyNeverEnds",
           "With until_stopped, the study would never get past its first run. Remove it.");
inline constexpr auto studyMixesKinds =
    phrase("StudyMixesKinds",
           "The variant \"{0}\" does not fit this study. In a topic study every variant has a "
           "topic_model and no pretrain, and no other study has topic models or probes.");
inline constexpr auto studyTooLarge = phrase(
    "StudyTooLarge", "The study takes more than {0} runs. Try fewer values, seeds or sizes.");

inline constexpr auto outsideHasSettings =
    phrase("OutsideHasSettings",
           "The variant \"{0}\" gives predictions, so it takes no model, preset or settings. "
           "Remove one or the other.");
inline constexpr auto outsideDataUnknown =
    phrase("OutsideDataUnknown",
           "The variant \"{0}\" gives predictions for \"{1}\", and the study has no data set of "
           "that name. Correct the name.");
inline constexpr auto outsideNeedsFolds =
    phrase("OutsideNeedsFolds",
           "The study has {1} folds, so the variant \"{0}\" needs a file of predictions for each "
           "fold, in their order.");
inline constexpr auto outsideNeedsSeeds =
    phrase("OutsideNeedsSeeds",
           "The variant \"{0}\" gives {1} files of predictions, and each is paired with a run of "
           "the other models. Give the study {2} seeds, or leave some files out.");

// Running
inline constexpr auto notAStudyFolder =
    phrase("NotAStudyFolder", "No study was run in {0}. Give the folder that was its --out.");
inline constexpr auto studyFolderTaken =
    phrase("StudyFolderTaken", "{0} is in the way of the study. Choose a new folder for it.");
inline constexpr auto studyFolderOfAnother =
    phrase("StudyFolderOfAnother",
           "{0} holds the runs of another study, \"{1}\". Choose a new folder for this one.");
inline constexpr auto studyEditionDiffers =
    phrase("StudyEditionDiffers",
           "The runs in {0} are of edition {1}, and cannot be paired with runs of another edition. "
           "Choose a new folder.");
inline constexpr auto studyEarlierKept =
    phrase("StudyEarlierKept",
           "The study no longer has some of its earlier runs. Its earlier definition and results "
           "are kept in {0}.");
inline constexpr auto studyInUse = phrase(
    "StudyInUse", "Another program is running the study in {0}. Wait for it to end, or stop it.");
inline constexpr auto studyEncoderChanged =
    phrase("StudyEncoderChanged",
           "The encoder {0} has changed since the study in {1} began with it. Give the study a new "
           "folder, or the encoder a new name.");
inline constexpr auto studyDataChanged =
    phrase("StudyDataChanged",
           "{0} has changed since the runs in {1} were made. Restore it, or choose a new folder "
           "for the study.");
inline constexpr auto studyDataSkipped =
    phrase("StudyDataSkipped", "The data set \"{0}\" is left out: {1}");
inline constexpr auto studyNamedProblem = phrase("StudyNamedProblem", "{0}: {1}");
inline constexpr auto studyHasNoCell =
    phrase("StudyHasNoCell", "The study in {0} has no run named {1}.");
inline constexpr auto cannotStartProgram = phrase(
    "CannotStartProgram", "Cannot start {0}: {1}. Check that it is installed and on the PATH.");
inline constexpr auto cellKilled = phrase(
    "CellKilled", "Its process was killed by signal {0}, perhaps for lack of memory. See {1}.");
inline constexpr auto cellExited =
    phrase("CellExited", "Its process ended with status {0}. See {1}.");
inline constexpr auto cellVanished =
    phrase("CellVanished",
           "Its process was killed before it could say why, most likely for lack of memory. On "
           "Slurm, ask for more, as in --sbatch=--mem=8G. See {0}.");
inline constexpr auto slurmRefused = phrase("SlurmRefused", "{0} failed: {1}");
inline constexpr auto slurmGaveNoJob = phrase("SlurmGaveNoJob", "sbatch printed no job id: {0}");

// Results
inline constexpr auto differenceInNoise = phrase("DifferenceInNoise", "{0} points, within noise");
inline constexpr auto differenceBetter =
    phrase("DifferenceBetter", "{0} points, better beyond noise");
inline constexpr auto differenceWorse = phrase("DifferenceWorse", "{0} points, worse beyond noise");
inline constexpr auto differenceUnpaired =
    phrase("DifferenceUnpaired", "no finished runs on the same test rows");
inline constexpr auto coversRows = phrase(
    "CoversRows",
    "With one run each, an interval allows for the draw of the test rows, but not for the seed.");
inline constexpr auto coversSeedsAndRows =
    phrase("CoversSeedsAndRows",
           "With several seeds on one split, an interval allows for the seeds and for the draw of "
           "the test rows, but not for the draw of the training rows.");
inline constexpr auto coversSplits =
    phrase("CoversSplits",
           "With several splits, an interval is widened for the training rows that they share (the "
           "correction of Nadeau and Bengio), and is approximate.");
inline constexpr auto testOfRows =
    phrase("TestOfRows", "With one run each, the test is a two-sided t-test, paired by test row.");
inline constexpr auto testOfSeedsAndRows =
    phrase("TestOfSeedsAndRows",
           "With several seeds on one split, the test is a two-sided t-test in a model with seeds "
           "and test rows as crossed random effects, with Satterthwaite's degrees of freedom.");
inline constexpr auto testOfSplits = phrase("TestOfSplits",
                                            "With several splits, the test is the two-sided "
                                            "corrected resampled t-test of Nadeau and Bengio.");
inline constexpr auto noteChosen = phrase("NoteChosen",
                                          "Settings were chosen on the validation rows, for each "
                                          "split apart, so validation scores are optimistic.");
inline constexpr auto noteVariantDiffers =
    phrase("NoteVariantDiffers",
           "\"{0}\" differs from \"{1}\" in these settings, with the latter's in brackets: {2}.");
inline constexpr auto noteOutside = phrase(
    "NoteOutside",
    "{0} was trained outside Attune, and is scored by its predictions for the same test rows.");
inline constexpr auto noteTies =
    phrase("NoteTies",
           "The best row on a data set is marked \"best\". A \"tie\" lies within noise of it.");
inline constexpr auto noteSharedRuns =
    phrase("NoteSharedRuns",
           "Two rows are compared on the runs that both have, so the best row need not show the "
           "highest mean.");
inline constexpr auto noteKeptWithinRamp = phrase(
    "NoteKeptWithinRamp",
    "{0} of these runs follow an earlier Attune, and kept a model from before ε had risen to "
    "its setting. Run the study in a new folder for scores at the stated ε.");
inline constexpr auto noteNetworksAlone =
    phrase("NoteNetworksAlone",
           "With blend=false, as a study has it by default, a network is scored alone, without the "
           "linear model that it is blended with elsewhere.");
inline constexpr auto noteTextsCut =
    phrase("NoteTextsCut",
           "{0}: {1} of {2} test texts were longer than max_tokens or than the encoder allows, so "
           "the networks read only a "
           "part of each.");
inline constexpr auto noteNeverPredicted =
    phrase("NoteNeverPredicted", "{0}: \"{1}\" never answers {2}, in one run or more.");
inline constexpr auto noteFirstEdition = phrase(
    "NoteFirstEdition",
    "These runs keep the split of Attune 0.1, which lets copies that differ in digits, marks or a "
    "word stand on both sides. Run the study in a new folder for scores without them.");
inline constexpr auto noteRunDamaged = phrase("NoteRunDamaged", "The run {0} is left out: {1}");
inline constexpr auto noteMissingRuns = phrase(
    "NoteMissingRuns",
    "{0} of {1} runs are not in these results: {2} diverged, {3} failed and {4} are not done.");

}  // namespace attune::messages
