#include "core/store/workspace.h"

#include <fmt/chrono.h>

#include <algorithm>
#include <cctype>
#include <ctime>

#include "core/io/atomic_file.h"
#include "core/io/system.h"
#include "core/store/run_files.h"
#include "core/store/run_folder.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

bool isAsciiLetterOrDigit(char letter) {
  return static_cast<unsigned char>(letter) < 0x80 && std::isalnum(letter) != 0;
}

fs::path withFreeName(const fs::path& wanted) {
  std::error_code ignored;
  auto path = wanted;
  for (int number = 2; fs::exists(path, ignored); ++number) {
    path = fmt::format("{}-{}", wanted.string(), number);
  }
  return path;
}

}  // namespace

fs::path defaultWorkspace() {
  if (const auto chosen = pathInVariable("ATTUNE_WORKSPACE"); !chosen.empty()) {
    return fs::absolute(chosen);
  }
  return userDataFolder() / "attune/runs";
}

std::string folderNameOf(std::string_view hint) {
  constexpr std::size_t longest = 60;
  std::string part;
  for (const char letter : hint) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool midCharacter = (byte & 0xC0U) == 0x80U;
    if (part.size() >= (midCharacter ? longest + 3 : longest)) break;
    if (byte >= 0x80 || isAsciiLetterOrDigit(letter)) {
      part += letter;
    } else if (!part.empty() && part.back() != '-') {
      part += '-';
    }
  }
  if (part.ends_with('-')) part.pop_back();
  return part;
}

NewRunFolder::NewRunFolder(const fs::path& workspace, std::string_view hint) {
  auto name = fmt::format("{:%Y%m%d-%H%M%S}", localTimeNow());
  if (const auto part = folderNameOf(hint); !part.empty()) name += '-' + part;
  std::error_code problem;
  fs::create_directories(workspace, problem);
  do {  // of several programs that want one name, only one makes the folder
    path_ = withFreeName(workspace / name);
  } while (!fs::create_directory(path_, problem) && !problem);
  if (problem) throwCannotCreate(path_, problem.value());
}

NewRunFolder::~NewRunFolder() {
  std::error_code notEmpty;
  fs::remove(path_, notEmpty);
}

std::string commandToRepeat(const fs::path& run) {
  auto folder = fs::absolute(run).lexically_normal();
  if (!folder.has_filename()) folder = folder.parent_path();
  return fmt::format("attune-cli replay {} --out {}", shellQuoted(folder.string()),
                     shellQuoted(withFreeName(folder.string() + "-replay").string()));
}

}  // namespace attune
