#include "core/io/isolated.h"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>

namespace attune {
namespace {

[[noreturn]] void answerInto(int pipe, const std::function<std::string()>& work) try {
  constexpr unsigned kSeconds = 60;
  alarm(kSeconds);
  const rlimit noCoreFile{0, 0};
  setrlimit(RLIMIT_CORE, &noCoreFile);
  const auto result = work();
  for (std::string_view rest = result; !rest.empty();) {
    const auto written = write(pipe, rest.data(), rest.size());
    if (written < 0) _exit(1);
    rest.remove_prefix(written);
  }
  _exit(0);
} catch (...) {
  _exit(1);
}

}  // namespace

std::optional<std::string> runIsolated(const std::function<std::string()>& work) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::system_error(errno, std::generic_category());
  const pid_t child = fork();
  if (child == 0) answerInto(ends[1], work);
  close(ends[1]);
  std::string result;
  std::array<char, 1 << 16> block;
  for (ssize_t count = 1; count > 0 || (count < 0 && errno == EINTR);) {
    count = read(ends[0], block.data(), block.size());
    if (count > 0) result.append(block.data(), count);
  }
  close(ends[0]);
  int status = -1;
  while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  return status == 0 ? std::optional(std::move(result)) : std::nullopt;
}

}  // namespace attune
