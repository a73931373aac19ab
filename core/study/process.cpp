#include "core/study/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "core/io/error.h"
#include "core/io/file.h"
#include "core/io/input_claim.h"
#include "core/study/messages.h"

namespace attune {
namespace {

struct Descriptor {
  explicit Descriptor(int opened) : number(opened) {}
  ~Descriptor() { ::close(number); }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;

  std::string contents() const {
    const auto file = File::toDescriptor(number, {});
    return file.read(0, file.size());
  }

  int number;
};

int openLog(const std::filesystem::path& log) {
  const int number = ::open(log.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC,
                            0666U & permissionsAllowedAt(log));
  if (number < 0) throwCannotCreate(log, errno);
  return number;
}

}  // namespace

Process::Process(const std::vector<std::string>& command, const std::filesystem::path& log)
    : Process(command, Descriptor(openLog(log)).number) {}

Process::Process(const std::vector<std::string>& command, int output, std::optional<int> errors) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (const auto& word : command) words.push_back(const_cast<char*>(word.c_str()));
  words.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, errors.value_or(output), STDERR_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  const int problem = posix_spawnp(&id_, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (problem != 0) {
    throw InputError(messages::cannotStartProgram, command[0],
                     std::generic_category().message(problem));
  }
}

Process::~Process() {
  signal(SIGTERM);
  wait();
}

void Process::reap(int options) {
  if (end_) return;
  int status = 0;
  const auto result = ::waitpid(id_, &status, options);
  if (result == id_) {
    end_ = WIFSIGNALED(status) ? ProcessEnd{.signal = WTERMSIG(status)}
                               : ProcessEnd{.status = WEXITSTATUS(status)};
  } else if (result < 0 && errno != EINTR) {
    end_ = ProcessEnd{};  // it has ended, but SIGCHLD is ignored and its status was not kept
  }
}

std::optional<ProcessEnd> Process::poll() {
  reap(WNOHANG);
  return end_;
}

ProcessEnd Process::wait() {
  while (!end_) reap(0);
  return *end_;
}

void Process::signal(int number) const {
  if (!end_) ::kill(id_, number);
}

ProcessOutput runToEnd(const std::vector<std::string>& command) {
  const Descriptor output(::memfd_create("output", MFD_CLOEXEC));
  const Descriptor errors(::memfd_create("errors", MFD_CLOEXEC));
  const auto end = Process(command, output.number, errors.number).wait();
  return {end, output.contents(), errors.contents()};
}

}  // namespace attune
