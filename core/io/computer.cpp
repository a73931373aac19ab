#include "core/io/computer.h"

#include <fmt/format.h>
#include <unistd.h>

#include <cmath>
#include <fstream>

namespace attune {

const char* programVersion() {
  return ATTUNE_VERSION;
}

std::string describeComputer() {
  const double bytes = static_cast<double>(::sysconf(_SC_PAGE_SIZE)) *
                       static_cast<double>(::sysconf(_SC_PHYS_PAGES));
  auto memory = fmt::format("{:.0f} GB", std::ceil(bytes / (1U << 30U)));
  std::ifstream processors("/proc/cpuinfo");
  for (std::string line; std::getline(processors, line);) {
    const auto colon = line.find(": ");
    if (line.starts_with("model name") && colon != std::string::npos)
      return line.substr(colon + 2) + ", " + memory;
  }
  return memory;
}

}  // namespace attune
