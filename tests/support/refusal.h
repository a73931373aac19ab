#pragma once

#include <gmock/gmock.h>

#include "core/io/error.h"

namespace attune::test {

// The text of the InputError that the call throws, or a text that says it threw none.
template <typename Call>
std::string refusalOf(Call call) {
  try {
    call();
  } catch (const InputError& error) {
    return error.what();
  }
  return "(accepted)";
}

}  // namespace attune::test
