#pragma once

#include <functional>
#include <optional>
#include <string>

namespace attune {

// What `work` returns in a child process, for a library that damaged input can crash or hang. Empty
// if it throws, dies, or takes over a minute.
std::optional<std::string> runIsolated(const std::function<std::string()>& work);

}  // namespace attune
