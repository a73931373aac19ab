// What Attune's own programs choose for their whole process. The core leaves that to its host.

#include <malloc.h>
#include <sys/auxv.h>
#include <unistd.h>

#include <hwy/targets.h>
#include <array>
#include <cstdlib>
#include <string_view>

// Only LLVM's OpenMP has this, and the portable packages use that one.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] void kmp_set_defaults(const char* setting);

namespace {

// Makes OpenMP's waiting threads sleep after a short spin. By default they spin for milliseconds,
// on the very core that the thread they wait for needs whenever anything else runs, and a step can
// then take ten times as long.
//
// libgomp reads its spin count only from the environment, as it is loaded. So before any library is
// initialised, the program starts itself again with that variable, unless the user has chosen.
// The C and C++ libraries are not initialised yet, so this allocates nothing.
void restartWithShortSpin(int /*count*/, char** arguments, char** environment) {
  if (kmp_set_defaults != nullptr) return;
  std::array<const char*, 4096> extended{"GOMP_SPINCOUNT=1000"};
  for (std::size_t i = 0; environment[i] != nullptr; ++i) {
    const std::string_view entry = environment[i];
    const bool chosen =
        entry.starts_with("GOMP_SPINCOUNT=") || entry.starts_with("OMP_WAIT_POLICY=");
    if (chosen || i + 2 == extended.size()) return;
    extended[i + 1] = environment[i];
  }
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the kernel passes the program's path as a number
  const auto* program = reinterpret_cast<const char*>(getauxval(AT_EXECFN));
  execve(program, arguments, const_cast<char**>(extended.data()));  // if it fails, carry on
}

[[gnu::section(".preinit_array"), gnu::used]] const auto kBeforeLibraries = &restartWithShortSpin;

[[gnu::constructor]] void shortenLlvmSpin() {
  const bool chosen =
      std::getenv("KMP_BLOCKTIME") != nullptr || std::getenv("OMP_WAIT_POLICY") != nullptr;
  if (kmp_set_defaults != nullptr && !chosen) kmp_set_defaults("KMP_BLOCKTIME=200us");
}

// ATTUNE_MAX_CPU_ISA=AVX2 makes a newer processor compute as an ordinary laptop does, for tests and
// benchmarks. oneDNN and LibTorch read their variables when they first compute.
[[gnu::constructor]] void holdToAvx2IfAsked() {
  const char* asked = std::getenv("ATTUNE_MAX_CPU_ISA");
  if (asked == nullptr || std::string_view(asked) != "AVX2") return;
  if ((hwy::SupportedTargets() & HWY_AVX2) == 0) return;
  setenv("ONEDNN_MAX_CPU_ISA", "AVX2", 1);
  setenv("DNNL_MAX_CPU_ISA", "AVX2", 1);  // its name before oneDNN 2.5
  setenv("ATEN_CPU_CAPABILITY", "avx2", 1);
  hwy::DisableTargets(HWY_AVX2 - 1);  // the better targets have the lower bits
}

// A step frees and takes back the same few large blocks. By default glibc hands them to the kernel
// each time, which then has to clear every page again.
[[gnu::constructor]] void keepFreedBlocks() {
  constexpr int kMegabyte = 1 << 20;
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, 1024 * kMegabyte);
  mallopt(M_TOP_PAD, 64 * kMegabyte);
}

}  // namespace
