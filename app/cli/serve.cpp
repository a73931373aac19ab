#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/decision_flags.h"
#include "app/cli/signals.h"
#include "core/io/file.h"
#include "core/io/memory.h"
#include "core/serve/messages.h"
#include "core/serve/server.h"
#include "core/text/unicode.h"

namespace attune::cli {
namespace {

std::string keyIn(const std::string& file) {
  constexpr std::size_t kShortestKey = 16;
  std::string key(trim(readSmallFile(file, 1000)));
  if (key.size() < kShortestKey || !isAscii(key) || std::ranges::min(key) <= ' ')
    throw InputError(messages::serve::badKey, file, kShortestKey);
  return key;
}

ServerOptions serverOptionsFrom(const Arguments& given) {
  ServerOptions options{.threads = given.threads()};
  if (given.has("--host")) options.http.host = given.text("--host");
  if (given.has("--api-key-file")) options.key = keyIn(given.text("--api-key-file"));
  options.http.port = given.integer("--port", 0, UINT16_MAX).value_or(options.http.port);
  options.mostInBatch = given.integer("--max-batch", 1, 4096).value_or(options.mostInBatch);
  options.mostWaiting = given.integer("--max-queue", 1, 100'000).value_or(options.mostWaiting);
  if (const auto seconds = given.integer("--timeout", 1, 3600))
    options.http.timeout = std::chrono::seconds(*seconds);
  return options;
}

// Otherwise the program would keep the room of two models from its first reload on.
std::shared_ptr<const Predictor> returningItsMemory(std::shared_ptr<const Predictor> model) {
  const auto* same = model.get();
  return {same, [held = std::move(model)](const Predictor*) mutable {
            held.reset();
            returnFreedMemory();
          }};
}

void serveModel(const Arguments& given) {
  catchHangUps();
  const auto path = given.text("MODEL");
  const auto open = [&] { return returningItsMemory(openAsAsked(path, given)); };
  auto options = serverOptionsFrom(given);
  ModelServer server(open(), std::move(options));
  note(Message(messages::serve::listening, path, server.url()));
  if (given.has("--json")) printJson({{"url", server.url()}});
  flushOutput();
  while (waitForHangUp()) {
    try {
      server.reload(open);
      note(Message(messages::serve::reloaded, path));
    } catch (const std::exception& error) {
      warn(Message(messages::serve::notReloaded, reasonOf(error)));
    }
  }
}

}  // namespace

Command serveCommand() {
  return {
      .name = "serve",
      .summary = phrase("CommandLine", "Answer over HTTP, and show a page to try the model"),
      .options = withDecisionFlags(
          {kModelArgument,
           {"--host", "IP",
            phrase("CommandLine", "The address to listen on; by default 127.0.0.1")},
           {"--port", "N", phrase("CommandLine", "By default 8080; 0 takes a free one")},
           {"--api-key-file", "FILE",
            phrase("CommandLine", "Holds the key that clients must send")},
           {"--max-batch", "N", phrase("CommandLine", "Texts in one request; by default 256")},
           {"--max-queue", "N", phrase("CommandLine", "Texts that may wait; by default 1024")},
           {"--timeout", "S",
            phrase("CommandLine", "Seconds to receive a request, and to answer it; by default 30")},
           kThreadsFlag,
           kDeviceFlag,
           jsonFlag()}),
      .run = serveModel,
      .savesOnSignal = true};
}

}  // namespace attune::cli
