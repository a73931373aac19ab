#include "tests/support/mock_hub.h"

#include <arpa/inet.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>
#include <unistd.h>

#include <array>
#include <stdexcept>

#include "tests/support/files.h"

namespace attune::test {
namespace {

std::string digestOf(const std::string& bytes, const EVP_MD* kind) {
  std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
  unsigned size = 0;
  EVP_Digest(bytes.data(), bytes.size(), digest.data(), &size, kind, nullptr);
  return fmt::format("{:02x}", fmt::join(digest.begin(), digest.begin() + size, ""));
}

std::string httpReply(int status, const std::string& headers, const std::string& body = {}) {
  return fmt::format("HTTP/1.1 {} -\r\nConnection: close\r\nContent-Length: {}\r\n{}\r\n{}", status,
                     body.size(), headers, body);
}

}  // namespace

MockHub::MockHub(std::filesystem::path folder)
    : folder_(std::move(folder)), socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* general = reinterpret_cast<sockaddr*>(&address);
  if (socket_ < 0 || bind(socket_, general, size) != 0 || listen(socket_, 8) != 0 ||
      getsockname(socket_, general, &size) != 0) {
    throw std::runtime_error("cannot listen on loopback");
  }
  port_ = ntohs(address.sin_port);
  thread_ = std::thread(&MockHub::serve, this);
}

MockHub::~MockHub() {
  shutdown(socket_, SHUT_RDWR);
  thread_.join();
  ::close(socket_);
}

void MockHub::close() {
  closed_ = true;
}

void MockHub::intercept(std::string part, int status, const std::string& body,
                        const std::string& headers) {
  const std::scoped_lock lock(mutex_);
  interceptedPart_ = std::move(part);
  interception_ = status == 0 ? "" : httpReply(status, headers, body);
}

std::vector<std::string> MockHub::requests() const {
  const std::scoped_lock lock(mutex_);
  return requests_;
}

void MockHub::serve() {
  for (int client = 0; (client = accept4(socket_, nullptr, nullptr, SOCK_CLOEXEC)) >= 0;) {
    std::string request;
    for (char byte = 0; !request.ends_with("\r\n\r\n") && read(client, &byte, 1) == 1;)
      request += byte;
    if (!closed_) {
      const auto reply = answer(request);
      {
        const std::scoped_lock lock(mutex_);
        requests_.push_back(request);
      }
      send(client, reply.data(), reply.size(), MSG_NOSIGNAL);
    }
    ::close(client);
  }
}

std::string MockHub::answer(const std::string& request) const {
  const auto start = request.find(' ') + 1;
  const std::filesystem::path path = request.substr(start, request.find(' ', start) - start);
  if (const std::scoped_lock lock(mutex_);
      !interception_.empty() && path.string().find(interceptedPart_) != std::string::npos)
    return interception_;
  const auto file = folder_ / path.filename();
  if (path.string().starts_with("/lost/") || !is_regular_file(file)) return httpReply(404, "");
  auto bytes = contentsOf(file);
  const auto commit = "X-Repo-Commit: " + std::string(40, 'c') + "\r\n";
  if (path.filename() != "model.safetensors") {
    const auto hash = digestOf(fmt::format("blob {}", bytes.size()) + '\0' + bytes, EVP_sha1());
    const bool silent = fault == Fault::GivesNoHash ||
                        (fault == Fault::HashOnlyInHead && request.starts_with("GET"));
    return httpReply(200, silent ? "" : commit + "ETag: \"" + hash + "\"\r\n", bytes);
  }
  if (path.parent_path() != "/store") {
    return httpReply(302, commit + "Location: /store/model.safetensors\r\nX-Linked-Etag: \"" +
                              digestOf(bytes, EVP_sha256()) + "\"\r\n");
  }
  if (fault == Fault::AltersWeights) bytes.back() ^= 1;
  const std::string range = "Range: bytes=";
  if (const auto at = request.find(range);
      at != std::string::npos && fault != Fault::IgnoresRange) {
    const auto first = std::stoul(request.substr(at + range.size()));
    if (first >= bytes.size()) return httpReply(416, "");
    return httpReply(
        206,
        fmt::format("Content-Range: bytes {}-{}/{}\r\n", first, bytes.size() - 1, bytes.size()),
        bytes.substr(first));
  }
  auto reply = httpReply(200, "ETag: \"" + std::string(64, 'a') + "\"\r\n", bytes);
  if (fault == Fault::CutsWeights) reply.resize(reply.size() / 2);
  return reply;
}

}  // namespace attune::test
