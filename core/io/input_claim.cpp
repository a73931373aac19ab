#include "core/io/input_claim.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <mutex>
#include <set>

namespace attune {
namespace fs = std::filesystem;
namespace {

// An input, or a folder on the way to it, that keeps some users out.
struct Barrier {
  fs::path folder;  // empty for the input itself
  bool admitsGroup = false;
  bool admitsOthers = false;
  gid_t group = 0;
  auto operator<=>(const Barrier&) const = default;
};

bool liesIn(const fs::path& path, const fs::path& folder) {
  return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
         folder.end();
}

gid_t groupOfNewFileIn(const fs::path& folder) {
  struct stat status{};
  const bool inherits = ::stat(folder.c_str(), &status) == 0 && (status.st_mode & S_ISGID) != 0;
  return inherits ? status.st_gid : ::getegid();
}

}  // namespace

struct InputClaim::Inputs {
  std::vector<fs::path> paths;  // canonical
  std::set<Barrier> barriers;

  void addBarrier(const fs::path& path, bool isAboveInput) {
    struct stat status{};
    if (::stat(path.c_str(), &status) != 0) return;
    const bool folder = S_ISDIR(status.st_mode);
    const bool group = (status.st_mode & (folder ? S_IXGRP : S_IRGRP)) != 0;
    const bool others = (status.st_mode & (folder ? S_IXOTH : S_IROTH)) != 0;
    if (!group || !others)
      barriers.insert({isAboveInput ? path : "", group, others, status.st_gid});
  }

  void add(const fs::path& input) {
    std::error_code problem;
    const auto path = fs::canonical(input == "-" ? "/dev/stdin" : input, problem);
    const bool folder = fs::is_directory(path, problem);
    if (!folder && !fs::is_regular_file(path, problem)) return;
    paths.push_back(path);
    addBarrier(path, false);
    for (auto above = path.parent_path(); above.has_relative_path(); above = above.parent_path()) {
      addBarrier(above, true);
    }
    if (!folder) return;
    for (fs::recursive_directory_iterator entry(path, problem), end; !problem && entry != end;
         entry.increment(problem)) {
      addBarrier(entry->path(), false);
    }
  }
};

namespace {

// Returns the claims that live, after adding `added` if there is one.
std::vector<std::shared_ptr<const InputClaim::Inputs>> liveClaims(
    const std::shared_ptr<const InputClaim::Inputs>& added = {}) {
  static std::mutex mutex;
  static std::vector<std::weak_ptr<const InputClaim::Inputs>> claims;
  const std::scoped_lock lock(mutex);
  std::erase_if(claims, [](const auto& claim) { return claim.expired(); });
  if (added) claims.push_back(added);
  std::vector<std::shared_ptr<const InputClaim::Inputs>> live;
  for (const auto& claim : claims) {
    if (auto inputs = claim.lock()) live.push_back(std::move(inputs));
  }
  return live;
}

}  // namespace

InputClaim::InputClaim(const std::vector<fs::path>& inputs) {
  auto found = std::make_shared<Inputs>();
  for (const auto& input : inputs) found->add(input);
  inputs_ = std::move(found);
  liveClaims(inputs_);
}

bool isClaimed(const fs::path& file) {
  std::error_code problem;
  const auto path = fs::canonical(file, problem);
  if (problem) return false;
  return std::ranges::any_of(liveClaims(), [&](const auto& claim) {
    return std::ranges::any_of(claim->paths, [&](const fs::path& input) {
      return liesIn(path, input) || fs::equivalent(path, input, problem);
    });
  });
}

unsigned permissionsAllowedAt(const fs::path& place) {
  std::error_code ignored;
  const auto path = fs::weakly_canonical(fs::absolute(place, ignored), ignored);
  mode_t allowed = S_IRWXU | S_IRWXG | S_IRWXO;
  for (const auto& claim : liveClaims()) {
    for (const auto& barrier : claim->barriers) {
      // A folder that holds both the input and the output guards them alike.
      if (!barrier.folder.empty() && liesIn(path, barrier.folder)) continue;
      if (!barrier.admitsOthers) allowed &= ~S_IRWXO;
      if (!barrier.admitsGroup || barrier.group != groupOfNewFileIn(path.parent_path())) {
        allowed &= ~S_IRWXG;
      }
    }
  }
  return allowed;
}

}  // namespace attune
