#pragma once

#include <nlohmann/json.hpp>
#include <optional>

#include "app/cli/console.h"

// `attune-cli worker` computes for the Python module, since two LibTorches cannot share a process.
// Requests and answers are lines of JSON. Each request gets any number of lines of news, and then
// one line with the key "result" or "error". The two programs are shipped together, so this
// protocol may change in any release.
namespace attune::cli {

void sendToPython(const Json& line);
std::optional<Json> receiveFromPython();  // empty when it has hung up
Json errorJson(const std::exception& error);

Json fitForPython(const Json& request);

}  // namespace attune::cli
