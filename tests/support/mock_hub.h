#pragma once

#include <atomic>
#include <filesystem>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace attune::test {

// Serves a folder on loopback as the Hub serves a model, under any name but lost/model. The
// weights come through a redirect.
class MockHub {
 public:
  enum class Fault { None, CutsWeights, AltersWeights, IgnoresRange, GivesNoHash, HashOnlyInHead };

  explicit MockHub(std::filesystem::path folder);
  ~MockHub();
  MockHub(const MockHub&) = delete;
  MockHub& operator=(const MockHub&) = delete;

  std::string endpoint() const { return "http://127.0.0.1:" + std::to_string(port_); }
  std::vector<std::string> requests() const;  // each one's header
  void close();                               // from now on it hangs up at once

  std::atomic<Fault> fault = Fault::None;

  // From now on, a request whose path holds `part` gets this answer. The status 0 ends that.
  void intercept(std::string part, int status, const std::string& body = {},
                 const std::string& headers = {});

 private:
  void serve();
  std::string answer(const std::string& request) const;

  std::filesystem::path folder_;
  int socket_;
  int port_ = 0;
  std::atomic<bool> closed_ = false;
  mutable std::mutex mutex_;
  std::vector<std::string> requests_;
  std::string interceptedPart_;
  std::string interception_;
  std::thread thread_;
};

}  // namespace attune::test
