#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto tokenizerDamaged =
    phrase("TokenizerDamaged", "The stored tokenizer is damaged. Use another copy of the file.");
inline constexpr auto tokenizerTooNew = phrase(
    "TokenizerTooNew",
    "The stored tokenizer has version {0}, which is newer than this program. Update Attune.");
inline constexpr auto unicodeDataMissing =
    phrase("UnicodeDataMissing", "ICU cannot load its Unicode data ({0}). Install ICU again.");
inline constexpr auto notWordVectors =
    phrase("NotWordVectors",
           "{0} holds no word vectors. Give a word2vec, GloVe or fastText .vec file, which has a "
           "word and its numbers on each line.");
inline constexpr auto vectorsTooWide = phrase(
    "VectorsTooWide", "{0}: the vectors are {1} wide, and the limit is {2}. Use narrower ones.");
inline constexpr auto vectorRowWidth =
    phrase("VectorRowWidth",
           "{0}:{1}: the row has {2} numbers where {3} are expected. Mend or remove the line.");
inline constexpr auto vectorNotNumber =
    phrase("VectorNotNumber",
           "{0}:{1}: \"{2}\" is not a finite number with a point for decimals. Mend or remove the "
           "row.");
inline constexpr auto vectorRowsLeftOut = phrase(
    "VectorRowsLeftOut", "Rows of the vector file that were left out: {0}. The first is {1}");
inline constexpr auto vectorsCutOff =
    phrase("VectorsCutOff", "{0} is cut off or damaged at vector {1}. Copy or download it again.");
inline constexpr auto vectorCountDiffers =
    phrase("VectorCountDiffers", "{0} announces {1} vectors but holds {2}. Is it whole?");
inline constexpr auto vectorWordsRepeated = phrase(
    "VectorWordsRepeated", "{0} repeats words ({1} in all). The first vector of each is used.");
inline constexpr auto vectorWordsInvalid =
    phrase("VectorWordsInvalid",
           "{0}: words that are not UTF-8 were left out ({1} in all, the first in row {2}). If "
           "they matter, save the file as UTF-8.");

}  // namespace attune::messages
