#pragma once

#include <cstddef>
#include <exception>

namespace attune {

// Calls body(index) on the calling thread's team. An exception may not leave a parallel region, so
// it is thrown afterwards.
template <typename Body>
void forEachInParallel(std::size_t count, const Body& body) {
  std::exception_ptr failure;
#pragma omp parallel for schedule(dynamic, 32)
  for (std::size_t i = 0; i < count; ++i) {
    try {
      body(i);
    } catch (...) {
#pragma omp critical
      failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace attune
