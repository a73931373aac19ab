// Preloaded, this hides AVX-512 and VNNI from a program and its children, so that every library
// takes the kernels of an ordinary laptop. ONNX Runtime has no switch of its own for that.
#include <asm/prctl.h>
#include <cpuid.h>
#include <sys/syscall.h>
#include <ucontext.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstring>

namespace {

bool trapCpuid(bool trapped) {
  return syscall(SYS_arch_prctl, ARCH_SET_CPUID, trapped ? 0 : 1) == 0;
}

void answerCpuid(int signal, siginfo_t* cause, void* context) {
  auto& registers = static_cast<ucontext_t*>(context)->uc_mcontext.gregs;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it is the address of the instruction
  const auto* instruction = reinterpret_cast<const void*>(registers[REG_RIP]);
  if (cause->si_code != SI_KERNEL || std::memcmp(instruction, "\x0f\xa2", 2) != 0) {
    (void)std::signal(signal, SIG_DFL);  // a true fault, which now happens again
    return;
  }
  const auto leaf = static_cast<unsigned>(registers[REG_RAX]);
  const auto subleaf = static_cast<unsigned>(registers[REG_RCX]);
  unsigned a = 0;
  unsigned b = 0;
  unsigned c = 0;
  unsigned d = 0;
  trapCpuid(false);
  __cpuid_count(leaf, subleaf, a, b, c, d);
  trapCpuid(true);
  if (leaf == 7 && subleaf == 0) {
    b &= ~(bit_AVX512F | bit_AVX512DQ | bit_AVX512CD | bit_AVX512BW | bit_AVX512VL);
    c &= ~(bit_AVX512VNNI | bit_AVX512VBMI | bit_AVX512VBMI2);
    constexpr unsigned kAmx = 1U << 22 | 1U << 24 | 1U << 25;  // g++ and clang name them otherwise
    d &= ~(kAmx | bit_AVX512FP16);
  } else if (leaf == 7 && subleaf == 1) {
    a &= ~(bit_AVXVNNI | bit_AVX512BF16);
    d = 0;
  }
  registers[REG_RAX] = a;
  registers[REG_RBX] = b;
  registers[REG_RCX] = c;
  registers[REG_RDX] = d;
  registers[REG_RIP] += 2;
}

[[gnu::constructor]] void hideNewerInstructions() {
  struct sigaction action{};
  action.sa_sigaction = answerCpuid;
  action.sa_flags = SA_SIGINFO;
  if (sigaction(SIGSEGV, &action, nullptr) != 0 || !trapCpuid(true)) {
    std::perror("This processor or kernel cannot trap CPUID");
    _exit(1);
  }
}

}  // namespace
