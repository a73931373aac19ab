#pragma once

#include "core/nn/matmul.h"

namespace attune {

// `multiply` on one thread, for fp32 factors, which it rounds to 16-bit integers on the way. AVX2
// multiplies those twice as fast as floats. A row of the result depends on no other row of `left`.
// Needs processorHasAvx2().
void multiplyInInt16(const Factor::View& left, const Factor::View& right, float* result,
                     std::int64_t resultStride, Write write);

}  // namespace attune
