#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto cannotOpenFile =
    phrase("CannotOpenFile", "Cannot open {0}: {1}. Check the path and its permissions.");
inline constexpr auto cannotReadFile = phrase("CannotReadFile", "Cannot read {0}: {1}.");
inline constexpr auto notAPlainFile = phrase(
    "NotAPlainFile", "{0} is a folder, a pipe or a device. Give the path of an ordinary file.");
inline constexpr auto fileOverLimit =
    phrase("FileOverLimit", "{0} is larger than {1} kB, which no such file is. Check the path.");
inline constexpr auto cannotCreateFile =
    phrase("CannotCreateFile",
           "Cannot write {0}: {1}. Choose a place that exists and that you may write to.");
inline constexpr auto cannotWriteFile = phrase("CannotWriteFile", "Cannot write {0}: {1}.");
inline constexpr auto noRoomForFile =
    phrase("NoRoomForFile",
           "There is no room to write {0} ({1}). What was saved before is intact. Free some space "
           "on that disk, and try again.");
inline constexpr auto notSafetensors = phrase(
    "NotSafetensors",
    "{0} is not a safetensors file. Give a model that Attune saved, or the folder of a run.");
inline constexpr auto safetensorsCutOff =
    phrase("SafetensorsCutOff",
           "{0} is cut off: it has {1} of {2} bytes. Copy or download the file again.");
inline constexpr auto safetensorsDamaged = phrase(
    "SafetensorsDamaged", "{0} is damaged: \"{1}\" in its header is not valid. Use another copy.");
inline constexpr auto checksumDiffers =
    phrase("ChecksumDiffers",
           "{0} is damaged: its contents do not match their checksum. Use another copy.");
inline constexpr auto badModelPart = phrase("BadModelPart", "its \"{0}\" cannot be read");
inline constexpr auto safetensorsElementType =
    phrase("SafetensorsElementType",
           "In {0}, the array \"{1}\" has the type {2}, which Attune does not read. Give a model "
           "that Attune saved, or an encoder with weights in F32, F16 or BF16.");
inline constexpr auto safetensorsOverLimit =
    phrase("SafetensorsOverLimit",
           "{0} is past the limits for a model: a header of 100 MB, 10,000 arrays and 32 GB.");

}  // namespace attune::messages
