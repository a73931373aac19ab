#pragma once

#include "core/predict/predictor.h"
#include "core/serve/http_server.h"

namespace attune {

struct ServerOptions {
  HttpOptions http;
  std::string key;                 // that clients must send. Without one, only loopback is served
  int threads = 0;                 // 0: all cores
  std::size_t mostInBatch = 256;   // texts of one request
  std::size_t mostWaiting = 1024;  // texts of all requests
};

// Answers with a model over HTTP, on threads of its own. docs/serving.md lists the routes.
class ModelServer {
 public:
  ModelServer(std::shared_ptr<const Predictor> model, ServerOptions options);  // throws InputError
  ~ModelServer();  // first answers the requests that have begun

  std::string url() const;

  // Goes on with the model that `open` gives. If that throws, the old one stays.
  void reload(const std::function<std::shared_ptr<const Predictor>()>& open);

 private:
  class Routes;
  std::unique_ptr<Routes> routes_;
};

}  // namespace attune
