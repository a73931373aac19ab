#pragma once

#include "core/io/message.h"

namespace attune::messages {

// Formats and columns.
inline constexpr auto unknownFormat =
    phrase("UnknownFormat", "There is no format \"{0}\". Give one of: {1}.");
inline constexpr auto formatMismatch =
    phrase("FormatMismatch",
           "{0} is not in the format {1}. Choose another format, or leave it to be worked out.");
inline constexpr auto oldWorkbook =
    phrase("OldWorkbook",
           "{0} cannot be read as an .xls workbook: it has a password, is packed or damaged, or is "
           "another kind of document. Save it as xlsx or CSV, without a password.");
inline constexpr auto workbookDamaged = phrase(
    "WorkbookDamaged", "{0}: the workbook is damaged at {1}. Open it and save it again as xlsx.");
inline constexpr auto cellNotText =
    phrase("CellNotText",
           "{0}:{1}: the cell in column {2} holds bytes that are not valid text. Type it again, or "
           "save the file again from a spreadsheet.");
inline constexpr auto nameNotText =
    phrase("NameNotText",
           "{0}: this name, which would be a class, is not valid in the chosen encoding. Rename "
           "it, or choose the encoding of the names and the texts{flag}.")
        .withFlags("--encoding gb18030");
inline constexpr auto halfCharacters =
    phrase("HalfCharacters",
           "{0}: half characters, as of an emoji that was cut, were read as \uFFFD ({1} in all).");
inline constexpr auto formulasNotComputed =
    phrase("FormulasNotComputed",
           "{0}:{1}: the column \"{2}\" has formulas with no stored value, which read as blank. "
           "Open the file in a spreadsheet, and save it from there.");
inline constexpr auto blanksInOldWorkbook =
    phrase("BlanksInOldWorkbook",
           "{0}:{1}: the column \"{2}\" has blank cells, and in an .xls file formulas read as "
           "blank too. If it has formulas, save the file as xlsx.");
inline constexpr auto htmlTable = phrase("HtmlTable",
                                         "{0} is an HTML page, whatever its name. Open it in a "
                                         "spreadsheet, and save it as xlsx or CSV.");
inline constexpr auto chatLog =
    phrase("ChatLog",
           "{0} is a chat export or a log, with times and senders among its texts. Convert it to a "
           "table with a row for each message, and the time, the sender and the text in columns of "
           "their own. To take each line as it is, choose that format{flag}.")
        .withFlags("--format lines");
inline constexpr auto labelHasSpace =
    phrase("LabelHasSpace",
           "{0}: the label \"{1}\" seems to go on after a space, as in \"{2}\", but fastText's "
           "labels end there. Export the rows as CSV or JSON Lines, or join each label's words "
           "with _. If the label does end there, choose the format{flag}.")
        .withFlags("--format fasttext");
inline constexpr auto separatorIdle = phrase(
    "SeparatorIdle", "{0}: the format {1} does not have that separator. Give only one of the two.");
inline constexpr auto separatorUnknown = phrase("SeparatorUnknown",
                                                "{0}: no separator stands equally often in its "
                                                "lines. Give it{flag}, or choose another format.")
                                             .withFlags("--separator");
inline constexpr auto onlyOneColumn =
    phrase("OnlyOneColumn",
           "{0} was read as a single column, so it has no column \"{1}\". Choose its format{flag} "
           "or its separator{flag2}.")
        .withFlags("--format", "--separator");
inline constexpr auto labelsBesideSpace =
    phrase("LabelsBesideSpace",
           "{0} was read as: {1}. If each line is one whole text, choose that format{flag}.")
        .withFlags("--format lines");
inline constexpr auto labelsFromFileBeside = phrase(
    "LabelsFromFileBeside", "{0}: the label of each line was taken from the same line of {1}.");
inline constexpr auto labelLinesDiffer =
    phrase("LabelLinesDiffer",
           "{0} and {1} part at line {2}, so the labels cannot be matched to the texts. Give each "
           "text one line, and each label one.");
inline constexpr auto lineWithoutLabel =
    phrase(
        "LineWithoutLabel",
        "{0}:{1}: this line has no __label__, and may be the rest of the text above it. Put each "
        "text on one line or, to keep such lines as unlabelled texts, choose the format{flag}.")
        .withFlags("--format fasttext");
inline constexpr auto jsonOfSeveralLists =
    phrase("JsonOfSeveralLists",
           "{0} holds several lists of rows, such as a training and a test part. Give an array of "
           "objects, with each part in a file of its own.");
inline constexpr auto answersDismissed =
    phrase("AnswersDismissed",
           "{0}:{1}: this row has no label, since its answer in {3} was rejected, ignored, "
           "cancelled or only suggested ({2} such rows in all).");
inline constexpr auto peopleDisagree =
    phrase("PeopleDisagree",
           "{0}:{1}: people gave this row different labels ({2} such rows in all). Such a row has "
           "the labels that most of them gave, or else none.");
inline constexpr auto titleJoined = phrase("TitleJoined",
                                           "{0}: each text is its \"{1}\" and its \"{2}\", joined. "
                                           "To take only one, choose the text column{flag}.")
                                        .withFlags("--text-column");
inline constexpr auto headerOfSeveralRows =
    phrase("HeaderOfSeveralRows",
           "{0}:{1}: the header takes {2} rows, of which the first names the columns.");
inline constexpr auto readmeLeftOut =
    phrase("ReadmeLeftOut", "{0} describes the data, and was left out.");
inline constexpr auto fileUnlabelled =
    phrase("FileUnlabelled", "{0} has no label column, so its texts were kept as unlabelled text.");
inline constexpr auto onlyTexts =
    phrase("OnlyTexts",
           "{0} has no label column, only texts. If it does have columns, choose its format{flag} "
           "or its separator{flag2}.")
        .withFlags("--format", "--separator");
inline constexpr auto scoreIsContinuous =
    phrase("ScoreIsContinuous",
           "{0}: the column \"{1}\" holds a continuous score, from {2} to {3}, and not classes. "
           "Cut it into ranges{flag}.")
        .withFlags("--class ..{4}=low --class {4}..=high");
inline constexpr auto unknownSheet =
    phrase("UnknownSheet", "{0} has no sheet \"{1}\". Choose one of: {2}.");
inline constexpr auto sheetChosen =
    phrase("SheetChosen", "{0}: only the sheet \"{1}\" was read. Choose the sheet{flag} from: {2}.")
        .withFlags("--sheet");
inline constexpr auto readAsLines = phrase("ReadAsLines",
                                           "{0} has no header, so each line was read as one whole "
                                           "text. If it has columns, choose its format{flag}.")
                                        .withFlags("--format {1}");
inline constexpr auto xmlDamaged =
    phrase("XmlDamaged", "{0}:{1}: the XML is damaged ({2}). Mend it, or copy the file again.");
inline constexpr auto unknownXml = phrase(
    "UnknownXml", "{0} is XML of a kind that Attune does not read. Save its rows as CSV or xlsx.");
inline constexpr auto jsonDamaged =
    phrase("JsonDamaged",
           "{0}:{1}: the JSON is damaged or cut off. Give an array of objects, or an object on "
           "each line.");
inline constexpr auto jsonIsWrapped =
    phrase("JsonIsWrapped",
           "{0} starts with \"{1}\", which is no part of its JSON. Delete all that stands before "
           "the first [ and after the last ].");
inline constexpr auto jsonTooDeep =
    phrase("JsonTooDeep",
           "{0}:{1}: the JSON is nested deeper than the limit of {2}. Flatten the records.");
inline constexpr auto jsonByColumn =
    phrase("JsonByColumn",
           "{0} holds its table column by column. Save it as records; in pandas, with "
           "orient=\"records\".");
inline constexpr auto tooManyColumns = phrase(
    "TooManyColumns", "{0}:{1}: the row has more than the limit of {2} columns. Remove some.");
inline constexpr auto unknownColumn =
    phrase("UnknownColumn", "{0} has no column \"{1}\". Give a number from 1, or one of: {2}.");
inline constexpr auto repeatedColumnName = phrase(
    "RepeatedColumnName", "{0} has several columns named \"{1}\". Choose one by its number.");
inline constexpr auto labelIsText =
    phrase("LabelIsText", "{0}: the column \"{1}\" cannot be both label and text. Choose another.");
inline constexpr auto noLabelColumn =
    phrase("NoLabelColumn",
           "{0}: no column looks like a label. Choose the label column{flag} from: {1}.")
        .withFlags("--label-column");
// In these two, the arguments from {3} on are the choices, one by one.
inline constexpr auto labelColumnGuessed =
    phrase("LabelColumnGuessed",
           "{0}: either {1} or {2} could be the label. Choose the label column{flag}.")
        .withFlags("--label-column");
inline constexpr auto textColumnGuessed =
    phrase("TextColumnGuessed",
           "{0}: either {1} or {2} could be the text. Choose the text column{flag}.")
        .withFlags("--text-column");
inline constexpr auto flagColumnsLacking =
    phrase("FlagColumnsLacking",
           "{0} lacks the 0/1 columns {1}, which the training rows have. Add them, or choose the "
           "label columns{flag}.")
        .withFlags("--label-column");
inline constexpr auto labelColumnDiffers =
    phrase("LabelColumnDiffers",
           "{0}: training took the label from the column \"{1}\", but here it was taken from "
           "\"{2}\". If that is wrong, choose the label column{flag} or rename it.")
        .withFlags("--label-column");
inline constexpr auto textColumnDiffers =
    phrase("TextColumnDiffers",
           "{0}: training took the text from {1}, but here it was taken from \"{2}\". If that is "
           "wrong, choose the text column{flag} or rename it.")
        .withFlags("--text-column");
inline constexpr auto headerGuessed = phrase("HeaderGuessed",
                                             "{0}:{1}: this row was taken as the header. If it is "
                                             "not one, say that the first row is data{flag}.")
                                          .withFlags("--no-header");
inline constexpr auto rowsInsideQuotes =
    phrase("RowsInsideQuotes",
           "{0}:{1}: a quoted cell runs over lines that look like rows, and they were read as one "
           "text ({2} such cells in all). If the quotes are stray, remove them.");
inline constexpr auto titleLeftOut =
    phrase("TitleLeftOut", "{0}:{1}: the lines above this header were left out.");
inline constexpr auto totalsLeftOut =
    phrase("TotalsLeftOut", "{0}:{1}: this row holds totals, and was left out.");
inline constexpr auto cellsJoined =
    phrase("CellsJoined",
           "{0}:{1}: the row has too many cells, which were read as one text ({2} such rows in "
           "all). If that is wrong, put the texts in quotes.");
inline constexpr auto quoteNotClosed =
    phrase("QuoteNotClosed",
           "{0}:{1}: a cell opens with a quote and does not end with one, so the quote was read as "
           "part of it ({2} such cells in all).");
inline constexpr auto looseFilesLeftOut =
    phrase("LooseFilesLeftOut",
           "{0}: files that are in no class folder were left out ({1} in all, such as {2}).");
inline constexpr auto projectIsNoFile = phrase(
    "ProjectIsNoFile",
    "{0} is a labelling project, which can only stand for the training rows. Export its rows "
    "to use them here.");
inline constexpr auto folderHoldsParts =
    phrase("FolderHoldsParts",
           "{0} holds both a training and a test part. Give them apart, as the training file{flag} "
           "and the test file{flag2}.")
        .withFlags("--train", "--test");

// Why a row was skipped.
inline constexpr auto rowHasNoText = phrase("RowHasNoText", "The text is empty.");
inline constexpr auto rowFileIsEmpty = phrase("RowFileIsEmpty", "The file {0} is empty.");
inline constexpr auto rowRepeatsHeader = phrase("RowRepeatsHeader", "The row repeats the header.");
inline constexpr auto rowHasFewCells =
    phrase("RowHasFewCells", "The row has {0} of {1} cells, and no text. Is a separator missing?");
inline constexpr auto rowHasManyCells = phrase(
    "RowHasManyCells", "The row has {0} cells where {1} are expected. Put its text in quotes.");
inline constexpr auto rowHasOddFlag =
    phrase("RowHasOddFlag", "The column \"{0}\" holds \"{1}\", where 0 or 1 is expected.");
inline constexpr auto rowLacksLabelWord =
    phrase("RowLacksLabelWord", "The line has no label like those of the other lines.");
inline constexpr auto rowHoldsTotals = phrase("RowHoldsTotals", "The row holds totals.");
inline constexpr auto rowIsNotJson = phrase("RowIsNotJson", "The record is not valid JSON.");

// Labels.
inline constexpr auto noRows =
    phrase("NoRows", "{0} holds no rows. Give a file with a label and a text in each row.");
inline constexpr auto noTexts =
    phrase("NoTexts", "{0} holds no texts. Give a file with a text on each line.");
inline constexpr auto allRowsSkipped =
    phrase("AllRowsSkipped", "{0} holds no row that can be used. Line {1}: {2}");
inline constexpr auto noLabelledRows =
    phrase("NoLabelledRows",
           "{0}: no row has a label that is kept. Check the label column and the dropped classes.");
inline constexpr auto multiLabel =
    phrase("MultiLabel",
           "{0}:{1}: the row has several labels ({2}), where one is expected. Keep one label in "
           "each row, or train with several labels for a text{flag}.")
        .withFlags("--target multiple");
inline constexpr auto oneLabelOrSeveral =
    phrase("OneLabelOrSeveral",
           "{0}:{1}: \"{2}\" may be one class, or several labels (such rows: {3}). Say whether a "
           "text has one label{flag} or several{flag2}.")
        .withFlags("--target single", "--target multiple");
inline constexpr auto rowForEachLabel =
    phrase("RowForEachLabel",
           "{0}:{1}: this row repeats a text with another label ({2} such rows in all). Say "
           "whether a text has one label{flag} or a row for each of several{flag2}.")
        .withFlags("--target single", "--target multiple");
inline constexpr auto verdictOrSentiment =
    phrase("VerdictOrSentiment",
           "{0} has a row for each text and aspect. The 0 or 1 in \"{1}\" may be the row's class, "
           "such as a sentiment, or say whether the aspect applies. Say whether a row has one "
           "label{flag} or a text has several{flag2}.")
        .withFlags("--target single", "--target multiple");
inline constexpr auto rowsGathered = phrase(
    "RowsGathered", "{0} has a row for each text and label. Its {1} rows were read as {2} texts.");
inline constexpr auto labelsUnjudged =
    phrase("LabelsUnjudged",
           "{0}:{1}: nobody said whether some of the labels apply to this text, so they count as "
           "not applying ({2} such texts in all).");
inline constexpr auto rejectionsUnused =
    phrase("RejectionsUnused",
           "{0}:{1}: this text has no label, since a rejection of some labels does not say which "
           "apply ({2} such texts in all).");
inline constexpr auto noRowHasSeveral =
    phrase("NoRowHasSeveral",
           "{0}: several labels were asked for, but each row has exactly one. If cells join them, "
           "say by what{flag}. If columns hold them, choose those{flag2}.")
        .withFlags("--label-separator", "--label-column C,C");
inline constexpr auto spacesMayJoin =
    phrase("SpacesMayJoin",
           "{0}: several labels were asked for, but no row has more than one, unless spaces join "
           "them, as in \"{1}\". Say that they do{flag}, or that a text has one label{flag2}.")
        .withFlags("--label-separator ' '", "--target single");
inline constexpr auto sharesCut =
    phrase("SharesCut",
           "{0}: the label columns hold shares, and one of at least {1} gives its label. You can "
           "choose another cut-off{flag}.")
        .withFlags("--label-cutoff");
inline constexpr auto cutoffIsNoShare =
    phrase("CutoffIsNoShare",
           "The cut-off cannot be \"{0}\". Give a share above 0 and up to 1, such as 0.5.");
inline constexpr auto blankNeedsSeveral =
    phrase("BlankNeedsSeveral",
           "A blank can mean that no label applies only where a text may have any number of "
           "labels{flag}.")
        .withFlags("--target multiple");
inline constexpr auto blanksMayBeNone = phrase("BlanksMayBeNone",
                                               "Rows with a blank label, kept as unlabelled text: "
                                               "{0}. If no label applies to them, say so{flag}.")
                                            .withFlags("--blank-is-none");
inline constexpr auto unknownTarget =
    phrase("UnknownTarget", "There is no target \"{0}\". Give single or multiple.");
inline constexpr auto labelsAreIds =
    phrase("LabelsAreIds",
           "{0}: the label column \"{1}\" has {2} different values in {3} rows, so it holds ids or "
           "texts and not classes. Choose another label column{flag}.")
        .withFlags("--label-column");
inline constexpr auto tooManyClasses =
    phrase("TooManyClasses",
           "{0}: the label column \"{1}\" has more than the limit of {2} classes. Merge some, or "
           "choose another label column{flag}.")
        .withFlags("--label-column");
inline constexpr auto labelMayBeMissing =
    phrase("LabelMayBeMissing",
           "{0}:{1}: the label \"{2}\" was kept as a class (rows: {3}). If it stands for a missing "
           "label, drop the class{flag}.")
        .withFlags("--class \"{2}=\"");
inline constexpr auto labelsMerged =
    phrase("LabelsMerged", "The labels {0} differ only in spelling, and are one class, \"{1}\".");
inline constexpr auto classFromFileName =
    phrase("ClassFromFileName",
           "{0} has no label column, so all its texts have the class \"{1}\", from its name.");
inline constexpr auto mappedLabelMissing = phrase(
    "MappedLabelMissing", "No row has the label \"{0}\", so it was neither renamed nor dropped.");
inline constexpr auto rowsSkipped =
    phrase("RowsSkipped", "{0}: rows skipped: {1}. The first is line {2}: {3}");
inline constexpr auto rowsUnlabelled =
    phrase("RowsUnlabelled", "Rows with a blank label, kept as unlabelled text: {0}.");
inline constexpr auto guessesAreNoLabels =
    phrase("GuessesAreNoLabels",
           "{0}: rows whose label is a model's guess, as \"{1}\" says, and which count as "
           "unlabelled: {2}.");
inline constexpr auto rowsNotScored =
    phrase("RowsNotScored", "{0}: rows with a blank label, which are not scored: {1}.");
inline constexpr auto classUnseen =
    phrase("ClassUnseen",
           "{0}: the class \"{1}\" is not in the training rows, so its rows ({2}) count as wrong.");
inline constexpr auto noClassInCommon =
    phrase("NoClassInCommon",
           "{0} has the classes {1}, but the training rows have {2}. Choose the right label "
           "column{flag}, or rename classes{flag2}.")
        .withFlags("--label-column", "--class OLD=NEW");

// Splits.
inline constexpr auto noTrainingFile =
    phrase("NoTrainingFile", "There is no training file. Choose one.");
inline constexpr auto onlyOneClass =
    phrase("OnlyOneClass",
           "{0}: every training row has the class \"{1}\", and a classifier needs two or more. "
           "Check the label column, or add the files of the other classes.");
inline constexpr auto oneClassInFirstRows =
    phrase("OneClassInFirstRows", "The first {0} rows hold only one class. Raise train_rows.");
inline constexpr auto tooFewToSplit =
    phrase("TooFewToSplit",
           "{0}: {1} rows, repeats included, are too few to set some aside for validation and "
           "testing. Add rows, or give validation and test files.");
inline constexpr auto tooFewGroups =
    phrase("TooFewGroups",
           "{0}: its {1} rows fall into too few groups to set some aside for validation and "
           "testing. Choose a group column{flag} with more values.")
        .withFlags("--group-column");
inline constexpr auto foldOutOfRange = phrase(
    "FoldOutOfRange",
    "There is no fold {0} of {1} to test on. Give folds of at least 2, and a fold from 1 to that.");
inline constexpr auto firstRowsOfEachClass =
    phrase("FirstRowsOfEachClass",
           "The rows are sorted by class, so train_rows takes the first rows of each class.");
inline constexpr auto fewerRowsThanAsked =
    phrase("FewerRowsThanAsked", "train_rows asks for {0} rows, but there are only {1}.");
inline constexpr auto classesTiny =
    phrase("ClassesTiny", "These classes have fewer than {0} rows, too few to learn well: {1}.");
inline constexpr auto textsRepeated =
    phrase("TextsRepeated",
           "Rows that repeat an earlier text: {0}. Repeats stay on one side of a split that "
           "Attune makes.");
inline constexpr auto labelsConflict =
    phrase("LabelsConflict", "Texts that have different labels in different rows: {0}.");
inline constexpr auto textsInTraining =
    phrase("TextsInTraining",
           "{0}: training rows that repeat one of its texts, or nearly so, and are left out of "
           "training: {1} of {2}.");
inline constexpr auto nothingLeftToTrainOn =
    phrase("NothingLeftToTrainOn",
           "{0}: its texts are in the training files too. A scored text is never trained on, and "
           "without those rows ({1} of {2}) there is too little to train on. Give other texts to "
           "score, or give no such file, and Attune sets rows aside.");
inline constexpr auto textsInValidation =
    phrase("TextsInValidation",
           "{0}: rows whose text is also in the validation file, and so are not scored as test "
           "rows: {1} of {2}.");
inline constexpr auto testIsValidation =
    phrase("TestIsValidation",
           "{0}: every test text is in the validation file too, which helps to choose the model. "
           "Give the file only as the test file, and Attune sets validation rows aside.");
inline constexpr auto trainedRowsLeftOut =
    phrase("TrainedRowsLeftOut",
           "Rows that were trained on, or nearly so, and are not scored: {0} of {1}.");
inline constexpr auto copiesThinned = phrase("CopiesThinned",
                                             "Rows left out because their text has very many "
                                             "copies, which would outweigh the other texts: {0}.");
inline constexpr auto copiesAcrossGroups =
    phrase("CopiesAcrossGroups",
           "Rows left out because another group, which is scored, has the same text: {0}.");
inline constexpr auto textsTemplated =
    phrase("TextsTemplated",
           "The texts follow a few templates, which have to stand on both sides of the split. The "
           "scores say how well the model knows those templates, and little about other texts.");
inline constexpr auto plannedRowMissing =
    phrase("PlannedRowMissing",
           "{0}:{1}: the run's split has a row here, but none is read there now. Undo any change "
           "to the [data] part of the run's settings.toml, or start a new run.");
inline constexpr auto filesPooled = phrase(
    "FilesPooled",
    "With pool or folds, the validation and test files are joined with the training rows and split "
    "again. The model trains on most of their rows, so do not score it on those files.");
inline constexpr auto dictionaryNotUtf8 =
    phrase("DictionaryNotUtf8", "{0}:{1}: the list of words is not UTF-8. Save it as UTF-8.");
inline constexpr auto dictionaryEmpty =
    phrase("DictionaryEmpty", "{0} holds no words. Write one word on each line.");
inline constexpr auto dictionaryTooLarge =
    phrase("DictionaryTooLarge", "{0} has more than the limit of {1} words. Use a part of it.");

// The report.
inline constexpr auto findingNote = phrase("FindingNote", "Note");
inline constexpr auto findingSkipped = phrase("FindingSkipped", "Skipped");
inline constexpr auto findingConflict = phrase("FindingConflict", "Conflicting labels");
inline constexpr auto findingOverlap = phrase("FindingOverlap", "Also in training");
inline constexpr auto findingDuplicate = phrase("FindingDuplicate", "Duplicate");
inline constexpr auto sameTextAs = phrase("SameTextAs", "The same text as {0}:{1}: {2}");
inline constexpr auto otherLabelThan =
    phrase("OtherLabelThan", "\"{0}\" here, but \"{1}\" at {2}:{3}: {4}");

}  // namespace attune::messages
