#include "core/io/memory.h"

#include <malloc.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <string>

namespace attune {
namespace {

// A line of /proc/self/cgroup is ID:CONTROLLERS:PATH. Version 2 names no controllers, and writes
// "max" for no limit. The limits of the groups above hold too.
double controlGroupLimit(const std::filesystem::path& root) {
  double least = INFINITY;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string id, controllers, path; std::getline(groups, id, ':') &&
                                          std::getline(groups, controllers, ':') &&
                                          std::getline(groups, path);) {
    const bool unified = controllers.empty();
    if (!unified && controllers.find("memory") == std::string::npos) continue;
    auto group = root / "sys/fs/cgroup" / controllers;
    for (const auto& name : std::filesystem::path(path)) {
      group /= name.relative_path();
      std::ifstream file(group / (unified ? "memory.max" : "memory.limit_in_bytes"));
      if (double bytes = 0; file >> bytes) least = std::min(least, bytes);
    }
  }
  return least;
}

double processLimit(int resource) {
  rlimit limit{};
  const bool limited = ::getrlimit(resource, &limit) == 0 && limit.rlim_cur != RLIM_INFINITY;
  return limited ? static_cast<double>(limit.rlim_cur) : INFINITY;
}

}  // namespace

double availableMemory(const std::filesystem::path& root) {
  struct {
    double mapped, resident, shared, code, unused, data;
  } pages{};
  std::ifstream(root / "proc/self/statm") >> pages.mapped >> pages.resident >> pages.shared >>
      pages.code >> pages.unused >> pages.data;
  const auto page = static_cast<double>(::sysconf(_SC_PAGE_SIZE));
  const double computer = page * static_cast<double>(::sysconf(_SC_PHYS_PAGES));
  return std::max(0.0, std::min({std::min(computer, controlGroupLimit(root)) -
                                     page * (pages.resident - pages.shared),
                                 processLimit(RLIMIT_AS) - page * pages.mapped,
                                 processLimit(RLIMIT_DATA) - page * pages.data}));
}

void returnFreedMemory() {
  ::malloc_trim(0);
}

}  // namespace attune
