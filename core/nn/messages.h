#pragma once

#include "core/io/message.h"

namespace attune::messages {

inline constexpr auto noCuda =
    phrase("NoCuda",
           "CUDA is not available: there is no NVIDIA card, or Attune was built with a LibTorch "
           "for the processor alone. Set the device to cpu or auto.");
inline constexpr auto arrayMissing =
    phrase("ArrayMissing", "the array \"{0}\" is missing, or has the wrong shape or type");

}  // namespace attune::messages
