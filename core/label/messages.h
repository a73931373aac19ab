#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto notAProject = phrase(
    "NotAProject", "{0} is not a labelling project: it holds no labels.jsonl that Attune wrote.");
inline constexpr auto projectTooNew =
    phrase("ProjectTooNew",
           "{0} has the project format {1}, and this Attune reads up to {2}. Update Attune.");
inline constexpr auto projectInUse =
    phrase("ProjectInUse", "{0} is being labelled in another window or command. Close that first.");
inline constexpr auto projectFolderTaken =
    phrase("ProjectFolderTaken", "{0} exists already. Choose a new name for the project.");
inline constexpr auto projectLineDamaged =
    phrase("ProjectLineDamaged", "{0}:{1}: this line is damaged, and was passed over.");
inline constexpr auto projectFileUnread =
    phrase("ProjectFileUnread",
           "The rows of one file are left out, and their labels are kept. If it has moved, add it "
           "again. {0}");
inline constexpr auto projectNeedsFiles =
    phrase("ProjectNeedsFiles",
           "{0} is a folder or a pipe, and a project needs files that it can read again. Save the "
           "texts in one file.");
inline constexpr auto projectTooLarge =
    phrase("ProjectTooLarge",
           "{0}: a project holds at most {1} rows. Label a sample of them, and "
           "classify the rest with the trained model.");
inline constexpr auto projectHasTooManyClasses =
    phrase("ProjectHasTooManyClasses", "A project holds at most {0} classes. Merge some.");
inline constexpr auto projectHasFewLabels =
    phrase("ProjectHasFewLabels",
           "{0} has too few labels to train on. Label some rows of at least two classes.");
inline constexpr auto labelsTakenFromFile =
    phrase("LabelsTakenFromFile", "{0}: the labels that it has already come from {1}.");
inline constexpr auto labelsLeftInFile =
    phrase("LabelsLeftInFile",
           "{0}: no column was taken for labels. If one holds some already, choose it{flag}.")
        .withFlags("--label-column");
inline constexpr auto labelsOfGoneRows =
    phrase("LabelsOfGoneRows",
           "Labelled rows that are no longer in the files, and still teach the model: {0}.");
inline constexpr auto labelsFollowedEdits =
    phrase("LabelsFollowedEdits",
           "Rows whose text was edited after they were labelled: {0}. Their labels have followed "
           "them, and wait for you to confirm them{flag}.")
        .withFlags("label next --queue edited");
inline constexpr auto projectLacksColumn =
    phrase("ProjectLacksColumn", "The project's files have no column \"{0}\". Choose one of: {1}.");
inline constexpr auto tooManyValuesToCompare =
    phrase("TooManyValuesToCompare",
           "The column \"{0}\" has more than {1} different values. Choose one with fewer.");
inline constexpr auto datesAmbiguous =
    phrase(
        "DatesAmbiguous",
        "In the column \"{0}\", a date such as {1} may start with its day, its month or its year. "
        "Say which comes first{flag}.")
        .withFlags("--by \"{0}:dmy\" | \"{0}:mdy\" | \"{0}:ymd\"");
inline constexpr auto projectLacksFile =
    phrase("ProjectLacksFile", "The project has no file \"{0}\". Choose one of: {1}.");
inline constexpr auto handBackFormatUnknown =
    phrase("HandBackFormatUnknown", "{0}: end the name with .xlsx or .csv.");
inline constexpr auto handBackFileUnread =
    phrase("HandBackFileUnread",
           "That file cannot be read, so its rows cannot be saved. If it has moved, add it again.");

inline constexpr auto coderOwner = phrase("CoderOwner", "me");
inline constexpr auto coderFile = phrase("CoderFile", "the file");
inline constexpr auto undone = phrase("Undone", "Took back {0}.");
inline constexpr auto redone = phrase("Redone", "Restored {0}.");
inline constexpr auto deedAdding = phrase("DeedAdding", "the adding of {0}");
inline constexpr auto deedRemoving = phrase("DeedRemoving", "the removal of {0}");
inline constexpr auto deedImport = phrase("DeedImport", "the import of {0}");
inline constexpr auto deedWithdrawal =
    phrase("DeedWithdrawal", "the withdrawal of the labels from {0}");
