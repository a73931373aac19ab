#include "core/encoder/http.h"

#include <curl/curl.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <memory>
#include <regex>

#include "core/encoder/messages.h"
#include "core/io/file.h"
#include "core/io/system.h"

namespace attune {
namespace {

constexpr std::uint64_t kLargestDownload = 4'000'000'000;
constexpr long kPatienceSeconds = 30;

constexpr std::size_t kTellingBytes = 64;

// A network that wants a login answers every request with its own page, and calls that a success.
bool isAnotherPage(const std::string& start, const std::filesystem::path& file) {
  constexpr std::size_t kHeaderAt = 8;  // of safetensors, after its length
  if (file.extension() == ".safetensors")
    return start.size() <= kHeaderAt || start[kHeaderAt] != '{';
  static const std::regex html(R"(^\W*<(!doctype|!--|\?xml|html|head|meta|script))",
                               std::regex::icase);
  return std::regex_search(start.substr(0, kTellingBytes), html);
}

// One request, with its redirects. No exception may pass through libcurl, so it is held until then.
struct Transfer {
  const std::string& url;
  const std::filesystem::path& path;
  const Progress& progress;
  CURL* handle;
  std::uint64_t offset = 0;  // of the first byte that is asked for
  File file;
  std::string start;  // what has arrived before the file is touched
  HubReply reply;
  bool hashIsLinked = false;
  std::exception_ptr failure;

  void readHeader(const std::string& line) {
    static const std::regex pattern(
        R"re((x-repo-commit|x-linked-etag|etag): *(?:W/)?"?([0-9a-f]{64}|[0-9a-f]{40})"?\s*)re",
        std::regex::icase);
    constexpr std::string_view kGated = "x-error-code: GatedRepo";
    if (curl_strnequal(line.c_str(), kGated.data(), kGated.size()) != 0) reply.gated = true;
    std::smatch found;
    if (line.size() > 200 || !std::regex_match(line, found, pattern)) return;
    const bool isLinked = curl_strequal(found.str(1).c_str(), "x-linked-etag") != 0;
    if (curl_strequal(found.str(1).c_str(), "x-repo-commit") != 0) {
      reply.commit = found[2];
    } else if (isLinked || !hashIsLinked) {  // the store behind a redirect has tags of its own
      reply.hash = found[2];
      hashIsLinked = isLinked;
    }
  }

  void write(std::string_view bytes, bool isLast = false) {
    curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &reply.status);
    if (!reply.isOk()) return;
    if (!file) {
      bytes = start += bytes;
      if (start.size() < kTellingBytes && !isLast) return;
      if (reply.status == 200) {  // the server sends the whole file
        if (isAnotherPage(start, path)) throw Error(messages::downloadIsPage, url);
        offset = 0;
      }
      file = File::toWrite(path);
      file.truncate(offset);
      file.seek(offset);
    }
    file.write(bytes);
  }

  void advance(std::uint64_t expected, std::uint64_t arrived) const {
    if (offset + std::max(expected, arrived) > kLargestDownload)
      throw InputError(messages::downloadTooLarge, url, kLargestDownload / 1'000'000);
    progress.throwIfCancelled();
    if (!file || expected == 0) return;
    progress.update(static_cast<double>(offset + arrived) / static_cast<double>(offset + expected));
  }

  template <typename Step>
  static bool guarded(void* self, const Step& step) {
    auto& transfer = *static_cast<Transfer*>(self);
    try {
      step(transfer);
    } catch (...) {
      transfer.failure = std::current_exception();
    }
    return !transfer.failure;
  }
};

std::size_t onHeader(char* data, std::size_t /*one*/, std::size_t size, void* self) {
  return Transfer::guarded(self, [&](Transfer& it) { it.readHeader({data, size}); }) ? size : 0;
}

std::size_t onBody(char* data, std::size_t /*one*/, std::size_t size, void* self) {
  return Transfer::guarded(self, [&](Transfer& it) { it.write({data, size}); }) ? size : 0;
}

int onProgress(void* self, curl_off_t expected, curl_off_t arrived, curl_off_t /*toSend*/,
               curl_off_t /*sent*/) {
  return Transfer::guarded(self, [&](Transfer& it) { it.advance(expected, arrived); }) ? 0 : 1;
}

}  // namespace

// libcurl itself honours the usual proxy variables.
HubReply httpGet(const std::string& url, const std::filesystem::path& file,
                 const Progress& progress, const std::string& token) {
  const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> owner(curl_easy_init(),
                                                                  curl_easy_cleanup);
  auto* handle = owner.get();
  if (handle == nullptr) throw std::bad_alloc();
  Transfer transfer{url, file, progress, handle};
  if (std::filesystem::exists(file)) transfer.offset = std::filesystem::file_size(file);
  const auto range = fmt::format("{}-", transfer.offset);
  std::array<char, CURL_ERROR_SIZE> reason{};
  curl_easy_setopt(handle, CURLOPT_URL, url.c_str());
  curl_easy_setopt(handle, CURLOPT_NOBODY, file.empty() ? 1L : 0L);
  if (transfer.offset > 0) curl_easy_setopt(handle, CURLOPT_RANGE, range.c_str());
  curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
  curl_easy_setopt(handle, CURLOPT_FOLLOWLOCATION, 1L);
  curl_easy_setopt(handle, CURLOPT_MAXREDIRS, 10L);
  curl_easy_setopt(handle, CURLOPT_USERAGENT, "attune");
  if (!token.empty()) {
    curl_easy_setopt(handle, CURLOPT_HTTPAUTH, CURLAUTH_BEARER);
    curl_easy_setopt(handle, CURLOPT_XOAUTH2_BEARER, token.c_str());
  }
  curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
  curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, kPatienceSeconds);
  curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, 1L);
  curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, 4 * kPatienceSeconds);
  curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, reason.data());
  curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, onHeader);
  curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, onBody);
  curl_easy_setopt(handle, CURLOPT_XFERINFOFUNCTION, onProgress);
  curl_easy_setopt(handle, CURLOPT_NOPROGRESS, 0L);
  for (const auto option : {CURLOPT_HEADERDATA, CURLOPT_WRITEDATA, CURLOPT_XFERINFODATA})
    curl_easy_setopt(handle, option, &transfer);
  if (const auto bundle = trustedCertificates(); !bundle.empty())
    curl_easy_setopt(handle, CURLOPT_CAINFO, bundle.c_str());

  const auto outcome = curl_easy_perform(handle);
  if (transfer.failure) std::rethrow_exception(transfer.failure);
  if (outcome != CURLE_OK) {
    throw Error(messages::hubUnreachable, url,
                reason.front() != 0 ? reason.data() : curl_easy_strerror(outcome));
  }
  if (!file.empty()) transfer.write({}, true);
  curl_easy_getinfo(handle, CURLINFO_RESPONSE_CODE, &transfer.reply.status);
  if (transfer.file) transfer.file.sync();
  return transfer.reply;
}

}  // namespace attune
