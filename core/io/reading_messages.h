#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto inputMissing =
    phrase("InputMissing", "{0}: there is no such file or folder. Check the path.");
inline constexpr auto inputUnreadable =
    phrase("InputUnreadable", "{0} cannot be read: {1}. Check that it is whole and yours to read.");
inline constexpr auto gzipDamaged = phrase(
    "GzipDamaged",
    "{0} is damaged or cut off: it fails the check that gzip stores. Copy or download it again.");
inline constexpr auto inputIsFolder =
    phrase("InputIsFolder", "{0} is a folder. Choose a file in it.");
inline constexpr auto archiveOfSeveral =
    phrase("ArchiveOfSeveral",
           "{0} holds {1} files. Unpack it, and open the file or folder that you need.");
inline constexpr auto unpackArchive = phrase(
    "UnpackArchive", "{0} is a {1} archive. Unpack it, and open the file or folder that you need.");
inline constexpr auto convertWithPandas =
    phrase("ConvertWithPandas",
           "{0} is in the format {1}, which Attune does not read. Save it as CSV; in pandas, with "
           "{2} and to_csv.");
inline constexpr auto convertToTable =
    phrase("ConvertToTable",
           "{0} is in the format {1}, which Attune does not read. Save its rows as CSV or xlsx, "
           "with a text in each row.");
inline constexpr auto unpacksTooLarge =
    phrase("UnpacksTooLarge", "{0} holds more than the limit of {1} MB. Use a part of it.");
inline constexpr auto lineTooLong = phrase(
    "LineTooLong",
    "{0}:{1}: the line is longer than the limit of {2} MB. Put each record on its own line.");
inline constexpr auto unknownEncoding =
    phrase("UnknownEncoding",
           "There is no encoding \"{0}\". Try utf-8, gb18030, big5, windows-1252 or utf-16le.");
inline constexpr auto invalidByte =
    phrase("InvalidByte",
           "{0}:{1}: this line is not valid {2}. Choose the file's encoding: GB18030 for "
           "Chinese{flag}, or Windows-1252 for Western European text{flag2}.")
        .withFlags("--encoding gb18030", "--encoding windows-1252");
inline constexpr auto notText =
    phrase("NotText",
           "{0}:{1}: this is not text, as it holds a zero byte. Save it as CSV or xlsx or, if it "
           "is UTF-16, choose that encoding{flag}.")
        .withFlags("--encoding utf-16le");

}  // namespace attune::messages