inline constexpr auto deedSheet = phrase("DeedSheet", "the sending of {0}");
inline constexpr auto deedRename = phrase("DeedRename", "the change of {0} to \"{1}\"");
inline constexpr auto deedClasses = phrase("DeedClasses", "the adding or describing of {0}");
inline constexpr auto deedLabels = phrase("DeedLabels", "the labelling of {0} rows");
inline constexpr auto deedLabel = phrase("DeedLabel", "the label \"{0}\" (rows: {1})");

inline constexpr auto addSummary = phrase(
    "AddSummary", "{0}: new rows: {1}. Known rows, which are not added again: {2}. Labels: {3}.");
inline constexpr auto addReplaces =
    phrase("AddReplaces",
           "{0} takes the place of the file that the project knew. Rows: {1}. Rows that another "
           "file holds too: {2}. Labels: {3}.");
inline constexpr auto importSummary =
    phrase("ImportSummary", "{0}: rows that the project has: {1}. New answers: {2}. Coder: {3}.");
inline constexpr auto importUnmatched =
    phrase("ImportUnmatched",
           "Rows that the project lacks, and that are passed over: {0}, the first in line {1}.");
inline constexpr auto guessesStay =
    phrase("GuessesStay", "The model's guesses that nobody changed stay guesses: {0}.");
inline constexpr auto effectDisputes =
    phrase("EffectDisputes",
           "Rows on which the answers now disagree: {0}. No answer is replaced, and they wait to "
           "be settled{flag}.")
        .withFlags("label next --queue disputed");
inline constexpr auto effectReplaced =
    phrase("EffectReplaced", "Rows that had a label and now have another, or none: {0}.");
inline constexpr auto effectClasses = phrase("EffectClasses", "New classes: {0}.");
inline constexpr auto exportUnsealed = phrase(
    "ExportUnsealed",
    "{0}: {1} rows say that their label is the model's guess, and count as unlabelled. Without the "
    "column attune_row, a mended one counts only if its label_source is changed to person.");
inline constexpr auto importMatchesNothing =
    phrase("ImportMatchesNothing",
           "{0} has no row of this project. A row is known by its text, and by its id where both "
           "files have one. To take in new rows, add the file.");
inline constexpr auto importNeedsColumn =
    phrase("ImportNeedsColumn", "{0}: which column holds the labels? Choose one of {1}{flag}.")
        .withFlags("--label-column");
inline constexpr auto importNeedsCoder =
    phrase("ImportNeedsCoder",
           "{0}: the project has labels by \"{1}\" from elsewhere. Say whose these are{flag}.")
        .withFlags("--coder");
inline constexpr auto importScrambled =
    phrase("ImportScrambled",
           "{0}:{1}: the text is not the one that {2} names, so only some columns were sorted. "
           "Nothing was imported. Undo that sorting, or delete the column {2} if the labels moved "
           "with their texts.");
inline constexpr auto importLostMarks = phrase(
    "ImportLostMarks",
    "{0}: {1} is the column of Attune's export, but without {2} and {3} its guesses cannot be told "
    "from labels. Keep those columns, or rename {1} if a person gave all of its labels.");
inline constexpr auto removeWhich =
    phrase("RemoveWhich", "\"{0}\" stands for several sheets. Choose one of: {1}.");
inline constexpr auto removeLastFile =
    phrase("RemoveLastFile", "{0} is the project's only file. Add another one first.");
inline constexpr auto removedFile = phrase(
    "RemovedFile", "Removed {0}. Rows that left the project: {1}. The file itself is untouched.");
inline constexpr auto removedImport =
    phrase("RemovedImport", "Withdrew the labels that came from {0}: {1}.");

inline constexpr auto sheetFormatUnknown =
    phrase("SheetFormatUnknown", "{0}: end the name with .xlsx.");
inline constexpr auto sheetNeedsClasses =
    phrase("SheetNeedsClasses",
           "The project has no classes yet for a colleague to choose from. Add them first.");
inline constexpr auto sheetHasNoRows =
    phrase("SheetHasNoRows",
           "Every row is labelled or with a colleague. For a second opinion, ask for rows that "
           "others label too{flag}.")
        .withFlags("--overlap");
inline constexpr auto sheetWritten =
    phrase("SheetWritten", "Wrote {0}. Rows: {1}. Of those, labelled by others too: {2}.");
