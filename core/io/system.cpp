#include "core/io/system.h"

#include <fmt/format.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstdlib>
#include <fstream>

namespace attune {
namespace fs = std::filesystem;
namespace {

fs::path userFolder(const char* variable, const char* inHome) {
  const auto chosen = pathInVariable(variable);
  return chosen.is_absolute() ? chosen : fs::absolute(pathInVariable("HOME") / inHome);
}

}  // namespace

fs::path pathInVariable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

const char* programVersion() {
  return ATTUNE_VERSION;
}

fs::path thisProgram() {
  return fs::read_symlink("/proc/self/exe");
}

std::int64_t thisProcess() {
  return ::getpid();
}

bool endWithParent(std::int64_t parent) {
  ::prctl(PR_SET_PDEATHSIG, SIGTERM);
  return ::getppid() == parent;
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

int usableCores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 0;
}

std::tm localTimeNow() {
  const auto now = std::time(nullptr);
  std::tm local{};
  ::localtime_r(&now, &local);
  return local;
}

bool isTerminal(std::FILE* stream) {
  return ::isatty(::fileno(stream)) != 0;
}

int terminalColumns() {
  winsize window{};
  ::ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
  return window.ws_col;
}

std::int64_t readStandardInput(std::span<char> block) {
  while (true) {
    const auto count = ::read(STDIN_FILENO, block.data(), block.size());
    if (count >= 0 || errno != EINTR) return count;
  }
}

fs::path userDataFolder() {
  return userFolder("XDG_DATA_HOME", ".local/share");
}

fs::path userCacheFolder() {
  return userFolder("XDG_CACHE_HOME", ".cache");
}

// A libcurl that travels with Attune knows only the place where it was built.
fs::path trustedCertificates() {
  for (const char* variable : {"CURL_CA_BUNDLE", "SSL_CERT_FILE"}) {
    if (auto named = pathInVariable(variable); !named.empty()) return named;
  }
  for (const char* file : {"/etc/ssl/certs/ca-certificates.crt",  // Debian, Ubuntu and Arch
                           "/etc/pki/tls/certs/ca-bundle.crt",    // Red Hat and Fedora
                           "/etc/ssl/ca-bundle.pem",              // SUSE
                           "/etc/ssl/cert.pem"}) {
    if (::access(file, R_OK) == 0) return file;
  }
  return {};
}

std::uint64_t stampOfFile(const fs::path& file) {
  struct stat status{};
  if (::stat(file.c_str(), &status) != 0) return 0;
  std::uint64_t stamp = 1;
  for (const auto part : {static_cast<long>(status.st_ino), status.st_size, status.st_ctim.tv_sec,
                          status.st_ctim.tv_nsec}) {
    stamp = (stamp ^ static_cast<std::uint64_t>(part)) * 0x9E3779B97F4A7C15U;
  }
  return stamp;
}

int tryMakingFolderIn(const fs::path& folder) {
  std::string probe = folder / ".attune-XXXXXX";
  if (::mkdtemp(probe.data()) == nullptr) return errno;
  ::rmdir(probe.c_str());
  return 0;
}

std::string shellQuoted(std::string_view text) {
  constexpr std::string_view kPlain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./:,+@";
  if (!text.empty() && text.find_first_not_of(kPlain) == text.npos) return std::string(text);
  std::string quoted = "'";
  for (const char letter : text) quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + '\'';
}

}  // namespace attune
