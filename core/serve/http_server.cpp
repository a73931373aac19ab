#include "core/serve/http_server.h"

#include <optional>
#include <set>
#include <thread>
#include <utility>  // Boost 1.74's Asio needs it first

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

#include "core/io/error.h"
#include "core/serve/messages.h"
#include "core/text/unicode.h"

namespace attune {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using Problem = boost::system::error_code;
using namespace std::chrono_literals;

// NOLINTBEGIN(bugprone-unused-return-value): Asio returns the error that it also writes

class HttpConnection;

struct HttpServer::State {
  void acceptNext();
  void stop();

  HttpOptions options;
  Handlers handlers;
  std::set<HttpConnection*> connections;
  bool stopping = false;
  asio::io_context loop{1};
  Tcp::acceptor acceptor{loop};
  Tcp::endpoint endpoint;
  std::thread thread;
};

// It lives as long as one of its operations is under way.
class HttpConnection : public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(HttpServer::State& server, Tcp::socket socket)
      : server_(server), socket_(std::move(socket)), timer_(server.loop) {
    server_.connections.insert(this);
    socket_.set_option(Tcp::no_delay(true), ignored_);
  }
  ~HttpConnection() { server_.connections.erase(this); }
  HttpConnection(const HttpConnection&) = delete;
  HttpConnection& operator=(const HttpConnection&) = delete;

  void start() {
    server_.connections.size() > server_.options.mostConnections ? refuse(429) : awaitRequest();
  }

  void closeIfIdle() {
    if (phase_ == Phase::Idle && socket_.available(ignored_) == 0) close();
  }

 private:
  enum class Phase { Idle, Reading, Late, Answering, Writing };
  static constexpr std::size_t kMostHeaderBytes = 32U << 10U;

  // A handler that goes on with `next`, or else closes.
  auto then(void (HttpConnection::*next)()) {
    return [self = shared_from_this(), next](Problem problem, auto...) {
      problem ? self->close() : std::invoke(next, *self);
    };
  }

  // The same for a part of the request, whose fault the client is told.
  auto thenOrRefuse(void (HttpConnection::*next)()) {
    return [self = shared_from_this(), next](Problem problem, std::size_t) {
      if (!problem) return std::invoke(next, *self);
      if (self->phase_ == Phase::Late) return self->refuse(408);
      if (problem == http::error::end_of_stream) return self->close();
      self->refuse(problem == http::error::body_limit     ? 413
                   : problem == http::error::header_limit ? 431
                                                          : 400);
    };
  }

  void enter(Phase phase, std::chrono::milliseconds limit = {}) {
    phase_ = phase;
    timer_.expires_after(limit > 0ms ? limit : server_.options.timeout);
    timer_.async_wait([self = shared_from_this()](Problem cancelled) {
      if (!cancelled && self->timer_.expiry() <= std::chrono::steady_clock::now()) self->timeOut();
    });
  }

  void timeOut() {
    if (phase_ == Phase::Reading) {
      enter(Phase::Late);
      socket_.shutdown(Tcp::socket::shutdown_receive, ignored_);
    } else if (phase_ == Phase::Answering) {
      abandon_.request_stop();
      refuse(504);
    } else {
      close();
    }
  }

  void close() {
    phase_ = Phase::Writing;
    socket_.close(ignored_);
    timer_.cancel();
  }

  void awaitRequest() {
    if (buffer_.size() > 0) return readHeader();
    enter(Phase::Idle);
    socket_.async_wait(Tcp::socket::wait_read, then(&HttpConnection::readHeader));
    if (server_.stopping) closeIfIdle();
  }

  void readHeader() {
    enter(Phase::Reading);
    parser_.emplace();
    parser_->header_limit(kMostHeaderBytes);
    parser_->body_limit(server_.options.mostBodyBytes);
    http::async_read_header(socket_, buffer_, *parser_, thenOrRefuse(&HttpConnection::inviteBody));
  }

  void inviteBody() {
    constexpr std::string_view kGoOn = "HTTP/1.1 100 Continue\r\n\r\n";
    if (!boost::beast::iequals(parser_->get()[http::field::expect], "100-continue"))
      return readBody();
    socket_.async_send(asio::buffer(kGoOn.data(), kGoOn.size()), then(&HttpConnection::readBody));
  }

  void readBody() {
    http::async_read(socket_, buffer_, *parser_, thenOrRefuse(&HttpConnection::answer));
  }

  void answer() {
    enter(Phase::Answering);
    auto message = parser_->release();
    keepsAlive_ = message.keep_alive();
    wantsBody_ = message.method() != http::verb::head;
    HttpRequest request{wantsBody_ ? std::string(message.method_string()) : "GET",
                        std::string(message.target()),
                        {},
                        std::move(message.body()),
                        abandon_.get_token()};
    for (const auto& field : message)
      request.headers[foldedForm(std::string(field.name_string()))] += std::string(field.value());
    server_.handlers.answer(
        std::move(request), [&loop = server_.loop, weak = weak_from_this()](HttpResponse response) {
          asio::post(loop, [weak, response = std::move(response)]() mutable {
            if (const auto self = weak.lock(); self && self->phase_ == Phase::Answering)
              self->send(std::move(response));
          });
        });
    watchForHangUp();
  }

