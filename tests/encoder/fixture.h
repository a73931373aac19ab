#pragma once

#include <gmock/gmock.h>

#include "core/encoder/frozen_encoder.h"
#include "tests/support/refusal.h"
#include "tests/support/tiny_encoder.h"

namespace attune::test {

// A tiny encoder in a folder, and caches of the test's own.
class WithTinyEncoder : public testing::Test {
 protected:
  TempFolder folder;
  Environment caches = ownCaches(folder);
  std::filesystem::path tiny = writeTinyEncoder(folder / "Tiny");
};

}  // namespace attune::test
