#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto encoderFileMissing =
    phrase("EncoderFileMissing",
           "The encoder {0} has no {1}. Its folder needs config.json, model.safetensors, and "
           "tokenizer.json, vocab.txt or sentencepiece.bpe.model.");
inline constexpr auto encoderIsPickle =
    phrase("EncoderIsPickle",
           "The encoder {0} has its weights only in pytorch_model.bin. That is a pickle, which can "
           "run code, so Attune never loads one. If you trust its publisher, convert it with "
           "Python's transformers and torch, and give the folder `converted` as the encoder: {1}");
inline constexpr auto encoderIsSharded = phrase(
    "EncoderIsSharded",
    "The encoder {0} has its weights in several files, and Attune reads only one. Join them with "
    "Python's transformers and torch, and give the folder `converted` as the encoder: {1}");
inline constexpr auto encoderIsPointer =
    phrase("EncoderIsPointer",
           "{0} is only a Git LFS pointer. Download the weights with `git lfs pull` in that "
           "folder, or give the encoder's name on the Hub.");
inline constexpr auto encoderKindUnknown =
    phrase("EncoderKindUnknown",
           "{0} has {1} \"{2}\", which Attune cannot run. Choose a BERT, DistilBERT, RoBERTa or "
           "XLM-RoBERTa encoder with its usual tokenizer.");
inline constexpr auto encoderFileDamaged =
    phrase("EncoderFileDamaged",
           "{0} is damaged, or not an encoder's: {1} is missing or wrong. Copy or download it "
           "again.");
inline constexpr auto encoderShapeWrong =
    phrase("EncoderShapeWrong",
           "In {0}, {1} has the shape [{2}], but config.json calls for [{3}]. Take both files from "
           "the same encoder.");
inline constexpr auto encoderVocabularyTooLarge =
    phrase("EncoderVocabularyTooLarge",
           "The tokenizer of {0} has {1} pieces, but its weights have only {2}. Take all files "
           "from the same encoder.");
inline constexpr auto encoderHasFewerLayers =
    phrase("EncoderHasFewerLayers", "{0} is {1}, but there are only {2} layers. Lower it.");
inline constexpr auto encoderNameWrong =
    phrase("EncoderNameWrong",
           "{0} is neither a folder nor a name on the Hub, such as intfloat/e5-small-v2. "
           "`attune-cli encoders` lists the tested ones.");
inline constexpr auto encoderFolderMissing =
    phrase("EncoderFolderMissing",
           "The encoder's folder {0} is not there. Check the path. If a run began with it and it "
           "has moved, put it back, or a link to it.");
inline constexpr auto encoderNotHere =
    phrase("EncoderNotHere",
           "The encoder {0} is not on this computer. Download it with `attune-cli encoders get "
           "{0}`, or choose it on the Train page.");
inline constexpr auto encoderCopyDamaged =
    phrase("EncoderCopyDamaged",
           "{0} has changed since it was downloaded. Download it again with `attune-cli encoders "
           "get {1}`.");
inline constexpr auto encoderChanged =
    phrase("EncoderChanged",
           "The encoder {0} is not the one that this run was trained on. Put the earlier one back, "
           "or start a new run.");

inline constexpr auto encoderStaysInStudy = phrase(
    "EncoderStaysInStudy",
    "{0} is a model of a study, and its encoder should be in {1}. Leave it in its study, and "
    "take a whole copy with `attune-cli export RUN --model FILE`, or with Save model.");

inline constexpr auto hubOffline =
    phrase("HubOffline",
           "The encoder {0} is not on this computer, and HF_HUB_OFFLINE forbids a download. Unset "
           "that variable, or choose a folder that holds the encoder.");
inline constexpr auto hubUnreachable =
    phrase("HubUnreachable",
           "Could not download {0}: {1}. Check the network and try again; the download goes on "
           "where it stopped. You can also use a mirror (HF_ENDPOINT), or a folder that holds the "
           "encoder.");
inline constexpr auto hubRefused =
    phrase("HubRefused",
           "{0} is not a folder, and {1} has no public model of that name (HTTP {2}). Check the "
           "name; `attune-cli encoders` lists the tested ones. A private model needs a token in "
           "HF_TOKEN.");
inline constexpr auto hubGated =
    phrase("HubGated",
           "{0} is gated. Accept its terms on its page on the Hub, and put a token of that account "
           "in the variable HF_TOKEN.");
inline constexpr auto downloadDenied =
    phrase("DownloadDenied",
           "Access to {0} was denied (HTTP {1}). A proxy or a firewall may block it, or the model "
           "may need an account. What has arrived is kept, so you can go on from another network "
           "or a mirror (HF_ENDPOINT). You can also choose a folder that holds the encoder.");
inline constexpr auto downloadIsPage =
    phrase("DownloadIsPage",
           "Something else came in place of {0}, such as the network's login page. Log in with a "
           "browser, or check the mirror's address, and try again; the download goes on where it "
           "stopped.");
inline constexpr auto downloadAltered =
    phrase("DownloadAltered",
           "{0} arrived with other contents than its checksum promises, and was deleted. Try "
           "again, or use another mirror.");
inline constexpr auto downloadUnverifiable =
    phrase("DownloadUnverifiable",
           "{0} came without a checksum, so it cannot be verified. Use another mirror, or a folder "
           "that holds the encoder.");
inline constexpr auto downloadTooLarge =
    phrase("DownloadTooLarge", "{0} is larger than {1} MB. Choose a smaller encoder.");

inline constexpr auto statesNotCached =
    phrase("StatesNotCached",
           "The encoder's states cannot be kept for the next run: {0} Set XDG_CACHE_HOME to a "
           "folder with room.");
inline constexpr auto stateCacheFull = phrase("StateCacheFull", "{0} has reached its {1} MB.");
inline constexpr auto statesComputedAgain =
    phrase("StatesComputedAgain",
           "There is no room for the encoder's states of {0} texts, so they are computed again in "
           "each epoch. That is slow: lower max_tokens, or train on fewer rows.");

}  // namespace attune::messages