  // A client that has only closed its own side still gets an answer that is nearly ready.
  void watchForHangUp() {
    socket_.async_wait(Tcp::socket::wait_read, [self = shared_from_this(),
                                                request = ++requests_](Problem problem) {
      if (!problem && self->requests_ == request && self->phase_ == Phase::Answering &&
          self->socket_.available(problem) == 0)
        self->enter(Phase::Answering, 500ms);
    });
  }

  void refuse(int status) {
    keepsAlive_ = false;
    send(server_.handlers.refuse(status));
  }

  void send(HttpResponse response) {
    enter(Phase::Writing);
    keepsAlive_ = keepsAlive_ && !server_.stopping;
    response_ = {};
    response_.result(response.status);
    response_.set(http::field::content_type, response.type);
    for (const auto& [name, value] : response.headers) response_.set(name, value);
    response_.set(http::field::connection, keepsAlive_ ? "keep-alive" : "close");
    response_.content_length(response.body.size());
    if (std::exchange(wantsBody_, true)) response_.body() = std::move(response.body);
    http::async_write(socket_, response_, then(&HttpConnection::afterSending));
  }

  void afterSending() {
    response_ = {};
    if (keepsAlive_) return awaitRequest();
    enter(Phase::Writing, 2s);
    socket_.shutdown(Tcp::socket::shutdown_send, ignored_);
    discardInput();
  }

  // Closing on a client that still sends would reset the connection, and lose it the refusal.
  void discardInput() {
    buffer_.clear();
    socket_.async_read_some(buffer_.prepare(kMostHeaderBytes), then(&HttpConnection::discardInput));
  }

  HttpServer::State& server_;
  Tcp::socket socket_;
  asio::steady_timer timer_;
  Phase phase_ = Phase::Idle;
  boost::beast::flat_buffer buffer_{2 * kMostHeaderBytes};
  std::optional<http::request_parser<http::string_body>> parser_;
  http::response<http::string_body> response_;
  std::stop_source abandon_;
  std::size_t requests_ = 0;
  bool keepsAlive_ = false;
  bool wantsBody_ = true;
  Problem ignored_;
};

void HttpServer::State::acceptNext() {
  acceptor.async_accept([this](Problem problem, Tcp::socket socket) {
    if (!problem) std::make_shared<HttpConnection>(*this, std::move(socket))->start();
    if (stopping) return;
    if (problem) std::this_thread::sleep_for(10ms);  // no descriptor is free
    acceptNext();
  });
}

void HttpServer::State::stop() {
  stopping = true;
  // The system has accepted some connections already, whose requests may be whole.
  Problem problem;
  for (acceptor.non_blocking(true, problem); !problem;) {
    auto socket = acceptor.accept(problem);
    if (!problem) std::make_shared<HttpConnection>(*this, std::move(socket))->start();
  }
  acceptor.close(problem);
  for (auto* connection : connections) connection->closeIfIdle();
}

// NOLINTEND(bugprone-unused-return-value)

bool isLoopback(std::string host) {
  std::erase_if(host, [](char letter) { return letter == '[' || letter == ']'; });
  Problem notAnAddress;
  return asio::ip::make_address(host, notAnAddress).is_loopback() ||
         foldedForm(host) == "localhost";
}

HttpServer::HttpServer(const HttpOptions& options, Handlers handlers)
    : state_(new State{options, std::move(handlers)}) {
  try {
    const auto host = foldedForm(options.host) == "localhost" ? "127.0.0.1" : options.host;
    state_->acceptor = Tcp::acceptor(
        state_->loop, {asio::ip::make_address(host), static_cast<std::uint16_t>(options.port)});
    state_->endpoint = state_->acceptor.local_endpoint();
  } catch (const boost::system::system_error& error) {
    throw InputError(messages::serve::cannotListen, options.host, options.port,
                     error.code().message());
  }
  state_->acceptNext();
  state_->thread = std::thread([this] { state_->loop.run(); });
}

HttpServer::~HttpServer() {
  finish();
}

std::string HttpServer::url() const {
  const auto address = state_->endpoint.address();
  return "http://" + (address.is_v6() ? '[' + address.to_string() + ']' : address.to_string()) +
         ':' + std::to_string(state_->endpoint.port());
}

void HttpServer::finish() {
  if (!state_->thread.joinable()) return;
  asio::post(state_->loop, [this] { state_->stop(); });
  state_->thread.join();
}

}  // namespace attune
