#pragma once

#include <filesystem>
#include <string>

#include "core/io/progress.h"

namespace attune {

struct HubReply {
  long status = 0;
  std::string commit;
  std::string hash;  // what the server says the file has, in hexadecimal; may be empty

  bool gated = false;

  bool isOk() const { return status == 200 || status == 206; }
};

// Downloads into `file`, and goes on from what that holds already. With an empty `file` it only
// asks. Throws Error when the network or the disk fails, or when another page comes in the file's
// place, and then leaves what has arrived. A `token` follows no redirect to another host.
HubReply httpGet(const std::string& url, const std::filesystem::path& file,
                 const Progress& progress, const std::string& token);

}  // namespace attune
