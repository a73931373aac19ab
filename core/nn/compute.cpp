#include "core/nn/compute.h"

#include <ATen/Parallel.h>
#include <omp.h>

#include "core/io/error.h"
#include "core/nn/messages.h"

namespace attune {
namespace {

thread_local Precision currentPrecision = Precision::Fp32;
thread_local int openScopes = 0;

// Arithmetic on denormal numbers is many times slower. The switch belongs to each thread.
void flushDenormals(bool on) {
#pragma omp parallel
  at::globalContext().setFlushDenormal(on);
}

}  // namespace

int resolveThreads(std::int64_t threads) {
  constexpr int kMostUseful = 8;
  return threads > 0 ? static_cast<int>(threads) : std::min(omp_get_num_procs(), kMostUseful);
}

at::Device resolveDevice(std::string_view device) {
  if (device == "cpu") return at::kCPU;
  if (at::hasCUDA()) {
    // TF32 would make a text's answer depend on the device by a thousandth.
    at::globalContext().setAllowTF32CuDNN(false);
    return at::kCUDA;
  }
  if (device == "cuda") throw InputError(messages::noCuda);
  return at::kCPU;
}

Precision resolvePrecision(std::string_view precision, at::Device device) {
  if (!device.is_cpu()) return Precision::Fp32;
  if (precision == "bf16" || (precision == "auto" && processorHasBf16())) return Precision::Bf16;
  if (precision == "int16" || (precision == "auto" && processorHasAvx2() && !processorHasAvx512()))
    return Precision::Int16;
  return Precision::Fp32;
}

ComputeScope::ComputeScope(int threads, Precision precision) : outerPrecision_(currentPrecision) {
  // LibTorch, oneDNN and our loops all take the OpenMP team of the calling thread. LibTorch sets
  // its size on a thread's first operation, so that has to happen first; at::set_num_threads would
  // also reach threads that start later.
  at::internal::lazy_init_num_threads();
  outerThreads_ = omp_get_max_threads();
  // oneDNN leaves a product unfinished when it gets fewer threads than OpenMP announced.
  omp_set_dynamic(0);
  omp_set_num_threads(std::min(threads, omp_get_thread_limit()));
  currentPrecision = precision;
  ++openScopes;
  flushDenormals(true);
}

ComputeScope::~ComputeScope() {
  if (--openScopes == 0) flushDenormals(false);
  omp_set_num_threads(outerThreads_);
  currentPrecision = outerPrecision_;
}

Precision ComputeScope::precision() {
  return currentPrecision;
}

int ComputeScope::threads() {
  return omp_get_max_threads();
}

}  // namespace attune