inline constexpr auto sheetOwed =
    phrase("SheetOwed", "Those that nobody else has yet ({0}) now come first among your own rows.");
inline constexpr auto sheetRows = phrase("SheetRows", "Texts");
inline constexpr auto sheetClasses = phrase("SheetClasses", "Classes");
inline constexpr auto sheetAdvice =
    phrase("SheetAdvice",
           "Choose a class for each text in the column label. The second sheet describes them. You "
           "may sort the rows, but keep the column attune_row.");
inline constexpr auto sheetAdviceMultiLabel =
    phrase("SheetAdviceMultiLabel",
           "Choose one class in each label column, or type several with ; between them. The second "
           "sheet describes them. You may sort the rows, but keep the column attune_row.");
inline constexpr auto sheetNone = phrase("SheetNone", "No class applies");
inline constexpr auto sheetUnsure = phrase("SheetUnsure", "I am unsure");

inline constexpr auto noSharedRows =
    phrase("NoSharedRows", "No row has labels from two coders yet.");
inline constexpr auto codersAgree =
    phrase("CodersAgree", "{0} coders labelled {1} rows in common, and agree {2}% of the time.");
inline constexpr auto alphaGood =
    phrase("AlphaGood", "Allowing for chance, Krippendorff's α is {0}: reliable enough to report.");
inline constexpr auto alphaFair = phrase(
    "AlphaFair", "Allowing for chance, Krippendorff's α is {0}: enough for tentative conclusions.");
inline constexpr auto alphaLow =
    phrase("AlphaLow",
           "Allowing for chance, Krippendorff's α is {0}: too low to rely on. Describe the classes "
           "more sharply, or merge those that get confused.");
inline constexpr auto alphaUncertain = phrase(
    "AlphaUncertain", "It may lie anywhere from {0} to {1}, and more shared rows would tell.");
inline constexpr auto mostConfused =
    phrase("MostConfused", "Most often confused: \"{0}\" and \"{1}\" (rows: {2}).");
inline constexpr auto allCoders = phrase("AllCoders", "All");
inline constexpr auto headCoders = phrase("HeadCoders", "Coders");
inline constexpr auto headClass = phrase("HeadClass", "Class");
inline constexpr auto headDescription = phrase("HeadDescription", "Description");
inline constexpr auto headRows = phrase("HeadRows", "Rows");
inline constexpr auto headAgreement = phrase("HeadAgreement", "Agreement (%)");
inline constexpr auto headKappa = phrase("HeadKappa", "Cohen's κ");
inline constexpr auto headAlpha = phrase("HeadAlpha", "Krippendorff's α");
inline constexpr auto headOneCoder = phrase("HeadOneCoder", "One coder gave");
inline constexpr auto headOtherCoder = phrase("HeadOtherCoder", "Another gave");
inline constexpr auto captionAgreement = phrase("CaptionAgreement", "Agreement between coders");
inline constexpr auto captionByClass = phrase("CaptionByClass", "Agreement on each class");
inline constexpr auto captionConfusions =
    phrase("CaptionConfusions", "Classes that coders confused");
inline constexpr auto noteAgreement =
    phrase("NoteAgreement",
           "Nominal agreement on the rows that at least two coders labelled, before any dispute "
           "was settled. Where a text may have several labels, coders agree when all of them do. "
           "Brackets hold 95% intervals.");
inline constexpr auto noteByClass =
    phrase("NoteByClass",
           "Agreement on whether a row has the class, over all shared rows. Rows counts those that "
           "any of the coders gave it to.");
inline constexpr auto agreementFormatUnknown =
    phrase("AgreementFormatUnknown", "{0}: end the name with .xlsx, .html, .tex or .md.");

inline constexpr auto aboutSoRightOrUnsure =
    phrase("AboutSoRightOrUnsure",
           "About {0}% right, likely between {1} and {2}, judged by {3} checks. Unsure ones ({4}) "
           "count as not right.");
inline constexpr auto aboutSoRight =
    phrase("AboutSoRight", "About {0}% right, likely between {1} and {2}, judged by {3} checks.");
inline constexpr auto checksLacking = phrase(
    "ChecksLacking", "How often the suggestions are right will show after a few more checks.");
