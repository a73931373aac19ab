#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/io/progress.h"

namespace attune {

// XXH3-128 as 32 hexadecimal digits, as xxh128sum prints it. It detects accidents, not forgery.
std::string checksumOfBytes(std::string_view bytes);

// 64 of those bits. Model files and splits depend on it, so it must never change.
std::uint64_t hashOfBytes(std::string_view bytes, std::uint64_t salt = 0);

// Of a file's bytes, or of the names and bytes of all files below a folder, hidden ones excepted.
// Throws InputError for a path that is missing, a pipe or a device.
std::string checksumOfPath(const std::filesystem::path& path, const Progress& progress = {});

}  // namespace attune
