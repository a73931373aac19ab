#pragma once

#include <cstdint>
#include <cstdio>
#include <ctime>
#include <filesystem>
#include <span>
#include <string>

// Small questions to the operating system, which each system answers in its own way.
namespace attune {

const char* programVersion();  // such as "0.3.0"
std::filesystem::path thisProgram();
std::int64_t thisProcess();

// Has this process terminated when its parent ends. False if that is no longer `parent`.
bool endWithParent(std::int64_t parent);

// "AMD Ryzen 7 5800U, 16 GB": the processor as it names itself, and the memory.
std::string describeComputer();
int usableCores();  // 0 when it cannot tell
std::tm localTimeNow();

bool isTerminal(std::FILE* stream);
int terminalColumns();  // of standard error; 0 when it cannot tell

// Waits for some bytes, and takes what has come. 0 at the end, and -1 with errno set.
std::int64_t readStandardInput(std::span<char> block);

std::filesystem::path pathInVariable(const char* name);  // of the environment; empty if unset

// Where programs keep a user's data, and what can be computed again. They may not exist yet.
std::filesystem::path userDataFolder();
std::filesystem::path userCacheFolder();

// The file of certificates that the user names, or else the system's. Empty when there is none.
std::filesystem::path trustedCertificates();

std::uint64_t stampOfFile(const std::filesystem::path& file);  // changes when the file may have

// 0 if a folder can be made in this one, and otherwise the errno. It leaves none behind.
int tryMakingFolderIn(const std::filesystem::path& folder);

// The text as one word of a POSIX shell command.
std::string shellQuoted(std::string_view text);

}  // namespace attune
