#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto inspectedPartEmpty =
    phrase("InspectedPartEmpty", "{0} has no test rows. Choose its validation rows, or a file.");
inline constexpr auto allRowsTrained =
    phrase("AllRowsTrained",
           "All {0} rows were trained on, so a score on them would say nothing. Give other texts, "
           "or ask for the training rows{flag}.")
        .withFlags("--with-trained");
inline constexpr auto trainedRowsUnknown =
    phrase("TrainedRowsUnknown",
           "A model of Attune 0.1 does not know its training texts, and its run or the data of "
           "that run is not at hand. Any of these rows that it was trained on flatter its score.");
inline constexpr auto nearCopiesUnknown =
    phrase("NearCopiesUnknown",
           "Without the data of its run, a model recognises only copies of its training texts. Any "
           "rows that differ from one in a word or two flatter its score.");
inline constexpr auto scoresTrainedRows =
    phrase("ScoresTrainedRows",
           "These scores are of rows that the model was trained on, and say nothing of new texts.");
inline constexpr auto rowsHaveSeveralLabels = phrase(
    "RowsHaveSeveralLabels",
    "These rows have several labels for a text, but the model gives one. Choose rows with one "
    "label each, or another model.");
inline constexpr auto rowsShareNoClass =
    phrase("RowsShareNoClass",
           "The rows have the classes {0}, and the model has {1}. Choose a model that was trained "
           "on these classes.");
inline constexpr auto textsTooShortToCut =
    phrase("TextsTooShortToCut",
           "No text has two tokens, so none can be removed. Choose rows with longer texts.");
inline constexpr auto keyPhraseColumnMissing =
    phrase("KeyPhraseColumnMissing",
           "{0} has no column key_phrase, among {1}. Give it a first row with the names label, "
           "text and key_phrase.");
inline constexpr auto keyPhraseRowBad =
    phrase("KeyPhraseRowBad", "{0}:{1}: {2} Mend the row, or remove it.");
inline constexpr auto noKeyPhraseToJudge =
    phrase("NoKeyPhraseToJudge",
           "No marked text is left to judge. The model was trained on {0} of them, and in {1} the "
           "phrase is not a part of the tokens that it reads. Train without the marked texts, and "
           "copy each phrase from its text.");
inline constexpr auto analysisNeedsNetwork =
    phrase("AnalysisNeedsNetwork", "The model {0} has no network. Choose another model.");
inline constexpr auto analysisNeedsTopics =
    phrase("AnalysisNeedsTopics", "The model {0} has no topics. Choose an AVBC model.");
inline constexpr auto topicsAllAlike =
    phrase("TopicsAllAlike",
           "The topics have collapsed: every text gets nearly the same topic vector, so their "
           "words mean little.");
inline constexpr auto topicsMoveTogether =
    phrase("TopicsMoveTogether",
           "The topics have collapsed: the {0} of them vary in only about {1} directions, so most "
           "repeat each other. Do not read them as separate subjects.");
inline constexpr auto topicsShareWords =
    phrase("TopicsShareWords",
           "The topics have collapsed: only {0}% of their top words are distinct. Do not read them "
           "as separate subjects.");
inline constexpr auto tooFewRowsToCrossFit =
    phrase("TooFewRowsToCrossFit",
           "Judging labels by the other rows takes at least {0} different texts, and there are "
           "{1}. Choose more rows.");

inline constexpr auto pageLegendAttention =
    phrase("PageLegendAttention",
           "Attention, scaled within each row from its lowest weight to its highest. It explains "
           "the network alone.");
inline constexpr auto pageLegendSigned =
    phrase("PageLegendSigned",
           "Attribution in log-odds: orange speaks against the predicted class, and purple for it. "
           "leave_one_out explains the whole model, integrated_gradients the network alone.");
inline constexpr auto pageLegendMarks =
    phrase("PageLegendMarks",
           "A flat row's weights hardly differ, so it is drawn faintly. Dotted tokens are not in "
           "the vocabulary. Point at a token for its raw weight.");
inline constexpr auto pagePredicted = phrase("PagePredicted", "Predicted: {0}");
inline constexpr auto pageExplained = phrase("PageExplained", "signed rows: towards {0}");
inline constexpr auto pageLabel = phrase("PageLabel", "Label: {0}");
inline constexpr auto pageNetwork = phrase("PageNetwork", "Network: {0}");
inline constexpr auto pageLinear = phrase("PageLinear", "Linear: {0}");
inline constexpr auto pageOverruled = phrase("PageOverruled",
                                             "The blend overrules the network here, so the "
                                             "network's attention does not explain the answer.");
inline constexpr auto pageRange = phrase("PageRange", "{0} to {1}");
inline constexpr auto pageFlat = phrase("PageFlat", "flat");
inline constexpr auto pageCutOff =
    phrase("PageCutOff", "Tokens beyond max_tokens, which the network did not read: {0}");

// Predictions from outside
inline constexpr auto outsideUnreadable =
    phrase("OutsideUnreadable",
           "{0} Give predictions as xlsx or in UTF-8, with the columns text and predicted_label.");
inline constexpr auto outsideRow = phrase("OutsideRow", "{0}, line {1}: {2}");
inline constexpr auto outsideRowsMissing =
    phrase("OutsideRowsMissing",
           "{0} has no prediction for {1} of the {2} rows that are scored. Add these, with their "
           "texts unchanged:{3}");
inline constexpr auto outsideRowsSurplus =
    phrase("OutsideRowsSurplus",
           "{0} has surplus rows ({1}), which repeat a text or are not among those that are "
           "scored. Remove them:{2}");
inline constexpr auto outsideRowsBoth = phrase("OutsideRowsBoth", "{0}\n{1}");
inline constexpr auto outsideLabelUnknown =
    phrase("OutsideLabelUnknown",
           "{0}:{1}: the predicted label \"{2}\" is no class of the data. Write one of {3}.");
inline constexpr auto outsideLabelBlank =
    phrase("OutsideLabelBlank",
           "{0} has no predicted label beside the text \"{1}\". Fill in one of the classes.");
inline constexpr auto outsideOnlyCompared =
    phrase("OutsideOnlyCompared",
           "{0} holds predictions, and this needs a model. Predictions can only be compared with a "
           "model's answers.");

inline constexpr auto modelsDiffer =
    phrase("ModelsDiffer",
           "On the {0} rows of classes that both know, the first model's accuracy differs from the "
           "second's by {1} points (95% interval: {2} to {3}).");
inline constexpr auto noRowOfSharedClass =
    phrase("NoRowOfSharedClass",
           "No row is of a class that both models know. Compare them on other rows.");
inline constexpr auto onlyFirstKnows =
    phrase("OnlyFirstKnows", "Only the first model knows {0}, whose rows are kept apart.");
inline constexpr auto onlySecondKnows =
    phrase("OnlySecondKnows", "Only the second model knows {0}, whose rows are kept apart.");
inline constexpr auto neitherKnows =
    phrase("NeitherKnows", "Neither model knows {0}, whose rows are kept apart.");

}  // namespace attune::messages
