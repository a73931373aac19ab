#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto exportNeedsModel = phrase(
    "ExportNeedsModel", "{0} has no saved model yet. Let it train for an epoch, or resume it.");
inline constexpr auto exportNeedsTestRows =
    phrase("ExportNeedsTestRows",
           "{0} has no test rows. Train with a test file, or a test_share above 0.");
inline constexpr auto exportNeedsTopics =
    phrase("ExportNeedsTopics", "The model {0} has no topic vectors. Train avbc to get them.");
inline constexpr auto exportNeedsSentenceVectors =
    phrase("ExportNeedsSentenceVectors",
           "The model {0} has no sentence vectors. Train a network to get them.");
inline constexpr auto exportWouldMix = phrase(
    "ExportWouldMix",
    "{0} is not of this run, and would stay among its files. Remove it, or choose another folder.");

inline constexpr auto onnxIsWhole =
    phrase("OnnxIsWhole", "The export is the whole model: its encoder and its probe.");
inline constexpr auto onnxIsPart =
    phrase("OnnxIsPart",
           "The export is the model's encoder and its probe. It leaves out the rest of the blend, "
           "so some answers differ.");
inline constexpr auto onnxTested =
    phrase("OnnxTested", "{0} on {1} test rows: {2} for the probe, and {3} for the whole model.");
inline constexpr auto onnxValidated = phrase(
    "OnnxValidated", "{0} on {1} validation rows: {2} for the probe, and {3} for the whole model.");
inline constexpr auto onnxUnscored = phrase(
    "OnnxUnscored",
    "The model holds no score of its probe. Get one with `attune-cli eval MODEL FILE --probe`.");
inline constexpr auto onnxLacksPolicy = phrase(
    "OnnxLacksPolicy",
    "The export has no review policy, and does not answer \"none of these\" to unfamiliar texts.");
inline constexpr auto onnxHasNoStopWords =
    phrase("OnnxHasNoStopWords",
           "This model leaves out stop words, which an exported tokenizer cannot do. Train it "
           "again without them.");
inline constexpr auto onnxTooLarge =
    phrase("OnnxTooLarge",
           "The encoder takes more than the 2 GB that an ONNX file can hold. Train on a smaller "
           "one, or with precision=int8.");
inline constexpr auto onnxWouldReplace =
    phrase("OnnxWouldReplace",
           "{0} holds a config.json that is not of an ONNX export. Choose another folder.");

}  // namespace attune::messages
