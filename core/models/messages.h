#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto unknownModel =
    phrase("UnknownModel", "There is no model \"{0}\". Choose one of: {1}.");
inline constexpr auto unknownPreset =
    phrase("UnknownPreset", "There is no preset \"{0}\". Choose one of: {1}.");
inline constexpr auto modelTakesNoEncoder =
    phrase("ModelTakesNoEncoder",
           "The model {0} cannot start from a pretrained encoder. Leave the encoder out, or choose "
           "one of: {1}.");
inline constexpr auto modelNeedsEncoder =
    phrase("ModelNeedsEncoder", "The model {0} reads a pretrained encoder. Choose one{flag}.")
        .withFlags("--encoder auto");
inline constexpr auto probeLacksClasses =
    phrase("ProbeLacksClasses",
           "A probe needs two classes with {0} different texts each, or its weights would give "
           "those texts away. Label more rows.");
inline constexpr auto tooManyLayersSitOut =
    phrase("Models",
           "With tuned_share below 1, this encoder can tune at most {0} of its layers, since the "
           "head must have frozen ones to learn from. Lower tuned_layers, or set tuned_share=1.");
inline constexpr auto noAttentionLeft =
    phrase("NoAttentionLeft",
           "use_alpha, use_beta and use_gamma are all off, so the model would read nothing. Turn "
           "one of them on.");

inline constexpr auto cleanLoss = phrase("Losses", "Clean");
inline constexpr auto adversarialLoss = phrase("Losses", "Adversarial");
inline constexpr auto reconstructionLoss = phrase("Losses", "Reconstruction");
inline constexpr auto criticLoss = phrase("Losses", "Critic");
inline constexpr auto perplexity = phrase("Losses", "Perplexity");
inline constexpr auto probeLoss = phrase("Losses", "Probe's loss");
inline constexpr auto nothingToPredict =
    phrase("NothingToPredict",
           "No validation text has two tokens that the language model knows, so its perplexity "
           "cannot be measured. Pretraining needs longer texts.");

}  // namespace attune::messages
