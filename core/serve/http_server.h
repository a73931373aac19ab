#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <memory>
#include <stop_token>
#include <string>

namespace attune {

struct HttpRequest {
  std::string method;  // HEAD comes as GET
  std::string target;
  std::map<std::string, std::string> headers;  // by their names in lower case
  std::string body;
  std::stop_token abandoned;  // when its time is up
};

struct HttpResponse {
  int status = 200;
  std::string body;
  std::string type = "application/json";
  std::map<std::string, std::string> headers;
};

struct HttpOptions {
  std::string host = "127.0.0.1";
  int port = 8080;  // 0 takes a free one
  std::size_t mostBodyBytes = 1U << 20U;
  std::size_t mostConnections = 512;
  // For each of: waiting for a request, receiving it, answering it, and sending the answer.
  std::chrono::milliseconds timeout{30'000};
};

// Whether a name, or an address with or without its brackets, is this computer's own.
bool isLoopback(std::string host);

// HTTP/1.1 through Boost.Beast. All connections share one thread, so a slow client holds none.
class HttpServer {
 public:
  using Respond = std::function<void(HttpResponse)>;  // once, from any thread, while this lives

  // Both are called on the server's thread, and must be quick.
  struct Handlers {
    std::function<void(HttpRequest, Respond)> answer;
    std::function<HttpResponse(int status)> refuse;  // 400, 408, 413, 429, 431 or 504
  };

  HttpServer(const HttpOptions& options, Handlers handlers);  // throws InputError
  ~HttpServer();

  std::string url() const;
  void finish();  // takes no more requests, and waits until those that have begun are answered

  struct State;

 private:
  std::unique_ptr<State> state_;
};

}  // namespace attune