inline constexpr auto newRowsUnchecked = phrase(
    "NewRowsUnchecked",
    "The new rows have too few checks of their own. Label some more, and the figures return.");
inline constexpr auto everyRowLabelled =
    phrase("EveryRowLabelled", "Every row has a label from a person, so the shares are exact.");
inline constexpr auto everyRowAnswered =
    phrase("EveryRowAnswered", "A person has answered every row, so the shares are exact.");
inline constexpr auto labelsPastLimit =
    phrase("LabelsPastLimit",
           "The suggestions learn from at most {0} labels. A trained model uses them all.");
inline constexpr auto unsureShare = phrase("UnsureShare", "(unsure)");
inline constexpr auto sharesUnsupported = phrase("SharesUnsupported", "too few checks to tell");
inline constexpr auto tiesExported =
    phrase("TiesExported",
           "Rows with a tie between coders, which are marked as disputed and have no label: {0}.");
inline constexpr auto tooEarlyToTell =
    phrase("TooEarlyToTell", "It is too early to tell whether more labelling helps.");
inline constexpr auto labellingStillHelps =
    phrase("LabellingStillHelps",
           "More labelling still helps: the later half of the labels made the suggestions better.");
inline constexpr auto labellingLevelsOff =
    phrase("LabellingLevelsOff",
           "The later half of the labels made no clear difference to the suggestions. More checks "
           "still narrow the intervals.");

inline constexpr auto classRises =
    phrase("FindingsClassRises", "By {5}, \"{0}\" rises from {1}% in {2} to {3}% in {4}.");
inline constexpr auto classFalls =
    phrase("FindingsClassFalls", "By {5}, \"{0}\" falls from {1}% in {2} to {3}% in {4}.");
inline constexpr auto classStandsOut = phrase(
    "FindingsClassStandsOut", "\"{0}\" stands out where {1} is {2}: {3}%, against {4}% elsewhere.");
inline constexpr auto nothingStandsOut =
    phrase("FindingsNothingStandsOut",
           "By {0}, no class changes or stands out more than chance would explain.");
inline constexpr auto ratedLower = phrase("FindingsRatedLower",
                                          "\"{0}\" goes with lower ratings ({1}): {2} on average, "
                                          "against {3} for the other rows, a gap of {4} to {5}.");
inline constexpr auto ratedHigher =
    phrase("FindingsRatedHigher",
           "\"{0}\" goes with higher ratings ({1}): {2} on average, against {3} for the other "
           "rows, a gap of {4} to {5}.");
inline constexpr auto ratedAlike =
    phrase("FindingsRatedAlike",
           "\"{0}\" has no clearly different ratings ({1}): {2} on average, against {3} for the "
           "other rows, a gap of {4} to {5}.");
inline constexpr auto ratingsLacking =
    phrase("FindingsRatingsLacking",
           "The column \"{0}\" holds no ratings. Choose one with at least two different numbers, "
           "such as 1 to 5.");
inline constexpr auto ratingsWait = phrase("FindingsRatingsWait",
                                           "The ratings are compared once all rows have checks to "
                                           "speak for them, and a class has ten rows.");
inline constexpr auto checksNarrow =
    phrase("FindingsChecksNarrow", "More checks would narrow the intervals.");
inline constexpr auto checksNarrowIn =
    phrase("FindingsChecksNarrowIn",
           "The intervals are least sure in {0}, so checks from there would help most.");
inline constexpr auto blankValue = phrase("FindingsBlankValue", "(blank)");
inline constexpr auto newGroup =
    phrase("FindingsNewGroup", "New in {0}: {1} rows are unlike the earlier ones ({2}).");
inline constexpr auto sharesAssume =
    phrase("FindingsSharesAssume",
           "The comparison assumes that a class is written about alike in every part, so a new "
           "theme needs a class of its own.");
inline constexpr auto sharesWaitForChecks =
    phrase("FindingsSharesWaitForChecks",
           "There are too few checks to estimate the shares. Label some more rows.");
inline constexpr auto methodOfShares =
    phrase("FindingsMethodOfShares",
           "Rows that people labelled count as they are. The others are imputed 300 times from a "
           "model's probabilities, after those were corrected on checks: rows drawn by chance, "
           "which a person labelled and the model never learned from.");
