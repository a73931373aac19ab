#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace attune {

struct ProcessEnd {
  int status = 0;  // its exit status, unless a signal ended it
  int signal = 0;
};

// Another program, started without a shell. The destructor asks it to end, and waits until it has.
class Process {
 public:
  // Its output and errors are appended to `log`. Throws InputError when it cannot be started.
  Process(const std::vector<std::string>& command, const std::filesystem::path& log);
  Process(const std::vector<std::string>& command, int output,
          std::optional<int> errors = {});  // descriptors
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  std::optional<ProcessEnd> poll();
  ProcessEnd wait();
  void signal(int number) const;

 private:
  void reap(int options);

  int id_ = 0;
  std::optional<ProcessEnd> end_;
};

struct ProcessOutput {
  ProcessEnd end;
  std::string output;
  std::string errors;
};

ProcessOutput runToEnd(const std::vector<std::string>& command);

}  // namespace attune
