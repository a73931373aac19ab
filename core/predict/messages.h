#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto notAnAttuneModel =
    phrase("NotAnAttuneModel",
           "{0} is not an Attune model. Choose a run's folder, its model.safetensors, or a model "
           "that Attune saved.");
inline constexpr auto modelTooNew = phrase(
    "ModelTooNew", "{0} has the model format {1}, and this Attune reads up to {2}. Update Attune.");
inline constexpr auto modelDamaged =
    phrase("ModelDamaged", "{0} is damaged: {1}. Copy or save the model again.");
inline constexpr auto runHasNoModel =
    phrase("RunHasNoModel",
           "{0} holds no model.safetensors. Choose a run that has been validated at least once, or "
           "a model file.");
inline constexpr auto majorityScores =
    phrase("MajorityScores", "Always answering the commonest class would score {0}.");
inline constexpr auto commonestLabelsScore =
    phrase("CommonestLabelsScore",
           "The accuracy counts texts whose labels are all right; always giving the commonest "
           "labels would score {0}.");
inline constexpr auto noneOfTheseUnfitted =
    phrase("NoneOfTheseUnfitted",
           "This model cannot tell unfamiliar texts. That needs one label for each text, and a "
           "model trained by this version with at least {0} validation rows.");
inline constexpr auto manyUnfamiliar =
    phrase("ManyUnfamiliar",
           "{0}% of these rows are unlike the model's texts, against {1}% in validation, so they "
           "may have a theme that it does not know. Their telling words: {2}.");
inline constexpr auto cardFromNames = phrase(
    "CardFromNames", "Made from the names of the classes of {0}, without any label, on {1}.");
inline constexpr auto cardTrained = phrase("CardTrained", "Trained on {0} rows of {1}, on {2}.");
inline constexpr auto cardAccuracy = phrase("CardAccuracy", "Accuracy");
inline constexpr auto cardMacroF1 = phrase("CardMacroF1", "Macro-F1");
inline constexpr auto cardTested =
    phrase("CardTested", "{0} {1}, likely between {2} and {3}, on {4} test rows.");
inline constexpr auto cardValidated =
    phrase("CardValidated",
           "{0} {1}, likely between {2} and {3}, on {4} validation rows, which flatter it.");
inline constexpr auto cardDecidesOtherwise =
    phrase("CardDecidesOtherwise", "The model was changed after that score.");
inline constexpr auto shareBetween = phrase("ShareBetween", "{0} ({1} to {2})");
inline constexpr auto policyTested =
    phrase("PolicyTested",
           "For {0} right answers, those less than {1} sure need review. Of {2} test rows the "
           "model then answers {3}, and is right on {4} of those.");
inline constexpr auto policyChosen =
    phrase("PolicyChosen",
           "For {0} right answers, those less than {1} sure need review. Of the {2} rows that "
           "chose this, the model answers {3}, and is right on {4} of those.");
inline constexpr auto goalTooHigh =
    phrase("GoalTooHigh",
           "The {1} left-out rows do not support a goal of {0} right answers. Ask for {2} at most, "
           "or give more rows.");
inline constexpr auto goalOutOfReach =
    phrase("GoalOutOfReach",
           "The {1} left-out rows support neither a goal of {0} right answers nor a lower one. "
           "Give more rows, or train a better model.");
inline constexpr auto goalNeedsRows =
    phrase("GoalNeedsRows",
           "A precision_goal of {0} needs at least {1} validation rows, and there are {2}. Give "
           "more, raise valid_share, or lower the goal.");
inline constexpr auto allNeedReview =
    phrase("AllNeedReview", "The goal is not met, so this model marks every answer for review.");
inline constexpr auto modelLacksProbe =
    phrase("ModelLacksProbe",
           "This model has an encoder, but no probe: it was trained with fine_tune, without the "
           "blend, on very small classes or by an earlier Attune. Train it again with the model "
           "probe, or as a blend.");
inline constexpr auto modelLacksEncoder = phrase(
    "ModelLacksEncoder",
    "This model has no pretrained encoder, and so no probe. Its own tokenizer and n-grams exist "
    "only in Attune. Train with --encoder auto, or serve this model with `attune-cli serve`.");
inline constexpr auto classesNeverPredicted =
    phrase("ClassesNeverPredicted", "The model never answers {0}.");

}  // namespace attune::messages