inline constexpr auto methodOfContrasts =
    phrase("FindingsMethodOfContrasts",
           "A share's interval is for the rows at hand. A change, a class that stands out and a "
           "gap in ratings are named only if they also exceed the error of sampling such rows, at "
           "the 5% level with Bonferroni's correction.");
inline constexpr auto reportAccuracy = phrase("FindingsReportAccuracy", "The model's guesses: {0}");
inline constexpr auto reportRows =
    phrase("FindingsReportRows",
           "The project has {0} rows. People labelled {1} of them, with {2} checks.");
inline constexpr auto reportTitle = phrase("FindingsReportTitle", "Findings of {0}");
inline constexpr auto reportSummary = phrase("FindingsReportSummary", "Summary");
inline constexpr auto reportShares = phrase("FindingsReportShares", "Shares");
inline constexpr auto reportRatings = phrase("FindingsReportRatings", "Ratings");
inline constexpr auto reportQuotes = phrase("FindingsReportQuotes", "Typical quotes");
inline constexpr auto reportNew = phrase("FindingsReportNew", "What is new");
inline constexpr auto reportMethod = phrase("FindingsReportMethod", "Method");
inline constexpr auto reportFormatUnknown =
    phrase("FindingsReportFormatUnknown", "{0}: end the name with .xlsx or .html.");
inline constexpr auto captionShares = phrase("FindingsCaptionShares", "Share of each class");
inline constexpr auto captionSharesBy =
    phrase("FindingsCaptionSharesBy", "Share of each class, by {0}");
inline constexpr auto captionRatings =
    phrase("FindingsCaptionRatings", "Mean {0} of each class, against the other rows");
inline constexpr auto headShare = phrase("FindingsHeadShare", "Share (%)");
inline constexpr auto headLow = phrase("FindingsHeadLow", "from");
inline constexpr auto headHigh = phrase("FindingsHeadHigh", "to");
inline constexpr auto headRowsAbout = phrase("FindingsHeadRowsAbout", "Rows, about");
inline constexpr auto headLabelled = phrase("FindingsHeadLabelled", "Labelled by people");
inline constexpr auto headMean = phrase("FindingsHeadMean", "Mean");
inline constexpr auto headOthers = phrase("FindingsHeadOthers", "Other rows");
inline constexpr auto headGap = phrase("FindingsHeadGap", "Gap");
inline constexpr auto headLabelledBy = phrase("FindingsHeadLabelledBy", "Labelled by");
inline constexpr auto headQuote = phrase("FindingsHeadQuote", "Quote");
inline constexpr auto headFile = phrase("FindingsHeadFile", "File");
inline constexpr auto quoteOfGuess = phrase("FindingsQuoteOfGuess", "the model");
inline constexpr auto quoteOfPerson = phrase("FindingsQuoteOfPerson", "a person");
inline constexpr auto noteShares = phrase("FindingsNoteShares",
                                          "Each share comes with the ends of its 95% interval. A "
                                          "dash means that those rows have too few checks.");
inline constexpr auto noteRatings = phrase("FindingsNoteRatings",
                                           "Each gap comes with the ends of its 95% interval. It "
                                           "is an association, and need not be a cause.");
inline constexpr auto noteQuotes =
    phrase("FindingsNoteQuotes",
           "Links, @names, e-mail addresses and long numbers are masked. Read the quotes for other "
           "personal details before you share them.");
inline constexpr auto modelNeedsClasses = phrase(
    "FindingsModelNeedsClasses",
    "{0} has no suggestions to save yet. It needs at least two classes and 20 different texts.");
inline constexpr auto modelNeedsLabels =
    phrase("FindingsModelNeedsLabels",
           "{0} has too few labels for a model. Without an encoder, label at least {1} different "
           "texts in each of two classes.");
inline constexpr auto againstSuggestions =
    phrase("FindingsAgainstSuggestions",
           "Of the project's {0} checks, this model gets {1} right, and the suggestions {2}. {3}");
inline constexpr auto modelIsLevel =
    phrase("FindingsModelIsLevel", "That is too close to tell them apart.");
inline constexpr auto modelIsBetter =
    phrase("FindingsModelIsBetter", "The model is clearly better.");
inline constexpr auto modelIsWorse =
    phrase("FindingsModelIsWorse", "The suggestions are clearly better.");

}  // namespace attune::messages
