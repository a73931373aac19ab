#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto readingData = phrase("Activities", "Reading the data");
inline constexpr auto checkingData = phrase("Activities", "Checking the data");
inline constexpr auto tokenizing = phrase("Activities", "Splitting the texts into tokens");
inline constexpr auto readingVectors = phrase("Activities", "Reading word vectors");
inline constexpr auto learningVectors = phrase("Activities", "Learning word vectors");
inline constexpr auto readingEncoder = phrase("Activities", "Reading the encoder");
inline constexpr auto encodingTexts = phrase("Activities", "Encoding the texts");
inline constexpr auto fittingBaseline = phrase("Activities", "Fitting the linear baseline");
inline constexpr auto keepingBestModel = phrase("Activities", "Saving the best model");
inline constexpr auto scoringTestRows = phrase("Activities", "Scoring the test rows");

inline constexpr auto settingNotLive =
    phrase("SettingNotLive",
           "The setting {0} cannot change once a run has begun. Start a new run to change it.");
inline constexpr auto diverged = phrase(
    "Diverged",
    "At step {0}, the {1} term was not finite. The run is back at its last good weights: the best "
    "on validation, or the first if there has been none. Lower {2} before going on.");
inline constexpr auto divergedAndEnded = phrase(
    "DivergedAndEnded", "{0} To go on from there: attune-cli fork {1} --out NEW_RUN --set {2}={3}");
inline constexpr auto vectorWidthWins = phrase(
    "VectorWidthWins", "{0} has vectors of width {1}, which is used instead of embedding_dim={2}.");
inline constexpr auto fewVectorsFound =
    phrase("FewVectorsFound",
           "{0} has vectors for only {1}% of the training tokens. Check that it is for this "
           "language and this tokenizer.");
inline constexpr auto noTrainingTokens =
    phrase("NoTrainingTokens",
           "No training text has any token. Check the text column and the tokenizer's settings.");
inline constexpr auto textsReadAlike =
    phrase("TextsReadAlike",
           "Nearly every training text reads alike, as \"{0}\", so there is nothing to learn. If "
           "the links, addresses or numbers themselves are what matters, set mask_links=false. "
           "Otherwise check the text column.");
inline constexpr auto batchLargerThanData = phrase(
    "BatchLargerThanData",
    "There are only {0} training rows, fewer than batch_size={1}: each step takes them all.");
inline constexpr auto fewValidationRows =
    phrase("FewValidationRows",
           "There are only {0} validation rows, so scores and the choice of the best epoch are "
           "rough.");
inline constexpr auto unlabelledUnused =
    phrase("UnlabelledUnused",
           "This run does not use the {0} unlabelled texts. Only the virtual perturbation, "
           "skip_gram and pretraining learn from such texts.");
inline constexpr auto notALanguageModel =
    phrase("NotALanguageModel",
           "{0} is a model of the kind {1}, not a language model. Make one with `attune-cli "
           "pretrain`, or with the model \"Language model\" on the Train page.");
inline constexpr auto pretrainedWins =
    phrase("PretrainedWins", "{0} was pretrained with {1}={2}, which is used instead of {3}.");
inline constexpr auto pretrainedOnOtherSplit =
    phrase("PretrainedOnOtherSplit",
           "{0} was pretrained with another {1}. If that was on the same files, it may have read "
           "this run's validation or test texts, though not their labels.");
inline constexpr auto pretrainedDoesNotFit =
    phrase("PretrainedDoesNotFit",
           "The model {0} has no LSTM over word vectors, so it cannot start from a language model. "
           "Choose another model, or leave the language model out.");
inline constexpr auto pretrainedAndVectors =
    phrase("PretrainedAndVectors",
           "A language model brings its own word vectors, so {0} cannot be used beside it. Leave "
           "one out, or pretrain with that file.");
inline constexpr auto encoderAndVectors =
    phrase("EncoderAndVectors",
           "A pretrained encoder takes the place of word vectors and of a language model, so {0} "
           "cannot be used beside it. Leave one out.");
inline constexpr auto encoderChosen =
    phrase("EncoderChosen", "Starting from {0}, the encoder for {1}.");
inline constexpr auto runWillTake =
    phrase("RunWillTake", "A whole run with these settings takes about {0} min on this computer.");
inline constexpr auto bf16Emulated =
    phrase("Bf16Emulated",
           "This processor has no bf16 instructions, so precision=bf16 is slower here than fp32.");
inline constexpr auto cudaGone = phrase(
    "CudaGone",
    "This run began on CUDA, which is not available here. It goes on with the processor, and "
    "will differ slightly from what the card would give.");
inline constexpr auto notEnoughMemory =
    phrase("NotEnoughMemory",
           "These settings need about {0} MB of memory, and this program may take {1} MB more, by "
           "the size of the computer or the limit of its job. Lower some of these: {2}.");
inline constexpr auto notACheckpoint =
    phrase("NotACheckpoint",
           "{0} is not a checkpoint of this run ({1}). `attune-cli replay` repeats the run from "
           "its start.");
inline constexpr auto checkpointDamaged =
    phrase("CheckpointDamaged",
           "{0} is damaged: its contents do not match their checksum. Restore it from a copy, or "
           "remove it, and `attune-cli resume` repeats the run from its start.");
inline constexpr auto linearFileDamaged =
    phrase("LinearFileDamaged", "{0} The linear model is fitted again.");
inline constexpr auto checkpointTooNew =
    phrase("CheckpointTooNew",
           "{0} has the checkpoint format {1}, and this Attune reads up to {2}. Update Attune.");
inline constexpr auto nothingToFork =
    phrase("NothingToFork", "{0} has no checkpoint to fork from. Start a new run instead.");
inline constexpr auto forkPastTheEnd =
    phrase("ForkPastTheEnd", "{0} has done {1} steps. Fork at one of those.");
inline constexpr auto forkHasNoSteps =
    phrase("ForkHasNoSteps",
           "{0} has done {1} epochs, and a fork would end at once. Give it more epochs than that, "
           "or more patience.");
inline constexpr auto pinsNeedSteps =
    phrase("PinsNeedSteps", "The linear model has no epochs, so pinned sentences are not kept.");
inline constexpr auto pinIsNoText =
    phrase("PinIsNoText", "A pinned sentence must be UTF-8 text, and not blank.");
inline constexpr auto pinTooLong =
    phrase("PinTooLong", "A pinned sentence may take {0} bytes, and this takes {1}. Shorten it.");
inline constexpr auto tooManyPins =
    phrase("TooManyPins", "A run keeps {0} pinned sentences at most.");
inline constexpr auto timelineTooNew = phrase(
    "TimelineTooNew", "{0} has the format {1}, and this Attune reads up to {2}. Update Attune.");

}  // namespace attune::messages
